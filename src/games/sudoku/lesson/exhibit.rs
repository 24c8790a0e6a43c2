//! Sudoku's ancestors as a lesson shows them, and their counts as they are computed.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use crate::core::sudoku::{EnumerateError, Squares};
use crate::core::words::excerpt;
use crate::games::sudoku::Cx;
use crate::games::sudoku::commands::Action;
use crate::input::printable;
use crate::tui::Job;

/// A small square of numbers or letters, in which a `?` is to be worked out.
#[derive(Debug, Clone)]
pub struct Square {
    pub kind: Squares,
    pub title: String,
    pub rows: Vec<Vec<String>>,
}

impl Square {
    /// Reads `magic square: The Lo Shu: 4 9 2 / 3 5 7 / 8 1 6`. Other text is none of its business.
    pub fn read(text: &str) -> Option<Result<Self>> {
        let (kind, rest) = text.trim_start().split_once(" square:")?;
        Some(Self::parse(kind.parse().ok()?, rest))
    }

    fn parse(kind: Squares, text: &str) -> Result<Self> {
        let (title, rows) = text.split_once(':').context("a square needs a title and a colon")?;
        let symbols = |row: &str| row.split_whitespace().map(printable).collect_vec();
        let rows = rows.split('/').map(symbols).collect_vec();
        let is_square = rows.iter().all(|row| row.len() == rows.len());
        ensure!(
            is_square && (2..=6).contains(&rows.len()),
            "a square has 2 to 6 rows, and as many columns"
        );
        let is_short = rows.iter().flatten().all(|symbol| symbol.chars().count() <= 2);
        ensure!(is_short, "a square's symbols have one or two characters");
        Ok(Self { kind, title: excerpt(&printable(title.trim())), rows })
    }

    /// The columns and rows that lines enclose: a box in a Sudoku, and otherwise one cell.
    pub fn box_size(&self) -> (usize, usize) {
        match (self.kind, self.rows.len()) {
            (Squares::Sudoku, order @ (4 | 6)) => (order / 2, 2),
            _ => (1, 1),
        }
    }

    /// The sum of some cells, by row and column, if all are numbers.
    pub fn sum(&self, cells: impl Iterator<Item = (usize, usize)>) -> Option<u32> {
        cells.map(|(row, column)| self.rows[row][column].parse::<u32>().ok()).sum()
    }

    /// What the first row without a `?` adds up to.
    pub fn magic_sum(&self) -> Option<u32> {
        let order = self.rows.len();
        (0..order).find_map(|row| self.sum((0..order).map(|column| (row, column))))
    }

    /// What the first `?` stands for: the rest of its row's sum, or the symbol that its row lacks.
    pub fn missing(&self) -> Option<String> {
        let row = self.rows.iter().find(|row| row.iter().any(|symbol| symbol == "?"))?;
        if self.kind == Squares::Magic {
            let known: u32 = row.iter().filter_map(|symbol| symbol.parse::<u32>().ok()).sum();
            return Some(self.magic_sum()?.checked_sub(known)?.to_string());
        }
        // A cell of Euler's squares holds two symbols, each from a Latin square of its own.
        let lacking = |place| {
            let part = |symbol: &String| symbol.chars().nth(place);
            let held = row.iter().filter_map(part).collect_vec();
            self.rows.iter().flatten().filter_map(part).find(|part| !held.contains(part))
        };
        Some((0..2).filter_map(lacking).collect())
    }
}

pub struct Exhibit {
    pub square: Square,
    pub census: Option<Census>,
}

impl Exhibit {
    pub fn new(square: Square) -> Self {
        Self { square, census: None }
    }

    pub fn act(&mut self, action: Action, cx: &mut Cx) -> Result<()> {
        match &mut self.census {
            Some(census) if action == Action::Run => census.start(cx),
            _ => bail!("This square is only to be looked at"),
        }
    }

    pub fn tick(&mut self, cx: &Cx) -> Option<Instant> {
        self.census.as_mut()?.tick(cx)
    }
}

/// Counts one kind of square, size after size.
pub struct Census {
    pub squares: Squares,
    pub counts: Vec<u128>,
    counting: Option<(Job<Result<u128, EnumerateError>>, Instant)>,
}

impl Census {
    /// Even the quickest count gets this long on screen.
    const BEAT: Duration = Duration::from_millis(350);
    const FRAME: Duration = Duration::from_millis(50);

    pub fn new(squares: Squares) -> Self {
        Self { squares, counts: Vec::new(), counting: None }
    }

    pub fn orders(&self) -> impl Iterator<Item = usize> + use<> {
        self.squares.orders().iter().copied().filter(|&order| order > 1)
    }

    pub fn is_done(&self) -> bool {
        self.counts.len() == self.orders().count()
    }

    /// How far the count under way has come.
    pub fn progress(&self) -> Option<f64> {
        self.counting.as_ref().map(|(job, _)| job.progress().fraction())
    }

    pub fn start(&mut self, cx: &Cx) -> Result<()> {
        ensure!(!self.is_done(), "Every size is counted");
        ensure!(self.counting.is_none(), "The count is under way");
        self.count_next(cx);
        Ok(())
    }

    fn count_next(&mut self, cx: &Cx) {
        let squares = self.squares;
        self.counting = self.orders().nth(self.counts.len()).map(|order| {
            (cx.spawn(move |progress| squares.count(order, progress)), cx.now() + Self::BEAT)
        });
    }

    fn tick(&mut self, cx: &Cx) -> Option<Instant> {
        let (job, due) = self.counting.as_ref()?;
        if *due <= cx.now()
            && let Some(Ok(count)) = job.take()
        {
            self.counts.push(count);
            self.count_next(cx);
        }
        Some(cx.now() + Self::FRAME)
    }
}
