//! Tables about one heap: its losing sizes, its options' values, or its options' outcomes.

use itertools::Itertools;
use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::core::nim::{Analysis, Leaves, Move, Position, Solver, label};
use crate::core::words::grouped;
use crate::tui::Theme;

/// How many of a heap's options get an outcome.
const OUTCOMES: usize = 200;

/// The sizes up to the heap's in rows of whole rounds, so that the losing ones line up.
pub fn strip(
    position: &Position,
    turn: Move,
    cap: u64,
    room: Size,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let (heap, is_alone) = (&position.heaps[turn.heap], position.heaps.len() == 1);
    let (modulus, losing) = (cap + 1, u64::from(position.misere && is_alone));
    let width = heap.size.to_string().len() + 2;
    let fit = (usize::from(room.width) / width).max(1) as u64;
    let per_row = if modulus <= fit { fit.min(12) / modulus.min(12) * modulus } else { fit };
    let width = (usize::from(room.width) / per_row as usize).clamp(width, width + 3);
    let cell = |size: u64| {
        let is_losing = size % modulus == losing;
        let text = if is_losing { format!("[{size}]") } else { format!(" {size} ") };
        let style = match size {
            _ if size == turn.leaves.stones() => theme.cursor,
            _ if size == heap.size => theme.selected,
            _ if is_losing => theme.warning.bold(),
            _ => theme.muted,
        };
        [Span::raw(" ".repeat(width - text.len())), Span::styled(text, style)]
    };
    let last_row = heap.size / per_row;
    let rows = last_row.saturating_sub(room.height.saturating_sub(2).into())..=last_row;
    let rows =
        rows.map(|row| (row * per_row..=heap.size).take(per_row as usize).flat_map(cell).collect());
    let rule = format!("n mod {}", grouped(modulus));
    let key = match is_alone {
        true => vec![
            Span::styled("[Losing]", theme.warning.bold()),
            format!(": {rule} = {losing}").into(),
        ],
        false => {
            vec![format!("{} is worth {rule} = {}", label(turn.heap), heap.size % modulus).into()]
        }
    };
    [Line::from(key)].into_iter().chain(rows).collect()
}

/// One option for each value that the heap can move to, and the gap that is the heap's own value.
pub fn mex(
    solver: &Solver,
    position: &Position,
    turn: Move,
    room: Size,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let heap = &position.heaps[turn.heap];
    let (own, mut options) = (solver.value(heap), solver.option_values(heap));
    let chosen = solver.sequence(&heap.rules).value_of(turn.leaves).unwrap_or_default();
    options.insert(chosen, turn.leaves);
    let option = |(value, leaves): (_, Leaves)| {
        (
            value,
            format!("{leaves} → {value}"),
            if value == chosen { theme.cursor } else { Style::new() },
        )
    };
    let gap = (own, format!("none → {own}"), theme.warning.bold());
    let cells = options.into_iter().map(option).chain([gap]).sorted_by_key(|&(value, ..)| value);
    let cells = cells.map(|(_, text, style)| (text, style)).collect_vec();
    let name = label(turn.heap);
    let heading = Line::styled(format!("Options of {name} → their values"), theme.muted);
    let result = Line::from(vec![
        format!("{name} is worth the mex: ").into(),
        Span::styled(own.to_string(), theme.warning.bold()),
    ]);
    let room = Size { height: room.height.saturating_sub(2), ..room };
    [vec![heading], grid(&cells, room, theme.cursor), vec![result]].concat()
}

/// Which of the heap's options win, for misère games that only a search can decide.
pub fn outcomes(
    analysis: &Analysis,
    position: &Position,
    turn: Move,
    room: Size,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let heap = &position.heaps[turn.heap];
    let cells = heap.rules.options(heap.size).take(OUTCOMES).map(|leaves| {
        let wins = analysis.moves.contains(&Move { leaves, ..turn });
        let (mark, style) = if wins { ("✓", theme.good.bold()) } else { ("✗", theme.muted) };
        (format!("{leaves} {mark}"), if leaves.is_like(turn.leaves) { theme.cursor } else { style })
    });
    let heading =
        Line::styled(format!("Options of {}: ✓ wins, ✗ loses", label(turn.heap)), theme.muted);
    let room = Size { height: room.height.saturating_sub(1), ..room };
    [vec![heading], grid(&cells.collect_vec(), room, theme.cursor)].concat()
}

/// Cells in aligned columns, scrolled to the one in the `chosen` style.
fn grid(cells: &[(String, Style)], room: Size, chosen: Style) -> Vec<Line<'static>> {
    let width = cells.iter().map(|(text, _)| text.chars().count()).max().unwrap_or(0);
    let per_row = ((usize::from(room.width) + 2) / (width + 2)).max(1);
    let rows = cells.chunks(per_row).collect_vec();
    let focus = cells.iter().position(|&(_, style)| style == chosen).unwrap_or(0) / per_row;
    let line = |row: &&[(String, Style)]| {
        let spans = row.iter().map(|(text, style)| Span::styled(format!("{text:>width$}"), *style));
        Itertools::intersperse(spans, Span::raw("  ")).collect()
    };
    rows[super::around(focus, rows.len(), room.height.max(1))].iter().map(line).collect()
}
