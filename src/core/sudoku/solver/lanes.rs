//! Deduction on as many nodes at once as a vector has 16-bit lanes.
//!
//! One vector holds one cell of every node, and the nine digits are bits of each lane. So all
//! digits of all nodes are handled together, with no branch, shift or shuffle.

use fearless_simd::prelude::*;

use super::node::{ALL_DIGITS, Node};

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
    /// A sum that changes whenever a lane makes headway.
    checksum: Digits<S>,
}

impl<S: Simd> Lanes<S> {
    pub const COUNT: usize = Digits::<S>::LEN;

    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let zero = Digits::<S>::splat(simd, 0);
        Self { simd, cells: [zero; 81], checksum: zero }
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, node: &Node) {
        for (cell, &candidates) in self.cells.iter_mut().zip(&node.0) {
            cell[lane] = candidates;
        }
        self.checksum[lane] = 0;
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> Node {
        let mut node = Node::BLANK;
        for (candidates, cell) in node.0.iter_mut().zip(&self.cells) {
            *candidates = cell[lane];
        }
        node
    }

    /// Applies locked candidates, naked singles and hidden singles to each box in turn.
    #[inline(always)]
    pub fn sweep(&mut self) -> Sweep {
        let none = Digits::<S>::splat(self.simd, 0);
        let all = Digits::<S>::splat(self.simd, ALL_DIGITS);
        let (mut rows, mut columns) = ([[none; 3]; 9], [[none; 3]; 9]);
        for block in 0..9 {
            (rows[block], columns[block]) = thirds::<S>(&self.block(block));
        }
        let (mut least, mut present, mut placed, mut checksum) = (all, all, all, none);
        for block in 0..9 {
            let (band, stack) = (block / 3, block % 3);
            let beside = [1, 2].map(|step| band * 3 + (stack + step) % 3);
            let above = [1, 2].map(|step| (band + step) % 3 * 3 + stack);
            let in_row = left_by::<S>(&rows[beside[0]], &rows[beside[1]]);
            let in_column = left_by::<S>(&columns[above[0]], &columns[above[1]]);
            let mut cells = self.block(block);
            for index in 0..9 {
                cells[index] &= in_row[index / 3] & in_column[index % 3];
            }
            placed &= naked_singles::<S>(&mut cells, none);
            hidden_singles::<S>(&mut cells, none);
            (rows[block], columns[block]) = thirds::<S>(&cells);
            present &= rows[block][0] | rows[block][1] | rows[block][2];
            for (index, &cell) in cells.iter().enumerate() {
                least = least.min(cell);
                checksum += cell;
                self.cells[cell_of(block, index)] = cell;
            }
        }
        let contradicted = (least.simd_eq(none) | present.simd_ne(all)).to_bitmask();
        let solved = placed.simd_eq(all).to_bitmask() & !contradicted;
        let stalled = checksum.simd_eq(self.checksum).to_bitmask() & !contradicted & !solved;
        self.checksum = checksum;
        Sweep { contradicted, solved, stalled }
    }

    #[inline(always)]
    fn block(&self, block: usize) -> [Digits<S>; 9] {
        let mut cells = [self.checksum; 9];
        for (index, cell) in cells.iter_mut().enumerate() {
            *cell = self.cells[cell_of(block, index)];
        }
        cells
    }
}

#[inline(always)]
const fn cell_of(block: usize, index: usize) -> usize {
    block / 3 * 27 + block % 3 * 3 + index / 3 * 9 + index % 3
}

/// What the rows of a box can hold, and what its columns can.
#[inline(always)]
fn thirds<S: Simd>(cells: &[Digits<S>; 9]) -> (Thirds<S>, Thirds<S>) {
    (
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
    )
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

/// Places each digit that has one row and one column left in the box.
#[inline(always)]
fn hidden_singles<S: Simd>(cells: &mut [Digits<S>; 9], none: Digits<S>) {
    let (rows, columns) = thirds::<S>(cells);
    let lone = !(repeated::<S>(&rows) | repeated::<S>(&columns));
    for cell in cells {
        let hidden = *cell & lone;
        *cell = hidden.simd_eq(none).select(*cell, hidden);
    }
}

#[inline(always)]
fn repeated<S: Simd>(&[first, second, third]: &Thirds<S>) -> Digits<S> {
    first & second | (first | second) & third
}
