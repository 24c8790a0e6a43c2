//! The command line: arguments in, text or JSON out.

mod life;
mod manual;
mod nim;
mod output;
mod sudoku;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, Parser, Subcommand};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

pub use self::output::no_colour;
use crate::input::{Content, Source};

/// A terminal playground for Conway's Life, Nim and Sudoku.
///
/// With no command, opens the playground where you left it.
#[derive(Debug, Parser)]
#[command(name = "ludarium", version)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

/// The options that every command takes.
#[derive(Debug, Args)]
#[command(next_help_heading = "Global options")]
pub struct Options {
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub json: bool,
    /// Make anything random repeatable
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Use at most this many threads
    #[arg(long, global = true, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
    /// Read the playground's settings from this file
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
}

impl Options {
    /// Randomness that, given a seed, is the same on every platform.
    pub fn rng(&self) -> ChaCha8Rng {
        ChaCha8Rng::seed_from_u64(self.seed.unwrap_or_else(rand::random))
    }
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Conway's Life: play, run or identify a pattern
    Life(life::Arguments),
    /// Nim and other heap games: play or analyse a position
    Nim(nim::Arguments),
    /// Sudoku: play, solve, grade, explain or generate puzzles
    Sudoku(sudoku::Arguments),
    /// Open a lesson file of your own in the playground
    Lesson { file: PathBuf },
    /// Print a commented settings file with every default
    Config,
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    Man {
        /// Write a page for every subcommand into this folder instead
        #[arg(long, value_name = "FOLDER")]
        into: Option<PathBuf>,
    },
}

/// How a command ended. An error is the remaining case, and exits with status 2.
#[derive(Debug)]
pub enum Outcome {
    Done,
    /// A Sudoku had no solution or several: exit status 1.
    Unsolved,
    /// The playground is to open where it was left.
    Resume,
    /// The playground is to open on the tab of this name.
    Play {
        tab: &'static str,
        content: Option<Content>,
    },
    /// The playground is to open on this lesson.
    Teach(Content),
    /// The default settings are wanted, and only the tabs know them.
    ShowSettings,
}

impl Cli {
    pub fn run(&self) -> Result<Outcome> {
        if let Some(threads) = self.options.threads {
            let threads = threads.min(std::thread::available_parallelism()?);
            rayon::ThreadPoolBuilder::new().num_threads(threads.get()).build_global()?;
        }
        match &self.command {
            None => Ok(Outcome::Resume),
            Some(Command::Life(arguments)) => arguments.run(&self.options),
            Some(Command::Nim(arguments)) => arguments.run(&self.options),
            Some(Command::Sudoku(arguments)) => arguments.run(&self.options),
            Some(Command::Lesson { file }) => Ok(Outcome::Teach(Source::file(file)?.load()?)),
            Some(Command::Config) => Ok(Outcome::ShowSettings),
            Some(Command::Completions { shell }) => manual::completions(*shell),
            Some(Command::Man { into }) => manual::man_pages(into.as_deref()),
        }
    }
}
