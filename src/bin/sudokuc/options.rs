//! Options that several commands share.

use std::path::PathBuf;
use std::time::Duration;

use itertools::Itertools;
use sudokuc::{Budget, Format, Formulation, Grid, Options, limits};

use crate::failure::{Failure, Status};
use crate::input::{Loaded, Source};
use crate::interrupt;

/// Which model to make of a puzzle.
#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Model")]
pub struct ModelArgs {
    /// How the rules become rows
    #[arg(long, value_enum, default_value_t)]
    pub formulation: Formulation,
    /// Deduce first, and leave out the variables and rows that this settles
    #[arg(long)]
    pub presolve: bool,
    /// The model's file format [default: by the output's extension or the solver, else lp]
    #[arg(long, value_enum, ignore_case = true)]
    pub format: Option<Format>,
}

impl ModelArgs {
    pub fn options(&self, exclude: Vec<Grid>) -> Options {
        Options { formulation: self.formulation, presolve: self.presolve, exclude }
    }
}

#[derive(Clone, clap::Args)]
pub struct Exclusions {
    /// Forbid the grid in this file, from a solver or from sudokuc; may be repeated
    #[arg(long, value_name = "SOLUTION", help_heading = "Model")]
    pub exclude: Vec<PathBuf>,
}

impl Exclusions {
    /// The grids in the files. Each must be a solution of the puzzle.
    pub fn grids(&self, loaded: &Loaded) -> Result<Vec<Grid>, Failure> {
        let read = |path: &PathBuf| {
            let file = Source::read(path, limits::SOLVER_FILE_BYTES)?;
            loaded.puzzle.read_solutions(&file.text, None).map_err(|error| {
                let mut errors = error.to_errors();
                for error in &mut errors.0 {
                    error.message = format!("cannot exclude {}: {}", file.name, error.message);
                }
                loaded.failure(Status::BadInput, errors)
            })
        };
        self.exclude.iter().map(read).flatten_ok().collect()
    }
}

#[derive(Clone, Copy, clap::Args)]
pub struct TimeLimit {
    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
}

impl TimeLimit {
    /// The budget for a puzzle that starts now. Ctrl-C ends it too.
    pub fn budget(self) -> Budget {
        self.time_limit.map_or(Budget::UNLIMITED, Budget::time).cancelled_by(interrupt::requested)
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    const YEAR: f64 = 365.0 * 86_400.0;
    match text.parse::<f64>() {
        // The cap keeps every deadline within the range of a clock.
        Ok(seconds) if seconds > 0.0 => Ok(Duration::from_secs_f64(seconds.min(YEAR))),
        _ => Err("expected a number of seconds above 0, such as 10 or 0.5"),
    }
}
