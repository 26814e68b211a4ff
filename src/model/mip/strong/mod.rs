//! The formulation that solvers finish soonest on.
//!
//! Each constraint gets rows that describe its convex hull, or come close, and that a solver's own
//! bound propagation and probing can follow. Where those would be too many, it gets compact ones.

mod cages;
mod houses;
mod pairs;
mod sums;

use std::borrow::Cow;

use super::builder::{Builder, Choice};
use super::{flow, textbook};
use crate::constraint::derive::{self, Sight};
use crate::constraint::{Constraint, Diagram, Var};

/// The most terms of a derived sum whose cells do not all see one another.
const LONGEST_INNIES: usize = 5;

/// The most arcs of a diagram's exact flow.
const MOST_ARCS: usize = 3000;

struct Strong<'a, 'b> {
    builder: &'a mut Builder<'b>,
    sight: Sight,
    /// For each cell, the numbers of the sets of distinct cells that it is in and that have rows.
    cliques_of: Vec<Vec<usize>>,
}

pub fn encode(builder: &mut Builder) {
    let (system, sight) = (builder.system, Sight::new(builder.system));
    let sharpen =
        |stated| derive::sharpen(stated, system, &sight).map_or(Cow::Borrowed(stated), Cow::Owned);
    let constraints: Vec<_> =
        system.constraints.iter().map(|(origin, c)| (origin.clone(), sharpen(c))).collect();
    builder.add_all_binaries();
    let mut strong = Strong { builder, sight, cliques_of: vec![vec![]; system.variables.len()] };
    strong.houses(&constraints);
    for (origin, constraint) in &constraints {
        if !matches!(**constraint, Constraint::Distinct(_)) {
            strong.builder.begin(origin);
            strong.constraint(constraint);
        }
    }
    strong.derived_sums();
}

impl Strong<'_, '_> {
    fn constraint(&mut self, constraint: &Constraint) {
        if self.builder.can_skip(constraint) {
            return;
        }
        match constraint {
            Constraint::Sets(cells, sets) => self.cage(cells, sets),
            Constraint::Pair(vars, relation) => self.pair(*vars, relation),
            Constraint::Sum(sum) => self.sum(sum),
            Constraint::Path(vars, diagram) => self.path(vars, diagram),
            _ => textbook::rows(self.builder, constraint),
        }
    }

    fn path(&mut self, vars: &[Var], diagram: &Diagram) {
        let choices: Vec<Choice> = vars.iter().map(|&var| self.builder.choice(var)).collect();
        let domains: Vec<u64> = vars.iter().map(|&var| self.builder.domain(var)).collect();
        let diagram = diagram.within(&domains).reduced();
        if flow::exact_size(&choices, &diagram) <= MOST_ARCS {
            flow::exact(self.builder, &choices, &diagram);
        } else {
            flow::compact(self.builder, &choices, &diagram);
        }
    }

    /// Innies and outies.
    fn derived_sums(&mut self) {
        let system = self.builder.system;
        for (origin, sum) in derive::innies_and_outies(system, &self.sight, LONGEST_INNIES).short {
            self.builder.begin(&origin);
            let (is_single, sum) = (sum.terms.len() == 1, Constraint::Sum(sum));
            match derive::sharpen(&sum, system, &self.sight) {
                // Even a sum of one cell stays a row: it is for the solver to fix that cell.
                _ if is_single => textbook::rows(self.builder, &sum),
                Some(sharper) => self.constraint(&sharper),
                None => self.constraint(&sum),
            }
        }
    }
}
