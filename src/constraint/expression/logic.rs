//! Making conditions. One that its bounds decide is known, which prunes a diagram as it grows.

use super::term::{Form, ONE, Term, Terms, Variable, ZERO};
use crate::constraint::UNBOUNDED;

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}

impl Terms {
    /// The variable's value is in the set.
    pub fn test(&mut self, variable: Variable, set: u64) -> Term {
        match set {
            0 => ZERO,
            _ if set == variable.range.all() => ONE,
            _ => self.store(Form::In(variable, set), (0, 1)),
        }
    }

    /// `low <= term <= high`.
    pub fn between(&mut self, term: Term, low: i64, high: i64) -> Term {
        let bounds = self.bounds(term);
        let (low, high) = (low.max(bounds.0), high.min(bounds.1));
        let Some(form) = self.form(term).filter(|_| low <= high && (low, high) != bounds) else {
            return Term::Known((low <= high).into());
        };
        match *form {
            Form::Value(variable) => return self.test(variable, variable.range.between(low, high)),
            Form::In(..) | Form::Between(..) | Form::All(_) | Form::Not(_) => {
                return if low == 1 { term } else { self.not(term) };
            }
            // The constant moves to the bounds. The coefficients lose their common factor, and the
            // first one its sign.
            Form::Linear(ref terms, constant) => {
                let factor = terms.iter().fold(0, |factor, term| gcd(term.1, factor));
                let sign = terms[0].1.signum();
                if (sign * factor, constant) != (1, 0) {
                    let inner = self.linear(terms.iter().map(|&(t, w)| (t, sign * w / factor)), 0);
                    let (a, b) = (sign * (low - constant), sign * (high - constant));
                    return self.between(
                        inner,
                        -(-a.min(b)).div_euclid(factor),
                        a.max(b).div_euclid(factor),
                    );
                }
            }
            _ => {}
        }
        let Some(variable) = self.lone_variable(term) else {
            return self.store(Form::Between(term, low, high), (0, 1));
        };
        let (values, range) = (self.table(term, variable), variable.range);
        let set =
            range.such_that(|value| (low..=high).contains(&values[(value - range.low) as usize]));
        self.test(variable, set)
    }

    pub fn at_least(&mut self, term: Term, least: i64) -> Term {
        self.between(term, least, UNBOUNDED)
    }

    pub fn equal(&mut self, a: Term, b: Term) -> Term {
        let difference = self.minus(a, b);
        self.between(difference, 0, 0)
    }

    pub fn not(&mut self, condition: Term) -> Term {
        match self.form(condition).as_deref() {
            None => Term::Known((condition == ZERO).into()),
            Some(&Form::In(variable, set)) => self.test(variable, variable.range.all() & !set),
            Some(&Form::Not(inner)) => inner,
            Some(&Form::Between(term, low, high)) if low == self.bounds(term).0 => {
                self.at_least(term, high + 1)
            }
            Some(&Form::Between(term, low, high)) if high == self.bounds(term).1 => {
                self.between(term, -UNBOUNDED, low - 1)
            }
            _ => self.store(Form::Not(condition), (0, 1)),
        }
    }

    /// Tests of one variable are merged, and so are bounds on one term.
    pub fn all(&mut self, mut open: Vec<Term>) -> Term {
        let (mut tests, mut ranges, mut conditions) = (Vec::new(), Vec::new(), Vec::new());
        while let Some(condition) = open.pop().filter(|_| self.spend(1)) {
            match self.form(condition).as_deref() {
                None if condition == ZERO => return ZERO,
                None => {}
                Some(Form::All(inner)) => open.extend(inner),
                Some(&Form::In(variable, set)) => tests.push((variable, set, condition)),
                Some(&Form::Between(term, low, high)) => ranges.push((term, low, high, condition)),
                _ => conditions.push(condition),
            }
        }
        tests.sort_unstable_by_key(|test| test.0.index);
        for run in tests.chunk_by(|a, b| a.0.index == b.0.index) {
            let set = run.iter().fold(u64::MAX, |set, test| set & test.1);
            conditions.push(if run.len() == 1 { run[0].2 } else { self.test(run[0].0, set) });
        }
        ranges.sort_unstable();
        for run in ranges.chunk_by(|a, b| a.0 == b.0) {
            let (term, low, high, last) = run[run.len() - 1];
            let high = run.iter().fold(high, |high, range| high.min(range.2));
            conditions.push(if run.len() == 1 { last } else { self.between(term, low, high) });
        }
        conditions.sort_unstable();
        conditions.dedup();
        let is_denied = |&condition: &Term| match self.form(condition).as_deref() {
            Some(Form::Not(inner)) => conditions.binary_search(inner).is_ok(),
            _ => condition == ZERO,
        };
        match conditions[..] {
            _ if conditions.iter().any(is_denied) => ZERO,
            [] => ONE,
            [only] => only,
            _ => self.store(Form::All(conditions), (0, 1)),
        }
    }

    pub fn any(&mut self, conditions: Vec<Term>) -> Term {
        let denials = conditions.into_iter().map(|condition| self.not(condition)).collect();
        let none = self.all(denials);
        self.not(none)
    }

    pub fn implies(&mut self, premise: Term, conclusion: Term) -> Term {
        if premise == ONE || conclusion == ONE {
            return conclusion;
        }
        let exempt = self.not(premise);
        self.any(vec![exempt, conclusion])
    }
}
