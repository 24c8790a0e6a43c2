//! The `[life]` table of the settings file.

use serde::Deserialize;

use super::time::Speed;

pub const DOCUMENTATION: &str = r#"## Generations a second, or "doubling". Left out, it is remembered
# speed = 15
## The percentage of live cells in a soup or a random fill
# soup-density = 35
## The most memory, in MB, that running, stepping back and undo may take together
# memory = 1024
## Folders of your own patterns, which the picker lists after the library
# pattern-folders = []
## Whether the picker also lists Golly's collection, where that is installed
# browse-golly = true
"#;

#[derive(Debug, Clone, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    pub speed: Option<Speed>,
    soup_density: Within<1, 99>,
    memory: Within<16, { 1 << 20 }>,
    pub pattern_folders: Vec<String>,
    pub browse_golly: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            speed: None,
            soup_density: Within(35),
            memory: Within(1024),
            pattern_folders: Vec::new(),
            browse_golly: true,
        }
    }
}

impl Settings {
    pub fn density(&self) -> f64 {
        f64::from(self.soup_density.0) / 100.0
    }

    /// The bytes for undo, and as many again for stepping back.
    pub fn history_bytes(&self) -> usize {
        (self.memory.0 as usize).saturating_mul(1 << 20) / 8
    }

    /// The bytes that the two histories leave to the engines.
    pub fn engine_bytes(&self) -> usize {
        self.history_bytes() * 6
    }
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(try_from = "i64")]
struct Within<const LEAST: u32, const MOST: u32>(u32);

impl<const LEAST: u32, const MOST: u32> TryFrom<i64> for Within<LEAST, MOST> {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        let allowed = u32::try_from(number).ok().filter(|number| (LEAST..=MOST).contains(number));
        allowed.map(Self).ok_or_else(|| format!("{number} is not from {LEAST} to {MOST}"))
    }
}
