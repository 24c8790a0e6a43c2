//! The last place for a digit, and the last digit for a place.

use super::prelude::*;

/// A single is harder to spot on a line than in a box.
pub const ON_A_LINE: u8 = 3;

pub fn hidden(search: &mut Search) {
    let position = search.position;
    // The last empty cell of a unit is the first thing that anyone sees, even on a line.
    let empty: Cells = Digit::all().map(|digit| position.places(digit)).collect();
    let nearly_full =
        Unit::ALL.into_iter().filter(|unit| (unit.cells() & empty).single().is_some());
    let any =
        Unit::ALL.map(|unit| (unit, if matches!(unit, Unit::Box(_)) { 0 } else { ON_A_LINE }));
    for (unit, extra) in nearly_full.map(|unit| (unit, 0)).chain(any) {
        let rating = search.base().plus(extra);
        if !search.wants(rating) {
            return;
        }
        for digit in Digit::all() {
            if let Some(cell) = position.places_in(unit, digit).single() {
                let single = Candidate::new(cell, digit);
                search.place(rating, single, || explain_hidden(position, unit, single));
            }
        }
    }
}

fn explain_hidden(position: &Position, unit: Unit, single: Candidate) -> Explanation {
    let Candidate { cell, digit } = single;
    let others = unit.cells() - position.grid().filled() - cell;
    let blockers = position.grid().cells_with(digit).iter();
    let blockers = blockers.filter(|blocker| !(blocker.peers() & others).is_empty()).collect();
    let reason = if others.is_empty() {
        format!("The last empty cell of {unit} is {cell}, and the digit missing is {digit}.")
    } else {
        format!("In {unit}, {digit} is ruled out of every empty cell but {cell}.")
    };
    Explanation::new(format!("Look at {unit}."), reason)
        .with_units([unit], Role::Pattern)
        .with_marks(single, Role::Pattern)
        .with_cells(blockers, Role::Support)
}

pub fn naked(search: &mut Search) {
    let position = search.position;
    for cell in Cell::all() {
        let Some(digit) = position.candidates(cell).single() else { continue };
        let single = Candidate::new(cell, digit);
        search.place(search.base(), single, || {
            let reason = if position.grid().allowed(cell).len() == 1 {
                format!("The row, column and box of {cell} already hold every digit but {digit}.")
            } else {
                format!("Every digit but {digit} has been ruled out of {cell}.")
            };
            Explanation::new(format!("Look at the cells of {}.", cell.units()[0]), reason)
                .with_units(cell.units(), Role::Support)
                .with_marks(single, Role::Pattern)
        });
    }
}
