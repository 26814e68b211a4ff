//! Distinct cells that hold one of some sets of digits.

use itertools::Itertools;

use super::encoder::Encoder;
use super::formula::{Lit, TRUE, knob};
use crate::bits;
use crate::constraint::Var;

impl Encoder<'_> {
    pub fn sets(&mut self, cells: &[Var], sets: &[u64]) {
        // A cage states this itself, and a renban does not.
        self.distinct_once(cells);
        let sets = self.possible(cells, sets);
        self.choose_set(cells, &sets);
    }

    fn distinct_once(&mut self, cells: &[Var]) {
        if knob("once", 1) == 0
            || !self
                .system
                .board
                .all_see(&cells.iter().map(|&c| self.system.board.cell(c)).collect_vec())
        {
            self.distinct(cells);
        }
    }

    /// The sets that the cells' domains leave room for.
    pub fn possible(&self, cells: &[Var], sets: &[u64]) -> Vec<u64> {
        let domains = cells.iter().map(|&cell| self.domain(cell)).collect_vec();
        let pool = domains.iter().fold(0, |pool, domain| pool | domain);
        let mut sets = self.prepared.known.possible_sets(cells, sets);
        sets.retain(|set| set & !pool == 0 && domains.iter().all(|domain| domain & set != 0));
        sets
    }

    /// A literal for each set. One holds, and it agrees with the literals for the digits that are used.
    pub fn choose_set(&mut self, cells: &[Var], sets: &[u64]) -> Vec<Lit> {
        let fresh = |_| if sets.len() == 1 { TRUE } else { self.formula.variable() };
        let chosen = sets.iter().map(fresh).collect_vec();
        self.formula.clause(chosen.iter().copied());
        for digit in 0..self.system.board.digits.count() {
            let used = self.uses(cells, digit);
            let with = |has: u64| {
                sets.iter().zip(&chosen).filter(move |it| it.0 >> digit & 1 == has).map(|it| *it.1)
            };
            self.formula.implies(used, with(1));
            if knob("neg", 1) == 1 {
                self.formula.implies(-used, with(0));
            }
            with(1).for_each(|set| self.formula.clause([-set, used]));
            with(0).for_each(|set| self.formula.clause([-set, -used]));
        }
        if cells.len() <= knob("dealt", 0) as usize {
            for (&cell, (&set, &chosen)) in itertools::iproduct!(cells, sets.iter().zip(&chosen)) {
                self.formula.implies(chosen, self.values(cell, set));
            }
        }
        if cells.len() == 2 && knob("two", 1) == 1 {
            for (a, b) in [(cells[0], cells[1]), (cells[1], cells[0])] {
                for d in bits::ones(self.domain(a)) {
                    let partners =
                        sets.iter().filter(|&&s| s >> d & 1 == 1).fold(0, |all, s| all | s)
                            & !(1 << d);
                    if bits::size(partners) <= 2 {
                        self.formula.implies(self.is(a, d), self.values(b, partners));
                    }
                }
            }
        }
        chosen
    }
}
