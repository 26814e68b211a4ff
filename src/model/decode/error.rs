//! Why a solution file gives no grid.

use std::fmt::{self, Display};

use crate::diagnostic::{Code, Error, Errors};

/// Why a solution file gives no grid.
#[derive(Clone, Debug, PartialEq)]
pub enum DecodeError {
    /// The solver reports that its model has no solution.
    Infeasible,
    /// The solver stopped before it had a solution, for this reason.
    Stopped(String),
    /// The file has neither a status nor values.
    Empty,
    /// An integer variable has a fractional value, as in a linear relaxation.
    Fractional {
        /// The variable.
        name: String,
        /// Its value.
        value: f64,
    },
    /// The values do not put one digit in each cell, as this says.
    NoGrid(String),
    /// The grid breaks rules. The errors point into the puzzle's text.
    Broken(Errors),
    /// The values are for another board, as this says.
    OtherBoard(String),
    /// Some cell has no digit, and this variable has a name that no model of ours has.
    ForeignNames(String),
    /// The file ends early.
    Truncated,
    /// The format is known, but this part does not follow it.
    Malformed(String),
    /// The format is not known.
    Unrecognised,
    /// The file has no variable names, and no [`Columns`](super::Columns) were given.
    NeedsModel,
    /// The [`Columns`](super::Columns) are not those of the model that was solved, as this says.
    OtherModel(String),
}

impl DecodeError {
    pub(super) fn joined() -> Self {
        Self::Malformed("it is several files joined into one".into())
    }

    pub(super) fn no_values() -> Self {
        let why = "it reports a solution but has no values, so it is truncated or only a log";
        Self::Malformed(why.into())
    }

    /// The sentences to show, with places in the puzzle's text and fixes.
    pub fn to_errors(&self) -> Errors {
        let error = match self {
            Self::Infeasible => Error::new("the solver reports that its model is infeasible")
                .help("the file cannot show which model that was, or which grids it excluded"),
            Self::Stopped(why) => {
                Error::new(format!("the solver stopped before it found a solution ({why})"))
                    .with_code(Code::SolverStopped)
            }
            Self::Empty => Error::new("the solution file has no status and no values")
                .help("the solver's log says why it wrote none"),
            Self::Fractional { name, value } => Error::new(format!(
                "`{name}` is {value}: these are the values of a relaxation, not an integer solution"
            ))
            .help("the solver ignored the integer variables, or stopped before it had a solution"),
            Self::NoGrid(why) => Error::new(format!("the values are not a grid: {why}"))
                .help("some solvers write values for an infeasible model: see the solver's log"),
            Self::Broken(errors) => {
                let mut errors = errors.clone();
                if let Some(last) = errors.0.last_mut() {
                    last.help = Some(ANOTHER_PUZZLE.into());
                }
                return errors;
            }
            Self::OtherBoard(why) => {
                Error::new(format!("the solution is for another board: {why}")).help(ANOTHER_PUZZLE).with_code(Code::OtherBoard)
            }
            Self::ForeignNames(name) => Error::new(format!(
                "some cells have no value, and the file has names that are not ours, such as `{name}`"
            ))
            .help("a tool may have renamed the columns: solve the model as it was written"),
            Self::Truncated => Error::new("the solution file is truncated")
                .help("the solver may have been interrupted, or the disk full: run it again"),
            Self::Malformed(what) => Error::new(format!("cannot read the solution: {what}")),
            Self::Unrecognised => Error::new("this is not a solution file in any known format")
                .help(
                    "give the solution file, not the log or the model, of CBC, HiGHS, GLPK, SCIP, \
                 Gurobi, CPLEX, Xpress, lp_solve or CP-SAT, or what a SAT solver prints; or write \
                 lines such as `x_1_1_5 1`",
                ),
            Self::NeedsModel => Error::new("this solution format has no variable names")
                .with_code(Code::NeedsModel),
            Self::OtherModel(why) => {
                Error::new(format!("the solution is for another model: {why}"))
                    .with_code(Code::NeedsModel)
            }
        };
        error.or_code(Code::NoGrid).into()
    }
}

const ANOTHER_PUZZLE: &str = "is this the solution of another puzzle, or of an earlier version?";

impl Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_errors().fmt(f)
    }
}

impl std::error::Error for DecodeError {}

impl From<serde_json::Error> for DecodeError {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() { Self::Truncated } else { Self::Malformed(error.to_string()) }
    }
}
