//! Puzzles of a chosen level, or that need a chosen technique.

use std::iter;

use itertools::Itertools;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::{Grade, Level, Logic, Rating, Technique};
use crate::core::sudoku::{Cell, Generated, Position, Solver, Symmetry};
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

/// What kind of puzzle to make.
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
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
        Ok(Self { level: Some(level), ..Self::technique(technique) })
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
        sift(seed, self.symmetry, count, progress, move |made, rng| self.adapt(made, rng, progress))
    }

    fn adapt(
        self,
        mut made: Generated,
        rng: &mut ChaCha8Rng,
        progress: &Progress,
    ) -> Result<Option<Generated>, Cancelled> {
        if self.level == Some(Level::Easy) && self.technique.is_none() {
            let mut cells = Cell::all().collect_vec();
            cells.shuffle(rng);
            while made.puzzle.filled().len() < EASY_CLUES
                && let Some(cell) = cells.pop()
            {
                for cell in [cell, self.symmetry.partner(cell)] {
                    made.puzzle.set(cell, made.solution.get(cell));
                }
            }
        }
        Ok(self.is_met_by(&made, progress)?.then_some(made))
    }

    fn is_met_by(self, made: &Generated, progress: &Progress) -> Result<bool, Cancelled> {
        let logic = Logic::solved_by(&made.puzzle, made.solution);
        let mut position: Position = logic.start;
        let ceiling = match (self.level, self.technique) {
            (Some(Level::Extreme), None) => Level::Expert.highest(),
            (Some(level), _) => level.highest(),
            (None, technique) => {
                technique.map_or(Rating::MAX, |technique| technique.rating().level().highest())
            }
        };
        let steps: Vec<_> =
            iter::from_fn(|| logic.advance(&mut position, ceiling, progress).transpose())
                .try_collect()?;
        let (solved, grade) = (*position.grid() == made.solution, Grade::of(&steps));
        Ok(match (self.level, self.technique) {
            (Some(Level::Extreme), None) => !solved,
            (None, technique) => solved && Some(grade.hardest) == technique,
            (Some(level), technique) => {
                solved
                    && grade.level() == level
                    && technique.is_none_or(|technique| {
                        steps.iter().any(|step| step.technique == technique)
                    })
            }
        })
    }
}

/// What `sieve` makes of the seed's random puzzles, in their order, until there are `count`.
pub(super) fn sift<T: Send>(
    seed: u64,
    symmetry: Symmetry,
    count: usize,
    progress: &Progress,
    sieve: impl Fn(Generated, &mut ChaCha8Rng) -> Result<Option<T>, Cancelled> + Sync,
) -> impl Iterator<Item = Result<T, Cancelled>> {
    let mut seeds = ChaCha8Rng::seed_from_u64(seed).random_iter::<u64>();
    let (mut tried, mut found) = (0, 0);
    let round = move || -> Result<Vec<T>, Cancelled> {
        progress.report(found as f64 / count as f64)?;
        let seeds = seeds.by_ref().take(usize::clamp(tried, 16, 1024)).collect_vec();
        let made = seeds.par_chunks(64).flat_map_iter(|seeds| {
            Solver::default().generate(seeds, symmetry).into_iter().zip(seeds)
        });
        let kept: Vec<_> = made
            .filter_map(|(made, &seed)| {
                sieve(made, &mut ChaCha8Rng::seed_from_u64(!seed)).transpose()
            })
            .collect::<Result<_, _>>()?;
        tried += seeds.len();
        found += kept.len();
        Ok(kept)
    };
    iter::repeat_with(round).flatten_ok().take(count)
}
