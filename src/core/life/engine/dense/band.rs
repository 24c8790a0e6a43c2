//! How a bounded grid lies in memory, and how one band of it runs.
//!
//! A row of `n` words keeps column `x` in bit `x / n` of word `x % n`, so that a cell's neighbours
//! are the same bit of the neighbouring words and the kernel never shifts.

use std::mem;
use std::ops::{Deref, DerefMut, Range};

use crate::core::life::Size;
use crate::core::life::engine::kernel::{Block, Kernel, MAX_LANES};
use crate::core::life::pattern::node::LEAF_SIDE;

/// A band and its spare fit the second-level cache.
const BAND_BYTES: usize = 160 << 10;
/// The rows stepped together, a column of vectors at a time.
const STRIP_ROWS: usize = 32;
/// The first word of a row's cells. The one before it is the row's left margin.
pub const FIRST: usize = MAX_LANES;

/// The shape of the grid in memory.
#[derive(Clone, Copy)]
pub struct Layout {
    pub size: Size,
    pub wraps: bool,
    /// The words that hold a row's cells.
    pub words: usize,
    /// The distance between rows, which leaves a margin on each side of those words.
    pub stride: usize,
    pub band_height: usize,
    /// The rows borrowed above and below a band, and so the most generations in a round.
    pub halo: usize,
}

pub struct Band {
    /// The grid's rows that are its own.
    pub rows: Range<usize>,
    /// The upper halo, its own rows and the lower halo.
    pub words: Words,
}

impl Band {
    pub fn run(&mut self, generations: usize, spare: &mut Words, layout: &Layout, kernel: &Kernel) {
        let &Layout { size, wraps, words, stride, halo, .. } = layout;
        let own = halo..halo + self.rows.len();
        let inside = if wraps {
            0..usize::MAX
        } else {
            halo.saturating_sub(self.rows.start)..halo + size.height() as usize - self.rows.start
        };
        for later in (0..generations).rev() {
            let rows = (own.start - later).max(inside.start)..(own.end + later).min(inside.end);
            for wall in [rows.start - 1, rows.end].into_iter().filter(|row| !inside.contains(row)) {
                self.words[wall * stride + FIRST - 1..][..stride].fill(0);
            }
            for top in rows.clone().step_by(STRIP_ROWS) {
                let strip = top..rows.end.min(top + STRIP_ROWS);
                let block = Block { rows: strip.clone(), columns: FIRST..FIRST + words, stride };
                kernel.step_words(&self.words, spare, &block);
                let stepped = &mut spare[top * stride + FIRST - 1..][..strip.len() * stride];
                layout.fill_margins(stepped);
            }
            mem::swap(&mut self.words, spare);
        }
    }
}

impl Layout {
    pub fn new(size: Size, wraps: bool) -> Self {
        let (words, height) = (size.width().div_ceil(64) as usize, size.height() as usize);
        let stride = (words.max(MAX_LANES) + 2).next_multiple_of(MAX_LANES);
        let bands = height.div_ceil((BAND_BYTES / (8 * stride)).max(2 * STRIP_ROWS));
        // An even number of bands shares out better.
        let band_height = height.div_ceil(if bands > 1 { bands.next_multiple_of(2) } else { 1 });
        let halo = if bands > 1 { (band_height / 32).clamp(1, 8) } else { 1 };
        Self { size, wraps, words, stride, band_height, halo }
    }

    pub fn band_words(&self) -> Words {
        Words::zeroed((self.band_height + 2 * self.halo + 2) * self.stride + FIRST)
    }

    /// The band that owns a row, and where the row's left margin is in it.
    pub fn locate(&self, y: usize) -> (usize, usize) {
        (y / self.band_height, (y % self.band_height + self.halo) * self.stride + FIRST - 1)
    }

    /// The rows of a row of leaves that are on the grid: where in a leaf, and where in the bands.
    pub fn rows_of_leaves(&self, leaf_row: i64) -> Vec<(usize, (usize, usize))> {
        let first = leaf_row * LEAF_SIDE as i64 - self.size.corner().1;
        let on_grid = first.max(0)..(first + LEAF_SIDE as i64).min(self.size.height().into());
        on_grid.map(|y| ((y - first) as usize, self.locate(y as usize))).collect()
    }

    /// Room for a row of leaves, a column a word, with the first leaf's column and the word at
    /// which the grid starts.
    pub fn blank_columns(&self) -> (i64, usize, Vec<u32>) {
        let (left, side) = (self.size.corner().0, LEAF_SIDE as i64);
        (
            left.div_euclid(side),
            left.rem_euclid(side) as usize,
            vec![0; 64 * self.words + LEAF_SIDE],
        )
    }

    /// Gives the first and last words of each row their outer neighbours, and the first and last
    /// columns theirs. Bits past the last column hold rubbish, which this keeps from creeping in.
    pub fn fill_margins(&self, rows: &mut [u64]) {
        let last_column = self.size.width() as usize - 1;
        let (last_word, last_bit) = (1 + last_column % self.words, last_column / self.words);
        let wraps = u64::from(self.wraps);
        for row in rows.chunks_exact_mut(self.stride) {
            let (first, last) = (row[1], row[last_word]);
            row[0] = row[self.words] << 1 | last >> last_bit & wraps;
            row[self.words + 1] = first >> 1;
            row[last_word + 1] =
                row[last_word + 1] & !(1 << last_bit) | (first & wraps) << last_bit;
        }
    }
}

/// Words that start on a cache line, so that no vector of cells straddles two.
pub struct Words {
    storage: Vec<u64>,
    start: usize,
}

impl Words {
    fn zeroed(length: usize) -> Self {
        let storage = vec![0_u64; length + MAX_LANES];
        Self { start: storage.as_ptr().align_offset(64).min(MAX_LANES), storage }
    }
}

impl Deref for Words {
    type Target = [u64];

    fn deref(&self) -> &[u64] {
        &self.storage[self.start..]
    }
}

impl DerefMut for Words {
    fn deref_mut(&mut self) -> &mut [u64] {
        &mut self.storage[self.start..]
    }
}
