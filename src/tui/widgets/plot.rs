//! Numbers as pictures.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Sparkline, Widget};

use crate::tui::Theme;

/// The latest of some values as bars, one a column, scaled from their least to their greatest.
pub struct Plot<'a> {
    pub values: &'a [f64],
    pub style: Style,
}

impl Widget for Plot<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let shown = &self.values[self.values.len().saturating_sub(area.width.into())..];
        let low = shown.iter().copied().fold(f64::INFINITY, f64::min);
        let high = shown.iter().copied().fold(low, f64::max);
        // Each row has eight steps, and the least value keeps one so that the plot has no gaps.
        let steps = u64::from(area.height.max(1)) * 8;
        let bar = |value: &f64| 1 + ((value - low) / (high - low) * (steps - 1) as f64) as u64;
        Sparkline::default()
            .data(shown.iter().map(bar))
            .max(steps)
            .style(self.style)
            .render(area, buf);
    }
}

/// A bar `width` cells long, filled to a fraction.
pub fn meter(fraction: f64, width: u16, theme: &Theme) -> Line<'static> {
    let filled = (fraction.clamp(0.0, 1.0) * f64::from(width)).round() as usize;
    let empty = usize::from(width) - filled;
    Line::from(vec![
        Span::styled("━".repeat(filled), theme.accent),
        Span::styled("─".repeat(empty), theme.border),
    ])
}
