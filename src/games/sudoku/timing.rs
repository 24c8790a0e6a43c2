//! The timer, the best times, and the moment of finishing.

use std::collections::BTreeMap;
use std::fmt;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::{Cx, Mode, Sudoku};
use crate::core::sudoku::Level;
use crate::core::words::counted;

/// A player who has touched nothing for this long has left.
const ABSENCE: Duration = Duration::from_secs(10 * 60);
/// With more clues than newspapers give, a time says nothing about the level.
const MOST_CLUES_FOR_A_RECORD: usize = 45;

/// Time spent on a puzzle, in milliseconds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(u32);

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.0 / 1000;
        match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
            (0, minutes, seconds) => write!(f, "{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => write!(f, "{hours}:{minutes:02}:{seconds:02}"),
        }
    }
}

pub type BestTimes = BTreeMap<Level, Time>;

/// Runs from the player's first touch until they leave.
#[derive(Default)]
pub struct Stopwatch(Option<Lap>);

struct Lap {
    counted_to: Instant,
    stops_at: Instant,
}

impl Stopwatch {
    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// Adds the time that has passed since it was last added.
    fn count(&mut self, now: Instant, time: &mut Time) {
        let Some(lap) = &mut self.0 else { return };
        let passed = now.min(lap.stops_at).duration_since(lap.counted_to).as_millis() as u32;
        lap.counted_to += Duration::from_millis(passed.into());
        time.0 = time.0.saturating_add(passed);
        self.0.take_if(|lap| lap.stops_at <= now);
    }
}

/// The wave of colour that crosses a finished board.
pub struct Celebration {
    began: Instant,
    /// How far the wave has come, from 0 to 1.
    pub progress: f64,
}

impl Celebration {
    const LENGTH: Duration = Duration::from_millis(1600);
    const FRAME: Duration = Duration::from_millis(40);

    pub fn tick(&mut self, now: Instant) -> Option<Instant> {
        self.progress = (now - self.began).div_duration_f64(Self::LENGTH).min(1.0);
        (self.progress < 1.0).then_some(now + Self::FRAME)
    }
}

impl Sudoku {
    /// Starts the timer, or keeps it going.
    pub(super) fn notice_player(&mut self, cx: &Cx) {
        self.stopwatch.count(cx.now(), &mut self.sheet.tally.time);
        if self.is_timed() {
            let counted_to = self.stopwatch.0.as_ref().map_or(cx.now(), |lap| lap.counted_to);
            self.stopwatch.0 = Some(Lap { counted_to, stops_at: cx.now() + ABSENCE });
        }
    }

    /// Brings the time up to date, and returns when its next second begins.
    pub(super) fn run_stopwatch(&mut self, cx: &Cx) -> Option<Instant> {
        self.stopwatch.count(cx.now(), &mut self.sheet.tally.time);
        if !self.is_timed() {
            self.stopwatch = Stopwatch::default();
        }
        let to_next_second = Duration::from_millis((1000 - self.sheet.tally.time.0 % 1000).into());
        self.stopwatch.0.as_ref().map(|lap| lap.counted_to + to_next_second)
    }

    fn is_timed(&self) -> bool {
        !(self.in_lesson || self.sheet.is_draft || self.sheet.is_solved() || self.watch().is_some())
    }

    /// Why this game cannot set a best time, if it cannot.
    pub(super) fn bar_to_record(&self) -> Option<String> {
        let tally = self.sheet.tally;
        if tally.hints > 0 {
            Some(format!("you had {}", counted(tally.hints, "hint")))
        } else if tally.is_spoiled {
            Some("you had seen it solved".to_owned())
        } else if self.sheet.givens.filled().len() > MOST_CLUES_FOR_A_RECORD {
            Some(format!("it had over {MOST_CLUES_FOR_A_RECORD} clues"))
        } else {
            self.appraisal.grade.is_none().then(|| "it has no level".to_owned())
        }
    }

    pub(super) fn best_time(&self) -> Option<Time> {
        self.best_times.get(&self.appraisal.level()?).copied()
    }

    /// Marks the move that has completed the puzzle.
    pub(super) fn finish(&mut self, cx: &mut Cx) {
        self.mode = Mode::Celebrating(Celebration { began: cx.now(), progress: 0.0 });
        if self.in_lesson {
            return;
        }
        let time = self.sheet.tally.time;
        cx.say(format!("Solved in {time}"));
        if let (Some(level), None) = (self.appraisal.level(), self.bar_to_record()) {
            let best = self.best_times.entry(level).or_insert(time);
            *best = time.min(*best);
        }
    }
}
