//! One game from its first move: all that undo takes back and a save holds.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::table::Table;
use crate::core::nim::{Error, Move, Position};

/// Who sits at the table.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Players {
    #[default]
    YouAndComputer,
    TwoPeople,
    TwoComputers,
}

/// A side of the table. Against the computer, the near one is the player's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seat {
    Near,
    Far,
}

impl Seat {
    pub fn other(self) -> Self {
        if self == Self::Near { Self::Far } else { Self::Near }
    }
}

impl Players {
    pub fn name(self, seat: Seat) -> &'static str {
        let names = match self {
            Self::YouAndComputer => ["You", "Computer"],
            Self::TwoPeople => ["Player 1", "Player 2"],
            Self::TwoComputers => ["Computer 1", "Computer 2"],
        };
        names[seat as usize]
    }

    pub fn is_computer(self, seat: Seat) -> bool {
        matches!((self, seat), (Self::TwoComputers, _) | (Self::YouAndComputer, Seat::Far))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// The position that was set up, which random starts resemble.
    pub model: Position,
    pub start: Position,
    pub moves: Vec<Move>,
    pub first: Seat,
    pub players: Players,
    /// The games won from each seat.
    scores: BTreeMap<Players, [u32; 2]>,
}

impl Round {
    pub fn new(start: Position) -> Self {
        let (moves, players, scores) = Default::default();
        Self { model: start.clone(), start, moves, first: Seat::Near, players, scores }
    }

    /// The next game between the same players.
    pub fn rematch(&self, start: Position, first: Seat) -> Self {
        Self { start, moves: Vec::new(), first, ..self.clone() }
    }

    /// Who makes the move with this index.
    pub fn seat_at(&self, ply: usize) -> Seat {
        if ply.is_multiple_of(2) { self.first } else { self.first.other() }
    }

    pub fn to_move(&self) -> Seat {
        self.seat_at(self.moves.len())
    }

    /// Who has won, once no move is left.
    pub fn winner(&self) -> Seat {
        if self.start.misere { self.to_move() } else { self.to_move().other() }
    }

    pub fn score(&self) -> [u32; 2] {
        self.scores.get(&self.players).copied().unwrap_or_default()
    }

    pub fn count_win(&mut self) {
        let winner = self.winner();
        let wins = &mut self.scores.entry(self.players).or_default()[winner as usize];
        *wins = wins.saturating_add(1);
    }

    /// The table after the first `plies` moves. Only a damaged save holds an illegal one.
    pub fn table(&self, plies: usize) -> Result<Table, Error> {
        let mut table = Table::new(self.start.clone());
        self.moves.iter().take(plies).try_for_each(|&turn| table.play(turn))?;
        Ok(table)
    }

    /// Roughly the room that it takes.
    pub fn weight(&self) -> usize {
        self.moves.len() + 2 * self.start.heaps.len()
    }
}
