//! The options of a heap that are cheap to list: those that do not split it, and the splits that
//! leave a rare heap.

use std::ops::Range;

use super::rare::Part;
use super::{Removals, Value};

/// Heaps whose options are marked together. Their other parts lie side by side in the table.
pub const BATCH: usize = 16;

const VALUES: usize = Value::MAX as usize + 1;

/// The known options of one batch of heaps.
pub struct KnownOptions {
    /// For each value, which heaps have it as an option. Any [`Value`] is a valid index.
    marks: Box<[[bool; BATCH]; VALUES]>,
    /// The rare parts that were marked for the whole batch.
    batched: Range<usize>,
}

impl KnownOptions {
    pub fn new() -> Self {
        let marks = vec![[false; BATCH]; VALUES].try_into().expect("the length is right");
        Self { marks, batched: 0..0 }
    }

    pub fn marks(&self) -> &[[bool; BATCH]] {
        &*self.marks
    }

    /// Starts on the heaps that follow `values`, with the splits whose parts are all known.
    pub fn begin_batch(&mut self, values: &[Value], parts: &[Part], ceiling: usize) {
        let marks = &mut *self.marks;
        marks[..ceiling].fill([false; BATCH]);
        let below = |stones| parts.partition_point(|part| (part.gone as usize) < stones);
        self.batched = below(BATCH.min(values.len()))..below(values.len());
        for part in &parts[self.batched.clone()] {
            let others = &values[values.len() - part.gone as usize..][..BATCH];
            for (lane, &other) in others.iter().enumerate() {
                marks[usize::from(other) ^ usize::from(part.value)][lane] = true;
            }
        }
    }

    /// Marks the rest for the heap that follows `values`, which is at `lane` in the batch.
    #[inline(always)]
    pub(super) fn complete(
        &mut self,
        lane: usize,
        values: &[Value],
        parts: &[Part],
        removals: &Removals,
    ) {
        let (marks, heap) = (&mut *self.marks, values.len());
        // Index 0 is heap 1 here, so one bounds check also turns away an empty remainder.
        let non_empty = &values[1..];
        let mut mark = |gone: usize, value: Value| {
            if let Some(other) = non_empty.get((heap - 1).wrapping_sub(gone)) {
                marks[usize::from(other ^ value)][lane] = true;
            }
        };
        removals.shrinking.iter().for_each(|&take| mark(take, 0));
        for unbatched in [&parts[..self.batched.start], &parts[self.batched.end..]] {
            unbatched.iter().for_each(|part| mark(part.gone as usize, part.value));
        }
        // Equal parts are worth 0, so where they are forbidden only a scan may vouch for 0.
        if removals.unequal {
            marks[0][lane] = false;
        }
        if removals.clearing.last() >= Some(&heap) && removals.clearing.contains(&heap) {
            marks[0][lane] = true;
        }
    }
}
