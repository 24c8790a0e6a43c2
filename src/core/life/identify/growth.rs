//! Finding what makes a pattern grow: a gun, a puffer, a rake or a breeder.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::lab::{Lab, Stop};
use super::object::{Object, Pieces};
use super::space::{Cell, pattern_of};
use super::trend::{self, Order, Trend};
use super::{Census, Finding, Identity, Source, Velocity};
use crate::core::life::{Engine, Pattern, Point};

/// The most engines, each going its own way, that one pattern is searched for.
const MAX_ENGINES: usize = 8;

/// One generation of a growing pattern, taken apart.
struct Anatomy {
    whole: Pattern,
    /// Everything but the spaceships.
    body: Pattern,
    /// The pieces that do not repeat on their own: the machinery, and debris that is still hot.
    works: Vec<Vec<Cell>>,
    /// All the other pieces.
    census: Census,
}

impl Anatomy {
    /// Takes apart what the pattern is after `span` generations.
    fn of(lab: &mut Lab, pattern: &Pattern, span: u64) -> Result<Option<Self>, Stop> {
        let cells = lab.cells(pattern)?;
        let Some(cells) = cells.filter(|cells| lab.can_afford(Pieces::work(cells.len(), span)))
        else {
            return Ok(None);
        };
        let mut pieces = Pieces::new(cells);
        pieces.follow(lab, span)?;
        let (mut objects, mut works) = (Vec::new(), Vec::new());
        for piece in pieces.list() {
            match Object::of(lab, &piece, span)? {
                Some(object) => objects.push(object),
                None => works.push(piece),
            }
        }
        let cells_of = |still: bool| {
            let chosen = objects.iter().filter(move |object| object.velocity.is_still() == still);
            chosen.flat_map(|object| &object.phases[0])
        };
        let body = pattern_of(cells_of(true).chain(works.iter().flatten()).copied());
        let whole = body.union(&pattern_of(cells_of(false).copied()));
        Ok(Some(Self { whole, body, works, census: Census::of(lab, &objects)? }))
    }
}

/// The gun, puffer or rake behind a population that gains the same every `lag` generations.
pub fn source(lab: &mut Lab, pattern: &Pattern, lag: u64, watched: u64) -> Finding {
    let cells = usize::try_from(trend::population(pattern)).unwrap_or(usize::MAX).min(1 << 30);
    for span in Pieces::spans(8, cells, watched) {
        let mut anatomies = BTreeMap::new();
        // A machine that turns or mirrors itself repeats its population sooner than its cells.
        for period in [lag, 2 * lag, 3 * lag, 4 * lag] {
            let times = [0, period, 2 * period];
            for time in times {
                if let Entry::Vacant(entry) = anatomies.entry(time) {
                    let later = lab.advanced(pattern, time)?;
                    let Some(anatomy) = Anatomy::of(lab, &later, span)? else { return Ok(None) };
                    entry.insert(anatomy);
                }
            }
            if let Some(identity) = compare(lab, times.map(|time| &anatomies[&time]), period)? {
                return Ok(Some(identity));
            }
        }
    }
    Ok(None)
}

/// Reads the kind of source from three generations that are a period apart.
fn compare(lab: &mut Lab, [first, second, third]: [&Anatomy; 3], period: u64) -> Finding {
    let output = second.census.gain_on(&first.census);
    let Some(output) =
        output.filter(|gain| third.census.gain_on(&second.census).as_ref() == Some(gain))
    else {
        return Ok(None);
    };
    // Settled debris cancels out, which leaves just the places where an engine is at work.
    let change = lab.cells(&first.body.symmetric_difference(&second.body))?;
    let next_change = lab.cells(&second.body.symmetric_difference(&third.body))?;
    let Some((change, next_change)) = change.zip(next_change) else { return Ok(None) };
    let Some(shifts) = shifts_between(&change, &next_change, period) else { return Ok(None) };
    // Machinery that stands still while something else moves is no single kind of source.
    let moves = |piece: &Vec<Cell>| piece.iter().any(|cell| change.binary_search(cell).is_ok());
    let kind = match second.body.population().cmp(&first.body.population()) {
        _ if shifts.is_empty() && !output.is_empty() => Identity::Gun,
        _ if shifts.is_empty() || !first.works.iter().all(moves) => return Ok(None),
        std::cmp::Ordering::Greater => Identity::Puffer,
        std::cmp::Ordering::Equal if !output.is_empty() => Identity::Rake,
        _ => return Ok(None),
    };
    let engines = shifts.into_iter().map(|shift| Velocity::new(shift, period)).collect();
    Ok(Some(kind(shortened(lab, first, Source { period, engines, output })?)))
}

/// The few moves, none of them zero, that together take one set of cells to the other.
fn shifts_between(from: &[Cell], to: &[Cell], period: u64) -> Option<Vec<Cell>> {
    let has = |cells: &[Cell], cell: Cell| cells.binary_search(&cell).is_ok();
    let mut shifts: Vec<Cell> = Vec::new();
    while from.len() == to.len() && shifts.len() <= MAX_ENGINES {
        let source = from.iter().find(|&&cell| !shifts.iter().any(|&shift| has(to, cell + shift)));
        let target = to.iter().find(|&&cell| !shifts.iter().any(|&shift| has(from, cell - shift)));
        let Some((&source, &target)) = source.zip(target) else {
            return (source == target).then_some(shifts);
        };
        shifts
            .push(Some(target - source).filter(|shift| (1..=period).contains(&shift.distance()))?);
    }
    None
}

/// The source with its machinery's own period. That of the whole pattern is longer if, say, a
/// pulsar stands by or is part of the output.
fn shortened(lab: &mut Lab, anatomy: &Anatomy, source: Source) -> Result<Source, Stop> {
    let works = pattern_of(anatomy.works.iter().flatten().copied());
    if works.is_empty() || source.engines.len() > 1 {
        return Ok(source);
    }
    for part in (2..=source.period).rev().filter_map(|parts| source.divided(parts)) {
        let shift = part.engines.first().map(|engine| Point::new(engine.dx, engine.dy));
        let later = lab.advanced(&anatomy.whole, part.period)?;
        if works.translated(&shift.unwrap_or_default()).difference(&later).is_empty() {
            return Ok(part);
        }
    }
    Ok(source)
}

/// Whether a pattern grows quadratically. A breeder's period, that of all its parts at once, is too
/// long to watch, but samples taken far apart follow the same kind of law.
pub fn breeds(lab: &mut Lab, pattern: &Pattern) -> Result<bool, Stop> {
    const STRIDE: u64 = 1024;
    const MAX_SAMPLES: usize = 1 << 14;
    let mut universe = lab.universe(pattern).with_engine(Engine::HashLife);
    let mut samples = Vec::new();
    while samples.len() < MAX_SAMPLES {
        for _ in 0..(samples.len() / 4).max(8) {
            lab.advance(&mut universe, STRIDE)?;
            samples.push(trend::population(universe.pattern()));
        }
        let recent = &samples[samples.len() / 4..];
        match Trend::of(recent, lab)? {
            Some(trend) if trend.order != Order::Quadratic => break,
            Some(trend)
                if trend.forecast(recent, STRIDE).fails(lab, universe.pattern())?.is_none() =>
            {
                return Ok(true);
            }
            _ => {}
        }
    }
    Ok(false)
}
