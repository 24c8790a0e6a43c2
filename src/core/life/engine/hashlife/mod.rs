//! Gosper's HashLife: the future of a square is made from the futures of smaller ones, and none is
//! worked out twice.
//!
//! The recursion stops early, at 64×64 squares, which the kernel runs for 16 generations in about
//! the time that looking up their parts would take.

mod store;
mod table;

use fearless_simd::dispatch;
use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::kernel::{Kernel, WINDOW_SIDE, Window};
use super::{Cost, Leg, Limits, Stop};
use crate::core::life::Pattern;
use crate::core::life::pattern::node::{LEAF_LEVEL, LEAF_SIDE, Rows, four_by_four, two_by_two};
use store::{Id, Store};

/// The level of the squares that the kernel runs.
const BASE_LEVEL: u32 = LEAF_LEVEL + 1;
/// The first leap is of 2 to this power generations.
const FIRST_STRIDE: u32 = 5;
/// Leaps stop growing at about this cost, so that progress shows and cancelling loses little.
const LONG_LEAP: Cost = 50e6;
/// The cost of a square's future, apart from the futures of its parts.
const SQUARE_COST: Cost = 200.0;
/// The cost of copying a node from or to a pattern.
const COPY_COST: Cost = 150.0;

pub struct HashLife {
    kernel: Kernel,
    store: Store,
    /// The pattern at the end of the last leg, and its root in the store.
    latest: (Pattern, Id),
    /// The next leap is of 2 to this power generations, if there is room.
    stride: u32,
}

impl HashLife {
    pub fn new(kernel: Kernel) -> Self {
        Self {
            kernel,
            store: Store::new(),
            latest: (Pattern::default(), Id::EMPTY),
            stride: FIRST_STRIDE,
        }
    }

    pub fn bytes(&self) -> usize {
        self.store.bytes()
    }

    /// Goes back to short leaps.
    pub fn slow_down(&mut self) {
        self.stride = self.stride.min(FIRST_STRIDE);
    }

    /// The length of the next leap, given that it must not pass `most`, which is at least 1.
    pub fn next_leap(&self, most: &BigUint) -> BigUint {
        BigUint::from(1_u8) << (most.bits() - 1).min(self.stride.into())
    }

    /// Leaps by a power of two, or by a smaller one if memory is short, within a budget.
    pub fn run(
        &mut self,
        pattern: &Pattern,
        leap: &BigUint,
        budget: Cost,
        limits: &Limits,
    ) -> Result<Leg, Stop> {
        let memory = (limits.memory as u64).min(Store::MAX_BYTES) as usize;
        let mut meter = Meter { spent: 0.0, budget, limits: Limits { memory, ..*limits } };
        let mut exponent = leap.bits() as u32 - 1;
        loop {
            let (bytes_before, was_fresh) = (self.bytes(), self.latest.0.is_empty());
            match self.leap(pattern, exponent, &mut meter) {
                Err(Stop::OutOfMemory) if exponent > 0 || !was_fresh => {
                    if bytes_before < memory / 2 {
                        exponent = exponent.saturating_sub(if was_fresh { 2 } else { 1 });
                        self.stride = exponent;
                    }
                    self.collect_garbage();
                }
                Err(stop) => return Err(stop),
                Ok(root) => {
                    let is_roomy = self.bytes() - bytes_before < memory / 4;
                    let copying = self.publish(root, pattern.level().max(exponent + 1) + 1);
                    if exponent == self.stride
                        && is_roomy
                        && meter.spent < LONG_LEAP + 50.0 * copying
                    {
                        self.stride += 1;
                    }
                    let (pattern, generations) =
                        (self.latest.0.clone(), BigUint::from(1_u8) << exponent);
                    return Ok(Leg { pattern, generations, cost: meter.spent + copying });
                }
            }
        }
    }

    /// Frees every square. The caller's pattern is a copy of the ones that are still alive.
    pub fn collect_garbage(&mut self) {
        *self = Self { stride: self.stride, ..Self::new(self.kernel) };
    }

    /// The pattern 2^`exponent` generations on, in a square that it cannot have outgrown.
    fn leap(&mut self, pattern: &Pattern, exponent: u32, meter: &mut Meter) -> Result<Id, Stop> {
        if self.latest.0 != *pattern {
            let (root, memo) = (pattern.root_at(pattern.level()), &mut FxHashMap::default());
            let root =
                self.store.import(&root, memo, &mut |store| meter.spend(2.0 * COPY_COST, store))?;
            self.latest = (pattern.clone(), root);
        }
        let level = pattern.level().max(exponent + 1) + 2;
        let root =
            (pattern.level()..level).fold(self.latest.1, |root, _| self.store.surrounded(root));
        Leap { store: &mut self.store, kernel: &self.kernel, meter }
            .near_future(root, level, exponent)
    }

