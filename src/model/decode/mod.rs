//! The way back: a solver's solution file to a checked grid.
//!
//! `format` turns any solver's text into a report, `assign` turns the report's values into a grid,
//! and [`Puzzle::verify`] has the last word.

mod assign;
mod columns;
mod error;
mod format;
mod printed;
mod report;

pub use columns::Columns;
pub use error::DecodeError;
pub use report::Optimality;
use report::{Point, Status};

use crate::board::Grid;
use crate::puzzle::Puzzle;

/// What a solution file holds. Every grid satisfies every rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decoded {
    /// The solver's answer.
    pub grid: Grid,
    /// The other grids of a solution pool, each once.
    pub others: Vec<Grid>,
    /// What the file says of the answer's objective value.
    pub optimality: Optimality,
}

impl Puzzle {
    /// Reads the solution file of any solver, for any model of this puzzle.
    ///
    /// Only a file that numbers its variables, and does not name them, needs `columns`.
    ///
    /// ```
    /// let puzzle = sudokuc::Puzzle::parse("grid 2\ngiven 2: r1c1")?;
    /// let decoded = puzzle.decode("x_1_1_2 1\nx_1_2_1 1\nx_2_1_1 1\nx_2_2_2 0.9999999", None)?;
    /// assert_eq!(decoded.grid.digits(), [2, 1, 1, 2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn decode(&self, text: &str, columns: Option<&Columns>) -> Result<Decoded, DecodeError> {
        // A file that was pasted from a web page has no-break spaces.
        let spaced = text.contains('\u{a0}').then(|| text.replace('\u{a0}', " "));
        let report = format::read(spaced.as_deref().unwrap_or(text), columns)?;
        let check = |point| self.checked(point, report.whole);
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
        Ok(Decoded { grid, others, optimality: report.status.optimality() })
    }

    /// Reads solutions from a solver's file, from the text or JSON that `sudokuc` prints, or from
    /// a plain grid of digits. Each one satisfies every rule.
    pub fn read_solutions(
        &self,
        text: &str,
        columns: Option<&Columns>,
    ) -> Result<Vec<Grid>, DecodeError> {
        let grids = match self.decode(text, columns) {
            Ok(Decoded { grid, others, .. }) => return Ok([vec![grid], others].concat()),
            Err(DecodeError::Unrecognised) => printed::grids(text, self.board())?,
            Err(error) => return Err(error),
        };
        grids.iter().try_for_each(|grid| self.verify(grid)).map_err(DecodeError::Broken)?;
        Ok(grids)
    }

    fn checked(&self, point: &Point, whole: bool) -> Result<Grid, DecodeError> {
        let grid = assign::grid(point, self.board(), whole)?;
        self.verify(&grid).map_err(DecodeError::Broken)?;
        Ok(grid)
    }
}
