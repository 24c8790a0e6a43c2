//! Tests of Life, a module a topic.

#[path = "../support/back_ends.rs"]
mod back_ends;
mod bgolly;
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
