//! Copying patterns into the store and out of it.

use rustc_hash::FxHashMap;

use super::Meter;
use super::store::{EMPTY, Id, Store};
use crate::core::life::engine::{Cost, Stop};
use crate::core::life::pattern::node::{LEAF_LEVEL, Node};

/// The cost of copying a node, either way.
const NODE_COST: Cost = 250.0;
/// A pattern's node, and its place in a memo.
const BYTES_PER_NODE: usize = 220;

/// The patterns' nodes that stand for squares of the store. They count against its memory.
#[derive(Default)]
pub struct Copies {
    /// By number and level. With these at hand, the next pattern costs only what is new in it.
    exported: FxHashMap<(Id, u32), Node>,
    /// How many those were when they made up one pattern alone.
    first_export: usize,
    /// How many nodes of the present pattern are not among them.
    others: usize,
}

impl Copies {
    pub fn bytes(&self) -> usize {
        (self.exported.len() + self.others) * BYTES_PER_NODE
    }
}

impl Store {
    /// The square with the cells of a pattern's tree.
    pub fn import(&mut self, level: u32, root: &Node, meter: &mut Meter) -> Result<Id, Stop> {
        self.reserve(level);
        self.copies.others = 0;
        self.import_node(level, root, &mut FxHashMap::default(), meter)
    }

    fn import_node(
        &mut self,
        level: u32,
        node: &Node,
        memo: &mut FxHashMap<usize, Id>,
        meter: &mut Meter,
    ) -> Result<Id, Stop> {
        if node.is_empty() {
            return Ok(EMPTY);
        }
        if let Some(&id) = memo.get(&node.address()) {
            return Ok(id);
        }
        self.copies.others += 1;
        meter.spend(NODE_COST, self)?;
        let id = if level == LEAF_LEVEL {
            self.leaf(node.rows())
        } else {
            let mut quarters = [EMPTY; 4];
            for (id, quadrant) in quarters.iter_mut().zip(node.quadrants()) {
                *id = self.import_node(level - 1, quadrant, memo, meter)?;
            }
            self.branch(level, quarters)
        };
        if node.is_shared() {
            memo.insert(node.address(), id);
        }
        Ok(id)
    }

    /// A square as the tree of the pattern that takes the present one's place.
    pub fn export(&mut self, level: u32, root: Id, meter: &mut Meter) -> Result<Node, Stop> {
        let copies = &mut self.copies;
        if copies.exported.len() > 2 * copies.first_export + 4096 {
            copies.exported.clear();
            copies.others += copies.first_export;
        }
        let is_first = copies.exported.is_empty();
        let node = self.export_square(level, root, meter)?;
        if is_first {
            self.copies.first_export = self.copies.exported.len();
        }
        self.copies.others = 0;
        Ok(node)
    }

    fn export_square(&mut self, level: u32, id: Id, meter: &mut Meter) -> Result<Node, Stop> {
        if id == EMPTY {
            return Ok(Node::Empty);
        }
        if let Some(node) = self.copies.exported.get(&(id, level)) {
            return Ok(node.clone());
        }
        meter.spend(NODE_COST, self)?;
        let node = if level == LEAF_LEVEL {
            Node::leaf(*self.rows(id))
        } else {
            let mut quadrants = [const { Node::Empty }; 4];
            for (node, quarter) in quadrants.iter_mut().zip(self.quarters(level, id)) {
                *node = self.export_square(level - 1, quarter, meter)?;
            }
            Node::branch(quadrants)
        };
        self.copies.exported.insert((id, level), node.clone());
        Ok(node)
    }
}
