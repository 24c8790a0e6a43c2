//! The Sudoku tab, played through keys, clicks and pastes.

mod hints;
mod lessons;
mod loading;
mod play;
#[path = "../support/player.rs"]
mod player;
mod screens;
mod watching;

use ludarium::core::sudoku::{Cell, Grid, famous_puzzles, solve};
use player::Player;

/// Singles solve it. Its first blank, r1c3, is a 4.
const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn playing(puzzle: &str) -> Player {
    Player::with("sudoku", puzzle)
}

fn famous(name: &str) -> String {
    famous_puzzles().iter().find(|famous| famous.name == name).unwrap().givens.to_string()
}

fn solution_of(puzzle: &str) -> Grid {
    *solve(&puzzle.parse().unwrap()).solution().unwrap()
}

impl Player {
    /// Clicks a cell, which it finds as a person would: by the labels of the rows and columns.
    fn go_to(&mut self, cell: &str) -> &mut Self {
        let cell: Cell = cell.parse().unwrap();
        let screen = self.screen();
        let lines: Vec<Vec<char>> = screen.lines().map(|line| line.chars().collect()).collect();
        let label = |index: usize| char::from(b'1' + index as u8);
        let top = lines.iter().position(|line| line.contains(&'┏')).unwrap();
        let left = lines[top].iter().position(|&glyph| glyph == '┏').unwrap();
        let x = (left..).find(|&x| lines[top - 1][x] == label(cell.column())).unwrap();
        let y = (top..).find(|&y| lines[y][..left].contains(&label(cell.row()))).unwrap();
        self.click((x as u16, y as u16))
    }

    /// Writes the right digit in every blank of a puzzle.
    fn solve(&mut self, puzzle: &str) -> &mut Self {
        let givens: Grid = puzzle.parse().unwrap();
        for (cell, digit) in solution_of(puzzle).digits() {
            if givens.get(cell).is_none() {
                self.go_to(&cell.to_string()).keys(&digit.to_string());
            }
        }
        self
    }

    /// The value that follows a label in a panel.
    fn field(&mut self, label: &str) -> String {
        let screen = self.sees(label).screen();
        let rest = screen.split_once(label).unwrap().1;
        rest.split('│').next().unwrap().trim().to_owned()
    }
}
