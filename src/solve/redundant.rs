//! Which clues can a puzzle do without?

use std::slice;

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
    /// That no other clue can go. It is proved when none is undecided.
    pub claim: Claim,
}

/// For a puzzle whose only solution is given, the clues without which it would still be the only one.
pub fn redundant(solver: &mut dyn Solver, solution: &Grid, budget: Budget) -> Redundancy {
    let mut found = Redundancy { clues: vec![], undecided: vec![], claim: Claim::BY_ENGINE };
    let count = solver.puzzle().clues().len();
    for clue in 0..count {
        let rival = if budget.expired() {
            Err(Claim::OutOfBudget)
        } else {
            let others = (0..count).filter(|&other| other != clue).collect_vec();
            let excluding = Query::excluding(slice::from_ref(solution));
            solver.find(&Query { clues: Some(&others), ..excluding }, &budget)
        };
        match rival {
            Ok(_) => {}
            Err(Claim::Proved { .. }) => found.clues.push(clue),
            Err(claim) => {
                found.undecided.push(clue);
                found.claim = claim;
            }
        }
    }
    found
}
