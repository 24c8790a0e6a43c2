//! Depth-first search, one in each lane.
//!
//! A lane keeps to its own puzzle and its own stack, so it finds the same solutions in the same
//! order whatever the other lanes do and however many there are.

use std::iter;

use fearless_simd::{Level, Simd, dispatch};

use super::guess;
use super::lanes::{LaneSet, Lanes};
use super::node::Node;
use crate::core::sudoku::Grid;
use crate::core::{Cancelled, Progress};

/// When the search of a puzzle may stop.
#[derive(Debug, Clone, Copy)]
pub enum Goal {
    /// After one or two solutions, which are kept.
    Solutions(u64),
    /// After this many solutions, which are only counted.
    Count(u64),
}

/// What the search of one puzzle found.
#[derive(Debug, Default)]
pub struct Tally {
    pub count: u64,
    pub solutions: [Grid; 2],
}

/// Searches from each root.
pub fn run(
    level: Level,
    roots: &mut dyn Iterator<Item = Node>,
    goal: Goal,
    progress: &Progress,
) -> Result<Vec<Tally>, Cancelled> {
    dispatch!(level, simd => Search::new(simd, roots, goal).run(progress))
}

/// What one lane is doing.
#[derive(Clone, Default)]
struct Worker {
    puzzle: usize,
    /// The other half of each guess made on the way to the lane's node.
    untried: Vec<Node>,
}

struct Search<'a, S: Simd> {
    lanes: Lanes<S>,
    workers: Vec<Worker>,
    busy: LaneSet,
    roots: &'a mut dyn Iterator<Item = Node>,
    goal: Goal,
    tallies: Vec<Tally>,
}

impl<'a, S: Simd> Search<'a, S> {
    #[inline(always)]
    fn new(simd: S, roots: &'a mut dyn Iterator<Item = Node>, goal: Goal) -> Self {
        let tallies = Vec::with_capacity(roots.size_hint().0);
        let workers = vec![Worker::default(); Lanes::<S>::COUNT];
        Self { lanes: Lanes::new(simd), workers, busy: 0, roots, goal, tallies }
    }

    #[inline(always)]
    fn run(mut self, progress: &Progress) -> Result<Vec<Tally>, Cancelled> {
        let mut finished = (1 << Lanes::<S>::COUNT) - 1;
        loop {
            for lane in members(finished) {
                self.refill(lane);
            }
            if self.busy == 0 {
                return Ok(self.tallies);
            }
            progress.check()?;
            let sweep = self.lanes.sweep();
            for lane in members(sweep.stalled & self.busy) {
                self.branch(lane);
            }
            for lane in members(sweep.solved & self.busy) {
                self.record(lane);
            }
            finished = (sweep.solved | sweep.contradicted) & self.busy;
        }
    }

    /// Gives a lane the next node of its puzzle, or else the next puzzle.
    #[inline(always)]
    fn refill(&mut self, lane: usize) {
        let worker = &mut self.workers[lane];
        let node = worker.untried.pop().or_else(|| {
            let root = self.roots.next()?;
            worker.puzzle = self.tallies.len();
            self.tallies.push(Tally::default());
            Some(root)
        });
        self.busy &= !(1 << lane);
        if let Some(node) = node {
            self.lanes.set(lane, &node);
            self.busy |= 1 << lane;
        }
    }

    #[inline(always)]
    fn branch(&mut self, lane: usize) {
        let mut node = self.lanes.get(lane);
        let guess = guess::choose(&node);
        let mut other = node;
        other.eliminate(guess);
        self.workers[lane].untried.push(other);
        node.place(guess);
        self.lanes.set(lane, &node);
    }

    #[inline(always)]
    fn record(&mut self, lane: usize) {
        let worker = &mut self.workers[lane];
        let tally = &mut self.tallies[worker.puzzle];
        let (Goal::Solutions(limit) | Goal::Count(limit)) = self.goal;
        if let Goal::Solutions(_) = self.goal {
            tally.solutions[tally.count as usize] = self.lanes.get(lane).solution();
        }
        tally.count = limit.min(tally.count + 1);
        if tally.count == limit {
            worker.untried.clear();
        }
    }
}

#[inline(always)]
fn members(mut lanes: LaneSet) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize)?;
        lanes &= lanes - 1;
        Some(lane)
    })
}
