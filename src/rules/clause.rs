//! A rule's statement, with its cells written out.

use std::fmt::{self, Display};

use itertools::Itertools;

use crate::board::Cell;
use crate::diagnostic::Span;

/// `keyword arguments: cells | cells`. It prints as a statement.
#[derive(Clone, Debug)]
pub struct Clause {
    /// The rule's keyword: `rule` for one that the puzzle defines, and `require` for a condition.
    pub keyword: &'static str,
    /// What stands before the colon.
    pub arguments: Vec<(Value, Span)>,
    /// The groups of cells: none for a grid-wide rule, and several only for a rule that compares them.
    pub groups: Vec<Group>,
    /// Where it is written. For a rule inside a `for` or a `rule`, that is the statement that led to it.
    pub span: Span,
    pub(crate) own: Option<Own>,
}

/// What a clause is, if its rule is not built in.
#[derive(Clone, Debug)]
pub(crate) enum Own {
    /// A use of the rule that the puzzle defines under this name.
    Rule(String),
    /// A `require` or a `for`, with its text on one line.
    Condition(String),
}

/// One argument.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A whole number.
    Number(i64),
    /// A word, in lower case.
    Word(String),
    /// A string.
    Text(String),
    /// A cell, such as an arrow's circle.
    Cell(Cell),
    /// A row of a table.
    Tuple(Vec<i64>),
}

/// Cells in order.
#[derive(Clone, Debug, Default)]
pub struct Group {
    /// The cells.
    pub cells: Vec<Cell>,
    /// Where each is written.
    pub spans: Vec<Span>,
}

impl Value {
    pub(crate) fn as_number(&self) -> Option<i64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub(crate) fn as_word(&self) -> Option<&str> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }

    pub(crate) fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub(crate) fn as_cell(&self) -> Option<Cell> {
        if let Self::Cell(cell) = self { Some(*cell) } else { None }
    }

    pub(crate) fn as_tuple(&self) -> Option<&[i64]> {
        if let Self::Tuple(tuple) = self { Some(tuple) } else { None }
    }
}

impl Clause {
    /// The numbers among its arguments, as they are written.
    pub fn numbers(&self) -> Vec<i64> {
        self.arguments.iter().filter_map(|argument| argument.0.as_number()).collect()
    }

    /// Likewise for the words.
    pub fn words(&self) -> Vec<&str> {
        self.arguments.iter().filter_map(|argument| argument.0.as_word()).collect()
    }

    /// The cells of the first group, if there is one.
    pub fn cells(&self) -> &[Cell] {
        self.groups.first().map_or(&[], |group| &group.cells)
    }
}

impl Display for Clause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match &self.own {
            Some(Own::Condition(text) | Own::Rule(text)) => text,
            None => self.keyword,
        })?;
        self.arguments.iter().try_for_each(|(value, _)| write!(f, " {value}"))?;
        if self.groups.is_empty() {
            return Ok(());
        }
        let colon = if self.arguments.is_empty() { "" } else { ":" };
        write!(f, "{colon} {}", self.groups.iter().map(|g| Cell::spell(&g.cells)).format(" | "))
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Word(text) => f.write_str(text),
            Self::Text(text) => {
                let escaped = text.replace('\\', r"\\").replace('"', "\\\"");
                write!(f, "\"{}\"", escaped.replace(char::is_control, " "))
            }
            Self::Cell(cell) => write!(f, "{cell}"),
            Self::Tuple(numbers) => write!(f, "({})", numbers.iter().format(" ")),
        }
    }
}
