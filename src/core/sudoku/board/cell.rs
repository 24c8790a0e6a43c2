//! The 81 squares.

use std::fmt;
use std::str::FromStr;

use super::{Cells, Digit, NotationError, Unit};

/// A square of the board. Rows, columns and boxes count from 0 in code and from 1 in text.
///
/// ```
/// use ludarium::core::sudoku::Cell;
///
/// let cell = Cell::at(1, 8);
/// assert_eq!(cell.to_string(), "r2c9");
/// assert_eq!("R2C9".parse(), Ok(cell));
/// assert_eq!(cell.peers().len(), 20);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

static PEERS: [Cells; 81] = {
    let mut peers = [Cells::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let [block, row, column] = Cell::from_index(index).units();
        let seen = block.cells().bits() | row.cells().bits() | column.cells().bits();
        peers[index] = Cells::from_bits(seen & !(1 << index));
        index += 1;
    }
    peers
};

impl Cell {
    /// The cell with this [index](Self::index).
    ///
    /// # Panics
    /// If `index` is 81 or more.
    pub const fn from_index(index: usize) -> Self {
        assert!(index < 81);
        Self(index as u8)
    }

    /// The cell where a row and a column cross.
    ///
    /// # Panics
    /// If either is 9 or more.
    pub const fn at(row: usize, column: usize) -> Self {
        assert!(column < 9);
        Self::from_index(row * 9 + column)
    }

    /// Every cell, in reading order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    /// Its place in reading order, from 0 to 80.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its row, from 0 at the top.
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// Its column, from 0 at the left.
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// Its box, from 0 in reading order.
    pub const fn block(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    /// Its box, its row and its column.
    pub const fn units(self) -> [Unit; 3] {
        [
            Unit::Box(self.block() as u8),
            Unit::Row(self.row() as u8),
            Unit::Column(self.column() as u8),
        ]
    }

    /// The 20 other cells that share a unit with it.
    pub fn peers(self) -> Cells {
        PEERS[self.index()]
    }

    /// Whether `other` is one of its [peers](Self::peers).
    pub fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl FromStr for Cell {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let index = |byte: u8| Digit::from_char(byte.into()).map(Digit::index);
        if let &[b'r' | b'R', row, b'c' | b'C', column] = text.as_bytes()
            && let (Some(row), Some(column)) = (index(row), index(column))
        {
            return Ok(Self::at(row, column));
        }
        Err(NotationError::Cell)
    }
}
