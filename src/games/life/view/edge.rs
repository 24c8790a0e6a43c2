//! Rectangles on the board: the edge of a bounded grid, and the selection.

use ratatui::style::Style;

use super::canvas::Canvas;
use crate::core::life::{Grid, Rect};
use crate::games::life::camera::Span;

/// Top left to bottom right. Walls are solid; the dashes of a torus let things through.
const WALLS: [[char; 3]; 3] = [['┏', '━', '┓'], ['┃', ' ', '┃'], ['┗', '━', '┛']];
const TORUS: [[char; 3]; 3] = [['┌', '╌', '┐'], ['╎', ' ', '╎'], ['└', '╌', '┘']];

/// Draws the edge, and blanks all that lies beyond it.
pub fn draw(grid: Grid, canvas: &mut Canvas) {
    let Some(cells) = grid.area() else { return };
    let Span { columns, rows } = canvas.lens.span_of(&cells);
    let is_torus = matches!(grid, Grid::Torus(_));
    let (glyphs, style) =
        if is_torus { (TORUS, canvas.theme.accent) } else { (WALLS, canvas.theme.muted) };
    let side = |at: usize, inside: &std::ops::Range<i64>| match at as i64 {
        at if at == inside.start - 1 => Some(0),
        at if at == inside.end => Some(2),
        at => inside.contains(&at).then_some(1),
    };
    let is_middle =
        |at: usize, inside: &std::ops::Range<i64>| at as i64 == inside.start.midpoint(inside.end);
    for (column, row) in canvas.characters() {
        let glyph = match (side(row, &rows), side(column, &columns)) {
            (Some(1), Some(1)) => continue,
            (Some(1), Some(_)) if is_torus && is_middle(row, &rows) => '↔',
            (Some(_), Some(1)) if is_torus && is_middle(column, &columns) => '↕',
            (Some(down), Some(across)) => glyphs[down][across],
            _ => ' ',
        };
        canvas.put((column, row), glyph, Style::reset().patch(style));
    }
}

/// Lights up every character that the selection touches.
pub fn light(selection: &Rect, canvas: &mut Canvas) {
    let span = canvas.lens.span_of(selection);
    let lit = canvas.characters().filter(|&(column, row)| span.contains(column as i64, row as i64));
    lit.for_each(|at| canvas.put(at, ' ', canvas.theme.selected));
}
