//! Choosing between the grid and HashLife as the pattern changes.
//!
//! The grid's cost is easy to foresee and HashLife's is not, so HashLife runs on credit. It is paid
//! what the grid would have cost for each leap, and is charged what the leap did cost. When its
//! credit is gone the grid takes over, and sets aside a share of its own work for another trial.

use fearless_simd::Level;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::grid::{GridEngine, LONGEST_LEG};
use super::hashlife::HashLife;
use super::kernel::Kernel;
use super::tiles::{HALO, Tiles};
use super::{Cost, Leg, Limits, Stop, edges};
use crate::core::life::{Engine, Grid, Pattern, World};

/// The least credit that is worth a trial.
const FIRST_TRIAL: Cost = 100e3;
/// The share of the grid's work that goes to trials, unless HashLife has proved hopeless.
const TRIAL_SHARE: f64 = 0.25;

/// The cost of the shortest leg.
const LEG_COST: Cost = 1500.0;

pub struct Engines {
    space: Grid,
    grid: GridEngine,
    hashlife: HashLife,
    /// The one that ran the last leg, or `Auto` before the first.
    at_work: Engine,
    ledger: Ledger,
    /// All that both engines have done.
    work: Cost,
}

struct Ledger {
    credit: Cost,
    /// The credit at which the next trial starts.
    next_trial: Cost,
    share: f64,
    /// The grid's last measured cost, as a share of its guess: how much of the pattern is awake.
    activity: f64,
    /// What HashLife has spent and been paid since it took over.
    spent: Cost,
    earned: Cost,
    /// What it had spent when the grid was last measured.
    measured_at: Cost,
}

impl Engines {
    pub fn new(world: World, vectors: Level) -> Self {
        let kernel = Kernel::new(world.rule, vectors);
        Self {
            space: world.grid,
            grid: GridEngine::new(kernel, world.grid),
            hashlife: HashLife::new(kernel),
            at_work: Engine::Auto,
            work: 0.0,
            ledger: Ledger {
                credit: 0.0,
                next_trial: FIRST_TRIAL,
                share: TRIAL_SHARE,
                activity: 1.0,
                spent: 0.0,
                earned: 0.0,
                measured_at: 0.0,
            },
        }
    }

    pub fn at_work(&self) -> Option<Engine> {
        Some(self.at_work).filter(|&engine| engine != Engine::Auto)
    }

    pub fn work(&self) -> u64 {
        self.work as u64
    }

    /// Runs a leg of at most `most` generations.
    pub fn run(
        &mut self,
        choice: Engine,
        pattern: &Pattern,
        most: &BigUint,
        limits: &Limits,
    ) -> Result<Leg, Stop> {
        let leg = match choice {
            Engine::Grid if GridEngine::can_run(pattern) => {
                self.run_grid(pattern, most, LONGEST_LEG, limits)
            }
            Engine::Auto if GridEngine::can_run(pattern) => self.run_either(pattern, most, limits),
            _ => self.run_hashlife(pattern, most, limits, |_| Cost::INFINITY),
        }?;
        self.work += leg.cost + LEG_COST;
        Ok(leg)
    }

    fn run_either(
        &mut self,
        pattern: &Pattern,
        most: &BigUint,
        limits: &Limits,
    ) -> Result<Leg, Stop> {
        let guess = self.grid.guess_rate(pattern, limits.memory);
        if self.at_work == Engine::Auto {
            // A vast pattern goes to HashLife before the grid has spent anything on it.
            let first_leg = guess * as_cost(most).min(LONGEST_LEG as Cost) / 16.0;
            self.ledger.credit = TRIAL_SHARE * (Tiles::overhead(pattern) + first_leg);
        }
        if self.at_work == Engine::HashLife || self.ledger.credit >= self.ledger.next_trial {
            match self.try_hashlife(pattern, most, guess, limits) {
                Err(Stop::OverBudget | Stop::OutOfMemory) => self.end_trial(limits),
                leg => return leg,
            }
        }
        let rate = guess * self.ledger.activity;
        let until_trial = (self.ledger.next_trial - self.ledger.credit) / self.ledger.share / rate;
        let length =
            (until_trial as u64).clamp(LONGEST_LEG / 4, LONGEST_LEG).next_multiple_of(HALO as u64);
        match self.run_grid(pattern, most, length, limits) {
            Ok(leg) => {
                self.ledger.credit += self.ledger.share * leg.cost;
                self.measure(&leg, limits);
                Ok(leg)
            }
            Err(Stop::OutOfMemory) => self.run_hashlife(pattern, most, limits, |_| Cost::INFINITY),
            Err(stop) => Err(stop),
        }
    }

