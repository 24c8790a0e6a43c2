//! Lines that together make one grid, or several with nothing between them.

use super::line::{MOST_IN_ROWS, Part};
use super::symbols::{digits, tokens};
use super::{Entry, Fault, ReadError, Reading};
use crate::core::sudoku::{Candidates, Digit};

/// The grids of these lines, or one error.
pub fn assemble(parts: &[Part]) -> Vec<Reading> {
    let found = (in_rows(parts).or_else(|| in_columns(parts)).or_else(|| wrapped(parts)))
        .filter(|_| parts.iter().all(|part| part.intruder.is_none()));
    match found {
        Some(grids) => grids.iter().map(|(line, cells)| Entry::from_cells(*line, cells)).collect(),
        None => vec![Err(diagnose(parts))],
    }
}

/// The number of rows so far, not counting one that may only number the columns.
pub fn row_count(parts: &[Part]) -> usize {
    let rows = parts.iter().skip_while(|part| is_caption(part) || is_numbering(&part.cells));
    rows.map(|part| part.cells.len().min(MOST_IN_ROWS)).sum::<usize>() / 9
}

/// Whether the lines are a grid that no further line could turn into a different one.
pub fn is_complete(parts: &[Part]) -> bool {
    let is_sure = |part: &Part| !is_numbering(&part.cells) && !is_void(part);
    matches!(parts, [only] if only.cells.len() > MOST_IN_ROWS)
        || parts.len() == 9 && is_sure(&parts[0]) && !parts.iter().any(is_void)
}

/// A number or a date, which above a grid is its title.
pub fn is_caption(part: &Part) -> bool {
    let text = part.text.trim_matches([' ', ',', ';', '\t']);
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let has_few_words = tokens(text).count() < 7 && !text.contains("..") && !text.contains("  ");
    text.starts_with(is_digit) && text.ends_with(is_digit) && has_few_words && {
        let is_date = text.contains(['-', '/', ':']) || text.matches('.').count() == 2;
        part.cells.len() < 7 || is_date && part.cells.len() != 9 && part.cells.len() < 20
    }
}

type Grids = Vec<(usize, Vec<Candidates>)>;

/// Nine rows a grid, once what surrounds them is taken off.
fn in_rows(parts: &[Part]) -> Option<Grids> {
    let mut rows: Vec<&Part> = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        let is_title = rows.len().is_multiple_of(9) && index + 1 < parts.len() && is_caption(part);
        if !is_title && !is_rule(part, parts) {
            rows.push(part);
        }
    }
    let is_heading =
        |row: &&Part| is_numbering(&row.cells) || row.text.contains(char::is_alphabetic);
    let rows = without_margins(rows, is_heading, |row| is_void(row))?;
    rows.chunks(9).map(|rows| Some((rows[0].line, nine_columns(rows)?))).collect()
}

/// The cells of nine equally long rows, without their labels and margins.
fn nine_columns(rows: &[&Part]) -> Option<Vec<Candidates>> {
    let width = rows[0].cells.len();
    if rows.iter().any(|row| row.cells.len() != width) {
        return None;
    }
    let column = |index: usize| rows.iter().map(|row| row.cells[index]).collect::<Vec<_>>();
    let is_spacer = |&index: &usize| column(index).iter().all(|cell| cell.is_empty());
    let can_be_void = rows.iter().all(|row| has_unwritten_blanks(row));
    let columns = without_margins(
        (0..width).collect(),
        |&index| is_numbering(&column(index)),
        |index| can_be_void && is_spacer(index),
    )?;
    let cells = rows.iter().flat_map(|row| columns.iter().map(|&index| row.cells[index]));
    Some(cells.collect())
}

/// Takes off as little as leaves a whole number of grids: nothing, the headings, the void lines at
/// both ends, or every void line. It never picks among void lines, any of which may be a real one.
fn without_margins<T>(
    mut lines: Vec<T>,
    is_heading: impl Fn(&T) -> bool,
    is_void: impl Fn(&T) -> bool,
) -> Option<Vec<T>> {
    let fits = |lines: &[T]| !lines.is_empty() && lines.len().is_multiple_of(9);
    if fits(&lines) {
        return Some(lines);
    }
    let start = lines.iter().position(|line| !is_void(line))?;
    let solid = lines.iter().filter(|line| !is_void(line)).count();
    if is_heading(&lines[start]) && !solid.is_multiple_of(9) {
        lines.drain(..=start);
    }
    if !fits(&lines) {
        lines.truncate(lines.iter().rposition(|line| !is_void(line))? + 1);
        lines.drain(..lines.iter().position(|line| !is_void(line))?);
    }
    if !fits(&lines) {
        lines.retain(|line| !is_void(line));
    }
    fits(&lines).then_some(lines)
}

