//! The rule as a circuit, which every engine runs on a whole vector of cells at once.
//!
//! Each bit is one cell. Three cells in a line are added once, and that sum then serves the line's
//! own cell and the cells on either side of it.

use std::array;
use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch, prelude::*};

use crate::core::life::Rule;

/// The side of a [`Window`].
pub const WINDOW_SIDE: usize = 64;
/// The words in the widest vector.
pub const MAX_LANES: usize = 8;

/// A square of cells, bit `x` of row `y`, followed by room for a vector to overshoot.
#[repr(align(64))]
pub struct Window(pub [u64; WINDOW_SIDE + MAX_LANES]);

impl Window {
    pub const EMPTY: Self = Self([0; _]);
}

/// A rule, ready to run on this processor's vectors.
#[derive(Debug, Clone, Copy)]
pub struct Kernel {
    pub vectors: Level,
    /// `None` for Life, which has a shorter circuit of its own.
    polynomial: Option<Polynomial>,
}

impl Kernel {
    pub fn new(rule: Rule, vectors: Level) -> Self {
        Self { vectors, polynomial: (rule != Rule::LIFE).then(|| Polynomial::of(rule)) }
    }

    /// The [cost](super::Cost) of one generation of this many cells.
    pub fn cost(&self, cells: usize) -> f64 {
        cells as f64 * if self.polynomial.is_some() { 0.018 } else { 0.008 }
    }

    /// Runs the first `height` rows of a window. Each generation spoils one more cell on every
    /// side, and moves the rows up by one so that the good ones still come first.
    pub fn run_window(&self, window: &mut Window, height: usize, generations: usize) {
        match &self.polynomial {
            None => {
                dispatch!(self.vectors, simd => run_window(simd, Life, window, height, generations))
            }
            Some(rule) => {
                dispatch!(self.vectors, simd => run_window(simd, rule, window, height, generations))
            }
        }
    }

    /// Writes the next generation of a block of words, in rows that start `stride` apart. The
    /// neighbours of a bit are the same bit of the eight words around its own.
    pub fn step_words(&self, now: &[u64], next: &mut [u64], block: &Block) {
        match &self.polynomial {
            None => dispatch!(self.vectors, simd => step_words(simd, Life, now, next, block)),
            Some(rule) => dispatch!(self.vectors, simd => step_words(simd, rule, now, next, block)),
        }
    }
}

/// A rectangle of words with at least one more on every side.
pub struct Block {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
    pub stride: usize,
}

#[inline(always)]
fn run_window<S: Simd>(
    simd: S,
    circuit: impl Circuit,
    Window(rows): &mut Window,
    height: usize,
    generations: usize,
) {
    let lanes = S::u64s::LEN;
    for generation in 1..generations + 1 {
        let good_rows = (height - 2 * generation).min(WINDOW_SIDE);
        let mut upper = S::u64s::from_slice(simd, &rows[..lanes]);
        let mut y = 0;
        while y < good_rows {
            let lower = S::u64s::from_slice(simd, &rows[y + lanes..][..lanes]);
            let column = Line::<S>::new(upper, upper.slide::<1>(lower), upper.slide::<2>(lower));
            let Sum { ones, twos } = column.all;
            let west = Sum { ones: ones << 1, twos: twos << 1 };
            let east = Sum { ones: ones >> 1, twos: twos >> 1 };
            circuit.next(simd, west, column, east).store_slice(&mut rows[y..][..lanes]);
            upper = lower;
            y += lanes;
        }
    }
}

#[inline(always)]
fn step_words<S: Simd>(
    simd: S,
    circuit: impl Circuit,
    now: &[u64],
    next: &mut [u64],
    block: &Block,
) {
    let (lanes, stride) = (S::u64s::LEN, block.stride);
    for column in block.columns.clone().step_by(lanes) {
        let first = block.rows.start * stride + column;
        let mut above = Line::load(simd, &now[first - stride - 1..]).all;
        let mut middle = Line::load(simd, &now[first - 1..]);
        let length = block.rows.len() * stride;
        let sources = now[first + stride - 1..][..length].chunks_exact(stride);
        for (source, target) in sources.zip(next[first..][..length].chunks_exact_mut(stride)) {
            let below = Line::load(simd, source);
            circuit.next(simd, above, middle, below.all).store_slice(&mut target[..lanes]);
            (above, middle) = (middle.all, below);
        }
    }
}

