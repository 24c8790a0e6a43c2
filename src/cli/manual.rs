//! Completions and man pages, from the definitions of the arguments.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use clap::CommandFactory;

use super::{Cli, Outcome};

pub fn completions(shell: clap_complete::Shell) -> Result<Outcome> {
    // The generator panics on a failed write, such as to a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "ludarium", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Outcome::Done)
}

pub fn man_pages(folder: Option<&Path>) -> Result<Outcome> {
    match folder {
        None => clap_mangen::Man::new(Cli::command()).render(&mut io::stdout())?,
        Some(folder) => fs::create_dir_all(folder)
            .and_then(|()| clap_mangen::generate_to(Cli::command(), folder))
            .with_context(|| format!("cannot write to {}", folder.display()))?,
    }
    Ok(Outcome::Done)
}
