//! The sets of cells in which a board lets no digit repeat.

use std::fmt::{self, Display};

/// A set of cells in which the board itself lets no digit repeat. Each kind counts from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum House {
    /// A row.
    Row(usize),
    /// A column.
    Column(usize),
    /// A rectangular box.
    Box(usize),
    /// A jigsaw region.
    Region(usize),
}

impl Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(i) => write!(f, "row {}", i + 1),
            Self::Column(i) => write!(f, "column {}", i + 1),
            Self::Box(i) => write!(f, "box {}", i + 1),
            Self::Region(i) => write!(f, "region {}", i + 1),
        }
    }
}
