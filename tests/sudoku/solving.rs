//! The fast solver and the generator.

use std::collections::HashSet;

use itertools::Itertools;
use ludarium::core::sudoku::{
    Cell, Digit, Grid, Position, Solver, Symmetry, Verdict, count, generate, shuffled, solve,
};
use ludarium::core::{Cancelled, Progress};
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::back_ends::back_ends;
use crate::common::{data, famous};
use crate::oracle;

/// Sparse grids that keep one order of guessing or another busy for seconds, with whether they
/// can be solved. They were found by mutating grids toward the longest search.
const TRAPS: [(&str, bool); 4] = [
    ("....36........4....9....2...1........5.........3...4...............6........431..", true),
    (".....3.59......2................1.7..1.....2....2.4....31....4............4...1..", true),
    ("..3.5.7........2..4.....1.......3.1...458....3....7......43.....6.7.2............", false),
    (".9..26..1..............9..6..8.6...5.......2..1..9..7....1..5..8..2.......2.....8", false),
];

fn solvers() -> impl Iterator<Item = Solver> {
    back_ends().into_iter().map(Solver::new)
}

/// Grids with no solution, one and many: part of a solved grid, often with one digit changed.
fn assorted(number: u64) -> Vec<Grid> {
    let assort = |seed| {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let (solution, share) =
            (generate(seed, Symmetry::None).solution, rng.random_range(0.3..0.6));
        let mut grid = Grid::from_fn(|cell| solution.get(cell).filter(|_| rng.random_bool(share)));
        let cell = Cell::from_index(rng.random_range(0..81));
        match seed % 4 {
            0 => grid.set(cell, grid.allowed(cell).iter().choose(&mut rng)),
            1 => grid.set(cell, Digit::all().choose(&mut rng)),
            _ => {}
        }
        grid
    };
    (0..number).map(assort).collect()
}

fn completes(solution: &Grid, puzzle: &Grid) -> bool {
    solution.is_solved() && puzzle.digits().all(|(cell, digit)| solution.get(cell) == Some(digit))
}

/// The number of solutions that a verdict stands for, once its evidence has been checked.
fn checked(verdict: &Verdict, puzzle: &Grid) -> usize {
    let evidence = match *verdict {
        Verdict::None => vec![],
        Verdict::One(only) => vec![only],
        Verdict::Several(first, second) => vec![first, second],
    };
    assert!(evidence.iter().all_unique() && evidence.iter().all(|grid| completes(grid, puzzle)));
    evidence.len()
}

#[test]
fn every_back_end_agrees_with_the_oracle() {
    const LIMIT: usize = 30;
    let grids = assorted(200);
    let expected = grids.iter().map(|grid| oracle::solutions(grid, LIMIT).len()).collect_vec();
    assert!([0, 1, 2, LIMIT].iter().all(|kind| expected.contains(kind)));
    for solver in solvers() {
        let counts = solver.counts(&grids, LIMIT as u64, &Progress::default()).unwrap();
        let (verdicts, firsts) = (solver.verdicts(&grids), solver.first_solutions(&grids));
        for (index, grid) in grids.iter().enumerate() {
            assert_eq!(counts[index], expected[index] as u64, "{grid}");
            assert_eq!(checked(&verdicts[index], grid), expected[index].min(2), "{grid}");
            assert_eq!(
                firsts[index].is_some_and(|first| completes(&first, grid)),
                counts[index] > 0
            );
        }
    }
}

#[test]
fn results_depend_on_neither_the_batch_nor_the_back_end() {
    let traps = TRAPS.map(|(grid, _)| grid.parse().unwrap());
    let grids = [assorted(100), traps.to_vec(), vec![Grid::EMPTY]].concat();
    let alone = grids.iter().map(solve).collect_vec();
    let first_alone = grids.iter().flat_map(|grid| Solver::default().first_solutions([grid]));
    let first_alone = first_alone.collect_vec();
    for solver in solvers() {
        assert!(solver.verdicts(grids.iter().rev()).iter().rev().eq(&alone));
        assert_eq!(solver.first_solutions(&grids), first_alone);
    }
}

#[test]
fn lanes_that_share_a_count_neither_miss_nor_repeat_a_solution() {
    let solution = generate(3, Symmetry::None).solution;
    let grid = Grid::from_fn(|cell| solution.get(cell).filter(|_| cell.row() >= 3));
    let expected = oracle::solutions(&grid, usize::MAX).len() as u64;
    assert!(expected > 90);
    for solver in solvers() {
        for limit in [0, 1, expected - 1, expected, u64::MAX] {
            let counts = solver.counts([&grid, &solution], limit, &Progress::default());
            assert_eq!(counts, Ok(vec![expected.min(limit), limit.min(1)]));
        }
    }
}

