//! Shares an area out between the board and its panels. The board takes all that it can.

use ratatui::layout::{Constraint, Layout, Position, Rect};

use super::geometry::{Geometry, Shape};
use super::keypad::Keypad;
use crate::core::sudoku::{Cell, Level, Method};
use crate::games::sudoku::advice::Stage;
use crate::games::sudoku::{Mode, Sudoku};

const NARROWEST_PANEL: u16 = 24;
/// A second panel is added only if both can be this wide.
const ROOMY_PANEL: u16 = 31;
const WIDEST_PANEL: u16 = 50;
/// The columns that the board would like on each side, for labels and for air.
const MARGIN: u16 = 3;

/// What the layout depends on, other than the area.
#[derive(Debug, Clone, Copy)]
pub struct Needs {
    /// The most pencil marks in any cell.
    marks: usize,
    words: Words,
    /// Whether a digit could be written.
    keypad: bool,
}

/// How much a hint or a solver has to say.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Words {
    None,
    Few,
    Many,
}

impl Sudoku {
    pub(in crate::games::sudoku) fn needs(&self) -> Needs {
        let shown = self.shown_position();
        let marks = Cell::all().map(|cell| shown.candidates(cell).len()).max().unwrap_or(0);
        let (marks, words) = match &self.mode {
            // The same all the way through, so that the board does not jump between steps.
            Mode::Watching(_) => (if self.watches_marks() { 5 } else { 0 }, Words::Many),
            // The lesson's own panel tells the hint.
            Mode::Advised(_) if self.in_lesson => (marks, Words::None),
            Mode::Advised(advice) if advice.stage == Stage::Why => (marks, Words::Many),
            Mode::Advised(_) => (marks.max(self.pencil.into()), Words::Few),
            _ if self.sheet.is_solved() => (0, Words::None),
            _ => (marks.max(self.pencil.into()), Words::None),
        };
        Needs { marks, words, keypad: !self.sheet.is_solved() }
    }

    /// Whether logic is being watched on a puzzle that it needs pencil marks for.
    pub(super) fn watches_marks(&self) -> bool {
        self.watch()
            .is_some_and(|watch| watch.method() == Method::Logic && watch.ending().is_none())
            && self.appraisal.verdict.solution().is_some()
            && self.appraisal.level() != Some(Level::Easy)
    }
}

pub struct Plan {
    pub heading: Option<Rect>,
    pub board: Geometry,
    pub status: Option<Rect>,
    pub keypad: Option<Keypad>,
    /// For a hint or a solver, and otherwise for what keeps the player company.
    pub story: Option<Rect>,
}

impl Plan {
    pub fn new(area: Rect, needs: Needs) -> Self {
        let shape = choose_shape(area, needs);
        let size = shape.size();
        let spare = area.width.saturating_sub(size.width + 2 * MARGIN);
        let (left, right) = match area.width.saturating_sub(size.width + 1) {
            _ if spare >= 2 * ROOMY_PANEL => {
                ((spare / 2).min(WIDEST_PANEL), (spare / 2).min(WIDEST_PANEL))
            }
            NARROWEST_PANEL.. => {
                (0, spare.min(area.width * 7 / 15).clamp(NARROWEST_PANEL, WIDEST_PANEL))
            }
            _ => (0, 0),
        };
        let all = Constraint::Max(left + size.width + 4 * MARGIN + right);
        let [left, middle, right] = Layout::horizontal([
            Constraint::Length(left),
            Constraint::Fill(1),
            Constraint::Length(right),
        ])
        .areas(area.centered(all, Constraint::Max(size.height + 9)));

        let (heading, board) = place_board(shape, middle);
        let (status, keypad, story) = match (left.is_empty(), needs.words) {
            _ if right.is_empty() => (None, None, None),
            (false, _) if !needs.keypad => (Some(left), None, Some(right)),
            (true, Words::None) if !needs.keypad => (Some(right), None, None),
            (false, _) => {
                let (status, keypad) = Keypad::below(left, true);
                (Some(status), Some(keypad), Some(right))
            }
            (true, Words::None) => {
                let (status, keypad) = Keypad::below(right, true);
                (Some(status), Some(keypad), None)
            }
            (true, Words::Few) => {
                let (story, keypad) = Keypad::below(right, false);
                (None, Some(keypad), Some(story))
            }
            (true, Words::Many) => (None, None, Some(right)),
        };
        Self { heading, board, status, keypad, story }
    }
}

/// The largest board that shows every mark beside a panel. Failing that, the panel gives way to
/// the marks unless it has something to say.
fn choose_shape(area: Rect, needs: Needs) -> Shape {
    let fitting = |panel: u16| {
        Shape::ALL.into_iter().filter(move |shape| {
            shape.size().width + 1 + panel <= area.width && shape.size().height <= area.height
        })
    };
    let suits = |shape: &Shape| match needs.marks {
        0 => !shape.is_stretched(),
        marks => shape.across.cell > 3 && shape.capacity() >= marks,
    };
    let least_panel = if needs.words == Words::None { 0 } else { NARROWEST_PANEL };
    (fitting(NARROWEST_PANEL).find(suits))
        .or_else(|| fitting(least_panel).find(suits))
        .or_else(|| fitting(least_panel).rev().max_by_key(|shape| shape.capacity()))
        .unwrap_or(Shape::BARE)
}

/// Centres the board under its column labels and, if there is a row for that, its heading.
fn place_board(shape: Shape, room: Rect) -> (Option<Rect>, Geometry) {
    let size = shape.size();
    let spare = room.height.saturating_sub(size.height);
    let above = if spare < 5 { spare.min(2) } else { 3 };
    let top = room.y + (spare - above) / 2;
    let left = room.x + room.width.saturating_sub(size.width) / 2 + 1;
    let origin = Position::new(left.min(room.right().saturating_sub(size.width)), top + above);
    let heading = (above >= 2).then_some(Rect { y: top, height: 1, ..room });
    (heading, Geometry::new(shape, origin, room))
}