    fn try_hashlife(
        &mut self,
        pattern: &Pattern,
        most: &BigUint,
        guess: Cost,
        limits: &Limits,
    ) -> Result<Leg, Stop> {
        if self.ledger.spent - self.ledger.measured_at
            > 50.0 * Tiles::overhead(pattern) + FIRST_TRIAL
        {
            self.probe_grid(pattern, limits);
        }
        let (credit, activity) = (self.ledger.credit, self.ledger.activity);
        let pay = |generations: &BigUint| {
            activity * (guess * as_cost(generations) + Tiles::overhead(pattern) / 2.0)
        };
        let leg = self.run_hashlife(pattern, most, limits, |leap| credit + pay(leap))?;
        let ledger = &mut self.ledger;
        ledger.spent += leg.cost;
        ledger.earned += pay(&leg.generations);
        // Savings are capped, or a long calm would pay for a long storm.
        ledger.credit =
            (credit + pay(&leg.generations) - leg.cost).min(ledger.next_trial + ledger.spent);
        Ok(leg)
    }

    fn end_trial(&mut self, limits: &Limits) {
        self.work += self.ledger.credit.max(0.0);
        let ledger = &mut self.ledger;
        let granted = ledger.spent + ledger.credit.max(0.0);
        ledger.share = (ledger.earned / granted).clamp(TRIAL_SHARE / 8.0, TRIAL_SHARE);
        ledger.next_trial = (2.0 * ledger.next_trial).max(granted).min(1e9);
        (ledger.credit, ledger.spent, ledger.earned, ledger.measured_at) = (0.0, 0.0, 0.0, 0.0);
        self.hashlife.slow_down();
        if self.hashlife.bytes() > limits.memory / 8 {
            self.hashlife.collect_garbage();
        }
    }

    /// Runs the grid on the side, to learn what it would cost by now.
    fn probe_grid(&mut self, pattern: &Pattern, limits: &Limits) {
        self.ledger.measured_at = self.ledger.spent;
        // Kept small, so that the probe hardly shows in the memory that HashLife takes.
        let room = (self.hashlife.bytes() / 4).max(2 << 20);
        let memory = room.min(limits.memory.saturating_sub(self.hashlife.bytes()));
        let mut round =
            |pattern: &Pattern| self.grid.run(pattern, HALO as u64, &Limits { memory, ..*limits });
        // In the first round everything is awake.
        if let Ok(second) = round(pattern).and_then(|first| round(&first.pattern)) {
            self.measure(&second, limits);
        }
        self.grid.free_memory();
    }

    fn measure(&mut self, leg: &Leg, limits: &Limits) {
        let guess = self.grid.guess_rate(&leg.pattern, limits.memory) * as_cost(&leg.generations);
        self.ledger.activity = (leg.cost + 1.0) / (guess + 1.0);
    }

    fn run_grid(
        &mut self,
        pattern: &Pattern,
        most: &BigUint,
        length: u64,
        limits: &Limits,
    ) -> Result<Leg, Stop> {
        self.at_work = Engine::Grid;
        let generations = most.to_u64().map_or(length, |most| most.min(length));
        let memory = limits.memory.saturating_sub(self.hashlife.bytes());
        self.grid.run(pattern, generations, &Limits { memory, ..*limits })
    }

    fn run_hashlife(
        &mut self,
        pattern: &Pattern,
        most: &BigUint,
        limits: &Limits,
        budget: impl FnOnce(&BigUint) -> Cost,
    ) -> Result<Leg, Stop> {
        self.at_work = Engine::HashLife;
        self.grid.free_memory();
        let reach = edges::reach(pattern, self.space);
        let leap = self.hashlife.next_leap(reach.as_ref().map_or(most, |reach| reach.min(most)));
        edges::run(pattern, self.space, &leap, |pattern| {
            self.hashlife.run(pattern, &leap, budget(&leap), limits)
        })
    }
}

fn as_cost(generations: &BigUint) -> Cost {
    generations.to_f64().unwrap_or(Cost::MAX).min(1e100)
}
