//! The shared quadtree behind a pattern.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use num_bigint::BigUint;
use rustc_hash::{FxBuildHasher, FxHashSet};

/// A node of level `n` is a square of side 2^n, and the smallest are of this level.
pub const LEAF_LEVEL: u32 = 5;
/// The side of a leaf.
pub const LEAF_SIDE: usize = 1 << LEAF_LEVEL;

/// The cells of a leaf: bit `x` of row `y`.
pub type Rows = [u32; LEAF_SIDE];

/// The four quarters of a square: north-west, north-east, south-west, south-east. Bit 0 of an
/// index says east and bit 1 says south.
pub type Quadrants = [Node; 4];

/// A square of cells. Only `Empty` is ever without a live cell, so equal squares have equal trees.
#[derive(Clone, Default)]
pub enum Node {
    #[default]
    Empty,
    Leaf(Arc<Leaf>),
    Branch(Arc<Branch>),
}

pub struct Leaf {
    pub rows: Rows,
    population: u32,
    digest: u64,
}

pub struct Branch {
    pub quadrants: Quadrants,
    level: u32,
    leaf_count: f32,
    population: BigUint,
    digest: u64,
}

static NO_QUADRANTS: Quadrants = [const { Node::Empty }; 4];

impl Node {
    pub fn leaf(rows: Rows) -> Self {
        let pairs: [u64; LEAF_SIDE / 2] = bytemuck::cast(rows);
        match pairs.iter().map(|pair| pair.count_ones()).sum() {
            0 => Self::Empty,
            population => {
                let digest = FxBuildHasher.hash_one(rows);
                Self::Leaf(Arc::new(Leaf { rows, population, digest }))
            }
        }
    }

    pub fn branch(quadrants: Quadrants) -> Self {
        let Some(level) = quadrants.iter().find_map(Self::level).map(|below| below + 1) else {
            return Self::Empty;
        };
        let mut population = BigUint::ZERO;
        for quadrant in &quadrants {
            match quadrant {
                Self::Empty => {}
                Self::Leaf(leaf) => population += leaf.population,
                Self::Branch(branch) => population += &branch.population,
            }
        }
        let digest = FxBuildHasher.hash_one(quadrants.each_ref().map(Self::digest));
        let leaf_count = quadrants.iter().map(Self::leaf_count).sum();
        Self::Branch(Arc::new(Branch { quadrants, level, leaf_count, population, digest }))
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Empty)
    }

    pub fn is_full(&self) -> bool {
        match self {
            Self::Empty => false,
            Self::Leaf(leaf) => leaf.population == 1 << (2 * LEAF_LEVEL),
            Self::Branch(branch) => branch.population.bits() > 2 * u64::from(branch.level),
        }
    }

    /// `None` for the empty node, which stands for a square of any size.
    pub fn level(&self) -> Option<u32> {
        match self {
            Self::Empty => None,
            Self::Leaf(_) => Some(LEAF_LEVEL),
            Self::Branch(branch) => Some(branch.level),
        }
    }

    pub fn population(&self) -> BigUint {
        match self {
            Self::Empty => BigUint::ZERO,
            Self::Leaf(leaf) => leaf.population.into(),
            Self::Branch(branch) => branch.population.clone(),
        }
    }

    pub fn leaf_count(&self) -> f32 {
        match self {
            Self::Empty => 0.0,
            Self::Leaf(_) => 1.0,
            Self::Branch(branch) => branch.leaf_count,
        }
    }

    /// The cells of a node at the leaves' level.
    pub fn rows(&self) -> &Rows {
        if let Self::Leaf(leaf) = self { &leaf.rows } else { &[0; LEAF_SIDE] }
    }

    /// The quarters of a node above the leaves' level.
    pub fn quadrants(&self) -> &Quadrants {
        if let Self::Branch(branch) = self { &branch.quadrants } else { &NO_QUADRANTS }
    }

    /// Tells this node from every other that exists at the same time; a key for memos.
    pub fn address(&self) -> usize {
        match self {
            Self::Empty => 0,
            Self::Leaf(leaf) => Arc::as_ptr(leaf).addr(),
            Self::Branch(branch) => Arc::as_ptr(branch).addr(),
        }
    }

    /// Whether a walk of the tree could come to this node twice, so that a memo would pay.
    pub fn is_shared(&self) -> bool {
        match self {
            Self::Empty => true,
            Self::Leaf(leaf) => Arc::strong_count(leaf) > 1,
            Self::Branch(branch) => Arc::strong_count(branch) > 1,
        }
    }

    /// A hash of the cells.
    fn digest(&self) -> u64 {
        match self {
            Self::Empty => 0,
            Self::Leaf(leaf) => leaf.digest,
            Self::Branch(branch) => branch.digest,
        }
    }

    fn equals(&self, other: &Self, proven: &mut FxHashSet<(usize, usize)>) -> bool {
        match (self, other) {
            _ if self.address() == other.address() => true,
            _ if self.digest() != other.digest() => false,
            (Self::Leaf(one), Self::Leaf(other)) => one.rows == other.rows,
            (Self::Branch(one), Self::Branch(two)) => {
                // Any difference ends the whole comparison, so a pair met again was equal.
                let met_before =
                    self.is_shared() && !proven.insert((self.address(), other.address()));
                met_before
                    || one.quadrants.iter().zip(&two.quadrants).all(|(a, b)| a.equals(b, proven))
            }
            _ => false,
        }
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.equals(other, &mut FxHashSet::default())
    }
}

impl Eq for Node {}

impl Hash for Node {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.digest());
    }
}

/// Makes nodes, and hands out the same one for the same cells, so that repetition costs nothing.
#[derive(Default)]
pub struct Interner(FxHashSet<Node>);

impl Interner {
    pub fn leaf(&mut self, rows: Rows) -> Node {
        self.intern(Node::leaf(rows))
    }

    pub fn branch(&mut self, quadrants: Quadrants) -> Node {
        self.intern(Node::branch(quadrants))
    }

    fn intern(&mut self, node: Node) -> Node {
        if node.is_empty() {
            return node;
        }
        self.0.get(&node).cloned().unwrap_or_else(|| {
            self.0.insert(node.clone());
            node
        })
    }
}

/// The sixteen grandchildren of a square, by row and column, given each child's own children.
#[inline(always)]
pub fn four_by_four<T: Copy>([nw, ne, sw, se]: [[T; 4]; 4]) -> [[T; 4]; 4] {
    [
        [nw[0], nw[1], ne[0], ne[1]],
        [nw[2], nw[3], ne[2], ne[3]],
        [sw[0], sw[1], se[0], se[1]],
        [sw[2], sw[3], se[2], se[3]],
    ]
}

/// The four neighbours whose north-west one is at this row and column.
#[inline(always)]
pub fn two_by_two<T: Copy, const N: usize>(
    grid: &[[T; N]; N],
    row: usize,
    column: usize,
) -> [T; 4] {
    [grid[row][column], grid[row][column + 1], grid[row + 1][column], grid[row + 1][column + 1]]
}
