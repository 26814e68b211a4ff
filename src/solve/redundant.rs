//! Which clues can a puzzle do without?

use itertools::Itertools;

use super::claim::Claim;
use super::query::Query;
use super::solver::Solver;
use crate::board::Grid;
use crate::engine::Budget;

/// The clues that a puzzle with one solution can do without, each on its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Redundancy {
    /// Indices into [`Puzzle::clues`](crate::Puzzle::clues), in order.
    pub clues: Vec<usize>,
    /// Likewise for the clues whose test gave no answer.
    pub undecided: Vec<usize>,
    /// Whether `clues` is known to be complete. That is proved when no clue is undecided.
    pub claim: Claim,
}

/// For a puzzle whose only solution is given, the clues without which it would still be the only one.
pub fn redundant(solver: &mut dyn Solver, solution: &Grid, budget: Budget) -> Redundancy {
    let mut found = Redundancy { clues: vec![], undecided: vec![], claim: Claim::BY_ENGINE };
    for clue in 0..solver.puzzle().clues().len() {
        match can_go(solver, clue, solution, &budget) {
            Ok(true) => found.clues.push(clue),
            Ok(false) => {}
            Err(claim) => {
                found.undecided.push(clue);
                found.claim = claim;
            }
        }
    }
    found
}

/// Whether the puzzle, with the clue deleted from its text, would have this solution and no other.
///
/// Deleting a clue can also forbid grids: without its dot, a pair of cells falls under `negative`.
/// The solver only sets the clue aside, so each grid is tested for that too.
fn can_go(
    solver: &mut dyn Solver,
    clue: usize,
    solution: &Grid,
    budget: &Budget,
) -> Result<bool, Claim> {
    let puzzle = solver.puzzle().clone();
    if budget.expired() {
        return Err(Claim::OutOfBudget);
    }
    if !puzzle.survives_deleting(clue, solution) {
        return Ok(false);
    }
    let others = (0..puzzle.clues().len()).filter(|&other| other != clue).collect_vec();
    let mut excluded = vec![solution.clone()];
    loop {
        match solver.find(&Query { clues: Some(&others), ..Query::excluding(&excluded) }, budget) {
            Ok(rival) if puzzle.survives_deleting(clue, &rival) => return Ok(false),
            Ok(false_rival) => excluded.push(false_rival),
            Err(Claim::Proved { .. }) => return Ok(true),
            Err(claim) => return Err(claim),
        }
    }
}
