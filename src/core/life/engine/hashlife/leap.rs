//! The recursion, taken breadth first.
//!
//! Squares of one level never depend on each other, so they are worked out in batches. Their
//! look-ups, which are nearly all of HashLife's time, then wait for memory side by side.

use fearless_simd::dispatch;

use super::Meter;
use super::store::{EMPTY, Id, Quarters, Store, UNKNOWN};
use crate::core::life::engine::kernel::{Kernel, WINDOW_SIDE, Window};
use crate::core::life::engine::{Cost, Stop};
use crate::core::life::pattern::node::{LEAF_LEVEL, LEAF_SIDE, Rows, four_by_four, two_by_two};

/// The level of the squares that the kernel runs.
const BASE_LEVEL: u32 = LEAF_LEVEL + 1;
/// The most squares in a batch, whose working lists should stay in the cache.
const BATCH: usize = 256;
/// The cost of a square's future, apart from the futures of its parts.
const SQUARE_COST: Cost = 250.0;

/// One leap in the making. It can be given up at any point: all that it has stored stays true.
pub struct Leap<'a, 'b> {
    /// The leap is of 2 to this power generations.
    pub exponent: u32,
    pub store: &'a mut Store,
    pub kernel: &'a Kernel,
    pub meter: &'a mut Meter<'b>,
}

impl Leap<'_, '_> {
    /// Replaces each square with its middle half after the leap, or after as many generations as
    /// a quarter of its side if that is fewer.
    pub fn advance(&mut self, level: u32, squares: &mut [Id]) -> Result<(), Stop> {
        for batch in self.unknown(level, squares).chunks(BATCH) {
            let futures = match level {
                BASE_LEVEL => self.run_kernel(batch)?,
                _ => self.work_out(level, batch)?,
            };
            self.remember(level, batch, &futures);
        }
        self.recall(level, squares);
        Ok(())
    }

    /// Nine overlapping squares go half of the way, and four made from them go the rest.
    fn work_out(&mut self, level: u32, batch: &[Id]) -> Result<Vec<Id>, Stop> {
        let each = if self.is_full_speed(level) { SQUARE_COST } else { 2.0 * SQUARE_COST };
        self.meter.spend(each * (batch.len() + 2) as Cost, self.store)?;
        let nines = if self.is_full_speed(level) {
            let mut nines = self.overlapping(level, batch);
            self.advance(level - 1, &mut nines)?;
            nines
        } else {
            self.middles(level, batch)
        };
        let mut fours = self.regroup(level - 1, &nines);
        self.advance(level - 1, &mut fours)?;
        let joined: Vec<_> = fours.as_chunks().0.iter().copied().map(Quarters).collect();
        Ok(self.store.branches(level - 1, &joined))
    }

    fn is_full_speed(&self, level: u32) -> bool {
        level - 2 <= self.exponent
    }

    /// The distinct squares whose futures are not known.
    #[inline(never)]
    fn unknown(&mut self, level: u32, squares: &[Id]) -> Vec<Id> {
        let mut unknown = squares.to_vec();
        if self.is_full_speed(level) {
            let branches = self.store.level(level);
            unknown.retain(|&square| branches[square as usize].future == UNKNOWN);
        } else {
            let known = &self.store.near_futures;
            unknown.retain(|&id| id != EMPTY && !known.contains_key(&(id, level, self.exponent)));
        }
        unknown.sort_unstable();
        unknown.dedup();
        unknown
    }

    #[inline(never)]
    fn remember(&mut self, level: u32, squares: &[Id], futures: &[Id]) {
        let pairs = squares.iter().zip(futures);
        if self.is_full_speed(level) {
            let branches = self.store.level(level);
            pairs.for_each(|(&square, &future)| branches[square as usize].future = future);
        } else {
            let entries = pairs.map(|(&square, &future)| ((square, level, self.exponent), future));
            self.store.near_futures.extend(entries);
        }
    }

    fn recall(&mut self, level: u32, squares: &mut [Id]) {
        if self.is_full_speed(level) {
            let branches = self.store.level(level);
            squares.iter_mut().for_each(|square| *square = branches[*square as usize].future);
        } else {
            for square in squares.iter_mut().filter(|square| **square != EMPTY) {
                *square = self.store.near_futures[&(*square, level, self.exponent)];
            }
        }
    }

