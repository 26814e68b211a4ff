//! Lowering ground expressions to the constraints that built-in rules use.
//!
//! A requirement is split at its `and`s, and each part becomes the first of these that fits:
//!
//! | Part | Constraint |
//! |---|---|
//! | about one cell | `Within` |
//! | `a != b`, `distinct(…)` of cells | `Distinct` |
//! | about two cells, and not a linear equation | `Pair` |
//! | linear | `Sum` |
//! | a sum of functions of one cell each, or an `or` of tests of one cell each | `Count` |
//! | any other, if its diagram is small | `Path` |
//! | any other | helpers, tied to the cells by the same kinds |

mod arithmetic;
mod helpers;
mod logic;
mod rows;
mod tabulate;
mod term;
mod translate;

use itertools::Itertools;
use rows::Kind;
use rustc_hash::FxHashMap;
use tabulate::{Table, Tables};
use term::{Failure, Form, Term, Terms, Variable, ZERO};
use translate::{Partial, Rank, Translator};

use super::ground::{Fold, Ground, Member, Operand, Operation, TRUE};
use super::{Custom, Objective, Requirements};
use crate::constraint::{Constraint, Constraints, Origin, Var};
use crate::diagnostic::Error;
use crate::limits;

/// What the statements of one puzzle share: terms, tables, and the limit on the work.
#[derive(Default)]
pub struct Lowering {
    terms: Terms,
    tables: Tables,
}

impl Lowering {
    /// One that gives up on diagrams early, and so uses helpers where it need not.
    #[cfg(test)]
    pub fn with_most_edges(most_edges: usize) -> Self {
        let mut this = Self::default();
        this.tables.most_edges = most_edges;
        this
    }

    /// The errors have no place yet.
    pub fn clue(&mut self, custom: &Custom, into: &mut Constraints) -> Result<(), Error> {
        for rule in &custom.rules {
            if !into.overflowed() {
                rule.lower(into);
            }
        }
        let Requirements { ground, conditions, .. } = &custom.requirements;
        let mut writer = self.writer(into);
        conditions.iter().for_each(|&condition| writer.requirement(ground, condition));
        writer.flush();
        writer.finish()
    }

    pub fn objective(
        &mut self,
        objective: &Objective,
        into: &mut Constraints,
    ) -> Result<(), Error> {
        into.begin(Origin::Objective);
        let mut writer = self.writer(into);
        let Partial { value, exists } = writer.translate(&objective.ground, &[objective.value])[0];
        if !writer.always(exists) {
            writer.finish()?;
            return Err(Error::new("this objective may have no value").help(
                "it must not divide by 0 or look off the board; give those cases a value with \
                 `if … then … else …`",
            ));
        }
        let cost = writer.terms.linear([(value, if objective.maximize { -1 } else { 1 })], 0);
        writer.minimize(cost);
        writer.finish()
    }

    fn writer<'a>(&'a mut self, into: &'a mut Constraints) -> Writer<'a> {
        Writer {
            terms: &mut self.terms,
            tables: &mut self.tables,
            into,
            ranks: FxHashMap::default(),
            separated: FxHashMap::default(),
            waiting: Vec::new(),
            waiting_on: Vec::new(),
            is_inexact: false,
        }
    }
}

/// Writes the constraints of one clue. Its helpers are its own, so the clue can be set aside.
struct Writer<'a> {
    terms: &'a mut Terms,
    tables: &'a mut Tables,
    into: &'a mut Constraints,
    ranks: FxHashMap<Var, Rank>,
    /// The separable terms that stand for others.
    separated: FxHashMap<Term, Term>,
    /// Conditions that may share one diagram, and its variables.
    waiting: Vec<Term>,
    waiting_on: Vec<Variable>,
    /// Whether a coefficient has passed the limit.
    is_inexact: bool,
}

impl Writer<'_> {
    fn finish(self) -> Result<(), Error> {
        Err(match self.terms.failure {
            Some(Failure::TooMuchWork) => Error::new(format!(
                "the expressions up to here take more than {} steps to turn into constraints",
                limits::LOWERING
            )),
            None if !self.is_inexact => return Ok(()),
            Some(Failure::TooLarge) | None => Error::new(format!(
                "this needs a coefficient above {}, on which solvers make mistakes",
                limits::COEFFICIENT
            ))
            .help("use smaller numbers, or fewer cells in one product"),
        })
    }

    fn translate(&mut self, ground: &Ground, operands: &[Operand]) -> Vec<Partial> {
        let board = self.into.board();
        let mut translator = Translator::new(self.terms, ground, &board);
        let translated = operands.iter().map(|&operand| translator.operand(operand)).collect();
        self.ranks.extend(translator.ranks);
        translated
    }

    /// A term's variables, in the order in which a table should read them.
    fn ordered(&mut self, term: Term) -> Vec<Variable> {
        let mut variables = self.terms.variables(term);
        variables.sort_by_key(|variable| {
            self.ranks.get(&variable.index).copied().unwrap_or(Rank::Helper)
        });
        variables
    }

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

    fn requirement(&mut self, ground: &Ground, condition: Operand) {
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

    fn flush(&mut self) {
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
    fn always(&mut self, condition: Term) -> bool {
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
    fn minimize(&mut self, cost: Term) {
        let cost = self.separate(cost);
        let mut parts = self.terms.as_linear(cost).0;
        for (part, _) in &mut parts {
            if self.as_sum(*part).is_none() {
                *part = self.by_table(*part).unwrap_or_else(|| self.by_equation(*part));
            }
        }
        let cost = self.terms.linear(parts, 0);
        let terms = self.as_sum(cost).unwrap_or_default();
        self.check(terms.iter().map(|term| term.1));
        self.into.minimize(terms);
    }
}
