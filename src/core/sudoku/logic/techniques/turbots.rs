//! Skyscrapers and two-string kites: two lines with two places each for a digit, joined at one end.

use super::prelude::*;

pub fn skyscraper(search: &mut Search) {
    find(search, |[first, second], joint| {
        first.kind() == second.kind() && !matches!(joint, Unit::Box(_))
    });
}

pub fn kite(search: &mut Search) {
    find(search, |[first, second], joint| {
        first.kind() != second.kind() && matches!(joint, Unit::Box(_))
    });
}

fn find(search: &mut Search, has_shape: fn([Unit; 2], Unit) -> bool) {
    let position = search.position;
    for digit in Digit::all() {
        let on_lines =
            position.conjugate_pairs(digit).filter(|(unit, _)| !matches!(unit, Unit::Box(_)));
        let pairs = on_lines.collect_vec().into_iter().tuple_combinations();
        for ((first, [tip, foot]), (second, [other_tip, other_foot])) in pairs {
            if !foot.sees(other_foot) {
                continue;
            }
            let chain = [tip, foot, other_foot, other_tip];
            let mut joints = Cells::from_iter([foot, other_foot]).shared_units();
            let joint = joints.find(|&joint| has_shape([first, second], joint));
            let Some(joint) = joint.filter(|_| Cells::from_iter(chain).len() == 4) else {
                continue;
            };
            let targets = (tip.peers() & other_tip.peers()) - foot - other_foot;
            search.eliminate(position.marks(targets, digit), || {
                let reason = format!(
                    "In {first}, {digit} is in {tip} or {foot}; in {second}, it is in {other_tip} or \
                     {other_foot}. As {foot} and {other_foot} share {joint}, they cannot both have \
                     it. So {tip} or {other_tip} is {digit}, and a cell that sees both is not."
                );
                Explanation::new(look_at_digit(digit), reason)
                    .with_units([first, second], Role::Pattern)
                    .with_units([joint], Role::Support)
                    .with_chain(&chain.map(|cell| Candidate::new(cell, digit)))
            });
        }
    }
}
