//! What a puzzle states in expressions: conditions, and an objective.

use itertools::Itertools;

use crate::board::Grid;
use crate::constraint::expression::ground::{Ground, Operand};
use crate::diagnostic::Span;

/// The `require`s of one statement, written out.
#[derive(Debug, Default)]
pub struct Conditions {
    pub ground: Ground,
    pub all: Vec<Operand>,
}

impl Conditions {
    /// The first that the grid breaks.
    pub fn broken(&self, grid: &Grid) -> Option<Operand> {
        let value = self.ground.on(grid);
        self.all.iter().copied().find(|&condition| value(condition) != Some(1))
    }

    /// The digits that the first broken `require` reads, as in `r1c1 = 5, r2c3 = 7`. A loop may
    /// cover the whole board, and this says where it fails.
    pub fn culprits(&self, grid: &Grid) -> Option<String> {
        let cells = self.ground.cells(self.broken(grid)?);
        let more = if cells.len() > 12 { ", …" } else { "" };
        Some(
            cells.iter().take(12).map(|&cell| format!("{cell} = {}", grid[cell])).join(", ") + more,
        )
    }
}

/// An expression to make as small or as large as the rules allow.
#[derive(Debug)]
pub struct Objective {
    pub ground: Ground,
    pub value: Operand,
    pub maximize: bool,
    pub span: Span,
}

impl Objective {
    /// It has a value on every grid, or the lowering would have refused it.
    pub fn value(&self, grid: &Grid) -> Option<i64> {
        self.ground.on(grid)(self.value)
    }
}
