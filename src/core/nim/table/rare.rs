//! The rare-values method.
//!
//! Call a value common if an odd number of its bits lie under a mask, and rare otherwise. Two
//! common values xor to a rare one, so a split worth a common value must leave a rare heap. In
//! many games a mask exists under which only a few hundred heaps are rare, and trying those
//! finds every common option. Any mask is correct; a good one is merely fast.

use super::{Removals, Value};

/// Listing rare heaps beats scanning every split while they are this small a share of the table.
const WORTHWHILE_SHARE: usize = 10;

/// A rare heap, as one part of a split.
#[derive(Debug, Clone, Copy)]
pub struct Part {
    /// Its stones and those taken: what the other part lacks of the whole heap.
    pub gone: u32,
    pub value: Value,
}

#[derive(Debug)]
pub struct RareHeaps {
    splitting: Vec<usize>,
    /// The parity that all splitting removals share, if they do.
    removal_parity: Option<usize>,
    /// Selects bits of a [key](Self::key). Zero makes nothing common and lists no heap.
    mask: usize,
    /// How many heaps have each key.
    counts: Vec<i32>,
    counted: usize,
    parts: Vec<Part>,
}

impl RareHeaps {
    pub(super) fn new(removals: &Removals) -> Self {
        use itertools::Itertools;
        let parity = removals.splitting.iter().map(|take| take % 2).all_equal_value().ok();
        Self {
            splitting: removals.splitting.clone(),
            removal_parity: parity.filter(|_| !removals.unequal),
            mask: 0,
            counts: Vec::new(),
            counted: 1,
            parts: Vec::new(),
        }
    }

    /// A value with its heap's parity as one more bit, which games such as 0.127 need under the
    /// mask. The shift by the removal makes that bit, too, the xor of the two parts' bits.
    #[inline(always)]
    fn key(&self, heap: usize, value: Value) -> usize {
        usize::from(value) << 1 | self.removal_parity.map_or(0, |parity| (heap + parity) % 2)
    }

    /// Whether every split of `heap` that is worth `value` leaves one of [`Self::parts`].
    #[inline(always)]
    pub fn is_common(&self, heap: usize, value: Value) -> bool {
        (self.key(heap, value) & self.mask).count_ones() % 2 == 1
    }

    /// Every rare heap with every removal, in ascending order of stones gone.
    #[inline(always)]
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    #[inline(always)]
    pub fn record(&mut self, heap: usize, value: Value) {
        if self.mask != 0 && !self.is_common(heap, value) {
            for take in &self.splitting {
                let gone = (heap + take) as u32;
                let place = self.parts.partition_point(|part| part.gone <= gone);
                self.parts.insert(place, Part { gone, value });
            }
        }
    }

    /// Changes to the mask that leaves the fewest heaps rare, or to none if that is still many.
    pub fn survey(&mut self, values: &[Value], ceiling: usize) {
        self.counts.resize(2 * ceiling, 0);
        for (heap, &value) in values.iter().enumerate().skip(self.counted) {
            let key = self.key(heap, value);
            self.counts[key] += 1;
        }
        self.counted = values.len();

        let surplus = rare_surplus(self.counts.clone());
        let best = (0..surplus.len()).min_by_key(|&mask| (surplus[mask], mask != self.mask));
        let rare_heaps = |mask: usize| (surplus[0] + surplus[mask]) as usize / 2;
        let mask = best.filter(|&mask| rare_heaps(mask) * WORTHWHILE_SHARE < values.len());
        if mask.unwrap_or(0) != self.mask {
            self.mask = mask.unwrap_or(0);
            self.parts.clear();
            values.iter().enumerate().skip(1).for_each(|(heap, &value)| self.record(heap, value));
        }
    }
}

/// For every mask at once, the rare heaps less the common ones: a Walsh–Hadamard transform.
fn rare_surplus(mut counts: Vec<i32>) -> Vec<i32> {
    for half in (0..counts.len().ilog2()).map(|bit| 1 << bit) {
        for block in counts.chunks_exact_mut(2 * half) {
            let (clear, set) = block.split_at_mut(half);
            for (clear, set) in clear.iter_mut().zip(set) {
                (*clear, *set) = (*clear + *set, *clear - *set);
            }
        }
    }
    counts
}
