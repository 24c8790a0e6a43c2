//! XY- and XYZ-wings: a pivot that sees two tips, with three digits among the three cells.

use super::prelude::*;

pub fn xy(search: &mut Search) {
    find(search, 2);
}

pub fn xyz(search: &mut Search) {
    find(search, 3);
}

fn find(search: &mut Search, pivot_marks: usize) {
    let position = search.position;
    let two_digit_cells = position.cells_with_marks(2);
    for pivot in position.cells_with_marks(pivot_marks) {
        for (one, other) in (two_digit_cells & pivot.peers()).iter().tuple_combinations() {
            let [hub, left, right] = [pivot, one, other].map(|cell| position.candidates(cell));
            let Some(shared) = (left & right).single() else { continue };
            if hub | shared != left | right {
                continue;
            }
            let holders = Cells::from_iter([pivot, one, other]) & position.places(shared);
            search.eliminate(position.marks(holders.common_peers(), shared), || {
                explain(position, pivot, [one, other], shared, holders)
            });
        }
    }
}

fn explain(
    position: &Position,
    pivot: Cell,
    tips: [Cell; 2],
    shared: Digit,
    holders: Cells,
) -> Explanation {
    let [first, second] = tips.map(|tip| {
        format!("If it is {}, {tip} is {shared}.", all_of(position.candidates(tip) - shared))
    });
    let reason = format!(
        "The pivot {pivot} is {}. {first} {second} So {} is {shared}, and a cell that sees {} is not.",
        listed(position.candidates(pivot), "or"),
        listed(holders, "or"),
        if holders.len() == 2 { "both" } else { "all three" },
    );
    Explanation::new(format!("Look at {pivot} and the cells with two marks that it sees."), reason)
        .with_cells(pivot.into(), Role::Support)
        .with_cells(Cells::from_iter(tips), Role::Pattern)
        .with_marks(position.marks(holders, shared), Role::Key)
        .with_marks(position.marks(holders | pivot, Candidates::ALL), Role::Pattern)
}
