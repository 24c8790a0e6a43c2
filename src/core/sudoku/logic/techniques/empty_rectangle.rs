//! A box whose places for a digit lie on one row and one column, met by a line with two places.

use super::prelude::*;

pub fn find(search: &mut Search) {
    let position = search.position;
    for digit in Digit::all() {
        let pairs = position.conjugate_pairs(digit).collect_vec();
        for &block in &Unit::ALL[..9] {
            let places = position.places_in(block, digit);
            for (arms, &(line, ends)) in iproduct!(crosses(block, places), &pairs) {
                Rectangle { digit, block, arms, line, ends }.offer(search);
            }
        }
    }
}

/// Each row and column that hold all of the box's `places` only together, both ways round.
fn crosses(block: Unit, places: Cells) -> impl Iterator<Item = [Unit; 2]> {
    let centres = if places.shared_units().count() == 1 { block.cells() } else { Cells::EMPTY };
    (centres.iter().map(Cell::units))
        .filter(move |[_, row, column]| places.is_within(row.cells() | column.cells()))
        .flat_map(|[_, row, column]| [[row, column], [column, row]])
}

struct Rectangle {
    digit: Digit,
    block: Unit,
    /// The arm that the line meets, and the arm that holds the target.
    arms: [Unit; 2],
    line: Unit,
    ends: [Cell; 2],
}

impl Rectangle {
    fn offer(self, search: &mut Search) {
        let Self { digit, block, arms: [met, free], line, ends: [near, far] } = self;
        if !(met.cells() - block.cells()).contains(near) || line.kind() != free.kind() {
            return;
        }
        let position = search.position;
        let targets = (free.cells() - block.cells()) & far.peers();
        search.eliminate(position.marks(targets, digit), || {
            let reason = format!(
                "In {block}, {digit} fits only in {met} or {free}. In {line}, it is in {near} or \
                 {far}. If it is in {near}, that takes {met} and pushes the box's {digit} into \
                 {free}. So a cell of {free} outside the box that sees {far} cannot be {digit}."
            );
            Explanation::new(look_at_digit(digit), reason)
                .with_units([block, line], Role::Pattern)
                .with_units([met, free], Role::Support)
                .with_marks(position.marks(block.cells(), digit), Role::Pattern)
                .with_chain(&[far, near].map(|cell| Candidate::new(cell, digit)))
        });
    }
}
