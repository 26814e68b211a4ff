//! A cell's position, and how lists of cells are spelled.

use std::fmt::{self, Display};

/// A position in the grid. Both fields count from 0 at the top left; it prints from 1, as `r1c1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from 0.
    pub row: usize,
    /// The column, from 0.
    pub column: usize,
}

impl Cell {
    /// The cell at this row and column, both from 0.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The rows and columns from this cell to another.
    pub(crate) fn step_to(self, other: Self) -> (isize, isize) {
        (other.row as isize - self.row as isize, other.column as isize - self.column as isize)
    }

    /// Whether the two share an edge or a corner.
    pub fn touches(self, other: Self) -> bool {
        self.row.abs_diff(other.row).max(self.column.abs_diff(other.column)) == 1
    }

    /// Whether the two share an edge.
    pub fn borders(self, other: Self) -> bool {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column) == 1
    }

    /// The cells from this one to `end`, if a straight or diagonal line joins them.
    pub(crate) fn run_to(self, end: Self) -> Option<impl Iterator<Item = Self>> {
        let (down, right) = self.step_to(end);
        let along = |start: usize, way: isize, k| start.wrapping_add_signed(k * way.signum());
        (down == 0 || right == 0 || down.abs() == right.abs()).then(|| {
            (0..=down.abs().max(right.abs()))
                .map(move |k| Self::new(along(self.row, down, k), along(self.column, right, k)))
        })
    }

    /// Spells a list as a person would: three or more cells in a line become a run.
    pub(crate) fn spell(mut cells: &[Self]) -> String {
        let mut words = Vec::new();
        while let [first, rest @ ..] = cells {
            let step = rest.first().filter(|next| first.touches(**next)).map(|n| first.step_to(*n));
            let steps = cells.windows(2).take_while(|w| Some(w[0].step_to(w[1])) == step).count();
            if steps >= 2 {
                words.push(format!("{first}..{}", cells[steps]));
                cells = &cells[steps + 1..];
            } else {
                words.push(first.to_string());
                cells = rest;
            }
        }
        words.join(" ")
    }
}

impl Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}
