//! What all answers share: a status, text for people, and JSON for programs.

use std::fmt::{self, Display};

use itertools::{Itertools, chain};
use serde::{Deserialize, Serialize, Serializer};

use crate::board::Grid;
use crate::diagnostic::{Code, Error};

/// The answer to a question about one puzzle. It serialises as a JSON object.
pub trait Answer: Serialize {
    /// The answer in a word.
    fn status(&self) -> Status;

    /// For a person to read. It is empty if there is nothing to show but the status.
    fn text(&self) -> String;

    /// The same on one line.
    fn line(&self) -> String {
        let text = self.text();
        if text.is_empty() { self.status().to_string() } else { text }
    }

    /// Warnings that go with it.
    fn notes(&self) -> &[Error] {
        &[]
    }
}

/// An answer in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// There is a solution.
    Solved,
    /// There is exactly one.
    Unique,
    /// There is exactly one, and it has a rating.
    Rated,
    /// There are several.
    Multiple,
    /// There is none.
    None,
    /// There is no answer, or only part of one.
    Unknown,
    /// The puzzle cannot be read.
    Error,
}

impl Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// The grids of an answer. To read them from JSON, take rows of numbers for `G`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grids<G = Grid> {
    /// A solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grid: Option<G>,
    /// A second one, which shows that the first is not unique.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other: Option<G>,
    /// The rest of a solver's pool.
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<G>,
}

impl<G> Grids<G> {
    pub(super) fn new(grid: Option<G>, other: Option<G>) -> Self {
        Self { grid, other, others: Vec::new() }
    }

    /// All of them.
    pub fn iter(&self) -> impl Iterator<Item = &G> {
        chain!(&self.grid, &self.other, &self.others)
    }
}

/// Rows of numbers.
impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

/// A grid on one line: a character for each digit, with A for 10, or else numbers and commas.
pub fn packed(grid: &Grid) -> String {
    if grid.board().digits.high >= 36 {
        return grid.digits().iter().join(",");
    }
    let characters = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    grid.digits().iter().map(|&digit| char::from(characters[digit as usize])).collect()
}

/// What stands in the place of an answer when a puzzle cannot be read.
#[derive(Clone, Debug, Serialize)]
pub struct Unreadable {
    status: Status,
    errors: Vec<String>,
    /// One for each error.
    codes: Vec<Code>,
}

impl Unreadable {
    /// For these errors.
    pub fn new(errors: &[Error]) -> Self {
        let (errors, codes) = errors.iter().map(|error| (error.to_string(), error.code)).unzip();
        Self { status: Status::Error, errors, codes }
    }
}

impl Answer for Unreadable {
    fn status(&self) -> Status {
        self.status
    }

    fn text(&self) -> String {
        String::new()
    }
}
