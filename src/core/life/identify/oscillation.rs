//! What each cell of an oscillator does.

use super::lab::{Lab, Stop};
use crate::core::life::Pattern;

/// The cycle of a pattern that repeats in place. A still life's has period 1 and no rotor.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Oscillation {
    /// The generations that one cycle takes.
    pub period: u64,
    /// The cells that are always alive.
    pub stator: Pattern,
    /// The cells that are alive some of the time.
    pub rotor: Pattern,
    /// No cell is ever alive twice running.
    pub is_phoenix: bool,
    /// There is no stator, and every cell of the rotor has the full period.
    pub is_strictly_volatile: bool,
    /// No cell has the full period, which is only the time for all of them to coincide.
    pub is_trivial: bool,
}

impl Oscillation {
    pub(super) fn of(lab: &mut Lab, pattern: &Pattern, period: u64) -> Result<Self, Stop> {
        let (mut rotor, mut is_phoenix) = (Pattern::default(), true);
        each_pair(lab, pattern, 1, period, |now, next| {
            rotor = rotor.union(&now.symmetric_difference(next));
            is_phoenix = is_phoenix && now.intersection(next).is_empty();
        })?;
        // A cell with a shorter period repeats after the full one divided by some prime.
        let mut full_period = rotor.clone();
        for lag in prime_factors(period).map(|prime| period / prime).filter(|&lag| lag > 1) {
            let mut differing = Pattern::default();
            each_pair(lab, pattern, lag, period - lag, |now, later| {
                differing = differing.union(&now.symmetric_difference(later));
            })?;
            full_period = full_period.intersection(&differing);
        }
        let stator = pattern.difference(&rotor);
        Ok(Self {
            is_phoenix,
            is_strictly_volatile: stator.is_empty() && full_period == rotor,
            is_trivial: period > 1 && full_period.is_empty(),
            period,
            stator,
            rotor,
        })
    }
}

/// Visits the first `count` generations, each with the one that comes `lag` after it.
fn each_pair(
    lab: &mut Lab,
    pattern: &Pattern,
    lag: u64,
    count: u64,
    mut visit: impl FnMut(&Pattern, &Pattern),
) -> Result<(), Stop> {
    let (mut early, mut late) = (lab.universe(pattern), lab.universe(pattern));
    lab.advance(&mut late, lag)?;
    (0..count).try_for_each(|_| {
        visit(early.pattern(), late.pattern());
        lab.advance(&mut early, 1)?;
        lab.advance(&mut late, 1)
    })
}

fn prime_factors(number: u64) -> impl Iterator<Item = u64> {
    let is_prime = |&factor: &u64| (2..=factor.isqrt()).all(|other| !factor.is_multiple_of(other));
    (2..=number).filter(move |&factor| number.is_multiple_of(factor)).filter(is_prime)
}
