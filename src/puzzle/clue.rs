//! One thing that a solution must satisfy.

use itertools::Itertools;

use super::condition::Conditions;
use crate::board::Grid;
use crate::constraint::Constraints;
use crate::constraint::expression::Lowering;
use crate::diagnostic::{Code, Error};
use crate::rules::shape::Shape;
use crate::rules::{Clause, Descriptor, Group, Rule};

/// One use of a built-in rule, or the conditions of one statement.
///
/// Clues are flat. Each given and cage of a map is a clue, and so is each group after a `|`, and
/// each use of a built-in rule inside a `for` or a `rule`, just as if it were written out.
#[derive(Debug)]
pub struct Clue {
    /// The rule, its arguments and cells, and its place in the source.
    pub clause: Clause,
    pub(super) meaning: Meaning,
    pub(super) source: Source,
    /// Whether its meaning depends on other clues, as that of `negative` does on the dots.
    pub(super) sees_others: bool,
}

#[derive(Debug)]
pub(super) enum Meaning {
    Rule(&'static Descriptor, Box<dyn Rule>),
    /// With the shapes that stand for them in a picture.
    Conditions(Box<Conditions>, Vec<Shape>),
}

/// How a clue came to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    /// It is written out.
    Statement,
    /// It is a cage of a map, or comes from a `for` or a `rule`, and so shares its line with others.
    Part,
    /// Likewise, and the drawing of the rule that it comes from stands in for its own.
    UndrawnPart,
}

impl Clue {
    /// The built-in rule that it is a use of. `None` for conditions.
    pub fn rule(&self) -> Option<&'static Descriptor> {
        if let Meaning::Rule(rule, _) = self.meaning { Some(rule) } else { None }
    }

    /// Whether it is a use of that rule.
    pub fn is(&self, rule: &Descriptor) -> bool {
        self.rule() == Some(rule)
    }

    /// Whether a grid satisfies the clue.
    pub fn holds(&self, grid: &Grid) -> bool {
        match &self.meaning {
            Meaning::Rule(_, rule) => rule.holds(grid),
            Meaning::Conditions(conditions, _) => conditions.broken(grid).is_none(),
        }
    }

    /// The errors have no place yet.
    pub(super) fn lower(
        &self,
        lowering: &mut Lowering,
        into: &mut Constraints,
    ) -> Result<(), Error> {
        match &self.meaning {
            Meaning::Rule(_, rule) => rule.lower(into),
            Meaning::Conditions(it, _) => lowering.conditions(&it.ground, &it.all, into)?,
        }
        Ok(())
    }

    pub(crate) fn draw(&self) -> Vec<Shape> {
        match &self.meaning {
            _ if self.source == Source::UndrawnPart => vec![],
            Meaning::Rule(_, rule) => rule.draw(),
            Meaning::Conditions(_, shapes) => shapes.clone(),
        }
    }

    /// The error for a grid that breaks the clue.
    pub(super) fn broken_by(&self, grid: &Grid) -> Error {
        let culprits = match &self.meaning {
            Meaning::Rule(..) => None,
            Meaning::Conditions(conditions, _) => conditions.culprits(grid),
        };
        let digits = |group: &Group| grid.at(&group.cells).iter().take(64).join(" ");
        let held = culprits.unwrap_or_else(|| self.clause.groups.iter().map(digits).join(" | "));
        let remark = if held.is_empty() { held } else { format!("the grid has {held}") };
        Error::new(format!("the grid breaks this `{}`", self.clause.keyword))
            .label(self.clause.span, remark)
            .with_code(Code::BrokenRule)
    }
}
