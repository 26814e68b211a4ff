//! Stating one condition as the tightest kind of constraint that fits it.

use itertools::Itertools;

use super::tabulate::Table;
use super::term::{Form, ONE, Term, Variable};
use super::writer::Writer;
use crate::constraint::{Constraint, Count, Sum, UNBOUNDED, Var};
use crate::limits;

/// How a condition is best stated.
#[derive(Clone, Copy)]
pub enum Kind {
    /// Two variables differ.
    Distinct,
    /// A separable term lies in a range.
    Row(Term, i64, i64),
    Table,
}

impl Writer<'_> {
    /// The kind of a condition on this many cells. Two cells are best off as a relation, which
    /// later passes join into lines, unless they differ or have a total that sums can build on.
    pub(super) fn kind(&mut self, condition: Term, cells: usize) -> Kind {
        let Some(form) = self.terms.form(condition) else { return Kind::Row(condition, 1, 1) };
        let inner = if let Form::Not(inner) = *form { self.terms.form(inner) } else { None };
        match (&*form, inner.as_deref()) {
            (Form::In(..), _) => Kind::Row(condition, 1, 1),
            (_, Some(&Form::Between(term, 0, 0))) if self.is_difference(term) => Kind::Distinct,
            (&Form::Between(term, 0, 0), _) if self.is_difference(term) => Kind::Table,
            (&Form::Between(term, low, high), _)
                if self.is_row(term)
                    && (cells > 2 || low == high && self.as_sum(term).is_some()) =>
            {
                Kind::Row(term, low, high)
            }
            // At least one of the tests fails.
            (_, Some(Form::All(tests))) if cells > 2 && self.are_tests(tests) => {
                let failures: Vec<_> = tests.iter().map(|&test| self.terms.not(test)).collect();
                Kind::Row(self.terms.sum(failures), 1, UNBOUNDED)
            }
            _ => Kind::Table,
        }
    }

    /// Whether each term has just one variable.
    pub(super) fn are_tests(&self, terms: &[Term]) -> bool {
        terms.iter().all(|&term| self.terms.lone_variable(term).is_some())
    }

    fn is_difference(&self, term: Term) -> bool {
        matches!(self.as_sum(term).as_deref(), Some([(_, 1), (_, -1)]))
    }

    /// Whether a term is separable, with coefficients that a row may have.
    fn is_row(&mut self, term: Term) -> bool {
        let parts = self.terms.as_linear(term).0.into_iter().map(|part| part.0).collect_vec();
        let small = |weight: i64| weight.abs() <= limits::COEFFICIENT;
        self.are_tests(&parts)
            && match self.as_sum(term) {
                Some(terms) => terms.iter().all(|term| small(term.1)),
                None => self.as_count(term).0.iter().all(|term| small(term.2)),
            }
    }

    /// A term's variables and their coefficients, if it is linear in them.
    pub(super) fn as_sum(&self, term: Term) -> Option<Vec<(Var, i64)>> {
        let variable = |(part, weight)| match *self.terms.form(part)? {
            Form::Value(variable) => Some((variable.index, weight)),
            _ => None,
        };
        self.terms.as_linear(term).0.into_iter().map(variable).collect()
    }

    /// A separable term as weighted tests and a constant. Each variable gets one test for each
    /// value of its share but the lowest, or but 0 if that occurs.
    fn as_count(&mut self, term: Term) -> (Vec<(Var, u64, i64)>, i64) {
        let (parts, mut constant) = self.terms.as_linear(term);
        let with_variable = |part: (Term, i64)| Some((self.terms.lone_variable(part.0)?, part));
        let parts = parts.into_iter().filter_map(with_variable).sorted_by_key(|part| part.0.index);
        let mut tests = Vec::new();
        for run in parts.as_slice().chunk_by(|a, b| a.0 == b.0) {
            let (variable, share) = (run[0].0, self.terms.linear(run.iter().map(|part| part.1), 0));
            let values = self.terms.table(share, variable);
            let base =
                if values.contains(&0) { 0 } else { values.iter().copied().min().unwrap_or(0) };
            constant = self.terms.fit(i128::from(constant) + i128::from(base));
            let by_value =
                values.into_iter().enumerate().map(|(bit, value)| (value, 1 << bit)).sorted();
            for run in
                by_value.as_slice().chunk_by(|a, b| a.0 == b.0).filter(|run| run[0].0 != base)
            {
                tests.push((variable.index, run.iter().map(|bit| bit.1).sum(), run[0].0 - base));
            }
        }
        (tests, constant)
    }

    /// `low <= term <= high`, for a separable term.
    pub(super) fn row(&mut self, term: Term, low: i64, high: i64) {
        let condition = self.terms.between(term, low, high);
        if !self.terms.spend(4) {
            return;
        }
        let (term, low, high) = match self.terms.form(condition).as_deref() {
            None if condition == ONE => return,
            None => return self.into.push(Constraint::Within(0, 0)),
            Some(&Form::In(variable, set)) => {
                return self.into.push(Constraint::Within(variable.index, set));
            }
            Some(&Form::Between(term, low, high)) => (term, low, high),
            Some(_) => unreachable!("a range of a separable term is a test or a range"),
        };
        let bounds = self.terms.bounds(term);
        let range = |constant: i64| {
            let side = |side, bound, open| {
                if side == bound && low != high { open } else { side - constant }
            };
            side(low, bounds.0, -UNBOUNDED)..=side(high, bounds.1, UNBOUNDED)
        };
        let constraint = if let Some(terms) = self.as_sum(term) {
            Constraint::Sum(Sum::new(terms, range(0)))
        } else {
            let (terms, constant) = self.as_count(term);
            Constraint::Count(Count { terms, range: range(constant) })
        };
        self.into.push(constraint);
    }

    pub(super) fn table(&mut self, order: &[Variable], table: Table) {
        let vars = order.iter().map(|variable| variable.index).collect_vec();
        self.into.push(match table {
            Table::Relation(relation) => Constraint::Pair([vars[0], vars[1]], relation),
            Table::Diagram(diagram) if diagram.size() == 0 => Constraint::Within(vars[0], 0),
            Table::Diagram(diagram) => Constraint::Path(vars, diagram),
        });
    }
}
