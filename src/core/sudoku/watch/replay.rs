//! Going back in an attempt, by running forward again from a checkpoint.

use super::Attempt;

/// With this many, every other checkpoint is dropped. They take about 4 MB.
const MOST_CHECKPOINTS: usize = 4096;

/// An [`Attempt`] that can be moved to any step, in bounded memory.
///
/// ```
/// use ludarium::core::Progress;
/// use ludarium::core::sudoku::{Attempt, Grid, Method, Replay};
///
/// let attempt = Attempt::new(Method::PlainBacktracking, &Grid::EMPTY, 0, &Progress::default())?;
/// let mut replay = Replay::new(attempt);
/// replay.seek(50);
/// replay.seek(3);
/// assert!(replay.attempt().grid().to_string().starts_with("123."));
/// # Ok::<(), ludarium::core::Cancelled>(())
/// ```
#[derive(Debug, Clone)]
pub struct Replay {
    attempt: Attempt,
    /// The attempt at each multiple of `spacing` that it has reached.
    checkpoints: Vec<Attempt>,
    spacing: u64,
}

impl Replay {
    /// Takes over an attempt that has made no step yet.
    pub fn new(attempt: Attempt) -> Self {
        Self { checkpoints: vec![attempt.clone()], attempt, spacing: 1024 }
    }

    /// The attempt at the step last sought.
    pub const fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// Moves to the point after `step` steps, or to the end if that comes first.
    pub fn seek(&mut self, step: u64) {
        let nearest = ((step / self.spacing) as usize).min(self.checkpoints.len() - 1);
        if !(nearest as u64 * self.spacing..=step).contains(&self.step()) {
            self.attempt = self.checkpoints[nearest].clone();
        }
        while self.step() < step && self.attempt.ending().is_none() {
            let next_checkpoint = self.checkpoints.len() as u64 * self.spacing;
            self.attempt.advance(step.min(next_checkpoint) - self.step());
            if self.step() == next_checkpoint {
                self.keep_checkpoint();
            }
        }
    }

    /// How many steps have been taken.
    pub const fn step(&self) -> u64 {
        self.attempt.counters().steps
    }

    fn keep_checkpoint(&mut self) {
        self.checkpoints.push(self.attempt.clone());
        if self.checkpoints.len() > MOST_CHECKPOINTS {
            self.checkpoints = self.checkpoints.drain(..).step_by(2).collect();
            self.spacing *= 2;
        }
    }
}
