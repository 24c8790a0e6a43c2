//! The worker's side of time: it owns the universe, and can reach any generation since the start.
//!
//! Life cannot be run backwards, so going back means running on from an earlier checkpoint.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use crate::core::Progress;
use crate::core::life::{AdvanceError, Pattern, Universe};
use crate::games::life::Settings;
use crate::games::life::scene::Moment;

const MOST_CHECKPOINTS: usize = 256;
/// On the way back, checkpoints are left this far before the goal, for the steps back that follow.
const RUNGS: [u32; 3] = [4096, 256, 16];

/// A request for a generation.
pub struct Trip {
    pub start: Moment,
    pub from: Moment,
    pub to: BigUint,
    /// How many of the generations just before it are wanted too.
    pub depth: u32,
    pub wants_next: bool,
}

pub struct Arrival {
    pub now: Moment,
    /// The generations just before, latest first: `depth` of them, or all since the start.
    pub before: Vec<Pattern>,
    pub depth: u32,
    pub next: Option<Forecast>,
}

/// The generation after another, and how many cells differ.
pub struct Forecast {
    pub pattern: Pattern,
    pub born: BigUint,
    pub dying: BigUint,
}

impl Forecast {
    pub fn of(now: &Pattern, next: Pattern) -> Self {
        let surviving = now.intersection(&next).population();
        Self {
            born: next.population() - &surviving,
            dying: now.population() - surviving,
            pattern: next,
        }
    }
}

struct Checkpoint {
    generation: BigUint,
    pattern: Pattern,
    /// The memory that it does not share with the checkpoint before it.
    bytes: usize,
}

pub struct Timeline {
    start: Moment,
    universe: Option<Universe>,
    /// In order, the start first.
    checkpoints: Vec<Checkpoint>,
    engine_bytes: usize,
    checkpoint_bytes: usize,
}

impl Timeline {
    pub fn new(settings: &Settings) -> Self {
        Self {
            start: Moment::default(),
            universe: None,
            checkpoints: Vec::new(),
            engine_bytes: settings.engine_bytes(),
            checkpoint_bytes: settings.history_bytes(),
        }
    }

    pub fn travel(&mut self, trip: Trip, progress: &Progress) -> Result<Arrival, AdvanceError> {
        let Trip { start, from, to, depth, wants_next } = trip;
        if start != self.start || self.checkpoints.is_empty() {
            self.restart(start);
        }
        let goes_back = to < from.generation;
        self.keep(from.generation, from.pattern);

        let since_start = &to - &self.start.generation;
        let earlier = |by: u32| (since_start >= by.into()).then(|| &to - by);
        let rungs = RUNGS.into_iter().filter(|_| goes_back).filter_map(earlier);
        for rung in rungs {
            if self.checkpoints[self.latest_by(&to)].generation < rung {
                self.reach(&rung, progress)?;
            }
        }
        let before = (1..=depth).rev().filter_map(earlier).map(|at| self.reach(&at, progress));
        let mut before = before.collect::<Result<Vec<_>, _>>()?;
        before.reverse();
        let pattern = self.reach(&to, progress)?;
        let next = wants_next.then(|| self.reach(&(&to + 1_u8), progress)).transpose()?;
        let next = next.map(|next| Forecast::of(&pattern, next));
        Ok(Arrival {
            now: Moment { generation: to, world: from.world, pattern },
            before,
            depth,
            next,
        })
    }

    /// Forgets a future that will no longer come, but not what the engine has learnt of the rule.
    fn restart(&mut self, start: Moment) {
        self.universe.take_if(|universe| universe.world() != start.world);
        if let Some(universe) = &mut self.universe {
            universe.set_pattern(start.pattern.clone());
            universe.set_generation(start.generation.clone());
        }
        let Moment { generation, pattern, .. } = start.clone();
        self.checkpoints = vec![Checkpoint { generation, pattern, bytes: 0 }];
        self.start = start;
    }

