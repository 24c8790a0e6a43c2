//! Every generation in turn, on square tiles that exist only where there is life.
//!
//! A visit runs a tile for several generations inside a halo of its neighbours' cells. If neither
//! the tile nor its halo changed in the last round, it cannot change in this one, so it sleeps.
//! Six generations a round let all debris of period 1, 2, 3 or 6 sleep.

mod leaves;
mod visit;

use std::{array, iter, mem};

use fearless_simd::dispatch;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::kernel::{Kernel, WINDOW_SIDE};
use super::{Cost, LEAF_COST, Leg, Limits, Stop, run_rounds, worth_sharing};
use crate::core::life::{Pattern, Size};
use visit::reached_by;

/// The width of the halo, and so the most generations in a round.
pub const HALO: usize = 6;
const SIDE: usize = WINDOW_SIDE - 2 * HALO;
/// The bits of a row that are the tile's own.
const OWN: u64 = ((1 << SIDE) - 1) << HALO;

/// A tile, with its share of the patterns before and after a leg.
const BYTES_PER_TILE: usize = 2800;
/// The cost of a visit, apart from its generations.
const VISIT_COST: Cost = 100.0;

/// The rows of a tile, with the cells where they lie in its window.
type Cells = [u64; SIDE];
/// A tile's column and row, counted in tiles.
type Place = (i64, i64);
/// A set of the nine tiles around and including one, a bit each in reading order.
type Directions = u16;
const ITSELF: usize = 4;
/// The tile that stands in for every missing neighbour, and stays empty.
const VOID: u32 = 0;

struct Tile {
    place: Place,
    around: [u32; 9],
    /// The neighbours that do not exist yet.
    missing: Directions,
}

/// Sixty-four consecutive tiles' flags.
#[derive(Clone)]
struct Group {
    awake: u64,
    visited: u64,
    /// Those changed since the pattern was last brought up to date.
    unpublished: u64,
    /// Whom each tile's last visit disturbed.
    disturbed: [Directions; 64],
}

pub struct Tiles {
    kernel: Kernel,
    walls: Option<Size>,
    /// The cells at the end of the last leg.
    pattern: Pattern,
    tiles: Vec<Tile>,
    by_place: FxHashMap<Place, u32>,
    groups: Vec<Group>,
    /// A sleeping tile is the same in both, so they can be swapped whole.
    now: Vec<Cells>,
    next: Vec<Cells>,
    /// The generations in the last round. Sleep holds only for rounds of the same length.
    round: usize,
    tiles_at_start: usize,
}

impl Tiles {
    pub fn load(
        pattern: &Pattern,
        kernel: Kernel,
        walls: Option<Size>,
        limits: &Limits,
    ) -> Result<Self, Stop> {
        let mut tiles = Self {
            kernel,
            walls,
            pattern: pattern.clone(),
            tiles: vec![Tile { place: (0, 0), around: [VOID; 9], missing: 0 }],
            by_place: FxHashMap::default(),
            groups: vec![Group::ASLEEP],
            now: vec![[0; SIDE]],
            next: vec![[0; SIDE]],
            round: 0,
            tiles_at_start: 0,
        };
        // A tile lies over at most nine leaves.
        limits.check((pattern.leaf_count() / 9.0 * BYTES_PER_TILE as f64) as usize)?;
        for (place, rows) in pattern.leaves().ok_or(Stop::OutOfMemory)? {
            limits.check(tiles.bytes())?;
            tiles.add_leaf(place, rows);
        }
        for index in 1..tiles.tiles.len() {
            limits.check(tiles.bytes())?;
            tiles.wake(index, reached_by(&tiles.now[index]));
        }
        tiles.tiles_at_start = tiles.tiles.len();
        Ok(tiles)
    }

    /// The cost of loading a pattern and reading it back.
    pub fn overhead(pattern: &Pattern) -> Cost {
        2.0 * LEAF_COST * pattern.leaf_count()
    }

    /// The cost of a generation if nothing sleeps.
    pub fn rate(pattern: &Pattern, kernel: &Kernel) -> Cost {
        pattern.leaf_count() * kernel.cost(SIDE * SIDE)
    }

