//! Tests of Life, a module a topic.

mod engines;
mod oracle;
mod pattern;
mod rules;
