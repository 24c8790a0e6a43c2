//! Digits drawn larger and smaller than text.

use crate::core::sudoku::Digit;

/// Five columns to a digit. Any inner row or column but the middle one can be left out.
const LARGE: [&str; 5] = [
    "╶─╮  ╭───╮╶───╮╷   ╷┌───╴╭───╴╶───┐╭───╮╭───╮",
    "  │      │    ││   ││    │        ││   ││   │",
    "  │  ╭───╯ ╶──┤╰───┤└───╮├───╮    │├───┤╰───┤",
    "  │  │        │    │    ││   │    ││   │    │",
    "╶─┴─╴└───╴╶───╯    ╵╶───╯╰───╯    ╵╰───╯╶───╯",
];
const LIGHT: &str = "─│╭╮╰╯┌┐└├┤┴╴╶╷╵";
const HEAVY: &str = "━┃┏┓┗┛┏┓┗┣┫┻╸╺╻╹";

/// The rows of a digit that is three, four or five rows tall.
pub fn large(digit: Digit, height: u16, is_heavy: bool) -> impl Iterator<Item = String> {
    let (rows, columns): (&[usize], &[usize]) = match height {
        ..=3 => (&[0, 2, 4], &[0, 2, 4]),
        4 => (&[0, 2, 3, 4], &[0, 1, 2, 3, 4]),
        _ => (&[0, 1, 2, 3, 4], &[0, 1, 2, 3, 4]),
    };
    let weigh = move |glyph: char| {
        let heavy = LIGHT.chars().zip(HEAVY.chars()).find(|&(light, _)| is_heavy && light == glyph);
        heavy.map_or(glyph, |(_, heavy)| heavy)
    };
    rows.iter().map(move |&row| {
        let glyph = |column: &usize| LARGE[row].chars().nth(digit.index() * 5 + column);
        columns.iter().filter_map(glyph).map(weigh).collect()
    })
}

/// A small digit that sits low in its row.
pub fn low(digit: Digit) -> char {
    ['₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'][digit.index()]
}

/// A small digit that sits high, and so close under a low one.
pub fn high(digit: Digit) -> char {
    ['¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'][digit.index()]
}
