//! The JSON of f-puzzles, which SudokuPad also opens.

mod keys;
mod read;
mod write;

pub use read::read;
pub use write::{explain, write};
