//! Times Ludarium against other programs, whole process against whole process, on one thread.
//!
//! ```text
//! cargo bench --bench compare -- --tdoku PATH --puzzles FILE
//! ```
//!
//! Each game's module names its peers and its work. A peer without a path is left out.

mod life;
mod nim;
mod race;
mod sudoku;

use anyhow::Result;
use clap::Parser;

use race::Race;

/// Compares Ludarium's CPU time with that of the programs given, and checks that answers agree.
#[derive(Parser)]
struct Arguments {
    /// How often to run each side; the median counts
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
    runs: u8,
    #[command(flatten)]
    life: life::Peers,
    #[command(flatten)]
    nim: nim::Peers,
    #[command(flatten)]
    sudoku: sudoku::Peers,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let mut race = Race::new(arguments.runs.into())?;
    arguments.life.compare(&mut race)?;
    arguments.nim.compare(&mut race)?;
    arguments.sudoku.compare(&mut race)?;
    if race.is_empty() {
        println!("No peer was given. `cargo bench --bench compare -- --help` lists them.");
    }
    Ok(())
}
