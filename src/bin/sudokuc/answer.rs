//! What a command has to say about a puzzle, and how that is printed.

use itertools::Itertools;
use serde_json::{Value, json};
use sudokuc::{Grid, Puzzle};

use crate::failure::{Failure, Status};
use crate::{output, report};

/// The keys and values of a JSON object, in the order in which they are printed.
pub type Fields = Vec<(&'static str, Value)>;

/// A command's result for one puzzle.
pub trait Answer {
    fn status(&self) -> Status;
    /// For a person to read. It may be empty, when the diagnostic says it all.
    fn text(&self) -> String;
    /// For `--json`.
    fn fields(&self) -> Fields;
    /// Why the answer is not the one hoped for.
    fn diagnostic(&self) -> Option<&Failure>;
}

#[derive(Clone, Copy, clap::Args)]
pub struct Printer {
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

impl Printer {
    /// Prints the result to standard output and its diagnostic to standard error.
    pub fn print(self, answer: &impl Answer) -> Result<Status, Failure> {
        let text = if self.json { object(&answer.fields()) } else { answer.text() };
        if !text.is_empty() {
            output::print(&(text + "\n"))?;
        }
        answer.diagnostic().inspect(|failure| output::note(&report::render(failure)));
        Ok(answer.status())
    }
}

fn object(fields: &Fields) -> String {
    format!("{{{}}}", fields.iter().map(|(key, value)| format!("\"{key}\":{value}")).join(","))
}

/// A grid as JSON: rows of numbers.
pub fn rows(grid: &Grid) -> Value {
    grid.rows().collect()
}

/// The answer of `solve` and `decode`.
pub enum Solution {
    /// A verified grid.
    Solved { grid: Grid, objective: Option<Objective> },
    /// It is proved that there is no solution.
    None(Failure),
    /// Anything else. The failure gives the exit status.
    Unknown(Failure),
}

pub struct Objective {
    value: i64,
    proved_best: bool,
}

impl Solution {
    /// A verified grid, with the value of the puzzle's objective if it has one.
    pub fn solved(puzzle: &Puzzle, grid: Grid, proved_best: bool) -> Self {
        let objective = puzzle.objective(&grid).map(|value| Objective { value, proved_best });
        Self::Solved { grid, objective }
    }
}

impl Answer for Solution {
    fn status(&self) -> Status {
        self.diagnostic().map_or(Status::Done, |failure| failure.status)
    }

    fn text(&self) -> String {
        match self {
            Self::Solved { grid, objective: None } => grid.to_string(),
            Self::Solved { grid, objective: Some(Objective { value, proved_best }) } => {
                let proof = if *proved_best { "proved best" } else { "not proved best" };
                format!("{grid}\nobjective {value}, {proof}")
            }
            Self::None(_) | Self::Unknown(_) => String::new(),
        }
    }

    fn fields(&self) -> Fields {
        match self {
            Self::Solved { grid, objective } => {
                let mut fields = vec![("status", json!("solved")), ("grid", rows(grid))];
                if let Some(Objective { value, proved_best }) = objective {
                    fields
                        .extend([("objective", json!(value)), ("proved_best", json!(proved_best))]);
                }
                fields
            }
            Self::None(_) => vec![("status", json!("none"))],
            Self::Unknown(_) => vec![("status", json!("unknown"))],
        }
    }

    fn diagnostic(&self) -> Option<&Failure> {
        match self {
            Self::Solved { .. } => None,
            Self::None(failure) | Self::Unknown(failure) => Some(failure),
        }
    }
}
