//! The tabs: each game's state, commands and view.

mod life;
mod nim;
mod sudoku;

pub use self::life::Life;
pub use self::nim::Nim;
pub use self::sudoku::Sudoku;
use crate::tui::Entry;

/// The one list that names the tabs.
pub const GAMES: &[Entry] = &[Entry::of::<Life>(), Entry::of::<Nim>(), Entry::of::<Sudoku>()];
