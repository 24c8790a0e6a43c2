//! Where to branch when deduction stalls.

use fearless_simd::prelude::*;

use super::node::Node;
use crate::core::sudoku::{Candidate, Cell, Cells};

/// Weighing more cells than this costs more time than a better guess saves.
const PAIRS_WEIGHED: usize = 8;

/// The candidate to try next. Without `care`, any cell of two candidates will do.
#[inline(always)]
pub fn choose<S: Simd>(simd: S, node: &Node, care: bool) -> Candidate {
    let at_hand = if care { None } else { first_pair(simd, node) };
    let cell = match at_hand {
        Some(cell) => cell,
        None => best_cell(simd, node),
    };
    Candidate::new(cell, node.candidates(cell).first().expect("an empty cell is a contradiction"))
}

#[inline(always)]
fn first_pair<S: Simd>(simd: S, node: &Node) -> Option<Cell> {
    for third in 0..3 {
        let (low_digits, nine) = node.bytes(simd, third);
        let pairs = (low_digits.count_ones() + nine).simd_eq(2).to_bitmask();
        if pairs != 0 {
            return Some(Cell::from_index(third * 32 + pairs.trailing_zeros() as usize));
        }
    }
    None
}

/// If no cell is open, this is the first, where a guess is harmless.
#[inline(always)]
fn best_cell<S: Simd>(simd: S, node: &Node) -> Cell {
    let Survey { places, open, pairs } = Survey::of(simd, node);
    let mut best = Best::default();
    // A guess achieves most where many peers compete for its digits. A peer with two candidates
    // counts threefold, since losing one settles it.
    for cell in pairs.iter().take(PAIRS_WEIGHED) {
        let digits = node.candidates(cell).bits();
        let (low, high) = (digits.trailing_zeros() as usize, digits.ilog2() as usize);
        let rivals = (places[low] | places[high]) & cell.peers();
        best.offer(cell, rivals.len() + 2 * (rivals & pairs).len());
    }
    if pairs.is_empty() {
        for cell in open {
            best.offer(cell, 9 - node.candidates(cell).len());
        }
    }
    best.cell()
}

/// A node's candidates, as sets of cells.
struct Survey {
    /// The cells that can hold each digit.
    places: [Cells; 9],
    /// The cells with more than one candidate.
    open: Cells,
    /// The cells with exactly two.
    pairs: Cells,
}

impl Survey {
    #[inline(always)]
    fn of<S: Simd>(simd: S, node: &Node) -> Self {
        let mut survey =
            Self { places: [Cells::EMPTY; 9], open: Cells::EMPTY, pairs: Cells::EMPTY };
        for third in 0..3 {
            let cells = |bits: u64| Cells::from_bits(u128::from(bits) << (third * 32));
            let (mut digits, nine) = node.bytes(simd, third);
            let size = (digits.count_ones() + nine).cast_signed();
            survey.open |= cells(size.simd_gt(1).to_bitmask());
            survey.pairs |= cells(size.simd_eq(2).to_bitmask());
            survey.places[8] |= cells(nine.simd_eq(1).to_bitmask());
            for places in survey.places[..8].iter_mut().rev() {
                *places |= cells(digits.cast_signed().simd_lt(0).to_bitmask());
                digits += digits;
            }
        }
        survey
    }
}

/// The highest score so far, with its cell in the low byte so that keeping it takes no branch.
#[derive(Default)]
struct Best(usize);

impl Best {
    #[inline(always)]
    fn offer(&mut self, cell: Cell, score: usize) {
        self.0 = self.0.max(score << 8 | cell.index());
    }

    #[inline(always)]
    fn cell(&self) -> Cell {
        Cell::from_index(usize::from(self.0 as u8))
    }
}
