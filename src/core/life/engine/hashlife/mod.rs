//! Gosper's HashLife: the future of a square is made from the futures of smaller ones, and none is
//! worked out twice.
//!
//! The recursion stops early, at 64×64 squares, which the kernel runs for 16 generations in about
//! the time that looking up their parts would take.

mod leap;
mod store;
mod table;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::kernel::Kernel;
use super::{Cost, Leg, Limits, Stop};
use crate::core::life::Pattern;
use leap::Leap;
use store::{EMPTY, Id, Store};

/// The first leap is of 2 to this power generations.
const FIRST_STRIDE: u32 = 5;
/// Leaps stop growing at about this cost, so that progress shows and cancelling loses little.
const LONG_LEAP: Cost = 50e6;
/// The cost of copying a node from or to a pattern.
const COPY_COST: Cost = 250.0;

pub struct HashLife {
    kernel: Kernel,
    store: Store,
    /// The pattern last loaded or computed, and its root in the store.
    latest: (Pattern, Id),
    /// The next leap should be of at most 2 to this power generations.
    pub stride: u32,
    /// All that it has done, failed leaps included.
    pub work: Cost,
}

impl HashLife {
    pub fn new(kernel: Kernel) -> Self {
        let latest = (Pattern::default(), EMPTY);
        Self { kernel, store: Store::new(), latest, stride: FIRST_STRIDE, work: 0.0 }
    }

    pub fn bytes(&self) -> usize {
        self.store.bytes()
    }

    /// Goes back to short leaps, and keeps what it has learnt only if that fits in so many bytes.
    pub fn stand_by(&mut self, bytes: usize) {
        self.stride = self.stride.min(FIRST_STRIDE);
        if self.bytes() > bytes {
            self.collect_garbage();
        }
    }

    /// Copies a pattern into the store, unless it is the latest one.
    pub fn load(&mut self, pattern: &Pattern, limits: &Limits) -> Result<(), Stop> {
        if self.latest.0 != *pattern {
            let (level, mut meter) = (pattern.level(), Meter::new(&mut self.work, limits));
            let go_on = &mut |store: &Store| meter.spend(COPY_COST, store);
            self.store.reserve(level);
            let root = self.store.import(
                level,
                &pattern.root_at(level),
                &mut FxHashMap::default(),
                go_on,
            )?;
            self.latest = (pattern.clone(), root);
        }
        Ok(())
    }

    /// Leaps by a power of two, or by a smaller one if memory is short.
    pub fn run(&mut self, pattern: &Pattern, leap: &BigUint, limits: &Limits) -> Result<Leg, Stop> {
        let (start, mut exponent) = (self.work, leap.bits() as u32 - 1);
        let mut is_fresh = false;
        let (root, level, growth) = loop {
            let before = self.bytes();
            match self.leap(
                pattern,
                exponent,
                &limits.with_budget(limits.budget - (self.work - start)),
            ) {
                Err(Stop::OutOfMemory) if exponent > 0 || !is_fresh => {
                    // Unless old squares were to blame, the leap itself is too long.
                    if before < limits.memory / 2 {
                        exponent = exponent.saturating_sub(1 + exponent / 16);
                        self.stride = exponent;
                    }
                    self.collect_garbage();
                    is_fresh = true;
                }
                Err(stop) => return Err(stop),
                Ok((root, level)) => break (root, level, self.bytes() - before),
            }
        };
        let copying = self.publish(root, level);
        self.work += copying;
        let cost = self.work - start;
        if exponent == self.stride
            && growth < limits.memory / 4
            && cost < LONG_LEAP + 50.0 * copying
        {
            self.stride += 1;
        }
        Ok(Leg {
            pattern: self.latest.0.clone(),
            generations: BigUint::from(1_u8) << exponent,
            cost,
        })
    }

    /// Frees every square. The caller's pattern is a copy of the ones that are still alive.
    fn collect_garbage(&mut self) {
        (self.store, self.latest) = (Store::new(), (Pattern::default(), EMPTY));
    }

    /// The pattern 2^`exponent` generations on, in a square that it cannot have outgrown, and
    /// that square's level.
    fn leap(
        &mut self,
        pattern: &Pattern,
        exponent: u32,
        limits: &Limits,
    ) -> Result<(Id, u32), Stop> {
        self.load(pattern, limits)?;
        let level = pattern.level().max(exponent + 1) + 2;
        self.store.reserve(level);
        let surrounded = |root, level| self.store.surrounded(level, root);
        let mut root = [(pattern.level()..level).fold(self.latest.1, surrounded)];
        let meter = Meter::new(&mut self.work, limits);
        Leap { exponent, store: &mut self.store, kernel: &self.kernel, meter }
            .advance(level, &mut root)?;
        Ok((root[0], level - 1))
    }

    /// Makes a square the latest pattern.
    fn publish(&mut self, mut root: Id, level: u32) -> Cost {
        let (node, copied) = self.store.export(level, root);
        let pattern = Pattern::from_root(node);
        for level in (pattern.level()..level).rev() {
            root = self.store.middle(level, self.store.quarters(level + 1, root));
        }
        self.latest = (pattern, root);
        (copied + 4) as Cost * COPY_COST
    }
}

/// Counts work, and ends it when it must.
struct Meter<'a> {
    work: &'a mut Cost,
    /// The total at which the budget is spent.
    end: Cost,
    limits: Limits<'a>,
}

impl<'a> Meter<'a> {
    fn new(work: &'a mut Cost, limits: &Limits<'a>) -> Self {
        let memory = (limits.memory as u64).min(Store::MAX_BYTES) as usize;
        Self { end: *work + limits.budget, work, limits: Limits { memory, ..*limits } }
    }

    #[inline]
    fn spend(&mut self, cost: Cost, store: &Store) -> Result<(), Stop> {
        *self.work += cost;
        if *self.work > self.end { Err(Stop::OverBudget) } else { self.limits.check(store.bytes()) }
    }
}
