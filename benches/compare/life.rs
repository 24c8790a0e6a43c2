//! A soup on a bounded grid, a soup on the plane, and engineered patterns far into their future.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use ludarium::core::Progress;
use ludarium::core::life::{Document, Format, Pattern, Rect};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::race::{Program, Race};

/// Files in Golly's collection, each with the power of two to which it is run.
const ENGINEERED: [(&str, u32); 10] = [
    ("HashLife/metapixel-galaxy.mc.gz", 30),
    ("Life/Miscellaneous/twinprimes.rle", 19),
    ("HashLife/unlimited-novelty.mc", 16),
    ("HashLife/linear-propagator-p237228340.mc.gz", 22),
    ("HashLife/catacryst.mc", 28),
    ("HashLife/metapixel-p216-gun.mc.gz", 20),
    ("HashLife/mosquito5.mc", 22),
    ("HashLife/jagged.mc", 20),
    ("Life/Methuselahs/ark2.rle", 20),
    ("Life/Signal-Circuitry/Turing-Machine-3-state.rle", 24),
];

#[derive(Args)]
#[group(id = "life")]
#[command(next_help_heading = "Life")]
pub struct Peers {
    /// Golly's `bgolly`
    #[arg(long, value_name = "PATH")]
    bgolly: Option<PathBuf>,
    /// lifealg's `lifealgo`, with its `avx23` algorithm
    #[arg(long, value_name = "PATH")]
    lifealg: Option<PathBuf>,
    /// A program on lifelib whose `tiles FILE.rle N` and `hashlife FILE.mc N` print the population
    #[arg(long, value_name = "PATH")]
    lifelib: Option<PathBuf>,
    /// Golly's `Patterns` folder, for the HashLife comparisons
    #[arg(long, value_name = "FOLDER")]
    golly_patterns: Option<PathBuf>,
}

impl Peers {
    pub fn compare(&self, race: &mut Race) -> Result<()> {
        if let Some(path) = &self.lifealg {
            // lifealg has no torus: it runs between walls, and keeps its first and last rows dead.
            let file = soup(race, 4096, 4094)?;
            let ours = run(&file, "1000").args(["--rule", "B3/S23:P4096,4094"]);
            let size = ["-w", "4096", "-h", "4096", "-m", "1000", "-i", "1000", "-f"];
            let theirs = Program::new("lifealg", path).args(size).args([&file]).args(["avx23"]);
            race.time("walled 4096² soup to 1000", &ours, &theirs, |ours, theirs| {
                agree(ours, theirs.split(" time ").next().unwrap_or_default())
            })?;
        }
        if self.bgolly.is_none() && self.lifelib.is_none() {
            return Ok(());
        }
        let file = soup(race, 2048, 2048)?;
        self.race_both(race, "2048² soup to 2000", &file, "2000", ["QuickLife", "tiles"])?;
        let Some(folder) = &self.golly_patterns else { return Ok(()) };
        for (name, power) in ENGINEERED {
            let bytes =
                fs::read(folder.join(name)).with_context(|| format!("cannot read {name}"))?;
            let file = save(
                race,
                &Document::open(&bytes, &Progress::default())?,
                Format::Macrocell,
                "pattern.mc",
            )?;
            let name = Path::new(name).file_prefix().unwrap_or_default().to_string_lossy();
            let (work, generations) =
                (format!("{name:.24} to 2^{power}"), (1_u64 << power).to_string());
            self.race_both(race, &work, &file, &generations, ["HashLife", "hashlife"])?;
        }
        Ok(())
    }

    /// The peers are told which algorithm suits the work. Ludarium is not.
    fn race_both(
        &self,
        race: &mut Race,
        work: &str,
        file: &Path,
        generations: &str,
        [golly, lifelib]: [&str; 2],
    ) -> Result<()> {
        let ours = run(file, generations);
        if let Some(path) = &self.bgolly {
            let options = ["-a", golly, "-M", "4000", "-m", generations];
            race.time(work, &ours, &Program::new("Golly", path).args(options).args([file]), agree)?;
        }
        if let Some(path) = &self.lifelib {
            let theirs =
                Program::new("lifelib", path).args([lifelib]).args([file]).args([generations]);
            race.time(work, &ours, &theirs, agree)?;
        }
        Ok(())
    }
}

fn run(file: &Path, generations: &str) -> Program {
    Program::ludarium().args(["life", "run", "--json", "--gens", generations]).args([file])
}

fn soup(race: &Race, width: i32, height: i32) -> Result<PathBuf> {
    let area = Rect::new(-width / 2, -height / 2, width, height);
    let pattern = Pattern::random(&area, 0.5, &mut ChaCha8Rng::seed_from_u64(0))?;
    save(race, &Document { pattern, ..Document::default() }, Format::Rle, "soup.rle")
}

fn save(race: &Race, document: &Document, format: Format, name: &str) -> Result<PathBuf> {
    let path = race.file(name);
    document.write(
        format,
        &mut std::io::BufWriter::new(File::create(&path)?),
        &Progress::default(),
    )?;
    Ok(path)
}

/// The peer's last word must be our population.
fn agree(ours: &str, theirs: &str) -> Result<()> {
    let ours = &serde_json::from_str::<serde_json::Value>(ours)?["population"];
    let theirs = theirs.split_whitespace().last().unwrap_or_default().replace(',', "");
    ensure!(*ours == theirs, "{ours} cells against {theirs}");
    Ok(())
}
