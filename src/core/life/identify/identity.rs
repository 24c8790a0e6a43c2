//! What a pattern can turn out to be.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Census, Oscillation, Velocity};

/// The sorts of pattern, as files and JSON spell them: `still-life`, `quadratic-growth`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// Never changes.
    StillLife,
    /// Repeats in place.
    Oscillator,
    /// Repeats somewhere else.
    Spaceship,
    /// Stays put and sends out spaceships.
    Gun,
    /// Moves and leaves debris.
    Puffer,
    /// Moves and sends out nothing but spaceships.
    Rake,
    /// Grows with the square of time.
    QuadraticGrowth,
    /// Ends as objects that never meet again.
    Settles,
    /// Ends as nothing.
    Dies,
    /// None of these could be shown.
    Unknown,
}

/// What a pattern is. It displays as a headline, and [`Identity::details`] says the rest.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Identity {
    /// A still life or an oscillator.
    Stationary {
        /// Its cycle.
        oscillation: Oscillation,
        /// What the library calls it.
        name: Option<&'static str>,
    },
    /// A spaceship.
    Spaceship {
        /// Its move in one period.
        velocity: Velocity,
        /// What the library calls it.
        name: Option<&'static str>,
    },
    /// A gun, or what becomes one.
    Gun(Source),
    /// A puffer or a wickstretcher, or what becomes one.
    Puffer(Source),
    /// A rake, or what becomes one.
    Rake(Source),
    /// A breeder or a spacefiller.
    QuadraticGrowth,
    /// It ends as objects that never meet again.
    Settles {
        /// The generations until it is nothing but those objects.
        lifespan: u64,
        /// The objects, escaping ships among them.
        census: Census,
    },
    /// It ends as nothing.
    Dies {
        /// The generations until no cell is left.
        lifespan: u64,
    },
    /// The budget ran out first.
    Unknown {
        /// How far it was followed.
        generations: u64,
    },
}

/// Machinery that makes the same things in every period, for ever.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Source {
    /// The generations that one cycle takes.
    pub period: u64,
    /// The move of each part that goes its own way. A gun has none.
    pub engines: Vec<Velocity>,
    /// The separate objects that one cycle adds. A wickstretcher adds none.
    pub output: Census,
}

impl Source {
    /// The same in a period `parts` times shorter, if everything divides evenly.
    pub(super) fn divided(&self, parts: u64) -> Option<Self> {
        Some(Self {
            period: self.period.is_multiple_of(parts).then_some(self.period / parts)?,
            engines: self.engines.iter().map(|it| it.divided(parts)).collect::<Option<_>>()?,
            output: self.output.divided(parts)?,
        })
    }
}

impl Identity {
    /// Which sort of pattern it is.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Stationary { oscillation, .. } if oscillation.period == 1 => Kind::StillLife,
            Self::Stationary { .. } => Kind::Oscillator,
            Self::Spaceship { .. } => Kind::Spaceship,
            Self::Gun(_) => Kind::Gun,
            Self::Puffer(_) => Kind::Puffer,
            Self::Rake(_) => Kind::Rake,
            Self::QuadraticGrowth => Kind::QuadraticGrowth,
            Self::Settles { .. } => Kind::Settles,
            Self::Dies { .. } => Kind::Dies,
            Self::Unknown { .. } => Kind::Unknown,
        }
    }

    /// The library's name for a still life, an oscillator or a spaceship.
    pub fn name(&self) -> Option<&'static str> {
        match self {
            Self::Stationary { name, .. } | Self::Spaceship { name, .. } => *name,
            _ => None,
        }
    }

    /// The generations that one cycle takes.
    pub fn period(&self) -> Option<u64> {
        let of_source = self.source().map(|source| source.period);
        of_source.or(self.velocity().map(|velocity| velocity.period))
    }

    /// The move in one period, unless parts go different ways. It is zero for a still life or an
    /// oscillator.
    pub fn velocity(&self) -> Option<Velocity> {
        match self {
            Self::Stationary { oscillation, .. } => {
                Some(Velocity { dx: 0, dy: 0, period: oscillation.period })
            }
            _ => self.engines().iter().copied().exactly_one().ok(),
        }
    }

    /// The reduced speed of whatever moves, unless parts differ in it.
    pub fn speed(&self) -> Option<String> {
        self.engines().iter().map(|engine| engine.speed()).all_equal_value().ok()
    }

    /// The stator, rotor and traits of a still life or an oscillator.
    pub fn oscillation(&self) -> Option<&Oscillation> {
        if let Self::Stationary { oscillation, .. } = self { Some(oscillation) } else { None }
    }

    /// The machinery of a gun, a puffer or a rake.
    pub fn source(&self) -> Option<&Source> {
        match self {
            Self::Gun(source) | Self::Puffer(source) | Self::Rake(source) => Some(source),
            _ => None,
        }
    }

    /// The generations until it dies or settles.
    pub fn lifespan(&self) -> Option<u64> {
        match self {
            Self::Settles { lifespan, .. } | Self::Dies { lifespan } => Some(*lifespan),
            _ => None,
        }
    }

    /// What is left once it dies or settles.
    pub fn census(&self) -> Option<Census> {
        match self {
            Self::Settles { census, .. } => Some(census.clone()),
            Self::Dies { .. } => Some(Census::default()),
            _ => None,
        }
    }

    pub(super) fn engines(&self) -> &[Velocity] {
        match self {
            Self::Spaceship { velocity, .. } => std::slice::from_ref(velocity),
            _ => self.source().map_or(&[], |source| &source.engines),
        }
    }
}
