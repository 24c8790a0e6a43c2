//! The panel of a watched solver: its latest step, its counters, and all four methods' effort.

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Widget};

use super::View;
use super::explanation::explain;
use super::picture::{GUESS, WRONG};
use crate::core::sudoku::{Attempt, Ending, Event, Heat, Method};
use crate::core::words::grouped;
use crate::games::sudoku::run::STRIDE;
use crate::games::sudoku::shelf::capitalised;
use crate::games::sudoku::watch::Watch;
use crate::tui::widgets::{Column, meter, paragraph};

/// The rows of each method in the comparison, at the foot of the panel. A narrow one has none.
fn method_rows(panel: Rect) -> Vec<(Method, Rect)> {
    let inside = panel.inner(Margin::new(2, 1));
    let height = if inside.height >= 30 { 2 } else { 1 };
    if inside.width < 27 || inside.height < 13 {
        return Vec::new();
    }
    let rows =
        (1..=4).rev().map(|nth| Rect { y: inside.bottom() - nth * height, height, ..inside });
    Method::ALL.into_iter().zip(rows).collect()
}

pub fn method_at(panel: Rect, at: Position) -> Option<Method> {
    method_rows(panel).into_iter().find(|(_, row)| row.contains(at)).map(|(method, _)| method)
}

/// Values as a line across the area, which runs from zero at its foot up to `top`.
fn curve(values: &[f64], top: f64, style: Style, area: Rect, buf: &mut Buffer) {
    let points = (0..).map(f64::from).zip(values.iter().copied()).collect_vec();
    let line = Dataset::default().marker(Marker::Braille).graph_type(GraphType::Line).style(style);
    Chart::new(vec![line.data(&points)])
        .x_axis(Axis::default().bounds([0.0, points.len().max(2) as f64 - 1.0]))
        .y_axis(Axis::default().bounds([0.0, top]))
        .render(area, buf);
}

