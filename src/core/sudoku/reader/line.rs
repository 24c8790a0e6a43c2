//! What one line holds.

use std::array;

use super::symbols::{
    self, BEAM, digits, each_cell, is_blank, is_cell, is_cells, is_in_token, one_cell, tokens,
};
use super::{Entry, Fault, ReadError, Reading};
use crate::core::sudoku::{Candidates, Grid, Position};

/// A line of more cells than this is meant as a whole puzzle, not as a few rows of one.
pub const MOST_IN_ROWS: usize = 40;

pub enum Line {
    Empty,
    /// Part of a frame, or the brackets of a list.
    Decoration,
    Comment,
    Words,
    /// Whole puzzles, or failed attempts at one.
    Puzzles(Vec<Reading>),
    /// Too few cells for a puzzle, or too many.
    Part(Part),
}

/// The cells of a line that is not a whole puzzle. Usually they are a row.
pub struct Part {
    pub line: usize,
    /// The line in plain characters.
    pub text: String,
    pub cells: Vec<Candidates>,
    /// A character among the cells that is none.
    pub intruder: Option<char>,
}

/// The grid of exactly 81 digits and dots. Nearly all large files consist of these.
#[inline]
pub fn plain_grid(text: &[u8; 81]) -> Option<Grid> {
    let mut values = [0; 81];
    for (value, &byte) in values.iter_mut().zip(text) {
        *value = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
    }
    Grid::from_values(values)
}

pub fn classify(line: usize, original: &str) -> Line {
    let text = symbols::simplify(original);
    let puzzles = unbroken_puzzles(line, &text);
    if !puzzles.is_empty() {
        return Line::Puzzles(puzzles);
    }
    let by_position = in_frame(&text).or_else(|| in_fields(&text)).or_else(|| in_columns(&text));
    let (cells, intruder) = match by_position {
        Some(cells) => (cells, None),
        None if text.trim().is_empty() && original.trim().is_empty() => return Line::Empty,
        None if text.trim().is_empty() => return Line::Comment,
        None if is_decoration(&text) => return Line::Decoration,
        None => match counted_cells(&text) {
            Some(found) => found,
            None => return Line::Words,
        },
    };
    match intruder {
        Some(symbol) if cells.len() > MOST_IN_ROWS => {
            Line::Puzzles(vec![Err(ReadError { line, fault: Fault::Symbol(symbol) })])
        }
        None if !cells.is_empty() && cells.len().is_multiple_of(81) => {
            let puzzles = cells.chunks(81).map(|cells| Entry::from_cells(line, cells));
            Line::Puzzles(without_solutions(puzzles.collect()))
        }
        _ => Line::Part(Part { line, text, cells, intruder }),
    }
}

/// Runs of exactly 81 cells or 729 marks, whatever stands around them.
fn unbroken_puzzles(line: usize, text: &str) -> Vec<Reading> {
    let puzzle = |run: &str| match run.len() {
        _ if !is_cells(run) || is_decoration(run) => None,
        81 => Some(Entry::from_cells(line, &each_cell(run).collect::<Vec<_>>())),
        729 => {
            let marks = array::from_fn(|cell| digits(run[cell * 9..][..9].chars()));
            let position = Position::from_marks(&marks);
            let entry = Entry::plain(line, *position.grid());
            Some(Ok(Entry { marks: Some(Box::new(position)), ..entry }))
        }
        _ => None,
    };
    let mut puzzles: Vec<_> = tokens(text).filter_map(puzzle).collect();
    // A link may join its puzzle to words with `?`, `-` or `.`, which elsewhere are blanks.
    for blank in ['0', '.'] {
        if puzzles.is_empty() && (text.contains("://") || text.contains("www.")) {
            let runs = text.split(|symbol: char| !symbol.is_ascii_digit() && symbol != blank);
            puzzles.extend(runs.filter_map(puzzle));
        }
    }
    without_solutions(puzzles)
}

/// A full grid beside a puzzle is its solution.
fn without_solutions(mut puzzles: Vec<Reading>) -> Vec<Reading> {
    let is_full = |puzzle: &Reading| puzzle.as_ref().is_ok_and(|p| !p.grid.values().contains(&0));
    if puzzles.iter().all(is_full) {
        puzzles.dedup();
    } else {
        puzzles.retain(|puzzle| !is_full(puzzle));
    }
    puzzles
}

