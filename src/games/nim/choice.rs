//! Choosing among a heap's moves. Everything here gives a legal move or nothing.

use std::ops::Bound::{Excluded, Included};
use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};

use crate::core::nim::{Heap, Leaves, Move, Position};
use crate::core::words::counted;

/// The ways to take `take` stones with some number in `lefts` staying before them, left to right.
/// Where the place makes no difference, stones come off the right end.
fn placements(
    heap: &Heap,
    take: u64,
    lefts: RangeInclusive<u64>,
) -> impl DoubleEndedIterator<Item = Leaves> {
    let rest = heap.size.saturating_sub(take);
    let least = if heap.rules.splits_taking(take) { 0 } else { rest };
    (least.max(*lefts.start())..=rest.min(*lefts.end()))
        .map(move |left| Leaves { left, right: rest - left })
        .filter(move |&leaves| take <= heap.size && heap.rules.allows(heap.size, leaves))
}

/// The way to take `take` stones that is nearest to leaving `left` before them.
fn nearest(heap: &Heap, take: u64, left: u64) -> Option<Leaves> {
    let before = placements(heap, take, 0..=left).next_back();
    before.or_else(|| placements(heap, take, left..=u64::MAX).next())
}

fn taken(heap: &Heap, leaves: Leaves) -> u64 {
    heap.size - leaves.stones()
}

/// Whether stones may be taken from inside the heap.
pub fn slides(heap: &Heap) -> bool {
    heap.rules.splitting_amounts().any(|take| take > 0)
}

/// Whether the heap's only moves split it without taking anything.
pub fn only_splits(heap: &Heap) -> bool {
    heap.rules.amounts(1..).next().is_none()
}

/// The move that a heap offers first: its fewest stones, from the right end.
pub fn opening(heap: &Heap) -> Option<Leaves> {
    let mut amounts = heap.rules.amounts(1..=heap.size).chain([0]);
    amounts.find_map(|take| nearest(heap, take, u64::MAX))
}

/// The opening move of the first heap with one, trying `indices` in turn.
pub fn first_among(position: &Position, mut indices: impl Iterator<Item = usize>) -> Option<Move> {
    indices.find_map(|heap| Some(Move { heap, leaves: opening(position.heaps.get(heap)?)? }))
}

/// One place to the left, or from the left end on to more stones. This reaches every move.
pub fn leftward(heap: &Heap, now: Leaves) -> Option<Leaves> {
    let before = now.left.checked_sub(1);
    let slid = before.and_then(|left| placements(heap, taken(heap, now), 0..=left).next_back());
    slid.or_else(|| more(heap, now, u64::MAX))
}

pub fn rightward(heap: &Heap, now: Leaves) -> Option<Leaves> {
    let slid = placements(heap, taken(heap, now), now.left + 1..=u64::MAX).next();
    slid.or_else(|| fewer(heap, now, 0))
}

/// The next larger amount, placed near `left`.
pub fn more(heap: &Heap, now: Leaves, left: u64) -> Option<Leaves> {
    let mut amounts = heap.rules.amounts((Excluded(taken(heap, now)), Included(heap.size)));
    amounts.find_map(|take| nearest(heap, take, left))
}

pub fn fewer(heap: &Heap, now: Leaves, left: u64) -> Option<Leaves> {
    heap.rules.amounts(..taken(heap, now)).rev().find_map(|take| nearest(heap, take, left))
}

/// The move that a typed number means: an amount, or the place of a split if there are no amounts.
pub fn numbered(heap: &Heap, number: u64, now: Leaves) -> Result<Leaves> {
    if only_splits(heap) {
        return exactly(heap, 0, number);
    }
    ensure!(number <= heap.size, "That heap has only {}", counted(heap.size, "stone"));
    nearest(heap, number, now.left).with_context(|| refusal(heap))
}

/// Taking `take` stones after the first `left`.
pub fn exactly(heap: &Heap, take: u64, left: u64) -> Result<Leaves> {
    placements(heap, take, left..=left).next().with_context(|| refusal(heap))
}

pub fn refusal(heap: &Heap) -> String {
    format!("That is not a move. {}", heap.rules.summary())
}

/// The move that pointing at a stone means, or at the space just after it.
pub fn pointed(heap: &Heap, stone: u64, after: bool, now: Leaves) -> Option<Leaves> {
    if heap.rules.splits_taking(0) && (after || only_splits(heap)) {
        return nearest(heap, 0, stone + 1);
    }
    if !slides(heap) {
        let mut amounts = heap.rules.amounts(heap.size - stone..=heap.size);
        return amounts.find_map(|take| nearest(heap, take, u64::MAX).filter(|_| take > 0));
    }
    let amounts = [taken(heap, now)].into_iter().chain(heap.rules.amounts(..=heap.size));
    amounts.filter(|&take| take > 0).find_map(|take| {
        let covering = placements(heap, take, (stone + 1).saturating_sub(take)..=stone);
        covering.min_by_key(|leaves| leaves.left.abs_diff(now.left))
    })
}
