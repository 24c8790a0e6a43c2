//! Trying random puzzles on every core, in an order that depends only on the seed.

use std::iter;

use itertools::Itertools;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::Technique;
use crate::core::sudoku::{Cells, Digit, Generated, Grid, Solver, Symmetry, Unit};
use crate::core::{Cancelled, Progress};

/// About one random puzzle in this many needs the rarest techniques.
const RARE: usize = 10_000;

/// Enough puzzles to keep the solver's lanes full, and few enough to stop within milliseconds.
const BATCH: usize = 256;

/// A stream of random puzzles.
#[derive(Clone, Copy)]
pub struct Sieve {
    pub seed: u64,
    pub symmetry: Symmetry,
    /// What the puzzles should be likely to need.
    pub technique: Option<Technique>,
}

impl Sieve {
    /// The first `count` things that `test` makes of the puzzles, each given with its own seed.
    pub fn sift<T: Send>(
        self,
        count: usize,
        progress: &Progress,
        test: impl Fn(Generated, u64) -> Result<Option<T>, Cancelled> + Sync,
    ) -> impl Iterator<Item = Result<T, Cancelled>> {
        let mut seeds = ChaCha8Rng::seed_from_u64(self.seed).random_iter::<u64>();
        let (mut found, mut in_vain) = (0, 0);
        let round = move || {
            // There is no telling when a rare puzzle will turn up, so the bar creeps towards it.
            let hope = in_vain as f64 / (in_vain + RARE) as f64;
            progress.report((found as f64 + hope) / count as f64)?;
            // A round starts small, so that one common puzzle is not kept waiting for hundreds.
            let size = (count - found).max(in_vain.min(BATCH)).clamp(16, 32 * BATCH);
            let kept = self.try_seeds(&seeds.by_ref().take(size).collect_vec(), progress, &test)?;
            found += kept.len();
            in_vain = if kept.is_empty() { in_vain + size } else { 0 };
            Ok(kept)
        };
        iter::repeat_with(round).flatten_ok().take(count)
    }

    fn try_seeds<T: Send>(
        self,
        seeds: &[u64],
        progress: &Progress,
        test: &(impl Fn(Generated, u64) -> Result<Option<T>, Cancelled> + Sync),
    ) -> Result<Vec<T>, Cancelled> {
        let try_batch = |seeds: &[u64]| -> Result<Vec<T>, Cancelled> {
            progress.check()?;
            let sparse = |seed, solution: &Grid| self.sparse_cells(seed, solution);
            let made = Solver::default().generate_sparse(seeds, self.symmetry, sparse);
            made.into_iter()
                .zip(seeds)
                .filter_map(|(made, &seed)| test(made, seed).transpose())
                .collect()
        };
        let batch = seeds.len().div_ceil(rayon::current_num_threads()).min(BATCH);
        let kept: Vec<_> = seeds.par_chunks(batch).map(try_batch).collect::<Result<_, _>>()?;
        Ok(kept.into_iter().flatten().collect())
    }

    /// Where clues should be scarce. A quad is a smaller subset unless its unit is nearly empty,
    /// and a large fish is a smaller one unless its digit is nearly absent.
    fn sparse_cells(self, seed: u64, solution: &Grid) -> Cells {
        use Technique::{FinnedJellyfish, HiddenQuad, Jellyfish, NakedQuad, Swordfish};
        let any_of_nine = (seed % 9) as usize;
        match self.technique {
            Some(NakedQuad | HiddenQuad) => Unit::ALL[any_of_nine].cells(),
            Some(Swordfish | Jellyfish | FinnedJellyfish) => {
                solution.cells_with(Digit::from_index(any_of_nine))
            }
            _ => Cells::EMPTY,
        }
    }
}
