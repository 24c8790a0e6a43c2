//! The counting argument behind subsets, fish and almost locked sets: some rows of a 9×9 table
//! that have few columns between them.

use std::iter::successors;

use crate::core::sudoku::{Cell, Cells, Position, Unit};

/// A choice among nine things, one bit each.
pub type Choice = u16;

/// Nine rows, each a choice of columns.
pub struct Matrix([Choice; 9]);

impl Matrix {
    pub fn from_fn(row: impl FnMut(usize) -> Choice) -> Self {
        Self(std::array::from_fn(row))
    }

    /// A row for each cell of the unit, and a column for each digit.
    pub fn of_candidates(position: &Position, unit: Unit) -> Self {
        let mut cells = unit.cells().iter();
        Self::from_fn(|_| cells.next().map_or(0, |cell| position.candidates(cell).bits()))
    }

    /// Each choice of `size` rows, none empty, that has at most `width` columns, with the columns.
    pub fn narrow_sets(self, size: usize, width: usize) -> impl Iterator<Item = (Choice, Choice)> {
        let fits = move |columns: Choice| (1..=width).contains(&(columns.count_ones() as usize));
        let usable = (0..9).filter(|&row| fits(self.0[row])).map(|row| 1 << row).sum();
        choices(usable, size)
            .map(move |rows| (rows, chosen(rows).fold(0, |columns, row| columns | self.0[row])))
            .filter(move |&(_, columns)| fits(columns))
    }
}

/// Every way to keep `size` of the things chosen.
pub fn choices(among: Choice, size: usize) -> impl Iterator<Item = Choice> {
    let parts = successors(Some(among), move |&part| Some(part.checked_sub(1)? & among));
    parts.filter(move |part| part.count_ones() as usize == size)
}

/// The indices of the things chosen.
pub fn chosen(choice: Choice) -> impl Iterator<Item = usize> + Clone {
    let rests = successors(Some(choice), |&rest| Some(rest & rest.checked_sub(1)?));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

/// Which of the unit's nine cells are among `cells`.
pub fn choice_in(unit: Unit, cells: Cells) -> Choice {
    let offset = |cell: Cell| match unit {
        Unit::Row(_) => cell.column(),
        Unit::Column(_) => cell.row(),
        Unit::Box(_) => cell.row() % 3 * 3 + cell.column() % 3,
    };
    (cells & unit.cells()).iter().map(|cell| 1 << offset(cell)).sum()
}

/// The chosen ones of the unit's nine cells.
pub fn cells_in(unit: Unit, choice: Choice) -> Cells {
    let cells = unit.cells().iter().enumerate();
    cells.filter(|(offset, _)| choice >> offset & 1 == 1).map(|(_, cell)| cell).collect()
}
