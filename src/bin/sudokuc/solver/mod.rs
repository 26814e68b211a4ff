//! Running a MIP solver on a puzzle.

mod refusal;

pub use refusal::refusal;
