//! The counts of magic squares, Latin squares and Sudoku grids, against the published ones.

use ludarium::core::sudoku::{EnumerateError, Squares};
use ludarium::core::{Cancelled, Progress};

fn counts(squares: Squares, orders: &[usize]) -> Vec<u128> {
    orders.iter().map(|&order| squares.count(order, &Progress::default()).unwrap()).collect()
}

#[test]
fn magic_squares() {
    assert_eq!(counts(Squares::Magic, &[1, 2, 3, 4]), [1, 0, 1, 880]);
}

#[test]
fn latin_squares() {
    let published = [1, 2, 12, 576, 161_280, 812_851_200, 61_479_419_904_000];
    assert_eq!(counts(Squares::Latin, &[1, 2, 3, 4, 5, 6, 7]), published);
}

#[test]
fn sudoku_grids() {
    assert_eq!(
        counts(Squares::Sudoku, &[4, 6, 9]),
        [288, 28_200_960, 6_670_903_752_021_072_936_960]
    );
}

#[test]
#[ignore = "takes a second or two"]
fn sudoku_grids_with_boxes_of_two_by_four() {
    assert_eq!(counts(Squares::Sudoku, &[8]), [29_136_487_207_403_520]);
}

#[test]
fn other_orders_are_refused_with_those_that_work() {
    let refusal = |squares: Squares, order| {
        squares.count(order, &Progress::default()).unwrap_err().to_string()
    };
    assert!(refusal(Squares::Magic, 5).ends_with("the largest order that works is 4"));
    assert!(refusal(Squares::Latin, usize::MAX).ends_with("the largest order that works is 7"));
    assert!(refusal(Squares::Sudoku, 5).ends_with("4, 6, 8 and 9"));
    assert!(refusal(Squares::Latin, 0).starts_with("there are no Latin squares of order 0"));
}

#[test]
fn counting_can_be_cancelled() {
    let progress = Progress::default();
    progress.cancel();
    for squares in [Squares::Magic, Squares::Latin, Squares::Sudoku] {
        assert_eq!(squares.count(4, &progress), Err(EnumerateError::Cancelled(Cancelled)));
    }
}
