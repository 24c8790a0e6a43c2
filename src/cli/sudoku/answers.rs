//! What a thread has to say about its share of the puzzles.

use std::fmt::Display;
use std::io::{self, Write};

use crossterm::style::{StyledContent, Stylize};
use serde::Serialize;
use serde_json::json;

use crate::cli::output::Format;
use crate::core::sudoku::{Cell, Entry, Grid, ReadError, describe_clash};

/// Output that waits in memory for its turn. Write to it with `writeln!(out, …)?`.
#[derive(Clone)]
pub struct Answers {
    pub format: Format,
    colour: bool,
    pub(super) text: Vec<u8>,
    /// For standard error, each with the length that `text` had when it came up.
    pub(super) messages: Vec<(usize, String)>,
    pub(super) any_unsolved: bool,
    pub(super) unreadable: usize,
}

impl Answers {
    pub fn new(format: Format) -> Self {
        let colourless = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let colour = format == Format::Readable && !colourless;
        Self { format, colour, text: vec![], messages: vec![], any_unsolved: false, unreadable: 0 }
    }

    /// Writes one JSON object on its own line.
    pub fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.text, value)?;
        writeln!(self)
    }

    /// Makes the command end with status 1.
    pub fn unsolved(&mut self) {
        self.any_unsolved = true;
    }

    /// Says on standard error which givens clash, if any do.
    pub fn mention_clash(&mut self, entry: &Entry) {
        if let Some(clash) = describe_clash(&entry.grid) {
            self.messages.push((self.text.len(), format!("line {}: {clash}", entry.line)));
        }
    }

    /// Reports what could not be read, and keeps its place in the output.
    pub(super) fn unreadable(&mut self, error: &ReadError) -> io::Result<()> {
        self.unreadable += 1;
        self.messages.push((self.text.len(), error.to_string()));
        match self.format {
            Format::Json => {
                self.json(&json!({"error": error.fault.to_string(), "line": error.line}))
            }
            Format::Plain => writeln!(self, "error"),
            Format::Readable => Ok(()),
        }
    }

    /// Keeps the style only for a terminal that wants colour.
    pub fn paint<D: Display>(&self, text: StyledContent<D>) -> String {
        if self.colour { text.to_string() } else { text.content().to_string() }
    }

    /// Writes a grid as one line of 81 characters.
    #[inline]
    pub fn line(&mut self, grid: &Grid) {
        self.text.extend_from_slice(&grid.to_ascii());
        self.text.push(b'\n');
    }

    /// Draws a grid in a frame, each digit as `style` makes it.
    pub fn grid(
        &mut self,
        grid: &Grid,
        style: impl Fn(Cell, char) -> StyledContent<char>,
    ) -> io::Result<()> {
        let bar = self.paint('│'.dim());
        for row in 0..9 {
            if row % 3 == 0 {
                self.rule(if row == 0 { ['┌', '┬', '┐'] } else { ['├', '┼', '┤'] })?;
            }
            for cell in (0..9).map(|column| Cell::at(row, column)) {
                if cell.column() % 3 == 0 {
                    write!(self, "{bar} ")?;
                }
                let symbol =
                    grid.get(cell).map_or('·'.dim(), |digit| style(cell, digit.to_char()));
                write!(self, "{} ", self.paint(symbol))?;
            }
            writeln!(self, "{bar}")?;
        }
        self.rule(['└', '┴', '┘'])
    }

    fn rule(&mut self, [left, middle, right]: [char; 3]) -> io::Result<()> {
        let rule = format!("{left}───────{middle}───────{middle}───────{right}");
        writeln!(self, "{}", self.paint(rule.dim()))
    }
}

impl Write for Answers {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.text.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
