//! Every generation in turn, of every cell of a bounded grid.
//!
//! A row of `n` words keeps column `x` in bit `x / n` of word `x % n`, so that a cell's neighbours
//! are the same bit of the neighbouring words and the kernel never shifts. The rows are cut into
//! bands that fit the cache. Each runs for many generations inside a halo of its neighbours' rows,
//! on any core.

use std::ops::{Deref, DerefMut, Range};
use std::{array, mem};

use itertools::{Itertools, iproduct};
use rayon::prelude::*;

use super::kernel::{Block, Kernel, MAX_LANES};
use super::{Cost, Leg, Limits, Stop, worth_sharing};
use crate::core::life::pattern::node::{LEAF_SIDE, Node, Rows};
use crate::core::life::pattern::transposed;
use crate::core::life::{Pattern, Size};

/// A band and its spare fit the second-level cache.
const BAND_BYTES: usize = 160 << 10;
/// The rows stepped together, a column of vectors at a time.
const STRIP_ROWS: usize = 32;
/// The first word of a row's cells. The one before it is the row's left margin.
const FIRST: usize = MAX_LANES;

/// The shape of the grid in memory.
#[derive(Clone, Copy)]
struct Layout {
    size: Size,
    wraps: bool,
    /// The words that hold a row's cells.
    words: usize,
    /// The distance between rows, which leaves a margin on each side of those words.
    stride: usize,
    band_height: usize,
    /// The rows borrowed above and below a band, and so the most generations in a round.
    halo: usize,
}

pub struct Dense {
    kernel: Kernel,
    layout: Layout,
    /// The cells at the end of the last leg.
    pattern: Pattern,
    bands: Vec<Band>,
    spare: Words,
}

struct Band {
    /// The grid's rows that are its own.
    rows: Range<usize>,
    /// The upper halo, its own rows and the lower halo.
    words: Words,
}

impl Dense {
    pub fn load(
        pattern: &Pattern,
        kernel: Kernel,
        size: Size,
        wraps: bool,
        limits: &Limits,
    ) -> Result<Self, Stop> {
        limits.check(Self::bytes(size))?;
        let layout = Layout::new(size, wraps);
        let height = size.height() as usize;
        let bands = (0..height).step_by(layout.band_height).map(|top| Band {
            rows: top..height.min(top + layout.band_height),
            words: layout.band_words(),
        });
        let (bands, spare) = (bands.collect(), layout.band_words());
        let mut dense = Self { kernel, layout, pattern: pattern.clone(), bands, spare };
        let mut plain = PlainRows::new(layout);
        let leaves = pattern.leaves().ok_or(Stop::OutOfMemory)?;
        for (leaf_row, leaves) in &leaves.chunk_by(|&((_, row), _)| row) {
            limits.progress.check()?;
            plain.cells.fill(0);
            leaves.for_each(|((column, _), rows)| plain.set_leaf(column, rows));
            for (index, y) in layout.rows_of_leaves(leaf_row) {
                let (band, start) = layout.locate(y);
                let row = &mut dense.bands[band].words[start..][..layout.stride + 1];
                plain.interleave(index, &mut row[1..]);
                layout.fill_margins(row);
            }
        }
        Ok(dense)
    }

    /// The grid, and the patterns before and after a leg.
    pub fn bytes(size: Size) -> usize {
        let leaves = |side: u32| side as usize / LEAF_SIDE + 2;
        let grid = Layout::new(size, false).stride.saturating_mul(9 * size.height() as usize);
        grid.saturating_add(leaves(size.width()).saturating_mul(500 * leaves(size.height())))
    }

    /// The cost of a generation.
    pub fn rate(size: Size, kernel: &Kernel) -> Cost {
        (kernel.cost((size.width() as usize).next_multiple_of(256)) + 2.0)
            * Cost::from(size.height())
    }

    pub fn holds(&self, pattern: &Pattern) -> bool {
        self.pattern == *pattern
    }

