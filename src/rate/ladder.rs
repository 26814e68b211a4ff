//! Solving with the simplest means that will do.

use std::mem;

use super::refute::{HEAVY, Length, Refuter};
use super::rounds::{Reach, Rounds};
use super::scale::Technique;
use crate::bits;
use crate::constraint::{Constraint, System, Var};
use crate::engine::{Budget, Network, Strength};

/// The steps that contradictions may take in all.
const WORK: u64 = 2_000_000_000;

/// Roughly the steps, for each cell, of setting up a network.
const SET_UP: u64 = 2_000;

/// Limits on the weight of a proof. When no candidate has a proof within one, the next is tried.
/// Limiting each proof by the best so far would make the rating depend on the order of the cells.
const WEIGHTS: [u32; 9] = [9, 12, 16, 22, 30, 45, 80, 200, 1000];

/// How far up the ladder a puzzle goes.
pub struct Climb {
    pub technique: Technique,
    /// How much of the technique it takes, where 1 is a middling amount.
    pub amount: f64,
    /// Whether the puzzle was finished, or shown to need search, within the work allowed.
    pub complete: bool,
    pub work: u64,
}

/// Climbs until the cells have the domains of `solution`. `None` if the budget runs out.
pub fn climb(system: &System, solution: &[u64], budget: &Budget) -> Option<Climb> {
    let mut rounds = Rounds::new(system, Strength::Plain);
    let side = (solution.len() as f64).sqrt();
    for (reach, technique, middling) in [
        (Reach::NakedSingles, Technique::NakedSingles, side),
        (Reach::HiddenSingles, Technique::HiddenSingles, side),
        (Reach::Rules, Technique::Rules, 3.0 * side),
    ] {
        let amount = rounds.exhaust(reach) as f64 / middling;
        rounds.work += SET_UP * solution.len() as u64;
        if rounds.domains.starts_with(solution) {
            return Some(Climb { technique, amount, complete: true, work: rounds.work });
        }
    }

    let has_sums = system.constraints.iter().any(|(_, it)| matches!(it, Constraint::Sum(_)));
    let (mut left, mut work) = (wrong(&rounds.domains, solution).count(), rounds.work);
    let mut strongest = None;
    for (strength, technique) in [
        (Strength::Locked, Technique::LockedCandidates),
        (Strength::Full, Technique::DerivedSums),
        (Strength::Thorough, if has_sums { Technique::SubsetsOrSums } else { Technique::Subsets }),
    ] {
        let network = strongest.insert(Network::new(system, strength));
        work += network.work + SET_UP * solution.len() as u64;
        if network.domains().starts_with(solution) {
            let amount = left as f64 / solution.len() as f64;
            return Some(Climb { technique, amount, complete: true, work });
        }
        left = wrong(network.domains(), solution).count();
    }
    let climb = by_contradiction(system, &mut strongest?, solution, budget)?;
    Some(Climb { work: work + climb.work, ..climb })
}

/// Solves in turns. Each looks for a proof against every wrong candidate, and removes those with the
/// lightest proofs. The puzzle is as hard as its hardest turn.
fn by_contradiction(
    system: &System,
    network: &mut Network,
    solution: &[u64],
    budget: &Budget,
) -> Option<Climb> {
    let mut refuter = Refuter::new(system);
    let (mut longest, mut hardest, mut weights) = (Length::default(), 0.0f64, &WEIGHTS[..]);
    'turns: while !network.domains().starts_with(solution) {
        let candidates: Vec<(Var, u64)> = wrong(network.domains(), solution).collect();
        let Some(&most) = weights.first() else {
            return by_probing(network, solution, refuter.rounds.work, budget);
        };
        let mut refuted = Vec::new();
        for &(cell, digit) in &candidates {
            if !budget.take_slow_guess() {
                return None;
            } else if refuter.rounds.work > WORK {
                break 'turns;
            }
            let length = refuter.refute(network.domains(), cell, digit, most);
            refuted.extend(length.map(|length| (length, cell, digit)));
        }
        let Some(shortest) = refuted.iter().map(|it| it.0).min() else {
            // No proof is within this limit, which bounds the rating from below if the work runs out.
            longest = longest.max(Length { weight: most + 1, steps: most.div_ceil(HEAVY) });
            hardest = hardest.max(difficulty(most + 1, candidates.len(), candidates.len()));
            weights = &weights[1..];
            continue;
        };
        let ways = refuted.iter().filter(|it| it.0.weight == shortest.weight).count();
        hardest = hardest.max(difficulty(shortest.weight, candidates.len(), ways));
        longest = longest.max(shortest);
        // To save turns, also remove each candidate whose own turn could not be the hardest.
        let is_free =
            |weight| weight <= longest.weight && difficulty(weight, candidates.len(), 1) <= hardest;
        let free =
            refuted.iter().filter(|it| it.0.weight == shortest.weight || is_free(it.0.weight));
        let removed = network.assume(free.map(|&(_, cell, digit)| (cell, !digit)));
        removed.expect("the solution satisfies the rules");
    }
    let technique = Technique::Contradiction { steps: longest.steps.max(1) };
    let complete = network.domains().starts_with(solution);
    Some(Climb { technique, amount: hardest, complete, work: refuter.rounds.work })
}

/// Supposes each wrong candidate in turn, and removes it if all the techniques together then fail.
/// Whatever survives that needs search.
fn by_probing(
    network: &mut Network,
    solution: &[u64],
    spent: u64,
    budget: &Budget,
) -> Option<Climb> {
    let left = |network: &Network| wrong(network.domains(), solution).collect::<Vec<_>>();
    let (first, start) = (left(network).len(), network.work);
    let (mut before, mut complete) = (0, true);
    network.keep_as_root();
    while complete && mem::replace(&mut before, left(network).len()) != before {
        for (cell, digit) in left(network) {
            if !budget.take_slow_guess() {
                return None;
            }
            complete = spent + network.work - start <= WORK;
            let fails = complete && network.assume([(cell, digit)]).is_err();
            let kept =
                network.reset().and_then(|()| network.assume(fails.then_some((cell, !digit))));
            kept.expect("the solution satisfies the rules");
            network.keep_as_root();
        }
    }
    let (technique, left) = match before {
        1.. if complete => (Technique::Search, before),
        _ => (Technique::CompoundContradiction, first),
    };
    let amount = left as f64 / (4 * solution.len()) as f64;
    Some(Climb { technique, amount, complete, work: spent + network.work - start })
}

/// A proof is harder to find when fewer of the candidates have one as short. The eighth root is
/// taken by square roots, which round alike on every platform.
fn difficulty(weight: u32, candidates: usize, ways: usize) -> f64 {
    const MIDDLING: f64 = 21.0;
    f64::from(weight) * (candidates as f64 / ways as f64).sqrt().sqrt().sqrt() / MIDDLING
}

/// Each candidate that is not the solution's, as a cell and a set.
fn wrong(domains: &[u64], solution: &[u64]) -> impl Iterator<Item = (Var, u64)> {
    let of_cell = |(cell, (domain, digit)): (Var, (&u64, &u64))| {
        bits::ones(domain & !digit).map(move |bit| (cell, 1 << bit))
    };
    domains.iter().zip(solution).enumerate().flat_map(of_cell)
}
