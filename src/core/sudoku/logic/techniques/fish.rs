//! X-wings, swordfish and jellyfish: some lines whose places for a digit lie on as many crossing
//! lines, or would but for a fin. A sashimi fish is a finned one with a corner missing.

use super::prelude::*;
use crate::core::sudoku::logic::matrix::{Choice, Matrix, choice_in, choices, chosen};

type Direction = fn(u8) -> Unit;

/// A fin shares its box with one of the crossing lines, which leaves it two others.
const WIDEST_FIN: usize = 2;

pub fn plain<const SIZE: usize>(search: &mut Search) {
    find(search, SIZE, false);
}

pub fn finned<const SIZE: usize>(search: &mut Search) {
    find(search, SIZE, true);
}

fn find(search: &mut Search, size: usize, finned: bool) {
    let directions: [[Direction; 2]; 2] = [[Unit::Row, Unit::Column], [Unit::Column, Unit::Row]];
    let width = if finned { size + WIDEST_FIN } else { size };
    for (digit, [along, across]) in iproduct!(Digit::all(), directions) {
        let places = search.position.places(digit);
        let matrix = Matrix::from_fn(|line| choice_in(along(line as u8), places));
        for (base, crossed) in matrix.narrow_sets(size, width) {
            let base = Lines { direction: along, choice: base };
            for cover in choices(crossed, size).filter(|&cover| finned == (cover != crossed)) {
                Fish { digit, base, cover: Lines { direction: across, choice: cover } }
                    .offer(search);
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Lines {
    direction: Direction,
    choice: Choice,
}

impl Lines {
    fn units(self) -> impl Iterator<Item = Unit> {
        chosen(self.choice).map(move |line| (self.direction)(line as u8))
    }

    fn cells(self) -> Cells {
        self.units().map(Unit::cells).collect()
    }

    /// As in "rows 2 and 5".
    fn name(self) -> String {
        format!("{}s {}", (self.direction)(0).kind(), all_of(self.units().map(Unit::ordinal)))
    }
}

struct Fish {
    digit: Digit,
    base: Lines,
    cover: Lines,
}

impl Fish {
    fn offer(&self, search: &mut Search) {
        let position = search.position;
        let (base, cover) = (self.base.cells(), self.cover.cells());
        let fin = (position.places(self.digit) & base) - cover;
        let targets = position.marks((cover - base) & fin.common_peers(), self.digit);
        search.eliminate(targets, || {
            Explanation::new(look_at_digit(self.digit), self.reason(fin))
                .with_units(self.base.units(), Role::Pattern)
                .with_units(self.cover.units(), Role::Support)
                .with_marks(position.marks(fin, self.digit), Role::Key)
                .with_marks(position.marks(base, self.digit), Role::Pattern)
        });
    }

    fn reason(&self, fin: Cells) -> String {
        let (digit, base, cover) = (self.digit, self.base.name(), self.cover.name());
        let [along, across] = [self.base, self.cover].map(|lines| (lines.direction)(0).kind());
        if fin.is_empty() {
            format!(
                "In {base}, {digit} fits only in {cover}. Each of those {along}s needs its {digit}, so \
                 together they use up the {digit}s of those {across}s."
            )
        } else {
            format!(
                "In {base}, {digit} fits only in {cover}, or in the fin at {}. Either {digit} is in \
                 the fin, or those {along}s use up the {digit}s of those {across}s. Both rule it \
                 out of the other cells of those {across}s that see the whole fin.",
                all_of(fin)
            )
        }
    }
}
