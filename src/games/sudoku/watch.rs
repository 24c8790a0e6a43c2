//! Watching the computer solve, on a board of its own.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::advice::Link;
use super::commands::Action;
use super::pace::Pace;
use super::run::{Run, Survey};
use super::{Cx, Mode, Sudoku};
use crate::core::sudoku::{Attempt, Grid, Method, Position, Step};
use crate::core::words::{excerpt, grouped, listed};

const FRAME: Duration = Duration::from_millis(33);
/// The effort that the pace expects until the survey knows better.
const LIKELY_STEPS: u64 = 100_000_000;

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
            run.tick(method, self.givens, cx);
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

    pub fn preparation(&self) -> f64 {
        self.run().preparation()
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
        (self.goal() == survey.counters.steps && self.run().step() == Some(self.goal()))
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
        // A watch that is open keeps the surveys that it has.
        let mut watch = match std::mem::replace(&mut self.mode, Mode::Play) {
            Mode::Watching(watch) => watch,
            _ => Box::new(Watch::paused(&givens, usual, 0)),
        };
        watch.switch_to(method.unwrap_or(usual));
        // A lesson that names the method leaves the starting to the player.
        watch.is_running = !(self.in_lesson && method.is_some());
        cx.stop();
        self.sheet.tally.is_spoiled |= !self.sheet.is_solved();
        self.mode = Mode::Watching(watch);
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
