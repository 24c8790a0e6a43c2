//! Sets of candidates, and the questions about a position that several techniques ask.

use std::ops::BitOr;

use crate::core::sudoku::{Candidate, Candidates, Cell, Cells, Digit, Position, Unit};

/// A set of candidates from anywhere on the board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Marks([Cells; 9]);

impl Marks {
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|cells| cells.is_empty())
    }

    pub fn cells(&self, digit: Digit) -> Cells {
        self.0[digit.index()]
    }

    /// Returns whether the candidate is new.
    pub fn insert(&mut self, Candidate { cell, digit }: Candidate) -> bool {
        let is_new = !self.cells(digit).contains(cell);
        self.0[digit.index()].insert(cell);
        is_new
    }

    /// By digit, and then in reading order.
    pub fn iter(self) -> impl Iterator<Item = Candidate> {
        let of = move |digit| self.cells(digit).iter().map(move |cell| Candidate::new(cell, digit));
        Digit::all().flat_map(of)
    }
}

impl From<Candidate> for Marks {
    fn from(candidate: Candidate) -> Self {
        let mut marks = Self::default();
        marks.insert(candidate);
        marks
    }
}

impl BitOr for Marks {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|digit| self.0[digit] | other.0[digit]))
    }
}

impl Position {
    /// The marks that these cells have for these digits.
    pub(super) fn marks(&self, cells: impl Into<Cells>, digits: impl Into<Candidates>) -> Marks {
        let (cells, mut marks) = (cells.into(), Marks::default());
        for digit in digits.into() {
            marks.0[digit.index()] = self.places(digit) & cells;
        }
        marks
    }

    pub(super) fn mark_count(&self) -> usize {
        Digit::all().map(|digit| self.places(digit).len()).sum()
    }

    pub(super) fn places_in(&self, unit: Unit, digit: Digit) -> Cells {
        self.places(digit) & unit.cells()
    }

    /// The cells that have just this many marks.
    pub(super) fn cells_with_marks(&self, count: usize) -> Cells {
        Cell::all().filter(|&cell| self.candidates(cell).len() == count).collect()
    }

    /// The units in which a digit has just two places, with those places both ways round.
    pub(super) fn conjugate_pairs(&self, digit: Digit) -> impl Iterator<Item = (Unit, [Cell; 2])> {
        let pair = move |unit| Some((unit, self.places_in(unit, digit).pair()?));
        let pairs = Unit::ALL.into_iter().filter_map(pair);
        pairs.flat_map(|(unit, [one, other])| [(unit, [one, other]), (unit, [other, one])])
    }
}

impl Cells {
    /// The units that hold every one of these cells.
    pub(super) fn shared_units(self) -> impl Iterator<Item = Unit> {
        let units = self.first().into_iter().flat_map(Cell::units);
        units.filter(move |unit| self.is_within(unit.cells()))
    }
}
