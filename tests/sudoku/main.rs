//! Tests of Sudoku's engines and commands.

#[path = "../support/back_ends.rs"]
mod back_ends;
mod batches;
mod common;
mod enumerating;
mod forms;
mod hints;
mod logic_commands;
mod logic_lists;
mod oracle;
mod reading;
mod recipes;
mod solving;
mod soundness;
mod watching;
