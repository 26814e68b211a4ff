//! The objective as solvers see it: always to be minimised, and without its constant.

use std::ops::ControlFlow::Break;

use crate::bits;
use crate::board::Grid;
use crate::constraint::{Objective, System, Var};
use crate::engine::{Budget, Search, Strength};

/// Gives the cost of solutions. That is a sum over helpers too, whose values a grid does not show,
/// so the engine works them out from the cells.
pub struct Costs<'a> {
    system: &'a System,
    objective: &'a Objective,
    search: Search,
}

impl<'a> Costs<'a> {
    /// `None` if there is no objective.
    pub fn new(system: &'a System) -> Option<Self> {
        let objective = system.objective.as_ref()?;
        Some(Self { system, objective, search: Search::new(system, Strength::Plain) })
    }

    pub fn of(&mut self, solution: &Grid) -> i64 {
        let Self { system, objective, search } = self;
        let mut cost = None;
        search.run(system.assignment(solution), &Budget::UNLIMITED, |domains| {
            let value = |var: Var| system.variables[var].low + bits::lowest(domains[var]) as i64;
            cost = Some(objective.terms.iter().map(|&(var, c)| c * value(var)).sum());
            Break(())
        });
        cost.expect("a grid that keeps the rules satisfies their constraints")
    }
}
