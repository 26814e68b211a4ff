//! Distinct cells that hold one of some sets of digits.

use itertools::Itertools;

use super::encoder::Encoder;
use super::formula::{Lit, TRUE};
use crate::constraint::Var;

impl Encoder<'_> {
    /// Each set has a literal, and one of those holds. A set fixes which digits are used, and a
    /// digit that is used, or is not, needs a set that agrees.
    pub fn sets(&mut self, cells: &[Var], sets: &[u64]) {
        self.distinct(cells);
        let domains = cells.iter().map(|&cell| self.domain(cell)).collect_vec();
        let sets = self.prepared.known.sets_within(cells, &domains, sets);
        let fresh = |_| if sets.len() == 1 { TRUE } else { self.formula.variable() };
        let chosen = sets.iter().map(fresh).collect_vec();
        self.formula.clause(chosen.iter().copied());
        for (digit, used) in self.uses(cells).into_iter().enumerate() {
            for (state, bit) in [(used, 1), (-used, 0)] {
                let agreeing =
                    sets.iter().positions(|set| set >> digit & 1 == bit).map(|k| chosen[k]);
                self.formula.implies(state, agreeing.clone());
                agreeing.for_each(|set| self.formula.implies(set, [state]));
            }
        }
    }

    /// For each digit, a literal for "one of the cells holds it".
    pub fn uses(&mut self, cells: &[Var]) -> Vec<Lit> {
        let cells = cells.iter().copied().sorted().collect_vec();
        if let Some(known) = self.used.get(&cells) {
            return known.clone();
        }
        let used = (0..self.system.board.digits.count()).map(|digit| {
            let places = cells.iter().map(|&cell| self.is(cell, digit)).collect_vec();
            self.formula.any(places)
        });
        let used = used.collect_vec();
        self.used.insert(cells, used.clone());
        used
    }
}
