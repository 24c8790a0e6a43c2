//! Short ways to open, run and write the patterns that tests need.

use ludarium::core::Progress;
use ludarium::core::life::{Document, Format, Pattern};

/// A library name, or a pattern in any format.
pub fn open(text: impl AsRef<[u8]>) -> Document {
    let bytes = text.as_ref();
    Document::open(bytes, &Progress::default())
        .unwrap_or_else(|error| panic!("{error}: {}", String::from_utf8_lossy(bytes)))
}

pub fn advanced(document: &Document, generations: u64) -> Pattern {
    let mut universe = document.universe();
    universe.advance(generations, &Progress::default()).unwrap();
    universe.pattern().clone()
}

pub fn written(document: &Document, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    document.write(format, &mut bytes, &Progress::default()).unwrap();
    bytes
}
