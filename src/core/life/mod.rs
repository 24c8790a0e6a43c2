//! Conway's Life and the rules like it.
//!
//! A [`Pattern`] is a set of live cells, a [`World`] is a rule and a grid, and a [`Universe`] runs
//! the one in the other.

mod engine;
mod format;
mod generations;
mod geometry;
mod identify;
pub mod library;
mod pattern;
mod rule;
mod universe;
mod world;

pub use format::{
    Document, DoesNotFit, Export, Film, Flaw, Format, ReadError, WriteError, is_clearly_life,
};
pub use generations::{GenerationsError, MAX_GENERATION_BITS, parse_generations};
pub use geometry::{Point, Rect};
pub use identify::{Census, Identity, Kind, Oscillation, Source, Velocity, identify};
pub use pattern::{
    BadMacrocell, Macrocell, Pattern, PatternBuilder, Picture, Run, TooLarge, Transform, Viewport,
};
pub use rule::{NamedRule, Rule, RuleError};
pub use universe::{AdvanceError, Engine, Universe, UnknownEngine};
pub use world::{Grid, Size, World};