/// A number from 0 to 3 for each cell.
#[derive(Clone, Copy)]
struct Sum<S: Simd> {
    ones: S::u64s,
    twos: S::u64s,
}

/// A cell between two of its neighbours.
#[derive(Clone, Copy)]
struct Line<S: Simd> {
    cell: S::u64s,
    ends: Sum<S>,
    all: Sum<S>,
}

impl<S: Simd> Line<S> {
    #[inline(always)]
    fn new(before: S::u64s, cell: S::u64s, after: S::u64s) -> Self {
        let ends = Sum::<S> { ones: before ^ after, twos: before & after };
        let all = Sum { ones: ends.ones ^ cell, twos: ends.twos | (ends.ones & cell) };
        Self { cell, ends, all }
    }

    /// The lines through each three words in a row.
    #[inline(always)]
    fn load(simd: S, words: &[u64]) -> Self {
        let lanes = S::u64s::LEN;
        let words = &words[..lanes + 2];
        Self::new(
            S::u64s::from_slice(simd, &words[..lanes]),
            S::u64s::from_slice(simd, &words[1..][..lanes]),
            S::u64s::from_slice(simd, &words[2..]),
        )
    }
}

#[inline(always)]
fn add<S: Simd>(first: S::u64s, second: S::u64s, third: S::u64s) -> Sum<S> {
    Line::new(first, second, third).all
}

trait Circuit: Copy {
    /// The next state of the middle cell of a line, given the sums of the lines beside it.
    fn next<S: Simd>(self, simd: S, before: Sum<S>, line: Line<S>, after: Sum<S>) -> S::u64s;
}

#[derive(Clone, Copy)]
struct Life;

impl Circuit for Life {
    #[inline(always)]
    fn next<S: Simd>(self, _: S, before: Sum<S>, line: Line<S>, after: Sum<S>) -> S::u64s {
        let Sum { ones, twos: carry } = add::<S>(before.ones, line.ends.ones, after.ones);
        // Two or three neighbours means that exactly one of the four twos is set.
        let odd = (before.twos ^ after.twos) ^ (line.ends.twos ^ carry);
        let in_one_pair = (before.twos | after.twos) ^ (line.ends.twos | carry);
        odd & in_one_pair & (ones | line.cell)
    }
}

/// Any rule, as an exclusive-or of products of a cell's state and the bits of its neighbour count.
/// Bit 0 of an index stands for the state and the higher bits for the count; a coefficient is all
/// ones or all zeros.
#[derive(Debug, Clone, Copy)]
struct Polynomial([u64; 18]);

impl Polynomial {
    fn of(rule: Rule) -> Self {
        Self(array::from_fn(|product| {
            let factors = (0..=product as u32).filter(|inputs| inputs & !product as u32 == 0);
            let lives = factors.filter(|inputs| rule.next(inputs & 1 == 1, inputs >> 1));
            if lives.count() % 2 == 1 { u64::MAX } else { 0 }
        }))
    }

    /// The terms for this product of count bits, with and without the cell's state.
    #[inline(always)]
    fn terms<S: Simd>(&self, count_bits: usize, cell: S::u64s) -> S::u64s {
        (cell & self.0[2 * count_bits + 1]) ^ self.0[2 * count_bits]
    }

    /// The terms from `count_bits` up that differ in the count's two lowest bits.
    #[inline(always)]
    fn four_terms<S: Simd>(&self, count_bits: usize, cell: S::u64s, low: Sum<S>) -> S::u64s {
        let without =
            self.terms::<S>(count_bits, cell) ^ (low.ones & self.terms::<S>(count_bits + 1, cell));
        let with = self.terms::<S>(count_bits + 2, cell)
            ^ (low.ones & self.terms::<S>(count_bits + 3, cell));
        without ^ (low.twos & with)
    }
}

impl Circuit for &Polynomial {
    #[inline(always)]
    fn next<S: Simd>(self, _: S, before: Sum<S>, line: Line<S>, after: Sum<S>) -> S::u64s {
        let ones = add::<S>(before.ones, line.ends.ones, after.ones);
        let twos = add::<S>(before.twos, line.ends.twos, after.twos);
        let low = Sum::<S> { ones: ones.ones, twos: ones.twos ^ twos.ones };
        let carry = ones.twos & twos.ones;
        let (fours, eights) = (twos.twos ^ carry, twos.twos & carry);
        self.four_terms(0, line.cell, low)
            ^ (fours & self.four_terms(4, line.cell, low))
            ^ (eights & self.terms::<S>(8, line.cell))
    }
}
