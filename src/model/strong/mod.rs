//! The formulation that solvers finish soonest on.
//!
//! Each constraint gets rows that describe its convex hull, or come close, and that a solver's own
//! bound propagation and probing can follow. Where those rows would be too many, it keeps its textbook ones.

mod houses;
mod lines;
mod sums;

use std::borrow::Cow;

use super::builder::{Builder, Choice};
use super::textbook;
use crate::constraint::{Constraint, Origin, Var};
use crate::deduce::{self, Sight};
use crate::tune;

struct Strong<'a, 'b> {
    builder: &'a mut Builder<'b>,
    sight: Sight,
    /// The cells that have digit-set variables, sorted, with those variables.
    cages: Vec<(Vec<Var>, Choice)>,
    /// For each cell, the numbers of the sets of distinct cells that it is in and that have rows.
    cliques_of: Vec<Vec<usize>>,
    diagrams: lines::Cache,
}

pub fn encode(builder: &mut Builder) {
    let system = builder.system;
    (0..system.variables.len()).for_each(|var| _ = builder.first_binary(var));
    let mut strong = Strong {
        builder,
        sight: Sight::new(system),
        cages: vec![],
        cliques_of: vec![vec![]; system.variables.len()],
        diagrams: lines::Cache::default(),
    };
    let sharpened: Vec<(Origin, Cow<Constraint>)> = (system.constraints.iter())
        .map(|(origin, stated)| {
            (
                *origin,
                deduce::sharpen(stated, system, &strong.sight)
                    .map_or(Cow::Borrowed(stated), Cow::Owned),
            )
        })
        .collect();
    strong.houses(&sharpened);
    for run in sharpened.chunk_by(lines::continues) {
        strong.builder.begin(run[0].0);
        match &*run[0].1 {
            Constraint::Distinct(_) => {}
            Constraint::Pair(..) => strong.pairs(run),
            constraint => strong.constraint(constraint),
        }
    }
    strong.derived_sums();
    strong.locked_digits();
    strong.implications();
}

impl Strong<'_, '_> {
    fn constraint(&mut self, constraint: &Constraint) {
        if self.builder.overflowed() || self.builder.all_settled(&constraint.variables()) {
            return;
        }
        match constraint {
            Constraint::Sets(cells, sets) => _ = self.cage(cells, sets),
            Constraint::Pair(vars, relation) => self.pair(*vars, relation),
            Constraint::Sum(sum) => self.sum(sum),
            Constraint::Path(vars, diagram) => self.path(vars, diagram),
            _ => textbook::rows(self.builder, constraint),
        }
    }

    fn cage(&mut self, cells: &[Var], sets: &[u64]) -> Choice {
        let choice = textbook::digit_sets(self.builder, cells, sets);
        self.cages.push((itertools::sorted(cells.iter().copied()).collect(), choice.clone()));
        choice
    }

    fn derived_sums(&mut self) {
        let system = self.builder.system;
        self.builder.begin_named("innies".into());
        for sum in deduce::innies_and_outies(system, &self.sight, tune("mixed", 3.0) as usize).short
        {
            let (is_single, sum) = (sum.terms.len() == 1, Constraint::Sum(sum));
            match deduce::sharpen(&sum, system, &self.sight) {
                // Even a sum of one cell stays a row: it is for the solver to fix that cell.
                _ if is_single => textbook::rows(self.builder, &sum),
                Some(sharper) => self.constraint(&sharper),
                None => self.constraint(&sum),
            }
        }
    }

    fn implications(&mut self) {
        self.builder.begin_named("probed".into());
        for clique in &self.builder.known.cliques {
            let terms: Vec<_> =
                clique.iter().flat_map(|&(var, set)| self.builder.holds(var, set, 1)).collect();
            self.builder.at_most(terms, 1);
        }
    }
}
