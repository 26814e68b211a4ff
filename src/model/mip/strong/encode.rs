//! The order of the strong formulation's rows, and which encoding each kind gets.

use super::state::Strong;
use crate::constraint::{Constraint, Diagram, Origin, Sum, Var, derive};
use crate::model::mip::builder::{Builder, Choice};
use crate::model::mip::{flow, textbook};
use crate::model::prepare::Strengthened;

/// The most arcs of a diagram's exact flow.
const MOST_ARCS: usize = 3000;

pub fn encode(builder: &mut Builder) {
    let system = builder.system;
    let Strengthened { sight, constraints, innies } = builder.prepared.strengthened();
    builder.add_all_binaries();
    let mut strong = Strong { builder, sight, cliques_of: vec![vec![]; system.variables.len()] };
    strong.houses(&constraints);
    for (origin, constraint) in &constraints {
        if !matches!(**constraint, Constraint::Distinct(_)) {
            strong.builder.begin(origin);
            strong.constraint(constraint);
        }
    }
    strong.derived_sums(innies.short);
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
        let diagram = diagram.trimmed(vars.iter().map(|&var| self.builder.domain(var)));
        if flow::exact_size(&choices, &diagram) <= MOST_ARCS {
            flow::exact(self.builder, &choices, &diagram);
        } else {
            flow::compact(self.builder, &choices, &diagram);
        }
    }

    /// Innies and outies.
    fn derived_sums(&mut self, innies: Vec<(Origin, Sum)>) {
        let system = self.builder.system;
        for (origin, sum) in innies {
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
