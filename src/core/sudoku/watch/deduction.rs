//! Logic, played back one step at a time.

use std::sync::Arc;

use super::{Ending, Event, Stepper};
use crate::core::sudoku::{Logic, Position, Step};
use crate::core::{Cancelled, Progress};

#[derive(Debug, Clone)]
pub struct Deduction {
    steps: Arc<[Step]>,
    taken: usize,
    before: Position,
    position: Position,
}

impl Deduction {
    pub fn new(logic: &Logic, progress: &Progress) -> Result<Self, Cancelled> {
        let (steps, start) = (logic.explain(progress)?.into(), *logic.start());
        Ok(Self { steps, taken: 0, before: start, position: start })
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn latest(&self) -> Option<(&Step, &Position)> {
        Some((self.steps[..self.taken].last()?, &self.before))
    }
}

impl Stepper for Deduction {
    fn step(&mut self) -> Event {
        let step = &self.steps[self.taken];
        self.taken += 1;
        self.before = self.position;
        step.apply(&mut self.position);
        step.places.first().map_or(Event::Eliminate(step.technique), |&placed| Event::Place(placed))
    }

    fn ending(&self) -> Option<Ending> {
        (self.taken == self.steps.len()).then_some(Ending::Solved)
    }
}
