//! What `grade`, `explain` and `hint` share. A terminal gets sentences, and a pipe gets JSON.

use std::io::{self, Write};

use crossterm::style::Stylize;
use itertools::Itertools;
use serde_json::{Value, json};

use super::answers::Answers;
use crate::cli::output::{Format, Output};
use crate::core::sudoku::{Entry, Grade, Improper, Logic, Step, Technique};

/// Reasons from the entry's pencil marks, if it has them.
pub fn logic(entry: &Entry) -> Result<Logic, Improper> {
    entry.marks.as_deref().map_or_else(|| Logic::new(&entry.grid), Logic::from_position)
}

/// Says why there is no answer. `report` has the command's usual keys, with nothing in them.
pub fn refuse(
    entry: &Entry,
    why: Improper,
    mut report: Value,
    out: &mut Answers,
) -> io::Result<()> {
    out.unsolved();
    out.mention_clash(entry);
    if out.format == Format::Readable {
        return writeln!(out, "Line {}: {why}.", entry.line);
    }
    report["puzzle"] = json!(entry.grid);
    report["error"] = json!(why.to_string());
    report["status"] = json!(if why == Improper::NoSolution { "none" } else { "multiple" });
    out.json(&report)
}

pub fn steps_json(steps: &[Step]) -> Value {
    let step_json = |step: &Step| {
        let places = step.places.iter().map(|placed| format!("{}={}", placed.cell, placed.digit));
        let marks =
            step.eliminates.iter().sorted().map(|mark| format!("{}-{}", mark.cell, mark.digit));
        json!({
            "technique": step.technique,
            "rating": step.rating.value(),
            "places": places.collect_vec(),
            "eliminates": marks.collect_vec(),
            "text": step.text(),
        })
    };
    steps.iter().map(step_json).collect()
}

/// Writes each step under a heading, numbered if there are several.
pub fn write_steps(steps: &[Step], out: &mut Answers) -> io::Result<()> {
    for (index, step) in steps.iter().enumerate() {
        let number = if steps.len() > 1 { format!("{}. ", index + 1) } else { String::new() };
        let heading = out.paint(format!("{number}{}", step.technique.heading()).bold());
        let action = out.paint(step.action().dark_cyan());
        writeln!(out, "{heading} ({}): {action}", step.rating)?;
        writeln!(out, "   {}", step.why.reason)?;
        for line in &step.why.proof {
            let line = out.paint(line.as_str().dim());
            writeln!(out, "     {line}")?;
        }
    }
    Ok(())
}

pub fn write_grade(grade: Grade, out: &mut Output<impl Write>) -> io::Result<()> {
    let level = out.paint(grade.level().name().bold());
    writeln!(out, "{level}, rated {}; hardest step: {}", grade.rating, grade.hardest.title())
}

/// The long help of an option that takes a technique.
pub fn technique_help(summary: &str) -> String {
    format!("{summary}\n\nFrom easiest to hardest: {}", Technique::ALL.iter().join(", "))
}
