//! Tests of Life, a module a topic.

mod oracle;
mod pattern;
mod rules;
