//! How fast a watched solver goes.

use anyhow::{Context, Result};

/// How long any solver takes at the automatic pace.
const SECONDS: f64 = 10.0;
/// The most steps a second that the eye can follow.
const READABLE: f64 = 8.0;
/// The steady paces, in steps a second.
const RATES: [f64; 13] = [0.25, 1.0, 2.0, 5.0, 10.0, 30.0, 100.0, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8];

/// A rate that grows with the steps taken: `start + growth × step` steps a second.
#[derive(Debug, Clone, Copy)]
pub struct Pace {
    start: f64,
    growth: f64,
}

impl Pace {
    /// Starts slowly enough to follow, and speeds up so as to end on time.
    pub fn covering(steps: u64) -> Self {
        let steps = steps as f64;
        let start = (steps / SECONDS).clamp(2.0, READABLE);
        // The growth g solves SECONDS = ln(1 + g × steps / start) / g, and is 0 if none is needed.
        let refine = |growth: f64, _| (growth * steps / start).ln_1p() / SECONDS;
        Self { start, growth: (0..50).fold(1.0, refine) }
    }

    pub fn rate(self, step: f64) -> f64 {
        self.start + self.growth * step
    }

    /// Where a solver that was at `step` is some seconds later.
    pub fn advance(self, step: f64, seconds: f64) -> f64 {
        let midway = step + self.rate(step) * seconds / 2.0;
        step + self.rate(midway) * seconds
    }

    /// The steady pace next above or below this one.
    pub fn changed(self, step: f64, faster: bool) -> Result<Self> {
        let (rate, mut rates) = (self.rate(step), RATES.into_iter());
        let start = if faster {
            rates.find(|&next| next > rate).context("This is the fastest pace")?
        } else {
            rates.rfind(|&next| next < rate).context("This is the slowest pace")?
        };
        Ok(Self { start, growth: 0.0 })
    }
}
