//! Why no puzzle was made.

use std::fmt::{self, Display};

use itertools::Itertools;

use crate::diagnostic::{Code, Error, Errors};
use crate::rate::Level;

/// Why no puzzle was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GenerateError {
    /// Diagonal symmetry was asked of a grid that is not square.
    NotSquare,
    /// The template has no solution.
    NoSolution,
    /// No solution of the template was found in the work allowed.
    NoSolutionFound,
    /// No attempt had the level asked for.
    LevelNotReached {
        /// The level asked for.
        wanted: Level,
        /// The levels that the attempts had instead, easiest first.
        reached: Vec<Level>,
        /// The number of puzzles tried.
        attempts: usize,
    },
    /// With its new clues, the template passes one of the [`limits`](crate::limits).
    TooLarge(Errors),
    /// The budget ran out.
    OutOfBudget,
}

impl GenerateError {
    /// With its code, and the fix if there is one.
    pub fn to_error(&self) -> Error {
        let error = Error::new(self.to_string());
        match self {
            Self::NotSquare => error.with_code(Code::Board),
            Self::NoSolution => error.with_code(Code::NoSolution),
            Self::NoSolutionFound => {
                error.help("add the givens of part of a solution, or drop a rule")
            }
            Self::LevelNotReached { .. } => {
                error.help("try another level; a harder one needs a larger grid or fewer clues")
            }
            Self::TooLarge(_) => error.with_code(Code::Limit),
            Self::OutOfBudget => error.with_code(Code::OutOfBudget),
        }
    }
}

impl Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotSquare => f.write_str("diagonal symmetry needs a square grid"),
            Self::NoSolution => f.write_str("the template has no solution"),
            Self::NoSolutionFound => f.write_str(
                "the search for a solution of the template gave up, and there may be none",
            ),
            Self::LevelNotReached { wanted, reached, attempts } => {
                let plural = if *attempts == 1 { "" } else { "s" };
                write!(f, "no {wanted} puzzle was found in {attempts} attempt{plural}")?;
                match reached.is_empty() {
                    true => Ok(()),
                    false => write!(f, ", only {}", reached.iter().format(" and ")),
                }
            }
            Self::OutOfBudget => f.write_str("the budget ran out"),
            Self::TooLarge(errors) => write!(f, "the template cannot take more clues: {errors}"),
        }
    }
}

impl std::error::Error for GenerateError {}
