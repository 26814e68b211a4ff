//! A rule's statement, with its cells written out.

use std::fmt::{self, Display};

use itertools::Itertools;

use crate::board::Cell;
use crate::diagnostic::Span;

/// `keyword arguments: cells | cells`. It prints as a statement.
#[derive(Clone, Debug)]
pub struct Clause {
    /// The rule's keyword.
    pub keyword: &'static str,
    /// What stands before the colon.
    pub arguments: Vec<(Value, Span)>,
    /// The groups of cells: none for a grid-wide rule, and several only for a rule that compares them.
    pub groups: Vec<Group>,
    /// Where it is written.
    pub span: Span,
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
    /// The whole statement on one line, which is the only argument of a rule of the puzzle's own.
    /// Its keyword is `require`, or `rule` if it uses a rule that the puzzle defines.
    Statement(String),
}

/// Cells in order.
#[derive(Clone, Debug, Default)]
pub struct Group {
    /// The cells.
    pub cells: Vec<Cell>,
    /// Where each is written.
    pub spans: Vec<Span>,
}

impl Clause {
    /// The cells of the first group, if there is one.
    pub fn cells(&self) -> &[Cell] {
        self.groups.first().map_or(&[], |group| &group.cells)
    }
}

impl Display for Clause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let [(Value::Statement(text), _)] = &self.arguments[..] {
            return f.write_str(text);
        }
        f.write_str(self.keyword)?;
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
            Self::Word(text) | Self::Statement(text) => f.write_str(text),
            Self::Text(text) => {
                let escaped = text.replace('\\', r"\\").replace('"', "\\\"");
                write!(f, "\"{}\"", escaped.replace(char::is_control, " "))
            }
            Self::Cell(cell) => write!(f, "{cell}"),
            Self::Tuple(numbers) => write!(f, "({})", numbers.iter().format(" ")),
        }
    }
}
