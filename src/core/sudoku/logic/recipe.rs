//! Puzzles of a chosen level, or that need a chosen technique.

use std::iter;

use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::sieve::Sieve;
use super::{Grade, Level, Logic, Rating, Technique};
use crate::core::sudoku::{Cell, Generated, Symmetry};
use crate::core::{Cancelled, Progress};

/// An easy puzzle is given this many clues, as a minimal one is a long hunt even with singles.
const EASY_CLUES: usize = 36;

/// The technique is harder than any puzzle of the level.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("no {level} puzzle needs {technique}, which makes a puzzle at least {}", technique.rating().level())]
pub struct TooHard {
    level: Level,
    technique: Technique,
}

/// What kind of puzzle to make. The default is any symmetric one with no clues to spare.
///
/// ```
/// use ludarium::core::Progress;
/// use ludarium::core::sudoku::{Level, Logic, Recipe};
///
/// let progress = Progress::default();
/// let made = Recipe::level(Level::Hard).make(7, &progress)?;
/// assert_eq!(Logic::new(&made.puzzle)?.grade(&progress)?.level(), Level::Hard);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Recipe {
    level: Option<Level>,
    technique: Option<Technique>,
    symmetry: Symmetry,
}

impl Recipe {
    /// Symmetric puzzles of this level.
    pub fn level(level: Level) -> Self {
        Self { level: Some(level), technique: None, symmetry: Symmetry::default() }
    }

    /// Symmetric puzzles whose hardest step is of this technique.
    pub fn technique(technique: Technique) -> Self {
        Self { level: None, technique: Some(technique), symmetry: Symmetry::default() }
    }

    /// Symmetric puzzles of this level that need this technique on the way.
    pub fn level_with(level: Level, technique: Technique) -> Result<Self, TooHard> {
        if technique.rating().level() > level {
            return Err(TooHard { level, technique });
        }
        // Any puzzle that needs a forcing chain is extreme.
        let level = Some(level).filter(|_| technique != Technique::ForcingChain);
        Ok(Self { level, ..Self::technique(technique) })
    }

    /// The same with another symmetry.
    pub fn with_symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// The first of the seed's [puzzles](Self::puzzles).
    pub fn make(self, seed: u64, progress: &Progress) -> Result<Generated, Cancelled> {
        self.puzzles(seed, 1, progress).next().unwrap_or(Err(Cancelled))
    }

    /// The seed's first `count` puzzles, which do not depend on the number of threads.
    pub fn puzzles(
        self,
        seed: u64,
        count: usize,
        progress: &Progress,
    ) -> impl Iterator<Item = Result<Generated, Cancelled>> {
        let sieve = Sieve { seed, symmetry: self.symmetry, technique: self.technique };
        sieve.sift(count, progress, move |made, seed| self.adapt(made, seed, progress))
    }

    /// The puzzle, with more clues where that makes it fit, or none if it does not.
    fn adapt(
        self,
        mut made: Generated,
        seed: u64,
        progress: &Progress,
    ) -> Result<Option<Generated>, Cancelled> {
        if self.level.is_none() && self.technique.is_none() {
            return Ok(Some(made));
        }
        let mut spare_clues = iter::once(seed).flat_map(shuffled_cells);
        if self.level == Some(Level::Easy) && self.technique.is_none() {
            while made.puzzle.filled().len() < EASY_CLUES
                && let Some(cell) = spare_clues.next()
            {
                made = self.with_clue(made, cell);
            }
        }
        // A puzzle that needs a rare technique is too good to drop for also needing a harder one.
        let mut fit = self.fit(&made, progress)?;
        while fit == Fit::NeedsClues
            && let Some(cell) = spare_clues.next()
        {
            let eased = self.with_clue(made, cell);
            match self.fit(&eased, progress)? {
                Fit::No => {}
                better => (made, fit) = (eased, better),
            }
        }
        Ok((fit == Fit::Yes).then_some(made))
    }

    fn with_clue(self, mut made: Generated, cell: Cell) -> Generated {
        for cell in [cell, self.symmetry.partner(cell)] {
            made.puzzle.set(cell, made.solution.get(cell));
        }
        made
    }

    fn fit(self, made: &Generated, progress: &Progress) -> Result<Fit, Cancelled> {
        let logic = Logic::solved_by(&made.puzzle, made.solution);
        let (mut position, ceiling) = (logic.start, self.ceiling());
        let path = iter::from_fn(|| logic.advance(&mut position, ceiling, progress).transpose());
        let steps: Vec<_> = path.try_collect()?;
        let (finished, grade) = (*position.grid() == made.solution, Grade::of(&steps));
        let is_used = |technique| steps.iter().any(|step| step.technique == technique);
        let fits = match self.level {
            Some(Level::Extreme) => !finished,
            Some(level) => grade.level() == level,
            None => Some(grade.hardest) == self.technique,
        };
        Ok(match self.technique {
            _ if !fits || !self.technique.is_none_or(is_used) => Fit::No,
            _ if finished || self.level == Some(Level::Extreme) => Fit::Yes,
            Some(_) => Fit::NeedsClues,
            None => Fit::No,
        })
    }

    /// How far a puzzle must be followed. It is extreme if expert steps do not finish it.
    fn ceiling(self) -> Rating {
        match self.level {
            Some(level) => level.min(Level::Expert).highest(),
            None => self.technique.map_or(Rating::MAX, Technique::highest_rating),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fit {
    Yes,
    /// It needs the technique, and then something too hard.
    NeedsClues,
    No,
}

fn shuffled_cells(seed: u64) -> Vec<Cell> {
    let mut cells = Cell::all().collect_vec();
    // The plain seed has already chosen the order in which the clues were taken away.
    cells.shuffle(&mut ChaCha8Rng::seed_from_u64(!seed));
    cells
}
