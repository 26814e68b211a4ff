//! Distinct cells that hold one of some sets of digits.

use super::state::Strong;
use crate::constraint::Var;
use crate::model::mip::builder::Choice;
use crate::model::mip::textbook;

/// The most cells, and the most sets, of a cage that gets a row for each cell and set.
const MOST_DEALT: (usize, usize) = (4, 128);

impl Strong<'_, '_> {
    pub(super) fn cage(&mut self, cells: &[Var], sets: &[u64]) {
        let &[a, b] = cells else {
            self.digit_sets(cells, sets);
            return;
        };
        let partners = |value: usize| {
            let with_value = sets.iter().filter(|&&set| set >> value & 1 == 1);
            with_value.fold(0, |all, set| all | set) & !(1 << value)
        };
        let relation: Vec<u64> =
            (0..self.builder.system.variables[a].count()).map(partners).collect();
        self.pair([a, b], &relation);
    }

    /// The textbook rows let a cell take two halves of digits of one set, and none of another.
    /// `y[S] <= x[c,S]` gives every cell its share of each.
    pub(super) fn digit_sets(&mut self, cells: &[Var], sets: &[u64]) -> Choice {
        let choice = textbook::digit_sets(self.builder, cells, sets);
        if cells.len() <= MOST_DEALT.0 && (2..=MOST_DEALT.1).contains(&choice.len()) {
            for (&cell, &(set, column)) in itertools::iproduct!(cells, &choice) {
                let held = self.builder.holds(cell, set, -1);
                self.builder.at_most(held.chain([(column, 1)]), 0);
            }
        }
        choice
    }
}
