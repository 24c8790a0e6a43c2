//! Where to branch when deduction stalls.

use super::node::Node;
use crate::core::sudoku::{Candidate, Cell, Cells};

/// The candidate to try next.
#[inline(always)]
pub fn choose(node: &Node) -> Candidate {
    let open: Cells = Cell::all().filter(|&cell| node.candidates(cell).len() > 1).collect();
    let cost = |&cell: &Cell| 32 * node.candidates(cell).len() - (cell.peers() & open).len();
    let cell = open.iter().min_by_key(cost).expect("a stalled node has an open cell");
    Candidate::new(cell, node.candidates(cell).first().expect("an open cell has candidates"))
}
