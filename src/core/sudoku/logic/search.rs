//! Looking for steps: the techniques offer what they find, and a search keeps what is wanted.

use itertools::Itertools;

use super::marks::Marks;
use super::{Explanation, Logic, Rating, Step, Technique};
use crate::core::sudoku::{Candidate, Position};
use crate::core::{Cancelled, Progress};

/// One look at a position.
pub struct Search<'a> {
    pub position: &'a Position,
    pub logic: &'a Logic,
    pub progress: &'a Progress,
    technique: Technique,
    /// The highest rating still of interest.
    ceiling: Rating,
    keeps_all: bool,
    explains: bool,
    found: Vec<Step>,
}

impl<'a> Search<'a> {
    pub fn new(logic: &'a Logic, position: &'a Position, progress: &'a Progress) -> Self {
        Self {
            position,
            logic,
            progress,
            technique: Technique::HiddenSingle,
            ceiling: Rating::MAX,
            keeps_all: false,
            explains: true,
            found: Vec::new(),
        }
    }

    /// Explanations can be left out: they cost more than most steps do to find.
    pub fn explaining(self, explains: bool) -> Self {
        Self { explains, ..self }
    }

    pub fn up_to(self, ceiling: Rating) -> Self {
        Self { ceiling, ..self }
    }

    /// The easiest step of these techniques. The first found wins a tie.
    pub fn easiest(mut self, techniques: &[Technique]) -> Result<Option<Step>, Cancelled> {
        for &technique in techniques {
            if self.wants(technique.rating()) {
                self.run(technique)?;
            }
        }
        Ok(self.found.pop())
    }

    /// Every step of a technique, easiest first, and only one for each effect.
    pub fn all(mut self, technique: Technique) -> Result<Vec<Step>, Cancelled> {
        self.keeps_all = true;
        self.run(technique)?;
        self.found.sort_by_key(|step| step.rating);
        let effect = |step: &Step| (step.places.clone(), step.eliminates.clone());
        Ok(self.found.into_iter().unique_by(effect).collect())
    }

    fn run(&mut self, technique: Technique) -> Result<(), Cancelled> {
        self.technique = technique;
        technique.find(self);
        self.progress.check()
    }

    /// The rating of the simplest form of the technique that is looking.
    pub fn base(&self) -> Rating {
        self.technique.rating()
    }

    /// Whether a step of this rating would be kept, so that a technique can stop early.
    pub fn wants(&self, rating: Rating) -> bool {
        rating <= self.ceiling
    }

    pub fn found_nothing(&self) -> bool {
        self.found.is_empty()
    }

    /// Offers to place a digit.
    pub fn place(&mut self, rating: Rating, placed: Candidate, why: impl FnOnce() -> Explanation) {
        if self.wants(rating) {
            self.keep(rating, vec![placed], Vec::new(), why);
        }
    }

    /// Offers to rule out the `targets`, if there are any, at the technique's own rating.
    pub fn eliminate(&mut self, targets: Marks, why: impl FnOnce() -> Explanation) {
        self.eliminate_at(self.base(), targets, why);
    }

    pub fn eliminate_at(
        &mut self,
        rating: Rating,
        targets: Marks,
        why: impl FnOnce() -> Explanation,
    ) {
        if self.wants(rating) && !targets.is_empty() {
            self.keep(rating, Vec::new(), targets.iter().collect(), why);
        }
    }

    fn keep(
        &mut self,
        rating: Rating,
        places: Vec<Candidate>,
        eliminates: Vec<Candidate>,
        why: impl FnOnce() -> Explanation,
    ) {
        if !self.keeps_all {
            self.found.clear();
            self.ceiling = Rating(rating.0 - 1);
        }
        let why = if self.explains { why() } else { Explanation::default() };
        self.found.push(Step { technique: self.technique, rating, places, eliminates, why });
    }
}
