//! The tabs: each game's state, commands and view.

mod life;
mod nim;
mod sudoku;

use crate::tui::Entry;

/// The one list that names the tabs.
pub const GAMES: &[Entry] =
    &[Entry::of::<life::Life>(), Entry::of::<nim::Nim>(), Entry::of::<sudoku::Sudoku>()];
