//! One deduction, with its words and its picture.

use itertools::Itertools;

use super::marks::Marks;
use super::{Rating, Technique};
use crate::core::sudoku::{Candidate, Cell, Cells, Position, Unit};
use crate::core::words::listed;

/// One deduction.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    /// How it was found.
    pub technique: Technique,
    /// How hard it is to see.
    pub rating: Rating,
    /// The digits that it places.
    pub places: Vec<Candidate>,
    /// The marks that it rules out, apart from those that a placed digit sees.
    pub eliminates: Vec<Candidate>,
    /// Why it holds.
    pub why: Explanation,
}

impl Step {
    /// Makes the move.
    pub fn apply(&self, position: &mut Position) {
        for placed in &self.places {
            position.place(placed.cell, placed.digit);
        }
        for mark in &self.eliminates {
            position.eliminate(mark.cell, mark.digit);
        }
    }

    /// What to do, as in "Remove 4 from r3c6 and r3c7."
    pub fn action(&self) -> String {
        if !self.places.is_empty() {
            let places = self.places.iter().map(|put| format!("{} in {}", put.digit, put.cell));
            return format!("Place {}.", listed(places, "and"));
        }
        let by_digit = self.eliminates.chunk_by(|one, other| one.digit == other.digit);
        let cells = |marks: &[Candidate]| marks.iter().map(|mark| mark.cell).collect::<Cells>();
        let mut removals = by_digit.clone().map(cells).unique().map(|targets| {
            let alike = by_digit.clone().filter(|marks| cells(marks) == targets);
            let digits = listed(alike.map(|marks| marks[0].digit), "and");
            format!("{digits} from {}", listed(targets, "and"))
        });
        format!("Remove {}.", removals.join("; "))
    }

    /// The reason, the action and any proof, as one paragraph.
    pub fn text(&self) -> String {
        let proof = self.why.proof.iter().map(|line| line.trim_start()).join(" ");
        let lead = if proof.is_empty() { "" } else { " In full: " };
        format!("{} {}{lead}{proof}", self.why.reason, self.action())
    }
}

/// What to say, and what to light up on the board, to show why a step holds.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Explanation {
    /// Where to look, without giving the step away.
    pub look: String,
    /// The argument, in a few sentences.
    pub reason: String,
    /// For a chain, its links, a sentence each. A supposition inside another is indented.
    pub proof: Vec<String>,
    /// The units that matter.
    pub units: Vec<(Unit, Role)>,
    /// The cells that matter, each once.
    pub cells: Vec<(Cell, Role)>,
    /// The pencil marks that matter, each once.
    pub marks: Vec<(Candidate, Role)>,
    /// The links of a chain, in order.
    pub links: Vec<Link>,
}

/// The part that a unit, a cell or a mark plays in an argument.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    /// The pattern itself: a subset, a fish's own lines, a wing's tips.
    Pattern,
    /// What the pattern works with: crossing lines, a pivot, a second set, the digits that block.
    Support,
    /// What sets it apart: a fin, an extra digit, a supposition, the place where a chain fails.
    Key,
    /// True if a chain's supposition is.
    On,
    /// False if a chain's supposition is true.
    Off,
}

/// One inference from a candidate to another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Link {
    /// The premise.
    pub from: Candidate,
    /// The consequence.
    pub to: Candidate,
    /// Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.
    pub strong: bool,
}

// Whatever is given two roles keeps the first.
impl Explanation {
    pub(super) fn new(look: String, reason: String) -> Self {
        Self { look, reason, ..Self::default() }
    }

    pub(super) fn with_units(mut self, units: impl IntoIterator<Item = Unit>, role: Role) -> Self {
        add(&mut self.units, units, role);
        self
    }

    pub(super) fn with_cells(mut self, cells: Cells, role: Role) -> Self {
        add(&mut self.cells, cells, role);
        self
    }

    /// Lights the marks and their cells.
    pub(super) fn with_marks(mut self, marks: impl Into<Marks>, role: Role) -> Self {
        let marks = marks.into();
        add(&mut self.marks, marks.iter(), role);
        add(&mut self.cells, marks.iter().map(|mark| mark.cell), role);
        self
    }

    /// Lights a chain that starts with a false candidate and ends with a true one.
    pub(super) fn with_chain(mut self, chain: &[Candidate]) -> Self {
        let links = chain.iter().tuple_windows().zip([true, false].into_iter().cycle());
        self.links.extend(links.map(|((&from, &to), strong)| Link { from, to, strong }));
        let roles = chain.iter().zip([Role::Off, Role::On].into_iter().cycle());
        roles.fold(self, |why, (&mark, role)| why.with_marks(mark, role))
    }
}

fn add<T: PartialEq>(lit: &mut Vec<(T, Role)>, items: impl IntoIterator<Item = T>, role: Role) {
    for item in items {
        if lit.iter().all(|(other, _)| *other != item) {
            lit.push((item, role));
        }
    }
}
