//! Nim and the other games played on heaps.
