//! Finds a split of a given value for a whole block of heaps at once.
//!
//! Each frequent value has a row of bits that marks the heaps which have it. Splitting off one
//! small part, worth s, gives the value v to just those heaps whose other part is worth v xor s:
//! that value's row, shifted. So one load tries one small part on [`LANES`] heaps, and choosing
//! the parts whose partners are most frequent makes each try as likely as it can be.
//!
//! The sieve may miss a split, but never reports one that does not exist.

use std::cmp::Reverse;
use std::ops::Range;

use fearless_simd::{prelude::*, u8x64, u64x8};

use super::common::BATCH;
use super::rare::RareHeaps;
use super::{Removals, Value};

/// The heaps in a block: what a load of 512 bits still holds after a shift, in whole batches.
pub const LANES: usize = 512 - BATCH;
/// The most stones that a small part and its removal come to.
const REACH: usize = 1 << 15;
/// How many of the most frequent values have a row.
const ROWS: usize = 255;
/// The most small parts of one value that are tried.
const PARTS_A_VALUE: usize = 256;
/// A plan grows by at least this many rounds at a time.
const ROUNDS_PLANNED: usize = 64;
/// Tries between two looks at which heaps are still open.
const ROUND: usize = 16;
/// Rounds in a row without a find, after which the open heaps probably lack the value.
const PATIENCE: usize = 10;

/// One bit for each heap of a block, and some to spare.
type Lanes = [u64; 8];

/// Tries that all start at the same bit of a byte, so that one shift serves them all.
struct Round {
    shift: u32,
    bytes: [u32; ROUND],
}

/// The tries for one value, the likeliest first. Most values need few, so it grows on demand.
#[derive(Default)]
struct Plan {
    rounds: Vec<Round>,
    /// The rows that it has drawn on.
    rows: usize,
}

/// The sieve for one stretch of heaps.
pub struct Sieve {
    start: usize,
    /// The values that have a row, most frequent first.
    partners: Vec<Value>,
    /// The row of each value. Those without share a last one, which is never read.
    row_of: Vec<u8>,
    /// A row runs from [`REACH`] heaps before the stretch to its end.
    row_bits: usize,
    bits: Vec<u8>,
    /// For each value, the sizes of the small parts that have it, with their removals added.
    small_parts: Vec<Vec<u32>>,
    /// For each value, the places in `bits` to try for the stretch's first block.
    plans: Vec<Plan>,
    /// For each value sieved so far in this block, the heaps found to have it as an option.
    found: Vec<Lanes>,
}

impl Sieve {
    /// A sieve for the heaps from the end of `values` up to `end`.
    pub(super) fn new(values: &[Value], end: usize, ceiling: usize, removals: &Removals) -> Self {
        let start = values.len();
        let recent = start.saturating_sub(REACH).max(1);
        let partners = most_frequent(&values[recent..], ceiling);
        let mut row_of = vec![partners.len() as u8; ceiling];
        (0..).zip(&partners).for_each(|(row, &value)| row_of[usize::from(value)] = row as u8);

        let mut small_parts = vec![Vec::new(); ceiling];
        for (size, &value) in values.iter().enumerate().take(REACH).skip(1) {
            let parts: &mut Vec<u32> = &mut small_parts[usize::from(value)];
            if parts.len() < PARTS_A_VALUE {
                let gone = removals.splitting.iter().map(|take| size + take);
                parts.extend(
                    gone.filter(|gone| (LANES / 2..=REACH).contains(gone)).map(|gone| gone as u32),
                );
            }
        }

        let row_bits = (REACH + end - start).next_multiple_of(512) + 512;
        let bits = vec![0; (partners.len() + 1) * row_bits / 8];
        // Rows cannot tell equal parts from unequal ones, and equal parts are worth 0.
        let spent = Plan { rounds: Vec::new(), rows: partners.len() };
        let plans = removals.unequal.then_some(spent).into_iter().collect();
        let found = Vec::new();
        let mut sieve = Self { start, partners, row_of, row_bits, bits, small_parts, plans, found };
        (recent..start).for_each(|heap| sieve.set_bit(heap, values[heap]));
        sieve
    }

    /// Takes note of a heap's value. Heaps come in order.
    #[inline(always)]
    pub fn record(&mut self, heap: usize, value: Value) {
        self.set_bit(heap, value);
        if (heap + 1 - self.start).is_multiple_of(LANES) {
            self.found.clear();
        }
    }

