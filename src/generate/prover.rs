//! The two searches that generation rests on: for a random solution, and for a rival to it.

use std::ops::ControlFlow::{Break, Continue};

use rand::seq::IteratorRandom;

use super::draft::Random;
use super::error::GenerateError;
use crate::bits;
use crate::constraint::Var;
use crate::engine::{Budget, End, Search, Strength};
use crate::puzzle::Puzzle;
use crate::solve::Staged;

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
    /// Its [`Effort`] was not enough.
    OutOfBudget,
}

/// Searches of one puzzle. Each has the [`Effort`] that its caller chooses, since generation would
/// rather give up on a hard question than pay for stronger deductions.
#[derive(Clone)]
pub struct Prover {
    pub puzzle: Puzzle,
    searches: Staged,
    /// The caller's. Where an [`Effort`] ends only one search, this ends the whole generation.
    pub budget: Budget,
    /// The steps taken since the last [`restart`](Self::restart). Setting up does not count, since
    /// only the first puzzle of a thread pays for it.
    pub work: u64,
}

impl Prover {
    pub fn new(puzzle: Puzzle, budget: Budget) -> Self {
        Self { puzzle, searches: Staged::default(), budget, work: 0 }
    }

    /// Drops all that earlier searches left behind, so that it cannot steer the next puzzle.
    pub fn restart(&mut self, budget: Budget) {
        (self.budget, self.work) = (budget, 0);
        self.searches.forget();
    }

    pub fn search(&mut self, strength: Strength) -> &mut Search {
        self.searches.at(self.puzzle.system(), strength)
    }

    /// A solution found by guessing digits at random.
    ///
    /// An unlucky early guess can cost more than all the rest, so the search restarts, each time
    /// with more guesses. A run that ends with guesses to spare proves that there is no solution.
    pub fn fill(&mut self, random: &mut Random) -> Result<Vec<u64>, GenerateError> {
        let (limit, cells) = (self.work + FILL_WORK, self.puzzle.board().size());
        let mut effort = Effort { strength: Strength::Plain, guesses: cells as u64 };
        while self.work < limit {
            let pick = |domain, _| bits::ones(domain).choose(random).map_or(0, |bit| 1 << bit);
            match self.find([], effort, pick, |_| true)? {
                Finding::Found(domains) => return Ok(domains),
                Finding::None => return Err(GenerateError::NoSolution),
                Finding::OutOfBudget => {}
            }
            effort = Effort { strength: Strength::Full, guesses: effort.guesses * 5 / 4 + 1 };
        }
        Err(GenerateError::NoSolutionFound)
    }

    /// A solution other than `known`, given as the domains of the cells, that keeps the assumptions.
    pub fn rival(
        &mut self,
        known: &[u64],
        assumed: impl IntoIterator<Item = (Var, u64)>,
        effort: Effort,
    ) -> Result<Finding, GenerateError> {
        // Most rivals differ from the known solution in a few cells only.
        self.search(effort.strength).brancher.preferred[..known.len()].copy_from_slice(known);
        self.find(assumed, effort, |_, suggested| suggested, |found| !found.starts_with(known))
    }

    /// The first solution that is wanted.
    fn find(
        &mut self,
        assumed: impl IntoIterator<Item = (Var, u64)>,
        effort: Effort,
        pick: impl FnMut(u64, u64) -> u64,
        is_wanted: impl Fn(&[u64]) -> bool,
    ) -> Result<Finding, GenerateError> {
        let search = self.searches.at(self.puzzle.system(), effort.strength);
        let (before, mut found) = (search.network.work, None);
        let end = search.run_picking(assumed, &self.budget, effort.guesses, pick, |domains| {
            found = is_wanted(domains).then(|| domains.to_vec());
            if found.is_some() { Break(()) } else { Continue(()) }
        });
        self.work += search.network.work - before;
        match (found, end) {
            _ if self.budget.expired() => Err(GenerateError::OutOfBudget),
            (Some(domains), _) => Ok(Finding::Found(domains)),
            (None, End::OutOfBudget) => Ok(Finding::OutOfBudget),
            (None, _) => Ok(Finding::None),
        }
    }
}
