//! How many solutions are there?

use serde::Serialize;

use super::answer::{Answer, Status};
use super::claim::Claim;
use super::solver::Solver;
use crate::engine::Budget;

/// The answer to "how many solutions are there?".
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Tally {
    /// The number found.
    pub count: u64,
    /// Whether the count is known to be complete. It is [`Claim::Open`] if the limit stopped it.
    #[serde(rename = "exact", serialize_with = "Claim::as_flag")]
    pub claim: Claim,
}

/// Counts the solutions, up to a limit.
pub fn count(solver: &mut dyn Solver, limit: Option<u64>, budget: Budget) -> Tally {
    match solver.count(limit, &budget) {
        // The limit was reached. Only the search for one more solution ran out of budget.
        (count, Claim::OutOfBudget) if Some(count) == limit => Tally { count, claim: Claim::Open },
        (count, claim) => Tally { count, claim },
    }
}

impl Answer for Tally {
    fn status(&self) -> Status {
        match self.claim {
            Claim::Proved { .. } if self.count == 0 => Status::None,
            Claim::Proved { .. } | Claim::Open => Status::Solved,
            _ => Status::Unknown,
        }
    }

    fn text(&self) -> String {
        let Self { count, claim } = self;
        if claim.is_proved() { count.to_string() } else { format!("at least {count}") }
    }
}
