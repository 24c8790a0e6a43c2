//! The explorer's plot of a Grundy sequence.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::symbols::braille::BRAILLE;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::core::words::grouped;
use crate::games::nim::explorer::Explorer;
use crate::tui::Theme;
use crate::tui::widgets::{Column, paragraph};

/// The most heaps that are looked at for one column of dots, so that a frame's cost is bounded.
const SAMPLES: usize = 96;
const AXIS_WIDTH: u16 = 6;

/// Where the values are drawn, under three lines of words and over four of scale.
pub fn plot_area(area: Rect) -> Rect {
    let inner = area.inner(Margin::new(2, 1));
    let (width, height) = (inner.width.saturating_sub(AXIS_WIDTH), inner.height.saturating_sub(7));
    Rect::new(inner.x + AXIS_WIDTH, inner.y + 3, width, height)
}

struct Plot<'a> {
    explorer: &'a Explorer,
    area: Rect,
    /// The value at the top.
    top: u128,
    theme: &'a Theme,
}

pub fn render(explorer: &Explorer, area: Rect, buf: &mut Buffer, theme: &Theme) {
    let sequence = &explorer.sequence;
    let mut column =
        Column::framed(&format!("{} · Grundy values", sequence.rules().title()), area, buf, theme);
    let rules = Span::styled(format!(" {}", sequence.rules().summary()), theme.muted);
    let words = Line::from(vec![sequence.summary().into(), rules]);
    column.widget(3, paragraph(words));

    let mut plot = Plot { explorer, area: plot_area(area), top: 1, theme };
    plot.top = (0..2 * plot.area.width).flat_map(|half| plot.values(half)).fold(1, u128::max);
    for x in 0..plot.area.width {
        if explorer.zoom.heaps_a_column() == 1 {
            plot.draw_bar(x, buf)
        } else {
            plot.draw_dots(x, buf)
        }
    }
    plot.draw_scales(buf);
}

impl Plot<'_> {
    fn heap_at(&self, x: u16) -> u64 {
        self.explorer.first + self.explorer.zoom.heaps(x)
    }

    /// The values in one half of a column.
    fn values(&self, half: u16) -> impl Iterator<Item = u128> {
        let share = self.explorer.zoom.heaps_a_column() / 2;
        let first = self.heap_at(half / 2) + u64::from(half % 2) * share;
        let heaps = (first..first + share.max(1)).take(SAMPLES);
        heaps.filter_map(|heap| self.explorer.sequence.value(heap)).map(|value| value.0)
    }

    /// Which repeat of the period a heap is in.
    fn lap(&self, heap: u64) -> Option<u64> {
        let found = self.explorer.sequence.period()?;
        // Laps narrower than a column cannot be told apart.
        let length = if found.period < 2 * self.explorer.zoom.heaps_a_column() {
            u64::MAX
        } else {
            found.period
        };
        Some(heap.checked_sub(found.preperiod)? / length)
    }

    fn style(&self, x: u16) -> Style {
        match self.lap(self.heap_at(x)) {
            _ if self.is_cursor(x) => self.theme.warning,
            Some(lap) if lap % 2 == 0 => self.theme.accent,
            Some(_) => self.theme.good,
            None => self.theme.rival,
        }
    }

    fn is_cursor(&self, x: u16) -> bool {
        (self.heap_at(x)..self.heap_at(x) + self.explorer.zoom.heaps_a_column())
            .contains(&self.explorer.cursor)
    }

    fn draw_bar(&self, x: u16, buf: &mut Buffer) {
        const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
        let is_gap =
            self.explorer.zoom.columns_a_heap() > 1 && self.heap_at(x + 1) != self.heap_at(x);
        let Some(value) = self.values(2 * x).next().filter(|_| !is_gap) else { return };
        let height = (value * 8 * u128::from(self.area.height) / self.top) as usize;
        for (level, y) in (self.area.top()..self.area.bottom()).rev().enumerate() {
            let glyph = if value == 0 && level == 0 {
                '·'
            } else {
                EIGHTHS[height.saturating_sub(8 * level).min(8)]
            };
            buf[(self.area.x + x, y)].set_char(glyph).set_style(self.style(x));
        }
    }

    fn draw_dots(&self, x: u16, buf: &mut Buffer) {
        let mut patterns = vec![0; self.area.height.into()];
        let lowest = (4 * patterns.len()).saturating_sub(1);
        for side in 0..2 {
            for value in self.values(2 * x + side) {
                let dot = lowest - (value * lowest as u128 / self.top) as usize;
                patterns
                    .get_mut(dot / 4)
                    .into_iter()
                    .for_each(|pattern| *pattern |= 1 << (2 * (dot % 4) + usize::from(side)));
            }
        }
        for (y, pattern) in (self.area.y..).zip(patterns).filter(|&(_, pattern)| pattern != 0) {
            buf[(self.area.x + x, y)].set_char(BRAILLE[pattern]).set_style(self.style(x));
        }
    }

    fn draw_scales(&self, buf: &mut Buffer) {
        let Self { explorer, area, theme, .. } = *self;
        let line = |below: u16| Rect { y: area.bottom() + below, height: 1, ..area };
        let beside = |y| Rect::new(area.x - AXIS_WIDTH, y, AXIS_WIDTH - 1, 1);
        let top =
            if self.top < 100_000 { self.top.to_string() } else { format!("{:.0e}", self.top) };
        Line::styled(top, theme.muted).right_aligned().render(beside(area.y), buf);
        Line::styled("0", theme.muted).right_aligned().render(beside(area.bottom() - 1), buf);

        // The axis is thick where the values repeat, with a tick at the start of each lap.
        let axis = (0..area.width).map(|x| {
            let lap = self.lap(self.heap_at(x));
            let starts_lap =
                lap != x.checked_sub(1).map_or(lap, |before| self.lap(self.heap_at(before)));
            let glyph = if starts_lap {
                "┣"
            } else if lap.is_some() {
                "━"
            } else {
                "─"
            };
            Span::styled(if self.is_cursor(x) { "▲" } else { glyph }, self.style(x))
        });
        Line::from_iter(axis).render(line(0), buf);
        Line::styled(grouped(explorer.first), theme.muted).render(line(1), buf);
        Line::styled(grouped(self.heap_at(area.width - 1)), theme.muted)
            .right_aligned()
            .render(line(1), buf);

        let value = explorer.sequence.value(explorer.cursor).unwrap_or_default();
        let reading = format!("Heap {} is worth {}", grouped(explorer.cursor), grouped(value));
        Line::styled(reading, theme.warning.bold()).centered().render(line(2), buf);
        if let Some(found) = explorer.sequence.period() {
            let before =
                (found.preperiod > 0).then(|| Span::styled("── before the period   ", theme.rival));
            let lap = Span::styled(
                format!("┣━ one period: {} heaps", grouped(found.period)),
                theme.accent,
            );
            Line::from_iter(before.into_iter().chain([lap])).centered().render(line(3), buf);
        }
    }
}