    /// Whether it can go on from this pattern. Loading afresh is also what clears away the empty
    /// tiles that spaceships leave behind.
    pub fn holds(&self, pattern: &Pattern) -> bool {
        self.tiles.len() < 2 * self.tiles_at_start + 256 && self.pattern == *pattern
    }

    pub fn run(&mut self, generations: u64, limits: &Limits) -> Result<Leg, Stop> {
        limits.check(self.bytes())?;
        let (mut done, mut cost) = (0, 0.0);
        run_rounds(self.round_cost(HALO), || {
            while done < generations && cost <= limits.budget && limits.check(self.bytes()).is_ok()
            {
                let round = (generations - done).min(HALO as u64);
                cost += self.run_round(round as usize);
                done += round;
            }
        });
        let copying = self.publish();
        Ok(Leg { pattern: self.pattern.clone(), generations: done.into(), cost, copying })
    }

    fn bytes(&self) -> usize {
        self.tiles.len() * BYTES_PER_TILE
    }

    fn round_cost(&self, generations: usize) -> Cost {
        let visits: u32 = self.groups.iter().map(|group| group.awake.count_ones()).sum();
        Cost::from(visits) * (VISIT_COST + self.kernel.cost(generations * WINDOW_SIDE * SIDE))
    }

    fn run_round(&mut self, generations: usize) -> Cost {
        if mem::replace(&mut self.round, generations) != generations {
            (1..self.tiles.len()).for_each(|index| self.wake(index, 1 << ITSELF));
        }
        let cost = self.round_cost(generations);
        let (mut groups, mut next) = (mem::take(&mut self.groups), mem::take(&mut self.next));
        let visit_group = |(number, (group, next)): (usize, (&mut Group, &mut [Cells]))| {
            group.visited = mem::take(&mut group.awake);
            for bit in ones(group.visited) {
                let tile = &self.tiles[number * 64 + bit];
                group.disturbed[bit] =
                    dispatch!(self.kernel.vectors, _ => self.visit(tile, &mut next[bit]));
            }
        };
        if worth_sharing(cost) {
            groups.par_iter_mut().zip(next.par_chunks_mut(64)).enumerate().for_each(visit_group);
        } else {
            groups.iter_mut().zip(next.chunks_mut(64)).enumerate().for_each(visit_group);
        }
        (self.groups, self.next) = (groups, mem::replace(&mut self.now, next));

        for number in 0..self.groups.len() {
            for bit in ones(self.groups[number].visited) {
                let disturbed = self.groups[number].disturbed[bit];
                self.groups[number].unpublished |= u64::from(disturbed != 0) << bit;
                self.wake(number * 64 + bit, disturbed);
            }
        }
        cost
    }

    #[inline]
    fn wake(&mut self, index: usize, directions: Directions) {
        for direction in ones((directions & self.tiles[index].missing).into()) {
            self.tile_at(beside(self.tiles[index].place, direction));
        }
        for (direction, &other) in self.tiles[index].around.iter().enumerate() {
            self.groups[other as usize / 64].awake |=
                u64::from(directions >> direction & 1) << (other % 64);
        }
    }

    /// The index of the tile at a place, which is made and linked to its neighbours if need be.
    fn tile_at(&mut self, place: Place) -> usize {
        let new = self.tiles.len();
        let index = *self.by_place.entry(place).or_insert(new as u32) as usize;
        if index == new {
            let around =
                array::from_fn(|to| self.by_place.get(&beside(place, to)).map_or(VOID, |&i| i));
            self.tiles.push(Tile { place, around, missing: 0 });
            for (direction, other) in around.into_iter().enumerate() {
                if other == VOID {
                    self.tiles[new].missing |= 1 << direction;
                } else {
                    let (other, back) = (&mut self.tiles[other as usize], 8 - direction);
                    other.around[back] = new as u32;
                    other.missing &= !(1 << back);
                }
            }
            self.now.push([0; SIDE]);
            self.next.push([0; SIDE]);
            self.groups.resize(new / 64 + 1, Group::ASLEEP);
        }
        index
    }
}

impl Group {
    const ASLEEP: Self = Self { awake: 0, visited: 0, unpublished: 0, disturbed: [0; 64] };
}

fn beside((column, row): Place, direction: usize) -> Place {
    (column + direction as i64 % 3 - 1, row + direction as i64 / 3 - 1)
}

/// The positions of the set bits.
fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
