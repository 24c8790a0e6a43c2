//! Pointing and claiming: a digit confined to where a box and a line cross.

use super::prelude::*;

pub fn pointing(search: &mut Search) {
    confined(search, &Unit::ALL[..9]);
}

pub fn claiming(search: &mut Search) {
    confined(search, &Unit::ALL[9..]);
}

fn confined(search: &mut Search, homes: &[Unit]) {
    let position = search.position;
    for (&home, digit) in iproduct!(homes, Digit::all()) {
        let places = position.places_in(home, digit);
        if places.single().is_some() {
            continue;
        }
        let Some(crossing) = places.shared_units().find(|&unit| unit != home) else { continue };
        search.eliminate(position.marks(crossing.cells() - places, digit), || {
            let reason = format!(
                "In {home}, {digit} fits only in {}. Whichever it is, that is also the {digit} of \
                 {crossing}, so the rest of {crossing} cannot have one.",
                listed(places, "or")
            );
            Explanation::new(format!("Look at where {digit} can go in {home}."), reason)
                .with_units([home], Role::Pattern)
                .with_units([crossing], Role::Support)
                .with_marks(position.marks(places, digit), Role::Pattern)
        });
    }
}
