//! The tabs: each game's state, commands and view.

pub mod life;
pub mod nim;
pub mod sudoku;

use crate::tui::Entry;

/// The one list that names the tabs.
pub const GAMES: &[Entry] =
    &[Entry::of::<life::Life>(), Entry::of::<nim::Nim>(), Entry::of::<sudoku::Sudoku>()];
