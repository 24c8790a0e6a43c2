//! What several test modules need.

use std::path::PathBuf;
use std::{env, fs};

use assert_cmd::cargo::cargo_bin_cmd;
use ludarium::core::Progress;
use ludarium::core::sudoku::{Grade, Grid, Logic, famous_puzzles};

/// A Sudoku file from the folder that `LUDARIUM_DATA` names.
pub fn data(name: &str) -> String {
    let folder = PathBuf::from(env::var_os("LUDARIUM_DATA").expect("LUDARIUM_DATA is set"));
    fs::read_to_string(folder.join("sudoku").join(name)).unwrap()
}

/// The status, standard output and standard error of `ludarium sudoku`.
pub fn run(arguments: &str, input: impl ToString) -> (i32, String, String) {
    let mut command = cargo_bin_cmd!("ludarium");
    let output = command
        .arg("sudoku")
        .args(arguments.split(' '))
        .write_stdin(input.to_string())
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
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
