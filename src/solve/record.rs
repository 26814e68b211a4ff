//! An answer among others: which puzzle it is for, and how it is written.

use std::fmt::{self, Display};

use itertools::chain;
use serde::Serialize;

use super::answer::Answer;
use crate::diagnostic::{Error, printable};

/// An answer with what is known around it: one line of JSON.
#[derive(Debug, Serialize)]
pub struct Record<'a, A> {
    #[serde(flatten)]
    answer: &'a A,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<&'a str>,
    #[serde(flatten)]
    source: Option<Source<'a>>,
}

impl<'a, A: Answer> Record<'a, A> {
    /// `notes` are those on the puzzle, to which the answer's own are added.
    pub fn new(answer: &'a A, notes: &'a [Error], source: Option<Source<'a>>) -> Self {
        let notes = chain(notes, answer.notes()).map(|note| note.message.as_str()).collect();
        Self { answer, notes, source }
    }
}

impl<A: Answer> Display for Record<'_, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

/// Which of many puzzles an answer is for, and how long it took.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Source<'a> {
    /// From parsing to the answer.
    pub seconds: f64,
    /// The name of the input.
    pub file: &'a str,
    /// The solver that was chosen for it, if the user left that open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solver: Option<&'a str>,
    /// The puzzle's place, if the input has several.
    #[serde(flatten)]
    pub place: Option<Place>,
}

/// As a heading, such as `list.txt:12` or `grids.txt #3`.
impl Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(self.file))?;
        match self.place {
            Some(Place::Line(line)) => write!(f, ":{line}"),
            Some(Place::Number(number)) => write!(f, " #{number}"),
            None => Ok(()),
        }
    }
}

/// Which puzzle of an input, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    /// Its line in a list.
    Line(usize),
    /// Its place in any other input.
    Number(usize),
}

/// How the answers for some inputs are written.
#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    /// A [`Record`] for each answer.
    pub json: bool,
    /// One line for each answer.
    pub brief: bool,
    /// Whether there are several inputs, so that an answer must say which it is for.
    pub named: bool,
}

impl Layout {
    /// An answer, without a final line break. `notes` are those on the puzzle.
    pub fn write(self, answer: &impl Answer, notes: &[Error], source: Source) -> String {
        match self {
            Self { json: true, .. } => Record::new(answer, notes, Some(source)).to_string(),
            Self { brief: true, named: false, .. } => answer.line(),
            Self { brief: true, .. } => format!("{source}: {}", answer.line()),
            _ if !self.is_one_of_many(source) => answer.text(),
            _ => match answer.text() {
                text if text.is_empty() => format!("{source}: {}\n", answer.line()),
                text => format!("{source}\n{text}\n"),
            },
        }
    }

    /// Whether what is said about this puzzle needs a heading.
    pub fn is_one_of_many(self, source: Source) -> bool {
        self.named || source.place.is_some()
    }
}
