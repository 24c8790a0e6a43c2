//! Runs programs in turn, and prints what they cost.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use wait4::Wait4;

/// A command line to time.
pub struct Program {
    name: String,
    path: PathBuf,
    arguments: Vec<OsString>,
    input: Option<PathBuf>,
}

impl Program {
    /// This checkout's binary, on one thread.
    pub fn ludarium() -> Self {
        Self::new("ludarium", env!("CARGO_BIN_EXE_ludarium")).args(["--threads", "1"])
    }

    pub fn new(name: &str, path: impl Into<PathBuf>) -> Self {
        Self { name: name.to_owned(), path: path.into(), arguments: Vec::new(), input: None }
    }

    pub fn args(mut self, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(|argument| argument.as_ref().to_owned()));
        self
    }

    /// Gives it a file as standard input.
    pub fn reading(self, file: &Path) -> Self {
        Self { input: Some(file.to_owned()), ..self }
    }

    /// Runs it once, with its standard output in a file.
    fn run(&self, output: &Path) -> Result<Cost> {
        let input = self.input.as_ref().map(File::open).transpose()?;
        let child = Command::new(&self.path)
            .args(&self.arguments)
            .stdin(input.map_or_else(Stdio::null, Stdio::from))
            .stdout(File::create(output)?)
            .spawn()
            .with_context(|| format!("cannot run {}", self.path.display()))?;
        let used = child.wait4()?;
        // Status 1 is an answer too: a Sudoku without exactly one solution.
        ensure!(matches!(used.status.code(), Some(0 | 1)), "{} failed: {}", self.name, used.status);
        Ok(Cost { time: used.rusage.utime + used.rusage.stime, memory: used.rusage.maxrss })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    time: Duration,
    /// The peak, which on Linux is never below that of this harness.
    memory: u64,
}

impl std::fmt::Display for Cost {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:7.3} s {:5} MB", self.time.as_secs_f64(), self.memory >> 20)
    }
}

/// A table of comparisons, printed row by row.
pub struct Race {
    runs: usize,
    folder: TempDir,
    rows: usize,
}

impl Race {
    pub fn new(runs: usize) -> Result<Self> {
        Ok(Self { runs, folder: TempDir::new()?, rows: 0 })
    }

    pub fn is_empty(&self) -> bool {
        self.rows == 0
    }

    /// A path for an input or an output, which is deleted at the end.
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Times both sides on one piece of work, and returns how many times as fast ours is.
    ///
    /// `agree` gets our standard output and theirs, and fails if the answers differ.
    pub fn time(
        &mut self,
        work: &str,
        ours: &Program,
        theirs: &Program,
        agree: impl FnOnce(&str, &str) -> Result<()>,
    ) -> Result<f64> {
        let outputs = [self.file("ours.out"), self.file("theirs.out")];
        let mut costs = [Vec::new(), Vec::new()];
        for _ in 0..self.runs {
            costs[0].push(ours.run(&outputs[0])?);
            costs[1].push(theirs.run(&outputs[1])?);
        }
        agree(&fs::read_to_string(&outputs[0])?, &fs::read_to_string(&outputs[1])?)
            .with_context(|| format!("{} and {} disagree on {work}", ours.name, theirs.name))?;
        let [our_cost, their_cost] = costs.map(|mut costs| {
            costs.sort();
            costs[costs.len() / 2]
        });
        let ratio = their_cost.time.div_duration_f64(our_cost.time);
        if self.is_empty() {
            println!("{:34} {:>18}  {:12} {:>18} {:>8}", "work", "ludarium", "peer", "", "ratio");
        }
        println!("{work:34} {our_cost}  {:12} {their_cost} {ratio:7.1}×", theirs.name);
        self.rows += 1;
        Ok(ratio)
    }
}
