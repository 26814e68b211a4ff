//! A compiler from Sudoku and its variants to integer programs.

mod bits;
mod board;
mod constraint;
mod custom;
mod deduce;
mod engine;
mod error;
pub mod export;
pub mod import;
pub mod limits;
mod model;
mod picture;
mod puzzle;
mod query;
mod resolve;
pub mod rules;
mod shape;
mod solution;
mod spec;
mod syntax;

pub use board::{Board, Cell, Digits, Grid, House};
pub use engine::Budget;
pub use error::{Error, Errors, Span};
pub use model::{Format, Formulation, Model, Options, Summary};
pub use picture::Picture;
pub use puzzle::{Clue, Puzzle};
pub use query::{Conflict, Engine, Outcome, Redundancy, Tally, Verdict};
pub use spec::Spec;

pub(crate) fn tune(name: &str, default: f32) -> f32 {
    static SET: std::sync::OnceLock<Vec<(String, f32)>> = std::sync::OnceLock::new();
    let read = || {
        std::env::vars()
            .filter_map(|(k, v)| Some((k.strip_prefix("T_")?.into(), v.parse().ok()?)))
            .collect()
    };
    SET.get_or_init(read).iter().find(|set| set.0 == name).map_or(default, |set| set.1)
}
pub use solution::{Columns, DecodeError, Decoded, Optimality};
