//! The heaps' values in binary, above the parity of each column.

use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::stones::column_style;
use crate::core::nim::{Nimber, label};
use crate::tui::Theme;

/// The lines that are not heaps: the heading, the rule and the two sums.
pub const TRIMMINGS: u16 = 4;
const MARGIN: usize = 8;

pub struct Bars<'a> {
    pub values: &'a [Nimber],
    /// The heap of the selected move, and the value that it would leave.
    pub change: Option<(usize, Nimber)>,
    pub theme: &'a Theme,
}

/// Which binary columns are shown, and how wide each is.
struct Columns {
    shown: Vec<u32>,
    width: usize,
    /// The width of the numbers at the right, or 0 if they do not fit.
    numbers: usize,
}

impl Bars<'_> {
    pub fn lines(&self, room: Size) -> Vec<Line<'static>> {
        let (theme, columns) = (self.theme, self.columns(room.width));
        let sum: Nimber = self.values.iter().copied().sum();
        let rows = room.height.saturating_sub(TRIMMINGS).max(1);
        let is_airy = usize::from(rows) > 2 * self.values.len();
        let mut lines = vec![columns.heading(theme)];
        for heap in super::around(self.change.map_or(0, |(heap, _)| heap), self.values.len(), rows)
        {
            lines.extend(is_airy.then(Line::default));
            lines.push(self.bar(heap, &columns));
        }
        let rule = "─".repeat(columns.shown.len() * columns.width);
        lines.push(Line::styled(format!("{:MARGIN$}{rule}", ""), theme.border));
        lines.push(columns.parity("nim-sum", sum, theme));
        let after = self.change.map(|(heap, value)| sum ^ self.values[heap] ^ value);
        lines.push(after.map_or_else(Line::default, |sum| columns.parity("after", sum, theme)));
        lines
    }

    fn columns(&self, width: u16) -> Columns {
        const FEWEST: u32 = 3;
        let changed = self.change.map(|(_, value)| value);
        let count =
            self.values.iter().copied().chain(changed).map(Nimber::width).fold(FEWEST, u32::max);
        let room = usize::from(width).saturating_sub(MARGIN).max(1);
        let numbers = Some((1_u128 << count).to_string().len() + 3)
            .filter(|numbers| count as usize + numbers <= room);
        let room = room - numbers.unwrap_or(0);
        // When not all fit, those from the highest odd column down are the ones that decide.
        let top = self.values.iter().copied().sum::<Nimber>().width().max(room as u32).min(count);
        let shown: Vec<_> = (0..top).rev().take(room).collect();
        Columns { width: (room / shown.len()).clamp(1, 12), shown, numbers: numbers.unwrap_or(0) }
    }

    /// A heap's groups. Those that the selected move removes are faint, and those it makes are `+`.
    fn bar(&self, heap: usize, columns: &Columns) -> Line<'static> {
        let (theme, before) = (self.theme, self.values[heap]);
        let after = self.change.filter(|&(changed, _)| changed == heap).map(|(_, value)| value);
        let name = Span::styled(
            format!(" {} ", label(heap)),
            if after.is_some() { theme.cursor } else { Style::new() },
        );
        let (after, block) = (after.unwrap_or(before), columns.width.saturating_sub(2).max(1));
        columns.line(name, Span::raw(format!("   {before}")), |column| {
            match (before.has(column), after.has(column)) {
                (true, true) => ("▆".repeat(block), column_style(column, theme)),
                (true, false) => ("░".repeat(block), column_style(column, theme)),
                (false, true) => ("+".repeat(block), column_style(column, theme).bold()),
                (false, false) => ("·".to_owned(), theme.muted),
            }
        })
    }
}

impl Columns {
    fn line(
        &self,
        name: Span<'static>,
        number: Span<'static>,
        cell: impl Fn(u32) -> (String, Style),
    ) -> Line<'static> {
        let padding = Span::raw(" ".repeat(MARGIN.saturating_sub(name.width())));
        let cells = self.shown.iter().map(|&column| {
            let (text, style) = cell(column);
            Span::styled(format!("{text:^0$}", self.width), style)
        });
        [name, padding]
            .into_iter()
            .chain(cells)
            .chain((self.numbers > 0).then_some(number))
            .collect()
    }

    fn heading(&self, theme: &Theme) -> Line<'static> {
        let (top, bottom) = (self.shown[0], self.shown[self.shown.len() - 1]);
        if (1_u128 << top).to_string().len() >= self.width {
            return Line::styled(format!("{:MARGIN$}2^{top} down to 2^{bottom}", ""), theme.muted);
        }
        self.line("".into(), "".into(), |column| {
            ((1 << column).to_string(), column_style(column, theme))
        })
    }

    fn parity(&self, name: &'static str, sum: Nimber, theme: &Theme) -> Line<'static> {
        let total = Span::styled(format!(" = {sum}"), theme.title);
        self.line(Span::styled(name, theme.muted), total, |column| {
            match (sum.has(column), self.width) {
                (true, 5..) => ("odd".to_owned(), theme.warning.bold()),
                (false, 5..) => ("even".to_owned(), theme.muted),
                (true, _) => ("1".to_owned(), theme.warning.bold()),
                (false, _) => ("0".to_owned(), theme.muted),
            }
        })
    }
}
