//! The effort of all four methods on one puzzle, side by side.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::core::sudoku::{Attempt, Ending, Method};
use crate::core::words::grouped;
use crate::games::sudoku::watch::Watch;
use crate::tui::Theme;
use crate::tui::widgets::{Column, frame, meter};

#[derive(Debug, Clone, Copy)]
pub struct Comparison {
    area: Rect,
    /// The rows of each method: its name, then a bar, then how it works.
    rows: u16,
}

impl Comparison {
    /// Takes as much of the foot of a panel as leaves `kept` rows above, and returns those.
    pub fn below(panel: Rect, kept: u16) -> (Rect, Self) {
        let rows = match panel.height.saturating_sub(kept + 2) / 4 {
            6.. => 6,
            2.. => 2,
            _ => 1,
        };
        let [rest, area] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(4 * rows + 2)]).areas(panel);
        (rest, Self { area, rows })
    }

    fn entries(self) -> impl Iterator<Item = (Method, Rect)> {
        let inside = self.area.inner(Margin::new(2, 1));
        let entry =
            move |nth: u16| Rect { y: inside.y + nth * self.rows, height: self.rows, ..inside };
        Method::ALL.into_iter().zip((0..).map(entry))
    }

    pub fn method_at(self, at: Position) -> Option<Method> {
        self.entries().find(|(_, entry)| entry.contains(at)).map(|(method, _)| method)
    }

    pub fn render(self, watch: &Watch, buf: &mut Buffer, theme: &Theme) {
        frame("Steps to the end", self.area, buf, theme);
        for (method, rest) in self.entries() {
            render_entry(watch, method, Column { rest, buf, theme });
        }
    }
}

fn render_entry(watch: &Watch, method: Method, mut column: Column) {
    let (theme, survey) = (column.theme, watch.survey(method));
    let steps = survey.map_or(0, |survey| survey.counters.steps);
    let effort = match survey.map(|survey| survey.ending) {
        None => "counting…".to_owned(),
        Some(Some(Ending::GaveUp)) => "gives up".to_owned(),
        Some(Some(Ending::SeveralSolutions | Ending::NoSolution)) if steps == 0 => {
            "cannot start".to_owned()
        }
        Some(None | Some(Ending::StepLimit)) => format!("over {}", grouped(steps)),
        Some(Some(_)) => grouped(steps),
    };
    let is_watched = method == watch.method();
    let (marker, style) =
        if is_watched { ('▸', theme.accent.bold()) } else { (' ', Style::new()) };
    let row = column.take(1);
    // The first word of a method's title is enough to know it by.
    let fits = method.title().len() + effort.chars().count() + 3 <= row.width.into();
    let name = method.title().split(' ').take(if fits { usize::MAX } else { 1 }).join(" ");
    Span::styled(format!("{marker} {name}"), style).render(row, column.buf);
    Span::styled(effort, style).into_right_aligned_line().render(row, column.buf);

    (column.rest.x, column.rest.width) = (row.x + 2, row.width - 2);
    // Efforts differ by powers of ten, so the bar counts those.
    let length = (steps as f64 + 1.0).log(Attempt::STEP_LIMIT as f64);
    column.widget(1, meter(length, column.rest.width, theme));
    column.text(Line::styled(method.idea(), theme.muted));
}
