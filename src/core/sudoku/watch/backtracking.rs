//! Depth-first search with its stack in an array, so that it can stop after any step.

use super::{Ending, Event, Stepper};
use crate::core::sudoku::{Candidate, Candidates, Cell, Cells, Grid, Unit};

/// Which empty cell is filled next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Reading,
    FewestCandidates,
}

/// A cell that the puzzle leaves empty.
#[derive(Debug, Clone, Copy)]
struct Blank {
    cell: Cell,
    /// The indices of its units, which are too slow to work out at every step.
    units: [u8; 3],
    untried: Candidates,
}

#[derive(Debug, Clone)]
pub struct Backtracking {
    order: Order,
    grid: Grid,
    /// The digits that each unit holds.
    used: [Candidates; 27],
    /// The first `depth` are filled, in this order. The one after them is being worked on.
    blanks: Vec<Blank>,
    depth: usize,
}

impl Backtracking {
    pub fn new(puzzle: &Grid, order: Order) -> Self {
        let blank = |cell: Cell| {
            let units = cell.units().map(|unit| unit.index() as u8);
            Blank { cell, units, untried: Candidates::EMPTY }
        };
        let blanks = (!puzzle.filled()).iter().map(blank).collect();
        let used = Unit::ALL.map(|unit| puzzle.digits_in(unit.cells()));
        let mut search = Self { order, grid: *puzzle, used, blanks, depth: 0 };
        search.turn_to_next_cell();
        search
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn guesses(&self) -> Cells {
        let filled = self.blanks[..self.depth].iter();
        filled.filter(|blank| !blank.untried.is_empty()).map(|blank| blank.cell).collect()
    }

    #[inline]
    fn allowed(&self, blank: &Blank) -> Candidates {
        !blank.units.iter().map(|&unit| self.used[usize::from(unit)]).collect::<Candidates>()
    }

    #[inline]
    fn turn_to_next_cell(&mut self) {
        if self.order == Order::FewestCandidates {
            let key =
                |&index: &usize| (self.allowed(&self.blanks[index]).len(), self.blanks[index].cell);
            if let Some(fewest) = (self.depth..self.blanks.len()).min_by_key(key) {
                self.blanks.swap(self.depth, fewest);
            }
        }
        if let Some(blank) = self.blanks.get(self.depth) {
            self.blanks[self.depth].untried = self.allowed(blank);
        }
    }
}

impl Stepper for Backtracking {
    #[inline]
    fn step(&mut self) -> Event {
        let blank = &mut self.blanks[self.depth];
        if let Some(digit) = blank.untried.first() {
            blank.untried.remove(digit);
            let Blank { cell, units, untried } = *blank;
            self.grid.set(cell, Some(digit));
            units.iter().for_each(|&unit| self.used[usize::from(unit)].insert(digit));
            self.depth += 1;
            self.turn_to_next_cell();
            let placed = Candidate { cell, digit };
            if untried.is_empty() { Event::Place(placed) } else { Event::Guess(placed) }
        } else {
            self.depth -= 1;
            let Blank { cell, units, .. } = self.blanks[self.depth];
            let digit = self.grid.get(cell).expect("the cells before the current one are filled");
            self.grid.set(cell, None);
            units.iter().for_each(|&unit| self.used[usize::from(unit)].remove(digit));
            Event::Backtrack(Candidate { cell, digit })
        }
    }

    #[inline]
    fn ending(&self) -> Option<Ending> {
        match self.blanks.get(self.depth) {
            None => Some(Ending::Solved),
            Some(blank) if self.depth == 0 && blank.untried.is_empty() => Some(Ending::NoSolution),
            Some(_) => None,
        }
    }
}
