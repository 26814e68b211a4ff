//! Distinct cells: maximal cliques, and the digits that are locked where houses and cages meet.

use std::borrow::Cow;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::Strong;
use crate::bits;
use crate::constraint::{Constraint, Origin, Var};
use crate::model::builder::chosen;
use crate::model::textbook;
use crate::tune;

impl Strong<'_, '_> {
    /// Full houses keep their rows. Any smaller set of distinct cells grows to a maximal one, unless
    /// its rows are implied already.
    pub(super) fn houses(&mut self, constraints: &[(Origin, Cow<Constraint>)]) {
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
            self.builder.begin(*origin);
            textbook::rows(self.builder, &Constraint::Distinct(clique));
        }
    }

    /// Whether the rows written so far keep the variables distinct.
    pub(super) fn share_a_clique(&self, vars: &[Var]) -> bool {
        let covers = |clique| vars.iter().all(|&var| self.cliques_of[var].contains(clique));
        self.cliques_of[vars[0]].iter().any(covers)
    }

    /// A house's row for a digit again, with the cages inside it standing in for their cells.
    pub(super) fn locked_digits(&mut self) {
        let system = self.builder.system;
        let digits = system.board.digits;
        let houses: Vec<&Vec<Var>> = (system.constraints.iter())
            .filter_map(
                |(_, c)| if let Constraint::Distinct(cells) = c { Some(cells) } else { None },
            )
            .filter(|cells| cells.len() == digits.count())
            .collect();
        self.builder.begin_named("locked".into());
        if tune("cagerows", 0.0) > 0.0 {
            for house in &houses {
                let inside: Vec<usize> = (0..self.cages.len())
                    .filter(|&k| self.cages[k].0.iter().all(|c| house.contains(c)))
                    .collect();
                let mut used = vec![];
                for &first in &inside {
                    if used.contains(&first) {
                        continue;
                    }
                    let mut rest: Vec<Var> = house.to_vec();
                    let mut members = vec![];
                    for &k in [first].iter().chain(&inside) {
                        if self.cages[k].0.iter().all(|c| rest.contains(c)) {
                            rest.retain(|c| !self.cages[k].0.contains(c));
                            members.push(k);
                        }
                    }
                    used.extend(&members);
                    for digit in bits::ones(digits.all()) {
                        let mut terms = self.builder.count(&rest, 1 << digit, 1);
                        members
                            .iter()
                            .for_each(|&k| terms.extend(chosen(&self.cages[k].1, 1 << digit, 1)));
                        self.builder.equal(terms, 1);
                    }
                }
            }
        }
        let mode = tune("triads", 0.0) as usize;
        if mode > 0 {
            for [a, b] in houses.iter().array_combinations() {
                let (shared, only_a): (Vec<Var>, Vec<Var>) = a.iter().partition(|c| b.contains(c));
                let only_b: Vec<Var> = b.iter().copied().filter(|c| !a.contains(c)).collect();
                if shared.len() < 2 {
                    continue;
                }
                for digit in bits::ones(digits.all()) {
                    let (x, y) = (
                        self.builder.count(&only_a, 1 << digit, 1),
                        self.builder.count(&only_b, 1 << digit, if mode == 1 { -1 } else { 1 }),
                    );
                    if mode == 1 {
                        self.builder.equal(x.into_iter().chain(y), 0);
                    } else {
                        let t = self.builder.auxiliary(true);
                        let s = self.builder.count(&shared, 1 << digit, 1);
                        self.builder.equal(s.into_iter().chain([(t, -1)]), 0);
                        self.builder.equal(x.into_iter().chain([(t, 1)]), 1);
                        self.builder.equal(y.into_iter().chain([(t, 1)]), 1);
                    }
                }
            }
        }
    }
}
