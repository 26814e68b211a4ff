//! A search that starts cheaply, and pays for stronger deductions only if the puzzle resists.

use std::ops::ControlFlow::{Break, Continue};

use crate::constraint::{System, Var};
use crate::engine::{Budget, End, Search, Strength};

/// The strength of the first search.
const FIRST: Strength = Strength::Locked;

/// The steps that the first search may take: about what it costs to derive sums on a 9x9.
const FIRST_STEPS: u64 = 15_000;

/// With more digits than this, the subsets of a house save more nodes than they cost.
const MANY_DIGITS: usize = 16;

/// The searches of one system. It does not keep the system, so every call must be given the same one.
#[derive(Default)]
pub struct Staged {
    /// One for each strength, set up when it is first needed.
    searches: [Option<Search>; 4],
}

/// A copy sets up its own searches when it needs them.
impl Clone for Staged {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Staged {
    /// The search of one strength, for a caller that has stages of its own.
    pub fn at(&mut self, system: &System, strength: Strength) -> &mut Search {
        self.searches[strength as usize].get_or_insert_with(|| Search::new(system, strength))
    }

    /// The search with the stronger deductions.
    pub fn full(&mut self, system: &System) -> &mut Search {
        let strength = if is_large(system) { Strength::Thorough } else { Strength::Full };
        self.at(system, strength)
    }

    /// Sets, for each variable, the values to try first.
    pub fn prefer(&mut self, sets: impl Iterator<Item = u64>) {
        if let Some(first) = &mut self.searches[FIRST as usize] {
            first
                .brancher
                .preferred
                .iter_mut()
                .zip(sets)
                .for_each(|(preferred, set)| *preferred = set);
        }
    }

    /// Drops what was learnt about where to guess, so that an answer does not depend on earlier ones.
    pub fn forget(&mut self) {
        for search in self.searches.iter_mut().flatten() {
            search.brancher.preferred.fill(0);
            search.brancher.forget(&search.network);
        }
    }

    /// The domains of up to `wanted` different solutions that are `accepted`.
    pub fn find(
        &mut self,
        system: &System,
        assumed: &[(Var, u64)],
        accepted: impl Fn(&[u64]) -> bool,
        wanted: usize,
        budget: &Budget,
    ) -> (Vec<Vec<u64>>, End) {
        let mut found: Vec<Vec<u64>> = Vec::new();
        let mut run = |search: &mut Search, budget: &Budget| {
            search.run(assumed.iter().copied(), budget, |domains| {
                if accepted(domains) && !found.iter().any(|known| known == domains) {
                    found.push(domains.to_vec());
                }
                if found.len() == wanted { Break(()) } else { Continue(()) }
            })
        };
        let first = self.at(system, FIRST);
        // With nothing but houses, there is nothing to derive.
        let is_final = !first.network.has_propagators() && !is_large(system);
        let mut end = match is_final {
            true => run(first, budget),
            false => run(first, &budget.and_steps(FIRST_STEPS)),
        };
        if end == End::OutOfBudget && !is_final && !budget.expired() {
            let learnt = first.brancher.clone();
            let full = self.full(system);
            full.brancher = learnt;
            end = run(full, budget);
        }
        (found, end)
    }
}

fn is_large(system: &System) -> bool {
    system.board.digits.count() > MANY_DIGITS
}