    pub fn run(&mut self, generations: u64, limits: &Limits) -> Result<Leg, Stop> {
        let (layout, kernel) = (self.layout, self.kernel);
        let rate = Self::rate(layout.size, &kernel);
        let mut done = 0;
        while done < generations && limits.progress.check().is_ok() {
            let round = (generations - done).min(layout.halo as u64) as usize;
            self.exchange_halos(round);
            let run = |spare: &mut Words, band: &mut Band| band.run(round, spare, &layout, &kernel);
            if self.bands.len() > 1 && worth_sharing(rate * round as Cost) {
                self.bands.par_iter_mut().for_each_init(|| layout.band_words(), run);
            } else {
                self.bands.iter_mut().for_each(|band| run(&mut self.spare, band));
            }
            done += round as u64;
        }
        self.publish();
        Ok(Leg {
            pattern: self.pattern.clone(),
            generations: done.into(),
            cost: rate * done as Cost,
        })
    }

    fn exchange_halos(&mut self, depth: usize) {
        let Layout { size, stride, halo, wraps, .. } = self.layout;
        for to_band in 0..self.bands.len() {
            let rows = self.bands[to_band].rows.clone();
            for index in (halo - depth..halo).chain(halo + rows.len()..halo + rows.len() + depth) {
                let y = (rows.start + index) as i64 - halo as i64;
                let wrapped = y.rem_euclid(size.height().into());
                if !wraps && wrapped != y {
                    continue;
                }
                let ((from_band, from), to) =
                    (self.layout.locate(wrapped as usize), index * stride + FIRST - 1);
                match self.bands.get_disjoint_mut([from_band, to_band]) {
                    Ok([source, target]) => {
                        target.words[to..][..stride]
                            .copy_from_slice(&source.words[from..][..stride]);
                    }
                    Err(_) => self.bands[to_band].words.copy_within(from..from + stride, to),
                }
            }
        }
    }

    fn publish(&mut self) {
        let (layout, (left, top)) = (self.layout, self.layout.size.corner());
        let leaves_over = |first: i64, length: u32| {
            first.div_euclid(LEAF_SIDE as i64)
                ..=(first + i64::from(length) - 1).div_euclid(LEAF_SIDE as i64)
        };
        let (mut plain, mut leaves) = (PlainRows::new(layout), Vec::new());
        for leaf_row in leaves_over(top, layout.size.height()) {
            plain.cells.fill(0);
            for (index, y) in layout.rows_of_leaves(leaf_row) {
                let (band, start) = layout.locate(y);
                plain.deinterleave(index, &self.bands[band].words[start + 1..]);
            }
            let columns = leaves_over(left, layout.size.width());
            leaves
                .extend(columns.map(|column| ((column, leaf_row), Node::leaf(plain.leaf(column)))));
        }
        self.pattern = Pattern::default().with_leaves(&mut leaves, &mut Node::branch);
    }
}

