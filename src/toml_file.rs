//! Mistakes in the TOML files that people write: settings and lessons.

use anyhow::anyhow;

use crate::core::words::nearest;

/// What is wrong, and at which byte of the file.
#[derive(Debug)]
pub struct Mistake {
    offset: usize,
    message: String,
}

impl Mistake {
    pub fn at(offset: usize, message: impl Into<String>) -> Self {
        Self { offset, message: message.into() }
    }

    /// The mistake as its author should read it, with the file and the line.
    pub fn in_file(self, name: impl std::fmt::Display, text: &str) -> anyhow::Error {
        let line = 1 + text.bytes().take(self.offset).filter(|&byte| byte == b'\n').count();
        anyhow!("{name}, line {line}: {}", self.message)
    }
}

impl From<toml::de::Error> for Mistake {
    fn from(error: toml::de::Error) -> Self {
        let message = error.message();
        // Serde quotes the unknown word first, and then each valid one.
        let mut quoted = message.split('`').skip(1).step_by(2);
        let suggestion =
            quoted.next().filter(|_| message.starts_with("unknown")).and_then(|word| {
                Some(format!("unknown word `{word}`; did you mean `{}`?", nearest(word, quoted)?))
            });
        Self::at(
            error.span().map_or(0, |span| span.start),
            suggestion.unwrap_or_else(|| message.to_owned()),
        )
    }
}
