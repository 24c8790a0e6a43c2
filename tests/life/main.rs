//! Tests of Life, a module a topic.

mod cli;
mod collections;
mod engines;
mod formats;
mod identify;
mod library;
mod oracle;
mod pattern;
mod rules;
mod support;
