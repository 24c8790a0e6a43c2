//! When cells are born and when they survive.

use std::fmt;
use std::str::FromStr;

use crate::core::words::{excerpt, nearest};

/// An outer-totalistic rule: a cell's fate depends on its state and its number of live neighbours.
///
/// ```
/// use ludarium::core::life::Rule;
///
/// for spelling in ["B36/S23", "b36s23", "S23/B36", "23/36", "high life"] {
///     assert_eq!(spelling.parse::<Rule>()?.name(), Some("HighLife"));
/// }
/// assert!(Rule::LIFE.next(false, 3) && !Rule::LIFE.next(true, 4));
/// # Ok::<(), ludarium::core::life::RuleError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rule {
    birth: Counts,
    survival: Counts,
}

/// A rule that is known by a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct NamedRule {
    /// The usual name.
    pub name: &'static str,
    /// The rule itself.
    pub rule: Rule,
    /// What to expect of it, in a line.
    pub about: &'static str,
}

/// Why a text is not a rule or grid that can be run.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum RuleError {
    /// A real rule or grid, of a kind that the engines do not run.
    #[error("{kind} are not supported: {text}")]
    Unsupported {
        /// The start of the text.
        text: String,
        /// The name of its kind, in the plural.
        kind: &'static str,
    },
    /// Neither a rule nor the name of one.
    #[error("unknown rule \"{text}\": write it like B3/S23, or use a name such as {nearest}")]
    UnknownRule {
        /// The start of the text.
        text: String,
        /// The most similar name.
        nearest: &'static str,
    },
    /// Not a grid.
    #[error("unknown grid \"{0}\": write T80,40 for a torus or P80,40 for a walled grid")]
    UnknownGrid(String),
    /// A side of a grid is out of range.
    #[error("each side of a grid must be from 1 to 2,000,000,000 cells")]
    GridSize,
}

impl RuleError {
    pub(super) fn unsupported(text: &str, kind: &'static str) -> Self {
        Self::Unsupported { text: excerpt(text.trim()), kind }
    }
}

const fn named(name: &'static str, birth: &str, survival: &str, about: &'static str) -> NamedRule {
    NamedRule { name, rule: Rule::of(birth, survival), about }
}

impl Rule {
    /// Conway's rule, B3/S23.
    pub const LIFE: Self = Self::of("3", "23");

    /// The well-known rules, Life first.
    pub const NAMED: &[NamedRule] = &[
        named("Life", "3", "23", "Conway's own, poised between dying out and boiling over"),
        named("HighLife", "36", "23", "Much like Life, with a small pattern that copies itself"),
        named("Day & Night", "3678", "34678", "Live and dead regions behave exactly alike"),
        named("Seeds", "2", "", "No cell survives, yet nearly everything explodes"),
        named("Life without Death", "3", "012345678", "Ink blots that send out ladders"),
        named("Maze", "3", "12345", "Grows into a labyrinth"),
        named("Mazectric", "3", "1234", "A labyrinth with longer, straighter corridors"),
        named("Replicator", "1357", "1357", "Every pattern turns into copies of itself"),
        named("Fredkin", "1357", "02468", "Every pattern is copied, and the original returns"),
        named("2x2", "36", "125", "Patterns made of 2×2 blocks stay made of them"),
        named("34 Life", "34", "34", "Many small oscillators, but large soups explode"),
        named("Diamoeba", "35678", "5678", "Solid diamonds with restless edges"),
        named("Morley", "368", "245", "Settles fast, and is rich in slow spaceships"),
        named("Anneal", "4678", "35678", "A vote that smooths noise into round blobs"),
        named("Coral", "3", "45678", "Slow growth with the texture of a reef"),
        named("Amoeba", "357", "1358", "Seething patches that swell and shrink"),
        named("Long Life", "345", "5", "Oscillators with very long periods"),
        named("Serviettes", "234", "", "Small seeds unfold into lace"),
        named("Gnarl", "1", "1", "A single cell grows into a knotted square"),
        named("Coagulations", "378", "235678", "Spreads slowly and leaves clots behind"),
        named("Walled Cities", "45678", "2345", "Busy towns inside fixed walls"),
        named("DryLife", "37", "23", "Close to Life, but large soups keep growing"),
        named("Pedestrian Life", "38", "23", "Close to Life, with natural oblique spaceships"),
    ];

    const fn of(birth: &str, survival: &str) -> Self {
        match (Counts::parse(birth), Counts::parse(survival)) {
            (Some(birth), Some(survival)) => Self { birth, survival },
            _ => panic!("a built-in rule has only the digits 0 to 8"),
        }
    }

