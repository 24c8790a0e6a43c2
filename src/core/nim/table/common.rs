//! Finds the least common value that no split gives, by trying every rare heap as a part.
//!
//! The other parts of neighbouring heaps lie side by side in the table, so a vector tries one rare
//! heap on a whole batch. Each lane gathers the ranks of its heap's options as a set of bits.

use std::ops::Range;

use fearless_simd::{mask32x16, prelude::*, u16x16, u32x16};

use super::rare::{Part, RareHeaps};

/// The heaps in a batch.
pub const BATCH: usize = 16;

const WORD_BITS: usize = u32::BITS as usize;

/// The common options of one batch of heaps.
#[derive(Default)]
pub struct CommonOptions {
    /// For each 32 ranks, a word of bits for each heap.
    words: Vec<[u32; BATCH]>,
    /// How many of them some heap has needed.
    needed: usize,
    first: usize,
    /// The rare parts whose other parts were all known when the batch began.
    batched: Range<usize>,
}

impl CommonOptions {
    /// Starts on the heaps from `first`, sweeping as many words as the last batch needed.
    #[inline(always)]
    pub fn begin_batch<S: Simd>(&mut self, simd: S, first: usize, rare: &RareHeaps) {
        let below = |stones| rare.parts().partition_point(|part| (part.gone as usize) < stones);
        (self.first, self.batched) = (first, below(BATCH.min(first))..below(first));
        self.words.clear();
        match std::mem::take(&mut self.needed) {
            0 | 1 => self.sweep::<S, 1>(simd, rare),
            2 => self.sweep::<S, 2>(simd, rare),
            3 => self.sweep::<S, 3>(simd, rare),
            4 => self.sweep::<S, 4>(simd, rare),
            _ => self.sweep::<S, 5>(simd, rare),
        }
    }

    /// Works out the next `WORDS` words from the batched parts, in registers.
    #[inline(always)]
    fn sweep<S: Simd, const WORDS: usize>(&mut self, simd: S, rare: &RareHeaps) {
        let (zero, one) = (u32x16::splat(simd, 0), u32x16::splat(simd, 1));
        let mut words = [zero; WORDS];
        for part in &rare.parts()[self.batched.clone()] {
            let others = &rare.ranks()[self.first - part.gone as usize..][..BATCH];
            let (low, high) = (u16x16::from_slice(simd, others) ^ part.rank).widen();
            let ranks = low.combine(high);
            let (indices, bits) = (ranks >> WORD_BITS.ilog2(), one << (ranks & (u32::BITS - 1)));
            for (index, word) in (self.words.len() as u32..).zip(&mut words) {
                let here: mask32x16<S> = indices.simd_eq(index);
                *word |= bits & here.to_vector().cast_unsigned();
            }
        }
        self.words.extend(words.map(|word| word.to_array()));
    }

    /// The least rank that no split of `heap` gives, among those that pass `is_wanted`.
    #[inline(always)]
    pub fn least_missing<S: Simd>(
        &mut self,
        simd: S,
        heap: usize,
        rare: &RareHeaps,
        is_wanted: impl Fn(usize) -> bool,
    ) -> usize {
        let unbatched = [&rare.parts()[..self.batched.start], &rare.parts()[self.batched.end..]];
        let mut index = 0;
        loop {
            if index == self.words.len() {
                self.sweep::<S, 1>(simd, rare);
            }
            let mut word = self.words[index][heap - self.first];
            for parts in unbatched {
                word |= word_of(parts, rare.ranks(), index);
            }
            while word != u32::MAX {
                let rank = index * WORD_BITS + word.trailing_ones() as usize;
                if is_wanted(rank) {
                    self.needed = self.needed.max(index + 1);
                    return rank;
                }
                word |= word + 1;
            }
            index += 1;
        }
    }
}

/// One word of the ranks that `parts` give the heap that follows `ranks`.
#[inline(always)]
fn word_of(parts: &[Part], ranks: &[u16], index: usize) -> u32 {
    let mut word = 0;
    for part in parts {
        if let Some(other) = ranks.get(ranks.len().wrapping_sub(part.gone as usize)) {
            let rank = usize::from(other ^ part.rank);
            word |= u32::from(rank / WORD_BITS == index) << (rank % WORD_BITS);
        }
    }
    word
}
