//! One state of the search.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x16};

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

    /// The node with the candidates of both.
    pub fn union(&self, other: &Self) -> Self {
        Self(array::from_fn(|cell| self.0[cell] | other.0[cell]))
    }

    #[inline(always)]
    pub fn candidates(&self, cell: Cell) -> Candidates {
        Candidates::from_bits(self.0[cell.index()])
    }

    /// The digits of a node that has one candidate a cell.
    #[inline(always)]
    pub fn solution<S: Simd>(&self, simd: S) -> Grid {
        let mut values = [0; 96];
        for (third, values) in values.chunks_exact_mut(32).enumerate() {
            let (low_digits, _) = self.bytes(simd, third);
            // Below the bit of a digit stand as many bits as there are digits below it.
            ((low_digits - 1).count_ones() + 1).store_slice(values);
        }
        Grid::from_values(array::from_fn(|cell| values[cell])).expect("a byte has eight bits")
    }

    /// The first, second or third 32 cells, as a byte of the digits to 8 and a byte for the 9.
    #[inline(always)]
    pub(super) fn bytes<S: Simd>(&self, simd: S, third: usize) -> (u8x32<S>, u8x32<S>) {
        let first = u16x16::from_slice(simd, &self.0[third * 32..][..16]);
        let second = u16x16::from_slice(simd, &self.0[third * 32 + 16..][..16]);
        (simd.narrow_u16x16(first, second), simd.narrow_u16x16(first >> 8, second >> 8))
    }
}

impl From<&Grid> for Node {
    #[inline(always)]
    fn from(grid: &Grid) -> Self {
        const CANDIDATES: [u16; 16] =
            [ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        let mut node = Self::BLANK;
        for (candidates, &value) in node.0.iter_mut().zip(grid.values()) {
            *candidates = CANDIDATES[usize::from(value) % 16];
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
