//! Which grids a search is for.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use crate::board::Grid;
use crate::constraint::{Constraint, Origin, Sum, System, Var};
use crate::diagnostic::{Error, Errors};
use crate::engine::Budget;
use crate::model::{Format, Model, Options};
use crate::puzzle::Puzzle;

/// Which grids a search is for. The default is every solution of the puzzle.
#[derive(Clone, Debug, Default)]
pub struct Query<'a> {
    /// The indices of the clues that count, in rising order. `None` stands for all of them.
    pub(super) clues: Option<&'a [usize]>,
    /// Cells, each with the set of digits that it must keep to.
    pub(super) within: &'a [(Var, u64)],
    pub(super) excluded: &'a [Grid],
    /// Bounds on the objective, as a [cost](super::cost).
    pub(super) cost: Option<RangeInclusive<i64>>,
    /// For each cell, the digits to try first. It is only a hint.
    pub(super) preferred: &'a [u64],
}

impl<'a> Query<'a> {
    /// Every solution but these.
    pub fn excluding(excluded: &'a [Grid]) -> Self {
        Self { excluded, ..Self::default() }
    }

    /// The model whose solutions are the grids asked for, less any that `options` exclude. As CNF,
    /// it has no objective.
    pub fn model(
        &self,
        puzzle: &Puzzle,
        options: &Options,
        format: Format,
        budget: &Budget,
    ) -> Result<Model, Error> {
        let mut system = self.system(puzzle);
        for &(cell, digits) in self.within {
            system.to_mut().constraints.push((Origin::Question, Constraint::Within(cell, digits)));
        }
        let exclude = [&options.exclude, self.excluded].concat();
        let mut system = system.into_owned();
        system.objective.take_if(|_| format == Format::Cnf);
        Model::of_system(
            puzzle,
            system.into(),
            &Options { exclude, ..options.clone() },
            format,
            budget,
        )
    }

    /// The constraints of the clues that count, and the bounds on the objective.
    pub(super) fn system<'p>(&self, puzzle: &'p Puzzle) -> Cow<'p, System> {
        let whole: &System = puzzle.system();
        let mut system = match self.clues {
            Some(clues) => Cow::Owned(whole.keeping(|clue| clues.binary_search(&clue).is_ok())),
            None => Cow::Borrowed(whole),
        };
        if let (Some(range), Some(objective)) = (self.cost.clone(), &whole.objective) {
            let bound = Sum { terms: objective.terms.clone(), range };
            system.to_mut().constraints.push((Origin::Question, Constraint::Sum(bound)));
        }
        system
    }

    /// Checks by plain arithmetic that a grid keeps the rules that count, and is one of those asked
    /// for. Its cost is left to whoever set the bounds.
    pub(super) fn verify(&self, puzzle: &Puzzle, grid: &Grid) -> Result<(), Errors> {
        let keeps = |clues: &[usize]| {
            grid.broken_houses().next().is_none()
                && clues.iter().all(|&clue| puzzle.clues()[clue].holds(grid))
        };
        if !self.clues.is_some_and(keeps) {
            puzzle.verify(grid)?;
        }
        let digits = puzzle.board().digits;
        let strays = |&(cell, set): &(Var, u64)| digits.only(grid.digits()[cell]) & set == 0;
        if self.within.iter().any(strays) || self.excluded.contains(grid) {
            return Err(not_asked_for());
        }
        Ok(())
    }
}

pub fn not_asked_for() -> Errors {
    Error::new("the solver gave a grid that its model excludes").into()
}
