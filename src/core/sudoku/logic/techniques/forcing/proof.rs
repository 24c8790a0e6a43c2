//! A finished refutation, and how it reads.

use std::rc::Rc;

use super::super::prelude::*;
use crate::core::sudoku::logic::requirement::Requirement;
use crate::core::words::counted;

/// Something known while a supposition stands.
#[derive(Clone)]
pub enum Fact {
    /// The supposition itself.
    Supposed,
    /// A candidate is true, as the last option of a requirement.
    Forced(Candidate, Requirement),
    /// A candidate is false, since supposing it as well fails.
    Refuted(Rc<Proof>),
}

/// Why a candidate is false.
pub struct Proof {
    pub supposed: Candidate,
    /// What follows from it, in order, with nothing that the contradiction does not need.
    pub facts: Vec<Fact>,
    pub broken: Requirement,
    /// How many candidates it shows to be true or false on the way.
    pub length: usize,
    /// The indices of the facts of outer suppositions that it relies on.
    pub premises: Vec<usize>,
}

impl Proof {
    /// Its own supposition and all those inside it.
    pub fn suppositions(&self) -> usize {
        let inner = self.facts.iter().map(|fact| match fact {
            Fact::Refuted(inner) => inner.suppositions(),
            _ => 0,
        });
        1 + inner.sum::<usize>()
    }

    pub fn explain(&self, position: &Position) -> Explanation {
        let Candidate { cell, digit } = self.supposed;
        let forced = self.facts.iter().filter(|fact| matches!(fact, Fact::Forced(..))).count();
        let route = match (forced, self.suppositions() - 1) {
            (0, 0) => "that".to_owned(),
            (_, 0) => counted(forced, "forced move"),
            (_, inner) => format!("forced moves and {}", counted(inner, "further trial")),
        };
        let reason =
            format!("If {cell} were {digit}, {route} would leave {}.", self.broken.failure());
        let mut why =
            Explanation::new(format!("Ask what would follow if {cell} were {digit}."), reason);
        self.write(0, &mut why.proof);
        why = match self.broken {
            Requirement::Cell(cell) => {
                why.with_marks(position.marks(cell, Candidates::ALL), Role::Off)
            }
            Requirement::Place(unit, digit) => why
                .with_units([unit], Role::Key)
                .with_marks(position.marks(unit.cells(), digit), Role::Off),
        };
        self.facts.iter().fold(why.with_marks(self.supposed, Role::Key), |why, fact| match fact {
            Fact::Supposed => why,
            Fact::Forced(forced, _) => why.with_marks(*forced, Role::On),
            Fact::Refuted(inner) => why.with_marks(inner.supposed, Role::Off),
        })
    }

    fn write(&self, depth: usize, lines: &mut Vec<String>) {
        let Candidate { cell, digit } = self.supposed;
        let indent = "  ".repeat(depth);
        let also = if depth == 0 { "" } else { " also" };
        lines.push(format!("{indent}Suppose{also} that {cell} is {digit}."));
        for fact in &self.facts {
            match fact {
                Fact::Supposed => {}
                Fact::Forced(Candidate { cell, digit }, requirement) => {
                    lines.push(format!(
                        "{indent}Then {cell} is {digit} ({}).",
                        requirement.last_option()
                    ));
                }
                Fact::Refuted(inner) => inner.write(depth + 1, lines),
            }
        }
        lines.push(format!(
            "{indent}That leaves {}, so {cell} is not {digit}.",
            self.broken.failure()
        ));
    }
}
