//! Benchmarks of the nim engine.

fn main() {}
