//! Sets of digits and of cells, one bit a member.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub, SubAssign};

use super::{Cell, Digit};

macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident($bits:ty) of $size:literal $member:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct $set($bits);

        impl $set {
            /// The set with no member.
            pub const EMPTY: Self = Self(0);
            /// The set with every member.
            pub const ALL: Self = Self((1 << $size) - 1);

            /// The members whose indices are the bits set. Higher bits are dropped.
            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            /// One bit for each member, at its index.
            pub const fn bits(self) -> $bits {
                self.0
            }

            /// The number of members.
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether there is no member.
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether `member` is in the set.
            pub const fn contains(self, member: $member) -> bool {
                self.0 >> member.index() & 1 == 1
            }

            /// Whether every member is also in `other`.
            pub const fn is_within(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            /// Adds a member.
            pub fn insert(&mut self, member: $member) {
                *self |= member;
            }

            /// Takes a member out.
            pub fn remove(&mut self, member: $member) {
                *self -= member;
            }

            /// The lowest member.
            pub fn first(self) -> Option<$member> {
                (self.0 != 0).then(|| $member::from_index(self.0.trailing_zeros() as usize))
            }

            /// The member, if there is exactly one.
            pub fn single(self) -> Option<$member> {
                if self.without_first().is_empty() { self.first() } else { None }
            }

            /// The members, if there are exactly two.
            pub fn pair(self) -> Option<[$member; 2]> {
                let second = self.without_first().single()?;
                Some([self.first()?, second])
            }

            /// The members in rising order.
            pub fn iter(self) -> Members<Self> {
                Members(self)
            }

            const fn without_first(self) -> Self {
                Self(self.0 & self.0.wrapping_sub(1))
            }
        }

        impl Iterator for Members<$set> {
            type Item = $member;

            fn next(&mut self) -> Option<$member> {
                let member = self.0.first();
                self.0 = self.0.without_first();
                member
            }
        }

        impl IntoIterator for $set {
            type Item = $member;
            type IntoIter = Members<Self>;

            fn into_iter(self) -> Members<Self> {
                self.iter()
            }
        }

        impl From<$member> for $set {
            fn from(member: $member) -> Self {
                Self(1 << member.index())
            }
        }

        /// Gathers members, or the union of sets.
        impl<T: Into<Self>> FromIterator<T> for $set {
            fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
                parts.into_iter().fold(Self::EMPTY, Self::bitor)
            }
        }

        impl Not for $set {
            type Output = Self;

            fn not(self) -> Self {
                Self::from_bits(!self.0)
            }
        }

        impl fmt::Debug for $set {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }

        operator!($set, BitAnd::bitand, BitAndAssign::bitand_assign, &);
        operator!($set, BitOr::bitor, BitOrAssign::bitor_assign, |);
        operator!($set, Sub::sub, SubAssign::sub_assign, & !);
    };
}

/// The right-hand side is a set or a lone member.
macro_rules! operator {
    ($set:ident, $op:ident::$method:ident, $assign:ident::$assign_method:ident, $($sign:tt)+) => {
        impl<T: Into<Self>> $op<T> for $set {
            type Output = Self;

            fn $method(self, other: T) -> Self {
                Self(self.0 $($sign)+ other.into().0)
            }
        }

        impl<T: Into<Self>> $assign<T> for $set {
            fn $assign_method(&mut self, other: T) {
                *self = self.$method(other);
            }
        }
    };
}

/// The members of a set, in rising order.
#[derive(Debug, Clone)]
pub struct Members<Set>(Set);

bit_set! {
    /// A set of digits, such as the pencil marks of a cell.
    ///
    /// ```
    /// use ludarium::core::sudoku::{Candidates, Digit};
    ///
    /// let low: Candidates = Digit::all().take(8).collect();
    /// assert_eq!((Candidates::ALL - low).single(), Digit::new(9));
    /// ```
    Candidates(u16) of 9 Digit
}

bit_set! {
    /// A set of cells.
    ///
    /// ```
    /// use ludarium::core::sudoku::{Cell, Unit};
    ///
    /// let crossing = Unit::Row(1).cells() & Unit::Column(8).cells();
    /// assert_eq!(crossing.single(), Some(Cell::at(1, 8)));
    /// ```
    Cells(u128) of 81 Cell
}

impl Cells {
    /// The cells that see every one of these.
    pub fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |common, cell| common & cell.peers())
    }
}
