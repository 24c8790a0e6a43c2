//! Benchmarks of the sudoku engine.

fn main() {}
