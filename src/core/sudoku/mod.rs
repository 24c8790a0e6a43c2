//! Sudoku: solving, generating, grading and explaining.

mod board;
mod generator;
mod solver;

pub use board::{Candidate, Candidates, Cell, Cells, Digit, Grid, NotationError, Position, Unit};
pub use generator::{Generated, Symmetry, generate, shuffled};
pub use solver::{Puzzle, Solver, Verdict, count, solve};
