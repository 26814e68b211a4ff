//! The `sudokuc` program.

fn main() {}
