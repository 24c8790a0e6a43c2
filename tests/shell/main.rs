//! The shell, through a small game of its own and through the three real ones.

mod fourth_game;
mod lamps;
#[path = "../support/player.rs"]
mod player;
