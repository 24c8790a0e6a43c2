//! The envelope of a save: a version, and the state that it describes.

use anyhow::{Context, Result, anyhow, ensure};
use serde::de::{DeserializeOwned, IntoDeserializer};
use serde::{Deserialize, Serialize};
use toml::de::DeTable;

/// A change to any saved type that older saves do not satisfy needs a new version, a migration in
/// [`decode`] and a fixture in `tests/fixtures/saves`.
const VERSION: u32 = 1;

pub fn encode<T: Serialize>(state: &T) -> Result<Vec<u8>> {
    #[derive(Serialize)]
    struct Envelope<'a, T> {
        version: u32,
        state: &'a T,
        /// Written last: a file cut short at a line's end would otherwise still be valid TOML.
        end: End,
    }
    #[derive(Serialize)]
    struct End {}
    Ok(toml::to_string(&Envelope { version: VERSION, state, end: End {} })?.into_bytes())
}

/// Reads a save.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    // The full message quotes the line, which can be megabytes long.
    let brief = |error: toml::de::Error| anyhow!("it is damaged: {}", error.message());
    let text = str::from_utf8(bytes).context("it is damaged")?;
    let mut table = DeTable::parse(text).map_err(brief)?.into_inner();
    let mut part = |name: &str| {
        table.remove(name).with_context(|| format!("it is damaged: `{name}` is missing"))
    };
    let version = u32::deserialize(part("version")?.into_deserializer()).map_err(brief)?;
    ensure!(version <= VERSION, "it comes from a newer version of Ludarium");
    part("end")?;
    T::deserialize(part("state")?.into_deserializer()).map_err(brief)
}
