//! Patterns as sets. Every edit is a set operation with a solid rectangle.

use std::array;

use num_bigint::BigInt;
use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;

use super::node::{LEAF_LEVEL, Node};
use super::{Pattern, half_side};
use crate::core::life::{Point, Rect};

impl Pattern {
    /// The cells alive in either pattern: one laid over the other.
    pub fn union(&self, other: &Self) -> Self {
        self.combined(other, |one, other| one | other)
    }

    /// The cells alive in both patterns.
    pub fn intersection(&self, other: &Self) -> Self {
        self.combined(other, |one, other| one & other)
    }

    /// The cells alive in this pattern and not in the other.
    pub fn difference(&self, other: &Self) -> Self {
        self.combined(other, |one, other| one & !other)
    }

    /// The cells alive in just one of the patterns.
    pub fn symmetric_difference(&self, other: &Self) -> Self {
        self.combined(other, |one, other| one ^ other)
    }

    /// The cells inside the area.
    pub fn cropped(&self, area: &Rect) -> Self {
        self.intersection(&Self::filled(area))
    }

    /// The cells outside the area.
    pub fn cleared(&self, area: &Rect) -> Self {
        self.difference(&Self::filled(area))
    }

    /// This pattern with one cell brought to life or killed.
    pub fn with_cell(&self, cell: &Point, alive: bool) -> Self {
        let cell = Self::filled(&Rect::spanning(cell, cell));
        if alive { self.union(&cell) } else { self.difference(&cell) }
    }

    /// A solid rectangle. It takes a few nodes a level, whatever its size.
    pub fn filled(area: &Rect) -> Self {
        let level = area.magnitude().max(LEAF_LEVEL) + 1;
        let half = half_side(level);
        let columns = (&area.left + &half, &area.right + &half);
        let rows = (&area.top + &half, &area.bottom + &half);
        Self::from_root(fill(level, columns, rows, &mut FxHashMap::default()))
    }

    fn combined(&self, other: &Self, operation: impl Fn(u32, u32) -> u32) -> Self {
        let level = self.level().max(other.level());
        let (one, other) = (self.root_at(level), other.root_at(level));
        Self::from_root(combine(&one, &other, &operation, &mut FxHashMap::default()))
    }
}

/// The first coordinate and the one after the last, measured from a node's corner.
type Span = (BigInt, BigInt);

fn fill(
    level: u32,
    columns: Span,
    rows: Span,
    memo: &mut FxHashMap<(u32, Span, Span), Node>,
) -> Node {
    if columns.0 >= columns.1 || rows.0 >= rows.1 {
        return Node::Empty;
    }
    if level == LEAF_LEVEL {
        let mask = |(start, end): &Span| {
            let below = |bit: &BigInt| (1_u64 << bit.to_u32().unwrap_or(0)) - 1;
            (below(end) - below(start)) as u32
        };
        let (columns, rows) = (mask(&columns), mask(&rows));
        return Node::leaf(array::from_fn(|y| columns * (rows >> y & 1)));
    }
    let key = (level, columns, rows);
    if let Some(node) = memo.get(&key) {
        return node.clone();
    }
    let half = half_side(level);
    let part = |(start, end): &Span, which: usize| {
        let within = |edge: &BigInt| (edge - &half * which).clamp(BigInt::ZERO, half.clone());
        (within(start), within(end))
    };
    let node = Node::branch(array::from_fn(|index| {
        fill(level - 1, part(&key.1, index & 1), part(&key.2, index >> 1), memo)
    }));
    memo.insert(key, node.clone());
    node
}

fn combine(
    one: &Node,
    other: &Node,
    operation: &impl Fn(u32, u32) -> u32,
    memo: &mut FxHashMap<(usize, usize), Node>,
) -> Node {
    if let Some(node) = shortcut(one, other, |one, other| operation(one, other) & 1) {
        return node;
    }
    let key = (one.address(), other.address());
    if let Some(node) = memo.get(&key) {
        return node.clone();
    }
    let node = if one.level().max(other.level()) == Some(LEAF_LEVEL) {
        Node::leaf(array::from_fn(|y| operation(one.rows()[y], other.rows()[y])))
    } else {
        let (ones, others) = (one.quadrants(), other.quadrants());
        Node::branch(array::from_fn(|index| combine(&ones[index], &others[index], operation, memo)))
    };
    memo.insert(key, node.clone());
    node
}

/// The result where it is plain without looking inside: the nodes are one, or one is uniform.
fn shortcut(one: &Node, other: &Node, operation: impl Fn(u32, u32) -> u32) -> Option<Node> {
    let uniform = |node: &Node| if node.is_empty() { Some(0) } else { node.is_full().then_some(1) };
    let (varying, when_dead, when_alive) = match (uniform(one), uniform(other)) {
        _ if one.address() == other.address() => (one, operation(0, 0), operation(1, 1)),
        (_, Some(cell)) => (one, operation(0, cell), operation(1, cell)),
        (Some(cell), _) => (other, operation(cell, 0), operation(cell, 1)),
        (None, None) => return None,
    };
    match (when_dead, when_alive) {
        (0, 0) => Some(Node::Empty),
        (0, _) => Some(varying.clone()),
        (_, 0) => None,
        _ => Some(if one.is_full() { one } else { other }.clone()),
    }
}
