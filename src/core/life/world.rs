//! The shape of space, and a rule together with it.

use std::fmt;
use std::num::IntErrorKind;
use std::str::FromStr;

use super::{Pattern, Rect, Rule, RuleError};
use crate::core::words::excerpt;

/// The size of a bounded grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Size {
    width: u32,
    height: u32,
}

impl Size {
    /// The longest side, which is also Golly's.
    pub const MAX_SIDE: u32 = 2_000_000_000;

    /// A size whose sides are from 1 to [`Size::MAX_SIDE`].
    pub fn new(width: u32, height: u32) -> Result<Self, RuleError> {
        let allowed = [width, height].iter().all(|side| (1..=Self::MAX_SIDE).contains(side));
        allowed.then_some(Self { width, height }).ok_or(RuleError::GridSize)
    }

    /// The number of columns.
    pub fn width(self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> u32 {
        self.height
    }

    /// The top left cell of a grid of this size, which is centred as Golly centres it.
    pub(super) fn corner(self) -> (i64, i64) {
        (-i64::from(self.width / 2), -i64::from(self.height / 2))
    }

    pub(super) fn area(self) -> Rect {
        let (left, top) = self.corner();
        Rect::new(left, top, self.width, self.height)
    }
}

/// The space in which cells live.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Grid {
    /// Unbounded in every direction.
    #[default]
    Plane,
    /// Each edge is joined to the opposite one.
    Torus(Size),
    /// Every cell beyond the edges stays dead.
    Walls(Size),
}

impl Grid {
    /// The size of a bounded grid.
    pub fn size(self) -> Option<Size> {
        match self {
            Self::Plane => None,
            Self::Torus(size) | Self::Walls(size) => Some(size),
        }
    }

    /// The cells of a bounded grid, centred on the origin.
    pub fn area(self) -> Option<Rect> {
        self.size().map(Size::area)
    }

    /// Whether every live cell of the pattern is on the grid.
    pub fn holds(self, pattern: &Pattern) -> bool {
        self.area().is_none_or(|area| pattern.bounds().is_none_or(|bounds| area.encloses(&bounds)))
    }
}

impl FromStr for Grid {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let unknown = || RuleError::UnknownGrid(excerpt(text.trim()));
        let unsupported = |kind| Err(RuleError::unsupported(text, kind));
        let compact = text.to_lowercase().replace(char::is_whitespace, "");
        let compact = compact.strip_prefix(':').unwrap_or(&compact);
        if matches!(compact, "" | "plane") {
            return Ok(Self::Plane);
        }
        let (kind, sides) =
            compact.split_at(compact.find(|c: char| c.is_ascii_digit()).ok_or_else(unknown)?);
        let bounded = match kind {
            "t" | "torus" if sides.contains(['+', '-']) => return unsupported("shifted tori"),
            "t" | "torus" => Self::Torus,
            "p" | "walls" => Self::Walls,
            "k" => return unsupported("Klein bottles"),
            "c" => return unsupported("cross-surfaces"),
            "s" => return unsupported("spheres"),
            _ => return Err(unknown()),
        };
        let side = |digits: &str| match digits.parse::<u32>() {
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => Err(RuleError::GridSize),
            parsed => parsed.map_err(|_| unknown()),
        };
        let (width, height) = sides.split_once([',', 'x', '×']).unwrap_or((sides, sides));
        match (side(width)?, side(height)?) {
            (0, 0) => Ok(Self::Plane),
            (0, _) | (_, 0) => unsupported("grids that are endless in one direction only"),
            (width, height) => Size::new(width, height).map(bounded),
        }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Plane => f.write_str("plane"),
            Self::Torus(Size { width, height }) => write!(f, "T{width},{height}"),
            Self::Walls(Size { width, height }) => write!(f, "P{width},{height}"),
        }
    }
}

/// A rule and the grid that it runs on, written as Golly writes them.
///
/// ```
/// use ludarium::core::life::{Rect, World};
///
/// let world: World = "highlife:t80,41".parse()?;
/// assert_eq!(world.to_string(), "B36/S23:T80,41");
/// assert_eq!(world.grid.area(), Some(Rect::new(-40, -20, 80, 41)));
/// let refused = "B3/S23:K40*,20".parse::<World>().unwrap_err();
/// assert_eq!(refused.to_string(), "Klein bottles are not supported: K40*,20");
/// # Ok::<(), ludarium::core::life::RuleError>(())
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct World {
    /// When cells are born and survive.
    pub rule: Rule,
    /// Where they can live.
    pub grid: Grid,
}

impl From<Rule> for World {
    fn from(rule: Rule) -> Self {
        Self { rule, grid: Grid::Plane }
    }
}

impl FromStr for World {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        match text.split_once(':') {
            None => text.parse::<Rule>().map(Self::from),
            Some((rule, grid)) => {
                let rule = if rule.trim().is_empty() { Rule::LIFE } else { rule.parse()? };
                Ok(Self { rule, grid: grid.parse()? })
            }
        }
    }
}

impl fmt::Display for World {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.grid {
            Grid::Plane => write!(f, "{}", self.rule),
            grid => write!(f, "{}:{grid}", self.rule),
        }
    }
}
