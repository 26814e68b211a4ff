//! Sums and counts, as bounds on a total of numbers in the order encoding.

use itertools::Itertools;

use super::encoder::Encoder;
use super::formula::{TRUE, knob};
use super::unary::Unary;
use crate::bits;
use crate::constraint::{Count, Sum, Var, subsets};

impl Encoder<'_> {
    pub fn sum(&mut self, sum: &Sum) {
        let (mut low, mut high) = (*sum.range.start(), *sum.range.end());
        let mut open = Vec::new();
        for &(var, coefficient) in &sum.terms {
            match self.system.variables[var].of(self.domain(var)).exactly_one() {
                Ok(value) => (low, high) = (low - coefficient * value, high - coefficient * value),
                Err(_) => open.push((var, coefficient)),
            }
        }
        let mut groups = match self.sight {
            Some(sight) => sight.groups(&open),
            None => open.iter().map(|&(var, coefficient)| (vec![var], coefficient)).collect(),
        };
        groups.iter_mut().for_each(|g| g.0.sort());
        groups.sort_by_key(|group| (group.1.abs(), group.1, group.0[0]));
        let spans = groups
            .iter()
            .map(|(vars, c)| {
                let (a, b) = self.span(vars);
                ((a * c).min(b * c), (a * c).max(b * c))
            })
            .collect_vec();
        let (least, most) = spans.iter().fold((0, 0), |t, s| (t.0 + s.0, t.1 + s.1));
        let mut terms = vec![];
        for ((vars, c), span) in groups.iter().zip(spans) {
            let range = low - (most - span.1)..=high - (least - span.0);
            let number = self.group_total(vars, &|total| range.contains(&(c * total)));
            terms.push(number.times(*c));
        }
        self.bound(terms, low, high);
    }

    /// The least and the greatest total of some variables that differ.
    fn span(&self, vars: &[Var]) -> (i64, i64) {
        let pool = vars.iter().fold(0, |pool, &var| pool | self.domain(var));
        let values = self.system.variables[vars[0]].of(pool).collect_vec();
        (values.iter().take(vars.len()).sum(), values.iter().rev().take(vars.len()).sum())
    }

    /// The total of some variables that differ.
    pub fn group_total(&mut self, vars: &[Var], is_wanted: &dyn Fn(i64) -> bool) -> Unary {
        let range = self.system.variables[vars[0]];
        if let [var] = *vars {
            return self.function(var, |value| range.low + value as i64);
        }
        let key = vars.iter().map(|&v| (v, 1)).collect_vec();
        if let Some(known) = self.numbers.get(&key) {
            return known.clone();
        }
        let pool = vars.iter().fold(0, |pool, &var| pool | self.domain(var));
        let total_of = |set: u64| range.of(set).sum::<i64>();
        let mode = knob("group", 0);
        let sets = subsets(pool, vars.len(), 1, 500).map(|sets| {
            let mut sets = self.possible(vars, &sets);
            sets.retain(|&set| is_wanted(total_of(set)));
            sets
        });
        let sets = sets.filter(|sets| {
            mode > 0
                && sets.len() <= knob("gsets", 130) as usize
                && vars.len() >= knob("gmin", 2) as usize
        });
        let (least, most) = self.span(vars);
        let total = match &sets {
            Some(sets) => {
                self.unary(&sets.iter().map(|&set| total_of(set)).sorted().dedup().collect_vec())
            }
            None => self.unary(&(least..=most).filter(|&t| is_wanted(t)).collect_vec()),
        };
        if let Some(sets) = &sets
            && mode < 3
        {
            let chosen = self.choose_set(vars, sets);
            for &(value, reached) in &total.steps {
                let next = total.reaches(value + 1);
                let these = sets
                    .iter()
                    .zip(&chosen)
                    .filter(|it| total_of(*it.0) == value)
                    .map(|it| *it.1)
                    .collect_vec();
                these.iter().for_each(|&set| {
                    self.formula.clause([-set, reached]);
                    self.formula.clause([-set, -next]);
                });
                self.formula.clause(these.into_iter().chain([-reached, next]));
            }
        }
        if sets.is_some() && mode >= 3 {
            // Add up the digits that are used, keeping count of them.
            self.by_digits(vars, pool, &total);
        }
        if sets.is_none() || mode == 2 || mode == 4 {
            let (a, b) = vars.split_at(vars.len() / 2);
            let ((la, ma), (lb, mb)) = (self.span(a), self.span(b));
            let (lo, hi) = (total.least(), total.most());
            let a = self.group_total(a, &|t| t + lb <= hi && t + mb >= lo);
            let b = self.group_total(b, &|t| t + la <= hi && t + ma >= lo);
            self.add(&a, &b, &total, [true; 2]);
        }
        self.numbers.insert(key, total.clone());
        total
    }

    /// Bounds on the total from which digits are used or not.
    fn by_digits(&mut self, vars: &[Var], pool: u64, total: &Unary) {
        let range = self.system.variables[vars[0]];
        let k = vars.len();
        for sign in [1i64, -1] {
            let total = total.times(sign);
            let mut digits = bits::ones(pool).collect_vec();
            if sign < 0 {
                digits.reverse();
            }
            let used = digits.iter().map(|&d| self.uses(vars, d)).collect_vec();
            let value = |i: usize| sign * (range.low + digits[i] as i64);
            // For a set S, lowest first: no digit below its last one outside S is used, so the total is at least that of S.
            for set in (0..digits.len()).combinations(k) {
                let last = set[k - 1];
                let sum: i64 = set.iter().map(|&i| value(i)).sum();
                let run = set.iter().rev().enumerate().take_while(|(j, i)| **i + j == last).count();
                let absent = (0..last + 1 - run).filter(|i| !set.contains(i)).map(|i| used[i]);
                self.formula.clause(absent.chain([total.reaches(sum)]));
            }
            for i in k..digits.len() {
                let sum: i64 = (0..k - 1).chain([i]).map(value).sum();
                self.formula.clause([-used[i], total.reaches(sum)]);
            }
        }
    }

    /// A function of one variable, from the position of its value.
    fn function(&mut self, var: Var, of: impl Fn(usize) -> i64) -> Unary {
        let table = bits::ones(self.domain(var))
            .map(|value| (of(value), 1u64 << value))
            .sorted()
            .collect_vec();
        let (mut steps, mut rest) = (Vec::new(), self.domain(var));
        for run in table.chunk_by(|a, b| a.0 == b.0) {
            let reached = self.test(var, rest);
            if let Some(&(_, before)) = steps.last()
                && knob("ladder", 1) == 1
                && before != TRUE
            {
                self.formula.clause([-reached, before]);
            }
            steps.push((run[0].0, reached));
            run.iter().for_each(|entry| rest &= !entry.1);
        }
        if steps.is_empty() { Unary::constant(0) } else { Unary { steps } }
    }

    pub fn count(&mut self, Count { terms, range }: &Count) {
        let mut terms = terms.clone();
        terms.sort_by_key(|term| term.0);
        let shares = terms.chunk_by(|a, b| a.0 == b.0).map(|tests| {
            let weight = |value| {
                tests.iter().filter(|test| test.1 >> value & 1 == 1).map(|test| test.2).sum()
            };
            self.function(tests[0].0, weight)
        });
        let shares = shares.collect_vec();
        let (least, most): (i64, i64) =
            (shares.iter().map(Unary::least).sum(), shares.iter().map(Unary::most).sum());
        // A bound that any one share meets by moving is a clause.
        let (mut low, mut high) = (*range.start(), *range.end());
        if low == least + 1 {
            self.formula.clause(shares.iter().map(|share| share.reaches(share.least() + 1)));
            low = least;
        }
        if high == most - 1 {
            self.formula.clause(shares.iter().map(|share| -share.reaches(share.most())));
            high = most;
        }
        if high == least + 1
            && low <= least
            && shares.iter().all(|share| share.most() <= share.least() + 1)
        {
            return self.at_most_one(
                &shares.iter().map(|share| share.reaches(share.least() + 1)).collect_vec(),
            );
        }
        self.bound(shares, low, high);
    }
}
