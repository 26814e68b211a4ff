//! What a rule takes, as data. Its usage text, its checks and its defaults all follow from this.

use std::fmt::{self, Display};

use itertools::Itertools;

use crate::board::Digits;

/// The form of a rule's statement. It prints as all that follows the keyword.
#[derive(Clone, Copy, Debug)]
pub struct Signature {
    /// What stands before the colon, in order. No two are of one kind.
    pub parameters: &'static [Parameter],
    /// What stands after it.
    pub cells: Cells,
}

/// One thing before the colon.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Parameter {
    /// A whole number.
    Number {
        /// What it is, such as `sum`.
        name: &'static str,
        /// The lowest that it may be.
        least: i64,
        /// What it means to leave it out.
        absent: Absent,
    },
    /// A digit of the puzzle.
    Digit,
    /// One digit or more.
    Digits,
    /// A word and two digits, which may be left out together.
    DigitsAfter(&'static str),
    /// One of some words.
    Word(&'static [&'static str]),
    /// The same, or nothing.
    OptionalWord(&'static [&'static str]),
    /// One or more of some words.
    Words(&'static [&'static str]),
    /// A pattern in quotes.
    Pattern,
    /// One tuple or more, each with a digit for each cell.
    Tuples,
    /// One cell or more, which make a circle or a pill.
    Circle,
}

/// What it means to leave a number out.
#[derive(Clone, Copy, Debug)]
pub enum Absent {
    /// It is an error.
    Refused,
    /// The rule says less.
    Allowed,
    /// The number is this, given the digits of the board.
    Default(fn(Digits) -> i64),
}

/// The cells of a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cells {
    /// It holds everywhere, and lists none.
    None,
    /// Exactly two, in order.
    Pair,
    /// One list. A `|` repeats the rule.
    List {
        /// The fewest cells.
        least: usize,
        /// What their order means.
        order: Order,
        /// Whether one may be listed twice.
        repeats: Repeats,
    },
    /// Two lists or more with `|` between, which the rule compares.
    Groups {
        /// Whether all must have one size.
        equal: bool,
    },
}

/// What the order of a list means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// It matters, to the rule or to its drawing.
    Kept,
    /// It does not.
    Free,
    /// The rule is about each cell by itself, so two statements say what one with both lists does.
    Cellwise,
}

/// Whether a list may name a cell twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeats {
    /// It may.
    Allowed,
    /// It may not.
    Refused,
    /// It may not, since the digits differ. So there are no more cells than digits.
    Distinct,
}

impl Parameter {
    /// A number from 0 up, which must be there.
    pub(super) const fn number(name: &'static str) -> Self {
        Self::Number { name, least: 0, absent: Absent::Refused }
    }

    /// A number from `least` up, with a default.
    pub(super) const fn or(name: &'static str, least: i64, default: fn(Digits) -> i64) -> Self {
        Self::Number { name, least, absent: Absent::Default(default) }
    }
}

impl Cells {
    pub(super) const EACH: Self = Self::list(1, Order::Cellwise, Repeats::Allowed);

    pub(super) const fn list(least: usize, order: Order, repeats: Repeats) -> Self {
        Self::List { least, order, repeats }
    }

    /// Cells in order, which may repeat.
    pub(super) const fn line(least: usize) -> Self {
        Self::list(least, Order::Kept, Repeats::Allowed)
    }

    /// Cells in order, whose digits differ.
    pub(super) const fn distinct_line(least: usize) -> Self {
        Self::list(least, Order::Kept, Repeats::Distinct)
    }

    /// Cells in any order.
    pub(super) const fn set(repeats: Repeats) -> Self {
        Self::list(1, Order::Free, repeats)
    }
}

impl Signature {
    pub(super) const fn new(parameters: &'static [Parameter], cells: Cells) -> Self {
        Self { parameters, cells }
    }

    /// The number that the rule takes when none is given, on a board with these digits.
    pub fn default_number(&self, digits: Digits) -> Option<i64> {
        self.parameters.iter().find_map(|parameter| match parameter {
            Parameter::Number { absent: Absent::Default(default), .. } => Some(default(digits)),
            _ => None,
        })
    }

    /// The fewest cells in a list.
    pub fn least_cells(&self) -> usize {
        match self.cells {
            Cells::None => 0,
            Cells::Pair => 2,
            Cells::List { least, .. } => least,
            Cells::Groups { .. } => 1,
        }
    }

    /// What the order of the cells means.
    pub fn order(&self) -> Order {
        if let Cells::List { order, .. } = self.cells { order } else { Order::Kept }
    }

    /// Whether a list may name a cell twice.
    pub fn repeats(&self) -> Repeats {
        if let Cells::List { repeats, .. } = self.cells { repeats } else { Repeats::Allowed }
    }

    /// The words that it takes as they stand, like `row` in `index row:`.
    pub(crate) fn words(&self) -> impl Iterator<Item = &'static str> {
        let words = |parameter: &'static Parameter| match parameter {
            Parameter::Word(words) | Parameter::OptionalWord(words) | Parameter::Words(words) => {
                *words
            }
            Parameter::DigitsAfter(word) => std::slice::from_ref(word),
            _ => &[],
        };
        self.parameters.iter().flat_map(words).copied()
    }

    pub(crate) fn takes_tuples(&self) -> bool {
        self.parameters.iter().any(|parameter| matches!(parameter, Parameter::Tuples))
    }
}

/// Brackets mark what may be left out, and `…` what may repeat.
impl Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = match self.cells {
            Cells::None => "",
            Cells::Pair => "CELL CELL",
            Cells::List { .. } => "CELLS",
            Cells::Groups { .. } => "CELLS | CELLS…",
        };
        let colon = if self.parameters.is_empty() || cells.is_empty() { "" } else { ": " };
        write!(f, "{}{colon}{cells}", self.parameters.iter().format(" "))
    }
}

impl Display for Parameter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number { name, absent: Absent::Refused, .. } => f.write_str(&name.to_uppercase()),
            Self::Number { name, .. } => write!(f, "[{}]", name.to_uppercase()),
            Self::Digit => f.write_str("DIGIT"),
            Self::Digits => f.write_str("DIGIT…"),
            Self::DigitsAfter(word) => write!(f, "[{word} DIGIT DIGIT]"),
            Self::Word(words) => f.write_str(&words.join(" | ")),
            Self::OptionalWord(words) => write!(f, "[{}]", words.join(" | ")),
            Self::Words(words) => write!(f, "({})…", words.join(" | ")),
            Self::Pattern => f.write_str("\"PATTERN\""),
            Self::Tuples => f.write_str("(DIGIT…)…"),
            Self::Circle => f.write_str("CIRCLE…"),
        }
    }
}
