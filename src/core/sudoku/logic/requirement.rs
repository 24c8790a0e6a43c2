//! Sudoku as 324 requirements, each met by exactly one of nine candidates. Chains run along them.

use std::sync::LazyLock;

use super::matrix::{Choice, choice_in};
use crate::core::sudoku::{Candidate, Cell, Digit, Position, Unit};

/// Something that every solution has exactly once.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Requirement {
    /// A digit in this cell.
    Cell(Cell),
    /// A place in this unit for this digit.
    Place(Unit, Digit),
}

static CELLS: LazyLock<[Vec<Cell>; 27]> =
    LazyLock::new(|| Unit::ALL.map(|unit| unit.cells().iter().collect()));

impl Requirement {
    pub const COUNT: usize = 81 + 27 * 9;

    /// In the order of their [indices](Self::index).
    pub fn all() -> impl Iterator<Item = Self> {
        let places = |unit| Digit::all().map(move |digit| Self::Place(unit, digit));
        Cell::all().map(Self::Cell).chain(Unit::ALL.into_iter().flat_map(places))
    }

    /// The four that a candidate would meet, each with the candidate's bit among its options.
    #[inline]
    pub fn met_by(Candidate { cell, digit }: Candidate) -> [(Self, Choice); 4] {
        let [block, row, column] = cell.units();
        [
            (Self::Cell(cell), 1 << digit.index()),
            (Self::Place(block, digit), 1 << (cell.row() % 3 * 3 + cell.column() % 3)),
            (Self::Place(row, digit), 1 << cell.column()),
            (Self::Place(column, digit), 1 << cell.row()),
        ]
    }

    pub fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::Place(unit, digit) => 81 + unit.index() * 9 + digit.index(),
        }
    }

    /// One of the nine candidates that could meet it.
    pub fn option(self, index: usize) -> Candidate {
        match self {
            Self::Cell(cell) => Candidate::new(cell, Digit::from_index(index)),
            Self::Place(unit, digit) => Candidate::new(CELLS[unit.index()][index], digit),
        }
    }

    /// Which of its options are still marked.
    pub fn options(self, position: &Position) -> Choice {
        match self {
            Self::Cell(cell) => position.candidates(cell).bits(),
            Self::Place(unit, digit) => choice_in(unit, position.places(digit)),
        }
    }

    /// Why its last option must be true, as a clause.
    pub fn last_option(self) -> String {
        match self {
            Self::Cell(_) => "the only digit left for that cell".to_owned(),
            Self::Place(unit, digit) => format!("the only place left for {digit} in {unit}"),
        }
    }

    /// What is wrong once it has no option, as a clause.
    pub fn failure(self) -> String {
        match self {
            Self::Cell(cell) => format!("no digit for {cell}"),
            Self::Place(unit, digit) => format!("no place for {digit} in {unit}"),
        }
    }
}

impl Candidate {
    pub(super) const COUNT: usize = 729;

    pub(super) fn index(self) -> usize {
        self.cell.index() * 9 + self.digit.index()
    }
}
