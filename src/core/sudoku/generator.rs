//! Puzzles that have exactly one solution and no clue to spare.

use std::array;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::solver::Node;
use super::{Candidate, Candidates, Cell, Cells, Digit, Grid, Solver, Unit};

/// The pattern that a puzzle's clues keep to.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Symmetry {
    /// Clues stand anywhere.
    None,
    /// The pattern is the same upside down, as in most printed puzzles.
    #[default]
    Rotational,
}

impl Symmetry {
    /// The cell that has a clue exactly when this one has, which may be itself.
    pub(super) fn partner(self, cell: Cell) -> Cell {
        match self {
            Self::None => cell,
            Self::Rotational => Cell::from_index(80 - cell.index()),
        }
    }
}

/// A new puzzle with its only solution.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Generated {
    /// The clues.
    pub puzzle: Grid,
    /// The one grid that completes them.
    pub solution: Grid,
}

/// The puzzle of this seed. It has one solution, and would have several without any one clue and
/// its symmetric partner.
///
/// ```
/// use ludarium::core::sudoku::{Symmetry, Verdict, generate, solve};
///
/// let made = generate(7, Symmetry::Rotational);
/// assert_eq!(solve(&made.puzzle), Verdict::One(made.solution));
/// ```
pub fn generate(seed: u64, symmetry: Symmetry) -> Generated {
    Solver::default().generate(&[seed], symmetry)[0]
}

impl Solver {
    /// What [`generate`] gives for each seed, several times as fast when there are many.
    pub fn generate(&self, seeds: &[u64], symmetry: Symmetry) -> Vec<Generated> {
        self.generate_sparse(seeds, symmetry, |_, _| Cells::EMPTY)
    }

    /// Puzzles with few clues in the cells that `sparse` names, given a seed and its solution.
    pub(super) fn generate_sparse(
        &self,
        seeds: &[u64],
        symmetry: Symmetry,
        sparse: impl Fn(u64, &Grid) -> Cells,
    ) -> Vec<Generated> {
        let mut rngs: Vec<_> = seeds.iter().copied().map(ChaCha8Rng::seed_from_u64).collect();
        let starts: Vec<_> = rngs.iter_mut().map(diagonal_boxes).collect();
        let solutions = self.first_solutions(&starts).into_iter();
        let mut drafts: Vec<_> = (solutions.zip(&mut rngs))
            .map(|(solution, rng)| {
                let solution = solution.expect("boxes that share no line can always be completed");
                Draft::new(shuffled(&solution, rng), symmetry, rng)
            })
            .collect();
        for (draft, &seed) in drafts.iter_mut().zip(seeds) {
            draft.start_with(sparse(seed, &draft.made.solution));
        }
        while self.thin_out(&mut drafts) {}
        drafts.into_iter().map(|draft| draft.made).collect()
    }

    /// Tries the removal of one more clue from each draft. False once none has a clue left to try.
    fn thin_out(&self, drafts: &mut [Draft]) -> bool {
        let mut trials = Vec::new();
        for (index, draft) in drafts.iter_mut().enumerate() {
            trials.extend(draft.remove_until_doubt().map(|clue| (index, clue)));
        }
        let rivals = trials.iter().map(|&(index, clue)| drafts[index].without(clue));
        let ambiguous = self.solvable(rivals);
        for (&(index, clue), _) in trials.iter().zip(ambiguous).filter(|(_, found)| *found) {
            drafts[index].restore(clue.cell);
        }
        !trials.is_empty()
    }
}

/// A puzzle whose clues are being taken away, one at a time in a random order.
struct Draft {
    made: Generated,
    symmetry: Symmetry,
    untried: Vec<Cell>,
    /// The clues of each unit, as the bits of their digits.
    clues: [Candidates; 27],
}

impl Draft {
    fn new(solution: Grid, symmetry: Symmetry, rng: &mut ChaCha8Rng) -> Self {
        let mut untried: Vec<_> =
            Cell::all().filter(|&cell| cell <= symmetry.partner(cell)).collect();
        untried.shuffle(rng);
        let made = Generated { puzzle: solution, solution };
        Self { made, symmetry, untried, clues: [Candidates::ALL; 27] }
    }

    /// The sooner a clue is tried, the likelier it is to go.
    fn start_with(&mut self, cells: Cells) {
        let partner = |cell| self.symmetry.partner(cell);
        self.untried.sort_by_key(|&cell| cells.contains(cell) || cells.contains(partner(cell)));
    }

    /// Removes clues until one goes that the rest do not plainly imply, and returns those in doubt.
    fn remove_until_doubt(&mut self) -> impl Iterator<Item = Candidate> + use<> {
        let mut doubts = [None; 2];
        while doubts == [None; 2]
            && let Some(cell) = self.untried.pop()
        {
            doubts = [cell, self.symmetry.partner(cell)].map(|cell| self.remove(cell));
        }
        doubts.into_iter().flatten()
    }

    /// Takes a clue away, and returns it unless it is a naked single.
    fn remove(&mut self, cell: Cell) -> Option<Candidate> {
        let digit = self.made.puzzle.get(cell)?;
        self.made.puzzle.set(cell, None);
        let units = cell.units().map(Unit::index);
        let seen: Candidates = units.iter().map(|&unit| self.clues[unit]).collect();
        for unit in units {
            self.clues[unit].remove(digit);
        }
        (seen != Candidates::ALL).then_some(Candidate::new(cell, digit))
    }

    fn restore(&mut self, cell: Cell) {
        for cell in [cell, self.symmetry.partner(cell)] {
            let digit = self.made.solution.get(cell);
            self.made.puzzle.set(cell, digit);
            for unit in cell.units() {
                self.clues[unit.index()] |= digit.into_iter().collect::<Candidates>();
            }
        }
    }

    /// The puzzle with a removed clue ruled out. Any solution of this is a second one.
    fn without(&self, clue: Candidate) -> Node {
        let mut node = Node::from(&self.made.puzzle);
        node.eliminate(clue);
        node
    }
}

/// Three boxes that share no row or column, filled at random.
fn diagonal_boxes(rng: &mut ChaCha8Rng) -> Grid {
    let mut grid = Grid::EMPTY;
    for block in [0, 4, 8] {
        for (cell, index) in Unit::Box(block).cells().iter().zip(permutation::<9>(rng)) {
            grid.set(cell, Some(Digit::from_index(index)));
        }
    }
    grid
}

/// An equivalent grid, with its digits renamed, its lines reordered and perhaps transposed.
///
/// ```
/// use ludarium::core::sudoku::{Symmetry, generate, shuffled};
///
/// let solution = generate(1, Symmetry::None).solution;
/// assert!(shuffled(&solution, &mut rand::rng()).is_solved());
/// ```
pub fn shuffled(grid: &Grid, rng: &mut impl rand::Rng) -> Grid {
    let [rows, columns] = [(); 2].map(|()| {
        permutation::<3>(rng).map(|band| permutation::<3>(rng).map(|line| band * 3 + line))
    });
    let (digits, [down, across]) = (permutation::<9>(rng), permutation::<2>(rng));
    Grid::from_fn(|cell| {
        let lines = [rows.as_flattened()[cell.row()], columns.as_flattened()[cell.column()]];
        let digit = grid.get(Cell::at(lines[down], lines[across]))?;
        Some(Digit::from_index(digits[digit.index()]))
    })
}

fn permutation<const LENGTH: usize>(rng: &mut impl rand::Rng) -> [usize; LENGTH] {
    let mut order = array::from_fn(|index| index);
    order.shuffle(rng);
    order
}
