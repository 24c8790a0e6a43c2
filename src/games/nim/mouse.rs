//! Playing by mouse. Pointing selects, and a click on what is selected makes the move.

use anyhow::{Context as _, Result};
use crossterm::event::{MouseButton, MouseEventKind};

use super::commands::Action;
use super::{Nim, Screen, choice, review, view};
use crate::core::nim::Move;
use crate::tui::{Context, Mouse};

/// The stone under the pointer.
#[derive(Clone, Copy)]
pub struct Spot {
    pub heap: usize,
    pub stone: u64,
    /// The pointer is in the space that follows the stone.
    pub after: bool,
}

/// Where the button went down.
#[derive(Clone, Copy)]
pub struct Press {
    spot: Spot,
    /// A terminal that reports no pointing takes two clicks: one to select, and one to move.
    was_selected: bool,
}

impl Nim {
    pub(super) fn follow(&mut self, mouse: Mouse, cx: &mut Context<Self>) -> Result<()> {
        match &mut self.screen {
            Screen::Explorer(explorer) => explorer.follow(mouse, cx.area()),
            Screen::Review(_) => review::follow(self, mouse, cx)?,
            Screen::Play if mouse.wheel() != 0 => {
                self.perform(if mouse.wheel() < 0 { Action::More } else { Action::Fewer }, cx)?;
            }
            Screen::Play => self.point(mouse, cx)?,
        }
        Ok(())
    }

    fn point(&mut self, mouse: Mouse, cx: &mut Context<Self>) -> Result<()> {
        let spot = view::spot(self, cx.area(), mouse.at);
        match (mouse.kind, spot, self.press) {
            (MouseEventKind::Down(MouseButton::Left), Some(_), _) if self.is_computers_turn() => {
                self.players_turn(cx)?;
            }
            _ if self.is_computers_turn() => {}
            (MouseEventKind::Moved, Some(spot), _) => _ = self.aim(spot),
            (MouseEventKind::Down(MouseButton::Left), Some(spot), _) => {
                let (before, _) = self.players_turn(cx)?;
                let turn = self.aim(spot)?;
                self.press = Some(Press { spot, was_selected: turn == before });
            }
            (MouseEventKind::Drag(MouseButton::Left), Some(spot), Some(press)) => {
                self.selection = self.swept(press.spot, spot).ok().or(self.selection);
            }
            (MouseEventKind::Up(MouseButton::Left), spot, Some(press)) => {
                self.press = None;
                match (spot.filter(|spot| spot.heap == press.spot.heap), self.selection) {
                    (Some(end), _) if end.stone != press.spot.stone => {
                        self.play(self.swept(press.spot, end)?, cx)?
                    }
                    (Some(_), Some(turn)) if press.was_selected => self.play(turn, cx)?,
                    (Some(_), _) => cx.say("Click again to make this move"),
                    (None, _) => {}
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Selects the move that a spot stands for.
    fn aim(&mut self, spot: Spot) -> Result<Move> {
        let heap = &self.position().heaps[spot.heap];
        let now = self.selection.filter(|turn| turn.heap == spot.heap).map(|turn| turn.leaves);
        let now = now.or_else(|| choice::opening(heap)).context("That heap has no move left")?;
        let leaves = choice::pointed(heap, spot.stone, spot.after, now);
        let turn = Move { heap: spot.heap, leaves: leaves.with_context(|| choice::refusal(heap))? };
        self.select(turn);
        self.typed.clear();
        Ok(turn)
    }

    /// The move that takes as many stones as lie from one spot to another, and just those if it can.
    fn swept(&self, from: Spot, to: Spot) -> Result<Move> {
        let heap = &self.position().heaps[from.heap];
        let (left, take) = (from.stone.min(to.stone), from.stone.abs_diff(to.stone) + 1);
        let left =
            if heap.rules.splits_taking(take) { left } else { heap.size.saturating_sub(take) };
        Ok(Move { heap: from.heap, leaves: choice::exactly(heap, take, left)? })
    }
}
