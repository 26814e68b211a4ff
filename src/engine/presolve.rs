//! What can be deduced about a system before a solver sees it.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::budget::Budget;
use super::network::Network;
use super::probe::Prober;
use super::propagate::Propagator;
use super::wiring::Strength;
use crate::bits;
use crate::constraint::{System, Var};

/// The steps that probing may take on a 9x9, which is about a fifth of a second.
/// Larger grids get up to four times as many.
const WORK: u64 = 150_000_000;

/// Facts that hold in every solution.
#[derive(Debug)]
pub struct Presolved {
    /// Whether presolve ran. If so, constraints on settled variables are known to hold.
    pub ran: bool,
    pub domains: Vec<u64>,
    /// For the sorted cells of a cage, the sets of digits that it can still hold.
    sets: FxHashMap<Vec<Var>, Vec<u64>>,
}

/// Propagates and probes, under a fixed amount of work. `None` if that shows there is no solution.
/// If the budget ends first, the facts are fewer.
pub fn presolve(system: &System, budget: &Budget) -> Option<Presolved> {
    let mut network = Network::new(system, Strength::Thorough);
    network.reset().ok()?;
    if let Some(mut prober) = Prober::new(&mut network) {
        prober.run(WORK * (system.board.size() as u64 / 81).clamp(1, 4), budget).ok()?;
    }
    let mut sets = FxHashMap::default();
    for propagator in &network.propagators {
        if let Propagator::Sets(cage) = propagator {
            sets.insert(
                cage.cells.iter().copied().sorted().collect(),
                cage.live(&network.store).to_vec(),
            );
        }
    }
    Some(Presolved { ran: true, domains: network.domains().to_vec(), sets })
}

impl Presolved {
    /// What is known without presolve.
    pub fn nothing(system: &System) -> Self {
        Self { ran: false, domains: system.full_domains(), sets: FxHashMap::default() }
    }

    /// Those of the sets that some distinct variables may still hold together.
    pub fn possible_sets(&self, vars: &[Var], sets: &[u64]) -> Vec<u64> {
        self.sets_within(vars, &vars.iter().map(|&var| self.domains[var]).collect_vec(), sets)
    }

    /// The same, where the variables are known to have these domains.
    pub fn sets_within(&self, vars: &[Var], domains: &[u64], sets: &[u64]) -> Vec<u64> {
        let live = self.sets.get(&vars.iter().copied().sorted().collect::<Vec<_>>());
        let domains = || domains.iter().copied();
        let pool = domains().fold(0, |pool, domain| pool | domain);
        let placed =
            domains().filter(|&domain| bits::settled(domain)).fold(0, |all, domain| all | domain);
        let fits = |set: &u64| {
            set & !pool == 0 && placed & !set == 0 && domains().all(|domain| domain & set != 0)
        };
        sets.iter()
            .copied()
            .filter(fits)
            .filter(|set| live.is_none_or(|live| live.contains(set)))
            .collect()
    }
}
