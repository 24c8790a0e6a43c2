//! Watching the computer solve, on a board of its own.
//!
//! Each method is first run to its end in the background. That survey gives its effort, for the
//! comparison and the pace, and leaves a replay in which any step is near a checkpoint.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::advice::Link;
use super::commands::Action;
use super::pace::Pace;
use super::{Cx, Mode, Sudoku};
use crate::core::sudoku::{
    Attempt, Counters, Ending, Grid, Heat, Method, Position, Replay, Step, solve,
};
use crate::core::words::{excerpt, grouped, listed};
use crate::core::{Cancelled, Progress};
use crate::tui::Job;

const FRAME: Duration = Duration::from_millis(33);
/// A short seek is waited for, so that a step shows in the frame of its key.
const PATIENCE: Duration = Duration::from_millis(2);
/// A survey notes the heat, and looks whether it is cancelled, this many steps apart.
pub const STRIDE: u64 = 64;
/// The frames of a search that are kept for its plot.
const TRAIL: usize = 64;
/// The effort that the pace expects until the survey knows better.
const LIKELY_STEPS: u64 = 100_000_000;
/// Ahead of the survey there are no checkpoints, so one frame goes no further than this.
const MOST_UNSURVEYED: u64 = 1 << 18;
/// Search on a grid that is no proper puzzle can take hours, and is cut off here.
const MOST_STEPS_IN_VAIN: u64 = 5_000_000;

pub struct Watch {
    givens: Grid,
    /// One for each of [`Method::ALL`].
    runs: [Run; 4],
    method: Method,
    /// The step that should be on the board, and the way towards the next.
    goal: f64,
    /// The pace that the player has chosen.
    pace: Option<Pace>,
    is_running: bool,
    ticked: Option<Instant>,
    pub link: Link,
}

/// One method's way through the puzzle.
#[derive(Default)]
struct Run {
    surveying: Option<Job<Result<(Survey, Replay), Cancelled>>>,
    survey: Option<Survey>,
    /// The replay is here, or else away in `seeking`.
    replay: Option<Replay>,
    seeking: Option<Job<Replay>>,
    shown: Option<Attempt>,
    /// How many cells were filled in each of the latest frames.
    trail: Vec<f64>,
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
    fn start(&mut self, method: Method, givens: Grid, cx: &Cx) {
        self.surveying = Some(cx.spawn(move |progress| Survey::take(method, &givens, progress)));
        // Logic alone has to think before its first step.
        if method != Method::Logic {
            self.replay = replay(method, &givens, &Progress::default()).ok();
        }
    }

    fn collect_survey(&mut self) {
        if let Some(Ok((survey, replay))) = self.surveying.as_ref().and_then(Job::take) {
            (self.survey, self.replay, self.seeking) = (Some(survey), Some(replay), None);
        }
    }

    fn step(&self) -> Option<u64> {
        self.shown.as_ref().map(|attempt| attempt.counters().steps)
    }

    /// The furthest step that can be shown now.
    fn reach(&self) -> u64 {
        match (&self.survey, &self.shown) {
            (Some(survey), _) => survey.counters.steps,
            (None, Some(shown)) if shown.ending().is_some() => shown.counters().steps,
            (None, Some(shown)) => shown.counters().steps + MOST_UNSURVEYED,
            (None, None) => 0,
        }
    }

