//! A question of yes or no.

use crossterm::event::{KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::{Popup, Reply, button};
use crate::input::printable;
use crate::tui::chrome::{Button, drawer};
use crate::tui::context::{Call, Effect};
use crate::tui::widgets::paragraph;
use crate::tui::{Game, Theme};

pub struct Confirm<G: Game> {
    question: String,
    on_yes: Option<Call<G>>,
}

impl<G: Game> Confirm<G> {
    pub fn new(question: String, on_yes: Call<G>) -> Self {
        Self { question: printable(&question), on_yes: Some(on_yes) }
    }
}

impl<G: Game> Popup<G> for Confirm<G> {
    fn key(&mut self, key: KeyEvent) -> Reply<G> {
        match key.code {
            KeyCode::Char('y' | 'Y') => {
                self.on_yes.take().map_or(Reply::Close, |call| Reply::Done(Effect::Call(call)))
            }
            // Enter declines, so that pressing it twice by accident destroys nothing.
            KeyCode::Char('n' | 'N') | KeyCode::Enter => Reply::Close,
            _ => Reply::Stay,
        }
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, theme: &Theme) {
        let question = paragraph(self.question.as_str()).style(theme.warning);
        let lines = question.line_count(area.width - 4);
        question.render(drawer("Are you sure?", lines, area, buf, theme), buf);
    }

    fn buttons(&self) -> Vec<Button<KeyCode>> {
        vec![button("y", "yes", &[KeyCode::Char('y')]), button("n", "no", &[KeyCode::Char('n')])]
    }
}
