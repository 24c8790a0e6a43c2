//! Conway's Life and the rules like it.
