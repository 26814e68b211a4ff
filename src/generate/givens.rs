//! Choosing a minimal set of givens: one that leaves one solution, and needs each of its members.
//!
//! Random givens are added until propagation alone fills the grid, and then each is taken out if no
//! *rival*, or second solution, appears. A given that is needed stays needed when others go, so one
//! test of each is enough.

use super::error::GenerateError;
use super::prover::{Effort, Finding, Prover};
use super::symmetry::Orbit;
use crate::bits;
use crate::constraint::Var;
use crate::engine::Strength;

/// The first test of each given, which decides nearly all those of a classic 9x9.
const FIRST: Effort = Effort { strength: Strength::Plain, guesses: 50 };

/// The steps after which no undecided given is tested again.
const WORK: u64 = 1_500_000_000;

/// All the orbits that were on offer, in the order in which they would be given.
pub struct Givens {
    pub order: Vec<Orbit>,
    /// How many of the first it takes to leave one solution.
    pub kept: usize,
    /// The cells among those that are not proved necessary.
    pub undecided: usize,
}

/// Chooses among `orbits`, which are in a random order. Those in `fixed` are given in any case.
pub fn choose(
    prover: &mut Prover,
    solution: &[u64],
    fixed: &[Orbit],
    orbits: Vec<Orbit>,
) -> Result<Givens, GenerateError> {
    let (mut doubtful, mut spare) = enough(prover, solution, fixed, orbits);
    let (mut needed, mut effort, limit) = (fixed.to_vec(), FIRST, prover.work + WORK);
    // Cheap tests go first: each given that they remove makes the others' rivals easier to find.
    while !doubtful.is_empty() && prover.work < limit {
        for index in (0..doubtful.len()).rev() {
            let orbit = doubtful.remove(index);
            match rival(prover, solution, orbit, [&needed, &doubtful], effort)? {
                Finding::Found(_) => needed.push(orbit),
                Finding::None => spare.push(orbit),
                Finding::OutOfBudget => doubtful.insert(index, orbit),
            }
            if prover.work >= limit && effort.guesses > FIRST.guesses {
                break;
            }
        }
        effort = Effort { strength: Strength::Full, guesses: 4 * effort.guesses };
    }
    let undecided = doubtful.iter().map(|orbit| orbit.cells().len()).sum();
    let mut order = [needed.split_off(fixed.len()), doubtful].concat();
    let kept = order.len();
    order.extend(spare.iter().rev());
    Ok(Givens { order, kept, undecided })
}

/// Gives the orbits one by one, and propagates after each. Returns those that it took, and those that
/// it passed over because their cells were settled by then.
fn enough(
    prover: &mut Prover,
    solution: &[u64],
    fixed: &[Orbit],
    orbits: Vec<Orbit>,
) -> (Vec<Orbit>, Vec<Orbit>) {
    let network = &mut prover.search(Strength::Plain).network;
    let start = network.reset().and_then(|()| network.assume(digits(solution, fixed)));
    start.expect("the solution satisfies the rules");
    orbits.into_iter().partition(|&orbit| {
        let is_new = orbit.cells().iter().any(|&cell| !bits::settled(network.domains()[cell]));
        is_new && network.assume(digits(solution, &[orbit])).is_ok()
    })
}

/// A second solution, if one orbit is no longer given. It can only be new in that orbit, so each of the
/// orbit's cells is tried as the first that differs.
fn rival(
    prover: &mut Prover,
    solution: &[u64],
    orbit: Orbit,
    others: [&[Orbit]; 2],
    effort: Effort,
) -> Result<Finding, GenerateError> {
    let (cells, mut finding) = (orbit.cells(), Finding::None);
    for (index, &cell) in cells.iter().enumerate() {
        let same = cells[..index].iter().map(|&earlier| (earlier, solution[earlier]));
        let others = others.iter().flat_map(|orbits| digits(solution, orbits));
        let assumed = same.chain([(cell, !solution[cell])]).chain(others);
        match prover.rival(solution, assumed, effort)? {
            Finding::None => {}
            Finding::OutOfBudget => finding = Finding::OutOfBudget,
            found => return Ok(found),
        }
    }
    Ok(finding)
}

fn digits(solution: &[u64], orbits: &[Orbit]) -> impl Iterator<Item = (Var, u64)> {
    orbits.iter().flat_map(Orbit::cells).map(|&cell| (cell, solution[cell]))
}
