//! The course, and what its lessons can show, state and ask.

mod exercise;
mod exhibit;
mod facts;

pub use self::exercise::Exercise;
pub use self::exhibit::{Census, Exhibit, Square};
pub use self::facts::fact;

pub const COURSE: &[&str] = &[];
