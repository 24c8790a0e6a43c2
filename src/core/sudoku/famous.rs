//! Puzzles with a story.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Grid;

/// A well-known grid. Some are known for having no solution, or many.
#[derive(Debug, Clone, Deserialize)]
pub struct Famous {
    /// What it is called.
    pub name: String,
    /// Who made or published it.
    pub credit: String,
    /// Why it is known, in a sentence or two.
    pub note: String,
    /// Its clues.
    pub givens: Grid,
}

/// The famous puzzles, starting with the gentlest.
///
/// ```
/// let puzzles = ludarium::core::sudoku::famous_puzzles();
/// assert!(puzzles.iter().any(|puzzle| puzzle.givens.filled().len() == 17));
/// ```
pub fn famous_puzzles() -> &'static [Famous] {
    #[derive(Deserialize)]
    struct File {
        puzzle: Vec<Famous>,
    }
    static FILE: LazyLock<File> = LazyLock::new(|| {
        toml::from_str(include_str!("../../../assets/puzzles.toml")).expect("the asset is valid")
    });
    &FILE.puzzle
}
