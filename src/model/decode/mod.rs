//! The way back: a solver's solution file to a checked grid.
//!
//! `format` turns any solver's text into a report, `assign` turns the report's values into a grid,
//! and [`Puzzle::verify`] has the last word.

mod assign;
mod columns;
mod error;
mod format;
mod report;

pub use columns::Columns;
pub use error::DecodeError;
use report::Status;

use std::sync::Arc;

use crate::board::{Board, Grid};
use crate::diagnostic::Errors;
use crate::puzzle::Puzzle;

/// What a solution file holds. Every grid satisfies every rule.
#[derive(Clone, Debug, PartialEq)]
pub struct Decoded {
    /// The solver's answer.
    pub grid: Grid,
    /// The other grids of a solution pool, each once.
    pub others: Vec<Grid>,
    /// Whether the solver calls its answer optimal. That is no proof, since the file does not show
    /// the model or the settings: see [`judge`](crate::solve::judge).
    pub reports_optimal: bool,
    /// The model's objective value, if the file states it.
    pub objective: Option<f64>,
}

impl Puzzle {
    /// Reads the solution file of any solver, for any model of this puzzle.
    ///
    /// Only a file that numbers the variables of an LP or MPS model, and does not name them, needs
    /// `columns`.
    ///
    /// ```
    /// let puzzle = sudokuc::Puzzle::parse("grid 2\ngiven 2: r1c1")?;
    /// let decoded = puzzle.decode("x_1_1_2 1\nx_1_2_1 1\nx_2_1_1 1\nx_2_2_2 0.9999999", None)?;
    /// assert_eq!(decoded.grid.digits(), [2, 1, 1, 2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn decode(&self, text: &str, columns: Option<&Columns>) -> Result<Decoded, DecodeError> {
        grids(text, self.board(), columns, |grid| self.verify(grid))
    }
}

/// Reads a solution file whose grids must pass `verify`.
pub(crate) fn grids(
    text: &str,
    board: &Arc<Board>,
    columns: Option<&Columns>,
    verify: impl Fn(&Grid) -> Result<(), Errors>,
) -> Result<Decoded, DecodeError> {
    // A file that was pasted from a web page has no-break spaces.
    let spaced = text.contains('\u{a0}').then(|| text.replace('\u{a0}', " "));
    let report = format::read(spaced.as_deref().unwrap_or(text), columns)?;
    let check = |point| {
        let assign = if report.numbered { assign::by_numbers } else { assign::by_names };
        let grid = assign(point, board, report.whole)?;
        verify(&grid).map(|()| grid).map_err(DecodeError::Broken)
    };
    let mut grids = match (&report.status, report.points.as_slice()) {
        (Status::Infeasible, _) => return Err(DecodeError::Infeasible),
        (Status::Failed(why), _) | (Status::Stopped(why), []) => {
            return Err(DecodeError::Stopped(why.clone()));
        }
        (_, []) => return Err(DecodeError::Empty),
        (_, points) => points.iter().map(check),
    };
    let grid = match (grids.next().expect("there is a point"), &report.status) {
        // A solver that stops early may write the values of its last relaxation.
        (Err(DecodeError::Fractional { .. }), Status::Stopped(why)) => {
            return Err(DecodeError::Stopped(why.clone()));
        }
        (grid, _) => grid?,
    };
    let mut others = Vec::new();
    let mut seen = rustc_hash::FxHashSet::from_iter([grid.digits().to_vec()]);
    for other in grids {
        others.extend(Some(other?).filter(|other| seen.insert(other.digits().to_vec())));
    }
    let reports_optimal = matches!(report.status, Status::Optimal);
    Ok(Decoded { grid, others, reports_optimal, objective: report.objective })
}
