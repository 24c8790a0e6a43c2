//! One method's way through a puzzle, kept off the input thread.
//!
//! The method is first run to its end in the background. That survey gives its effort, for the
//! comparison and the pace, and leaves a replay in which any step is near a checkpoint.

use std::time::Duration;

use super::Cx;
use crate::core::sudoku::{Attempt, Counters, Ending, Grid, Heat, Method, Replay, solve};
use crate::core::{Cancelled, Progress};
use crate::tui::Job;

/// A short seek is waited for, so that a step shows in the frame of its key.
const PATIENCE: Duration = Duration::from_millis(2);
/// A survey notes the heat, and looks whether it is cancelled, this many steps apart.
pub const STRIDE: u64 = 64;
/// The frames of a search that are kept for its plot.
const TRAIL: usize = 64;
/// Ahead of the survey there are no checkpoints, so one frame goes no further than this.
const MOST_UNSURVEYED: u64 = 1 << 18;
/// Search on a grid that is no proper puzzle can take hours, and is cut off here.
const MOST_STEPS_IN_VAIN: u64 = 5_000_000;

#[derive(Default)]
pub struct Run {
    surveying: Option<Job<Result<(Survey, Replay), Cancelled>>>,
    pub survey: Option<Survey>,
    /// The replay is here, or else away in `seeking`.
    replay: Option<Replay>,
    seeking: Option<Job<Replay>>,
    pub shown: Option<Attempt>,
    /// How many cells were filled in each of the latest frames.
    pub trail: Vec<f64>,
}

/// A method's whole effort.
pub struct Survey {
    pub counters: Counters,
    /// None if it was cut off.
    pub ending: Option<Ending>,
    /// For annealing, the heat after each [`STRIDE`] steps.
    pub heats: Vec<Heat>,
}

impl Survey {
    pub fn take(
        method: Method,
        givens: &Grid,
        progress: &Progress,
    ) -> Result<(Self, Replay), Cancelled> {
        let limit = if solve(givens).solution().is_some() { u64::MAX } else { MOST_STEPS_IN_VAIN };
        let (mut replay, mut heats) = (replay(method, givens, progress)?, Vec::new());
        let stride = if method == Method::Annealing { STRIDE } else { STRIDE << 8 };
        while replay.attempt().ending().is_none() && replay.step() < limit {
            progress.check()?;
            heats.extend(replay.attempt().heat());
            replay.seek(limit.min(replay.step() + stride));
        }
        let end = replay.attempt();
        heats.extend(end.heat());
        Ok((Self { counters: end.counters(), ending: end.ending(), heats }, replay))
    }
}

/// Annealing always has the same seed, so that a saved step and a lesson's numbers stay true.
fn replay(method: Method, givens: &Grid, progress: &Progress) -> Result<Replay, Cancelled> {
    Attempt::new(method, givens, 0, progress).map(Replay::new)
}

impl Run {
    /// Starts the survey, or takes its result.
    pub fn tick(&mut self, method: Method, givens: Grid, cx: &Cx) {
        if self.surveying.is_none() {
            self.surveying =
                Some(cx.spawn(move |progress| Survey::take(method, &givens, progress)));
            // Logic alone has to think before its first step.
            if method != Method::Logic {
                self.replay = replay(method, &givens, &Progress::default()).ok();
            }
        }
        if let Some(Ok((survey, replay))) = self.surveying.as_ref().and_then(Job::take) {
            (self.survey, self.replay, self.seeking) = (Some(survey), Some(replay), None);
        }
    }

    /// How far logic has come with working out its steps.
    pub fn preparation(&self) -> f64 {
        self.surveying.as_ref().map_or(0.0, |job| job.progress().fraction())
    }

    pub fn step(&self) -> Option<u64> {
        self.shown.as_ref().map(|attempt| attempt.counters().steps)
    }

    /// The furthest step that can be shown now.
    pub fn reach(&self) -> u64 {
        match (&self.survey, &self.shown) {
            (Some(survey), _) => survey.counters.steps,
            (None, Some(shown)) if shown.ending().is_some() => shown.counters().steps,
            (None, Some(shown)) => shown.counters().steps + MOST_UNSURVEYED,
            (None, None) => 0,
        }
    }

    pub fn seek(&mut self, step: u64, cx: &Cx) {
        self.collect_seek(Duration::ZERO);
        if self.step() != Some(step)
            && let Some(mut replay) = self.replay.take()
        {
            self.seeking = Some(cx.spawn(move |_| {
                replay.seek(step);
                replay
            }));
            self.collect_seek(PATIENCE);
        }
    }

    fn collect_seek(&mut self, patience: Duration) {
        if let Some(replay) = self.seeking.as_ref().and_then(|job| job.wait(patience)) {
            let attempt = replay.attempt();
            let forgotten = if self.step() < Some(replay.step()) {
                self.trail.len().saturating_sub(TRAIL)
            } else {
                self.trail.len()
            };
            self.trail.drain(..forgotten);
            self.trail.push(attempt.grid().filled().len() as f64);
            (self.shown, self.seeking) = (Some(attempt.clone()), None);
            self.replay = Some(replay);
        }
    }
}
