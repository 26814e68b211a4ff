//! The literals that say which value a variable has, and what the encodings of all kinds share.

use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::formula::{FALSE, Formula, Lit, TRUE};
use super::unary::Unary;
use crate::bits;
use crate::constraint::derive::Sight;
use crate::constraint::{System, Var};
use crate::model::numbering::Numbering;
use crate::model::prepare::Prepared;

/// The most literals that are kept apart by a clause for each pair.
pub const MOST_PAIRWISE: usize = 16;

pub struct Encoder<'a> {
    pub prepared: &'a Prepared,
    pub system: &'a System,
    /// Which cells see each other, in the formulation that makes use of that.
    pub sight: Option<&'a Sight>,
    pub formula: Formula,
    /// For each variable, the literal of its lowest value. Those of the others follow.
    first: Vec<Lit>,
    /// The literals for "the variable is in this set".
    tests: FxHashMap<(Var, u64), Lit>,
    /// The pairs of cells, the lower first, that have their clauses for differing.
    pub apart: FxHashSet<[Var; 2]>,
    /// For the sorted cells of a group, the literals for "one of them holds this digit".
    pub used: BTreeMap<Vec<Var>, Vec<Lit>>,
    /// Likewise for their total. Sums that share a group share its adders.
    pub totals: FxHashMap<Vec<Var>, Unary>,
}

impl<'a> Encoder<'a> {
    /// Starts with the literals of every variable, and rules out the values that it cannot have.
    pub fn new(prepared: &'a Prepared, sight: Option<&'a Sight>) -> Self {
        let (system, mut formula) = (&*prepared.system, Formula::default());
        let numbering = Numbering::new(system);
        formula.shown = numbering.last;
        formula.header = [prepared.header(), numbering.legend(&system.board, "").into()].concat();
        (0..numbering.last).for_each(|_| _ = formula.variable());
        let first = numbering.first.iter().zip(&system.variables).map(|(first, range)| {
            let mut fresh = || range.iter().map(|_| formula.variable()).collect_vec()[0];
            first.map_or_else(&mut fresh, |first| first as Lit)
        });
        let first = first.collect_vec();
        // The numbers of a place without a cell stay false.
        let mut is_possible = vec![false; formula.variables() + 1];
        for (&first, domain) in first.iter().zip(prepared.stated_domains()) {
            bits::ones(domain).for_each(|value| is_possible[first as usize + value] = true);
        }
        (1..is_possible.len())
            .filter(|&it| !is_possible[it])
            .for_each(|it| formula.clause([-(it as Lit)]));
        let (tests, apart, used, totals) = Default::default();
        Self { prepared, system, sight, formula, first, tests, apart, used, totals }
    }

    /// The variable has the value at this position of its range.
    #[inline]
    pub fn is(&self, var: Var, value: usize) -> Lit {
        self.formula.value(self.first[var] + value as Lit)
    }

    /// The values that the unit clauses so far allow.
    pub fn domain(&self, var: Var) -> u64 {
        let (mut open, mut taken) = (0, 0);
        for value in 0..self.system.variables[var].count() {
            open |= u64::from(self.is(var, value) != FALSE) << value;
            taken |= u64::from(self.is(var, value) == TRUE) << value;
        }
        if taken == 0 { open } else { taken }
    }

    /// The literals of the values in a set.
    pub fn values(&self, var: Var, set: u64) -> impl Iterator<Item = Lit> + Clone + use<> {
        let first = self.first[var];
        bits::ones(set & self.system.variables[var].all()).map(move |value| first + value as Lit)
    }

    /// One literal for "the variable is in the set". A set and its complement share it.
    pub fn test(&mut self, var: Var, set: u64) -> Lit {
        let domain = self.domain(var);
        let (inside, outside) = (domain & set, domain & !set);
        if outside == 0 || inside == 0 {
            return if inside == 0 { FALSE } else { TRUE };
        } else if bits::settled(inside) {
            return self.is(var, bits::lowest(inside));
        } else if bits::settled(outside) || inside < outside {
            return -self.test(var, outside);
        } else if let Some(&known) = self.tests.get(&(var, inside)) {
            return known;
        }
        let test = self.formula.any(self.values(var, inside));
        self.values(var, outside).for_each(|value| self.formula.clause([-value, -test]));
        self.formula.implies(-test, self.values(var, outside));
        self.tests.insert((var, inside), test);
        test
    }

    pub fn exactly_one(&mut self, literals: &[Lit]) {
        self.formula.clause(literals.iter().copied());
        self.at_most_one(literals);
    }

    /// A few literals get a clause for each pair. More are laid out in a rectangle, where each
    /// implies its row and its column, and at most one row and one column hold.
    pub fn at_most_one(&mut self, literals: &[Lit]) {
        let open =
            literals.iter().copied().filter(|&it| self.formula.value(it) != FALSE).collect_vec();
        if let Some(taken) = open.iter().position(|&it| self.formula.value(it) == TRUE) {
            let others = open[..taken].iter().chain(&open[taken + 1..]);
            others.for_each(|&other| self.formula.clause([-other]));
        } else if open.len() <= MOST_PAIRWISE {
            open.iter().array_combinations().for_each(|[a, b]| self.formula.clause([-a, -b]));
        } else {
            let width = (open.len() - 1).isqrt() + 1;
            let [rows, columns] = [open.len().div_ceil(width), width]
                .map(|count| (0..count).map(|_| self.formula.variable()).collect_vec());
            for (k, &literal) in open.iter().enumerate() {
                self.formula.clause([-literal, rows[k / width]]);
                self.formula.clause([-literal, columns[k % width]]);
            }
            self.at_most_one(&rows);
            self.at_most_one(&columns);
        }
    }
}
