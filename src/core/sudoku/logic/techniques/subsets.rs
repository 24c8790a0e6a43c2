//! Pairs, triples and quads: as many cells as digits, which use each other up.

use super::prelude::*;
use crate::core::sudoku::logic::matrix::{Matrix, cells_in, choice_in};

const NUMBERS: [&str; 5] = ["no", "one", "two", "three", "four"];

pub fn naked<const SIZE: usize>(search: &mut Search) {
    let position = search.position;
    for unit in Unit::ALL {
        for (cells, digits) in Matrix::of_candidates(position, unit).narrow_sets(SIZE, SIZE) {
            let (cells, digits) = (cells_in(unit, cells), Candidates::from_bits(digits));
            search.eliminate(position.marks(cells.common_peers(), digits), || {
                let reason = format!(
                    "Between them, {} can hold only {}. The {} cells use up those digits, so the \
                     rest of {} cannot have them.",
                    all_of(cells),
                    all_of(digits),
                    NUMBERS[SIZE],
                    all_of(cells.shared_units()),
                );
                Explanation::new(format!("Look at the marks in {unit}."), reason)
                    .with_units(cells.shared_units(), Role::Pattern)
                    .with_marks(position.marks(cells, digits), Role::Pattern)
            });
        }
    }
}

pub fn hidden<const SIZE: usize>(search: &mut Search) {
    let position = search.position;
    for unit in Unit::ALL {
        let places = |digit| choice_in(unit, position.places(Digit::from_index(digit)));
        for (digits, cells) in Matrix::from_fn(places).narrow_sets(SIZE, SIZE) {
            let (cells, digits) = (cells_in(unit, cells), Candidates::from_bits(digits));
            search.eliminate(position.marks(cells, !digits), || {
                let reason = format!(
                    "In {unit}, {} fit only in {}. The {} digits fill those cells, which leaves no \
                     room there for any other.",
                    all_of(digits),
                    all_of(cells),
                    NUMBERS[SIZE],
                );
                Explanation::new(format!("Look at where each digit can go in {unit}."), reason)
                    .with_units([unit], Role::Pattern)
                    .with_marks(position.marks(cells, digits), Role::Pattern)
            });
        }
    }
}
