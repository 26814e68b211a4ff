//! The two searches that generation rests on: for a random solution, and for a rival to it.

use std::ops::ControlFlow::{Break, Continue};

use rand::seq::IteratorRandom;

use super::Random;
use crate::bits;
use crate::constraint::{System, Var};
use crate::engine::{Budget, End, Network, Search, Strength};

/// The steps that the search for a random solution may take.
const FILL_WORK: u64 = 5_000_000_000;

/// How hard one search tries.
#[derive(Clone, Copy)]
pub struct Effort {
    pub strength: Strength,
    pub guesses: u64,
}

/// What a search for one solution comes to.
pub enum Finding {
    /// The domains of a solution.
    Found(Vec<u64>),
    None,
    Unknown,
}

/// Searches of one system, which are set up when first needed and then reused.
pub struct Prover<'a> {
    pub system: &'a System,
    /// One for each strength.
    searches: [Option<Search>; 4],
    /// The steps taken since the last [`forget`](Self::forget). Setting up does not count, since
    /// only the first puzzle of a thread pays for it.
    pub work: u64,
}

impl<'a> Prover<'a> {
    pub fn new(system: &'a System) -> Self {
        Self { system, searches: Default::default(), work: 0 }
    }

    /// Drops all that earlier searches left behind, so that it cannot steer the next puzzle.
    pub fn forget(&mut self) {
        self.work = 0;
        for search in self.searches.iter_mut().flatten() {
            search.brancher.forget(&search.network);
        }
    }

    pub fn network(&mut self, strength: Strength) -> &mut Network {
        &mut self.search(strength).network
    }

    fn search(&mut self, strength: Strength) -> &mut Search {
        self.searches[strength as usize].get_or_insert_with(|| Search::new(self.system, strength))
    }

    /// A solution found by guessing digits at random.
    ///
    /// An unlucky early guess can cost more than all the rest, so the search restarts, each time
    /// with more guesses. Any run that ends of itself shows that there is no solution.
    pub fn fill(&mut self, random: &mut Random) -> Finding {
        let limit = self.work + FILL_WORK;
        let mut effort =
            Effort { strength: Strength::Plain, guesses: self.system.board.size() as u64 };
        while self.work < limit {
            let finding = self.find(effort, |search, budget, found| {
                let pick = |domain, _| bits::ones(domain).choose(random).map_or(0, |bit| 1 << bit);
                search.run_picking([], budget, pick, |domains| {
                    *found = Some(domains.to_vec());
                    Break(())
                })
            });
            if !matches!(finding, Finding::Unknown) {
                return finding;
            }
            effort = Effort { strength: Strength::Full, guesses: effort.guesses * 5 / 4 + 1 };
        }
        Finding::Unknown
    }

    /// A solution other than `known`, given as the domains of the cells, that keeps the assumptions.
    pub fn rival(
        &mut self,
        known: &[u64],
        assumed: impl IntoIterator<Item = (Var, u64)>,
        effort: Effort,
    ) -> Finding {
        self.find(effort, |search, budget, found| {
            // Most rivals differ from the known solution in a few cells only.
            search.brancher.preferred[..known.len()].copy_from_slice(known);
            search.run(assumed, budget, |domains| {
                if domains.starts_with(known) {
                    return Continue(());
                }
                *found = Some(domains.to_vec());
                Break(())
            })
        })
    }

    fn find(
        &mut self,
        effort: Effort,
        run: impl FnOnce(&mut Search, &Budget, &mut Option<Vec<u64>>) -> End,
    ) -> Finding {
        let (search, mut found) = (self.search(effort.strength), None);
        let before = search.network.work;
        let end = run(search, &Budget::work(effort.guesses), &mut found);
        self.work += search.network.work - before;
        match (found, end) {
            (Some(domains), _) => Finding::Found(domains),
            (None, End::OutOfBudget) => Finding::Unknown,
            (None, _) => Finding::None,
        }
    }
}
