//! The keys of the current tab, as they are bound.

use crossterm::event::{KeyCode, KeyEvent};
use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::{Popup, Reply, button};
use crate::tui::chrome::{Button, window};
use crate::tui::keymap::Row;
use crate::tui::widgets::{Column, paragraph};
use crate::tui::{Game, Mouse, Theme};

pub struct Help {
    rows: Vec<Row>,
    scroll: usize,
    /// The lines that did not fit in the last frame.
    overflow: usize,
}

impl Help {
    pub fn new(rows: Vec<Row>) -> Self {
        Self { rows, scroll: 0, overflow: 0 }
    }

    fn scroll_by(&mut self, lines: isize) {
        self.scroll = self.scroll.saturating_add_signed(lines).min(self.overflow);
    }

    fn lines(&self, title: &'static str, theme: &Theme) -> Vec<Line<'static>> {
        let keys = |row: &Row| {
            if row.keys.is_empty() { format!(":{}", row.names[0]) } else { row.keys.join(" ") }
        };
        let width = self.rows.iter().map(|row| keys(row).chars().count()).max().unwrap_or(0);
        // One long label pushes its own text along, rather than cost the page a column.
        let width = width.min(9);
        let mut lines = Vec::new();
        for (in_every_tab, rows) in &self.rows.iter().chunk_by(|row| row.in_every_tab) {
            lines.extend([
                Line::default(),
                Line::styled(if in_every_tab { "Everywhere" } else { title }, theme.title),
            ]);
            let line = |row| {
                Line::from(vec![
                    Span::styled(format!("{:width$} ", keys(row)), theme.accent),
                    row.help.into(),
                ])
            };
            lines.extend(rows.map(line));
        }
        lines.split_off(1)
    }
}

impl<G: Game> Popup<G> for Help {
    fn key(&mut self, key: KeyEvent) -> Reply<G> {
        match key.code {
            KeyCode::Down | KeyCode::Char('j') => self.scroll_by(1),
            KeyCode::Up | KeyCode::Char('k') => self.scroll_by(-1),
            KeyCode::PageDown | KeyCode::Char(' ') => self.scroll_by(10),
            KeyCode::PageUp => self.scroll_by(-10),
            _ => return Reply::Close,
        }
        Reply::Stay
    }

    fn mouse(&mut self, mouse: Mouse) -> Reply<G> {
        self.scroll_by(mouse.wheel() * 3);
        if mouse.is_click() { Reply::Close } else { Reply::Stay }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, theme: &Theme) {
        const GAP: u16 = 2;
        let lines = self.lines(G::TITLE, theme);
        let column_width = lines.iter().map(Line::width).max().unwrap_or(0) as u16 + GAP;
        let count = ((area.width - 4 + GAP) / column_width).clamp(1, 3);
        let width = (count * column_width + 4).max(80).min(area.width);
        let (about, length) = (paragraph(G::ABOUT), lines.len().div_ceil(count.into()));
        let height = about.line_count(width - 4) + length + 3;
        let area = area.centered(Constraint::Length(width), Constraint::Length(height as u16));

        let mut page = Column { rest: window("Help", area, buf, theme), buf, theme };
        page.text(G::ABOUT);
        page.gap();
        self.overflow = length.saturating_sub(page.rest.height.into());
        self.scroll_by(0);
        let columns = Layout::horizontal(vec![Constraint::Fill(1); count.into()])
            .spacing(GAP)
            .split(page.rest);
        for (lines, &column) in lines.chunks(length).zip(columns.iter()) {
            Paragraph::new(lines).scroll((self.scroll as u16, 0)).render(column, buf);
        }
        if self.scroll < self.overflow {
            buf.set_string(area.right() - 10, area.bottom() - 1, " more ↓ ", theme.accent);
        }
    }

    fn buttons(&self) -> Vec<Button<KeyCode>> {
        let scroll =
            (self.overflow > 0).then(|| button("↓↑", "scroll", &[KeyCode::Down, KeyCode::Up]));
        scroll.into_iter().chain([button("Esc", "close", &[KeyCode::Esc])]).collect()
    }
}
