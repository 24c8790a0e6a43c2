//! What several test modules need.

use std::path::PathBuf;
use std::{env, fs};

use ludarium::core::Progress;
use ludarium::core::sudoku::{Grade, Grid, Logic, famous_puzzles};

/// A Sudoku file from the folder that `LUDARIUM_DATA` names.
pub fn data(name: &str) -> String {
    let folder = PathBuf::from(env::var_os("LUDARIUM_DATA").expect("LUDARIUM_DATA is set"));
    fs::read_to_string(folder.join("sudoku").join(name)).unwrap()
}

pub fn famous(name: &str) -> Grid {
    famous_puzzles().iter().find(|puzzle| puzzle.name == name).unwrap().givens
}

pub fn logic(puzzle: &Grid) -> Logic {
    Logic::new(puzzle).unwrap()
}

pub fn grade(puzzle: &Grid) -> Grade {
    logic(puzzle).grade(&Progress::default()).unwrap()
}
