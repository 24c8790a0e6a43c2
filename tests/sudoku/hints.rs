//! Hints from a player's own position.

use ludarium::core::sudoku::{Candidate, Candidates, Cell, Grid, Hint, Improper, Logic, Position};
use ludarium::core::{Cancelled, Progress};

use crate::common::{famous, logic};

fn hint(logic: &Logic, position: &Position) -> Option<Hint> {
    logic.hint(position, &Progress::default()).unwrap()
}

#[test]
fn a_wrong_digit_comes_before_a_lost_mark_and_that_before_any_step() {
    let logic = logic(&famous("Inkala 2012"));
    let mut position = *logic.start();
    let mut open =
        logic.solution().digits().filter(|&(cell, _)| position.grid().get(cell).is_none());
    let ((first, truth), (last, other_truth)) = (open.next().unwrap(), open.last().unwrap());

    position.eliminate(first, truth);
    assert_eq!(hint(&logic, &position), Some(Hint::MissingMark(Candidate::new(first, truth))));

    let wrong = (position.candidates(last) - other_truth).first().unwrap();
    position.place(last, wrong);
    let hint = hint(&logic, &position).unwrap();
    assert_eq!(hint, Hint::WrongDigit(Candidate::new(last, wrong)));
    assert!(!hint.look().contains(&last.to_string()) && hint.reason().contains(&last.to_string()));
}

#[test]
fn a_player_without_marks_is_led_to_the_solution() {
    let logic = logic(&famous("Seventeen clues"));
    let mut grid = *logic.start().grid();
    while let Some(hint) = hint(&logic, &Position::with_marks(&grid, |_| Candidates::EMPTY)) {
        let Hint::Step(step) = hint else { panic!("{hint:?}") };
        grid.set(step.places[0].cell, Some(step.places[0].digit));
    }
    assert_eq!(&grid, logic.solution());
}

#[test]
fn only_a_puzzle_with_one_solution_is_reasoned_about() {
    assert_eq!(Logic::new(&Grid::EMPTY).err(), Some(Improper::SeveralSolutions));
    let clashing = format!("11{}", ".".repeat(79)).parse().unwrap();
    assert_eq!(Logic::new(&clashing).err(), Some(Improper::NoSolution));
}

#[test]
fn cancelled_work_gives_no_answer() {
    let (logic, progress) = (logic(&famous("Easter Monster")), Progress::default());
    progress.cancel();
    assert_eq!(logic.explain(&progress), Err(Cancelled));
    assert_eq!(logic.grade(&progress), Err(Cancelled));
    assert_eq!(logic.hint(logic.start(), &progress), Err(Cancelled));
}

#[test]
fn the_last_empty_cell_of_a_line_is_offered_before_other_singles() {
    let logic = logic(&famous("The textbook puzzle"));
    let (mut position, last) = (*logic.start(), Cell::at(8, 6));
    for (cell, digit) in
        logic.solution().digits().filter(|&(cell, _)| cell.row() == 8 && cell != last)
    {
        position.place(cell, digit);
    }
    let hint = hint(&logic, &position).unwrap();
    assert!(hint.reason().starts_with("The last empty cell of row 9 is r9c7"), "{}", hint.reason());
}
