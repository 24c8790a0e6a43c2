//! The many ways to write a digit, a blank or a frame, reduced to one each.

use crate::core::sudoku::{Candidates, Digit};

/// Stands for any piece of a drawn frame that runs across the page.
pub const BEAM: char = '─';

/// Stands for a pencil mark in small print. Those are a player's own, and the cell is a blank.
pub const JOTTING: char = '^';

/// The line in plain characters, without its comment.
pub fn simplify(line: &str) -> String {
    if line.bytes().all(|byte| {
        byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b' ' | b',' | b'|' | b'\t')
    }) {
        return line.to_owned();
    }
    let line = without_colours(line);
    let text: String = board_alone(&line).chars().filter_map(plain).collect();
    // Word processors turn three dots into one sign, which after small print means more of it.
    let text = text.replace('…', if text.contains(JOTTING) { " " } else { "..." });
    // Neither a line end as a program writes it, nor the dash of a YAML list, is a cell.
    let text = without_comment(&text).replace("\\n", " ").replace("- [", "[").replace("[ ]", "[.]");
    if !text.contains(['"', '\'']) {
        return text;
    }
    ["\"\"", "''", "\" \"", "' '"]
        .into_iter()
        .fold(text, |text, empty| with_blanks_for(empty, &text))
}

fn without_comment(text: &str) -> String {
    let symbols = || text.chars().filter(|&symbol| symbol != ' ');
    let is_just_cells = symbols().all(|symbol| symbol == '#' || is_cell(symbol));
    if is_just_cells && matches!(symbols().count(), 9 | 81) && text.rfind('#') > Some(0) {
        return text.replace('#', "*");
    }
    let is_comment = |&(start, _): &(usize, &str)| {
        let (before, rest) = text.split_at(start);
        (before.is_empty() || before.ends_with([' ', '\t', ',']))
            && (rest.starts_with("//") || rest.starts_with('#') && !is_number_sign(rest))
    };
    let comment = text.match_indices(['#', '/']).find(is_comment);
    text[..comment.map_or(text.len(), |(start, _)| start)].to_owned()
}

/// `#12` before a puzzle numbers it, whereas `#` before the puzzle itself comments it out.
fn is_number_sign(text: &str) -> bool {
    let mut words = text[1..].split_whitespace().take(4);
    let is_number = |word: &str| word.len() < 9 && word.starts_with(|c: char| c.is_ascii_digit());
    words.next().is_some_and(is_number) && words.any(|word| word.len() == 81 && is_cells(word))
}

/// Turns an empty string of a program or a spreadsheet into a blank.
fn with_blanks_for(empty: &str, text: &str) -> String {
    let mut result = String::new();
    let mut pieces = text.split(empty).peekable();
    while let Some(piece) = pieces.next() {
        result.push_str(piece);
        if pieces.peek().is_some() {
            // Otherwise these quotes close one string and open the next, or are part of `"""`.
            let opens = !result.ends_with(is_in_token)
                && !pieces.peek().is_some_and(|next| next.starts_with(['"', '\'']));
            result.push_str(if opens { " . " } else { empty });
        }
    }
    result
}

/// Text saved from a terminal may still have its colour codes.
fn without_colours(line: &str) -> String {
    let mut pieces = line.split("\x1b[");
    let first = pieces.next();
    let rest = pieces.map(|piece| piece.split_once('m').map_or(piece, |(_, text)| text));
    first.into_iter().chain(rest).collect()
}

/// A line of a drawn board without what stood beside it on the screen.
fn board_alone(line: &str) -> String {
    match line.match_indices(['┃', '║']).collect::<Vec<_>>()[..] {
        // Four heavy bars are the edges of a row's boxes.
        [(start, _), _, _, (end, bar)] => without_badges(&line[start..end + bar.len()]),
        _ if line.contains(['┼', '╋', '╂', '┿']) => BEAM.to_string(),
        _ => line.to_owned(),
    }
}

