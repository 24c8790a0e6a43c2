//! Benchmarks of the life engine.

fn main() {}
