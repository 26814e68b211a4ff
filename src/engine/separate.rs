//! The propagators of a system, to be run one at a time, so that each deduction has one cause.

use super::store::{Failure, Store};
use super::wiring::{Strength, Wired, Wiring};
use crate::constraint::derive::Sight;
use crate::constraint::{Origin, System, Var};

/// Singles and locked digits are not among them: those are the network's own work.
pub struct Separate {
    wired: Vec<Wired>,
    variables: usize,
    /// The state before any propagation, which each run starts from.
    first: Vec<u64>,
    store: Store,
}

impl Separate {
    pub fn new(system: &System, sight: &Sight, strength: Strength) -> Self {
        let Wiring { words, eager: mut wired, lazy, .. } = Wiring::new(system, sight, strength);
        let variables = system.variables.len();
        wired.extend(lazy);
        wired.iter_mut().for_each(|wired| wired.watched.retain(|&word| word < variables));
        Self { wired, variables, store: Store::new(words.clone()), first: words }
    }

    pub fn count(&self) -> usize {
        self.wired.len()
    }

    /// The domains that the givens, and other constraints on one variable, leave.
    pub fn first_domains(&self) -> &[u64] {
        &self.first[..self.variables]
    }

    /// The variables that a propagator reads.
    pub fn inputs(&self, index: usize) -> &[Var] {
        &self.wired[index].watched
    }

    /// The houses and clues that a propagator's deductions rest on.
    #[cfg_attr(
        not(test),
        expect(dead_code, reason = "a rating counts steps, and does not cite them")
    )]
    pub fn origin(&self, index: usize) -> &Origin {
        &self.wired[index].origin
    }

    /// Roughly the steps that a run takes.
    pub fn cost(&self, index: usize) -> usize {
        self.wired[index].cost + self.first.len() / 4
    }

    /// Sets that variables must lie in, by one propagator and the domains of its inputs alone.
    pub fn run(
        &mut self,
        index: usize,
        domains: &[u64],
    ) -> Result<impl Iterator<Item = (Var, u64)>, Failure> {
        let (store, Wired { propagator, watched, .. }) = (&mut self.store, &mut self.wired[index]);
        store.begin();
        store.words.copy_from_slice(&self.first);
        watched.iter().for_each(|&var| store.words[var] = domains[var]);
        let mut changes = None;
        while changes.replace(store.changes.len()) != Some(store.changes.len()) {
            propagator.run(store)?;
        }
        let (store, variables) = (&*store, self.variables);
        let changed = store.changes.iter().map(|change| change.0);
        Ok(changed.filter(move |&var| var < variables).map(|var| (var, store.words[var])))
    }
}
