//! The strings of the Interactive Sudoku Solver: items such as `.Cage~7~R1C1~R1C2`.

mod board;
mod item;
mod places;
mod read;
mod rules;

pub use read::{read, read_text, starts};
