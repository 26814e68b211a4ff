//! Sums and counts, as bounds on a total of numbers in the order encoding.

use itertools::Itertools;

use super::encoder::Encoder;
use super::unary::Unary;
use crate::bits;
use crate::constraint::{Count, Sum, Var};

/// The most values of the total of one group. A wider one is added up cell by cell.
const WIDEST_GROUP: i64 = 200;

impl Encoder<'_> {
    /// Cells that differ are added up first, since their total has fewer values than it would if
    /// they could repeat.
    pub fn sum(&mut self, sum: &Sum) {
        let (mut low, mut high) = (*sum.range.start(), *sum.range.end());
        let mut open = Vec::new();
        for &(var, coefficient) in &sum.terms {
            match self.system.variables[var].of(self.domain(var)).exactly_one() {
                Ok(value) => (low, high) = (low - coefficient * value, high - coefficient * value),
                Err(_) => open.push((var, coefficient)),
            }
        }
        let groups = self.groups(&open);
        let spans = groups.iter().map(|(vars, coefficient)| {
            let [a, b] = self.span(vars).map(|total| coefficient * total);
            (a.min(b), a.max(b))
        });
        let spans = spans.collect_vec();
        let (least, most) = spans.iter().fold((0, 0), |all, span| (all.0 + span.0, all.1 + span.1));
        let terms = groups.iter().zip(spans).map(|((vars, coefficient), span)| {
            let room = low - (most - span.1)..=high - (least - span.0);
            self.group_total(vars, &|total| room.contains(&(coefficient * total)))
                .times(*coefficient)
        });
        let terms = terms.collect_vec();
        self.bound(terms, low, high);
    }

    /// Sorted variables that differ and share a coefficient, with like coefficients together.
    fn groups(&self, terms: &[(Var, i64)]) -> Vec<(Vec<Var>, i64)> {
        let singles =
            |vars: Vec<Var>, coefficient| vars.into_iter().map(move |var| (vec![var], coefficient));
        let Some(sight) = self.sight else {
            return terms
                .iter()
                .flat_map(|&(var, coefficient)| singles(vec![var], coefficient))
                .collect();
        };
        let mut groups = Vec::new();
        for (mut vars, coefficient) in sight.groups(terms) {
            vars.sort_unstable();
            match self.span(&vars) {
                [least, most] if most - least > WIDEST_GROUP => {
                    groups.extend(singles(vars, coefficient))
                }
                _ => groups.push((vars, coefficient)),
            }
        }
        groups.sort_by_key(|(vars, coefficient)| (coefficient.abs(), *coefficient, vars[0]));
        groups
    }

    /// The least and the greatest total of some variables that differ.
    fn span(&self, vars: &[Var]) -> [i64; 2] {
        let pool = vars.iter().fold(0, |pool, &var| pool | self.domain(var));
        let values = self.system.variables[vars[0]].of(pool).collect_vec();
        [values.iter().take(vars.len()).sum(), values.iter().rev().take(vars.len()).sum()]
    }

    /// The total of some variables that differ, with only the values that `is_possible` allows. That
    /// test must hold in every solution, since the next sum with these variables gets the same total.
    fn group_total(&mut self, vars: &[Var], is_possible: &dyn Fn(i64) -> bool) -> Unary {
        if let Some(known) = self.totals.get(vars) {
            return known.clone();
        }
        let total = if let [var] = *vars {
            let low = self.system.variables[var].low;
            self.function(var, |value| low + value as i64)
        } else {
            let [least, most] = self.span(vars);
            let total = self.unary(&(least..=most).filter(|&it| is_possible(it)).collect_vec());
            let (a, b) = vars.split_at(vars.len() / 2);
            let [a, b] = [(a, b), (b, a)].map(|(part, other)| {
                let [least, most] = self.span(other);
                self.group_total(part, &|it| {
                    it + least <= total.most() && it + most >= total.least()
                })
            });
            self.add(&a, &b, &total, [true; 2]);
            total
        };
        self.totals.insert(vars.to_vec(), total.clone());
        total
    }

    /// A function of one variable, given the position of its value.
    fn function(&mut self, var: Var, of: impl Fn(usize) -> i64) -> Unary {
        let mut rest = self.domain(var);
        let table = bits::ones(rest).map(|value| (of(value), 1u64 << value)).sorted().collect_vec();
        let mut number = Unary::constant(table.first().map_or(0, |entry| entry.0));
        for (lower, higher) in table.chunk_by(|a, b| a.0 == b.0).tuple_windows() {
            lower.iter().for_each(|entry| rest &= !entry.1);
            let reached = self.test(var, rest);
            self.formula.implies(reached, [number.reaches(number.most())]);
            number.steps.push((higher[0].0, reached));
        }
        number
    }

    /// Each variable's tests make one share of the total. The usual bounds need no adders.
    pub fn count(&mut self, Count { terms, range }: &Count) {
        let terms = terms.iter().sorted_by_key(|term| term.0).collect_vec();
        let shares = terms.chunk_by(|a, b| a.0 == b.0).map(|tests| {
            let passed = |value: usize| tests.iter().filter(move |test| test.1 >> value & 1 == 1);
            self.function(tests[0].0, |value| passed(value).map(|test| test.2).sum())
        });
        let shares = shares.collect_vec();
        let (least, most) = Unary::extremes(&shares);
        let raised = shares.iter().map(|share| share.reaches(share.least() + 1)).collect_vec();
        let (mut low, mut high) = (*range.start(), *range.end());
        if low == least + 1 {
            // At least one share is above its least.
            self.formula.clause(raised.iter().copied());
            low = least;
        }
        if high == most - 1 {
            // Not all are at their most.
            self.formula.clause(shares.iter().map(|share| -share.reaches(share.most())));
            high = most;
        }
        if high == least + 1 && shares.iter().all(|share| share.most() <= share.least() + 1) {
            // Each adds 0 or 1, and there is room for one.
            self.at_most_one(&raised);
            high = if low <= least { most } else { high };
        }
        self.bound(shares, low, high);
    }
}