/// The playground's board has a sign after a guessed digit, and prints a highlighted pencil mark
/// at full size among the small ones.
fn without_badges(row: &str) -> String {
    let is_ruled = row.contains('│');
    let ends_cell = |symbol| plain(symbol) == Some('|') || symbol == ' ' && !is_ruled;
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let tidy = |cell: &str| {
        if cell.contains(|symbol| plain(symbol) == Some(JOTTING)) {
            cell.replace(is_digit, " ")
        } else if cell.contains(is_digit) {
            cell.replace(['?', '×'], " ")
        } else {
            cell.to_owned()
        }
    };
    row.split_inclusive(ends_cell).map(tidy).collect()
}

fn plain(symbol: char) -> Option<char> {
    Some(match symbol {
        '\0'..='~' => symbol,
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{fe0f}' | '\u{20e3}' => return None,
        '！'..='～' => char::from_u32(symbol as u32 - '！' as u32 + '!' as u32)?,
        '·' | '•' | '∙' | '⋅' | '・' | '･' | '。' | '○' | '〇' | '◦' | '□' | '▢' | '☐' | '⬜' => {
            '.'
        }
        '‐'..='―' | '−' => '-',
        '¹' | '²' | '³' | '⁴'..='⁹' | '₁'..='₉' => JOTTING,
        '×' => 'x',
        '、' => ',',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' => '|',
        '─'..='╿' => BEAM,
        _ if symbol.is_whitespace() => ' ',
        _ => symbol,
    })
}

/// Whether it is a mark for an empty cell.
pub fn is_blank(symbol: char) -> bool {
    matches!(symbol, '0' | '.' | '_' | '-' | '*' | '?' | 'x' | 'X' | 'o' | 'O')
}

pub fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_blank(symbol)
}

/// Whether each character is a cell.
pub fn is_cells(token: &str) -> bool {
    token.chars().all(is_cell)
}

/// Everything but the punctuation that lists and frames are made of.
pub fn is_in_token(symbol: char) -> bool {
    match symbol {
        '.' | '_' | '-' | '*' | '?' | '%' | '$' | '@' | '~' => true,
        _ => !symbol.is_whitespace() && !symbol.is_ascii_punctuation() && symbol != BEAM,
    }
}

/// The runs of cells and the words of a line. A programmer's word for nothing is a blank.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    const NOTHING: [&str; 7] = ["none", "null", "nil", "nan", "na", "nothing", "undefined"];
    let is_nothing = |token: &str| NOTHING.iter().any(|word| word.eq_ignore_ascii_case(token));
    let tokens = text.split(|symbol| !is_in_token(symbol)).filter(|token| !token.is_empty());
    tokens.map(move |token| if is_nothing(token) { "." } else { token })
}

/// The digits among these characters: none for a blank.
pub fn digits(symbols: impl IntoIterator<Item = char>) -> Candidates {
    symbols.into_iter().filter_map(Digit::from_char).collect()
}

/// One cell for each character.
pub fn each_cell(token: &str) -> impl Iterator<Item = Candidates> {
    token.chars().map(|symbol| digits([symbol]))
}

/// The token as a single cell: a digit, a blank, or pencil marks in rising order.
pub fn one_cell(token: &str) -> Option<Candidates> {
    match token.as_bytes() {
        [] | b"-1" | b"__" | b"--" => Some(Candidates::EMPTY),
        // Numerical tools write 5 as `5.` or `5.0`.
        &([symbol] | [symbol @ b'0'..=b'9', b'.'] | [symbol @ b'0'..=b'9', b'.', b'0']) => {
            is_cell(symbol.into()).then(|| digits([symbol.into()]))
        }
        marks => (marks.is_sorted_by(|a, b| a < b)
            && marks.iter().all(|b| matches!(b, b'1'..=b'9')))
        .then(|| digits(token.chars())),
    }
}
