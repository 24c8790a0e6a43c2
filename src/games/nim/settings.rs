//! The `[nim]` table of the settings file.

use serde::Deserialize;

use crate::core::nim::Skill;

pub const DOCUMENTATION: &str = r#"## The computer's level: careless, casual, sharp or perfect. Left out, it is remembered.
# level = "perfect"
## Show the reasons beside the board. Left out, it is remembered.
# reasons = true
"#;

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub level: Option<Skill>,
    pub reasons: Option<bool>,
}
