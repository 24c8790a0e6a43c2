//! Every square that HashLife has met, each stored once, with what it is known to become.

use std::array;

use rustc_hash::FxHashMap;

use super::table::{Keyed, Table};
use crate::core::life::pattern::node::{LEAF_LEVEL, LEAF_SIDE, Node, Rows};

/// A square in a [`Store`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Id(u32);

impl Id {
    /// The empty square of any size.
    pub const EMPTY: Self = Self(0);
    /// Marks leaves, so that four of them never look like four branches.
    const LEAF: u32 = 1 << 31;
    const UNKNOWN: Self = Self(u32::MAX);
}

struct Branch {
    quadrants: [Id; 4],
    /// The middle half, as many generations later as a quarter of the side.
    future: Id,
}

/// The high and low halves of a product, folded together.
fn mix(one: u64, other: u64) -> u64 {
    let product =
        u128::from(one ^ 0x243f_6a88_85a3_08d3) * u128::from(other ^ 0x9e37_79b9_7f4a_7c15);
    (product >> 64) as u64 ^ product as u64
}

impl Keyed for Branch {
    type Key = [Id; 4];

    fn key(&self) -> &[Id; 4] {
        &self.quadrants
    }

    fn new(quadrants: [Id; 4]) -> Self {
        Self { quadrants, future: Id::UNKNOWN }
    }

    fn hash(quadrants: &[Id; 4]) -> u64 {
        let [north, south] = bytemuck::cast(quadrants.map(|id| id.0));
        mix(north, south)
    }
}

impl Keyed for Rows {
    type Key = Self;

    fn key(&self) -> &Self {
        self
    }

    fn new(rows: Self) -> Self {
        rows
    }

    fn hash(rows: &Self) -> u64 {
        let pairs: [[u64; 2]; LEAF_SIDE / 4] = bytemuck::cast(*rows);
        pairs
            .into_iter()
            .fold(0, |hash, [one, other]| hash.rotate_left(23).wrapping_add(mix(one, other)))
    }
}

/// A pattern's node, and its place in the memo.
const BYTES_PER_EXPORT: usize = 220;
/// An entry of a hash map that has just doubled, while the old one is still there.
const BYTES_PER_NEAR_FUTURE: usize = 45;

pub struct Store {
    leaves: Table<Rows>,
    branches: Table<Branch>,
    /// The middle half of a square 2^n generations later, for `n` less than the most possible.
    pub near_futures: FxHashMap<(Id, u32), Id>,
    /// Squares already turned into a pattern's nodes, so that the next pattern costs what is new.
    exported: FxHashMap<Id, Node>,
    /// The size of that memo when it held one pattern alone.
    first_export: usize,
}

impl Store {
    /// The most memory that 31-bit numbers are sure to cover.
    pub const MAX_BYTES: u64 = 32 << 30;

    pub fn new() -> Self {
        let mut branches = Table::<Branch>::new([Id::EMPTY; 4]);
        branches.values[0].future = Id::EMPTY;
        Self {
            leaves: Table::new(Rows::default()),
            branches,
            near_futures: FxHashMap::default(),
            exported: FxHashMap::default(),
            first_export: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        let memos = self.near_futures.len() * BYTES_PER_NEAR_FUTURE
            + self.exported.len() * BYTES_PER_EXPORT;
        self.leaves.bytes() + self.branches.bytes() + memos
    }

    #[inline(always)]
    pub fn leaf(&mut self, rows: Rows) -> Id {
        let is_empty = rows.iter().fold(0, |any, row| any | row) == 0;
        if is_empty { Id::EMPTY } else { Id(self.leaves.intern(rows) | Id::LEAF) }
    }

    #[inline(always)]
    pub fn branch(&mut self, quadrants: [Id; 4]) -> Id {
        if quadrants == [Id::EMPTY; 4] { Id::EMPTY } else { Id(self.branches.intern(quadrants)) }
    }

    #[inline(always)]
    pub fn rows(&self, leaf: Id) -> &Rows {
        &self.leaves.values[(leaf.0 & !Id::LEAF) as usize]
    }

    #[inline(always)]
    pub fn quadrants(&self, branch: Id) -> [Id; 4] {
        self.branches.values[branch.0 as usize].quadrants
    }

    #[inline(always)]
    pub fn future(&self, branch: Id) -> Option<Id> {
        Some(self.branches.values[branch.0 as usize].future).filter(|&id| id != Id::UNKNOWN)
    }

    #[inline(always)]
    pub fn set_future(&mut self, branch: Id, future: Id) {
        self.branches.values[branch.0 as usize].future = future;
    }

    /// The square in the middle of four of this level.
    pub fn middle(&mut self, squares: [Id; 4], level: u32) -> Id {
        if level > LEAF_LEVEL {
            return self.branch(array::from_fn(|index| self.quadrants(squares[index])[3 - index]));
        }
        const HALF: usize = LEAF_SIDE / 2;
        let [nw, ne, sw, se] = squares.map(|leaf| self.rows(leaf));
        let mut rows = Rows::default();
        for y in 0..HALF {
            rows[y] = nw[HALF + y] >> HALF | ne[HALF + y] << HALF;
            rows[HALF + y] = sw[y] >> HALF | se[y] << HALF;
        }
        self.leaf(rows)
    }

    /// The square of twice the side that has this branch in its middle.
    pub fn surrounded(&mut self, branch: Id) -> Id {
        let quadrants = self.quadrants(branch);
        let corners = array::from_fn(|index| {
            let mut parts = [Id::EMPTY; 4];
            parts[3 - index] = quadrants[index];
            self.branch(parts)
        });
        self.branch(corners)
    }

    /// Copies a pattern's tree in, while `go_on` allows.
    pub fn import<E>(
        &mut self,
        node: &Node,
        memo: &mut FxHashMap<usize, Id>,
        go_on: &mut impl FnMut(&Self) -> Result<(), E>,
    ) -> Result<Id, E> {
        let branch = match node {
            Node::Empty => return Ok(Id::EMPTY),
            Node::Leaf(leaf) => return Ok(self.leaf(leaf.rows)),
            Node::Branch(branch) => branch,
        };
        if let Some(&id) = memo.get(&node.address()) {
            return Ok(id);
        }
        go_on(self)?;
        let mut quadrants = [Id::EMPTY; 4];
        for (id, quadrant) in quadrants.iter_mut().zip(&branch.quadrants) {
            *id = self.import(quadrant, memo, go_on)?;
        }
        let id = self.branch(quadrants);
        memo.insert(node.address(), id);
        Ok(id)
    }

    /// A square as a pattern's tree, and the number of nodes that had to be made for it.
    pub fn export(&mut self, root: Id) -> (Node, usize) {
        if self.exported.len() > 2 * self.first_export + 4096 {
            self.exported.clear();
        }
        let before = self.exported.len();
        let node = self.export_square(root);
        if before == 0 {
            self.first_export = self.exported.len();
        }
        (node, self.exported.len() - before)
    }

    fn export_square(&mut self, id: Id) -> Node {
        if id == Id::EMPTY {
            return Node::Empty;
        }
        if let Some(node) = self.exported.get(&id) {
            return node.clone();
        }
        let node = if id.0 & Id::LEAF != 0 {
            Node::leaf(*self.rows(id))
        } else {
            let [nw, ne, sw, se] = self.quadrants(id);
            Node::branch([
                self.export_square(nw),
                self.export_square(ne),
                self.export_square(sw),
                self.export_square(se),
            ])
        };
        self.exported.insert(id, node.clone());
        node
    }
}
