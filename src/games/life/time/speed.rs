//! How fast generations pass.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result};
use num_traits::ToPrimitive;
use serde::{Deserialize, Serialize};

use crate::core::life::parse_generations;
use crate::core::words::{excerpt, grouped};

const FRAMES_A_SECOND: u64 = 60;

/// Generations a second. Past one a frame, a frame takes a power of two, which HashLife leaps best.
const RATES: [u64; 17] = {
    const F: u64 = FRAMES_A_SECOND;
    [
        1,
        2,
        4,
        8,
        15,
        30,
        F,
        F << 1,
        F << 2,
        F << 3,
        F << 4,
        F << 6,
        F << 8,
        F << 10,
        F << 12,
        F << 14,
        F << 18,
    ]
};

/// A place in [`RATES`], or the one past its end: each frame leaps twice as far as the last.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "toml::Value", into = "String")]
pub struct Speed(usize);

impl Default for Speed {
    fn default() -> Self {
        Self::nearest(15.0)
    }
}

impl Speed {
    const DOUBLING: Self = Self(RATES.len());

    pub fn nearest(rate: f64) -> Self {
        let distance = |&index: &usize| (RATES[index] as f64 / rate).ln().abs();
        Self((0..RATES.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0))
    }

    pub fn faster(self) -> Option<Self> {
        (self != Self::DOUBLING).then_some(Self(self.0 + 1))
    }

    pub fn slower(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }

    /// Generations a second, unless it is doubling.
    pub fn rate(self) -> Option<u64> {
        RATES.get(self.0).copied()
    }

    /// The generations in one frame, unless it is doubling.
    pub fn stride(self) -> Option<u64> {
        self.rate().map(|rate| rate.div_ceil(FRAMES_A_SECOND))
    }

    pub fn frame_time(self) -> Duration {
        /// Any faster, and the last generation would come before the player could react.
        const DOUBLINGS_A_SECOND: u64 = 10;
        Duration::from_secs(1)
            / self.rate().unwrap_or(DOUBLINGS_A_SECOND).min(FRAMES_A_SECOND) as u32
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.rate() {
            Some(rate) => write!(f, "{} gen/s", grouped(rate)),
            None => f.write_str("doubling"),
        }
    }
}

impl FromStr for Speed {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.trim().eq_ignore_ascii_case("doubling") {
            return Ok(Self::DOUBLING);
        }
        let rate = parse_generations(text.trim().trim_end_matches("gen/s").trim());
        let rate = rate.ok().and_then(|rate| rate.to_f64()).filter(|&rate| rate >= 1.0);
        rate.map(|rate| Self::nearest(rate.min(1e30))).with_context(|| {
            format!("\"{}\" is not a speed: give generations a second, or doubling", excerpt(text))
        })
    }
}

impl TryFrom<toml::Value> for Speed {
    type Error = anyhow::Error;

    fn try_from(value: toml::Value) -> Result<Self> {
        value.as_str().unwrap_or(&value.to_string()).parse()
    }
}

impl From<Speed> for String {
    fn from(speed: Speed) -> Self {
        speed.to_string()
    }
}
