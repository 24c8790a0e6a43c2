//! `ludarium sudoku hint`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use serde_json::json;

use super::answers::Answers;
use super::batch::Puzzles;
use super::reasoning::{logic, refuse, steps_json, technique_help, write_steps};
use crate::cli::output::Format;
use crate::cli::{Options, Outcome};
use crate::core::sudoku::{Entry, Improper, Logic, Step, Technique};
use crate::core::{Cancelled, Progress};

#[derive(Debug, Args)]
pub struct Arguments {
    #[command(flatten)]
    puzzles: Puzzles,
    /// Use only this technique
    #[arg(long, value_name = "NAME", long_help = technique_help("Use only this technique"))]
    technique: Option<Technique>,
    /// Give every step of the technique, or of the easiest one that applies
    #[arg(long)]
    all: bool,
}

impl Arguments {
    pub fn run(&self, options: &Options) -> Result<Outcome> {
        self.puzzles.answer_each(options, |entry, out| self.answer(entry, out))
    }

    fn answer(&self, entry: &Entry, out: &mut Answers) -> Result<()> {
        let steps = match logic(entry) {
            Ok(logic) => self.steps(&logic)?,
            Err(why) => return point_out_mistake(entry, why, out),
        };
        match (out.format, self.technique) {
            (Format::Readable, None) if steps.is_empty() => writeln!(out, "It is solved."),
            (Format::Readable, Some(technique)) if steps.is_empty() => {
                writeln!(out, "No {} step applies here.", technique.title())
            }
            (Format::Readable, _) => write_steps(&steps, out),
            _ => out.json(&json!({"puzzle": entry.grid, "steps": steps_json(&steps)})),
        }?;
        Ok(())
    }

    fn steps(&self, logic: &Logic) -> Result<Vec<Step>, Cancelled> {
        let progress = Progress::default();
        let techniques = self.technique.as_ref().map_or(Technique::ALL, std::slice::from_ref);
        match logic.easiest_step(techniques, &progress)? {
            Some(step) if self.all => logic.steps_by(step.technique, &progress),
            easiest => Ok(Vec::from_iter(easiest)),
        }
    }
}

/// When the digits alone have one solution, the fault is a mark that should not have gone.
fn point_out_mistake(entry: &Entry, why: Improper, out: &mut Answers) -> Result<()> {
    let mistake = match (Logic::new(&entry.grid), &entry.marks) {
        (Ok(logic), Some(marks)) => logic.mistake(marks).map(|hint| hint.reason()),
        _ => None,
    };
    refuse(entry, why, json!({"steps": [], "mistake": mistake}), out)?;
    if let (Format::Readable, Some(mistake)) = (out.format, mistake) {
        writeln!(out, "{mistake}")?;
    }
    Ok(())
}
