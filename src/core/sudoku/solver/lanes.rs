//! Deduction on as many nodes at once as a vector has 16-bit lanes.
//!
//! One vector holds one cell of every node, and the nine digits are bits of each lane. So all
//! digits of all nodes are handled together, with no branch, shift or shuffle.

use fearless_simd::prelude::*;

use super::node::{ALL_DIGITS, Node};
use crate::core::sudoku::{Candidate, Candidates};

/// A set of digits for each node.
type Digits<S> = <S as Simd>::u16s;

/// The digits that each of a box's three rows, or each of its three columns, can hold.
type Thirds<S> = [Digits<S>; 3];

/// One bit for each lane.
pub type LaneSet = u64;

/// Where a sweep left each lane. A lane in none of these sets has more to deduce.
pub struct Sweep {
    pub contradicted: LaneSet,
    pub solved: LaneSet,
    pub stalled: LaneSet,
}

/// A node in each lane.
pub struct Lanes<S: Simd> {
    simd: S,
    cells: [Digits<S>; 81],
    /// For each box, what its rows can hold and what its columns can.
    thirds: [[Thirds<S>; 2]; 9],
}

impl<S: Simd> Lanes<S> {
    pub const COUNT: usize = Digits::<S>::LEN;

    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let none = Digits::<S>::splat(simd, 0);
        Self { simd, cells: [none; 81], thirds: [[[none; 3]; 2]; 9] }
    }

    // Inlined, its callers are merged into one that spills every cell on the way.
    #[inline(never)]
    pub fn load(&mut self, lane: usize, node: &Node) {
        for (cell, &candidates) in self.cells.iter_mut().zip(&node.0) {
            cell[lane] = candidates;
        }
    }

    #[inline(always)]
    pub fn save(&self, lane: usize, node: &mut Node) {
        for (candidates, cell) in node.0.iter_mut().zip(&self.cells) {
            *candidates = cell[lane];
        }
    }

    #[inline(always)]
    pub fn place(&mut self, lane: usize, Candidate { cell, digit }: Candidate) {
        self.cells[cell.index()][lane] = Candidates::from(digit).bits();
    }

    /// Applies locked candidates, hidden singles and naked singles to each box in turn.
    #[inline(always)]
    pub fn sweep(&mut self) -> Sweep {
        for block in 0..9 {
            self.thirds[block] = thirds::<S>(&self.cells_of(block));
        }
        let none = Digits::<S>::splat(self.simd, 0);
        let all = Digits::<S>::splat(self.simd, ALL_DIGITS);
        let (mut least, mut present, mut placed, mut changed) = (all, all, all, none);
        for &Visit { block, beside, above } in &TOUR {
            let in_row = left_by::<S>(&self.thirds[beside[0]][0], &self.thirds[beside[1]][0]);
            let in_column = left_by::<S>(&self.thirds[above[0]][1], &self.thirds[above[1]][1]);
            let [old_rows, old_columns] = self.thirds[block];
            let lone =
                !(repeated::<S>(&old_rows, &in_row) | repeated::<S>(&old_columns, &in_column));
            let mut cells = self.cells_of(block);
            for (index, cell) in cells.iter_mut().enumerate() {
                *cell &= in_row[index / 3] & in_column[index % 3];
                let hidden = *cell & lone;
                *cell = hidden.simd_eq(none).select(*cell, hidden);
            }
            placed &= naked_singles::<S>(&mut cells, none);
            for (index, &cell) in cells.iter().enumerate() {
                least = least.min(cell);
                self.cells[cell_of(block, index)] = cell;
            }
            let [rows, columns] = thirds::<S>(&cells);
            self.thirds[block] = [rows, columns];
            present &= rows[0] | rows[1] | rows[2];
            for third in 0..3 {
                changed |= rows[third] ^ old_rows[third];
            }
        }
        let contradicted = (least.simd_eq(none) | present.simd_ne(all)).to_bitmask();
        let solved = placed.simd_eq(all).to_bitmask() & !contradicted;
        let stalled = changed.simd_eq(none).to_bitmask() & !contradicted & !solved;
        Sweep { contradicted, solved, stalled }
    }

    #[inline(always)]
    fn cells_of(&self, block: usize) -> [Digits<S>; 9] {
        let mut cells = [self.cells[0]; 9];
        for (index, cell) in cells.iter_mut().enumerate() {
            *cell = self.cells[cell_of(block, index)];
        }
        cells
    }
}

/// A box, with the two others of its band and the two others of its stack.
#[derive(Clone, Copy)]
struct Visit {
    block: usize,
    beside: [usize; 2],
    above: [usize; 2],
}

/// The boxes along the diagonals, so that the processor can start on one before it ends the last.
const TOUR: [Visit; 9] = {
    let mut tour = [Visit { block: 0, beside: [0; 2], above: [0; 2] }; 9];
    let mut step = 0;
    while step < 9 {
        let (band, stack) = (step % 3, (step + step / 3) % 3);
        let block = band * 3 + stack;
        let beside = [band * 3 + (stack + 1) % 3, band * 3 + (stack + 2) % 3];
        tour[step] = Visit { block, beside, above: [(block + 3) % 9, (block + 6) % 9] };
        step += 1;
    }
    tour
};

#[inline(always)]
const fn cell_of(block: usize, index: usize) -> usize {
    block / 3 * 27 + block % 3 * 3 + index / 3 * 9 + index % 3
}

/// What the rows of a box can hold, and what its columns can.
#[inline(always)]
fn thirds<S: Simd>(cells: &[Digits<S>; 9]) -> [Thirds<S>; 2] {
    [
        [
            cells[0] | cells[1] | cells[2],
            cells[3] | cells[4] | cells[5],
            cells[6] | cells[7] | cells[8],
        ],
        [
            cells[0] | cells[3] | cells[6],
            cells[1] | cells[4] | cells[7],
            cells[2] | cells[5] | cells[8],
        ],
    ]
}

/// What two boxes leave to the third in line with them: a digit can take one of its rows only if
/// they can share out the other two. This covers placed digits, pointing and claiming.
#[inline(always)]
fn left_by<S: Simd>(one: &Thirds<S>, other: &Thirds<S>) -> Thirds<S> {
    [
        one[1] & other[2] | one[2] & other[1],
        one[0] & other[2] | one[2] & other[0],
        one[0] & other[1] | one[1] & other[0],
    ]
}

/// Takes each placed digit from the rest of its box, and returns those digits.
#[inline(always)]
fn naked_singles<S: Simd>(cells: &mut [Digits<S>; 9], none: Digits<S>) -> Digits<S> {
    let mut singles = *cells;
    let mut placed = none;
    for single in &mut singles {
        *single = (*single & (*single - 1)).simd_eq(none).select(*single, none);
        placed ^= *single;
    }
    // With `^`, two cells that hold the same digit take it from each other.
    for index in 0..9 {
        cells[index] &= !(placed ^ singles[index]);
    }
    placed
}

/// The digits that more than one third both holds and is allowed.
#[inline(always)]
fn repeated<S: Simd>(held: &Thirds<S>, allowed: &Thirds<S>) -> Digits<S> {
    let [first, second, third] = [held[0] & allowed[0], held[1] & allowed[1], held[2] & allowed[2]];
    first & second | (first | second) & third
}
