//! The bounding box, found by following the tree's edges only.

use num_bigint::BigInt;

use super::node::{LEAF_LEVEL, Node, Rows};
use super::{Pattern, half_side};
use crate::core::life::Rect;

impl Pattern {
    /// The smallest rectangle around the live cells, if there are any.
    pub fn bounds(&self) -> Option<Rect> {
        fn columns(rows: &Rows) -> u32 {
            rows.iter().fold(0, |any, row| any | row)
        }
        fn lines(rows: &Rows) -> u32 {
            rows.iter().rev().fold(0, |any, &row| any << 1 | u32::from(row != 0))
        }
        let (west, east, north, south) = ([0, 2], [1, 3], [0, 1], [2, 3]);
        (!self.is_empty()).then(|| Rect {
            left: -self.reach(west, east, |rows| columns(rows).trailing_zeros()),
            top: -self.reach(north, south, |rows| lines(rows).trailing_zeros()),
            right: self.reach(east, west, |rows| columns(rows).leading_zeros()),
            bottom: self.reach(south, north, |rows| lines(rows).leading_zeros()),
        })
    }

    /// How far the cells reach from the origin towards the side of the `outer` quadrants.
    /// `leaf_gap` measures the empty strip on that side of a leaf.
    fn reach(&self, outer: [usize; 2], inner: [usize; 2], leaf_gap: fn(&Rows) -> u32) -> BigInt {
        let mut gap = BigInt::ZERO;
        let (mut outermost, mut below) = (vec![&self.root], Vec::new());
        for level in (LEAF_LEVEL..self.level()).rev() {
            let live = |half: [usize; 2]| {
                let parts =
                    outermost.iter().flat_map(move |node| half.map(|i| &node.quadrants()[i]));
                parts.filter(|node: &&Node| !node.is_empty())
            };
            below.extend(live(outer));
            if below.is_empty() {
                gap.set_bit(level.into(), true);
                below.extend(live(inner));
            }
            below.sort_unstable_by_key(|node| node.address());
            below.dedup_by_key(|node| node.address());
            outermost.clear();
            outermost.append(&mut below);
        }
        let within_leaves = outermost.iter().map(|leaf| leaf_gap(leaf.rows())).min();
        half_side(self.level()) - gap - within_leaves.unwrap_or(0)
    }
}
