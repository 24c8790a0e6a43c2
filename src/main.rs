//! The `ludarium` binary: runs a command, or opens the playground.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::Parser;
use ludarium::cli::{Cli, Outcome};
use ludarium::input::printable;

fn main() -> ExitCode {
    run(&Cli::parse()).unwrap_or_else(|error| {
        if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        // With standard error gone there is nobody left to tell.
        let _ = writeln!(io::stderr(), "ludarium: {}", printable(&format!("{error:#}")));
        ExitCode::from(2)
    })
}

fn run(cli: &Cli) -> Result<ExitCode> {
    match cli.run()? {
        Outcome::Done => Ok(ExitCode::SUCCESS),
        Outcome::Unsolved => Ok(ExitCode::FAILURE),
        Outcome::Resume | Outcome::Play { .. } => bail!("the playground is not built yet"),
    }
}