    fn reach(&mut self, goal: &BigUint, progress: &Progress) -> Result<Pattern, AdvanceError> {
        let checkpoint = &self.checkpoints[self.latest_by(goal)];
        if checkpoint.generation == *goal {
            return Ok(checkpoint.pattern.clone());
        }
        let universe = self
            .universe
            .get_or_insert_with(|| self.start.universe().with_memory(self.engine_bytes));
        // A cancelled trip may have left the universe nearer to the goal than any checkpoint.
        if !(&checkpoint.generation..=goal).contains(&universe.generation()) {
            universe.set_pattern(checkpoint.pattern.clone());
            universe.set_generation(checkpoint.generation.clone());
        }
        universe.advance(goal - universe.generation(), progress)?;
        let pattern = universe.pattern().clone();
        self.keep(goal.clone(), pattern.clone());
        Ok(pattern)
    }

    /// The index of the last checkpoint that is not after a generation.
    fn latest_by(&self, generation: &BigUint) -> usize {
        self.checkpoints[1..].partition_point(|checkpoint| checkpoint.generation <= *generation)
    }

    fn keep(&mut self, generation: BigUint, pattern: Pattern) {
        let index = self.latest_by(&generation) + 1;
        if self.checkpoints[index - 1].generation == generation {
            return;
        }
        self.checkpoints
            .insert(index, Checkpoint { generation: generation.clone(), pattern, bytes: 0 });
        self.weigh(index);
        self.weigh(index + 1);
        while self.is_over_budget()
            && let Some(index) = self.least_useful(&generation)
        {
            self.checkpoints.remove(index);
            self.weigh(index);
        }
    }

    fn weigh(&mut self, index: usize) {
        if let Some([before, this]) = self.checkpoints.get_mut(index - 1..=index) {
            this.bytes = this.pattern.bytes_beside(&before.pattern);
        }
    }

    fn is_over_budget(&self) -> bool {
        let bytes: usize = self.checkpoints.iter().map(|checkpoint| checkpoint.bytes).sum();
        self.checkpoints.len() > MOST_CHECKPOINTS || bytes > self.checkpoint_bytes
    }

    /// The checkpoint whose loss leaves the smallest gap for its distance from the present. So the
    /// recent past stays dense, and the cost of going back follows how far back it is.
    fn least_useful(&self, present: &BigUint) -> Option<usize> {
        let time = |generation: &BigUint| {
            (generation - &self.start.generation).to_f64().unwrap_or(f64::INFINITY)
        };
        let times: Vec<_> = self.checkpoints.iter().map(|kept| time(&kept.generation)).collect();
        let now = time(present);
        let loss = |&index: &usize| {
            let gap = times.get(index + 1).unwrap_or(&times[index]) - times[index - 1];
            // Times that are too large to tell apart give no number: the oldest of those goes.
            Some(gap / (times[index] - now).abs()).filter(|loss| !loss.is_nan()).unwrap_or(0.0)
        };
        let others =
            (1..times.len()).filter(|&index| self.checkpoints[index].generation != *present);
        others.min_by(|a, b| loss(a).total_cmp(&loss(b)))
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::core::life::Rect;

    #[test]
    fn a_long_run_stays_within_its_budget_and_can_still_go_back_to_any_generation() {
        let mut rng = rand::rngs::ChaCha8Rng::seed_from_u64(1);
        let pattern = Pattern::random(&Rect::new(0, 0, 40, 40), 0.4, &mut rng).unwrap();
        let start = Moment { pattern, ..Moment::default() };
        let mut timeline =
            Timeline { checkpoint_bytes: 40_000, ..Timeline::new(&Settings::default()) };
        let mut seen = vec![start.clone()];
        let mut travel = |from: &Moment, to: usize| {
            let (start, from) = (start.clone(), from.clone());
            let trip = Trip { start, from, to: to.into(), depth: 0, wants_next: false };
            let now = timeline.travel(trip, &Progress::default()).unwrap().now;
            assert!(!timeline.is_over_budget());
            now
        };
        for generation in 1..=400 {
            seen.push(travel(&seen[generation - 1], generation));
        }
        for generation in [399, 398, 123, 0, 122, 400] {
            assert_eq!(travel(&seen[400], generation), seen[generation]);
        }
        assert!(timeline.checkpoints.len() < 100);
    }
}
