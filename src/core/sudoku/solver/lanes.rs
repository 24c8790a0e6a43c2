//! Deduction on as many nodes at once as a vector has 16-bit lanes.
//!
//! One vector holds one cell of every node, and the nine digits are bits of each lane. So all
//! digits of all nodes are handled together, with no branch, shift or shuffle.
//!
//! Everything is inlined and loops have fixed lengths, so that it compiles for the chosen
//! instruction set and a box stays in registers.

use fearless_simd::prelude::*;

use super::node::{ALL_DIGITS, Node};
use crate::core::sudoku::{Candidate, Candidates};

/// A set of digits for each node.
type Digits<S> = <S as Simd>::u16s;

/// The nine cells of a box, in reading order.
type Block<S> = [Digits<S>; 9];

/// The digits that each row of a box can hold, and each of its columns.
#[derive(Clone, Copy)]
struct Outline<S: Simd> {
    rows: [Digits<S>; 3],
    columns: [Digits<S>; 3],
}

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
    outlines: [Outline<S>; 9],
}

impl<S: Simd> Lanes<S> {
    pub const COUNT: usize = Digits::<S>::LEN;

    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let none = Digits::<S>::splat(simd, 0);
        Self { simd, cells: [none; 81], outlines: [Outline::of(&[none; 9]); 9] }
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
            self.outlines[block] = Outline::of(&self.block(block));
        }
        let none = Digits::<S>::splat(self.simd, 0);
        let all = Digits::<S>::splat(self.simd, ALL_DIGITS);
        let (mut least, mut present, mut placed, mut changed) = (all, all, all, none);
        for &Visit { block, beside, above } in &TOUR {
            let before = self.outlines[block];
            let allowed = Outline::<S> {
                rows: left_by::<S>(&self.outlines[beside[0]].rows, &self.outlines[beside[1]].rows),
                columns: left_by::<S>(
                    &self.outlines[above[0]].columns,
                    &self.outlines[above[1]].columns,
                ),
            };
            let mut cells = self.block(block);
            allowed.confine(&mut cells, before.lone_digits(&allowed), none);
            placed &= naked_singles::<S>(&mut cells, none);
            for (index, &cell) in cells.iter().enumerate() {
                least = least.min(cell);
                self.cells[cell_of(block, index)] = cell;
            }
            let after = Outline::of(&cells);
            self.outlines[block] = after;
            present &= after.rows[0] | after.rows[1] | after.rows[2];
            // Nearly any headway shows in the rows, and a guess made early is never wrong.
            for row in 0..3 {
                changed |= after.rows[row] ^ before.rows[row];
            }
        }
        let contradicted = (least.simd_eq(none) | present.simd_ne(all)).to_bitmask();
        let solved = placed.simd_eq(all).to_bitmask() & !contradicted;
        let stalled = changed.simd_eq(none).to_bitmask() & !contradicted & !solved;
        Sweep { contradicted, solved, stalled }
    }

    #[inline(always)]
    fn block(&self, block: usize) -> Block<S> {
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

impl<S: Simd> Outline<S> {
    #[inline(always)]
    fn of(cells: &Block<S>) -> Self {
        let mut outline = Self { rows: [cells[0]; 3], columns: [cells[0]; 3] };
        for line in 0..3 {
            outline.rows[line] = cells[line * 3] | cells[line * 3 + 1] | cells[line * 3 + 2];
            outline.columns[line] = cells[line] | cells[line + 3] | cells[line + 6];
        }
        outline
    }

    /// The digits that have at most one row and one column left, and so at most one cell.
    #[inline(always)]
    fn lone_digits(&self, allowed: &Self) -> Digits<S> {
        !(repeated::<S>(&self.rows, &allowed.rows) | repeated::<S>(&self.columns, &allowed.columns))
    }

    /// Keeps a box's cells within this outline, and places the `lone` digits. A hidden single of
    /// a row or a column becomes one of these once locked candidates have been applied.
    #[inline(always)]
    fn confine(&self, cells: &mut Block<S>, lone: Digits<S>, none: Digits<S>) {
        for (index, cell) in cells.iter_mut().enumerate() {
            *cell &= self.rows[index / 3] & self.columns[index % 3];
            let hidden = *cell & lone;
            *cell = hidden.simd_eq(none).select(*cell, hidden);
        }
    }
}

/// What two boxes leave to the third in line with them: a digit can take one of its rows only if
/// they can share out the other two. This covers placed digits, pointing and claiming.
#[inline(always)]
fn left_by<S: Simd>(one: &[Digits<S>; 3], other: &[Digits<S>; 3]) -> [Digits<S>; 3] {
    [
        one[1] & other[2] | one[2] & other[1],
        one[0] & other[2] | one[2] & other[0],
        one[0] & other[1] | one[1] & other[0],
    ]
}

/// Takes each placed digit from the rest of its box, and returns those digits.
#[inline(always)]
fn naked_singles<S: Simd>(cells: &mut Block<S>, none: Digits<S>) -> Digits<S> {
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

/// The digits that more than one of three lines both holds and is allowed.
#[inline(always)]
fn repeated<S: Simd>(held: &[Digits<S>; 3], allowed: &[Digits<S>; 3]) -> Digits<S> {
    let [first, second, third] = [held[0] & allowed[0], held[1] & allowed[1], held[2] & allowed[2]];
    first & second | (first | second) & third
}