    /// Whether a cell with this many live neighbours is alive in the next generation.
    pub fn next(self, alive: bool, neighbours: u32) -> bool {
        if alive { self.survival } else { self.birth }.contains(neighbours)
    }

    /// Its name, if it is one of [`Rule::NAMED`].
    pub fn name(self) -> Option<&'static str> {
        Self::NAMED.iter().find(|named| named.rule == self).map(|named| named.name)
    }

    fn from_name(text: &str) -> Option<Self> {
        let key = |name: &str| {
            let name = name.to_lowercase().replace('&', "and").replace('×', "x");
            name.replace([' ', '-', '_', '\'', '’'], "")
        };
        match key(text).as_str() {
            "conway" | "conwayslife" | "gameoflife" | "lifehistory" => Some(Self::LIFE),
            "move" => Self::from_name("Morley"),
            name => Self::NAMED.iter().find(|named| key(named.name) == name).map(|n| n.rule),
        }
    }

    /// Reads lower-case `b3/s23`, `b3s23`, `s23/b3`, `b3` or the older `23/3`.
    fn from_notation(text: &str) -> Option<Self> {
        let (first, second) = match text.split_once(['/', '_', ',']) {
            Some(("", "")) => return None,
            Some(halves) => halves,
            None if text.starts_with(['b', 's']) => {
                text.split_at(text[1..].find(['b', 's']).map_or(text.len(), |at| at + 1))
            }
            None => return None,
        };
        let birth_first = first.starts_with('b') || second.starts_with('s');
        let (birth, survival) = if birth_first { (first, second) } else { (second, first) };
        Some(Self {
            birth: Counts::parse(birth.strip_prefix('b').unwrap_or(birth))?,
            survival: Counts::parse(survival.strip_prefix('s').unwrap_or(survival))?,
        })
    }
}

/// Names the family of a lower-case rule that is not outer-totalistic.
fn foreign_family(text: &str) -> Option<&'static str> {
    const MANY_STATES: [&str; 8] =
        ["wireworld", "brian", "starwars", "langton", "jvn", "codd", "history", "super"];
    let numbered = |letter| {
        text.strip_prefix(letter).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    let is_notation = |text: &str| Rule::from_notation(text).is_some();
    let ends_in = |suffixes: &[&str]| {
        suffixes.iter().any(|suffix| text.strip_suffix(suffix).is_some_and(is_notation))
    };
    let has_state_count = text.matches('/').count() == 2 || numbered('g');
    if ends_in(&["h"]) {
        Some("hexagonal rules")
    } else if ends_in(&["v"]) {
        Some("von Neumann rules")
    } else if ends_in(&["l", "le", "lv"]) {
        Some("triangular rules")
    } else if numbered('w') {
        Some("one-dimensional (Wolfram) rules")
    } else if numbered('r') {
        Some("Larger than Life rules")
    } else if has_state_count || MANY_STATES.iter().any(|name| text.contains(name)) {
        Some("rules with more than two states")
    } else if text.starts_with("map")
        || is_notation(&text.replace(|c| "-cekainyqjrtwz".contains(c), ""))
            && text.contains(|c: char| c.is_ascii_digit())
    {
        Some("non-totalistic rules")
    } else {
        None
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let compact = text.to_lowercase().replace(char::is_whitespace, "");
        // A History rule adds only markings, so its live cells follow the plain rule.
        let notation = compact.strip_suffix("history").unwrap_or(&compact);
        match Self::from_notation(notation).or_else(|| Self::from_name(&compact)) {
            Some(rule) if rule.next(false, 0) => {
                Err(RuleError::unsupported(text, "B0 rules, where empty space comes alive,"))
            }
            Some(rule) => Ok(rule),
            None => Err(match foreign_family(&compact) {
                Some(family) => RuleError::unsupported(text, family),
                None => RuleError::UnknownRule {
                    text: excerpt(text.trim()),
                    nearest: nearest(text, Self::NAMED.iter().map(|n| n.name)).unwrap_or("Life"),
                },
            }),
        }
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self::LIFE
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("B{}/S{}", self.birth, self.survival))
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of neighbour counts, from 0 to 8.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Counts(u16);

impl Counts {
    const fn parse(digits: &str) -> Option<Self> {
        let (mut rest, mut counts) = (digits.as_bytes(), 0);
        while let [digit @ b'0'..=b'8', later @ ..] = rest {
            counts |= 1 << (*digit - b'0');
            rest = later;
        }
        if rest.is_empty() { Some(Self(counts)) } else { None }
    }

    fn contains(self, count: u32) -> bool {
        count <= 8 && self.0 >> count & 1 == 1
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (0..=8).filter(|&count| self.contains(count)).try_for_each(|count| write!(f, "{count}"))
    }
}
