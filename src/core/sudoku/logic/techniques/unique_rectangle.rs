//! Four corners in two boxes that held only two digits could swap them, so a puzzle with one
//! solution never lets that happen. These are types 1, 2 and 4.

use super::prelude::*;

pub fn find(search: &mut Search) {
    if !search.logic.digits_suffice {
        return;
    }
    let position = search.position;
    for (one, other) in position.cells_with_marks(2).iter().tuple_combinations() {
        let digits = position.candidates(one);
        if digits != position.candidates(other) {
            continue;
        }
        for roof in opposite_sides(one, other) {
            if roof.iter().all(|&cell| !(position.candidates(cell) & digits).is_empty()) {
                let rectangle = Rectangle { position, digits, floor: [one, other], roof };
                rectangle.one_way_out(search);
                rectangle.one_extra_digit(search);
                rectangle.locked_digit(search);
            }
        }
    }
}

/// The pairs of cells that complete a rectangle in two boxes.
fn opposite_sides(one: Cell, other: Cell) -> impl Iterator<Item = [Cell; 2]> {
    let floor = [one, other];
    let sides = (0..9).filter_map(move |line| match () {
        _ if one.row() == other.row() => Some(floor.map(|cell| Cell::at(line, cell.column()))),
        _ if one.column() == other.column() => Some(floor.map(|cell| Cell::at(cell.row(), line))),
        _ => None,
    });
    sides.filter(move |&[above, _]| {
        above != one && (above.block() == one.block()) != (other.block() == one.block())
    })
}

/// Two corners, the floor, have just the two digits. The others, the roof, must break the pattern.
struct Rectangle<'a> {
    position: &'a Position,
    digits: Candidates,
    floor: [Cell; 2],
    roof: [Cell; 2],
}

impl Rectangle<'_> {
    fn extras(&self, cell: Cell) -> Candidates {
        self.position.candidates(cell) - self.digits
    }

    fn one_way_out(&self, search: &mut Search) {
        let ways_out = self.roof.into_iter().filter(|&cell| !self.extras(cell).is_empty());
        let Ok(cell) = ways_out.exactly_one() else { return };
        search.eliminate(self.position.marks(cell, self.digits), || {
            self.explain(format!("Only {cell} can be something else, so it must be."))
        });
    }

    fn one_extra_digit(&self, search: &mut Search) {
        let [one, other] = self.roof;
        let extra = self.extras(one).single().filter(|_| self.extras(one) == self.extras(other));
        let Some(extra) = extra else { return };
        search.eliminate(self.position.marks(one.peers() & other.peers(), extra), || {
            self.explain(format!(
                "So {one} or {other} is {extra}, and a cell that sees both is not."
            ))
        });
    }

    fn locked_digit(&self, search: &mut Search) {
        let roof = Cells::from_iter(self.roof);
        for (unit, locked) in roof.shared_units().cartesian_product(self.digits) {
            if self.position.places_in(unit, locked) == roof {
                search.eliminate(self.position.marks(roof, self.digits - locked), || {
                    let conclusion = format!(
                        "In {unit}, {locked} must be in {}, so if either were {}, the other would be {locked}. Neither can be.",
                        listed(roof, "or"),
                        all_of(self.digits - locked),
                    );
                    self.explain(conclusion).with_units([unit], Role::Support)
                });
            }
        }
    }

    fn explain(&self, conclusion: String) -> Explanation {
        let corners = Cells::from_iter(self.floor) | Cells::from_iter(self.roof);
        let digits = listed(self.digits, "or");
        let reason = format!(
            "If {} were all {digits}, the two digits could swap, and the puzzle would have two \
             solutions. {conclusion}",
            all_of(corners)
        );
        Explanation::new(format!("Look at the cells that are {digits}."), reason)
            .with_marks(self.position.marks(corners, self.digits), Role::Pattern)
            .with_marks(self.position.marks(corners, !self.digits), Role::Key)
    }
}
