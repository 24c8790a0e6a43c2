//! Two cells with the same two digits, which cannot both take the digit that bridges them.

use super::prelude::*;

pub fn find(search: &mut Search) {
    let position = search.position;
    for (one, other) in position.cells_with_marks(2).iter().tuple_combinations() {
        let digits = position.candidates(one);
        let Some([low, high]) = digits.pair() else { continue };
        if digits != position.candidates(other) || one.sees(other) {
            continue;
        }
        for (bridging, kept) in [(low, high), (high, low)] {
            let bridge = (position.conjugate_pairs(bridging))
                .find(|(_, [near, far])| one.sees(*near) && other.sees(*far));
            let Some((unit, [near, far])) = bridge else { continue };
            search.eliminate(position.marks(one.peers() & other.peers(), kept), || {
                let reason = format!(
                    "Both {one} and {other} are {kept} or {bridging}. If both were {bridging}, they \
                     would take it from {near} and {far}, its only places in {unit}. So one of them \
                     is {kept}, and a cell that sees both is not."
                );
                let [start, end] = [one, other].map(|cell| Candidate::new(cell, kept));
                let middle = [one, near, far, other].map(|cell| Candidate::new(cell, bridging));
                let look = format!("Look at the cells that are {}.", listed(digits, "or"));
                Explanation::new(look, reason)
                    .with_units([unit], Role::Support)
                    .with_cells(Cells::from_iter([one, other]), Role::Pattern)
                    .with_chain(&[&[start][..], &middle, &[end]].concat())
            });
        }
    }
}
