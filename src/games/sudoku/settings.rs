//! The `[sudoku]` table of the settings file.

use serde::Deserialize;

use crate::core::sudoku::{Level, Method};

pub const DOCUMENTATION: &str = r#"## The level of new puzzles: easy, medium, hard, expert or extreme. Left out, it is remembered.
# level = "easy"
## Start each puzzle with its pencil marks filled in.
# auto-marks = false
## Mark a wrong digit at once, without waiting for a check.
# show-mistakes = false
## Light the cursor's row, column, box and digit.
# highlight = true
## Show the time while you play. It is counted either way.
# timer = true
## Draw digits several characters tall where there is room.
# large-digits = true
## The method watched first: logic, fewest-candidates, plain-backtracking or annealing.
# method = "logic"
"#;

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    pub level: Option<Level>,
    pub auto_marks: bool,
    pub show_mistakes: bool,
    pub highlight: bool,
    pub timer: bool,
    pub large_digits: bool,
    pub method: Method,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: None,
            auto_marks: false,
            show_mistakes: false,
            highlight: true,
            timer: true,
            large_digits: true,
            method: Method::Logic,
        }
    }
}
