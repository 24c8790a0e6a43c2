//! Simulated annealing. Every box always holds each digit once, so only lines can clash.

use std::sync::Arc;

use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::{Ending, Event, Stepper};
use crate::core::sudoku::{Cell, Cells, Grid, Unit};

const COLDEST: f64 = 0.25;
/// The temperature's factor at each step, which makes one cooling about 100,000 steps long.
const COOLING: f64 = 0.999_991;
const COOLINGS: u32 = 20;

/// The state of annealing.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Heat {
    /// How many digits are repeats in their row or column.
    pub clashes: u32,
    /// A swap that adds `n` clashes is made with a chance of e^(-n / temperature).
    pub temperature: f64,
}

impl Heat {
    /// The temperature at which each cooling starts.
    pub const HOTTEST: f64 = 0.6;
}

#[derive(Debug, Clone)]
pub struct Annealing {
    grid: Grid,
    free: Cells,
    /// Every two free cells that share a box.
    swaps: Arc<[[Cell; 2]]>,
    /// How often each unit holds each digit.
    tallies: [[u8; 9]; 27],
    heat: Heat,
    coolings_left: u32,
    rng: Xoshiro256PlusPlus,
}

impl Annealing {
    pub fn new(puzzle: &Grid, seed: u64) -> Self {
        let free = !puzzle.filled();
        let boxes = Unit::ALL[..9].iter().map(|block| block.cells());
        let pairs = boxes.clone().flat_map(|block| (block & free).iter().array_combinations());
        let mut annealing = Self {
            grid: *puzzle,
            free,
            swaps: pairs.collect(),
            tallies: [[0; 9]; 27],
            heat: Heat { clashes: 0, temperature: Heat::HOTTEST },
            coolings_left: COOLINGS,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
        };
        for block in boxes {
            let mut missing = (!puzzle.digits_in(block)).iter().collect_vec();
            missing.shuffle(&mut annealing.rng);
            for (cell, digit) in (block & free).iter().zip(missing) {
                annealing.grid.set(cell, Some(digit));
            }
        }
        Cell::all().for_each(|cell| annealing.enter(cell));
        annealing
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn guesses(&self) -> Cells {
        self.free
    }

    pub fn heat(&self) -> Heat {
        self.heat
    }

    /// Counts a cell's digit in its row and column.
    fn enter(&mut self, cell: Cell) {
        let Some(digit) = self.grid.get(cell) else { return };
        for line in &cell.units()[1..] {
            let tally = &mut self.tallies[line.index()][digit.index()];
            self.heat.clashes += u32::from(*tally > 0);
            *tally += 1;
        }
    }

    fn withdraw(&mut self, cell: Cell) {
        let Some(digit) = self.grid.get(cell) else { return };
        for line in &cell.units()[1..] {
            let tally = &mut self.tallies[line.index()][digit.index()];
            *tally -= 1;
            self.heat.clashes -= u32::from(*tally > 0);
        }
    }

    fn swap(&mut self, [one, other]: [Cell; 2]) {
        for (cell, digit) in [(one, self.grid.get(other)), (other, self.grid.get(one))] {
            self.withdraw(cell);
            self.grid.set(cell, digit);
            self.enter(cell);
        }
    }
}

impl Stepper for Annealing {
    fn step(&mut self) -> Event {
        if self.heat.temperature < COLDEST {
            self.heat.temperature = Heat::HOTTEST;
            self.coolings_left -= 1;
            return Event::Reheat;
        }
        self.heat.temperature *= COOLING;
        let cells = *self.swaps.choose(&mut self.rng).expect("with no swap to try, it has ended");
        let before = self.heat.clashes;
        self.swap(cells);
        let added = f64::from(self.heat.clashes.saturating_sub(before));
        if added == 0.0 || self.rng.random::<f64>() < (-added / self.heat.temperature).exp() {
            return Event::Swap(cells);
        }
        self.swap(cells);
        Event::Refuse(cells)
    }

    fn ending(&self) -> Option<Ending> {
        if self.heat.clashes == 0 {
            Some(Ending::Solved)
        } else if self.swaps.is_empty() {
            Some(Ending::NoSolution)
        } else {
            (self.coolings_left == 1 && self.heat.temperature < COLDEST).then_some(Ending::GaveUp)
        }
    }
}
