//! Splitting a requirement into conditions, and joining those that are better stated together.

use itertools::Itertools;

use super::ground::{Fold, Ground, Member, Operand, Operation, TRUE};
use super::rows::Kind;
use super::tabulate::Table;
use super::term::{Form, Term, Variable, ZERO};
use super::translate::Partial;
use super::writer::Writer;
use crate::constraint::Constraint;

impl Writer<'_> {
    /// The conditions that together make a requirement, in the order written. Those that say that
    /// cells differ are stated at once.
    fn split(&mut self, ground: &Ground, condition: Operand) -> Vec<Operand> {
        let (mut parts, mut open) = (Vec::new(), vec![condition]);
        while let Some(part) = open.pop().filter(|_| self.terms.spend(1)) {
            let operation =
                if let Operand::Result(i) = part { Some(ground.operation(i)) } else { None };
            let cell = |member: &Member| match member.value {
                Operand::Cell(cell, _) => Some(cell),
                _ => None,
            };
            match operation {
                Some(Operation::Fold(fold, members)) if members.iter().all(|m| m.when == TRUE) => {
                    self.terms.spend(members.len());
                    match (fold, members.iter().map(cell).collect::<Option<Vec<_>>>()) {
                        (Fold::All, _) => {
                            open.extend(members.iter().rev().map(|member| member.value))
                        }
                        (Fold::Distinct, Some(cells)) if cells.iter().all_unique() => {
                            self.into.distinct(&cells)
                        }
                        _ => parts.push(part),
                    }
                }
                _ => parts.push(part),
            }
        }
        parts
    }

    pub(super) fn requirement(&mut self, ground: &Ground, condition: Operand) {
        let parts = self.split(ground, condition);
        let mut conditions: Vec<(Term, Vec<Variable>)> = Vec::new();
        for Partial { value, .. } in self.translate(ground, &parts) {
            let inner = match self.terms.form(value).as_deref() {
                Some(Form::All(inner)) => inner.clone(),
                _ => vec![value],
            };
            for condition in inner {
                let order = self.ordered(condition);
                let last = conditions.last_mut().filter(|last| last.1 == order);
                match last
                    .and_then(|last| Some((self.joined(last.0, condition, order.len())?, last)))
                {
                    Some((both, last)) => last.0 = both,
                    None => conditions.push((condition, order)),
                }
            }
        }
        for (condition, order) in conditions {
            self.state(condition, order);
        }
    }

    /// Two conditions on the same cells as one, if that is one constraint: two bounds on a sum, or
    /// two relations of a pair.
    fn joined(&mut self, a: Term, b: Term, cells: usize) -> Option<Term> {
        let both = self.terms.all(vec![a, b]);
        let is_one = !matches!(self.terms.form(both).as_deref(), Some(Form::All(_)));
        let mut is_table = |condition| matches!(self.kind(condition, cells), Kind::Table);
        (is_one || cells == 2 && is_table(a) && is_table(b)).then_some(both)
    }

    fn state(&mut self, condition: Term, order: Vec<Variable>) {
        match self.kind(condition, order.len()) {
            Kind::Row(term, low, high) => self.row(term, low, high),
            Kind::Distinct => {
                self.into.push(Constraint::Distinct(order.iter().map(|v| v.index).collect()))
            }
            Kind::Table if order.len() == 2 => self.tabulate(condition, &order),
            Kind::Table => self.wait(condition, order),
        }
    }

    /// One diagram for conditions on the same cells, or on more and more of them, is tighter than
    /// one for each. That is how a loop states a running total.
    fn wait(&mut self, condition: Term, order: Vec<Variable>) {
        let (known, new) = (&self.waiting_on, &order);
        self.terms.spend(known.len() + new.len());
        let together = known.iter().chain(new).unique().count();
        if together > known.len().max(new.len()) {
            self.flush();
        }
        if order.len() > self.waiting_on.len() {
            self.waiting_on = order;
        }
        self.waiting.push(condition);
    }

    pub(super) fn flush(&mut self) {
        let (conditions, order) =
            (std::mem::take(&mut self.waiting), std::mem::take(&mut self.waiting_on));
        if conditions.len() > 1 {
            let all = self.terms.all(conditions.clone());
            if let Some(table) = self.tables.of(self.terms, all, &order) {
                return self.table(&order, table);
            }
        }
        for condition in conditions {
            let order = self.ordered(condition);
            self.tabulate(condition, &order);
        }
    }

    /// States a condition as a table, or with helpers if that is too large.
    fn tabulate(&mut self, condition: Term, order: &[Variable]) {
        if let Some(table) = self.tables.of(self.terms, condition, order) {
            return self.table(order, table);
        }
        let form = self.terms.form(condition);
        let denied = if let Some(&Form::Not(inner)) = form.as_deref() {
            self.terms.form(inner)
        } else {
            None
        };
        let (term, low, high) = match (form.as_deref(), denied.as_deref()) {
            (Some(&Form::Between(term, low, high)), _) => (term, low, high),
            (_, Some(Form::All(all))) => {
                (self.terms.sum(all.iter().copied()), 0, all.len() as i64 - 1)
            }
            _ => (condition, 1, 1),
        };
        let term = self.separate(term);
        self.row(term, low, high);
    }

    /// Whether a condition can be shown to hold for all digits.
    pub(super) fn always(&mut self, condition: Term) -> bool {
        let (failure, order) = (self.terms.not(condition), self.ordered(condition));
        failure == ZERO
            || order.len() >= 2
                && match self.tables.of(self.terms, failure, &order) {
                    Some(Table::Relation(relation)) => relation.iter().all(|&set| set == 0),
                    Some(Table::Diagram(diagram)) => diagram.size() == 0,
                    None => false,
                }
    }

    /// An objective is linear, so each other function of one variable gets helpers too.
    pub(super) fn minimize(&mut self, cost: Term) {
        let cost = self.separate(cost);
        let mut parts = self.terms.as_linear(cost).0;
        for (part, _) in &mut parts {
            if self.as_sum(*part).is_none() {
                *part = self.by_table(*part).unwrap_or_else(|| self.by_equation(*part));
            }
        }
        let cost = self.terms.linear(parts, 0);
        let terms = self.as_sum(cost).unwrap_or_default();
        self.into.minimize(terms);
    }
}
