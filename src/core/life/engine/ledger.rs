//! The accounts that decide when HashLife gets its turn.
//!
//! The grid's cost is easy to foresee and HashLife's is not, so HashLife runs on credit. It is paid
//! what the grid would have cost for each leap, and charged what the leap did cost. When its credit
//! is gone the grid takes over, and sets aside a share of its own work for another trial.

use super::Cost;

/// The least credit that is worth a trial.
const FIRST_TRIAL: Cost = 200e3;
/// The most credit that a trial waits for.
const LONGEST_TRIAL: Cost = 1e9;
/// The share of the grid's work that goes to trials, when there is much more work to come.
const TRIAL_SHARE: f64 = 0.25;

pub struct Ledger {
    pub credit: Cost,
    /// The credit at which the next trial starts.
    next_trial: Cost,
    /// What HashLife has spent since it took over.
    spent: Cost,
}

impl Ledger {
    /// Starts with a share of what the grid would spend on loading. That is enough for HashLife to
    /// load a pattern that is vast but repetitive, and little to lose on any other.
    pub fn new(grid_overhead: Cost) -> Self {
        Self { credit: TRIAL_SHARE * grid_overhead, next_trial: FIRST_TRIAL, spent: 0.0 }
    }

    pub fn trial_is_due(&self) -> bool {
        self.credit >= self.next_trial
    }

    /// The least that the grid must work before the next trial.
    pub fn until_trial(&self) -> Cost {
        (self.next_trial - self.credit) / TRIAL_SHARE
    }

    /// `outlook` is the work still to come over the work done. Near the end, a win would save little.
    pub fn grid_ran(&mut self, cost: Cost, outlook: f64) {
        self.credit += cost * TRIAL_SHARE * (outlook / 16.0).clamp(0.125, 1.0);
    }

    pub fn hashlife_ran(&mut self, cost: Cost, pay: Cost) {
        self.spent += cost;
        // Savings are capped, or a long calm would pay for a long storm.
        self.credit = (self.credit + pay - cost).min(self.credit.max(self.next_trial + self.spent));
    }

    pub fn trial_failed(&mut self) {
        let next_trial = (2.0 * self.next_trial).max(self.credit).min(LONGEST_TRIAL);
        *self = Self { credit: 0.0, next_trial, spent: 0.0 };
    }
}
