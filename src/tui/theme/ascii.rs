//! The ASCII glyph set.

/// Each ASCII character, and the glyphs that it stands in for.
const STAND_INS: &[(char, &str)] = &[
    ('-', "↔─╌┄┈╴╶–—−▂▃"),
    ('=', "━═▄▅≡"),
    ('|', "↕│┃║╎┆┊▏▕▌▐"),
    ('#', "█▉▊▋▆▇▓■◼"),
    ('"', "▀▔“”"),
    ('\'', "‘’▘▝"),
    ('_', "▁"),
    ('.', "·…░▖▗∙"),
    (':', "▒"),
    ('O', "●◉⬤"),
    ('o', "○◌◯◦□"),
    ('*', "•★☆◆◇✦▪"),
    ('x', "×✗✕"),
    ('v', "↓▼▾✓"),
    ('^', "↑▲▴⊕"),
    ('<', "←◀◂‹≤"),
    ('>', "→▶▸›≥⇒"),
    ('~', "≈"),
    ('/', "╱↗↙"),
    ('\\', "╲↘↖"),
    ('2', "²"),
    ('u', "ü"),
    ('e', "éè"),
];

pub fn stand_in(glyph: char) -> char {
    if glyph.is_ascii() {
        return glyph;
    }
    if let '⠀'..='⣿' = glyph {
        return b" .::++###"[(glyph as u8).count_ones() as usize] as char;
    }
    match STAND_INS.iter().find(|(_, glyphs)| glyphs.contains(glyph)) {
        Some(&(ascii, _)) => ascii,
        None if ('─'..='╿').contains(&glyph) => '+',
        None if ('▀'..='▟').contains(&glyph) => '#',
        None => '?',
    }
}
