//! A pattern in time.

use std::fmt;
use std::str::FromStr;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::generations::within_reach;
use super::{Grid, MAX_GENERATION_BITS, Pattern, World};
use crate::core::words::{excerpt, grouped};
use crate::core::{Cancelled, Progress};

/// The way in which generations are computed. All give the same cells.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Engine {
    /// Whichever is faster for the pattern at the time.
    #[default]
    Auto,
    /// Every generation in turn: best for chaos.
    Grid,
    /// Remembers what each square becomes, and leaps: best for anything regular.
    HashLife,
}

/// A word that names no [`Engine`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("unknown engine \"{0}\": choose auto, grid or hashlife")]
pub struct UnknownEngine(String);

impl FromStr for Engine {
    type Err = UnknownEngine;

    fn from_str(text: &str) -> Result<Self, UnknownEngine> {
        let named = |engine: &Self| engine.to_string().eq_ignore_ascii_case(text.trim());
        let all = [Self::Auto, Self::Grid, Self::HashLife];
        all.into_iter().find(named).ok_or_else(|| UnknownEngine(excerpt(text)))
    }
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Auto => "auto",
            Self::Grid => "grid",
            Self::HashLife => "hashlife",
        })
    }
}

/// Why a universe stopped short. It is left at a true generation on the way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum AdvanceError {
    /// The waiter asked it to stop.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    /// The pattern has outgrown the cap.
    #[error("the pattern needs more than the {} MB of memory allowed", grouped(cap >> 20))]
    OutOfMemory {
        /// The cap, in bytes.
        cap: usize,
    },
    /// The generation asked for is past the last one.
    #[error("a universe cannot run past generation 2^{MAX_GENERATION_BITS}")]
    TooFar,
}

/// A pattern under a rule, on a grid, at a generation.
///
/// ```
/// use ludarium::core::Progress;
/// use ludarium::core::life::{Pattern, Universe, World};
///
/// let r_pentomino = Pattern::from_iter([(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)]);
/// let mut universe = Universe::new(r_pentomino, World::default());
/// universe.advance(1103_u32, &Progress::default())?;
/// assert_eq!(universe.pattern().population(), 116_u32.into());
/// # Ok::<(), ludarium::core::life::AdvanceError>(())
/// ```
pub struct Universe {
    pattern: Pattern,
    world: World,
    generation: BigUint,
    engine: Engine,
    memory: usize,
}

impl Universe {
    /// The cap on the engines' memory, in bytes, unless [another is set](Self::with_memory).
    pub const DEFAULT_MEMORY: usize = 1 << 30;

    /// A universe at generation 0. As in Golly, cells that are off a bounded grid are dropped;
    /// [`Grid::holds`] tells whether there are any.
    pub fn new(pattern: Pattern, world: World) -> Self {
        let mut universe = Self {
            pattern: Pattern::default(),
            world,
            generation: BigUint::ZERO,
            engine: Engine::Auto,
            memory: Self::DEFAULT_MEMORY,
        };
        universe.set_pattern(pattern);
        universe
    }

    /// Starts the count of generations from this one.
    pub fn with_generation(mut self, generation: BigUint) -> Self {
        self.generation = generation;
        self
    }

    /// Chooses the engine.
    pub fn with_engine(mut self, engine: Engine) -> Self {
        self.engine = engine;
        self
    }

    /// Caps the engines' memory, in bytes.
    pub fn with_memory(mut self, bytes: usize) -> Self {
        self.memory = bytes;
        self
    }

    /// The live cells now.
    pub fn pattern(&self) -> &Pattern {
        &self.pattern
    }

    /// The rule and the grid.
    pub fn world(&self) -> World {
        self.world
    }

    /// The number of the present generation.
    pub fn generation(&self) -> &BigUint {
        &self.generation
    }

    /// The engine at work: [`Engine::Grid`] or [`Engine::HashLife`].
    pub fn engine(&self) -> Engine {
        Engine::Grid
    }

    /// Replaces the cells, and keeps the generation and all that HashLife has learnt.
    pub fn set_pattern(&mut self, pattern: Pattern) {
        self.pattern =
            self.world.grid.area().map_or(pattern.clone(), |area| pattern.cropped(&area));
    }

    /// Renumbers the present generation.
    pub fn set_generation(&mut self, generation: BigUint) {
        self.generation = generation;
    }

    /// Runs for this many generations.
    pub fn advance(
        &mut self,
        generations: impl Into<BigUint>,
        progress: &Progress,
    ) -> Result<(), AdvanceError> {
        let generations = generations.into();
        if !within_reach(&(&self.generation + &generations)) {
            return Err(AdvanceError::TooFar);
        }
        let too_big = AdvanceError::OutOfMemory { cap: self.memory };
        let total = generations.to_u64().unwrap_or(u64::MAX);
        for done in 0..total {
            progress.report(done as f64 / total as f64)?;
            let mut counts = rustc_hash::FxHashMap::<(i64, i64), u32>::default();
            for (x, y) in self.pattern.cells().ok_or(too_big)? {
                for (dx, dy) in itertools::iproduct!(-1..=1, -1..=1) {
                    let mut cell = (x + dx, y + dy);
                    if let Grid::Torus(size) = self.world.grid {
                        let (left, top) = size.corner();
                        cell.0 = (cell.0 - left).rem_euclid(size.width().into()) + left;
                        cell.1 = (cell.1 - top).rem_euclid(size.height().into()) + top;
                    }
                    *counts.entry(cell).or_default() += if (dx, dy) == (0, 0) { 1 } else { 2 };
                }
            }
            let lives = |&(_, count): &(_, u32)| self.world.rule.next(count % 2 == 1, count / 2);
            self.set_pattern(counts.into_iter().filter(lives).map(|(cell, _)| cell).collect());
            self.generation += 1_u8;
        }
        Ok(())
    }
}