/// A row between bars, where a blank may be a mere space. What is outside the frame is ignored.
fn in_frame(text: &str) -> Option<Vec<Candidates>> {
    let pieces: Vec<_> = text.split('|').collect();
    if let [left, middle, right] = pieces[..] {
        let width = middle.len();
        let fits = width <= 11 && left.len().abs_diff(width) <= 1;
        let boxes = [&format!("{left:>width$}"), middle, &format!("{:<width$}", right.trim_end())];
        return fits.then(|| three_boxes(&boxes))?;
    }
    let inside = pieces.get(1..pieces.len() - 1)?;
    // A double bar has nothing between its strokes.
    let wide: Vec<_> = inside.iter().copied().filter(|piece| !piece.is_empty()).collect();
    let is_even = |pieces: &&[&str]| pieces.iter().all(|piece| piece.len() == pieces[0].len());
    let rows: Vec<_> = match wide.len() {
        ..9 => wide.windows(3).filter(is_even).filter_map(three_boxes).collect(),
        _ => wide.windows(9).filter(is_even).filter_map(nine_fields).collect(),
    };
    let is_margin = |piece: &str| tokens(piece).filter(|token| is_cells(token)).count() < 2;
    match <[_; 1]>::try_from(rows) {
        Ok([row]) if wide.len() != 10 && is_margin(pieces[0]) => Some(row),
        _ if pieces[0].trim().is_empty() && pieces[pieces.len() - 1].trim().is_empty() => {
            fields(if inside.len() == 9 { inside } else { &wide })
        }
        _ => fields(&pieces),
    }
}

/// Three equally wide pieces of a frame, each with a cell in its left, middle and right third.
fn three_boxes(boxes: &[&str]) -> Option<Vec<Candidates>> {
    let mut symbols = [None; 9];
    for (index, piece) in boxes.iter().enumerate() {
        for (column, symbol) in piece.char_indices().filter(|&(_, symbol)| is_in_token(symbol)) {
            let slot = &mut symbols[index * 3 + column * 3 / piece.len()];
            if !is_cell(symbol) || slot.replace(symbol).is_some() {
                return None;
            }
        }
    }
    // Where blanks are written out, a gap is a missing cell.
    let lacks_one = symbols.contains(&None) && symbols.into_iter().flatten().any(is_blank);
    let is_frame = boxes[0].len() < 3 || boxes.iter().any(|piece| piece.contains(BEAM));
    (!lacks_one && !is_frame).then(|| symbols.map(digits).to_vec())
}

fn nine_fields(pieces: &[&str]) -> Option<Vec<Candidates>> {
    fields(pieces).filter(|cells| cells.len() == 9)
}

/// A row of a spreadsheet, where a blank may be an empty field.
fn in_fields(text: &str) -> Option<Vec<Candidates>> {
    let separator = [',', ';', '\t'].into_iter().max_by_key(|&mark| text.matches(mark).count())?;
    let mut pieces: Vec<_> = text.split(separator).collect();
    let is_empty = |piece: &str| tokens(piece).next().is_none();
    // In a program, a comma may follow the last item.
    let is_code = text.contains(['[', ']', '{', '}', '(', ')']);
    let written = pieces.iter().filter(|piece| !is_empty(piece)).count();
    if tokens(text).any(|token| token.chars().all(is_blank)) || written == 9 {
        pieces.retain(|piece| !is_empty(piece));
    }
    fields(&pieces).filter(|_| !is_code)
}

/// One cell in each piece, but for labels before and after them.
fn fields(pieces: &[&str]) -> Option<Vec<Candidates>> {
    let cell = |piece: &&str| {
        let mut tokens = tokens(piece);
        let first = tokens.next().unwrap_or_default();
        one_cell(first).filter(|_| tokens.next().is_none() && !piece.contains(BEAM))
    };
    let cells: Vec<_> = pieces.iter().map(cell).collect();
    let (start, end) =
        (cells.iter().position(Option::is_some)?, cells.iter().rposition(Option::is_some)?);
    let row: Vec<_> = cells[start..=end].iter().copied().collect::<Option<_>>()?;
    // A title in a spreadsheet is followed by empty fields.
    let is_labelled = row.len() < cells.len();
    let is_title = is_labelled && row.len() != 9 && row.iter().all(|cell| cell.is_empty());
    (row.len() >= 8 && !is_title).then_some(row)
}

