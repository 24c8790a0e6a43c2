//! Draws the tab. The layout depends only on the area and the game, so the mouse can ask it too.

mod bars;
mod layout;
mod moves;
mod options;
mod plot;
mod stones;
mod why;

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

pub use self::plot::plot_area;
use self::stones::{Heaps, Mark};
use super::commands::Action;
use super::mouse::Spot;
use super::round::{Players, Seat};
use super::table::Table;
use super::{Nim, Screen};
use crate::tui::widgets::{Column, beside, frame, paragraph};
use crate::tui::{Keymap, Theme};

/// The height from which there is room for gaps and the score.
const ROOMY: u16 = 20;
/// The height from which the moves are listed under the explanation.
const TALL: u16 = 36;

struct Panels {
    board: Rect,
    rules: Rect,
    heaps: Rect,
    status: Rect,
    score: Rect,
    why: Rect,
    moves: Rect,
}

impl Panels {
    fn of(game: &Nim, area: Rect) -> Self {
        let is_review = matches!(game.screen, Screen::Review(_));
        let side_width = if game.explains || is_review {
            (area.width * 17 / 40).clamp(28, 34).max(area.width * 3 / 10)
        } else {
            0
        };
        let [board, side] = beside(area, side_width.min(72));
        let moves_height = match (is_review, area.height) {
            (true, height) if !game.explains || height < ROOMY => height,
            (true, height) => height / 2,
            (false, height) => {
                if height >= TALL {
                    height / 3
                } else {
                    0
                }
            }
        };
        let [why, moves] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(moves_height)]).areas(side);

        let inner = board.inner(Margin::new(2, 1));
        let is_roomy = area.height >= ROOMY;
        let rules = paragraph(rules_line(game)).line_count(inner.width).min(3) as u16;
        let status = if is_roomy || is_review { 3 } else { 2 };
        let score = u16::from(game.class.is_none() && (is_roomy || !is_review));
        let gap = Constraint::Length(u16::from(area.height >= TALL));
        let [rules, _, heaps, _, status, score] = Layout::vertical([
            Constraint::Length(rules),
            gap,
            Constraint::Fill(1),
            Constraint::Length(is_roomy.into()),
            Constraint::Length(status),
            Constraint::Length(score),
        ])
        .areas(inner);
        Self { board, rules, heaps, status, score, why, moves }
    }
}

pub fn render(game: &Nim, area: Rect, buf: &mut Buffer, theme: &Theme, keys: &Keymap<Action>) {
    if let Screen::Explorer(explorer) = &game.screen {
        return plot::render(explorer, area, buf, theme);
    }
    let (panels, table, mark) = (Panels::of(game, area), game.shown_table(), mark(game, theme));
    frame(&table.position.title(), panels.board, buf, theme);
    paragraph(rules_line(game)).style(theme.muted).centered().render(panels.rules, buf);
    let last_mover = seat_style(game.round.seat_at(table.log.len() + 1), theme);
    Heaps { table, mark, focus: focus(game), last_mover, grouped: game.explains, theme }
        .render(panels.heaps, buf);
    paragraph(status(game, panels.status, theme, keys)).centered().render(panels.status, buf);
    score(game, theme).centered().render(panels.score, buf);

    if !panels.why.is_empty() {
        let (mut column, turn) =
            (Column::framed("Why", panels.why, buf, theme), mark.map(|mark| mark.turn));
        match (&game.screen, game.study.solver()) {
            (Screen::Review(_), Some(solver)) if solver.searches() => {
                column.text("Each verdict comes from a search of every line.")
            }
            (Screen::Review(_), Some(solver)) => {
                why::tables(solver, None, &table.position, turn, 0, &mut column)
            }
            _ => why::render(game, turn, column),
        }
    }
    if !panels.moves.is_empty() {
        let column = Column::framed("Moves", panels.moves, buf, theme);
        moves::list(game, column.rest, theme).render(column.rest, buf);
    }
}

/// A table with nothing going on, for a preview.
pub fn still_life(table: &Table, area: Rect, buf: &mut Buffer, theme: &Theme) {
    Heaps { table, mark: None, focus: 0, last_mover: Style::new(), grouped: false, theme }
        .render(area, buf);
}

/// The stone at a point of the screen.
pub fn spot(game: &Nim, area: Rect, point: Position) -> Option<Spot> {
    let rows = layout::rows(&game.table, focus(game), Panels::of(game, area).heaps);
    let (heap, (slot, after)) =
        rows.iter().find_map(|row| Some((row.heap, row.slot_at(point)?)))?;
    let stone = slot.checked_sub(game.table.places[heap].first)?;
    (stone < game.position().heaps[heap].size).then_some(Spot { heap, stone, after })
}

/// The move that is listed at a point of the screen.
pub fn listed_move(game: &Nim, area: Rect, point: Position) -> Option<usize> {
    let list = Panels::of(game, area).moves.inner(Margin::new(1, 1));
    list.contains(point).then(|| moves::shown(game, list).nth((point.y - list.y).into()))?
}

