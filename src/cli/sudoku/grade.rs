//! `ludarium sudoku grade`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use serde_json::json;

use super::answers::Answers;
use super::batch::Puzzles;
use super::reasoning::{logic, refuse, write_grade};
use crate::cli::output::Format;
use crate::cli::{Options, Outcome};
use crate::core::Progress;
use crate::core::sudoku::{Attempt, Ending, Entry, Method};
use crate::core::words::counted;

#[derive(Debug, Args)]
pub struct Arguments {
    #[command(flatten)]
    puzzles: Puzzles,
    /// Also count the digits that plain backtracking takes back
    #[arg(long)]
    effort: bool,
}

impl Arguments {
    pub fn run(&self, options: &Options) -> Result<Outcome> {
        self.puzzles.answer_each(options, |entry, out| self.answer(entry, out))
    }

    fn answer(&self, entry: &Entry, out: &mut Answers) -> Result<()> {
        let grade = match logic(entry) {
            Ok(logic) => logic.grade(&Progress::default())?,
            Err(why) => {
                let blank = json!({"rating": null, "level": null, "hardest": null});
                return Ok(refuse(entry, why, blank, out)?);
            }
        };
        let effort = self.effort.then(|| Effort::of(entry)).transpose()?;
        if out.format == Format::Readable {
            write_grade(grade, out)?;
            if let Some(Effort { backtracks, at_limit }) = effort {
                let bound = if at_limit { "more than " } else { "" };
                writeln!(
                    out,
                    "plain backtracking needs {bound}{}",
                    counted(backtracks, "backtrack")
                )?;
            }
            return Ok(());
        }
        let mut report = json!({
            "puzzle": entry.grid,
            "rating": grade.rating.value(),
            "level": grade.level(),
            "hardest": grade.hardest,
        });
        if let Some(Effort { backtracks, at_limit }) = effort {
            report["backtracks"] = json!(backtracks);
            report["at_limit"] = json!(at_limit);
        }
        Ok(out.json(&report)?)
    }
}

struct Effort {
    backtracks: u64,
    at_limit: bool,
}

impl Effort {
    fn of(entry: &Entry) -> Result<Self> {
        let progress = Progress::default();
        let mut attempt = Attempt::new(Method::PlainBacktracking, &entry.grid, 0, &progress)?;
        let at_limit = attempt.finish(&progress)? == Ending::StepLimit;
        Ok(Self { backtracks: attempt.counters().backtracks, at_limit })
    }
}
