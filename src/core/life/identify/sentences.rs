//! An identity in words, for the tab and the command line alike.

use std::fmt;

use itertools::Itertools;

use super::census::Species;
use super::{Census, Identity, Oscillation, Source, Velocity};
use crate::core::words::{counted, grouped, listed};

/// A census in words names this many sorts of object, and sums up the rest.
const MAX_LISTED: usize = 12;

/// The headline: "Gun, period 30". Generations are counted from the pattern as it was given.
impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let period = grouped(self.period().unwrap_or_default());
        match self {
            Self::Stationary { oscillation, .. } if oscillation.period == 1 => {
                write!(f, "Still life")
            }
            Self::Stationary { .. } => write!(f, "Oscillator, period {period}"),
            Self::Spaceship { .. } => write!(f, "Spaceship, period {period}"),
            Self::Gun(_) => write!(f, "Gun, period {period}"),
            Self::Puffer(_) => write!(f, "Puffer, period {period}"),
            Self::Rake(_) => write!(f, "Rake, period {period}"),
            Self::QuadraticGrowth => write!(f, "Quadratic growth"),
            Self::Settles { lifespan: 0, .. } => write!(f, "Already settled"),
            Self::Settles { lifespan, .. } => {
                write!(f, "Settles after {}", counted(lifespan, "generation"))
            }
            Self::Dies { lifespan: 0 } => write!(f, "Empty"),
            Self::Dies { lifespan } => {
                write!(f, "Dies out after {}", counted(lifespan, "generation"))
            }
            Self::Unknown { .. } => write!(f, "Unknown"),
        }
    }
}

impl Identity {
    /// The sentences that go under the headline.
    pub fn details(&self) -> Vec<String> {
        let mut sentences = Vec::from_iter(self.name().map(|name| format!("Known as: {name}.")));
        match self.engines() {
            [] => {}
            [engine] => sentences.push(movement(*engine)),
            engines => {
                let speeds = engines.iter().map(|engine| engine.speed_and_slope()).unique();
                sentences
                    .push(format!("Its parts go their own ways, at {}.", listed(speeds, "and")));
            }
        }
        match self {
            Self::Stationary { oscillation, .. } => sentences.extend(cycle(oscillation)),
            Self::Gun(source) | Self::Puffer(source) | Self::Rake(source) => {
                sentences.push(output(source));
            }
            Self::QuadraticGrowth => {
                sentences.push("In twice the time it has about four times the cells.".into());
            }
            Self::Settles { census, .. } => sentences.push(format!("It leaves {census}.")),
            Self::Unknown { generations } => sentences.push(format!(
                "In {} it could not be shown to repeat, settle or grow steadily.",
                counted(generations, "generation")
            )),
            Self::Spaceship { .. } | Self::Dies { .. } => {}
        }
        sentences
    }
}

fn movement(velocity: Velocity) -> String {
    let leg = |cells: i64, ways: [&str; 2]| {
        let way = ways[usize::from(cells > 0)];
        (cells != 0).then(|| format!("{} {way}", counted(cells.abs(), "cell")))
    };
    let legs = [leg(velocity.dy, ["up", "down"]), leg(velocity.dx, ["left", "right"])];
    let legs = listed(legs.into_iter().flatten(), "and");
    format!("It moves {legs} a period: {}.", velocity.speed_and_slope())
}

fn cycle(oscillation: &Oscillation) -> Vec<String> {
    let Oscillation { period, stator, rotor, .. } = oscillation;
    let [stator, rotor] = [stator, rotor].map(|cells| counted(cells.population(), "cell"));
    if *period == 1 {
        return vec![format!("It has {stator}, and none ever changes.")];
    }
    let traits = [
        (oscillation.is_phoenix, "A phoenix: every live cell dies in each generation."),
        (oscillation.is_strictly_volatile, "Strictly volatile: every cell has the full period."),
        (oscillation.is_trivial, "A trivial period: no single cell has it."),
    ];
    let traits = traits.into_iter().filter(|&(holds, _)| holds).map(|(_, text)| text.to_owned());
    let parts = format!("Stator (always alive): {stator}. Rotor (changing): {rotor}.");
    [parts].into_iter().chain(traits).collect()
}

fn output(source: &Source) -> String {
    if source.output.is_empty() {
        return "It draws out one unbroken trail.".into();
    }
    let with_speed = |(species, count): (&Species, u64)| match &species.speed {
        Some(speed) => format!("{} ({speed})", objects(count, &species.name)),
        None => objects(count, &species.name),
    };
    format!("Each period makes {}.", abridged(&source.output, with_speed))
}

/// "8 blocks, 6 gliders and 1 loaf".
impl fmt::Display for Census {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&abridged(self, |(species, count)| objects(count, &species.name)))
    }
}

fn abridged(census: &Census, describe: impl Fn((&Species, u64)) -> String) -> String {
    let others: u64 = census.iter().skip(MAX_LISTED).map(|(_, count)| count).sum();
    let others = (others > 0).then(|| counted(others, "other"));
    listed(census.species().take(MAX_LISTED).map(describe).chain(others), "and")
}

/// A count and a name, in the plural where the name has one.
fn objects(count: u64, name: &str) -> String {
    let is_noun =
        name.ends_with(char::is_lowercase) && !name.contains('_') && !name.contains(" on ");
    match (name.strip_suffix("af"), name.strip_suffix('y')) {
        _ if count == 1 || !is_noun => format!("{} {name}", grouped(count)),
        (Some(stem), _) => format!("{} {stem}aves", grouped(count)),
        (_, Some(stem)) => format!("{} {stem}ies", grouped(count)),
        _ => counted(count, name),
    }
}