    #[inline(always)]
    fn set_bit(&mut self, heap: usize, value: Value) {
        if let Some(&row) = self.row_of.get(usize::from(value)) {
            let bit = usize::from(row) * self.row_bits + REACH + heap - self.start;
            self.bits[bit / 8] |= 1 << (bit % 8);
        }
    }

    /// The least of `values` that is rare for `heap`, and not found to be one of its options.
    #[inline(always)]
    pub fn first_open<S: Simd>(
        &mut self,
        simd: S,
        heap: usize,
        mut values: Range<usize>,
        rare: &RareHeaps,
    ) -> Option<usize> {
        let lane = (heap - self.start) % LANES;
        let is_open = |found: &Lanes| found[lane / 64] >> (lane % 64) & 1 == 0;
        while !values.is_empty() {
            if self.found.len() == values.start {
                let found = self.sift(simd, heap - lane, values.start, rare);
                self.found.push(found);
            }
            let sifted = &self.found[values.start..values.end.min(self.found.len())];
            match sifted.iter().position(is_open) {
                Some(offset) => return Some(values.start + offset),
                None => values.start += sifted.len(),
            }
        }
        None
    }

    /// The heaps of the block at `first` for which `value` is common, or is found in a split.
    #[inline(always)]
    fn sift<S: Simd>(&mut self, simd: S, first: usize, value: usize, rare: &RareHeaps) -> Lanes {
        const EVERY_OTHER: u64 = 0x5555_5555_5555_5555;
        let common = |lane| u64::from(rare.is_common(first + lane, value as Value)) << lane;
        let mut settled = [(common(0) | common(1)) * EVERY_OTHER; 8];
        settled[LANES / 64] |= u64::MAX << (LANES % 64);
        if self.plans.len() == value {
            self.plans.push(Plan::default());
        }

        let mut done = u64x8::from_slice(simd, &settled);
        let (mut next, mut fruitless) = (0, 0);
        while fruitless < PATIENCE && !done.simd_eq(u64::MAX).all_true() {
            if next == self.plans[value].rounds.len() {
                self.extend_plan(value);
            }
            let Some(round) = self.plans[value].rounds.get(next) else { break };
            next += 1;
            let bytes = &self.bits[(first - self.start) / 8..];
            let mut any = u8x64::splat(simd, 0);
            for &byte in &round.bytes {
                any |= u8x64::from_slice(simd, &bytes[byte as usize..byte as usize + 64]);
            }
            let (any, before) = (u64x8::from_bytes(any), done);
            let carried = (any.shift_elements_left::<1>(0) << 1) << (63 - round.shift);
            done |= (any >> round.shift) | carried;
            fruitless = if done.simd_eq(before).all_true() { fruitless + 1 } else { 0 };
        }
        done.to_array()
    }

    fn extend_plan(&mut self, value: usize) {
        let Plan { rounds, rows } = &mut self.plans[value];
        let enough = rounds.len() + ROUNDS_PLANNED;
        // For each shift, the round that is being filled and the tries it has had.
        let mut filling = [(0, ROUND); 8];
        while *rows < self.partners.len() && rounds.len() < enough {
            let parts = self.small_parts.get(value ^ usize::from(self.partners[*rows]));
            for gone in parts.into_iter().flatten() {
                let bit = (*rows * self.row_bits + REACH) as u32 - gone;
                let (round, tries) = &mut filling[bit as usize % 8];
                if *tries == ROUND {
                    (*round, *tries) = (rounds.len(), 0);
                    rounds.push(Round { shift: bit % 8, bytes: [bit / 8; ROUND] });
                }
                rounds[*round].bytes[*tries] = bit / 8;
                *tries += 1;
            }
            *rows += 1;
        }
    }
}

fn most_frequent(values: &[Value], ceiling: usize) -> Vec<Value> {
    let mut counts = vec![0_u32; ceiling];
    values.iter().for_each(|&value| counts[usize::from(value)] += 1);
    let mut present: Vec<_> = (0..ceiling).filter(|&value| counts[value] > 0).collect();
    present.sort_by_key(|&value| Reverse(counts[value]));
    present.into_iter().take(ROWS).map(|value| value as Value).collect()
}
