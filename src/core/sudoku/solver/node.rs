//! One state of the search.

use std::array;

use crate::core::sudoku::{Candidate, Candidates, Cell, Grid, Position};

/// The bits of all nine digits.
pub const ALL_DIGITS: u16 = Candidates::ALL.bits();

/// The candidates of each cell as bits, in reading order, and zeros up to a whole number of vectors.
#[derive(Debug, Clone, Copy)]
#[repr(align(32))]
pub struct Node(pub(super) [u16; 96]);

impl Node {
    /// The node with no candidate at all.
    pub const BLANK: Self = Self([0; 96]);

    /// Rules out a candidate.
    #[inline(always)]
    pub fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        self.0[cell.index()] &= !Candidates::from(digit).bits();
    }

    /// Rules out the other candidates of this one's cell.
    #[inline(always)]
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.0[cell.index()] = Candidates::from(digit).bits();
    }

    #[inline(always)]
    pub fn candidates(&self, cell: Cell) -> Candidates {
        Candidates::from_bits(self.0[cell.index()])
    }

    /// The digits of a node that has one candidate a cell.
    #[inline(always)]
    pub fn solution(&self) -> Grid {
        let values = array::from_fn(|cell| self.0[cell].trailing_zeros() as u8 + 1);
        Grid::from_values(values).expect("every cell has a digit")
    }
}

impl From<&Grid> for Node {
    #[inline(always)]
    fn from(grid: &Grid) -> Self {
        let mut node = Self::BLANK;
        for (candidates, &value) in node.0.iter_mut().zip(grid.values()) {
            *candidates = if value == 0 { ALL_DIGITS } else { 1 << (value - 1) };
        }
        node
    }
}

impl From<&Position> for Node {
    fn from(position: &Position) -> Self {
        let mut node = Self::from(position.grid());
        for cell in !position.grid().filled() {
            node.0[cell.index()] = position.candidates(cell).bits();
        }
        node
    }
}
