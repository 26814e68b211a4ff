//! What each built-in rule declares about itself, and what each use of one can do.

use std::fmt::Debug;

use super::args::{Args, Context};
use super::clause::Clause;
use super::fit::fit;
use super::shape::Shape;
use super::signature::{Cells, Signature};
use crate::board::Grid;
use crate::constraint::Constraints;
use crate::diagnostic::{Code, Error};

/// One use of a rule, with its arguments and cells.
pub(crate) trait Rule: Debug + Send + Sync {
    /// The meaning, in plain arithmetic. It does not call `lower`, which it is there to check.
    fn holds(&self, grid: &Grid) -> bool;
    fn lower(&self, into: &mut Constraints);
    fn draw(&self) -> Vec<Shape>;
}

pub(super) type Reading = Result<Box<dyn Rule>, Error>;

/// What there is to know about a rule before it is used.
#[derive(Debug)]
pub struct Descriptor {
    /// The word that starts its statement.
    pub keyword: &'static str,
    /// Its section of the reference.
    pub family: Family,
    /// The form of its statement.
    pub signature: Signature,
    /// What it means.
    pub help: &'static str,
    /// One use of it.
    pub example: Example,
    pub(super) read: fn(&Args) -> Reading,
}

impl PartialEq for Descriptor {
    fn eq(&self, other: &Self) -> bool {
        self.keyword == other.keyword
    }
}

impl Descriptor {
    /// How its statement is written. Brackets mark what may be left out, and `…` what may repeat.
    pub fn usage(&self) -> String {
        format!("{} {}", self.keyword, self.signature).trim_end().into()
    }

    /// Checks a clause, and makes its rule.
    pub(crate) fn read(&self, clause: &Clause, context: &Context) -> Reading {
        let args = fit(&self.signature, clause, context).map_err(|error| match error.code {
            Code::Usage if error.help.is_none() => error.help(self.how_to_write()),
            _ => error,
        });
        args.and_then(|args| (self.read)(&args)).map_err(|error| error.or_code(Code::Usage))
    }

    /// Whether `|` separates groups that the rule compares. On any other rule, it repeats the rule.
    pub fn compares_groups(&self) -> bool {
        matches!(self.signature.cells, Cells::Groups { .. })
    }

    /// The help for a statement that does not have its form.
    pub(crate) fn how_to_write(&self) -> String {
        format!("write `{}`, as in `{}`", self.usage(), self.example.statement)
    }
}

/// A section of the rule reference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Rules that hold everywhere.
    Grid,
    /// Rules on cells in any order.
    Set,
    /// Rules on two cells.
    Pair,
    /// Rules on cells in order.
    Line,
    /// Rules on cells that run away from a clue outside the grid.
    Outside,
}

/// A statement for a classic 9x9 board, and digits that it allows and forbids.
#[derive(Debug)]
pub struct Example {
    /// The statement.
    pub statement: &'static str,
    /// The cells that the digits are for.
    pub cells: &'static str,
    /// Digits that are part of some solution.
    pub allows: &'static str,
    /// Digits that are part of no solution, though they would be without the statement.
    pub forbids: &'static str,
}

pub(super) const fn example(
    statement: &'static str,
    cells: &'static str,
    allows: &'static str,
    forbids: &'static str,
) -> Example {
    Example { statement, cells, allows, forbids }
}
