//! The tabs: each game's state, commands and view.

use crate::tui::Entry;

/// The one list that names the tabs.
pub const GAMES: &[Entry] = &[];