/// Without the learner, several of these take minutes.
#[test]
fn sparse_grids_are_settled_in_any_shuffle() {
    let norvig =
        [(famous("Norvig's impossible grid"), false), (famous("Norvig's sparse grid"), true)];
    let traps = TRAPS.map(|(grid, solvable)| (grid.parse().unwrap(), solvable));
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    for (grid, solvable) in norvig.into_iter().chain(traps) {
        let grids = (0..8).map(|_| shuffled(&grid, &mut rng)).chain([grid]).collect_vec();
        for (verdict, grid) in Solver::default().verdicts(&grids).iter().zip(&grids) {
            assert_eq!(checked(verdict, grid), if solvable { 2 } else { 0 }, "{grid}");
        }
        assert_eq!(count(&grid, 3000, &Progress::default()), Ok(if solvable { 3000 } else { 0 }));
    }
}

#[test]
fn pencil_marks_bind_the_solver() {
    let made = generate(5, Symmetry::None);
    let mut position = Position::new(&made.puzzle);
    assert_eq!(Solver::default().verdicts([&position]), [Verdict::One(made.solution)]);
    let cell = (!made.puzzle.filled()).first().unwrap();
    position.eliminate(cell, made.solution.get(cell).unwrap());
    assert_eq!(Solver::default().verdicts([&position]), [Verdict::None]);
}

#[test]
fn an_endless_count_can_be_cancelled() {
    let progress = Progress::default();
    std::thread::scope(|scope| {
        let counting = scope.spawn(|| count(&Grid::EMPTY, u64::MAX, &progress));
        progress.cancel();
        assert_eq!(counting.join().unwrap(), Err(Cancelled));
    });
}

#[test]
fn generated_puzzles_are_unique_and_minimal() {
    let seeds = (0..40).collect_vec();
    for symmetry in [Symmetry::None, Symmetry::Rotational] {
        let partner = |cell: Cell| match symmetry {
            Symmetry::None => cell,
            Symmetry::Rotational => Cell::at(8 - cell.row(), 8 - cell.column()),
        };
        let all = Solver::default().generate(&seeds, symmetry);
        assert_eq!(all.iter().map(|made| made.solution).collect::<HashSet<_>>().len(), seeds.len());
        for made in &all[..4] {
            assert_eq!(oracle::solutions(&made.puzzle, 2), [made.solution]);
        }
        for made in all {
            assert_eq!(solve(&made.puzzle), Verdict::One(made.solution));
            for clue in made.puzzle.filled() {
                assert!(made.puzzle.get(partner(clue)).is_some());
                let stays = |cell| cell != clue && cell != partner(clue);
                let fewer = Grid::from_fn(|cell| made.puzzle.get(cell).filter(|_| stays(cell)));
                assert_eq!(checked(&solve(&fewer), &fewer), 2);
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_alone_or_in_a_batch() {
    let seeds = (0..40).collect_vec();
    let alone = seeds.iter().map(|&seed| generate(seed, Symmetry::Rotational)).collect_vec();
    for solver in solvers() {
        assert_eq!(solver.generate(&seeds, Symmetry::Rotational), alone);
    }
}

#[test]
#[ignore = "needs LUDARIUM_DATA"]
fn published_counts_are_right() {
    for row in data("counts.tsv").lines().skip(1) {
        let (puzzle, expected, note) = row.split('\t').collect_tuple().unwrap();
        let found = count(&puzzle.parse().unwrap(), 1_000_000, &Progress::default()).unwrap();
        assert_eq!(found.to_string(), expected.trim_end_matches('+'), "{note}");
    }
}

#[test]
#[ignore = "needs LUDARIUM_DATA"]
fn public_lists_get_the_right_verdicts() {
    let lists =
        [("easy", 1), ("17-clue", 1), ("top1465", 1), ("hardest", 1), ("many-solutions", 2)];
    for (name, solutions) in lists {
        let text = data(&format!("lists/{name}.txt"));
        let grids: Vec<Grid> = text.lines().map(|line| line.parse().unwrap()).collect();
        for (verdict, grid) in Solver::default().verdicts(&grids).iter().zip(&grids) {
            assert_eq!(checked(verdict, grid), solutions, "{grid}");
        }
    }
}
