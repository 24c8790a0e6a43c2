//! A position as it lies on the table. Stones keep their slots, so a move leaves a visible gap.

use std::ops::Range;

use crate::core::nim::{Error, Move, Position};

/// Where a heap lies in the row that it started as part of.
#[derive(Debug, Clone)]
pub struct Place {
    /// The slots of that whole row.
    pub row_length: u64,
    /// The slots that are drawn with this heap, full or emptied.
    pub slots: Range<u64>,
    /// The slot of its first stone.
    pub first: u64,
}

#[derive(Debug, Clone)]
pub struct Table {
    pub position: Position,
    /// One for each heap.
    pub places: Vec<Place>,
    /// The heap of the last move, and the slots that it emptied.
    pub gap: Option<(usize, Range<u64>)>,
    /// Each move so far, in words.
    pub log: Vec<String>,
}

impl Table {
    pub fn new(position: Position) -> Self {
        let place = |size| Place { row_length: size, slots: 0..size, first: 0 };
        let places = position.heaps.iter().map(|heap| place(heap.size)).collect();
        Self { position, places, gap: None, log: Vec::new() }
    }

    pub fn play(&mut self, turn: Move) -> Result<(), Error> {
        let next = self.position.play(turn)?;
        let place = &mut self.places[turn.heap];
        let gap_start = place.first + turn.leaves.left;
        let gap_end = gap_start + self.position.taken(turn);
        if turn.leaves.is_split() {
            let right = Place { slots: gap_end..place.slots.end, first: gap_end, ..*place };
            place.slots.end = gap_end;
            self.places.insert(turn.heap + 1, right);
        } else if turn.leaves.left == 0 {
            place.first = gap_end;
        }
        self.gap = Some((turn.heap, gap_start..gap_end));
        self.log.push(self.position.recount(turn));
        self.position = next;
        Ok(())
    }
}
