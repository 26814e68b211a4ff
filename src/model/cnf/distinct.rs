//! Each variable has one value, and distinct cells hold each digit at most once.

use itertools::Itertools;

use super::encoder::{Encoder, MOST_PAIRWISE};
use crate::bits;
use crate::constraint::{Constraint, Var};

impl Encoder<'_> {
    /// Takes each given's digit from the cells that differ from it, so that no later clause has to
    /// mention those, and then gives each variable one value.
    pub fn start<'c>(&mut self, constraints: impl Iterator<Item = &'c Constraint>) {
        let domains = self.prepared.stated_domains();
        for constraint in constraints {
            let Constraint::Distinct(cells) = constraint else { continue };
            for &given in cells.iter().filter(|&&cell| domains[cell].is_power_of_two()) {
                for &other in cells.iter().filter(|&&other| other != given) {
                    self.formula.clause([-self.is(other, bits::lowest(domains[given]))]);
                }
            }
        }
        for var in 0..domains.len() {
            self.exactly_one(&self.values(var, u64::MAX).collect_vec());
        }
    }

    /// In a full house, each digit also has a place. Two cells that share several small houses get
    /// their clauses once.
    pub fn distinct(&mut self, cells: &[Var]) {
        let count = self.system.board.digits.count();
        let pairs = (cells.len() <= MOST_PAIRWISE).then(|| {
            let pairs = cells.iter().copied().sorted().array_combinations();
            pairs.filter(|&pair| self.apart.insert(pair)).collect_vec()
        });
        for digit in 0..count {
            let places = cells.iter().map(|&cell| self.is(cell, digit)).collect_vec();
            if cells.len() == count {
                self.formula.clause(places.iter().copied());
            }
            match &pairs {
                Some(pairs) => pairs
                    .iter()
                    .for_each(|pair| self.formula.clause(pair.map(|cell| -self.is(cell, digit)))),
                None => self.at_most_one(&places),
            }
        }
    }
}
