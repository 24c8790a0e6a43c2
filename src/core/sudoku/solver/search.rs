//! Depth-first search, one in each lane.
//!
//! A lane keeps to its own puzzle and its own stack, so it finds the same solutions in the same
//! order whatever the other lanes do and however many there are.

use std::iter;

use fearless_simd::{Level, Simd, dispatch};

use super::lanes::{LaneSet, Lanes};
use super::learning::Learner;
use super::node::Node;
use super::{Verdict, guess};
use crate::core::{Cancelled, Progress};

/// After this many dead ends in a row the search counts as lost. Hard puzzles average under 100.
const PATIENCE: u32 = 1000;

/// When the search of a puzzle may stop.
#[derive(Debug, Clone, Copy)]
pub enum Goal {
    /// After one or two solutions, which are kept.
    Solutions(u64),
    /// After this many solutions, which are only counted.
    Count(u64),
}

/// What the search found for each puzzle.
pub struct Tallies {
    pub counts: Vec<u64>,
    /// The solutions, if they were kept.
    pub verdicts: Vec<Verdict>,
}

/// Searches from each root.
pub fn run(
    level: Level,
    roots: &mut dyn Iterator<Item = Node>,
    goal: Goal,
    progress: &Progress,
) -> Result<Tallies, Cancelled> {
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
    tallies: Tallies,
}

impl<'a, S: Simd> Search<'a, S> {
    const EVERY_LANE: LaneSet = (1 << Lanes::<S>::COUNT) - 1;

    #[inline(always)]
    fn new(simd: S, roots: &'a mut dyn Iterator<Item = Node>, goal: Goal) -> Self {
        let puzzles = roots.size_hint().1.unwrap_or_default();
        let tallies =
            Tallies { counts: Vec::with_capacity(puzzles), verdicts: Vec::with_capacity(puzzles) };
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
    fn run(mut self, progress: &Progress) -> Result<Tallies, Cancelled> {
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
            worker.start_afresh(self.tallies.counts.len());
            self.tallies.counts.push(0);
            self.tallies.verdicts.push(Verdict::None);
            self.lanes.load(lane, &root);
            self.busy |= 1 << lane;
        } else {
            self.busy &= !(1 << lane);
        }
    }

    /// Splits the node just saved: the lane tries a candidate, and the saved node goes without it.
    #[inline(always)]
    fn guess(&mut self, lane: usize) {
        let worker = &mut self.workers[lane];
        // Where guess after guess goes well there are many solutions, and no need to choose with care.
        let care = worker.dead_ends > 0 || worker.untried.len() <= 2;
        if let Some(node) = worker.untried.last_mut() {
            let guess = guess::choose(self.simd, node, care);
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

    /// Notes a lane's solution, and ends its puzzle if that was the last one wanted.
    #[inline(always)]
    fn record(&mut self, lane: usize) {
        let worker = &mut self.workers[lane];
        let count = &mut self.tallies.counts[worker.puzzle];
        let (Goal::Solutions(limit) | Goal::Count(limit)) = self.goal;
        if let Goal::Solutions(_) = self.goal {
            let mut node = Node::BLANK;
            self.lanes.save(lane, &mut node);
            let (verdict, solution) =
                (&mut self.tallies.verdicts[worker.puzzle], node.solution(self.simd));
            *verdict = match verdict.solution() {
                Some(&first) => Verdict::Several(first, solution),
                None => Verdict::One(solution),
            };
        }
        worker.start_afresh(worker.puzzle);
        *count = limit.min(*count + 1);
        if *count == limit {
            worker.untried.clear();
            if let (Goal::Count(_), puzzle) = (self.goal, worker.puzzle) {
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
