//! The language: what statements and expressions mean, and what is said when they are wrong.

mod board;
mod errors;
mod expressions;
mod flat;
mod robustness;
mod warnings;

use sudokuc::Puzzle;

#[track_caller]
fn parse(source: &str) -> Puzzle {
    Puzzle::parse(source).unwrap_or_else(|errors| panic!("{errors}\n{source}"))
}

/// The messages of the errors, one a line.
#[track_caller]
fn refusal(source: &str) -> String {
    Puzzle::parse(source).map(|_| "accepted").unwrap_err().to_string()
}

/// The clues, as statements.
#[track_caller]
fn clues(source: &str) -> Vec<String> {
    parse(source).clues().iter().map(|clue| clue.clause.to_string()).collect()
}
