//! Lessons: short steps on a live board, each checked by the game's engine.

mod class;
mod file;

use anyhow::Result;
use serde::de::DeserializeOwned;

pub(super) use self::class::Class;
pub(super) use self::file::{Lesson, Outline, is_lesson};
use super::{Context, Game};

/// Something to do on the board: the `task` of a step in a lesson file.
///
/// Each try works on a fresh clone, so a task can keep notes in fields that serde skips.
pub trait Task<G: Game>: DeserializeOwned + Clone + Send + 'static {
    /// Readies the board, after the step's position and commands.
    fn begin(&mut self, _game: &mut G, _cx: &mut Context<G>) -> Result<()> {
        Ok(())
    }

    /// Words that depend on the board, shown after the step's own.
    fn instruction(&self, _game: &G) -> Option<String> {
        None
    }

    /// Looks at the board after every event and tick. On a wrong try it takes that try back.
    fn judge(&mut self, game: &mut G, cx: &mut Context<G>) -> Verdict;

    /// Does the task for the player, at once or over the ticks that follow.
    fn demonstrate(&mut self, game: &mut G, cx: &mut Context<G>) -> Result<()>;
}

/// How a task stands. The text is the engine's reason, and may be empty.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    Pending,
    Right(String),
    Wrong(String),
}
