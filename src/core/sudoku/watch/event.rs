//! What a watched solver does, and how much of it.

use std::fmt;

use super::Attempt;
use crate::core::sudoku::{Candidate, Cell, Improper, Technique};
use crate::core::words::grouped;

/// One step of an [`Attempt`]. It displays as a sentence.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// A digit went in with no other left to try.
    Place(Candidate),
    /// A digit went in while others could have.
    Guess(Candidate),
    /// A digit came out again, as it led to a dead end.
    Backtrack(Candidate),
    /// Logic ruled out some marks.
    Eliminate(Technique),
    /// Annealing swapped the digits of two cells.
    Swap([Cell; 2]),
    /// Annealing thought of a swap and turned it down.
    Refuse([Cell; 2]),
    /// Annealing got stuck, and started again from its highest temperature.
    Reheat,
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Place(Candidate { cell, digit }) => write!(f, "Only {digit} is left for {cell}."),
            Self::Guess(Candidate { cell, digit }) => write!(f, "Guess {digit} in {cell}."),
            Self::Backtrack(Candidate { cell, digit }) => {
                write!(f, "A dead end: take back the {digit} in {cell}.")
            }
            Self::Eliminate(technique) => write!(f, "{} rules out marks.", technique.heading()),
            Self::Swap([one, other]) => write!(f, "Swap {one} and {other}."),
            Self::Refuse([one, other]) => {
                write!(f, "Leave {one} and {other}: a swap would add clashes.")
            }
            Self::Reheat => write!(f, "Cold and still clashing: heat up again."),
        }
    }
}

/// How much work an [`Attempt`] has done.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Counters {
    /// Every [`Event`].
    pub steps: u64,
    /// The digits put in, guesses among them.
    pub placements: u64,
    /// The digits put in while others could have been.
    pub guesses: u64,
    /// The digits taken out again.
    pub backtracks: u64,
    /// The swaps made.
    pub swaps: u64,
}

impl Counters {
    #[inline]
    pub(super) fn count(&mut self, event: Event) {
        self.steps += 1;
        self.placements += u64::from(matches!(event, Event::Place(_) | Event::Guess(_)));
        self.guesses += u64::from(matches!(event, Event::Guess(_)));
        self.backtracks += u64::from(matches!(event, Event::Backtrack(_)));
        self.swaps += u64::from(matches!(event, Event::Swap(_)));
    }
}

/// How an [`Attempt`] ends. It displays as a sentence.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// The board holds a solution.
    Solved,
    /// There is none.
    NoSolution,
    /// Logic did not start, as there are several.
    SeveralSolutions,
    /// Annealing ran out of reheats.
    GaveUp,
    /// It reached [`Attempt::STEP_LIMIT`].
    StepLimit,
}

impl From<Improper> for Ending {
    fn from(improper: Improper) -> Self {
        match improper {
            Improper::NoSolution => Self::NoSolution,
            Improper::SeveralSolutions => Self::SeveralSolutions,
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Solved => write!(f, "Solved."),
            Self::NoSolution => write!(f, "There is no solution."),
            Self::SeveralSolutions => write!(f, "Logic cannot choose between several solutions."),
            Self::GaveUp => write!(f, "Gave up: every cooling got stuck with clashes left."),
            Self::StepLimit => write!(f, "Stopped after {} steps.", grouped(Attempt::STEP_LIMIT)),
        }
    }
}
