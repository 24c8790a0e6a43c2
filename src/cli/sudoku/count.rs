//! `ludarium sudoku count`.

use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, value_parser};
use serde_json::json;

use super::answers::Answers;
use super::batch::Puzzles;
use crate::cli::output::Format;
use crate::cli::{Options, Outcome};
use crate::core::Progress;
use crate::core::sudoku::{Entry, Solver};
use crate::core::words::counted;

#[derive(Debug, Args)]
pub struct Arguments {
    #[command(flatten)]
    puzzles: Puzzles,
    /// Stop at this many solutions, and print N+
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    limit: u64,
}

impl Arguments {
    pub fn run(&self, options: &Options) -> Result<Outcome> {
        self.puzzles.answer_batches(
            options,
            |entries| Ok(Solver::default().counts(entries, self.limit, &Progress::default())?),
            |entry, &count, out| self.print(entry, count, out),
        )
    }

    fn print(&self, entry: &Entry, count: u64, out: &mut Answers) -> io::Result<()> {
        if count == 0 {
            out.mention_clash(entry);
        }
        let at_limit = count == self.limit;
        match out.format {
            Format::Plain => writeln!(out, "{count}{}", if at_limit { "+" } else { "" }),
            Format::Json => out.json(
                &json!({"puzzle": entry.grid, "count": count.to_string(), "at_limit": at_limit}),
            ),
            Format::Readable if at_limit => {
                writeln!(out, "at least {}", counted(count, "solution"))
            }
            Format::Readable => writeln!(out, "{}", counted(count, "solution")),
        }
    }
}
