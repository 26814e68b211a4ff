//! A search that starts cheaply, and pays for stronger deductions only if the puzzle resists.

use std::ops::ControlFlow::{Break, Continue};

use crate::constraint::{System, Var};
use crate::engine::{Budget, End, Search, Strength};

/// The steps that the first search may take: about what it costs to derive sums on a 9x9.
const FIRST_STEPS: u64 = 30_000;

/// Holds the searches of one system, which every call must pass again.
#[derive(Default)]
pub struct Staged {
    first: Option<Search>,
    full: Option<Search>,
}

impl Staged {
    /// The search with the stronger deductions.
    pub fn full(&mut self, system: &System) -> &mut Search {
        let strength =
            if crate::tune("thorough", 0.0) > 0.0 { Strength::Thorough } else { Strength::Full };
        self.full.get_or_insert_with(|| Search::new(system, strength))
    }

    /// Drops what was learnt about where to guess, so that an answer does not depend on earlier ones.
    pub fn forget(&mut self) {
        for search in self.first.iter_mut().chain(&mut self.full) {
            search.brancher.forget(&search.network);
        }
    }

    /// The domains of up to `wanted` different solutions.
    pub fn find(
        &mut self,
        system: &System,
        assumed: &[(Var, u64)],
        wanted: usize,
        budget: Budget,
    ) -> (Vec<Vec<u64>>, End) {
        let mut found: Vec<Vec<u64>> = Vec::new();
        let mut run = |search: &mut Search, budget| {
            search.run(assumed.iter().copied(), budget, |domains| {
                if !found.iter().any(|known| known == domains) {
                    found.push(domains.to_vec());
                }
                if found.len() == wanted { Break(()) } else { Continue(()) }
            })
        };
        let first = self.first.get_or_insert_with(|| Search::new(system, Strength::Locked));
        let steps = crate::tune("plain", FIRST_STEPS as f32) as u64;
        let mut end = run(
            first,
            if first.network.has_propagators() {
                budget.and_steps(steps)
            } else {
                budget.and_steps(100 * steps)
            },
        );
        if end == End::OutOfBudget && crate::tune("carry", 1.0) > 0.0 {
            let b = first.brancher.clone();
            self.full(system).brancher = b;
        }
        let (mut left, mut slice) = (budget.nodes, crate::tune("slice", 1e18) as u64);
        while end == End::OutOfBudget && left > 0 && !budget.expired() {
            end = run(self.full(system), budget.and_work(left.min(slice)));
            left = left.saturating_sub(slice);
            slice = (slice as f32 * crate::tune("grow", 2.0)) as u64;
        }
        (found, end)
    }
}
