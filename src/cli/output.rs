//! Where results and progress go.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{env, thread};

use crossterm::style::{ContentStyle, StyledContent};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::Options;
use crate::core::Progress;

/// Who reads standard output.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Json,
    /// A terminal: grids, tables and colour.
    Readable,
    /// A pipe: plain lines.
    Plain,
}

/// Buffered standard output. Write with `writeln!(out, …)?`, and flush at the end.
pub struct Output<W = BufWriter<StdoutLock<'static>>> {
    pub format: Format,
    writer: W,
}

impl Output {
    pub fn new(options: &Options) -> Self {
        let format = match (options.json, io::stdout().is_terminal()) {
            (true, _) => Format::Json,
            (false, true) => Format::Readable,
            (false, false) => Format::Plain,
        };
        Self { format, writer: BufWriter::with_capacity(1 << 16, io::stdout().lock()) }
    }
}

impl Output<Vec<u8>> {
    /// An output that collects in memory, for a thread to fill.
    pub fn in_memory(format: Format) -> Self {
        Self { format, writer: Vec::new() }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.writer
    }
}

impl<W: Write> Output<W> {
    /// Writes one JSON object on its own line.
    pub fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.writer, value)?;
        writeln!(self.writer)
    }

    /// Keeps the style only for a terminal that wants colour.
    pub fn paint<D: std::fmt::Display + Clone>(&self, text: StyledContent<D>) -> StyledContent<D> {
        if self.format == Format::Readable && !no_colour() {
            text
        } else {
            ContentStyle::new().apply(text.content().clone())
        }
    }
}

impl<W: Write> Write for Output<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// Whether the user has asked every program for no colour.
pub fn no_colour() -> bool {
    env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
}

/// Runs `work`, with a progress bar on standard error if it turns out to be long.
pub fn with_progress<T>(label: &str, work: impl FnOnce(&Progress) -> T) -> T {
    const STEPS: u64 = 1000;
    const REDRAW: Duration = Duration::from_millis(250);
    let progress = &Progress::default();
    if !io::stderr().is_terminal() {
        return work(progress);
    }
    thread::scope(|scope| {
        let (_working, finished) = mpsc::channel::<()>();
        scope.spawn(move || {
            let style = ProgressStyle::with_template("{prefix} {wide_bar} {percent}% {elapsed}");
            let bar = ProgressBar::new(STEPS)
                .with_style(style.expect("the template is valid"))
                .with_prefix(label.to_owned());
            while finished.recv_timeout(REDRAW) == Err(RecvTimeoutError::Timeout) {
                bar.set_position((progress.fraction() * STEPS as f64) as u64);
            }
            bar.finish_and_clear();
        });
        work(progress)
    })
}
