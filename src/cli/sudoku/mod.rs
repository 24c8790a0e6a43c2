//! `ludarium sudoku`.

mod answers;
mod batch;
mod count;
mod solve;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, Subcommand};

use super::{Options, Outcome};
use crate::input::Source;

#[derive(Debug, Args)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// The puzzle to play: a file, its text, or - for standard input
    #[arg(allow_hyphen_values = true)]
    puzzle: Option<PathBuf>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Solve puzzles, and say which have no solution or several
    Solve(solve::Arguments),
    /// Count the solutions of puzzles
    Count(count::Arguments),
}

impl Arguments {
    pub fn run(&self, options: &Options) -> Result<Outcome> {
        match &self.command {
            Some(Command::Solve(arguments)) => arguments.run(options),
            Some(Command::Count(arguments)) => arguments.run(options),
            None => {
                let source = self.puzzle.as_ref().map(Source::from_argument).transpose()?;
                Ok(Outcome::Play { tab: "sudoku", content: source.map(Source::load).transpose()? })
            }
        }
    }
}
