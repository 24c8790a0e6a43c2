//! `ludarium sudoku enumerate`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use serde_json::json;

use crate::cli::output::{Format, Output, with_progress};
use crate::cli::{Options, Outcome};
use crate::core::sudoku::Squares;
use crate::core::words::grouped;

#[derive(Debug, Args)]
pub struct Arguments {
    /// magic (up to rotation and reflection), latin or sudoku
    kind: Squares,
    /// The length of a side
    order: usize,
}

impl Arguments {
    pub fn run(&self, options: &Options) -> Result<Outcome> {
        let Self { kind, order } = *self;
        let count = with_progress("Counting", |progress| kind.count(order, progress))?;
        let mut out = Output::new(options);
        match out.format {
            Format::Json => {
                out.json(&json!({"kind": kind, "order": order, "count": count.to_string()}))
            }
            Format::Plain => writeln!(out, "{count}"),
            Format::Readable => writeln!(out, "{kind} of order {order}: {}", grouped(count)),
        }?;
        out.flush()?;
        Ok(Outcome::Done)
    }
}
