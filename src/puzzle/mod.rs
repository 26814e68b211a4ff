//! The second stage: statements to a board with checked clues, and back to text.

mod clue;
mod condition;
mod expand;
mod flatten;
mod for_players;
mod handle;
mod header;
pub(crate) mod maps;
mod read;
mod resolve;
pub(crate) mod spec;
#[cfg(test)]
mod tests;

pub use clue::Clue;
pub use handle::Puzzle;
pub(crate) use read::keywords;
