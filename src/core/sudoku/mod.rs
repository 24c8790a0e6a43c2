//! Sudoku: solving, generating, grading and explaining.

mod board;
mod enumerate;
mod famous;
mod generator;
mod logic;
mod names;
mod reader;
mod solver;
mod watch;

pub use board::{Candidate, Candidates, Cell, Cells, Digit, Grid, NotationError, Position, Unit};
pub use enumerate::{EnumerateError, Squares};
pub use famous::{Famous, famous_puzzles};
pub use generator::{Generated, Symmetry, generate, shuffled};
pub use logic::{
    Explanation, Grade, Hint, Improper, Level, Link, Logic, Practice, Rating, Recipe, Role, Step,
    Technique, TooHard, practice,
};
pub use names::UnknownName;
pub use reader::{
    Entry, Fault, ReadError, Reader, Reading, describe_clash, looks_like_sudoku, read,
};
pub use solver::{Puzzle, Solver, Verdict, count, solve};
pub use watch::{Attempt, Counters, Ending, Event, Heat, Method, Replay};