    fn seek(&mut self, step: u64, cx: &Cx) {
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

impl Watch {
    pub fn paused(givens: &Grid, method: Method, step: u64) -> Self {
        Self {
            givens: *givens,
            runs: Default::default(),
            method,
            goal: step.min(Attempt::STEP_LIMIT) as f64,
            pace: None,
            is_running: false,
            ticked: None,
            link: Link::default(),
        }
    }

    pub fn tick(&mut self, cx: &Cx) -> Option<Instant> {
        for (run, method) in self.runs.iter_mut().zip(Method::ALL) {
            if run.surveying.is_none() {
                run.start(method, self.givens, cx);
            }
            run.collect_survey();
        }
        let passed = self.ticked.replace(cx.now()).map_or(Duration::ZERO, |then| cx.now() - then);
        let reach = self.run().reach();
        if self.is_running {
            self.goal = self.pace().advance(self.goal, passed.as_secs_f64()).min(reach as f64);
        } else {
            self.ticked = None;
        }
        if self.survey(self.method).is_some() && self.goal >= reach as f64 {
            (self.goal, self.is_running) = (reach as f64, false);
        }
        // A step from a save waits for the survey, rather than be reached the long way.
        let step = if self.goal() <= reach { self.goal() } else { 0 };
        self.runs[self.method as usize].seek(step, cx);
        self.is_running.then(|| cx.now() + FRAME)
    }

    fn run(&self) -> &Run {
        &self.runs[self.method as usize]
    }

    fn pace(&self) -> Pace {
        let total = self.survey(self.method).map_or(LIKELY_STEPS, |survey| survey.counters.steps);
        self.pace.unwrap_or_else(|| Pace::covering(total))
    }

    pub fn method(&self) -> Method {
        self.method
    }

    pub fn goal(&self) -> u64 {
        self.goal as u64
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    /// The pace in words.
    pub fn speed(&self) -> String {
        match self.pace().rate(self.goal) {
            slow if slow < 1.0 => format!("1 in {:.0} s", slow.recip()),
            rate => format!("{}/s", grouped(rate.round())),
        }
    }

    pub fn survey(&self, method: Method) -> Option<&Survey> {
        self.runs[method as usize].survey.as_ref()
    }

    /// How far logic has come with working out its steps.
    pub fn preparation(&self) -> f64 {
        self.run().surveying.as_ref().map_or(0.0, |job| job.progress().fraction())
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.run().shown.as_ref()
    }

    pub fn trail(&self) -> &[f64] {
        &self.run().trail
    }

    pub fn grid(&self) -> Grid {
        self.attempt().map_or(self.givens, Attempt::grid)
    }

    /// Logic's latest step and the position that it was found in, until the end is reached.
    pub fn deduction(&self) -> Option<(&Step, &Position)> {
        self.attempt().filter(|attempt| attempt.ending().is_none())?.deduction()
    }

    /// How the method ended, once that is on the board.
    pub fn ending(&self) -> Option<String> {
        let survey = self.survey(self.method)?;
        let cut_off = || format!("Cut off after {} steps.", grouped(survey.counters.steps));
        (self.run().step() == Some(survey.counters.steps))
            .then(|| survey.ending.map_or_else(cut_off, |ending| ending.to_string()))
    }

    pub fn toggle(&mut self) {
        if self.ending().is_some() {
            self.goal = 0.0;
        }
        (self.is_running, self.link) = (!self.is_running, Link::default());
    }

    pub fn step(&mut self, backwards: bool) -> Result<()> {
        (self.is_running, self.link) = (false, Link::default());
        let step = if backwards {
            self.goal().checked_sub(1).context("This is the start")?
        } else {
            ensure!(self.ending().is_none(), "This is the end");
            self.goal() + 1
        };
        self.goal = step as f64;
        Ok(())
    }

    /// Reads on or back in the chain of logic's latest step.
    pub fn walk(&mut self, backwards: bool) -> Result<()> {
        let mut link = self.link;
        link.walk(self.deduction().map(|(step, _)| step), backwards)?;
        (self.is_running, self.link) = (false, link);
        Ok(())
    }

    /// Changes the pace, and tells the new one.
    pub fn change_pace(&mut self, faster: bool) -> Result<String> {
        self.pace = Some(self.pace().changed(self.goal, faster)?);
        Ok(format!("Steps: {}", self.speed()))
    }

    /// Runs a method from its start.
    pub fn switch_to(&mut self, method: Method) {
        (self.method, self.goal, self.pace) = (method, 0.0, None);
        (self.is_running, self.link) = (true, Link::default());
    }

    pub fn switch_to_next(&mut self) {
        self.switch_to(Method::ALL[(self.method as usize + 1) % Method::ALL.len()]);
    }
}

impl Sudoku {
    pub(super) fn start_watching(&mut self, method: Option<Method>, cx: &mut Cx) -> Result<()> {
        ensure!(!self.sheet.is_draft, "First lock the clues with {}", cx.key(Action::Act));
        let givens = self.sheet.givens;
        ensure!(givens.clashes().is_empty(), self.appraisal.finding());
        let usual = match self.settings.method {
            Method::Logic if self.appraisal.solution().is_err() => Method::FewestCandidates,
            method => method,
        };
        let mut watch = Watch::paused(&givens, method.unwrap_or(usual), 0);
        // A lesson that names the method leaves the starting to the player.
        watch.is_running = !(self.in_lesson && method.is_some());
        cx.stop();
        self.sheet.tally.is_spoiled |= !self.sheet.is_solved();
        self.mode = Mode::Watching(Box::new(watch));
        Ok(())
    }
}

/// The method whose title has these words.
pub fn method_named(text: &str) -> Result<Method> {
    let words = text.trim().to_lowercase().replace('-', " ");
    Method::ALL.into_iter().find(|method| method.title().contains(&words)).with_context(|| {
        let titles = listed(Method::ALL.map(Method::title), "and");
        format!("no method is called {:?}; there are {titles}", excerpt(text))
    })
}
