//! A puzzle and all that the player has written on it: what undo brings back.

use anyhow::{Context, Result};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::timing::Time;
use crate::core::sudoku::{Candidate, Candidates, Cell, Cells, Digit, Grid, Hint, Position};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Sheet {
    /// Tells one game from the next, even on the same puzzle.
    pub round: u32,
    pub title: String,
    pub givens: Grid,
    /// The player's own digits.
    pub digits: Grid,
    #[serde(default, skip_serializing_if = "Marks::is_empty")]
    marks: Marks,
    /// The marks that were taken away, as opposed to never written.
    #[serde(default, skip_serializing_if = "Marks::is_empty")]
    struck: Marks,
    /// The clues are still being typed in.
    pub is_draft: bool,
    #[serde(flatten)]
    pub tally: Tally,
}

/// What undo does not take back within a game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Tally {
    #[serde(rename = "milliseconds")]
    pub time: Time,
    /// The hints that were shown in full.
    pub hints: u16,
    /// The player has seen the solution, or some of it.
    pub is_spoiled: bool,
}

impl Sheet {
    pub fn new(title: impl Into<String>, givens: Grid) -> Self {
        Self { title: title.into(), givens, ..Self::default() }
    }

    /// Clues that are still to be locked.
    pub fn draft(givens: Grid) -> Self {
        Self { is_draft: true, ..Self::new("Your puzzle", givens) }
    }

    /// The same with the digits and marks of a position.
    pub fn at(self, position: &Position) -> Self {
        let marks = Marks::from_fn(|cell| position.candidates(cell));
        let struck = Marks::from_fn(|cell| match position.grid().get(cell) {
            Some(_) => Candidates::EMPTY,
            None => position.grid().allowed(cell) - position.candidates(cell),
        });
        let own = |cell| position.grid().get(cell).filter(|_| self.givens.get(cell).is_none());
        Self { digits: Grid::from_fn(own), marks, struck, ..self }
    }

    /// The clues and the player's digits together.
    pub fn grid(&self) -> Grid {
        Grid::from_fn(|cell| self.givens.get(cell).or(self.digits.get(cell)))
    }

    /// The digits, and the marks that show. A digit only hides the marks that it rules out, so
    /// that they are there again when it is erased.
    pub fn position(&self) -> Position {
        Position::with_marks(&self.grid(), |cell| self.marks.0[cell.index()])
    }

    /// The position that a hint reasons from, with the marks [filled in](Self::fill_marks).
    pub fn marked_position(&self) -> Position {
        let mut filled = self.clone();
        filled.fill_marks();
        filled.position()
    }

    pub fn is_solved(&self) -> bool {
        !self.is_draft && self.grid().is_solved()
    }

    /// Whether the player has seen any of the solution here.
    pub fn was_given_away(&self) -> bool {
        self.tally.is_spoiled || self.tally.hints > 0 || self.is_solved()
    }

    pub fn first_blank(&self) -> Cell {
        (!self.grid().filled()).first().unwrap_or_default()
    }

    /// The player's digits that differ from the solution.
    pub fn mistakes(&self, solution: &Grid) -> Cells {
        let grid = self.grid();
        grid.filled().iter().filter(|&cell| grid.get(cell) != solution.get(cell)).collect()
    }

    /// The cells whose digit or marks were written differently on another sheet.
    pub fn changes_since(&self, other: &Self) -> Cells {
        let writing = |sheet: &Self, cell: Cell| {
            (sheet.givens.get(cell), sheet.digits.get(cell), sheet.marks.0[cell.index()])
        };
        Cell::all().filter(|&cell| writing(self, cell) != writing(other, cell)).collect()
    }

    /// Whether every cell that could show a mark shows one. Until then, marks are only notes.
    pub fn is_fully_marked(&self) -> bool {
        let (shown, possible) = (self.position(), Position::new(&self.grid()));
        Cell::all()
            .all(|cell| shown.candidates(cell).is_empty() == possible.candidates(cell).is_empty())
    }

    /// Completes the player's notes with every mark that they have not struck out.
    pub fn fill_marks(&mut self) {
        if self.is_fully_marked() {
            return;
        }
        let position = self.position();
        for cell in Cell::all() {
            if position.candidates(cell).is_empty() {
                *self.struck.of(cell) = Candidates::EMPTY;
            }
            *self.marks.of(cell) = !*self.struck.of(cell);
        }
    }

    pub fn has_mark(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.marks.0[cell.index()].contains(digit)
    }

    /// Writes a mark or strikes it out.
    pub fn set_mark(&mut self, Candidate { cell, digit }: Candidate, is_there: bool) {
        let (gains, loses) = if is_there {
            (&mut self.marks, &mut self.struck)
        } else {
            (&mut self.struck, &mut self.marks)
        };
        gains.of(cell).insert(digit);
        loses.of(cell).remove(digit);
    }

    pub fn clear_marks(&mut self, cells: Cells) {
        for cell in cells {
            (*self.marks.of(cell), *self.struck.of(cell)) = Default::default();
        }
    }

    /// Does what a hint says.
    pub fn follow(&mut self, hint: &Hint) {
        match hint {
            Hint::WrongDigit(wrong) => self.digits.set(wrong.cell, None),
            Hint::MissingMark(lost) => self.set_mark(*lost, true),
            Hint::Step(step) => {
                if !step.eliminates.is_empty() {
                    self.fill_marks();
                }
                for &Candidate { cell, digit } in &step.places {
                    self.digits.set(cell, Some(digit));
                }
                step.eliminates.iter().for_each(|&mark| self.set_mark(mark, false));
            }
        }
    }
}

/// The pencil marks of each cell. As text, each cell is its digits, `*` for all or `.` for none.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
struct Marks([Candidates; 81]);

impl Marks {
    fn from_fn(marks: impl Fn(Cell) -> Candidates) -> Self {
        Self(std::array::from_fn(|index| marks(Cell::from_index(index))))
    }

    fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    fn of(&mut self, cell: Cell) -> &mut Candidates {
        &mut self.0[cell.index()]
    }
}

impl Default for Marks {
    fn default() -> Self {
        Self([Candidates::EMPTY; 81])
    }
}

impl From<Marks> for String {
    fn from(marks: Marks) -> Self {
        let word = |marks| match marks {
            Candidates::EMPTY => ".".to_owned(),
            Candidates::ALL => "*".to_owned(),
            some => some.iter().map(Digit::to_char).collect(),
        };
        marks.0.into_iter().map(word).join(" ")
    }
}

impl TryFrom<String> for Marks {
    type Error = anyhow::Error;

    fn try_from(text: String) -> Result<Self> {
        let marks = |word: &str| match word {
            "." => Some(Candidates::EMPTY),
            "*" => Some(Candidates::ALL),
            digits => digits.chars().map(Digit::from_char).collect(),
        };
        let cells = text.split(' ').map(marks).collect::<Option<Vec<_>>>();
        let cells = cells.and_then(|cells| cells.try_into().ok());
        cells.map(Self).context("expected the pencil marks of 81 cells")
    }
}
