//! Restating one constraint in a stronger kind, given which cells see each other.

use itertools::Itertools;

use super::sight::Sight;
use crate::constraint::{Constraint, MOST_SETS, Sum, System, Var, sets_summing_to};

/// A constraint that has the same solutions in this system and says more, if there is one.
pub fn sharpen(constraint: &Constraint, system: &System, sight: &Sight) -> Option<Constraint> {
    match constraint {
        Constraint::Sum(sum) => {
            as_sets(sum, system, sight).or_else(|| as_table(sum, system, sight))
        }
        &Constraint::Pair([a, b], ref relation) if sight.sees(a, b) => {
            let unequal = relation.iter().enumerate().map(|(value, set)| set & !(1 << value));
            (!unequal.clone().eq(relation.iter().copied()))
                .then(|| Constraint::Pair([a, b], unequal.collect()))
        }
        _ => None,
    }
}

/// Distinct cells with a known total hold one of the sets of digits that have that total.
fn as_sets(sum: &Sum, system: &System, sight: &Sight) -> Option<Constraint> {
    let coefficient = sum.terms.iter().map(|term| term.1).all_equal_value().ok()?;
    let (total, digits) = (sum.total()?, system.board.digits);
    let cells = sum.variables();
    if cells.len() < 2 || total % coefficient != 0 || !sight.all_see(&cells) {
        return None;
    }
    let sets = sets_summing_to(digits, digits.all(), cells.len(), total / coefficient, MOST_SETS)?;
    Some(Constraint::Sets(cells, sets.into()))
}

/// A sum of one or two variables is a list of what it allows.
fn as_table(sum: &Sum, system: &System, sight: &Sight) -> Option<Constraint> {
    let range = |var: Var| system.variables[var];
    match sum.terms[..] {
        [(a, p)] => {
            Some(Constraint::Within(a, range(a).such_that(|x| sum.range.contains(&(p * x)))))
        }
        [(a, p), (b, q)] => {
            let distinct = sight.sees(a, b);
            let allowed = |x, y| sum.range.contains(&(p * x + q * y)) && !(distinct && x == y);
            let relation = range(a).iter().map(|x| range(b).such_that(|y| allowed(x, y)));
            Some(Constraint::Pair([a, b], relation.collect()))
        }
        _ => None,
    }
}
