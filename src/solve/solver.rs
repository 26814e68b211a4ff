//! What the questions need of a solver.

use std::ops::ControlFlow::{self, Break, Continue};

use super::claim::Claim;
use super::cost::Costs;
use super::query::{self, Query};
use crate::board::Grid;
use crate::constraint::UNBOUNDED;
use crate::engine::Budget;
use crate::puzzle::Puzzle;

/// A way to find solutions of one puzzle.
///
/// Only [`find`](Self::find) is needed, which any solver that reads a [`Query::model`] can do. The
/// other searches are built on it, and a solver that has a faster way overrides them. Each gives a
/// [`Claim`] on whether the query has any grids left.
pub trait Solver {
    /// The puzzle.
    fn puzzle(&self) -> &Puzzle;

    /// One grid, checked against the rules, or else why there is none to give.
    fn find(&mut self, query: &Query, budget: &Budget) -> Result<Grid, Claim>;

    /// Visits each grid, by asking again with those found so far excluded.
    fn visit(
        &mut self,
        query: &Query,
        budget: &Budget,
        visit: &mut dyn FnMut(Grid) -> ControlFlow<()>,
    ) -> Claim {
        let mut excluded = query.excluded.to_vec();
        loop {
            let grid = match self.find(&Query { excluded: &excluded, ..query.clone() }, budget) {
                Ok(grid) => grid,
                Err(claim) => return claim,
            };
            excluded.push(grid.clone());
            if visit(grid).is_break() {
                return Claim::Open;
            }
        }
    }

    /// Up to two grids, which is enough to tell whether there is exactly one.
    fn find_two(&mut self, query: &Query, budget: &Budget) -> (Vec<Grid>, Claim) {
        let mut grids = Vec::new();
        let claim = self.visit(query, budget, &mut |grid| {
            grids.push(grid);
            if grids.len() == 2 { Break(()) } else { Continue(()) }
        });
        (grids, claim)
    }

    /// The number of solutions, up to a limit.
    fn count(&mut self, limit: Option<u64>, budget: &Budget) -> (u64, Claim) {
        let mut count = 0;
        let claim = self.visit(&Query::default(), budget, &mut |_| count_one(&mut count, limit));
        (count, claim)
    }

    /// The grid with the best objective that was found, and the claim that none is better. Without
    /// an objective, it is any grid.
    fn optimum(&mut self, query: &Query, budget: &Budget) -> Result<(Grid, Claim), Claim> {
        tighten(self, query, budget)
    }
}

/// Optimises by asking again and again for a better grid. The gain asked for doubles with each
/// success and starts again from 1 after a failure, so the number of searches grows at most with the
/// square of the logarithm of the objective's range.
pub fn tighten(
    solver: &mut (impl Solver + ?Sized),
    query: &Query,
    budget: &Budget,
) -> Result<(Grid, Claim), Claim> {
    let (puzzle, mut best) = (solver.puzzle().clone(), solver.find(query, budget)?);
    let Some(mut costs) = Costs::new(puzzle.system()) else { return Ok((best, Claim::Open)) };
    let (mut cost, mut floor, mut gain) = (costs.of(&best), -UNBOUNDED, 1);
    // How well it is known that no cost is below the floor.
    let mut claim = Claim::BY_ENGINE;
    while cost > floor {
        let target = (cost - gain).max(floor);
        match solver.find(&Query { cost: Some(floor..=target), ..query.clone() }, budget) {
            Ok(better) => match costs.of(&better) {
                lower if lower <= target => (best, cost, gain) = (better, lower, 2 * gain),
                _ => return Ok((best, Claim::Failed(query::not_asked_for()))),
            },
            Err(none @ (Claim::Proved { .. } | Claim::Reported)) => {
                (floor, gain) = (target + 1, 1);
                claim = if claim.is_proved() { none } else { claim };
            }
            Err(claim) => return Ok((best, claim)),
        }
    }
    Ok((best, claim))
}

/// Counts a solution. A search stops only at the first one past the limit, so that it can tell
/// whether there are more.
pub fn count_one(count: &mut u64, limit: Option<u64>) -> ControlFlow<()> {
    if Some(*count) == limit {
        return Break(());
    }
    *count += 1;
    Continue(())
}