/// A whole puzzle with spaces for blanks.
fn in_columns(text: &str) -> Option<Vec<Candidates>> {
    let is_spaced = text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
    (text.len() == 81 && is_spaced && text.contains("  ") && !text.trim().is_empty())
        .then(|| each_cell(text).collect())
}

/// Whether it is only lines and corners. Nine dashes may still be an empty row.
fn is_decoration(text: &str) -> bool {
    let symbols = || tokens(text).flat_map(str::chars);
    let is_drawn = symbols().all(|symbol| !symbol.is_alphanumeric());
    let is_dots = symbols().next().is_some() && symbols().all(|symbol| symbol == '.');
    let is_row = symbols().count() == 9 && symbols().all(is_blank);
    text.contains(BEAM) || is_drawn && !is_dots && (!is_row || text.contains(['+', '=']))
}

/// The cells of a line in which each one is written out, with any character that spoils them.
fn counted_cells(text: &str) -> Option<(Vec<Candidates>, Option<char>)> {
    // What comes before `=` or `:` may have digits of its own, as in `grid[9][9] =` or `Row 1:`.
    let clauses: Vec<Vec<_>> = match text.contains(|symbol: char| symbol.is_alphabetic()) {
        true => text.split(['=', ':']).map(|clause| tokens(clause).collect()).collect(),
        false => vec![tokens(text).collect()],
    };
    let size = |tokens: &&[&str]| tokens.iter().map(|token| token.len()).sum::<usize>();
    let stretches: Vec<_> =
        (clauses.iter()).flat_map(|clause| clause.split(|token| !is_cells(token))).collect();
    let stretch = stretches.iter().copied().max_by_key(size)?;
    let cells = cells_of(stretch);
    let all = clauses.concat();
    if stretch.len() == all.len() {
        return (!is_rating(&all)).then_some((cells, None));
    }
    let is_regular = stretch.len() > 7 || stretch.iter().all(|token| token.len().is_multiple_of(3));
    if cells.len() == 9 && is_regular || cells.len() == 81 {
        return Some((without_solved_tail(cells, &stretches), None));
    }
    misprinted(&all).or_else(|| (cells.len() > MOST_IN_ROWS).then_some((cells, None)))
}

/// Of two grids on a line, such as a puzzle and its solution under their names, the emptier.
fn without_solved_tail(cells: Vec<Candidates>, stretches: &[&[&str]]) -> Vec<Candidates> {
    let grids = stretches.iter().map(|stretch| cells_of(stretch)).filter(|grid| grid.len() == 81);
    grids.into_iter().find(|grid| grid.contains(&Candidates::EMPTY)).unwrap_or(cells)
}

/// Each token is a cell if all of them can be, and otherwise each character is.
fn cells_of(tokens: &[&str]) -> Vec<Candidates> {
    // What stands beside a long run is a number or a rating, and must not make up its count.
    if let Some(run) = tokens.iter().find(|token| token.len() > MOST_IN_ROWS) {
        return each_cell(run).collect();
    }
    let by_symbol: Vec<_> = tokens.iter().flat_map(|token| each_cell(token)).collect();
    let by_token: Option<Vec<_>> = tokens.iter().map(|token| one_cell(token)).collect();
    by_token.filter(|cells| cells.len() > 7 && by_symbol.len() != 9).unwrap_or(by_symbol)
}

/// A row or a puzzle with a wrong character or two in it, unlike a title with a number.
fn misprinted(tokens: &[&str]) -> Option<(Vec<Candidates>, Option<char>)> {
    let long_run = tokens.iter().find(|token| token.len() > MOST_IN_ROWS);
    let text = long_run.map_or_else(|| tokens.concat(), |run| (*run).to_owned());
    let intruders: Vec<_> = text.chars().filter(|&symbol| !is_cell(symbol)).collect();
    let cells: Vec<_> = each_cell(&text).collect();
    let is_close = cells.len() == 81 || cells.len() >= 9 * intruders.len();
    (is_close && !intruders.is_empty()).then(|| (cells, intruders.first().copied()))
}

/// Such as `7.2` on a line of its own.
fn is_rating(tokens: &[&str]) -> bool {
    let is_short_number = |text: &str| text.len() <= 2 && text.parse::<u8>().is_ok();
    tokens.iter().all(|token| {
        token
            .split_once('.')
            .is_some_and(|(whole, part)| is_short_number(whole) && is_short_number(part))
    }) && tokens.len() != 3
        || tokens.is_empty()
}
