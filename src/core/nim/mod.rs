//! Nim and the other games played on heaps.
//!
//! [`Rules`] say what one heap can become: nothing, one heap or two. A [`Position`] is a sum of
//! heaps, each under its own rules. By the Sprague–Grundy theorem each is worth a [`Nimber`],
//! which a [`Sequence`] holds for every size, and a [`Solver`] plays the sum perfectly.
//!
//! ```
//! use ludarium::core::{Progress, nim::{Nimber, Position, Solver}};
//!
//! let progress = Progress::default();
//! let position: Position = "3 4 5".parse()?;
//! let analysis = Solver::new(&position, &progress)?.analyze(&position, &progress)?;
//! assert_eq!(analysis.grundy, Some(Nimber(2)));
//! assert_eq!(position.play(analysis.moves[0])?.to_string(), "1 4 5");
//! # Ok::<(), ludarium::core::nim::Error>(())
//! ```

mod error;
mod explain;
mod lasker;
mod misere;
mod nimber;
mod notation;
mod opponent;
mod period;
mod position;
mod rules;
mod sequence;
mod solver;
mod table;

pub use error::Error;
pub use nimber::Nimber;
pub use notation::{MAX_HEAPS, parse_size};
pub use opponent::Skill;
pub use period::Period;
pub use position::{Heap, Leaves, Move, Position, label};
pub use rules::Rules;
pub use sequence::Sequence;
pub use solver::{Analysis, Solver};