/// Nine lines of digits and spaces, if the outermost digits show where the grid's edges are.
fn in_columns(parts: &[Part]) -> Option<Grids> {
    let top = parts.first()?.line;
    let lines = || parts.iter().map(|part| part.text.trim_end());
    let left = lines().filter_map(|text| text.find(|symbol| symbol != ' ')).min()?;
    let span = lines().map(str::len).max()? - left - 1;
    let is_spaced = lines().all(|text| text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9')));
    let has_gaps = lines().any(|text| text.trim_start().contains("  "));
    if !is_spaced || !has_gaps || span == 0 || span % 8 != 0 || parts.last()?.line != top + 8 {
        return None;
    }
    let mut cells = vec![Candidates::EMPTY; 81];
    for part in parts {
        for (column, digit) in part.text[left..].char_indices().filter(|&(_, symbol)| symbol != ' ')
        {
            let column = column.is_multiple_of(span / 8).then_some(column / (span / 8))?;
            cells[(part.line - top) * 9 + column] = digits([digit]);
        }
    }
    Some(vec![(top, cells)])
}

/// The 81 cells broken into lines of one length, as a narrow window or a pretty-printer does.
fn wrapped(parts: &[Part]) -> Option<Grids> {
    let (last, full) = parts.split_last()?;
    let width = full.first()?.cells.len();
    let cells: Vec<_> = parts.iter().flat_map(|part| part.cells.iter().copied()).collect();
    let is_even = full.iter().all(|part| part.cells.len() == width) && last.cells.len() <= width;
    (is_even && cells.len() == 81).then(|| vec![(parts[0].line, cells)])
}

fn diagnose(parts: &[Part]) -> ReadError {
    let rows: Vec<_> = parts.iter().filter(|part| !is_rule(part, parts)).collect();
    let total = rows.iter().map(|part| part.cells.len()).sum();
    let odd: Vec<_> = rows.iter().filter(|part| part.cells.len() != 9).collect();
    let misprint = rows.iter().find_map(|part| Some((part.line, Fault::Symbol(part.intruder?))));
    let (line, fault) = misprint.unwrap_or(match odd[..] {
        [] if rows.len() > 1 => (parts[0].line, Fault::Rows(rows.len())),
        [row, ..] if odd.len() < rows.len() => {
            (row.line, Fault::Row { found: row.cells.len(), total })
        }
        _ => (parts[0].line, Fault::Cells(total)),
    });
    ReadError { line, fault }
}

/// Whether the cells read 1 to 9, or 0 to 8, as the labels of columns or rows do.
fn is_numbering(cells: &[Candidates]) -> bool {
    let digits = || cells.iter().copied().filter(|cell| !cell.is_empty());
    let counting = |end| Digit::all().take(end).map(Candidates::from);
    digits().eq(counting(9))
        || cells.first().is_some_and(|c| c.is_empty()) && digits().eq(counting(8))
}

/// An empty row of a spreadsheet or a frame, which may be a row of blanks or just a margin.
pub fn is_void(part: &Part) -> bool {
    !part.text.contains(|symbol: char| symbol.is_ascii_digit() || symbol == '.')
}

fn has_unwritten_blanks(part: &Part) -> bool {
    tokens(&part.text).all(|token| !matches!(token, "0" | "."))
        && tokens(&part.text).count() < part.cells.len()
}

/// A line of dashes or stars is a row of blanks only if the other rows use that blank too.
fn is_rule(part: &Part, parts: &[Part]) -> bool {
    let has_digits = |part: &&Part| part.cells.iter().any(|cell| !cell.is_empty());
    let is_drawn_with = |symbol| {
        part.text.contains(symbol)
            && !parts.iter().filter(has_digits).any(|row| row.text.contains(symbol))
    };
    is_void(part) && ['-', '*', '_'].into_iter().any(is_drawn_with)
}
