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
            let covers = choices(crossed, size).filter(|&cover| finned == (cover != crossed));
            let fish =
                covers.filter(|&cover| may_share_a_box(crossed & !cover, cover)).map(|cover| {
                    Fish::new(
                        search.position,
                        digit,
                        base,
                        Lines { direction: across, choice: cover },
                    )
                });
            offer(search, &fish.filter(|fish| !fish.targets.is_empty()).collect_vec());
        }
    }
}

/// Whether the lines of the fin, if any, run through one box together with a line of the cover.
fn may_share_a_box(fin: Choice, cover: Choice) -> bool {
    [0o007, 0o070, 0o700].iter().any(|third| fin & !third == 0 && cover & third != 0)
}

/// Offers the fish on one set of lines. Two of them also make one step, the Siamese fish.
fn offer(search: &mut Search, school: &[Fish]) {
    let position = search.position;
    for fish in school {
        search.eliminate(fish.targets, || fish.explain(position));
    }
    if let [one, other] = school {
        search.eliminate(one.targets | other.targets, || {
            let mut why = one.explain(position).with_units(other.cover.units(), Role::Support);
            why.reason += &format!(
                " The same goes for {}, with the fin at {}.",
                other.cover.name(),
                all_of(other.fin)
            );
            why
        });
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
    fin: Cells,
    targets: Marks,
}

impl Fish {
    fn new(position: &Position, digit: Digit, base: Lines, cover: Lines) -> Self {
        let fin = (position.places(digit) & base.cells()) - cover.cells();
        let targets = position.marks((cover.cells() - base.cells()) & fin.common_peers(), digit);
        Self { digit, base, cover, fin, targets }
    }

    fn explain(&self, position: &Position) -> Explanation {
        Explanation::new(look_at_digit(self.digit), self.reason())
            .with_units(self.base.units(), Role::Pattern)
            .with_units(self.cover.units(), Role::Support)
            .with_marks(position.marks(self.fin, self.digit), Role::Key)
            .with_marks(position.marks(self.base.cells(), self.digit), Role::Pattern)
    }

    fn reason(&self) -> String {
        let (digit, base, cover) = (self.digit, self.base.name(), self.cover.name());
        let [along, across] = [self.base, self.cover].map(|lines| (lines.direction)(0).kind());
        if self.fin.is_empty() {
            format!(
                "In {base}, {digit} fits only in {cover}. Each of those {along}s needs its {digit}, so \
                 together they use up the {digit}s of those {across}s."
            )
        } else {
            format!(
                "In {base}, {digit} fits only in {cover}, or in the fin at {}. Either {digit} is in \
                 the fin, or those {along}s use up the {digit}s of those {across}s. Both rule it \
                 out of the other cells of those {across}s that see the whole fin.",
                all_of(self.fin)
            )
        }
    }
}