impl View<'_> {
    pub(super) fn solver(&self, watch: &Watch, area: Rect, buf: &mut Buffer) {
        let (theme, method) = (self.theme, watch.method());
        let title = format!("Watching: {}", method.title());
        let title =
            if title.len() + 4 <= area.width.into() { title } else { capitalised(method.title()) };
        let mut column = Column::framed(&title, area, buf, theme);
        let rows = method_rows(area);
        if let Some((_, first)) = rows.first() {
            column.rest.height = first.y - column.rest.y - 1;
            let caption = Rect { y: first.y - 1, height: 1, ..*first };
            Line::styled(
                format!("{:─<1$}", "Steps to the end ", caption.width.into()),
                theme.muted,
            )
            .render(caption, column.buf);
            rows.into_iter().for_each(|(method, row)| self.effort(watch, method, row, column.buf));
        }
        let Some(attempt) = watch.attempt() else {
            column.text("Working out the steps…");
            return column.widget(1, meter(watch.preparation(), column.rest.width, theme));
        };
        self.headway(watch, attempt, &mut column);
        if let Some((step, _)) = watch.deduction() {
            explain(step, watch.link, &mut column);
            if let Some(spare @ 1..) = column.rest.height.checked_sub(3) {
                column.take(spare - 1);
                self.counters(attempt, &mut column);
            }
            return;
        }
        self.latest(watch, attempt, &mut column);
        match attempt.heat() {
            Some(heat) => self.cooling(watch, attempt, heat, &mut column),
            None => self.counters(attempt, &mut column),
        }
        if attempt.heat().is_none() && method != Method::Logic && column.rest.height >= 12 {
            column.gap();
            column.field("Cells filled", attempt.grid().filled().len().to_string());
            let height = (column.rest.height - 5).min(12);
            curve(watch.trail(), 81.0, theme.rival, column.take(height), column.buf);
        }
        if column.rest.height > 3 && attempt.event().is_some() {
            column.gap();
            column.text(Line::styled(method.idea(), theme.muted));
        }
    }

    fn headway(&self, watch: &Watch, attempt: &Attempt, column: &mut Column) {
        let step = attempt.counters().steps;
        let row = column.take(1);
        let pace = if watch.is_running() { watch.speed() } else { "paused".to_owned() };
        let step_line = Line::raw(format!("Step {}", grouped(step)));
        if watch.ending().is_none() && step_line.width() + pace.len() < row.width.into() {
            Span::styled(pace, self.theme.muted).into_right_aligned_line().render(row, column.buf);
        }
        step_line.render(row, column.buf);
        let total = watch.survey(watch.method()).map_or(u64::MAX, |survey| survey.counters.steps);
        column.widget(1, meter(step as f64 / total.max(1) as f64, column.rest.width, self.theme));
    }

    /// What has just happened, in rows that stay the same so that the counters keep still.
    fn latest(&self, watch: &Watch, attempt: &Attempt, column: &mut Column) {
        let theme = self.theme;
        let (text, style) = match (watch.ending(), attempt.event()) {
            (Some(ending), _) if attempt.ending() == Some(Ending::Solved) => {
                (format!("✓ {ending}"), theme.good.bold())
            }
            (Some(ending), _) => (ending, theme.bad),
            (_, Some(event @ Event::Guess(_))) => (event.to_string(), theme.warning),
            (_, Some(event @ Event::Backtrack(_))) => (event.to_string(), theme.bad),
            (_, Some(event)) => (event.to_string(), Style::new()),
            (_, None) => (watch.method().idea().to_owned(), Style::new()),
        };
        let height = if column.rest.height < 9 && attempt.event().is_some() { 2 } else { 3 };
        column.widget(height, paragraph(text).style(style));
    }

    /// The counters, each beside the way that it looks on the board.
    fn counters(&self, attempt: &Attempt, column: &mut Column) {
        let (theme, counters) = (self.theme, attempt.counters());
        let rows = [
            ("Placed", counters.placements, ' ', theme.rival),
            ("Guesses", counters.guesses, GUESS, theme.warning),
            ("Backtracks", counters.backtracks, WRONG, theme.bad),
        ];
        for (label, count, badge, style) in rows {
            column
                .field(format!("{label} {badge}").trim_end(), Span::styled(grouped(count), style));
        }
    }

    /// Annealing's clashes and temperature, from its start until now.
    fn cooling(&self, watch: &Watch, attempt: &Attempt, now: Heat, column: &mut Column) {
        let theme = self.theme;
        let heats = watch.survey(Method::Annealing).map_or(&[][..], |survey| &survey.heats);
        let so_far = heats.iter().take((attempt.counters().steps / STRIDE) as usize + 1);
        let heats = so_far.chain([&now]).collect_vec();
        // Two dots a column, and never more points than there are to show.
        let points = (2 * usize::from(column.rest.width)).min(heats.len() - 1).max(1);
        let samples = (0..=points).map(|x| heats[x * (heats.len() - 1) / points]).collect_vec();
        let height = (column.rest.height.saturating_sub(2) / 2).min(10);

        column.field("Clashes", Span::styled(now.clashes.to_string(), theme.bad));
        let clashes = samples.iter().map(|heat| f64::from(heat.clashes)).collect_vec();
        curve(
            &clashes,
            clashes.iter().copied().fold(1.0, f64::max),
            theme.bad,
            column.take(height),
            column.buf,
        );
        column.field("Temperature", Span::styled(format!("{:.2}", now.temperature), theme.warning));
        let temperatures = samples.iter().map(|heat| heat.temperature).collect_vec();
        curve(&temperatures, Heat::HOTTEST, theme.warning, column.take(height), column.buf);
    }

    /// One method's line of the comparison, over a bar on a scale of powers of ten.
    fn effort(&self, watch: &Watch, method: Method, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let mut column = Column { rest: area, buf, theme };
        let survey = watch.survey(method);
        let steps = survey.map_or(0, |survey| survey.counters.steps);
        let effort = match survey.map(|survey| survey.ending) {
            None => "counting…".to_owned(),
            Some(Some(Ending::GaveUp)) => "gives up".to_owned(),
            Some(Some(Ending::Solved | Ending::NoSolution)) if steps > 0 => grouped(steps),
            Some(None | Some(Ending::StepLimit)) => format!("over {}", grouped(steps)),
            Some(Some(_)) => "cannot start".to_owned(),
        };
        let (marker, style) = if method == watch.method() {
            ('▸', theme.accent.bold())
        } else {
            (' ', Style::new())
        };
        let row = column.take(1);
        // The first word of a method's title is enough to know it by.
        let fits = method.title().len() + effort.chars().count() + 3 <= row.width.into();
        let name = method.title().split(' ').take(if fits { usize::MAX } else { 1 }).join(" ");
        Span::styled(format!("{marker} {name}"), style).render(row, column.buf);
        Span::styled(effort, style).into_right_aligned_line().render(row, column.buf);
        let scale = (steps as f64 + 1.0).log(Attempt::STEP_LIMIT as f64);
        let bar = column.take(1).inner(Margin::new(2, 0));
        meter(scale, bar.width, theme).render(bar, column.buf);
    }
}
