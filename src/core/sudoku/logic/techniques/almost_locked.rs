//! ALS-XZ. An almost locked set has one digit more than it has cells, so it can do without only one
//! of them. Two such sets that cannot both hold one digit must hold every other between them.

use super::prelude::*;
use crate::core::sudoku::logic::matrix::{Matrix, cells_in};

pub fn find(search: &mut Search) {
    let sets = almost_locked_sets(search.position);
    for (index, small) in sets.iter().enumerate() {
        for large in &sets[index + 1..] {
            let rating = rating(search.base(), small.size, large.size);
            if !search.wants(rating) {
                break;
            }
            let common = small.digits & large.digits;
            if common.single().is_some() {
                continue;
            }
            let exclusive =
                |&digit: &Digit| small.marks.cells(digit).is_within(large.reach[digit.index()]);
            let links: Candidates = common.iter().filter(exclusive).collect();
            if !links.is_empty() {
                let pair = Pair { position: search.position, sets: [small, large], links };
                search.eliminate_at(rating, pair.targets(), || pair.explain());
            }
        }
    }
}

/// With a lone cell as one set, the small forms are the WXYZ- and VWXYZ-wings.
fn rating(base: Rating, small: usize, large: usize) -> Rating {
    base.plus(match (small, large) {
        (1, ..=3) => 0,
        (1, 4) => 7,
        _ => 19,
    })
}

struct Set {
    cells: Cells,
    size: usize,
    digits: Candidates,
    marks: Marks,
    /// For each digit, the cells that see all of its places in the set.
    reach: [Cells; 9],
}

/// Smallest first.
fn almost_locked_sets(position: &Position) -> Vec<Set> {
    let mut sets = Vec::new();
    for (size, unit) in iproduct!(1..=7, Unit::ALL) {
        for (cells, digits) in Matrix::of_candidates(position, unit).narrow_sets(size, size + 1) {
            let (cells, digits) = (cells_in(unit, cells), Candidates::from_bits(digits));
            if digits.len() > size && cells.shared_units().next() == Some(unit) {
                let marks = position.marks(cells, digits);
                let reach = std::array::from_fn(|digit| {
                    marks.cells(Digit::from_index(digit)).common_peers()
                });
                sets.push(Set { cells, size, digits, marks, reach });
            }
        }
    }
    sets
}

struct Pair<'a> {
    position: &'a Position,
    sets: [&'a Set; 2],
    /// The digits that at most one of the sets can hold.
    links: Candidates,
}

impl Pair<'_> {
    /// Two links leave both sets with no digit to spare.
    fn is_locked(&self) -> bool {
        self.links.len() > 1
    }

    /// The digits that one set or the other must hold.
    fn certain(&self) -> Candidates {
        let [one, other] = self.sets.map(|set| set.digits);
        if self.is_locked() { one | other } else { (one & other) - self.links }
    }

    fn targets(&self) -> Marks {
        let targets = self.certain().iter().map(|digit| {
            let holders = self.sets.into_iter().filter(|set| set.digits.contains(digit));
            let reaches = holders.map(|set| set.reach[digit.index()]);
            let cells = if self.is_locked() && !self.links.contains(digit) {
                reaches.collect()
            } else {
                reaches.fold(Cells::ALL, |both, reach| both & reach)
            };
            self.position.marks(cells, digit)
        });
        targets.fold(Marks::default(), |all, marks| all | marks)
    }

    fn explain(&self) -> Explanation {
        let [one, other] = self.sets;
        let [first, second] = self.sets.map(|set| format!("({})", set.cells.iter().join(" ")));
        let links = all_of(self.links);
        let conclusion = if self.is_locked() {
            format!(
                "They cannot share {links}, so each takes one of those and needs all its other \
                 digits. No cell can have a digit that it would take from them."
            )
        } else {
            let targets = self.targets();
            let digits = self.certain().iter().filter(|&digit| !targets.cells(digit).is_empty());
            let digits = all_of(digits);
            format!(
                "Their {links}s all see each other, so one group goes without {links} and must hold \
                 {digits}. A cell that sees all its places in both groups cannot have it."
            )
        };
        let reason = format!(
            "The group {first} holds all but one of {}, and {second} all but one of {}. {conclusion}",
            all_of(one.digits),
            all_of(other.digits),
        );
        let home = |set: &Set| set.cells.shared_units().next();
        let look = format!(
            "Look at the marks in {}.",
            all_of(self.sets.into_iter().filter_map(home).dedup())
        );
        Explanation::new(look, reason)
            .with_cells(one.cells, Role::Pattern)
            .with_cells(other.cells, Role::Support)
            .with_marks(self.position.marks(one.cells | other.cells, self.links), Role::Key)
            .with_marks(one.marks, Role::Pattern)
            .with_marks(other.marks, Role::Support)
    }
}
