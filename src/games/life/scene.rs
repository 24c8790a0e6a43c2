//! What is on the board, and where it came from.

use std::sync::Arc;

use itertools::Itertools;
use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use crate::core::life::{Document, Pattern, Rect, Universe, World};

/// A universe at one generation.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Moment {
    pub generation: BigUint,
    pub world: World,
    pub pattern: Pattern,
}

impl Moment {
    pub fn universe(&self) -> Universe {
        Universe::new(self.pattern.clone(), self.world).with_generation(self.generation.clone())
    }

    /// The same time and world with other cells. Those that are off the grid are dropped.
    pub fn with(&self, pattern: Pattern) -> Self {
        let pattern = match self.world.grid.area() {
            Some(area) => pattern.cropped(&area),
            None => pattern,
        };
        Self { pattern, ..self.clone() }
    }

    /// All that there is to see: a bounded grid, or else the live cells.
    pub fn extent(&self) -> Option<Rect> {
        self.world.grid.area().or_else(|| self.pattern.bounds())
    }
}

/// What a pattern is called, and what its file or the library says of it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    pub name: Option<String>,
    pub comments: Vec<String>,
}

impl Label {
    pub fn named(name: &str) -> Self {
        Self { name: Some(name.to_owned()), comments: Vec::new() }
    }
}

/// The state that undo brings back.
#[derive(Debug, Clone, Default)]
pub struct Scene {
    pub now: Moment,
    /// The latest change by the player. Every generation since then follows from it.
    pub start: Moment,
    /// The pattern as it stood before it was first run.
    pub first: Moment,
    /// Shared by all the scenes that were made from one pattern.
    pub label: Arc<Label>,
}

impl Scene {
    pub fn new(now: Moment, label: Label) -> Self {
        Self { start: now.clone(), first: now.clone(), now, label: Arc::new(label) }
    }

    /// The scene after the player has changed the present.
    pub fn changed(&self, now: Moment) -> Self {
        let first = if now.generation == self.first.generation { &now } else { &self.first };
        Self { first: first.clone(), start: now.clone(), now, label: self.label.clone() }
    }

    pub fn moments(&self) -> [&Moment; 3] {
        [&self.now, &self.start, &self.first]
    }

    /// The memory that it takes to keep this scene as well as another.
    pub fn bytes_beside(&self, other: &Self) -> usize {
        let pairs = self.moments().into_iter().zip(other.moments());
        let pairs = pairs.dedup_by(|one, next| one.0.pattern == next.0.pattern);
        pairs.map(|(ours, theirs)| ours.pattern.bytes_beside(&theirs.pattern)).sum()
    }

    pub fn document(&self) -> Document {
        let (Moment { generation, world, pattern }, Label { name, comments }) =
            (self.now.clone(), Label::clone(&self.label));
        Document { pattern, world, generation, name, comments }
    }
}

impl From<Document> for Scene {
    fn from(Document { pattern, world, generation, name, comments }: Document) -> Self {
        Self::new(Moment { generation, world, pattern }, Label { name, comments })
    }
}
