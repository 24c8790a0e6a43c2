//! Grundy values of octal games.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;

use crate::race::{Program, Race};

/// Each game, its last heap, and ogsolve's fastest method for it.
const GAMES: [&str; 5] =
    ["0.6,1048576,rc", "0.16,509622,rc", "0.56,653570,rc", "0.376,262144,rc", "0.007,131072,rcs"];

#[derive(Args)]
#[group(id = "nim")]
#[command(next_help_heading = "Nim")]
pub struct Peers {
    /// ogsolve
    #[arg(long, value_name = "PATH")]
    ogsolve: Option<PathBuf>,
    /// The games to compute, each with its last heap and ogsolve's method
    #[arg(long, value_name = "CODE,HEAP,METHOD", num_args = 1.., default_values = GAMES)]
    octal: Vec<String>,
}

impl Peers {
    pub fn compare(&self, race: &mut Race) -> Result<()> {
        let Some(path) = &self.ogsolve else { return Ok(()) };
        let mut product = 1.0;
        for game in &self.octal {
            let fields: Option<[_; 3]> = game.split(',').collect::<Vec<_>>().try_into().ok();
            let [code, last, method] =
                fields.with_context(|| format!("{game} is not like {}", GAMES[0]))?;
            let ours = Program::ludarium().args(["nim", "grundy", code, "--to", last]);
            // ogsolve prints only a checksum here, while our time includes printing every value.
            let theirs = Program::new("ogsolve", path).args([code, "-n", last, "-m", method]);
            product *=
                race.time(&format!("Grundy values of {code} to {last}"), &ours, &theirs, agree)?;
        }
        println!(
            "Grundy values, geometric mean: {:.1}×",
            product.powf(1.0 / self.octal.len() as f64)
        );
        Ok(())
    }
}

/// Compares Fletcher checksums of the values, in ogsolve's form.
fn agree(ours: &str, theirs: &str) -> Result<()> {
    let (mut sum, mut sum_of_sums) = (0_u16, 0_u16);
    for line in ours.lines() {
        sum = sum.wrapping_add(line.parse()?);
        sum_of_sums = sum_of_sums.wrapping_add(sum);
    }
    let checksum = format!("checksum: {:X}\n", u32::from(sum_of_sums) << 16 | u32::from(sum));
    ensure!(theirs.contains(&checksum), "ours has {checksum}");
    Ok(())
}
