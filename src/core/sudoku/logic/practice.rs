//! Positions in which to practise one technique.

use super::search::Search;
use super::sieve::Sieve;
use super::{Logic, Step, Technique};
use crate::core::sudoku::{Generated, Grid, Position, Symmetry};
use crate::core::{Cancelled, Progress};

/// A puzzle, solved as far as the point where one technique is the easiest way on.
#[derive(Debug, Clone)]
pub struct Practice {
    /// The clues.
    pub givens: Grid,
    /// The one grid that completes them.
    pub solution: Grid,
    /// The digits and marks that the steps before it lead to.
    pub position: Position,
    /// Every right answer, easiest first. There is at least one.
    pub steps: Vec<Step>,
}

/// A fresh position in which the technique is the next step.
///
/// ```
/// use ludarium::core::Progress;
/// use ludarium::core::sudoku::{Logic, Technique, practice};
///
/// let progress = Progress::default();
/// let drill = practice(Technique::NakedPair, 7, &progress)?;
/// let next = Logic::from_position(&drill.position)?.easiest_step(Technique::ALL, &progress)?;
/// assert_eq!(next.as_ref(), drill.steps.first());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn practice(
    technique: Technique,
    seed: u64,
    progress: &Progress,
) -> Result<Practice, Cancelled> {
    let test = |Generated { puzzle: givens, solution }, _| {
        let logic = Logic::solved_by(&givens, solution);
        let (mut position, mut after) = (logic.start, logic.start);
        while let Some(step) = logic.advance(&mut after, technique.highest_rating(), progress)? {
            if step.technique == technique {
                let steps = Search::new(&logic, &position, progress).all(technique)?;
                return Ok(Some(Practice { givens, solution, position, steps }));
            }
            position = after;
        }
        Ok(None)
    };
    // Puzzles without symmetry have fewer clues, and so need the rare techniques more often.
    let sieve = Sieve { seed, symmetry: Symmetry::None, technique: Some(technique) };
    sieve.sift(1, progress, test).next().unwrap_or(Err(Cancelled))
}
