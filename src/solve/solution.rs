//! What is a solution? Which is the best? What are they all?

use std::ops::ControlFlow;

use itertools::{Itertools, chain};
use serde::Serialize;

use super::answer::{self, Answer, Grids, Status};
use super::claim::Claim;
use super::query::Query;
use super::solver::Solver;
use crate::board::Grid;
use crate::diagnostic::Error;
use crate::engine::Budget;
use crate::puzzle::Puzzle;

/// The built-in engine's answer to "what is a solution?".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// There is one.
    Solved {
        /// The solution, which is the best one found if the puzzle has an objective.
        grid: Grid,
        /// Whether no solution has a better objective. Without an objective, it is true.
        proved_best: bool,
    },
    /// There is none.
    None,
    /// The budget ran out.
    OutOfBudget,
}

impl Outcome {
    /// The solution, if one was found.
    pub fn grid(&self) -> Option<&Grid> {
        if let Self::Solved { grid, .. } = self { Some(grid) } else { None }
    }
}

/// Any solver's answer to "what is a solution?".
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Solution {
    pub(super) status: Status,
    #[serde(flatten)]
    pub(super) grids: Grids,
    #[serde(flatten)]
    objective: Option<Objective>,
    #[serde(skip_serializing_if = "Option::is_none")]
    excluded: Option<usize>,
    #[serde(flatten)]
    claim: Claim,
    #[serde(skip)]
    pub(super) notes: Vec<Error>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
struct Objective {
    #[serde(rename = "objective")]
    value: i64,
    proved_best: bool,
}

/// Finds a solution that is not excluded: the best one, if the puzzle has an objective.
pub fn solve(solver: &mut dyn Solver, excluded: &[Grid], budget: Budget) -> Solution {
    match solver.optimum(&Query::excluding(excluded), &budget) {
        Ok((grid, claim)) => Solution::new(solver.puzzle(), Some(grid), claim, excluded),
        Err(claim) => Solution::new(solver.puzzle(), None, claim, excluded),
    }
}

/// Visits each solution that is not excluded, whatever its objective. The answer that it returns has
/// no grid, and its claim says whether any solutions are left.
pub fn solutions(
    solver: &mut dyn Solver,
    excluded: &[Grid],
    budget: Budget,
    mut visit: impl FnMut(Solution) -> ControlFlow<()>,
) -> Solution {
    let puzzle = solver.puzzle().clone();
    let mut visit = |grid| visit(Solution::new(&puzzle, Some(grid), Claim::Open, excluded));
    let claim = solver.visit(&Query::excluding(excluded), &budget, &mut visit);
    Solution::new(&puzzle, None, claim, excluded)
}

impl Solution {
    pub(super) fn new(
        puzzle: &Puzzle,
        grid: Option<Grid>,
        claim: Claim,
        excluded: &[Grid],
    ) -> Self {
        let status = match grid {
            Some(_) => Status::Solved,
            None if claim.is_proved() => Status::None,
            None => Status::Unknown,
        };
        let proved_best = claim.is_proved() && excluded.is_empty();
        let value = grid.as_ref().and_then(|grid| puzzle.objective(grid));
        // A solver may fail after it has given a grid, in its search for a better one.
        let notes = match &claim {
            Claim::Failed(errors) | Claim::Refused(errors) if grid.is_some() => {
                errors.0.iter().cloned().map(Error::warning).collect()
            }
            _ => Vec::new(),
        };
        Self {
            status,
            grids: Grids::new(grid, None),
            objective: value.map(|value| Objective { value, proved_best }),
            excluded: Some(excluded.len()).filter(|&count| count > 0),
            claim,
            notes,
        }
    }

    /// The solution, if one was found.
    pub fn grid(&self) -> Option<&Grid> {
        self.grids.grid.as_ref()
    }

    /// With a grid, the claim that none has a better objective. Without, that there is none. Both
    /// are about the grids that are not excluded.
    pub fn claim(&self) -> &Claim {
        &self.claim
    }

    pub(super) fn into_outcome(self) -> Outcome {
        let proved_best = self.objective.is_none_or(|objective| objective.proved_best);
        match self.grids.grid {
            Some(grid) => Outcome::Solved { grid, proved_best },
            None if self.claim.is_proved() => Outcome::None,
            None => Outcome::OutOfBudget,
        }
    }

    /// The objective's value, and whether it is known to be the best.
    fn objective_text(&self) -> Option<String> {
        let standing = match (&self.claim, self.excluded) {
            (Claim::Proved { .. }, None) => "proved best",
            (Claim::Proved { .. }, Some(_)) => "best of the grids that are not excluded",
            (Claim::Reported, None) => "the solver reports it optimal",
            (Claim::Reported, Some(_)) => {
                "the solver reports it optimal among the grids that are not excluded"
            }
            (Claim::Refuted, _) => "the solver reports it optimal, but there is a better solution",
            _ => "not proved best",
        };
        Some(format!("objective {}, {standing}", self.objective?.value))
    }
}

impl Answer for Solution {
    fn status(&self) -> Status {
        self.status
    }

    fn text(&self) -> String {
        let others = self.grids.others.iter().map(|grid| format!("\n{grid}"));
        chain!(self.grid().map(Grid::to_string), self.objective_text(), others).join("\n")
    }

    fn line(&self) -> String {
        match (self.grid().map(answer::packed), self.objective_text()) {
            (Some(grid), Some(objective)) => format!("{grid} {objective}"),
            (Some(grid), None) => grid,
            (None, _) => self.status.to_string(),
        }
    }

    fn notes(&self) -> &[Error] {
        &self.notes
    }
}
