//! Working out what a pattern is by running it.
//!
//! The pattern is watched generation by generation for a while, sent ahead in a leap, and watched
//! again for twice as long. What is seen only suggests an answer, which must then be borne out:
//!
//! | Seen | Borne out by |
//! |---|---|
//! | The same cells again, perhaps moved | Nothing more is needed |
//! | A population that repeats | Parting it into objects that each repeat and can never meet |
//! | A population that grows in even steps | Finding the engine, and a forecast that comes true |
//! | A population that grows in ever larger steps | The same forecast |

mod census;
mod growth;
mod identity;
mod lab;
mod object;
mod oscillation;
mod sentences;
mod settling;
mod space;
mod trend;
mod velocity;

use num_traits::ToPrimitive;

pub use census::Census;
pub use identity::{Identity, Kind, Source};
use lab::{Lab, Stop};
pub use oscillation::Oscillation;
use settling::Past;
use trend::{Order, Trend};
pub use velocity::Velocity;

use super::{Grid, Pattern, Universe, World};
use crate::core::{Cancelled, Progress};

/// The generations watched in the first round, which is also the fewest that can show a trend.
const FIRST_WATCH: u64 = 32;
/// From a round this long, faster than linear growth is taken seriously.
const BREEDER_WATCH: u64 = 1024;
/// The generations watched in the last round.
const LAST_WATCH: u64 = 1 << 18;

/// Tells what a pattern is, in any phase or orientation, or [`Identity::Unknown`] after a few
/// seconds' work. The budget counts work and not time, so the answer is the same on any machine.
///
/// ```
/// use ludarium::core::Progress;
/// use ludarium::core::life::{Kind, identify, library};
///
/// let diehard = library::find("diehard")?.document();
/// let identity = identify(&diehard.pattern, diehard.world, &Progress::default())?;
/// assert_eq!((identity.kind(), identity.lifespan()), (Kind::Dies, Some(130)));
/// assert_eq!(identity.to_string(), "Dies out after 130 generations");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn identify(
    pattern: &Pattern,
    world: World,
    progress: &Progress,
) -> Result<Identity, Cancelled> {
    let lab = Lab::new(world, progress);
    let mut inquiry = Inquiry {
        original: lab.universe(pattern).pattern().clone(),
        // However far out it is, a pattern on the plane is studied at the origin.
        universe: match world.grid {
            Grid::Plane => lab.universe(&pattern.normalized()),
            _ => lab.universe(pattern),
        },
        lab,
        past: Past::default(),
        doubted_until: 0,
    };
    match inquiry.pursue() {
        Ok(Some(identity)) => Ok(identity),
        Ok(None) | Err(Stop::Exhausted) => Ok(Identity::Unknown { generations: inquiry.now() }),
        Err(Stop::Cancelled) => Err(Cancelled),
    }
}

/// An answer, none yet, or the end of the inquiry.
type Finding = Result<Option<Identity>, Stop>;

struct Inquiry<'a> {
    lab: Lab<'a>,
    original: Pattern,
    universe: Universe,
    past: Past,
    /// A forecast failed, so growth seen before this generation does not last.
    doubted_until: u64,
}

impl Inquiry<'_> {
    fn now(&self) -> u64 {
        self.universe.generation().to_u64().unwrap_or(u64::MAX)
    }

    fn pursue(&mut self) -> Finding {
        let mut breeder_sought = false;
        let mut last_round = self.size();
        for watch in (FIRST_WATCH.ilog2()..=LAST_WATCH.ilog2()).map(|power| 1 << power) {
            if let Some(identity) = self.watch(watch)? {
                return Ok(Some(identity));
            }
            // The power of time that the population went up with: 1 for a gun, 2 for a breeder.
            let ((then, before), (now, after)) = (last_round, self.size());
            let exponent = (after / before).log(now / then);
            last_round = (now, after);
            if exponent > 1.5 && watch >= BREEDER_WATCH && self.is_unbounded() && !breeder_sought {
                breeder_sought = true;
                if growth::breeds(&mut self.lab, self.universe.pattern())? {
                    return Ok(Some(Identity::QuadraticGrowth));
                }
            }
            // A leap is the quick way through a long life, but makes what grows dearer to watch.
            let leap = if exponent < 0.5 { 3 * self.now() } else { watch };
            self.lab.advance(&mut self.universe, leap)?;
        }
        Ok(None)
    }

    /// The generation and the population.
    fn size(&self) -> (f64, f64) {
        (self.now() as f64, trend::population(self.universe.pattern()) as f64)
    }

    fn is_unbounded(&self) -> bool {
        self.lab.world.grid == Grid::Plane
    }

    /// Follows up to this many generations one by one.
    fn watch(&mut self, generations: u64) -> Finding {
        let first = self.universe.pattern().clone();
        self.past.record(self.now(), first.clone());
        let mut populations = vec![trend::population(&first)];
        let mut tried = None;
        for elapsed in 1..=generations {
            self.lab.advance(&mut self.universe, 1)?;
            populations.push(trend::population(self.universe.pattern()));
            if let Some(velocity) = self.lab.recurrence(&first, self.universe.pattern(), elapsed)? {
                return self.explain_cycle(velocity);
            }
            if elapsed >= FIRST_WATCH && elapsed.is_power_of_two() && self.is_unbounded() {
                let trend = Trend::of(&populations, &mut self.lab)?;
                if let Some(trend) = trend.filter(|_| trend != tried || elapsed == generations)
                    && let Some(identity) = self.explain_trend(trend, &populations)?
                {
                    return Ok(Some(identity));
                }
                tried = trend;
            }
        }
        Ok(None)
    }

    /// The whole pattern now repeats. It remains to tell whether it always did.
    fn explain_cycle(&mut self, velocity: Velocity) -> Finding {
        let (period, now) = (velocity.period, self.now());
        self.lab.lift_budget();
        let later = self.lab.advanced(&self.original, period)?;
        if self.original.is_empty()
            || self.lab.recurrence(&self.original, &later, period)?.is_none()
        {
            return settling::of_cycle(
                &mut self.lab,
                &self.past,
                self.universe.pattern(),
                now,
                period,
            );
        }
        let name = census::name_of_whole(&mut self.lab, self.universe.pattern(), period)?;
        Ok(Some(if velocity.is_still() {
            Identity::Stationary {
                oscillation: Oscillation::of(&mut self.lab, &self.original, period)?,
                name,
            }
        } else {
            Identity::Spaceship { velocity, name }
        }))
    }

    fn explain_trend(&mut self, trend: Trend, populations: &[i128]) -> Finding {
        let (pattern, now) = (self.universe.pattern(), self.now());
        let watched = populations.len() as u64;
        let suspect = match trend.order {
            Order::Steady => {
                return settling::of_parts(
                    &mut self.lab,
                    &self.past,
                    pattern,
                    now,
                    trend.lag,
                    watched,
                );
            }
            _ if now < self.doubted_until => None,
            Order::Linear => growth::source(&mut self.lab, pattern, trend.lag, watched)?,
            Order::Quadratic => Some(Identity::QuadraticGrowth),
        };
        if suspect.is_some()
            && let Some(held) = trend.forecast(populations, 1).fails(&mut self.lab, pattern)?
        {
            self.doubted_until = now.saturating_add(held);
            return Ok(None);
        }
        Ok(suspect)
    }
}
