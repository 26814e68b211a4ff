//! The best solution, by asking again for a better one.

use super::staged::Staged;
use crate::bits;
use crate::constraint::{Constraint, Objective, Origin, Sum, System, UNBOUNDED, Var};
use crate::engine::{Budget, End};

/// Replaces `best`, the domains of a solution, by better ones until none is left or the budget ends.
///
/// The gain asked for doubles with each success and starts again from 1 after a failure, so the
/// number of searches grows at most with the square of the logarithm of the objective's range.
pub fn improve(
    system: &System,
    objective: &Objective,
    assumed: &[(Var, u64)],
    best: &mut Vec<u64>,
    budget: &Budget,
) -> End {
    let value = |domains: &[u64]| -> i64 {
        let term = |&(var, c): &(Var, i64)| {
            c * (system.variables[var].low + bits::lowest(domains[var]) as i64)
        };
        objective.terms.iter().map(term).sum()
    };
    let (mut bounded, mut floor, mut gain) = (system.clone(), -UNBOUNDED, 1);
    while value(best) > floor {
        let target = (value(best) - gain).max(floor);
        let bound = Sum { terms: objective.terms.clone(), range: floor..=target };
        bounded.constraints.push((Origin::Objective, Constraint::Sum(bound)));
        let (mut found, end) = Staged::default().find(&bounded, assumed, 1, budget);
        bounded.constraints.pop();
        match found.pop() {
            Some(better) => (*best, gain) = (better, 2 * gain),
            None if end == End::OutOfBudget => return end,
            None => (floor, gain) = (target + 1, 1),
        }
    }
    End::Exhausted
}
