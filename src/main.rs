//! The `ludarium` binary: runs a command, or opens the playground.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use ludarium::cli::{self, Cli, Options, Outcome};
use ludarium::config::Config;
use ludarium::games::GAMES;
use ludarium::input::printable;
use ludarium::store::Store;
use ludarium::tui::{self, Colours, Launch, Opening, Setup};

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
        Outcome::Done => {}
        Outcome::Unsolved => return Ok(ExitCode::FAILURE),
        Outcome::ShowSettings => {
            write!(io::stdout(), "{}", tui::reference::default_settings(GAMES))?
        }
        Outcome::Resume => play(Opening::WhereItWasLeft, &cli.options)?,
        Outcome::Play { tab, content } => play(Opening::Tab(tab, content), &cli.options)?,
        Outcome::Teach(lesson) => play(Opening::Lesson(lesson), &cli.options)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn play(opening: Opening, options: &Options) -> Result<()> {
    tui::play(Launch::check(Setup {
        games: GAMES,
        opening,
        config: Config::load(options.config.as_deref())?,
        state_folder: Store::default_path(),
        colours: Colours::detect(),
        no_colour: cli::no_colour(),
        rng: options.rng(),
    })?)
}
