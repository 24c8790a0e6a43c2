//! Grundy values by mex, for the games that have no formula.
//!
//! A heap of n stones has about n/2 splits, so plain mex takes quadratic time. Three tools share
//! the work instead, from the cheapest to the dearest:
//!
//! 1. [`known`] marks the moves that do not split, and the few splits that [`rare`] shows to be
//!    the only ones that can give a common value.
//! 2. [`sieve`] shows, for hundreds of heaps at once, that a value *is* among their options.
//! 3. [`has_split`] settles what is left, by a vector scan of every split.

mod known;
mod rare;
mod sieve;

use fearless_simd::{Level, dispatch, prelude::*};

use self::known::{BATCH, KnownOptions};
use self::rare::RareHeaps;
use self::sieve::Sieve;
use super::rules::Shape;
use super::{Error, Rules};
use crate::core::Progress;

/// A Grundy value as tables store it.
pub type Value = u16;

/// The most heaps computed between two looks at which values are rare and which are frequent.
const LONGEST_STRETCH: usize = 1 << 17;

/// The amounts that may be taken from a heap, by what they leave.
#[derive(Debug, Default)]
struct Removals {
    clearing: Vec<usize>,
    shrinking: Vec<usize>,
    splitting: Vec<usize>,
    /// The two parts of a split must differ.
    unequal: bool,
}

impl Removals {
    fn of(rules: &Rules) -> Self {
        let leaving = |shape| {
            let allowed = rules.amounts(..).filter(|&take| rules.shape(take).allows(shape));
            allowed.map(|take| take as usize).collect()
        };
        Self {
            clearing: leaving(Shape::NOTHING),
            shrinking: leaving(Shape::ONE_HEAP),
            splitting: leaving(Shape::TWO_HEAPS),
            unequal: rules.splits_unequally(),
        }
    }
}

/// The values of heaps from 0 up, and what is needed to go on.
pub struct Table {
    pub values: Vec<Value>,
    /// The work done so far, roughly in processor cycles, but the same on every machine.
    pub effort: u64,
    removals: Removals,
    rare: RareHeaps,
    /// The least power of two above every value, and so above the xor of any two.
    ceiling: usize,
    known: KnownOptions,
    level: Level,
}

impl Table {
    /// `rules` must have a largest removal.
    pub fn new(rules: &Rules, level: Level) -> Self {
        let removals = Removals::of(rules);
        let rare = RareHeaps::new(&removals);
        let known = KnownOptions::new();
        Self { values: vec![0], effort: 0, removals, rare, ceiling: 1, known, level }
    }

    /// Adds a stretch of heaps, which ends at or before `length` values.
    pub fn grow(&mut self, length: usize, progress: &Progress) -> Result<(), Error> {
        let start = self.values.len();
        let end = length.min(start + (start / 3).clamp(sieve::LANES, LONGEST_STRETCH));
        self.rare.survey(&self.values, self.ceiling);
        let mut sieve = Sieve::new(&self.values, end, self.ceiling, &self.removals);
        dispatch!(self.level, simd => self.fill(simd, &mut sieve, end, progress))
    }

    #[inline(always)]
    fn fill<S: Simd>(
        &mut self,
        simd: S,
        sieve: &mut Sieve,
        end: usize,
        progress: &Progress,
    ) -> Result<(), Error> {
        for (heap, lane) in (self.values.len()..end).zip((0..BATCH).cycle()) {
            let parts = self.rare.parts();
            if lane == 0 {
                progress.check()?;
                self.known.begin_batch(&self.values, parts, self.ceiling);
                self.effort += (BATCH * (100 + self.removals.shrinking.len() + parts.len())) as u64;
            }
            self.known.complete(lane, &self.values, parts, &self.removals);
            let value = self.least_missing(simd, sieve, heap).ok_or(Error::ValueTooLarge(heap))?;
            self.values.push(value);
            self.ceiling = self.ceiling.max((usize::from(value) + 1).next_power_of_two());
            self.rare.record(heap, value);
            sieve.record(heap, value);
        }
        Ok(())
    }

    #[inline(always)]
    fn least_missing<S: Simd>(&mut self, simd: S, sieve: &mut Sieve, heap: usize) -> Option<Value> {
        let mut value = 0;
        loop {
            let known = &self.known.marks()[..self.ceiling];
            value = sieve.first_open(simd, heap, value, known, &self.rare);
            let candidate = Value::try_from(value).ok()?;
            if value == self.ceiling || self.rare.is_common(heap, candidate) {
                return Some(candidate);
            }
            if !has_split(simd, &self.values, &self.removals, candidate) {
                self.effort += (self.removals.splitting.len() * heap / 2) as u64;
                return Some(candidate);
            }
            value += 1;
        }
    }
}

/// Whether the heap that follows `values` has a split worth `target`.
#[inline(always)]
fn has_split<S: Simd>(simd: S, values: &[Value], removals: &Removals, target: Value) -> bool {
    let width = S::u16s::LEN;
    let targets = S::u16s::splat(simd, target);
    for &take in &removals.splitting {
        // Parts pair off from the two ends of this slice.
        let Some(parts) = values.get(1..values.len().saturating_sub(take)) else { continue };
        let pairs = (parts.len() + usize::from(!removals.unequal)) / 2;
        let small = parts[..pairs].chunks_exact(4 * width);
        let large = parts[parts.len() - pairs..].rchunks_exact(4 * width);
        let mut last_pairs = small.remainder().iter().zip(large.remainder().iter().rev());
        for (small, large) in small.zip(large) {
            let mut found = S::mask16s::splat(simd, false);
            for (small, large) in small.chunks_exact(width).zip(large.rchunks_exact(width)) {
                let large = S::u16s::from_slice(simd, large).reverse();
                found |= (S::u16s::from_slice(simd, small) ^ large).simd_eq(targets);
            }
            if found.any_true() {
                return true;
            }
        }
        if last_pairs.any(|(small, large)| small ^ large == target) {
            return true;
        }
    }
    false
}
