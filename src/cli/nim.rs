//! `ludarium nim`.

use anyhow::Result;
use clap::Args;

use super::{Options, Outcome};

#[derive(Debug, Args)]
pub struct Arguments {}

impl Arguments {
    pub fn run(&self, _options: &Options) -> Result<Outcome> {
        Ok(Outcome::Play { tab: "nim", content: None })
    }
}
