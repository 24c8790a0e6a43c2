//! What a thread has to say about its share of the puzzles.

use std::io::{self, Write};
use std::ops::{Deref, DerefMut};

use serde_json::json;

use crate::cli::output::{Format, Output};
use crate::core::sudoku::{Entry, ReadError, describe_clash};

/// An [`Output`] that waits in memory for its turn, with what else a batch must know.
pub struct Answers {
    output: Output<Vec<u8>>,
    /// For standard error, each with the length that the output had when it came up.
    pub messages: Vec<(usize, String)>,
    pub any_unsolved: bool,
    pub unreadable: usize,
}

impl Answers {
    pub fn new(format: Format) -> Self {
        Self {
            output: Output::in_memory(format),
            messages: vec![],
            any_unsolved: false,
            unreadable: 0,
        }
    }

    /// Makes the command end with status 1.
    pub fn unsolved(&mut self) {
        self.any_unsolved = true;
    }

    /// Says on standard error which givens clash, if any do.
    pub fn mention_clash(&mut self, entry: &Entry) {
        if let Some(clash) = describe_clash(&entry.grid) {
            self.messages.push((self.bytes().len(), format!("line {}: {clash}", entry.line)));
        }
    }

    /// Reports what could not be read, and keeps its place in the output.
    pub fn unreadable(&mut self, error: &ReadError) -> io::Result<()> {
        self.unreadable += 1;
        self.messages.push((self.bytes().len(), error.to_string()));
        match self.format {
            Format::Json => {
                self.json(&json!({"error": error.fault.to_string(), "line": error.line}))
            }
            Format::Plain => writeln!(self, "error"),
            Format::Readable => Ok(()),
        }
    }
}

impl Deref for Answers {
    type Target = Output<Vec<u8>>;

    fn deref(&self) -> &Self::Target {
        &self.output
    }
}

impl DerefMut for Answers {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.output
    }
}
