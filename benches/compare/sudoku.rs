//! Solving with uniqueness checked, and generating minimal puzzles.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use itertools::Itertools;
use ludarium::core::sudoku::{Cell, Grid, Solver, Symmetry, read, shuffled};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::race::{Program, Race};

/// How many puzzles each side generates.
const GENERATED: usize = 10_000;

#[derive(Args)]
#[group(id = "sudoku")]
#[command(next_help_heading = "Sudoku")]
pub struct Peers {
    /// tdoku's example `solve`, or a program that prints PUZZLE:COUNT:SOLUTION as it does
    #[arg(long, value_name = "PATH")]
    tdoku: Option<PathBuf>,
    /// Schoku
    #[arg(long, value_name = "PATH")]
    schoku: Option<PathBuf>,
    /// A program on the `sudoku` crate whose `solve FILE` and `generate N` print as ours do
    #[arg(long, value_name = "PATH")]
    sudoku_crate: Option<PathBuf>,
    /// Lists to solve, instead of generated puzzles
    #[arg(long, value_name = "FILE", num_args = 1..)]
    puzzles: Vec<PathBuf>,
    /// How many puzzles to solve from each list, shuffled, and repeated if it is short
    #[arg(long, value_name = "N", default_value_t = 50_000)]
    puzzle_count: usize,
}

impl Peers {
    pub fn compare(&self, race: &mut Race) -> Result<()> {
        if self.tdoku.is_none() && self.schoku.is_none() && self.sudoku_crate.is_none() {
            return Ok(());
        }
        for path in &self.puzzles {
            let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
            let list: Vec<_> = read(&text).map_ok(|entry| entry.grid).try_collect()?;
            self.solve(race, &path.file_stem().unwrap_or_default().to_string_lossy(), &list)?;
        }
        if self.puzzles.is_empty() {
            let made = Solver::default().generate(&(0..5000).collect_vec(), Symmetry::None);
            self.solve(
                race,
                "minimal puzzles",
                &made.iter().map(|made| made.puzzle).collect_vec(),
            )?;
        }
        self.sudoku_crate.as_ref().map_or(Ok(()), |path| generate(race, path))
    }

    fn solve(&self, race: &mut Race, name: &str, list: &[Grid]) -> Result<()> {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let step = (list.len() / self.puzzle_count.max(1)).max(1);
        let sample = list.iter().step_by(step).cycle().take(self.puzzle_count);
        let file = race.file("puzzles.txt");
        fs::write(&file, sample.map(|grid| format!("{}\n", shuffled(grid, &mut rng))).join(""))?;

        let work = format!("solve {name}");
        let ours = Program::ludarium().args(["sudoku", "solve"]).args([&file]);
        if let Some(path) = &self.tdoku {
            let tdoku = Program::new("tdoku", path).args(["2"]).reading(&file);
            race.time(&work, &ours, &tdoku, |ours, theirs| each_line(ours, theirs, tdoku_agrees))?;
        }
        if let Some(path) = &self.schoku {
            let answers = race.file("schoku.txt");
            let schoku = Program::new("Schoku", path).args(["-t1", "-rM"]).args([&file, &answers]);
            race.time(&work, &ours, &schoku, |ours, _| {
                each_line(ours, &fs::read_to_string(&answers)?, schoku_agrees)
            })?;
        }
        if let Some(path) = &self.sudoku_crate {
            let peer = Program::new("sudoku crate", path).args(["solve"]).args([&file]);
            race.time(&work, &ours, &peer, |ours, theirs| each_line(ours, theirs, str::eq))?;
        }
        Ok(())
    }
}

fn generate(race: &mut Race, path: &Path) -> Result<()> {
    let count = GENERATED.to_string();
    let ours = Program::ludarium().args(["sudoku", "generate", "--asymmetric", "--count", &count]);
    let theirs = Program::new("sudoku crate", path).args(["generate", &count]);
    race.time("generate minimal puzzles", &ours, &theirs, |ours, theirs| {
        [ours, theirs].into_iter().try_for_each(are_minimal)
    })?;
    Ok(())
}

/// Random puzzles cannot be equal, so both sides must meet the same standard instead.
fn are_minimal(lines: &str) -> Result<()> {
    let puzzles: Vec<Grid> = lines.lines().map(str::parse).try_collect()?;
    ensure!(puzzles.len() == GENERATED, "there are {} puzzles", puzzles.len());
    for puzzle in puzzles {
        let without = |gone: Cell| Grid::from_fn(|cell| puzzle.get(cell).filter(|_| cell != gone));
        let grids = puzzle.filled().iter().map(without).chain([puzzle]).collect_vec();
        let verdicts = Solver::default().verdicts(&grids);
        let proper = verdicts.iter().positions(|verdict| verdict.solution().is_some());
        ensure!(proper.eq([grids.len() - 1]), "{puzzle} is not unique and minimal");
    }
    Ok(())
}

fn each_line(ours: &str, theirs: &str, agrees: fn(&str, &str) -> bool) -> Result<()> {
    ensure!(ours.lines().count() == theirs.lines().count(), "the numbers of answers differ");
    for (ours, theirs) in ours.lines().zip(theirs.lines()) {
        ensure!(agrees(ours, theirs), "{ours} against {theirs}");
    }
    Ok(())
}

fn tdoku_agrees(ours: &str, theirs: &str) -> bool {
    match theirs.split(':').collect_tuple() {
        Some((_, "0", _)) => ours == "none",
        // It gives a solution only from a second search, which a fair driver leaves out.
        Some((_, "1", "")) => ours.len() == 81,
        Some((_, "1", solution)) => ours == solution,
        Some((_, "2", _)) => ours == "multiple",
        _ => false,
    }
}

/// Schoku writes `PUZZLE,SOLUTION`, and does not say there whether it found a second.
fn schoku_agrees(ours: &str, theirs: &str) -> bool {
    let solution = theirs.split_once(',').map_or("", |(_, solution)| solution);
    let is_solved = solution.parse().is_ok_and(|grid: Grid| grid.is_solved());
    ours == solution || ours == if is_solved { "multiple" } else { "none" }
}
