//! Digits together with pencil marks.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::grid::parse_digits;
use super::{Candidates, Cell, Cells, Digit, Grid, NotationError};

/// A digit in a cell, whether true, false or still in question.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl Candidate {
    /// This digit in this cell.
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }
}

/// A grid and the pencil marks of its empty cells. No mark ever clashes with a placed digit.
///
/// As text it is 729 characters, nine a cell: each digit, or a dot where it is ruled out. There,
/// a cell with one candidate counts as placed.
///
/// ```
/// use ludarium::core::sudoku::{Cell, Digit, Grid, Position};
///
/// let mut position = Position::new(&Grid::EMPTY);
/// position.place(Cell::at(0, 0), Digit::from_index(4));
/// assert_eq!(position.candidates(Cell::at(0, 8)).len(), 8);
/// assert_eq!(position.to_string().parse(), Ok(position));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Position {
    grid: Grid,
    // The same marks twice, since some techniques look by cell and others by digit.
    candidates: [Candidates; 81],
    places: [Cells; 9],
}

impl Position {
    /// The grid with every mark that its digits allow.
    pub fn new(grid: &Grid) -> Self {
        Self::with_marks(grid, |_| Candidates::ALL)
    }

    /// The grid with those of the `marks` that its digits allow.
    pub fn with_marks(grid: &Grid, marks: impl Fn(Cell) -> Candidates) -> Self {
        let empty = !grid.filled();
        let mut allowed = [empty; 9];
        for (cell, digit) in grid.digits() {
            allowed[digit.index()] -= cell.peers();
        }
        let mut position =
            Self { grid: *grid, candidates: [Candidates::EMPTY; 81], places: [Cells::EMPTY; 9] };
        for digit in Digit::all() {
            for cell in allowed[digit.index()].iter().filter(|&cell| marks(cell).contains(digit)) {
                position.candidates[cell.index()].insert(digit);
                position.places[digit.index()].insert(cell);
            }
        }
        position
    }

    /// The position that pencil marks alone describe: a cell with one mark counts as placed.
    pub fn from_marks(marks: &[Candidates; 81]) -> Self {
        let grid = Grid::from_fn(|cell| marks[cell.index()].single());
        Self::with_marks(&grid, |cell| marks[cell.index()])
    }

    /// The digits placed.
    pub const fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The marks of a cell. A filled cell has none.
    pub const fn candidates(&self, cell: Cell) -> Candidates {
        self.candidates[cell.index()]
    }

    /// The cells that have this mark.
    pub const fn places(&self, digit: Digit) -> Cells {
        self.places[digit.index()]
    }

    /// Fills a cell, and rubs out the marks that this rules out.
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.grid.set(cell, Some(digit));
        for mark in self.candidates(cell) {
            self.eliminate(cell, mark);
        }
        for peer in self.places(digit) & cell.peers() {
            self.eliminate(peer, digit);
        }
    }

    /// Rubs out one mark.
    pub fn eliminate(&mut self, cell: Cell, digit: Digit) {
        self.candidates[cell.index()].remove(digit);
        self.places[digit.index()].remove(cell);
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for cell in Cell::all() {
            let marks = self.grid.get(cell).map_or(self.candidates(cell), Candidates::from);
            for digit in Digit::all() {
                f.write_char(if marks.contains(digit) { digit.to_char() } else { '.' })?;
            }
        }
        Ok(())
    }
}

impl FromStr for Position {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let digits = parse_digits::<729>(text)?;
        let marks = |cell: usize| digits[cell * 9..][..9].iter().flatten().copied().collect();
        Ok(Self::from_marks(&std::array::from_fn(marks)))
    }
}
