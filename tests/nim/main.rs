//! Tests of the heap games: engine, command line, tab and lessons.

#[path = "../support/back_ends.rs"]
mod back_ends;
mod cli;
mod lessons;
mod notation;
mod oracle;
mod play;
#[path = "../support/player.rs"]
mod player;
mod tab;
mod values;

use ludarium::core::Progress;
use ludarium::core::nim::{Analysis, Position, Solver};
use proptest::test_runner::{Config, RngSeed};

/// Property tests run the same cases every time.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1901), failure_persistence: None, ..Config::default() }
}

fn solve(text: &str) -> (Position, Solver, Analysis) {
    let position: Position = text.parse().unwrap();
    let solver = Solver::new(&position, &Progress::default()).unwrap();
    let analysis = solver.analyze(&position, &Progress::default()).unwrap();
    (position, solver, analysis)
}
