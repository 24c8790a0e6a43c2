//! The techniques: one table of them, and a module for each family.

mod almost_locked;
mod chains;
mod empty_rectangle;
mod fish;
mod forcing;
mod intersections;
mod singles;
mod subsets;
mod turbots;
mod unique_rectangle;
mod w_wing;
mod wings;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::search::Search;
use super::{Level, Rating};
use crate::core::sudoku::names::{UnknownName, look_up};

macro_rules! techniques {
    ($($variant:ident, $name:literal, $title:literal, $tenths:literal, $find:expr, $idea:literal;)*) => {
        /// A way of reasoning.
        ///
        /// ```
        /// use ludarium::core::sudoku::Technique;
        ///
        /// let technique: Technique = "x-wing".parse()?;
        /// assert_eq!((technique.title(), technique.rating().value()), ("X-wing", 3.2));
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Technique {
            $(#[doc = $idea] #[serde(rename = $name)] $variant,)*
        }

        impl Technique {
            /// From easiest to hardest.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name on the command line and in files.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// Its name in a sentence.
            pub const fn title(self) -> &'static str {
                match self { $(Self::$variant => $title,)* }
            }

            /// The rating of its simplest form.
            pub const fn rating(self) -> Rating {
                match self { $(Self::$variant => Rating($tenths),)* }
            }

            /// What to look for, in one sentence.
            pub const fn idea(self) -> &'static str {
                match self { $(Self::$variant => $idea,)* }
            }

            pub(super) fn find(self, search: &mut Search) {
                match self { $(Self::$variant => $find(search),)* }
            }
        }
    };
}

techniques! {
    HiddenSingle, "hidden-single", "hidden single", 12, singles::hidden,
        "A digit has only one place left in a box, row or column.";
    NakedSingle, "naked-single", "naked single", 23, singles::naked,
        "A cell has only one digit left.";
    Pointing, "pointing", "pointing", 26, intersections::pointing,
        "A digit's places in a box all lie on one line, which clears the rest of that line.";
    Claiming, "claiming", "claiming", 28, intersections::claiming,
        "A digit's places on a line all lie in one box, which clears the rest of that box.";
    NakedPair, "naked-pair", "naked pair", 30, subsets::naked::<2>,
        "Two cells of a box, row or column have only two digits between them.";
    XWing, "x-wing", "X-wing", 32, fish::plain::<2>,
        "A digit's places on two lines lie on just two crossing lines.";
    HiddenPair, "hidden-pair", "hidden pair", 34, subsets::hidden::<2>,
        "Two digits fit only in the same two cells of a box, row or column.";
    NakedTriple, "naked-triple", "naked triple", 36, subsets::naked::<3>,
        "Three cells of a box, row or column have only three digits between them.";
    Swordfish, "swordfish", "swordfish", 38, fish::plain::<3>,
        "A digit's places on three lines lie on just three crossing lines.";
    HiddenTriple, "hidden-triple", "hidden triple", 40, subsets::hidden::<3>,
        "Three digits fit only in the same three cells of a box, row or column.";
    Skyscraper, "skyscraper", "skyscraper", 40, turbots::skyscraper,
        "A digit has two places on each of two parallel lines, and one end of each lines up.";
    TwoStringKite, "two-string-kite", "two-string kite", 41, turbots::kite,
        "A digit has two places in a row and two in a column, and one end of each shares a box.";
    XyWing, "xy-wing", "XY-wing", 42, wings::xy,
        "A cell with two digits sees two others, and either way it forces a third digit into one.";
    EmptyRectangle, "empty-rectangle", "empty rectangle", 43, empty_rectangle::find,
        "A digit's places in a box lie on one row and one column, and a line with two places meets one.";
    FinnedXWing, "finned-x-wing", "finned X-wing", 43, fish::finned::<2>,
        "An X-wing but for some extra places, the fin, in one box.";
    XyzWing, "xyz-wing", "XYZ-wing", 44, wings::xyz,
        "A cell with three digits sees two cells with two of them, and all three share a digit.";
    UniqueRectangle, "unique-rectangle", "unique rectangle", 45, unique_rectangle::find,
        "Four corners in two boxes cannot hold just two digits, or there would be two solutions.";
    NakedQuad, "naked-quad", "naked quad", 50, subsets::naked::<4>,
        "Four cells of a box, row or column have only four digits between them.";
    Jellyfish, "jellyfish", "jellyfish", 52, fish::plain::<4>,
        "A digit's places on four lines lie on just four crossing lines.";
    HiddenQuad, "hidden-quad", "hidden quad", 54, subsets::hidden::<4>,
        "Four digits fit only in the same four cells of a box, row or column.";
    FinnedSwordfish, "finned-swordfish", "finned swordfish", 55, fish::finned::<3>,
        "A swordfish but for some extra places, the fin, in one box.";
    WWing, "w-wing", "W-wing", 55, w_wing::find,
        "Two cells have the same two digits, and each sees one of the two places for one of them.";
    AlsXz, "als-xz", "ALS-XZ", 56, almost_locked::find,
        "Two groups of cells each have one digit to spare, and share a digit that only one can hold.";
    FinnedJellyfish, "finned-jellyfish", "finned jellyfish", 58, fish::finned::<4>,
        "A jellyfish but for some extra places, the fin, in one box.";
    XChain, "x-chain", "X-chain", 65, chains::one_digit,
        "Follow one digit through units where it has two places: one end of the chain is true.";
    XyChain, "xy-chain", "XY-chain", 68, chains::two_digit_cells,
        "Follow cells with two digits, each forcing the next: one end of the chain is true.";
    Aic, "aic", "alternating inference chain", 70, chains::alternating,
        "Follow \"if not this, then that\" through cells and units: one end of the chain is true.";
    ForcingChain, "forcing-chain", "forcing chain", 76, forcing::find,
        "Suppose that a candidate is true, and follow what it forces until something breaks.";
}

impl Technique {
    /// Its [title](Self::title) with a capital.
    pub fn heading(self) -> String {
        let (first, rest) = self.title().split_at(1);
        first.to_uppercase() + rest
    }

    /// The rating of the hardest form that is worth searching for.
    pub(super) fn highest_rating(self) -> Rating {
        match self {
            Self::HiddenSingle => self.rating().plus(singles::ON_A_LINE),
            Self::AlsXz | Self::XChain | Self::XyChain | Self::Aic => Level::Expert.highest(),
            Self::ForcingChain => Rating::MAX,
            _ => self.rating(),
        }
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Technique {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        look_up("technique", text, Self::ALL, Self::name)
    }
}

/// What nearly every technique needs.
mod prelude {
    pub use itertools::{Itertools, iproduct};

    pub use crate::core::sudoku::logic::marks::Marks;
    pub use crate::core::sudoku::logic::search::Search;
    pub use crate::core::sudoku::logic::{Explanation, Rating, Role};
    pub use crate::core::sudoku::{Candidate, Candidates, Cell, Cells, Digit, Position, Unit};
    pub use crate::core::words::listed;

    /// Items as a sentence lists them.
    pub fn all_of(items: impl IntoIterator<Item: std::fmt::Display>) -> String {
        listed(items, "and")
    }

    /// Where to look for a pattern in one digit.
    pub fn look_at_digit(digit: Digit) -> String {
        format!("Look at where {digit} can go.")
    }
}
