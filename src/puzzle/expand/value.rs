//! What an expression stands for while it is being written out.

use std::rc::Rc;

use crate::board::Cell;
use crate::constraint::expression::ground::{Operand, TRUE};
use crate::diagnostic::Error;

/// A list of one item serves as that item, and any other value as a list of one.
#[derive(Clone, Debug)]
pub enum Value {
    /// A cell is the number that it holds.
    Number(Operand),
    Condition(Operand),
    List(Rc<[Value]>),
    /// A list whose filter depends on digits: each item is there when its condition holds.
    Filtered(Rc<[(Operand, Value)]>),
}

impl FromIterator<Value> for Value {
    fn from_iter<I: IntoIterator<Item = Value>>(items: I) -> Self {
        Self::List(items.into_iter().collect())
    }
}

impl Value {
    pub const NOTHING: Self = Self::Number(Operand::Nothing);

    pub fn known(number: i64) -> Self {
        Self::Number(Operand::Number(number))
    }

    /// A list of items, each with the condition under which it is there.
    pub fn of(entries: Vec<(Operand, Value)>) -> Self {
        if entries.iter().all(|entry| entry.0 == TRUE) {
            entries.into_iter().map(|entry| entry.1).collect()
        } else {
            Self::Filtered(entries.into())
        }
    }

    /// Its items, each with the condition under which it is there.
    pub fn entries(&self) -> Vec<(Operand, Value)> {
        match self {
            Self::List(items) => items.iter().map(|item| (TRUE, item.clone())).collect(),
            Self::Filtered(entries) => entries.to_vec(),
            _ => vec![(TRUE, self.clone())],
        }
    }

    /// Its items, which must not depend on digits.
    pub fn items(&self) -> Result<&[Value], Error> {
        match self {
            Self::List(items) => Ok(items),
            Self::Filtered(_) => Err(Error::new("which items this list has depends on digits")
                .help("such a list can be looped over, or given to `sum`, `count` and their like")),
            _ => Ok(std::slice::from_ref(self)),
        }
    }

    /// The item of a list of one, or else the value itself.
    pub fn single(&self) -> &Self {
        match self {
            Self::List(items) if items.len() == 1 => items[0].single(),
            _ => self,
        }
    }

    /// A number. A condition counts as 1 if it holds, and else as 0.
    pub fn number(&self) -> Result<Operand, Error> {
        match self.single() {
            Self::Number(operand) | Self::Condition(operand) => Ok(*operand),
            list => Err(list
                .is_not("a number")
                .help("`sum(…)` adds up a list, and `for` goes through it")),
        }
    }

    pub fn condition(&self) -> Result<Operand, Error> {
        match self.single() {
            Self::Condition(operand) => Ok(*operand),
            number @ Self::Number(_) => {
                Err(number.is_not("a condition").help("compare it with something, as in `… = 5`"))
            }
            list => Err(list
                .is_not("a condition")
                .help("`all(…)` and `any(…)` take a list of conditions")),
        }
    }

    /// A number that does not depend on digits.
    pub fn fixed(&self) -> Result<i64, Error> {
        match self.number()? {
            Operand::Number(number) => Ok(number),
            _ => Err(self.is_not("a fixed number")),
        }
    }

    /// A cell that does not depend on digits, or `None` for one that is off the board.
    pub fn cell(&self) -> Result<Option<Cell>, Error> {
        match self.single() {
            Self::Number(Operand::Cell(cell, _)) => Ok(Some(*cell)),
            Self::Number(Operand::Nothing) => Ok(None),
            other => Err(other.is_not("a cell")),
        }
    }

    /// Whether it is that cell, or a list that has it whatever the digits are.
    pub fn lists(&self, cell: Cell) -> bool {
        let is_it = |value: &Self| matches!(value, Self::Number(Operand::Cell(c, _)) if *c == cell);
        self.items().is_ok_and(|items| items.iter().any(is_it))
    }

    pub fn is_not(&self, wanted: &str) -> Error {
        let found = match self.single() {
            Self::Number(Operand::Number(number)) => format!("the number {number}"),
            Self::Number(Operand::Nothing) => "no value (off the board, or a division by 0)".into(),
            Self::Number(Operand::Cell(cell, _)) => format!("the cell {cell}"),
            Self::Number(Operand::Result(_)) => "a number that depends on digits".into(),
            Self::Condition(_) => "a condition".into(),
            Self::List(items) => format!("a list of {} items", items.len()),
            Self::Filtered(_) => "a list".into(),
        };
        Error::new(format!("expected {wanted}, found {found}"))
    }
}
