//! Alternating chains. A strong link says "if not this, then that", and a weak link "if this, then
//! not that". A chain with strong links at both ends has a true candidate at one end or the other.

use std::collections::VecDeque;

use super::prelude::*;
use crate::core::sudoku::logic::matrix::chosen;
use crate::core::sudoku::logic::rating::length_bonus;
use crate::core::sudoku::logic::requirement::Requirement;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    OneDigit,
    TwoDigitCells,
    Any,
}

pub fn one_digit(search: &mut Search) {
    find(search, Kind::OneDigit);
}

pub fn two_digit_cells(search: &mut Search) {
    find(search, Kind::TwoDigitCells);
}

pub fn alternating(search: &mut Search) {
    find(search, Kind::Any);
}

fn find(search: &mut Search, kind: Kind) {
    let graph = Graph::new(search.position, kind);
    for start in graph.linked.iter() {
        graph.explore(start, search);
    }
}

/// A strong link in use: `off` is false, so `on` is the last option of the requirement.
#[derive(Clone, Copy)]
struct Hop {
    off: Candidate,
    on: Candidate,
    requirement: Requirement,
}

struct Graph<'a> {
    position: &'a Position,
    kind: Kind,
    /// The strong links from each candidate.
    hops: Vec<Vec<Hop>>,
    /// The candidates that have any.
    linked: Marks,
}

impl<'a> Graph<'a> {
    fn new(position: &'a Position, kind: Kind) -> Self {
        let (mut hops, mut linked) = (vec![Vec::new(); Candidate::COUNT], Marks::default());
        let usable = |requirement: &Requirement| match requirement {
            Requirement::Cell(_) => kind != Kind::OneDigit,
            Requirement::Place(..) => kind != Kind::TwoDigitCells,
        };
        for requirement in Requirement::all().filter(usable) {
            let options =
                chosen(requirement.options(position)).map(|index| requirement.option(index));
            let Some((one, other)) = options.collect_tuple() else { continue };
            for (off, on) in [(one, other), (other, one)] {
                hops[off.index()].push(Hop { off, on, requirement });
                linked.insert(off);
            }
        }
        Self { position, kind, hops, linked }
    }

    /// The candidates that `on` rules out and from which a chain can go on.
    fn weak_links(&self, on: Candidate) -> impl Iterator<Item = Candidate> {
        let peers = self.linked.cells(on.digit) & on.cell.peers();
        let others = match self.kind {
            Kind::Any => self.position.candidates(on.cell) - on.digit,
            _ => Candidates::EMPTY,
        };
        let in_units = peers.iter().map(move |cell| Candidate { cell, ..on });
        in_units.chain(others.iter().map(move |digit| Candidate { digit, ..on }))
    }

    /// Offers the shortest chain from `start` to each other end, breadth first.
    fn explore(&self, start: Candidate, search: &mut Search) {
        // Every hop taken, with the index of the one before it.
        let mut taken: Vec<(Hop, Option<usize>)> = Vec::new();
        let (mut seen_off, mut seen_on) = (Marks::from(start), Marks::from(start));
        let mut queue = VecDeque::from([(start, None, 1)]);
        while let Some((off, previous, hops)) = queue.pop_front() {
            let rating = search.base().plus(length_bonus(2 * hops));
            if !search.wants(rating) {
                return;
            }
            for &hop in &self.hops[off.index()] {
                if !seen_on.insert(hop.on) {
                    continue;
                }
                taken.push((hop, previous));
                let targets = self.seen_by_both(start, hop.on);
                if hops >= self.fewest_hops() && !targets.is_empty() {
                    search
                        .eliminate_at(rating, targets, || explain(self.kind, &last_chain(&taken)));
                }
                let onward = self.weak_links(hop.on).filter(|&next| seen_off.insert(next));
                queue.extend(onward.map(|next| (next, Some(taken.len() - 1), hops + 1)));
            }
        }
    }

    /// Anything shorter is pointing, claiming or a naked pair.
    fn fewest_hops(&self) -> usize {
        if self.kind == Kind::TwoDigitCells { 3 } else { 2 }
    }

    /// The marks that either end would rule out.
    fn seen_by_both(&self, one: Candidate, other: Candidate) -> Marks {
        let position = self.position;
        if one.digit == other.digit {
            position.marks(one.cell.peers() & other.cell.peers(), one.digit)
        } else if self.kind != Kind::Any {
            Marks::default()
        } else if one.cell == other.cell {
            position.marks(one.cell, Candidates::ALL - one.digit - other.digit)
        } else if one.cell.sees(other.cell) {
            position.marks(one.cell, other.digit) | position.marks(other.cell, one.digit)
        } else {
            Marks::default()
        }
    }
}

/// The chain that ends with the last hop taken.
fn last_chain(taken: &[(Hop, Option<usize>)]) -> Vec<Hop> {
    let backwards = std::iter::successors(taken.last(), |(_, previous)| taken.get((*previous)?));
    let mut chain = backwards.map(|&(hop, _)| hop).collect_vec();
    chain.reverse();
    chain
}

fn explain(kind: Kind, chain: &[Hop]) -> Explanation {
    let (start, end) = (chain[0].off, chain[chain.len() - 1].on);
    let conclusion = if start.digit == end.digit {
        format!("So one of the two is {}, and a cell that sees both is not.", end.digit)
    } else {
        "So at least one of the two is true, and a mark that clashes with both is false.".to_owned()
    };
    let reason = format!(
        "If {} is not {}, a chain of forced moves shows that {} is {}. {conclusion}",
        start.cell, start.digit, end.cell, end.digit
    );
    let look = match kind {
        Kind::OneDigit => look_at_digit(start.digit),
        _ => {
            format!("Start from {}, and ask what follows if it is not {}.", start.cell, start.digit)
        }
    };
    let proof = chain.iter().enumerate().map(|(index, Hop { off, on, requirement })| {
        let (opening, joint) = if index == 0 { ("If", "then") } else { ("Then", "so") };
        let last = requirement.last_option();
        format!(
            "{opening} {} is not {}, {joint} {} is {} ({last}).",
            off.cell, off.digit, on.cell, on.digit
        )
    });
    Explanation { proof: proof.collect(), ..Explanation::new(look, reason) }
        .with_chain(&chain.iter().flat_map(|hop| [hop.off, hop.on]).collect_vec())
}
