//! The sizes that a board comes in, and where its cells and marks lie.

use itertools::Itertools;
use ratatui::layout::{Margin, Position, Rect, Size};

use crate::core::sudoku::{Candidates, Cell, Cells, Digit};

/// How nine cells and their lines share one direction.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Axis {
    pub cell: u16,
    /// Whether thin lines part the cells of a box. Heavy ones always part the boxes.
    pub is_ruled: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Stroke {
    None,
    Thin,
    Heavy,
}

impl Axis {
    const fn start(self, index: usize) -> u16 {
        let index = index as u16;
        1 + index * self.cell + if self.is_ruled { index } else { index / 3 }
    }

    const fn length(self) -> u16 {
        self.start(9)
    }

    /// The line that crosses the axis here.
    pub fn stroke(self, offset: u16) -> Stroke {
        match (0..=9).find(|&index| self.start(index) == offset + 1) {
            Some(index) if index % 3 == 0 => Stroke::Heavy,
            Some(_) if self.is_ruled => Stroke::Thin,
            _ => Stroke::None,
        }
    }

    /// The cell here. A line belongs to the cell before it, so that no click falls between two.
    fn index(self, offset: u16) -> usize {
        (0..9).rfind(|&index| self.start(index) <= offset).unwrap_or(0)
    }
}

/// A size of board.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Shape {
    pub across: Axis,
    pub down: Axis,
}

impl Shape {
    pub const RULED: Self = Self::new((3, true), (1, true));
    pub const BARE: Self = Self::new((3, false), (1, false));

    /// From the most roomy to the least.
    pub const ALL: [Self; 9] = [
        Self::new((11, true), (5, true)),
        Self::new((9, true), (4, true)),
        Self::new((7, true), (3, true)),
        Self::new((5, true), (2, true)),
        Self::new((5, true), (1, true)),
        Self::RULED,
        Self::new((5, true), (1, false)),
        Self::new((7, true), (1, false)),
        Self::BARE,
    ];

    const fn new(across: (u16, bool), down: (u16, bool)) -> Self {
        Self {
            across: Axis { cell: across.0, is_ruled: across.1 },
            down: Axis { cell: down.0, is_ruled: down.1 },
        }
    }

    pub const fn size(self) -> Size {
        Size::new(self.across.length(), self.down.length())
    }

    /// Whether it is wider than square, which only pencil marks are worth.
    pub fn is_stretched(self) -> bool {
        self.down.cell == 1 && self.across.cell > 3
    }

    /// How many marks a cell can show. In one row, the last may spill onto the line below, and
    /// with no line between cells a space must part their marks.
    pub fn capacity(self) -> usize {
        let rows = if self.down.is_ruled { self.down.cell.max(2) } else { 1 };
        usize::from((self.across.cell - u16::from(!self.across.is_ruled)) * rows).min(9)
    }
}

/// A board at its place on the screen.
#[derive(Debug, Clone, Copy)]
pub struct Geometry {
    pub shape: Shape,
    origin: Position,
    /// The board with the room round it, for labels.
    pub room: Rect,
}

impl Geometry {
    pub fn new(shape: Shape, origin: Position, room: Rect) -> Self {
        Self { shape, origin, room }
    }

    pub fn area(&self) -> Rect {
        (self.origin, self.shape.size()).into()
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        let Shape { across, down } = self.shape;
        let (x, y) = (across.start(cell.column()), down.start(cell.row()));
        Rect::new(self.origin.x + x, self.origin.y + y, across.cell, down.cell)
    }

    /// The lines round a rectangle of cells. A lone row with none above and below has its uprights.
    pub fn outline(self, cells: Cells) -> impl Iterator<Item = Position> {
        let inside =
            cells.iter().map(|cell| self.cell(cell)).reduce(Rect::union).unwrap_or_default();
        let is_band = !self.shape.down.is_ruled && inside.height == 1;
        let edge = inside.outer(Margin::new(1, u16::from(!is_band)));
        edge.positions().filter(move |&at| is_band || !inside.contains(at))
    }

    pub fn is_heavy(&self, at: Position) -> bool {
        let Shape { across, down } = self.shape;
        [across.stroke(at.x - self.origin.x), down.stroke(at.y - self.origin.y)]
            .contains(&Stroke::Heavy)
    }

    pub fn cell_at(&self, at: Position) -> Option<Cell> {
        let Shape { across, down } = self.shape;
        self.area()
            .contains(at)
            .then(|| Cell::at(down.index(at.y - self.origin.y), across.index(at.x - self.origin.x)))
    }

    /// Where each mark is drawn: in a place of its own if the cell has several rows, else packed.
    /// Those that come `first` are the last to spill or to be left out.
    pub fn marks(
        &self,
        cell: Cell,
        marks: Candidates,
        first: Candidates,
    ) -> Vec<(Digit, Position)> {
        let (Rect { x, y, width, height }, capacity) = (self.cell(cell), self.shape.capacity());
        let room = match marks.len() > capacity {
            // Where even a few marks run together, only those that matter are worth their room.
            true if capacity < 3 => first.len().min(width.into()),
            true => capacity - 1,
            false => capacity,
        };
        let mut order = first.iter().chain(marks - first).take(room).collect_vec();
        order.chunks_mut(width.into()).for_each(<[_]>::sort);
        let count = order.len() as u16 + u16::from(order.len() < marks.len());
        let place = |(nth, digit): (u16, Digit)| {
            let index = digit.index() as u16;
            let (right, down) = match height {
                1 if count <= width => ((width - count) / 2 + nth, 0),
                1 => (nth % width, nth / width),
                2 => (index % width, index / width),
                _ => {
                    let pitch = (width - 2) / 2;
                    (width / 2 - pitch + index % 3 * pitch, index / 3 * ((height - 1) / 2))
                }
            };
            (digit, Position::new(x + right, y + down))
        };
        (0..).zip(order).map(place).collect()
    }

    /// The mark whose place this is, whether or not it is there.
    pub fn mark_at(&self, cell: Cell, marks: Candidates, at: Position) -> Option<Digit> {
        let marks = if self.shape.down.cell > 1 { Candidates::ALL } else { marks };
        self.marks(cell, marks, Candidates::EMPTY)
            .into_iter()
            .find(|&(_, place)| place == at)
            .map(|(digit, _)| digit)
    }
}
