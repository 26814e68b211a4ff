//! Puzzles in other formats: setters' links, solvers' strings and plain grids.

mod alphabet;
mod line;

pub use alphabet::FirstDigit;
pub use line::{Line, one_line};
