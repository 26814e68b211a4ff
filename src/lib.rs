//! A compiler from Sudoku and its variants to integer programs.

mod bits;
mod board;
mod constraint;
mod custom;
mod deduce;
mod engine;
mod error;
pub mod export;
mod generate;
pub mod import;
pub mod limits;
mod model;
mod picture;
mod puzzle;
mod query;
mod rate;
mod resolve;
pub mod rules;
mod shape;
mod solution;
mod spec;
mod syntax;

pub use board::{Board, Cell, Digits, Grid, House};
pub use engine::Budget;
pub use error::{Error, Errors, Span};
pub use generate::{Clues, GenerateError, Generated, Generator, Settings, Symmetry};
pub use model::{Format, Formulation, Model, Options, Summary};
pub use picture::Picture;
pub use puzzle::{Clue, Puzzle};
pub use query::{Conflict, Engine, Outcome, Redundancy, Tally, Verdict};
pub use rate::{Level, Rating, Technique, Unrated};
pub use solution::{Columns, DecodeError, Decoded, Optimality};
pub use spec::Spec;
