//! Distinct cells, as maximal cliques.

use std::borrow::Cow;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::state::Strong;
use crate::constraint::{Constraint, Origin, Var};
use crate::model::mip::textbook;

impl Strong<'_, '_> {
    /// Full houses keep their rows. Any smaller set of distinct cells grows to a maximal one, unless
    /// its rows are implied already.
    pub(super) fn houses(&mut self, constraints: &[(&Origin, Cow<Constraint>)]) {
        let full = self.builder.system.board.digits.count();
        let sorted = |cells: &[Var]| cells.iter().copied().sorted().collect::<Vec<_>>();
        let with_sets: FxHashSet<Vec<Var>> = (constraints.iter())
            .filter_map(|(_, c)| {
                if let Constraint::Sets(cells, _) = &**c { Some(sorted(cells)) } else { None }
            })
            .collect();
        for (index, (origin, constraint)) in constraints.iter().enumerate() {
            let Constraint::Distinct(cells) = &**constraint else { continue };
            let is_stated_by_board = matches!(origin, Origin::House(_));
            if !is_stated_by_board
                && (self.share_a_clique(cells) || with_sets.contains(&sorted(cells)))
            {
                continue;
            }
            let clique = if cells.len() < full {
                self.sight.maximal_clique(cells, full)
            } else {
                cells.clone()
            };
            clique.iter().for_each(|&cell| self.cliques_of[cell].push(index));
            self.builder.begin(origin);
            textbook::rows(self.builder, &Constraint::Distinct(clique));
        }
    }

    /// Whether the rows written so far keep the variables distinct.
    pub(super) fn share_a_clique(&self, vars: &[Var]) -> bool {
        let covers = |clique| vars.iter().all(|&var| self.cliques_of[var].contains(clique));
        self.cliques_of[vars[0]].iter().any(covers)
    }
}
