//! Help from wherever a player has got to.

use super::search::Search;
use super::{Logic, Step, Technique};
use crate::core::sudoku::{Candidate, Candidates, Cell, Position};
use crate::core::{Cancelled, Progress};

/// The next thing that a player should do. It is told in three stages, each giving more away:
/// [`look`](Self::look), [`what`](Self::what) and [`reason`](Self::reason).
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Hint {
    /// Rub out this digit, which is wrong.
    WrongDigit(Candidate),
    /// Put back this mark, which is the cell's true digit.
    MissingMark(Candidate),
    /// Take this step.
    Step(Box<Step>),
}

impl Hint {
    /// Where to look.
    pub fn look(&self) -> String {
        match self {
            Self::WrongDigit(wrong) => format!("Check your digits in {}.", wrong.cell.units()[0]),
            Self::MissingMark(lost) => format!("Check your marks in {}.", lost.cell.units()[0]),
            Self::Step(step) => step.why.look.clone(),
        }
    }

    /// What to look for.
    pub fn what(&self) -> String {
        match self {
            Self::WrongDigit(_) => "One of the digits there is wrong.".to_owned(),
            Self::MissingMark(_) => "One cell there has lost a mark that it needs.".to_owned(),
            Self::Step(step) => format!("{}. {}", step.technique.heading(), step.technique.idea()),
        }
    }

    /// The whole reason, and what to do about it.
    pub fn reason(&self) -> String {
        match self {
            Self::WrongDigit(Candidate { cell, digit }) => {
                format!("The puzzle cannot be finished with {digit} in {cell}. Rub it out.")
            }
            Self::MissingMark(Candidate { cell, digit }) => {
                format!("Nothing rules {digit} out of {cell}. Put that mark back.")
            }
            Self::Step(step) => format!("{} {}", step.why.reason, step.action()),
        }
    }
}

impl Logic {
    /// A hint for a player who has reached this position, or none once it is solved. A
    /// [mistake](Self::mistake) comes before any step.
    pub fn hint(&self, player: &Position, progress: &Progress) -> Result<Option<Hint>, Cancelled> {
        if let Some(mistake) = self.mistake(player) {
            return Ok(Some(mistake));
        }
        let position = Position::with_marks(player.grid(), |cell| possible(player, cell));
        let step = Search::new(self, &position, progress).easiest(Technique::ALL)?;
        Ok(step.map(|step| Hint::Step(Box::new(step))))
    }

    /// The player's first wrong digit, or else the first cell whose marks lack its true digit.
    pub fn mistake(&self, player: &Position) -> Option<Hint> {
        let wrong =
            player.grid().digits().find(|&(cell, digit)| self.solution.get(cell) != Some(digit));
        let lost =
            self.solution.digits().find(|&(cell, digit)| !possible(player, cell).contains(digit));
        let wrong = wrong.map(|(cell, digit)| Hint::WrongDigit(Candidate { cell, digit }));
        wrong.or(lost.map(|(cell, digit)| Hint::MissingMark(Candidate { cell, digit })))
    }
}

/// What the player thinks a cell can be. One with no marks at all is not marked yet.
fn possible(player: &Position, cell: Cell) -> Candidates {
    match player.candidates(cell) {
        Candidates::EMPTY => Candidates::ALL,
        marks => marks,
    }
}
