//! Depth-first search, one in each lane.
//!
//! A lane keeps to its own puzzle and its own stack, so it finds the same solutions in the same
//! order whatever the other lanes do and however many there are.

use std::iter;

use fearless_simd::{Level, Simd, dispatch};

use super::guess;
use super::lanes::{LaneSet, Lanes};
use super::learning::Learner;
use super::node::Node;
use crate::core::sudoku::Grid;
use crate::core::{Cancelled, Progress};

/// The hardest known puzzles take about this many dead ends. More mean that the search is lost.
const PATIENCE: u32 = 1000;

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
    /// The other half of each guess on the way to the lane's node.
    untried: Vec<Node>,
    /// How often the lane has backtracked since its last solution.
    dead_ends: u32,
    /// The help that it has called on since then.
    learner: Option<Box<Learner>>,
}

impl Worker {
    /// Forgets the dead ends, on starting a branch of `puzzle` or finding a solution of it.
    #[inline(always)]
    fn start_afresh(&mut self, puzzle: usize) {
        (self.puzzle, self.dead_ends, self.learner) = (puzzle, 0, None);
    }

    /// Drops as many of the newest branches as have no solution between them.
    #[cold]
    fn drop_hopeless_branches(&mut self) {
        let mut unions = self.untried.clone();
        for depth in (1..unions.len()).rev() {
            unions[depth - 1] = unions[depth - 1].union(&unions[depth]);
        }
        let Some(root) = unions.first() else { return };
        let learner = self.learner.get_or_insert_with(|| Box::new(Learner::new(root)));
        self.untried.truncate(unions.partition_point(|node| learner.is_solvable(node)));
    }
}

struct Search<'a, S: Simd> {
    simd: S,
    lanes: Lanes<S>,
    workers: Vec<Worker>,
    busy: LaneSet,
    /// The lanes that need another node.
    finished: LaneSet,
    roots: &'a mut dyn Iterator<Item = Node>,
    goal: Goal,
    tallies: Vec<Tally>,
}

impl<'a, S: Simd> Search<'a, S> {
    const EVERY_LANE: LaneSet = (1 << Lanes::<S>::COUNT) - 1;

    #[inline(always)]
    fn new(simd: S, roots: &'a mut dyn Iterator<Item = Node>, goal: Goal) -> Self {
        let tallies = Vec::with_capacity(roots.size_hint().1.unwrap_or_default());
        let workers = vec![Worker::default(); Lanes::<S>::COUNT];
        Self {
            simd,
            lanes: Lanes::new(simd),
            workers,
            busy: 0,
            finished: Self::EVERY_LANE,
            roots,
            goal,
            tallies,
        }
    }

    #[inline(always)]
    fn run(mut self, progress: &Progress) -> Result<Vec<Tally>, Cancelled> {
        let mut stalled = 0;
        loop {
            // Saving well before the guess lets these small stores land before wide loads read them.
            for lane in members(stalled) {
                self.lanes.save(lane, self.workers[lane].untried.push_mut(Node::BLANK));
            }
            for lane in members(self.finished) {
                self.refill(lane);
            }
            for lane in members(stalled) {
                self.guess(lane);
            }
            if self.busy == 0 {
                return Ok(self.tallies);
            }
            if self.busy != Self::EVERY_LANE && matches!(self.goal, Goal::Count(_)) {
                self.share_work();
            }
            progress.check()?;
            let sweep = self.lanes.sweep();
            self.finished = (sweep.solved | sweep.contradicted) & self.busy;
            for lane in members(sweep.solved & self.busy) {
                self.record(lane);
            }
            stalled = sweep.stalled & self.busy & !self.finished;
        }
    }

    /// Gives a lane the next node of its puzzle, or else the next puzzle.
    #[inline(always)]
    fn refill(&mut self, lane: usize) {
        let worker = &mut self.workers[lane];
        if worker.dead_ends > PATIENCE {
            worker.drop_hopeless_branches();
        }
        if let Some(node) = worker.untried.last() {
            worker.dead_ends += 1;
            self.lanes.load(lane, node);
            worker.untried.pop();
        } else if let Some(root) = self.roots.next() {
            worker.start_afresh(self.tallies.len());
            self.tallies.push(Tally::default());
            self.lanes.load(lane, &root);
            self.busy |= 1 << lane;
        } else {
            self.busy &= !(1 << lane);
        }
    }

    /// Splits the node just saved: the lane tries a candidate, and the saved node goes without it.
    #[inline(always)]
    fn guess(&mut self, lane: usize) {
        if let Some(node) = self.workers[lane].untried.last_mut() {
            let guess = guess::choose(self.simd, node);
            node.eliminate(guess);
            self.lanes.place(lane, guess);
        }
    }

    /// Once the puzzles have run out, gives an idle lane the largest branch that another has left.
    /// That changes the order of the solutions, so it is only for counting.
    #[inline(always)]
    fn share_work(&mut self) {
        let has_spare = |&lane: &usize| {
            // Branches of a lane that is getting lost would only get others lost too.
            self.workers[lane].untried.len() > 1 && self.workers[lane].dead_ends < PATIENCE / 10
        };
        if let Some(giver) = members(self.busy).find(has_spare) {
            let taker = self.busy.trailing_ones() as usize;
            self.lanes.load(taker, &self.workers[giver].untried.remove(0));
            let puzzle = self.workers[giver].puzzle;
            self.workers[taker].start_afresh(puzzle);
            self.busy |= 1 << taker;
        }
    }

    #[inline(always)]
    fn record(&mut self, lane: usize) {
        let worker = &mut self.workers[lane];
        let tally = &mut self.tallies[worker.puzzle];
        let (Goal::Solutions(limit) | Goal::Count(limit)) = self.goal;
        if let Goal::Solutions(_) = self.goal {
            let mut node = Node::BLANK;
            self.lanes.save(lane, &mut node);
            tally.solutions[tally.count as usize] = node.solution(self.simd);
        }
        worker.start_afresh(worker.puzzle);
        tally.count = limit.min(tally.count + 1);
        if tally.count == limit {
            worker.untried.clear();
            let puzzle = worker.puzzle;
            if let Goal::Count(_) = self.goal {
                self.dismiss(puzzle);
            }
        }
    }

    /// Stops every lane that shares the work on a puzzle.
    #[inline(always)]
    fn dismiss(&mut self, puzzle: usize) {
        for (lane, worker) in self.workers.iter_mut().enumerate() {
            if worker.puzzle == puzzle {
                worker.untried.clear();
                self.finished |= self.busy & 1 << lane;
            }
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