    /// The quarters of a square's quarters, by row and column.
    #[inline(always)]
    fn parts(&self, level: u32, square: Id) -> [[Id; 4]; 4] {
        let [nw, ne, sw, se] = self.store.quarters(level, square);
        let quarters = |corner| self.store.quarters(level - 1, corner);
        four_by_four([quarters(nw), quarters(ne), quarters(sw), quarters(se)])
    }

    /// The nine squares of half the side that overlap in each square, in reading order.
    #[inline(never)]
    fn overlapping(&mut self, level: u32, batch: &[Id]) -> Vec<Id> {
        let between = batch.iter().map(|&square| {
            let parts = self.parts(level, square);
            let at = |row, column| Quarters(two_by_two(&parts, row, column));
            [at(0, 1), at(1, 0), at(1, 1), at(1, 2), at(2, 1)]
        });
        let between: Vec<_> = between.collect();
        let between = self.store.branches(level - 1, between.as_flattened());
        let nines = batch.iter().zip(between.as_chunks().0).map(|(&square, &between)| {
            let ([nw, ne, sw, se], [north, west, middle, east, south]) =
                (self.store.quarters(level, square), between);
            [nw, north, ne, west, middle, east, sw, south, se]
        });
        nines.collect::<Vec<_>>().into_flattened()
    }

    /// The middle halves of those nine, as they are now.
    #[inline(never)]
    fn middles(&mut self, level: u32, batch: &[Id]) -> Vec<Id> {
        let mut nines = Vec::with_capacity(9 * batch.len());
        for &square in batch {
            let parts = self.parts(level, square);
            nines.extend(
                (0..9).map(|at| self.store.middle(level - 2, two_by_two(&parts, at / 3, at % 3))),
            );
        }
        nines
    }

    /// The four overlapping squares of this level that each nine make.
    #[inline(never)]
    fn regroup(&mut self, level: u32, nines: &[Id]) -> Vec<Id> {
        let fours = nines.as_chunks::<9>().0.iter().map(|nine| {
            let from = |at: usize| Quarters([nine[at], nine[at + 1], nine[at + 3], nine[at + 4]]);
            [from(0), from(1), from(3), from(4)]
        });
        self.store.branches(level, fours.collect::<Vec<_>>().as_flattened())
    }

    #[inline(never)]
    fn run_kernel(&mut self, batch: &[Id]) -> Result<Vec<Id>, Stop> {
        let generations = 1 << self.exponent.min(BASE_LEVEL - 2);
        let each =
            SQUARE_COST + self.kernel.cost(generations * WINDOW_SIDE * (LEAF_SIDE + generations));
        self.meter.spend(each * batch.len() as Cost, self.store)?;
        let mut futures = Vec::with_capacity(batch.len());
        dispatch!(self.kernel.vectors, _ => for &square in batch {
            let leaves = self.store.quarters(BASE_LEVEL, square).map(|leaf| self.store.rows(leaf));
            let rows = middle_after(self.kernel, leaves, generations);
            futures.push(self.store.leaf(&rows));
        });
        Ok(futures)
    }
}

/// The leaf in the middle of four, after at most half its side in generations.
#[inline(always)]
fn middle_after(kernel: &Kernel, [nw, ne, sw, se]: [&Rows; 4], generations: usize) -> Rows {
    const MARGIN: usize = LEAF_SIDE / 2;
    let mut window = Window::EMPTY;
    for y in 0..LEAF_SIDE {
        window.0[y] = u64::from(nw[y]) | u64::from(ne[y]) << LEAF_SIDE;
        window.0[LEAF_SIDE + y] = u64::from(sw[y]) | u64::from(se[y]) << LEAF_SIDE;
    }
    if generations < MARGIN {
        window.0.copy_within(MARGIN - generations.., 0);
    }
    kernel.run_window(&mut window, LEAF_SIDE + 2 * generations, generations);
    let mut rows = Rows::default();
    for (row, wide) in rows.iter_mut().zip(window.0) {
        *row = (wide >> MARGIN) as u32;
    }
    rows
}
