//! Tests of Sudoku's engines and commands.

mod common;
mod enumerating;
mod hints;
mod logic_commands;
mod logic_lists;
mod recipes;
mod soundness;
mod watching;
