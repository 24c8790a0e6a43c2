//! Life in its plainest form, and random cases to hold the real thing to it.

use std::collections::{BTreeSet, HashMap};

use itertools::iproduct;
use ludarium::core::life::{Grid, Pattern, World};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

pub type Cells = BTreeSet<(i64, i64)>;

/// The next generation, by counting each cell's neighbours.
pub fn step(cells: &Cells, world: World) -> Cells {
    let wrapped = |x: i64, y: i64| {
        let wrap = |at: i64, side: i64| (at + side / 2).rem_euclid(side) - side / 2;
        world
            .grid
            .size()
            .map_or((x, y), |size| (wrap(x, size.width().into()), wrap(y, size.height().into())))
    };
    let mut neighbours: HashMap<_, _> = cells.iter().map(|&cell| (cell, 0)).collect();
    for (&(x, y), dx, dy) in iproduct!(cells, -1..=1, -1..=1) {
        let cell = wrapped(x + dx, y + dy);
        let is_wall = matches!(world.grid, Grid::Walls(_)) && cell != (x + dx, y + dy);
        if (dx, dy) != (0, 0) && !is_wall {
            *neighbours.entry(cell).or_default() += 1;
        }
    }
    neighbours.retain(|cell, count| world.rule.next(cells.contains(cell), *count));
    neighbours.into_keys().collect()
}

pub fn pattern(cells: &Cells) -> Pattern {
    cells.iter().copied().collect()
}

/// One generator for each of `count` cases, the same on every run.
pub fn cases(count: u64) -> impl Iterator<Item = ChaCha8Rng> {
    (0..count).map(ChaCha8Rng::seed_from_u64)
}

/// A random patch, of up to `side` cells each way, that starts within `spread` of the origin.
pub fn patch(rng: &mut ChaCha8Rng, side: i64, spread: i64) -> Cells {
    let mut range = || {
        let start = rng.random_range(-spread..=spread);
        start..start + rng.random_range(1..=side)
    };
    let area = iproduct!(range(), range());
    let density = [0.02, 0.35, 0.5, 0.9][rng.random_range(0..4)];
    area.filter(|_| rng.random_bool(density)).collect()
}