    fn publish(&mut self, mut root: Id, level: u32) -> Cost {
        let (node, copied) = self.store.export(root);
        let pattern = Pattern::from_root(node);
        for level in (pattern.level()..level).rev() {
            root = self.store.middle(self.store.quadrants(root), level);
        }
        self.latest = (pattern, root);
        copied as Cost * COPY_COST
    }
}

/// Counts the work of a leap, and ends it when it must.
struct Meter<'a> {
    spent: Cost,
    budget: Cost,
    limits: Limits<'a>,
}

impl Meter<'_> {
    #[inline]
    fn spend(&mut self, cost: Cost, store: &Store) -> Result<(), Stop> {
        self.spent += cost;
        if self.spent > self.budget {
            Err(Stop::OverBudget)
        } else {
            self.limits.check(store.bytes())
        }
    }
}

/// One leap in the making. It can be given up at any point: all that it has stored stays true.
struct Leap<'a, 'b> {
    store: &'a mut Store,
    kernel: &'a Kernel,
    meter: &'a mut Meter<'b>,
}

impl Leap<'_, '_> {
    /// The middle half of a square, as many generations later as a quarter of its side.
    #[inline(always)]
    fn future(&mut self, square: Id, level: u32) -> Result<Id, Stop> {
        match self.store.future(square) {
            Some(known) => Ok(known),
            None => self.work_out_future(square, level),
        }
    }

    fn work_out_future(&mut self, square: Id, level: u32) -> Result<Id, Stop> {
        let future = if level == BASE_LEVEL {
            self.run_kernel(square, BASE_LEVEL - 2)
        } else {
            self.meter.spend(SQUARE_COST, self.store)?;
            // Nine overlapping squares go half the way, and four made from them go the rest.
            let corners = self.store.quadrants(square);
            let parts = four_by_four(corners.map(|corner| self.store.quadrants(corner)));
            let [north, west, middle, east, south] = [(0, 1), (1, 0), (1, 1), (1, 2), (2, 1)];
            let mut between = |(row, column)| self.store.branch(two_by_two(&parts, row, column));
            let mut nine = [
                [corners[0], between(north), corners[1]],
                [between(west), between(middle), between(east)],
                [corners[2], between(south), corners[3]],
            ];
            for part in nine.as_flattened_mut() {
                *part = self.future(*part, level - 1)?;
            }
            let mut four = self.regroup(&nine);
            for part in &mut four {
                *part = self.future(*part, level - 1)?;
            }
            self.store.branch(four)
        };
        self.store.set_future(square, future);
        Ok(future)
    }

    /// The middle half of a square, 2^`exponent` generations later.
    fn near_future(&mut self, square: Id, level: u32, exponent: u32) -> Result<Id, Stop> {
        if exponent == level - 2 || square == Id::EMPTY {
            return self.future(square, level);
        }
        if let Some(&known) = self.store.near_futures.get(&(square, exponent)) {
            return Ok(known);
        }
        let future = if level == BASE_LEVEL {
            self.run_kernel(square, exponent)
        } else {
            self.meter.spend(2.0 * SQUARE_COST, self.store)?;
            let parts =
                four_by_four(self.store.quadrants(square).map(|id| self.store.quadrants(id)));
            let mut nine = [[Id::EMPTY; 3]; 3];
            for (index, part) in nine.as_flattened_mut().iter_mut().enumerate() {
                *part = self.store.middle(two_by_two(&parts, index / 3, index % 3), level - 2);
            }
            let mut four = self.regroup(&nine);
            for part in &mut four {
                *part = self.near_future(*part, level - 1, exponent)?;
            }
            self.store.branch(four)
        };
        self.store.near_futures.insert((square, exponent), future);
        Ok(future)
    }

    /// The four overlapping squares that nine make.
    #[inline(always)]
    fn regroup(&mut self, nine: &[[Id; 3]; 3]) -> [Id; 4] {
        let mut four = [Id::EMPTY; 4];
        for (index, square) in four.iter_mut().enumerate() {
            *square = self.store.branch(two_by_two(nine, index / 2, index % 2));
        }
        four
    }

    #[inline(never)]
    fn run_kernel(&mut self, square: Id, exponent: u32) -> Id {
        let generations = 1 << exponent;
        self.meter.spent +=
            SQUARE_COST + self.kernel.cost(generations * WINDOW_SIDE * (LEAF_SIDE + generations));
        dispatch!(self.kernel.vectors, _ => {
            let leaves = self.store.quadrants(square).map(|leaf| self.store.rows(leaf));
            let rows = middle_after(self.kernel, leaves, generations);
            self.store.leaf(rows)
        })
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
