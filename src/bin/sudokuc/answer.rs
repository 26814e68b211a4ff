//! What a command has to say about a puzzle, and how that is printed.

use std::fmt::{self, Display};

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
    /// The same on one line, for a batch.
    fn line(&self) -> String {
        self.text()
    }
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

/// One line of JSON.
pub fn object(fields: &Fields) -> String {
    format!("{{{}}}", fields.iter().map(|(key, value)| format!("\"{key}\":{value}")).join(","))
}

/// A grid as JSON: rows of numbers.
pub fn rows(grid: &Grid) -> Value {
    grid.rows().collect()
}

/// A grid on one line: a character for each digit, with A for 10, or else numbers and commas.
pub fn packed(grid: &Grid) -> String {
    if grid.board().digits.high >= 36 {
        return grid.digits().iter().join(",");
    }
    let characters = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    grid.digits().iter().map(|&digit| char::from(characters[digit as usize])).collect()
}

/// `1 row`, `2 rows`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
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

impl Display for Objective {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let proof = if self.proved_best { "proved best" } else { "not proved best" };
        write!(f, "objective {}, {proof}", self.value)
    }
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
            Self::Solved { grid, objective: Some(objective) } => format!("{grid}\n{objective}"),
            Self::None(_) | Self::Unknown(_) => String::new(),
        }
    }

    fn line(&self) -> String {
        match self {
            Self::Solved { grid, objective: None } => packed(grid),
            Self::Solved { grid, objective: Some(objective) } => {
                format!("{} {objective}", packed(grid))
            }
            Self::None(_) => "none".into(),
            Self::Unknown(_) => "unknown".into(),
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
