//! The plainest solver that will do, to check the fast one against.

use ludarium::core::sudoku::{Cell, Grid};

/// Up to `limit` solutions, trying each digit in the cell that allows the fewest.
pub fn solutions(grid: &Grid, limit: usize) -> Vec<Grid> {
    let mut found = Vec::new();
    if grid.clashes().is_empty() {
        search(*grid, limit, &mut found);
    }
    found
}

fn search(mut grid: Grid, limit: usize, found: &mut Vec<Grid>) {
    let empty = Cell::all().filter(|&cell| grid.get(cell).is_none());
    let Some(cell) = empty.min_by_key(|&cell| grid.allowed(cell).len()) else {
        return found.push(grid);
    };
    for digit in grid.allowed(cell) {
        if found.len() < limit {
            grid.set(cell, Some(digit));
            search(grid, limit, found);
        }
    }
}
