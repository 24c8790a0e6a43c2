//! What the engine makes of a puzzle's clues: its verdict at once, and its grade a little later.

use std::time::Duration;

use anyhow::{Result, bail};

use super::Cx;
use crate::core::Cancelled;
use crate::core::sudoku::{Cells, Grade, Grid, Level, Logic, Verdict, describe_clash, solve};
use crate::core::words::counted;
use crate::tui::Job;

/// Most grades come sooner than this, and so are there in the puzzle's first frame.
const PATIENCE: Duration = Duration::from_millis(3);

pub struct Appraisal {
    givens: Grid,
    pub verdict: Verdict,
    pub grade: Option<Grade>,
    grading: Option<Job<Result<Grade, Cancelled>>>,
}

impl Appraisal {
    pub fn of(givens: &Grid) -> Self {
        Self { givens: *givens, verdict: solve(givens), grade: None, grading: None }
    }

    /// Starts afresh if these are other clues.
    pub fn follow(&mut self, givens: &Grid) {
        if self.givens != *givens {
            *self = Self::of(givens);
        }
    }

    pub fn tick(&mut self, cx: &Cx) {
        let graded = match &self.grading {
            Some(job) => job.take(),
            None if self.verdict.solution().is_none() => None,
            None => Logic::new(&self.givens).ok().and_then(|logic| {
                self.grading.insert(cx.spawn(move |progress| logic.grade(progress))).wait(PATIENCE)
            }),
        };
        self.grade = self.grade.or(graded.and_then(Result::ok));
    }

    pub fn level(&self) -> Option<Level> {
        self.grade.map(Grade::level)
    }

    /// The one solution, or why there is no such thing.
    pub fn solution(&self) -> Result<&Grid> {
        match self.verdict.solution() {
            Some(solution) => Ok(solution),
            None => bail!(self.finding()),
        }
    }

    /// The cells in which two of several solutions differ.
    pub fn ambiguous(&self) -> Cells {
        let Verdict::Several(one, other) = &self.verdict else { return Cells::EMPTY };
        Cells::ALL.iter().filter(|&cell| one.get(cell) != other.get(cell)).collect()
    }

    /// The verdict in two words.
    pub fn label(&self) -> &'static str {
        match self.verdict {
            Verdict::None => "no solution",
            Verdict::One(_) => "one solution",
            Verdict::Several(..) => "several solutions",
        }
    }

    pub fn summary(&self) -> String {
        format!("{} · {}", counted(self.givens.filled().len(), "clue"), self.label())
    }

    /// The verdict with its evidence.
    pub fn finding(&self) -> String {
        match (&self.verdict, describe_clash(&self.givens)) {
            (_, Some(clash)) => format!("No solution: {clash}"),
            (Verdict::None, _) => "No solution, though no two clues clash".to_owned(),
            (Verdict::One(_), _) => "Exactly one solution".to_owned(),
            (Verdict::Several(..), _) => {
                let cells = counted(self.ambiguous().len(), "cell");
                format!("Several solutions: two of them differ in {cells}")
            }
        }
    }
}
