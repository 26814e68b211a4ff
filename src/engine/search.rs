//! Depth-first search: a variable takes a value, or it does not.

use std::ops::ControlFlow;

use super::branch::Brancher;
use super::budget::Budget;
use super::network::Network;
use super::wiring::Strength;
use crate::constraint::{System, Var};

/// Steps between two looks at the clock, and at whether the budget is cancelled: about a tenth of a millisecond.
const CLOCK_STEPS: u64 = 100_000;

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// Every solution has been visited.
    Exhausted,
    /// The visitor asked to stop.
    Stopped,
    OutOfBudget,
}

pub struct Search {
    pub network: Network,
    pub brancher: Brancher,
    /// The guesses whose other branch is still to be tried, and the state before each.
    guesses: Vec<(Var, u64)>,
    saved: Vec<u64>,
}

impl Search {
    pub fn new(system: &System, strength: Strength) -> Self {
        let network = Network::new(system, strength);
        Self { brancher: Brancher::new(&network), network, guesses: vec![], saved: vec![] }
    }

    /// Visits the domains of each solution in which the assumed variables lie in their sets.
    pub fn run(
        &mut self,
        assumed: impl IntoIterator<Item = (Var, u64)>,
        budget: &Budget,
        visit: impl FnMut(&[u64]) -> ControlFlow<()>,
    ) -> End {
        self.run_picking(assumed, budget, u64::MAX, |_, suggested| suggested, visit)
    }

    /// The same with at most so many guesses, for which `pick` chooses the value, from a domain and
    /// the brancher's choice.
    pub fn run_picking(
        &mut self,
        assumed: impl IntoIterator<Item = (Var, u64)>,
        budget: &Budget,
        mut guesses_left: u64,
        mut pick: impl FnMut(u64, u64) -> u64,
        mut visit: impl FnMut(&[u64]) -> ControlFlow<()>,
    ) -> End {
        let Self { network, brancher, guesses, saved } = self;
        guesses.clear();
        saved.clear();
        let mut next_look = network.work;
        let last_step = network.work.saturating_add(budget.steps);
        let mut state = network.reset().and_then(|()| network.assume(assumed));
        loop {
            let guess = match state {
                Ok(()) => brancher.choose(network),
                Err(_) => {
                    brancher.blame(network);
                    None
                }
            };
            if state.is_ok() && guess.is_none() {
                if visit(network.domains()).is_break() {
                    return End::Stopped;
                }
                // Hidden variables are guessed last, and their other values give this solution again.
                while guesses.pop_if(|guess| network.hidden.contains(&guess.0)).is_some() {
                    saved.truncate(saved.len() - network.store.words.len());
                }
            }
            let step = if let Some((var, value)) = guess {
                let guess = (var, pick(network.domains()[var], value));
                if guesses_left == 0 || network.work > last_step || !budget.take_guess() {
                    return End::OutOfBudget;
                }
                guesses_left -= 1;
                saved.extend_from_slice(&network.store.words);
                guesses.push(guess);
                guess
            } else if let Some((var, value)) = guesses.pop() {
                let start = saved.len() - network.store.words.len();
                network.store.words.copy_from_slice(&saved[start..]);
                saved.truncate(start);
                (var, !value)
            } else {
                return End::Exhausted;
            };
            network.work += network.variables as u64;
            if network.work >= next_look {
                next_look = network.work + CLOCK_STEPS;
                if budget.expired() {
                    return End::OutOfBudget;
                }
            }
            state = network.assume([step]);
        }
    }

    /// The variables in the order that they settle on the way to a solution, given as its domains.
    pub fn settling_order(&mut self, solution: &[u64]) -> Vec<Var> {
        let mut order = self.network.settled_at_root.clone();
        let mut state = self.network.reset();
        while state.is_ok() {
            let open =
                (0..solution.len()).map(|var| (self.network.domains()[var].count_ones(), var));
            let Some((_, var)) = open.filter(|&(count, _)| count > 1).min() else { break };
            state = self.network.assume([(var, solution[var])]);
            order.extend(self.network.settled());
        }
        order
    }
}
