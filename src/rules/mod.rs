//! The built-in rules. Each keeps its arguments, meaning, lowering, drawing and help in one place.

mod args;
mod arrow;
mod between;
mod cage;
mod candidates;
mod classes;
mod clause;
mod counting;
mod dots;
mod equal_sum;
mod houses;
mod index;
mod names;
mod neighbours;
mod regex;
mod renban;
mod same;
mod sandwich;
pub(crate) mod shape;
mod skyscraper;
mod table;
mod thermo;
mod xsum;

use std::fmt::Debug;

pub(crate) use args::{Args, Context};
pub use clause::{Clause, Group, Value};
pub(crate) use names::meant_by;
pub use names::unknown;

use crate::board::{Cell, Grid};
use crate::constraint::Constraints;
use crate::diagnostic::Error;
use crate::rules::shape::Shape;

/// Every rule, in the order of the reference.
pub static RULES: &[Descriptor] = &[
    houses::DIAGONAL,
    houses::WINDOKU,
    houses::DISJOINT,
    houses::ANTIKNIGHT,
    houses::ANTIKING,
    neighbours::ANTITAXICAB,
    neighbours::NONCONSECUTIVE,
    dots::NEGATIVE,
    classes::GLOBAL_ENTROPY,
    candidates::GIVEN,
    candidates::CANDIDATES,
    candidates::ODD,
    candidates::EVEN,
    cage::CAGE,
    cage::SUM,
    cage::DISTINCT,
    counting::CONTAINS,
    counting::COUNTING_CIRCLES,
    same::SAME,
    same::CLONE,
    equal_sum::EQUAL_SUM,
    index::INDEX,
    neighbours::LOCAL_MINIMUM,
    neighbours::LOCAL_MAXIMUM,
    table::TABLE,
    dots::WHITE,
    dots::BLACK,
    dots::X,
    dots::V,
    dots::GREATER,
    thermo::THERMO,
    thermo::SLOW_THERMO,
    thermo::WHISPER,
    arrow::ARROW,
    arrow::DOUBLE_ARROW,
    renban::RENBAN,
    renban::NABNER,
    same::PALINDROME,
    between::BETWEEN,
    between::LOCKOUT,
    equal_sum::ZIPPER,
    equal_sum::REGION_SUM,
    classes::ENTROPIC,
    classes::MODULAR,
    regex::REGEX,
    cage::LITTLE_KILLER,
    sandwich::SANDWICH,
    xsum::XSUM,
    skyscraper::SKYSCRAPER,
    skyscraper::HIDDEN_SKYSCRAPER,
    index::NUMBERED_ROOM,
];

/// The rule with this keyword, in any case.
pub fn find(keyword: &str) -> Option<&'static Descriptor> {
    RULES.iter().find(|rule| rule.keyword.eq_ignore_ascii_case(keyword))
}

/// One use of a rule, with its arguments and cells.
pub(crate) trait Rule: Debug + Send + Sync {
    /// The meaning, in plain arithmetic. It shares no code with `lower`, which it is there to check.
    fn holds(&self, grid: &Grid) -> bool;
    fn lower(&self, into: &mut Constraints);
    fn draw(&self) -> Vec<Shape>;
}

type Reading = Result<Box<dyn Rule>, Error>;

/// What there is to know about a rule before it is used.
#[derive(Debug)]
pub struct Descriptor {
    /// The word that starts its statement.
    pub keyword: &'static str,
    /// Its section of the reference.
    pub family: Family,
    /// The form of its statement. Brackets mark what may be left out, and `…` what may repeat.
    pub usage: &'static str,
    /// What it means.
    pub help: &'static str,
    /// One use of it.
    pub example: Example,
    read: fn(&mut Args) -> Reading,
}

impl Descriptor {
    /// Whether `|` separates groups that the rule compares. On any other rule, it repeats the rule.
    pub fn compares_groups(&self) -> bool {
        self.usage.contains("CELLS |")
    }

    /// The help for a statement that does not have its form.
    pub(crate) fn how_to_write(&self) -> String {
        format!("write `{}`, as in `{}`", self.usage, self.example.statement)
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

const fn example(
    statement: &'static str,
    cells: &'static str,
    allows: &'static str,
    forbids: &'static str,
) -> Example {
    Example { statement, cells, allows, forbids }
}

/// Whether the cells lie in one row or one column with none twice, so that the board makes them differ.
fn in_one_line(cells: &[Cell]) -> bool {
    let spread = |place: fn(&Cell) -> usize| {
        cells.iter().fold(0u64, |seen, cell| seen | 1 << place(cell)).count_ones() as usize
    };
    let (rows, columns) = (spread(|cell| cell.row), spread(|cell| cell.column));
    rows.min(columns) == 1 && rows.max(columns) == cells.len()
}
