//! How a command ends.

use sudokuc::solve::{self, Answer};
use sudokuc::{Error, Errors, Quoted};

/// The exit status. Of several puzzles, the highest is returned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Written, solved or unique.
    #[default]
    Done = 0,
    /// The answer is no: no solution, several, or a grid that breaks a rule.
    No = 1,
    /// Bad input or usage.
    BadInput = 2,
    /// A limit was reached, or a solver is missing or failed.
    NoAnswer = 3,
}

impl Status {
    /// That of the failure, or without one, that of the answer.
    pub fn of(answer: &impl Answer, failure: Option<&Failure>) -> Self {
        use solve::Status::{Error, Multiple, None, Rated, Solved, Unique, Unknown};
        let own = match answer.status() {
            Solved | Unique | Rated => Self::Done,
            Multiple | None => Self::No,
            Error => Self::BadInput,
            Unknown => Self::NoAnswer,
        };
        failure.map_or(own, |failure| failure.status)
    }
}

/// Errors to report, and the status to end with.
#[derive(Clone, Debug)]
pub struct Failure {
    pub status: Status,
    pub errors: Vec<Error>,
    pub source: Option<Quoted>,
}

impl Failure {
    pub fn new(status: Status, errors: impl Into<Errors>) -> Self {
        Self { status, errors: errors.into().0, source: None }
    }

    pub fn bad_input(errors: impl Into<Errors>) -> Self {
        Self::new(Status::BadInput, errors)
    }

    /// A status with nothing to report.
    pub fn silent(status: Status) -> Self {
        Self { status, errors: Vec::new(), source: None }
    }

    /// Says which input the errors are about.
    pub fn within(self, name: &str, text: &str) -> Self {
        Self {
            source: Some(Quoted { name: name.into(), text: text.into(), lines_above: 0 }),
            ..self
        }
    }
}
