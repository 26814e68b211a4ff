//! What a solver only reports, put to the built-in engine.
//!
//! A solution file does not show which model or settings made it, and a solver's options can make
//! it pass over solutions. So its "optimal" or "infeasible" is a report until the engine agrees.

use super::answer::Status;
use super::claim::Claim;
use super::cost::Costs;
use super::engine::Engine;
use super::query::Query;
use super::solution::Solution;
use super::solver::Solver;
use crate::constraint::UNBOUNDED;
use crate::diagnostic::Error;
use crate::engine::Budget;
use crate::model::decode::{DecodeError, Decoded};
use crate::puzzle::Puzzle;

/// The steps that confirming a file may take: about a quarter of a second.
const FILE_STEPS: u64 = 250_000_000;

/// Tests a solver's report that the query has no grid: the engine proves it, refutes it, or cannot tell.
pub fn confirm(puzzle: &Puzzle, query: &Query, budget: &Budget) -> Claim {
    match Engine::new(puzzle).find(query, budget) {
        Ok(_) => Claim::Refuted,
        Err(Claim::OutOfBudget) => Claim::Reported,
        Err(proved) => proved,
    }
}

/// Tests a solver's report that no grid of the query costs less than this.
pub fn confirm_best(puzzle: &Puzzle, query: &Query, cost: i64, budget: &Budget) -> Claim {
    confirm(puzzle, &Query { cost: Some(-UNBOUNDED..=cost - 1), ..query.clone() }, budget)
}

/// The answer that a solution file gives, from what [`Puzzle::decode`] made of it.
///
/// The status is `none` if the file says that its model is infeasible. That is about the puzzle only
/// if the claim is proved, since the model may have excluded some solutions.
pub fn judge(puzzle: &Puzzle, file: Result<Decoded, DecodeError>, budget: Budget) -> Solution {
    let budget = budget.and_steps(FILE_STEPS);
    match file {
        Ok(decoded) => solved(puzzle, decoded, &budget),
        Err(DecodeError::Infeasible) => infeasible(puzzle, &budget),
        Err(error) => Solution::new(puzzle, None, Claim::Failed(error.to_errors()), &[]),
    }
}

fn solved(puzzle: &Puzzle, decoded: Decoded, budget: &Budget) -> Solution {
    let Decoded { grid, others, reports_optimal, objective } = decoded;
    let cost = Costs::new(puzzle.system()).map(|mut costs| costs.of(&grid));
    let claim = match cost.filter(|_| reports_optimal) {
        Some(cost) => confirm_best(puzzle, &Query::default(), cost, budget),
        None => Claim::Open,
    };
    let mut solution = Solution::new(puzzle, Some(grid), claim, &[]);
    solution.grids.others = others;
    // Some solvers print only six digits.
    if let (Some(stated), Some(cost)) = (objective, cost)
        && (stated - cost as f64).abs() > 0.5 + 1e-5 * stated.abs()
    {
        let message = format!(
            "the file's objective value, {stated}, is not this puzzle's: its model gives the grid {cost}"
        );
        let help = "was the model made from another puzzle, or from an earlier version?";
        solution.notes.push(Error::new(message).help(help).warning());
    }
    solution
}

fn infeasible(puzzle: &Puzzle, budget: &Budget) -> Solution {
    let (grids, rest) = Engine::new(puzzle).find_two(&Query::default(), budget);
    let (claim, known) = match (grids.len(), rest.is_proved()) {
        (0, true) => (rest, None),
        (0, false) => (Claim::Reported, None),
        (1, true) => (Claim::Refuted, Some("exactly one solution")),
        (1, false) => (Claim::Refuted, Some("a solution")),
        _ => (Claim::Refuted, Some("several solutions")),
    };
    let mut solution = Solution::new(puzzle, None, claim, &[]);
    solution.status = Status::None;
    solution.notes.extend(known.map(|known| {
        Error::new(format!("the puzzle itself has {known}"))
            .help("unless the model has exclusions, it is not this puzzle's, or the solver erred")
            .warning()
    }));
    solution
}
