//! Sudoku: solving, generating, grading and explaining.

mod board;

pub use board::{Candidate, Candidates, Cell, Cells, Digit, Grid, NotationError, Position, Unit};
