//! A compiler from Sudoku and its variants to integer programs.

mod bits;
mod board;
mod constraint;
mod error;
pub mod import;
pub mod limits;
mod puzzle;
pub mod rules;
mod shape;
mod syntax;

pub use board::{Board, Cell, Digits, Grid, House};
pub use error::{Error, Errors, Span};
pub use puzzle::{Clue, Puzzle};
