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

/// A square of cells, bit `x` of row `y`, followed by room for a vector to overshoot. It is
/// aligned so as never to straddle two pages, where unaligned loads are very slow.
#[repr(align(1024))]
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

/// A rectangle of words, with a margin on every side. Rows are stepped in pairs and columns in
/// vectors, so the next row and the rest of the last vector are overwritten too.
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
        let good_rows = (height - 2 * generation).min(WINDOW_SIDE - 2);
        let mut y = 0;
        while y < good_rows {
            let Line { cell, sum } = Line::load(simd, &rows[y..]);
            let west = Sum { ones: sum.ones << 1, twos: sum.twos << 1 };
            let east = Sum { ones: sum.ones >> 1, twos: sum.twos >> 1 };
            circuit.next([sum, west, east], cell).store_slice(&mut rows[y..][..lanes]);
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
    assert!(stride >= lanes + 2, "a row holds a vector and its margins");
    let length = block.rows.len().next_multiple_of(2) * stride;
    for column in block.columns.clone().step_by(lanes) {
        let first = block.rows.start * stride + column;
        let mut above = Line::load(simd, &now[first - stride - 1..]).sum;
        let mut upper = Line::load(simd, &now[first - 1..]);
        let sources = now[first + stride - 1..][..length].chunks_exact(2 * stride);
        for (source, target) in sources.zip(next[first..][..length].chunks_exact_mut(2 * stride)) {
            let (lower, below) = (Line::load(simd, source), Line::load(simd, &source[stride..]));
            let upper_next = circuit.next([upper.sum, lower.sum, above], upper.cell);
            let lower_next = circuit.next([upper.sum, lower.sum, below.sum], lower.cell);
            upper_next.store_slice(&mut target[..lanes]);
            lower_next.store_slice(&mut target[stride..][..lanes]);
            (above, upper) = (lower.sum, below);
        }
    }
}

/// A number from 0 to 3 for each cell.
#[derive(Clone, Copy)]
struct Sum<S: Simd> {
    ones: S::u64s,
    twos: S::u64s,
}

impl<S: Simd> Sum<S> {
    #[inline(always)]
    fn of(first: S::u64s, second: S::u64s, third: S::u64s) -> Self {
        let either = first ^ second;
        Self { ones: either ^ third, twos: (first & second) | (either & third) }
    }
}

/// A cell, and the sum of it and two opposite neighbours.
#[derive(Clone, Copy)]
struct Line<S: Simd> {
    cell: S::u64s,
    sum: Sum<S>,
}

impl<S: Simd> Line<S> {
    /// The lines through each three consecutive words.
    #[inline(always)]
    fn load(simd: S, words: &[u64]) -> Self {
        let lanes = S::u64s::LEN;
        let words = &words[..lanes + 2];
        let before = S::u64s::from_slice(simd, &words[..lanes]);
        let cell = S::u64s::from_slice(simd, &words[1..][..lanes]);
        let after = S::u64s::from_slice(simd, &words[2..]);
        Self { cell, sum: Sum::of(before, cell, after) }
    }
}

trait Circuit: Copy {
    /// The next state of a cell, given the sums of the three lines of its 3×3 square. Two cells
    /// that pass the same first two lines share the gates that depend on those alone.
    fn next<S: Simd>(self, lines: [Sum<S>; 3], cell: S::u64s) -> S::u64s;
}

#[derive(Clone, Copy)]
struct Life;

impl Circuit for Life {
    /// A cell lives if its square holds three, or four and it is one of them. In ones and twos,
    /// three is (1, 1) or (3, 0) and four is (2, 1) or (0, 2). A search found this way to tell
    /// them in fourteen gates, four of them shared.
    #[inline(always)]
    fn next<S: Simd>(self, [first, second, third]: [Sum<S>; 3], cell: S::u64s) -> S::u64s {
        let (ones_differ, twos_differ) = (first.ones ^ second.ones, first.twos ^ second.twos);
        let odd_total = ones_differ ^ third.ones;
        let mixed_ones = ones_differ | (second.ones ^ third.ones);
        let odd_twos = twos_differ ^ third.twos;
        // This rules out (1, 3) and (2, 3) where the twos are odd, and (0, 0) and (3, 2) elsewhere.
        let in_range = (odd_twos | (twos_differ ^ second.ones)) ^ (first.twos & second.twos);
        in_range & !(mixed_ones ^ odd_twos) & (odd_total | cell)
    }
}

/// Any rule, as an exclusive-or of products of a cell's state and the bits of its square's total.
/// Bit 0 of an index stands for the state and the higher bits for the total; a coefficient is all
/// ones or all zeros.
#[derive(Debug, Clone, Copy)]
struct Polynomial([u64; 20]);

impl Polynomial {
    fn of(rule: Rule) -> Self {
        let lives =
            |&inputs: &u32| rule.next(inputs & 1 == 1, (inputs >> 1).wrapping_sub(inputs & 1));
        Self(array::from_fn(|product| {
            let factors = (0..=product as u32).filter(|inputs| inputs & !product as u32 == 0);
            if factors.filter(lives).count() % 2 == 1 { u64::MAX } else { 0 }
        }))
    }

    /// The four terms that have these higher bits of the total.
    #[inline(always)]
    fn terms<S: Simd>(&self, high_bits: usize, cell: S::u64s, ones: S::u64s) -> S::u64s {
        let coefficients = &self.0[2 * high_bits..];
        let without_ones = (cell & coefficients[1]) ^ coefficients[0];
        without_ones ^ (ones & ((cell & coefficients[3]) ^ coefficients[2]))
    }
}

impl Circuit for &Polynomial {
    #[inline(always)]
    fn next<S: Simd>(self, [first, second, third]: [Sum<S>; 3], cell: S::u64s) -> S::u64s {
        let Sum::<S> { ones, twos: carry } = Sum::of(first.ones, second.ones, third.ones);
        let pairs = Sum::<S>::of(first.twos, second.twos, third.twos);
        let (twos, carry) = (pairs.ones ^ carry, pairs.ones & carry);
        let (fours, eights) = (pairs.twos ^ carry, pairs.twos & carry);
        let under_four = self.terms::<S>(0, cell, ones) ^ (twos & self.terms::<S>(2, cell, ones));
        let from_four = self.terms::<S>(4, cell, ones) ^ (twos & self.terms::<S>(6, cell, ones));
        under_four ^ (fours & from_four) ^ (eights & self.terms::<S>(8, cell, ones))
    }
}
