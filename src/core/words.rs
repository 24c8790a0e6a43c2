//! The small pieces of English that every engine's sentences need.

use std::fmt::Display;

/// A whole number with its thousands set apart.
///
/// ```
/// assert_eq!(ludarium::core::words::grouped(-1234567), "-1,234,567");
/// ```
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.char_indices() {
        if (digits.len() - index).is_multiple_of(3) && text.ends_with(|c: char| c.is_ascii_digit())
        {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A number and its noun, which must have a regular plural.
///
/// ```
/// use ludarium::core::words::counted;
/// assert_eq!([counted(1, "cell"), counted(1200, "cell")], ["1 cell", "1,200 cells"]);
/// assert_eq!(counted(2, "guess"), "2 guesses");
/// ```
pub fn counted(number: impl Display, noun: &str) -> String {
    match grouped(number) {
        one if one == "1" => format!("1 {noun}"),
        many if noun.ends_with(['s', 'x']) || noun.ends_with("sh") => format!("{many} {noun}es"),
        many => format!("{many} {noun}s"),
    }
}

/// Items as a sentence lists them, with `last` before the final one.
///
/// ```
/// assert_eq!(ludarium::core::words::listed([3, 4, 5], "or"), "3, 4 or 5");
/// ```
pub fn listed(items: impl IntoIterator<Item: Display>, last: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [first @ .., end] if !first.is_empty() => format!("{} {last} {end}", first.join(", ")),
        _ => items.concat(),
    }
}

/// The start of a user's text, short enough to quote in a message.
///
/// ```
/// assert_eq!(ludarium::core::words::excerpt(&"o".repeat(99)).chars().count(), 41);
/// ```
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The valid word that is most like a mistaken one.
///
/// ```
/// assert_eq!(ludarium::core::words::nearest("Kales", ["nim", "kayles"]), Some("kayles"));
/// ```
pub fn nearest<W: AsRef<str>>(word: &str, valid: impl IntoIterator<Item = W>) -> Option<W> {
    let word = excerpt(word).to_lowercase();
    let likeness = |other: &W| strsim::jaro_winkler(&word, &other.as_ref().to_lowercase());
    valid.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}
