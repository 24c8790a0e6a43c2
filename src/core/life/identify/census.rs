//! Naming and counting objects.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::lab::{CELL_WORK, Lab, Stop};
use super::object::Object;
use super::space::{Cell, corners, shape};
use super::{Kind, Velocity};
use crate::core::life::{Grid, Pattern, library};

/// No object of the library has more cells, or a longer period.
const LARGEST_NAMED: u64 = 400;
/// An apgcode describes at most this many cells a side.
const LARGEST_CODED: usize = 40;

/// How many there are of each object. One that is not in the library goes by its apgcode, such as
/// `xs9_178ko`, which is how the Catagolue database and LifeWiki index it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Census {
    counts: BTreeMap<Species, u64>,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Species {
    pub name: String,
    /// A spaceship's speed and slope.
    pub speed: Option<String>,
}

impl Census {
    /// Each name with its count, the commonest first.
    pub fn iter(&self) -> impl Iterator<Item = (&str, u64)> {
        self.species().map(|(species, count)| (species.name.as_str(), count))
    }

    /// Whether it counts nothing.
    pub fn is_empty(&self) -> bool {
        self.counts.is_empty()
    }

    pub(super) fn species(&self) -> impl Iterator<Item = (&Species, u64)> {
        let counts = self.counts.iter().map(|(species, &count)| (species, count));
        counts.sorted_by_key(|&(_, count)| Reverse(count))
    }

    pub(super) fn of(lab: &mut Lab, objects: &[Object]) -> Result<Self, Stop> {
        let grid = lab.world.grid;
        let mut alike = FxHashMap::<_, (&Object, u64)>::default();
        for object in objects {
            lab.spend(object.phases[0].len() as u64 * CELL_WORK)?;
            let key = (shape(&object.phases[0], grid), object.velocity);
            alike.entry(key).or_insert((object, 0)).1 += 1;
        }
        let mut counts = BTreeMap::new();
        for (object, count) in alike.into_values() {
            lab.progress.check()?;
            let name = library_name(object, grid).map_or_else(|| code(object, grid), str::to_owned);
            let speed = (!object.velocity.is_still()).then(|| object.velocity.speed_and_slope());
            *counts.entry(Species { name, speed }).or_default() += count;
        }
        Ok(Self { counts })
    }

    /// What this has that an earlier census had not, unless something has been lost.
    pub(super) fn gain_on(&self, earlier: &Self) -> Option<Self> {
        let mut counts = self.counts.clone();
        for (species, &before) in &earlier.counts {
            let count = counts.get_mut(species)?;
            *count = count.checked_sub(before)?;
        }
        counts.retain(|_, count| *count > 0);
        Some(Self { counts })
    }

    /// One of `parts` equal shares, if it can be shared out evenly.
    pub(super) fn divided(&self, parts: u64) -> Option<Self> {
        let share = |(species, &count): (&Species, &u64)| {
            count.is_multiple_of(parts).then(|| (species.clone(), count / parts))
        };
        Some(Self { counts: self.counts.iter().map(share).collect::<Option<_>>()? })
    }
}

/// The library's name for a pattern that repeats with this period.
pub(super) fn name_of_whole(
    lab: &mut Lab,
    pattern: &Pattern,
    period: u64,
) -> Result<Option<&'static str>, Stop> {
    if period > LARGEST_NAMED || pattern.population() > LARGEST_NAMED.into() {
        return Ok(None);
    }
    let cells = lab.cells(pattern)?.unwrap_or_default();
    Ok(Object::of(lab, &cells, period)?.and_then(|object| library_name(&object, lab.world.grid)))
}

/// An object is known by its period and the shape of any one phase, so a block or a glider keeps
/// its name under every rule where it works.
fn library_name(object: &Object, grid: Grid) -> Option<&'static str> {
    type Key = (u64, Vec<Cell>);
    static NAMES: LazyLock<FxHashMap<Key, &str>> = LazyLock::new(|| {
        let keyed = |entry: &'static library::Entry| {
            let period = match entry.claim.kind {
                Kind::StillLife => 1,
                Kind::Oscillator | Kind::Spaceship => entry.claim.period?,
                _ => return None,
            };
            let document = Some(entry.document()).filter(|it| it.world.grid == Grid::Plane)?;
            let cells = document.pattern.cells()?.map(|(x, y)| Cell { x, y }).collect_vec();
            Some(((period, orientations(&cells).min()?), entry.name.as_str()))
        };
        library::entries().iter().filter_map(keyed).collect()
    });
    let small = object.phases.iter().filter(|phase| phase.len() as u64 <= LARGEST_NAMED);
    let shapes = small.filter_map(|phase| orientations(&shape(phase, grid)?).min());
    shapes.map(|shape| (object.velocity.period, shape)).find_map(|key| NAMES.get(&key).copied())
}

/// The eight turns and mirror images of a shape.
fn orientations(cells: &[Cell]) -> impl Iterator<Item = Vec<Cell>> {
    itertools::iproduct!([false, true], [1, -1], [1, -1]).filter_map(|(swap, across, down)| {
        let turn = |&Cell { x, y }: &Cell| {
            let (x, y) = if swap { (y, x) } else { (x, y) };
            Cell { x: x * across, y: y * down }
        };
        shape(&cells.iter().map(turn).collect_vec(), Grid::Plane)
    })
}

/// The apgcode: the kind and period, then the shortest spelling of any phase in any orientation.
fn code(object: &Object, grid: Grid) -> String {
    let Velocity { period, .. } = object.velocity;
    let (prefix, number, kind) = match period {
        _ if !object.velocity.is_still() => ("xq", period, object.velocity.speed() + " spaceship"),
        1 => ("xs", object.phases[0].len() as u64, "still life".to_owned()),
        _ => ("xp", period, format!("p{period} oscillator")),
    };
    let is_small =
        |shape: &Vec<Cell>| corners(shape.iter().copied()).1.distance() < LARGEST_CODED as u64;
    let shapes = object.phases.iter().filter_map(|phase| shape(phase, grid).filter(is_small));
    let spellings = shapes.flat_map(|shape| orientations(&shape).map(spelling).collect_vec());
    match spellings.min_by(|a, b| (a.len(), a).cmp(&(b.len(), b))) {
        Some(spelling) => format!("{prefix}{number}_{spelling}"),
        None => format!("large {kind}"),
    }
}

/// Extended Wechsler format: strips five rows high, a base-32 digit a column, blanks abbreviated.
fn spelling(shape: Vec<Cell>) -> String {
    let digit = |value: usize| char::from(b"0123456789abcdefghijklmnopqrstuvwxyz"[value]);
    let height = shape.last().map_or(0, |cell| cell.y as usize + 1);
    let mut strips = vec![[0; LARGEST_CODED]; height.div_ceil(5)];
    shape.iter().for_each(|cell| strips[cell.y as usize / 5][cell.x as usize] |= 1 << (cell.y % 5));
    let spell = |columns: &[usize; LARGEST_CODED]| {
        let (mut text, mut blanks) = (String::new(), 0);
        for &column in columns {
            if column == 0 {
                blanks += 1;
                continue;
            }
            match std::mem::take(&mut blanks) {
                few @ 0..4 => text.push_str(["", "0", "w", "x"][few]),
                many => text.extend(['y', digit(many - 4)]),
            }
            text.push(digit(column));
        }
        text
    };
    strips.iter().map(spell).join("z")
}
