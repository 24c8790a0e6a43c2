//! The last resort: suppose a candidate, and follow what it forces to a contradiction. When that
//! is not enough, suppose again inside the supposition. This settles any puzzle.

mod proof;
mod trial;

use std::cmp::Reverse;

use super::prelude::*;
use crate::core::sudoku::logic::rating::length_bonus;
use proof::Proof;
use trial::{Reach, Trial};

/// How many suppositions are followed through nested ones. The rest force less, and so seldom
/// have the shortest proof.
const NESTED_ATTEMPTS: usize = 12;

pub fn find(search: &mut Search) {
    let start = Trial::new(search.position);
    let marks = search.position.marks(Cells::ALL, Candidates::ALL).iter().collect_vec();
    for (reach, base) in
        [(Reach::OneDigit, search.base()), (Reach::Pairs, Rating(80)), (Reach::Any, Rating(85))]
    {
        if !search.wants(base) {
            return;
        }
        let proofs = marks.iter().filter_map(|&mark| start.refute(mark, reach));
        for proof in proofs.sorted_by_key(|proof| proof.length) {
            offer(search, base.plus(length_bonus(proof.length)), &proof);
        }
    }
    if search.found_nothing()
        && search.wants(nested_rating(0))
        && let Some(proof) = shortest_nested(&start, marks, search)
    {
        offer(search, nested_rating(proof.length), &proof);
    }
}

/// Fitted so that the hardest puzzles known come near 11, as they do in Sudoku Explainer.
fn nested_rating(length: usize) -> Rating {
    Rating(76).plus(length_bonus(length) * 3).max(Rating(94))
}

fn shortest_nested(start: &Trial, mut marks: Vec<Candidate>, search: &Search) -> Option<Proof> {
    marks.retain(|mark| search.logic.solution.get(mark.cell) != Some(mark.digit));
    marks.sort_by_cached_key(|&mark| Reverse(start.impact(mark)));
    let mut shortest: Option<Proof> = None;
    for mark in marks.into_iter().take(NESTED_ATTEMPTS) {
        let mut budget = shortest.as_ref().map_or(usize::MAX, |proof| 2 * proof.suppositions());
        let proof = start.refute_nested(mark, &mut budget, search.progress);
        shortest = shortest.into_iter().chain(proof).min_by_key(|proof| proof.length);
    }
    shortest
}

fn offer(search: &mut Search, rating: Rating, proof: &Proof) {
    let position = search.position;
    search.eliminate_at(rating, proof.supposed.into(), || proof.explain(position));
}
