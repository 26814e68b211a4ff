//! Rules of a puzzle's own: `require`, `for`, `rule` and objectives.
//!
//! ```text
//! statements ─ check ─ expand ─ ground ─┬─ its value on a grid
//!                                       └─ lower ─ constraints
//! ```

mod check;
mod expand;
mod ground;
mod lower;

use std::ops::Range;

pub use check::Definitions;
pub use expand::{Expander, in_use};
#[cfg(test)]
pub use expand::{FUNCTIONS, LISTS};
use ground::{Ground, Operand};
use itertools::Itertools;
pub use lower::Lowering;

use crate::board::Grid;
use crate::diagnostic::Span;
use crate::rules::shape::{Colour, Shape};
use crate::rules::{Clause, Rule, Value};

/// What one statement asks for, written out.
#[derive(Debug, Default)]
pub struct Requirements {
    ground: Ground,
    conditions: Vec<Operand>,
    /// The built-in rules that it uses, among the clauses of its [`Expander`].
    pub clauses: Range<usize>,
    /// Whether it goes by the order of a list, and so is best drawn as a line.
    is_ordered: bool,
    /// The name of the defined rule that it is a use of.
    rule: Option<String>,
}

/// A `require`, a `for`, or one use of a rule that the puzzle defines.
#[derive(Debug)]
pub struct Custom {
    requirements: Requirements,
    /// The built-in rules that it uses.
    rules: Vec<Box<dyn Rule>>,
    shapes: Vec<Shape>,
}

impl Custom {
    /// `clause` is the statement, with the arguments and cells that a defined rule is given.
    pub fn new(requirements: Requirements, rules: Vec<Box<dyn Rule>>, clause: &Clause) -> Self {
        let label = clause.arguments.iter().map(|argument| &argument.0);
        let label = label.filter(|value| matches!(value, Value::Number(_))).join(" ");
        let shapes = clause.groups.iter().map(|group| {
            let cells = group.cells.clone();
            let is_line = cells.len() > 1 && cells.windows(2).all(|step| step[0].touches(step[1]));
            match label.is_empty() {
                _ if is_line && requirements.is_ordered => Shape::Line(cells, Colour::Lavender),
                true => Shape::Shade(cells, Colour::Lavender),
                // The star keeps the number from being read as a killer sum.
                false => Shape::Cage(cells, format!("{label}*")),
            }
        });
        Self { shapes: shapes.collect(), requirements, rules }
    }

    pub fn holds(&self, grid: &Grid) -> bool {
        self.broken(grid).is_none() && self.rules.iter().all(|rule| rule.holds(grid))
    }

    /// The first condition that the grid breaks.
    fn broken(&self, grid: &Grid) -> Option<Operand> {
        let value = self.requirements.ground.on(grid);
        self.requirements.conditions.iter().copied().find(|&condition| value(condition) != Some(1))
    }

    /// The digits that the first broken `require` reads, as in `r1c1 = 5, r2c3 = 7`. A loop may
    /// cover the whole board, and this says where it fails.
    pub fn culprits(&self, grid: &Grid) -> Option<String> {
        let cells = self.requirements.ground.cells(self.broken(grid)?);
        let more = if cells.len() > 12 { ", …" } else { "" };
        Some(
            cells.iter().take(12).map(|&cell| format!("{cell} = {}", grid[cell])).join(", ") + more,
        )
    }

    /// The drawings of its built-in rules, or else its own cells, and then the statement itself.
    /// A cage with a number says more than any of those rules, and stands in for them.
    pub fn draw(&self) -> Vec<Vec<Shape>> {
        let is_cage = matches!(self.shapes[..], [Shape::Cage(..)]);
        let rules = if is_cage { &[] } else { &self.rules[..] };
        let cells = self.shapes.iter().filter(|_| rules.is_empty()).cloned();
        let legend = self.requirements.rule.as_deref().map(Shape::own_rule);
        let own = cells.chain(legend).chain([Shape::Caption]).collect();
        rules.iter().map(|rule| rule.draw()).chain([own]).collect()
    }
}

/// An expression to make as small or as large as the rules allow.
#[derive(Debug)]
pub struct Objective {
    ground: Ground,
    value: Operand,
    maximize: bool,
    pub span: Span,
}

impl Objective {
    /// It has a value on every grid, or the lowering would have refused it.
    pub fn value(&self, grid: &Grid) -> Option<i64> {
        self.ground.on(grid)(self.value)
    }
}