impl Band {
    fn run(&mut self, generations: usize, spare: &mut Words, layout: &Layout, kernel: &Kernel) {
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
    fn new(size: Size, wraps: bool) -> Self {
        let (words, height) = (size.width().div_ceil(64) as usize, size.height() as usize);
        let stride = (words.max(MAX_LANES) + 2).next_multiple_of(MAX_LANES);
        let bands = height.div_ceil((BAND_BYTES / (8 * stride)).max(2 * STRIP_ROWS));
        // An even number of bands shares out better.
        let band_height = height.div_ceil(if bands > 1 { bands.next_multiple_of(2) } else { 1 });
        let halo = if bands > 1 { (band_height / 32).clamp(1, 8) } else { 1 };
        Self { size, wraps, words, stride, band_height, halo }
    }

    fn band_words(&self) -> Words {
        Words::zeroed((self.band_height + 2 * self.halo + 2) * self.stride + FIRST)
    }

    /// The band that owns a row, and where the row's left margin is in it.
    fn locate(&self, y: usize) -> (usize, usize) {
        (y / self.band_height, (y % self.band_height + self.halo) * self.stride + FIRST - 1)
    }

    /// The rows of a row of leaves that are on the grid: within the leaves, and within the grid.
    fn rows_of_leaves(&self, leaf_row: i64) -> impl Iterator<Item = (usize, usize)> {
        let first = leaf_row * LEAF_SIDE as i64 - self.size.corner().1;
        let on_grid = first.max(0)..(first + LEAF_SIDE as i64).min(self.size.height().into());
        on_grid.map(move |y| ((y - first) as usize, y as usize))
    }

    /// Gives the first and last words of each row their outer neighbours, and the first and last
    /// columns theirs. Bits past the last column hold rubbish, which this keeps from creeping in.
    fn fill_margins(&self, rows: &mut [u64]) {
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

/// One row of leaves as plain strings of bits, on its way between a pattern and the grid.
struct PlainRows {
    layout: Layout,
    first_leaf: i64,
    /// The bit of each string at which the grid starts.
    offset: usize,
    length: usize,
    cells: Vec<u32>,
}

impl PlainRows {
    fn new(layout: Layout) -> Self {
        let (left, side) = (layout.size.corner().0, LEAF_SIDE as i64);
        let length = 2 * layout.words + 3;
        let (first_leaf, offset) = (left.div_euclid(side), left.rem_euclid(side) as usize);
        Self { layout, first_leaf, offset, length, cells: vec![0; length * LEAF_SIDE] }
    }

    fn set_leaf(&mut self, column: i64, rows: &Rows) {
        for (string, &row) in self.cells.chunks_exact_mut(self.length).zip(rows) {
            string[(column - self.first_leaf) as usize] = row;
        }
    }

    fn leaf(&self, column: i64) -> Rows {
        let index = (column - self.first_leaf) as usize;
        let beyond = ((index + 1) * LEAF_SIDE)
            .saturating_sub(self.offset + self.layout.size.width() as usize);
        array::from_fn(|y| self.cells[y * self.length + index] & u32::MAX >> beyond)
    }

    /// The blocks of 32 words by 32 bits that make up an interleaved row.
    fn blocks(&self) -> impl Iterator<Item = (Range<usize>, usize)> + use<> {
        let words = self.layout.words;
        iproduct!((0..words).step_by(32).map(move |first| first..words.min(first + 32)), [0, 32])
    }

    fn interleave(&self, y: usize, row: &mut [u64]) {
        let string = &self.cells[y * self.length..][..self.length];
        for (words, first_bit) in self.blocks() {
            let block = transposed(array::from_fn(|bit| {
                let at = self.offset + (first_bit + bit) * self.layout.words + words.start;
                ((u64::from(string[at / 32 + 1]) << 32 | u64::from(string[at / 32])) >> (at % 32))
                    as u32
            }));
            row[words]
                .iter_mut()
                .zip(block)
                .for_each(|(word, bits)| *word |= u64::from(bits) << first_bit);
        }
    }

    fn deinterleave(&mut self, y: usize, row: &[u64]) {
        for (words, first_bit) in self.blocks() {
            let string = &mut self.cells[y * self.length..][..self.length];
            let mut block = Rows::default();
            block
                .iter_mut()
                .zip(&row[words.clone()])
                .for_each(|(bits, word)| *bits = (word >> first_bit) as u32);
            for (bit, cells) in transposed(block).into_iter().enumerate() {
                let at = self.offset + (first_bit + bit) * self.layout.words + words.start;
                let cells = u64::from(cells) << (at % 32);
                string[at / 32] |= cells as u32;
                string[at / 32 + 1] |= (cells >> 32) as u32;
            }
        }
    }
}

/// Words that start on a cache line, so that no vector of cells straddles two.
struct Words {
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