/// The page of `count` items that holds `focus`. Turning whole pages keeps items under the mouse.
fn around(focus: usize, count: usize, room: u16) -> Range<usize> {
    let room = usize::from(room);
    let start = (focus - focus % room.max(1)).min(count.saturating_sub(room));
    start..count.min(start + room)
}

fn seat_style(seat: Seat, theme: &Theme) -> Style {
    if seat == Seat::Near { theme.accent } else { theme.rival }
}

/// The move to show on the stones: the reviewed one, the computer's, or the selection.
fn mark(game: &Nim, theme: &Theme) -> Option<Mark> {
    let whole = |turn, style| Mark { turn, style, share: 1.0 };
    match (&game.screen, game.computer.reach) {
        (Screen::Review(review), _) => Some(match review.notes[review.ply].better() {
            Some(better) => whole(better, theme.good),
            None => whole(
                game.round.moves[review.ply],
                seat_style(game.round.seat_at(review.ply), theme),
            ),
        }),
        // The computer pauses, marks its stones one by one, and pauses again.
        (_, Some(reach)) => {
            let (share, style) =
                ((reach.done - 0.25) / 0.45, seat_style(game.round.to_move(), theme));
            (share > 0.0).then_some(Mark { turn: reach.turn, style, share })
        }
        _ if game.is_computers_turn() => None,
        _ => game.selection.map(|turn| whole(turn, theme.title)),
    }
}

fn focus(game: &Nim) -> usize {
    mark(game, &Theme::default())
        .map(|mark| mark.turn)
        .or(game.selection)
        .map_or(0, |turn| turn.heap)
}

fn rules_line(game: &Nim) -> String {
    let position = &game.shown_table().position;
    match position.shared_rules() {
        Some(rules) => rules.summary(),
        None => "Each heap follows its own rules.".to_owned(),
    }
}

fn status(game: &Nim, area: Rect, theme: &Theme, keys: &Keymap<Action>) -> Vec<Line<'static>> {
    if let Screen::Review(review) = &game.screen {
        return moves::comment(game, review, theme);
    }
    let (round, seat) = (&game.round, game.round.to_move());
    let last = game.table.log.last().map(|words| {
        Line::styled(
            format!("{} {words}", round.players.name(seat.other())),
            seat_style(seat.other(), theme),
        )
    });
    let (name, style) = (round.players.name(seat), seat_style(seat, theme).bold());
    let now = match game.selection {
        None => outcome(game, theme),
        Some(_) if game.is_watching() && !game.computer.running => {
            Line::styled(format!("Paused: {} plays on", keys.key(Action::Run)), theme.muted)
        }
        Some(_)
            if game.class.is_some_and(|class| class.holds_computer) && game.is_computers_turn() =>
        {
            Line::default()
        }
        Some(_) if game.is_computers_turn() => Line::styled(format!("{name} is thinking…"), style),
        Some(turn) => {
            let whose = if round.players == Players::TwoPeople { name } else { "Your move" };
            Line::from(vec![
                Span::styled(format!("{whose}: "), style),
                game.position().describe(turn).into(),
            ])
        }
    };
    // A sum of games has no one rule to show above the heaps, so the chosen heap's is shown here.
    let own_rules = game
        .selection
        .filter(|_| game.position().shared_rules().is_none() && !game.is_computers_turn());
    let own_rules = own_rules
        .map(|turn| Line::styled(game.position().heaps[turn.heap].rules.summary(), theme.muted));
    let mut lines = vec![last.unwrap_or_default(), now];
    if paragraph(lines.clone()).line_count(area.width) > area.height.into() {
        lines.remove(0);
    }
    lines.extend(own_rules.filter(|rules| rules.width() <= area.width.into()));
    lines
}

fn outcome(game: &Nim, theme: &Theme) -> Line<'static> {
    let (players, winner) = (game.round.players, game.round.winner());
    let (words, style) = match (players, winner) {
        (Players::YouAndComputer, Seat::Near) => ("★ You win ★".to_owned(), theme.good),
        (Players::YouAndComputer, Seat::Far) => ("You lose".to_owned(), theme.bad),
        _ => (format!("{} wins", players.name(winner)), seat_style(winner, theme)),
    };
    Span::styled(format!("{words:^26}"), style.bold().reversed()).into()
}

fn score(game: &Nim, theme: &Theme) -> Line<'static> {
    let (players, [near, far]) = (game.round.players, game.round.score());
    let name = |seat| Span::styled(players.name(seat), seat_style(seat, theme));
    let level =
        (players != Players::TwoPeople).then(|| format!(" ({})", game.computer.skill.name()));
    let wins = Span::styled(format!(" {near} – {far} "), theme.title);
    Line::from(vec![
        name(Seat::Near),
        wins,
        name(Seat::Far),
        Span::styled(level.unwrap_or_default(), theme.muted),
    ])
}
