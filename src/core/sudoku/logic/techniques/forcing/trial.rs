//! Following a supposition, with a record of why each consequence holds.

use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

use super::proof::{Fact, Proof};
use crate::core::Progress;
use crate::core::sudoku::logic::matrix::{Choice, chosen};
use crate::core::sudoku::logic::requirement::Requirement;
use crate::core::sudoku::{Candidate, Position};

/// Which requirements a chain may use once they are down to one option.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// Those for the supposed digit, which is known as Nishio.
    OneDigit,
    /// Those that had two options from the start, as in a cell or unit forcing chain.
    Pairs,
    /// All, which makes the chain dynamic.
    Any,
}

/// A position, and what is being supposed about it.
#[derive(Clone)]
pub struct Trial {
    /// Each requirement's options in the position itself.
    marked: Rc<[Choice]>,
    /// Those that the facts leave open.
    open: [Choice; Requirement::COUNT],
    facts: Vec<Fact>,
    /// For each candidate that is no longer open, the index of the fact that ruled it out.
    causes: [u16; Candidate::COUNT],
    /// The requirements that are down to one option or none, oldest first.
    pending: VecDeque<Requirement>,
}

impl Trial {
    pub fn new(position: &Position) -> Self {
        let mut open = [0; Requirement::COUNT];
        for requirement in Requirement::all() {
            open[requirement.index()] = requirement.options(position);
        }
        let causes = [0; Candidate::COUNT];
        Self { marked: open.into(), open, facts: Vec::new(), causes, pending: VecDeque::new() }
    }

    /// A proof that the candidate is false, by forced moves alone.
    pub fn refute(&self, supposed: Candidate, reach: Reach) -> Option<Proof> {
        let mut trial = self.supposing(supposed);
        let broken = trial.follow(supposed, reach)?;
        Some(trial.proof(self.facts.len(), supposed, broken))
    }

    /// A proof that a false candidate is false, within a budget of suppositions.
    pub fn refute_nested(
        &self,
        supposed: Candidate,
        budget: &mut usize,
        progress: &Progress,
    ) -> Option<Proof> {
        *budget = budget.checked_sub(1)?;
        let mut trial = self.supposing(supposed);
        loop {
            progress.check().ok()?;
            if let Some(broken) = trial.follow(supposed, Reach::Any) {
                return Some(trial.proof(self.facts.len(), supposed, broken));
            }
            let inner = trial.refute_nested(trial.most_telling()?, budget, progress)?;
            let refuted = inner.supposed;
            trial.facts.push(Fact::Refuted(Rc::new(inner)));
            trial.rule_out(refuted);
        }
    }

    /// How many options a candidate would close. A contradiction closes them all.
    pub fn impact(&self, supposed: Candidate) -> usize {
        let count = |trial: &Self| {
            trial.open[..81].iter().map(|open| (open & !MET).count_ones()).sum::<u32>()
        };
        let mut trial = self.supposing(supposed);
        let left = if trial.follow(supposed, Reach::Any).is_some() { 0 } else { count(&trial) };
        (count(self) - left) as usize
    }

    /// The next candidate to suppose: the stronger option of the either-or that forces most.
    fn most_telling(&self) -> Option<Candidate> {
        let choices = |requirement: &Requirement| self.open[requirement.index()].count_ones();
        let fewest =
            Requirement::all().map(|open| choices(&open)).filter(|&count| count > 1).min()?;
        let mut impacts = [None; Candidate::COUNT];
        let narrowest = Requirement::all().filter(|requirement| choices(requirement) == fewest);
        let weighed = narrowest.map(|requirement| {
            let options =
                chosen(self.open[requirement.index()]).map(|index| requirement.option(index));
            let weigh = |option: Candidate| {
                (*impacts[option.index()].get_or_insert_with(|| self.impact(option)), option)
            };
            options.map(weigh).fold((1_usize, None), |(product, strongest), weighed| {
                (product.saturating_mul(weighed.0), strongest.max(Some(weighed)))
            })
        });
        Some(weighed.max()?.1?.1)
    }

    fn supposing(&self, candidate: Candidate) -> Self {
        let mut trial = self.clone();
        trial.place(candidate, Fact::Supposed);
        trial
    }

    /// Makes forced moves until there are none, or until a requirement breaks.
    fn follow(&mut self, supposed: Candidate, reach: Reach) -> Option<Requirement> {
        let in_view = |requirement| {
            reach != Reach::OneDigit
                || matches!(requirement, Requirement::Place(_, digit) if digit == supposed.digit)
        };
        while let Some(requirement) = self.pending.pop_front() {
            let options = self.open[requirement.index()];
            if !in_view(requirement) || options == MET {
                continue;
            }
            let Some(last) = chosen(options).next() else { return Some(requirement) };
            if reach != Reach::Pairs || self.marked[requirement.index()].count_ones() <= 2 {
                let forced = requirement.option(last);
                self.place(forced, Fact::Forced(forced, requirement));
            }
        }
        None
    }

    fn place(&mut self, candidate: Candidate, fact: Fact) {
        self.facts.push(fact);
        for (requirement, own) in Requirement::met_by(candidate) {
            for rival in chosen(self.open[requirement.index()] & !own) {
                self.rule_out(requirement.option(rival));
            }
            self.open[requirement.index()] = MET;
        }
    }

    /// Closes a candidate because of the latest fact.
    fn rule_out(&mut self, candidate: Candidate) {
        self.causes[candidate.index()] = self.facts.len() as u16 - 1;
        for (requirement, own) in Requirement::met_by(candidate) {
            let open = &mut self.open[requirement.index()];
            *open &= !own;
            if *open == 0 {
                self.pending.push_front(requirement);
            } else if open.is_power_of_two() {
                self.pending.push_back(requirement);
            }
        }
    }

    /// The facts that closed a requirement's options, all but the one that is `spared`.
    fn causes(&self, requirement: Requirement, spared: Option<Candidate>) -> Vec<usize> {
        let options =
            chosen(self.marked[requirement.index()]).map(|index| requirement.option(index));
        let closed = options.filter(|&option| Some(option) != spared);
        closed.map(|option| self.causes[option.index()].into()).collect()
    }

    /// Traces a contradiction back to the supposition at `first`, and keeps only what it needs.
    fn proof(&self, first: usize, supposed: Candidate, broken: Requirement) -> Proof {
        let causes = self.causes(broken, None);
        let (mut length, mut needed) = (causes.len(), BTreeSet::from_iter(causes));
        let mut facts = Vec::new();
        while let Some(&index) = needed.last().filter(|&&index| index >= first) {
            needed.remove(&index);
            let (causes, cost) = match &self.facts[index] {
                Fact::Supposed => continue,
                Fact::Forced(forced, requirement) => {
                    let causes = self.causes(*requirement, Some(*forced));
                    let cost = 1 + causes.len();
                    (causes, cost)
                }
                Fact::Refuted(inner) => (inner.premises.clone(), inner.length),
            };
            length += cost;
            needed.extend(causes);
            facts.push(self.facts[index].clone());
        }
        facts.reverse();
        Proof { supposed, facts, broken, length, premises: needed.into_iter().collect() }
    }
}

/// Stands for the options of a requirement that a fact has met.
const MET: Choice = 1 << 9;
