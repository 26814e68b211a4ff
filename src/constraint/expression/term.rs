//! Simplified expressions over variables, each stored once, so that equal terms are equal numbers.
//!
//! Every term has a value whatever its variables are, and knows bounds on that value.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::board::Digits;
use crate::constraint::{UNBOUNDED, Var};
use crate::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Term {
    Known(i64),
    /// It depends on a variable.
    Open(u32),
}

pub const ZERO: Term = Term::Known(0);
pub const ONE: Term = Term::Known(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variable {
    pub index: Var,
    pub range: Digits,
}

/// The last four are conditions: 1 when they hold, and else 0.
#[derive(Debug, PartialEq, Eq, Hash)]
pub enum Form {
    Value(Variable),
    /// `Σ coefficient · term + constant`, where no term is known or linear itself.
    Linear(Vec<(Term, i64)>, i64),
    Product(Vec<Term>),
    /// Euclidean, as is the remainder. The divisor is never 0, though its bounds may enclose 0.
    Quotient(Term, Term),
    Remainder(Term, Term),
    Abs(Term),
    Max(Vec<Term>),
    /// The option at a place counted from 0, or the nearest one if there is no such place.
    Select(Term, Vec<Term>),
    /// The variable's value is in the set. Every condition on one variable takes this form.
    In(Variable, u64),
    Between(Term, i64, i64),
    All(Vec<Term>),
    Not(Term),
}

impl Form {
    fn parts(&self) -> impl Iterator<Item = Term> {
        let (single, weighted, listed): ([Term; 2], &[(Term, i64)], &[Term]) = match *self {
            Self::Value(_) | Self::In(..) => ([ZERO; 2], &[], &[]),
            Self::Abs(a) | Self::Between(a, ..) | Self::Not(a) => ([a, ZERO], &[], &[]),
            Self::Quotient(a, b) | Self::Remainder(a, b) => ([a, b], &[], &[]),
            Self::Linear(ref terms, _) => ([ZERO; 2], terms, &[]),
            Self::Product(ref terms) | Self::Max(ref terms) | Self::All(ref terms) => {
                ([ZERO; 2], &[], terms)
            }
            Self::Select(place, ref options) => ([place, ZERO], &[], options),
        };
        single.into_iter().chain(weighted.iter().map(|term| term.0)).chain(listed.iter().copied())
    }

    fn variable(&self) -> Option<Variable> {
        if let Self::Value(variable) | Self::In(variable, _) = self {
            Some(*variable)
        } else {
            None
        }
    }
}

struct Entry {
    form: Rc<Form>,
    bounds: (i64, i64),
    /// Its variable with the lowest index.
    first: Variable,
    has_others: bool,
}

/// Why terms can no longer be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    TooMuchWork,
    TooLarge,
}

/// All terms. After a [`Failure`], operations return quickly, with results that mean nothing.
#[derive(Default)]
pub struct Terms {
    entries: Vec<Entry>,
    numbers: FxHashMap<Rc<Form>, u32>,
    /// What a term becomes when its first variable takes a value.
    assigned: FxHashMap<(u32, i64), Term>,
    pub work: usize,
    pub failure: Option<Failure>,
}

impl Terms {
    /// Counts work, and says whether to go on.
    pub fn spend(&mut self, work: usize) -> bool {
        self.work = self.work.saturating_add(work);
        if self.work > limits::LOWERING {
            self.failure.get_or_insert(Failure::TooMuchWork);
        }
        self.failure.is_none()
    }

    /// A number small enough that a few such can be added.
    pub(super) fn fit(&mut self, number: i128) -> i64 {
        if number.unsigned_abs() < UNBOUNDED as u128 {
            return number as i64;
        }
        self.failure.get_or_insert(Failure::TooLarge);
        0
    }

    /// The term for a form that is already simplified, and whose value lies within the bounds.
    pub(super) fn store(&mut self, form: Form, (low, high): (i128, i128)) -> Term {
        let bounds = (self.fit(low), self.fit(high));
        if !self.spend(form.parts().count()) || low == high {
            return Term::Known(bounds.0);
        }
        if let Some(&number) = self.numbers.get(&form) {
            return Term::Open(number);
        }
        let inner =
            form.parts().filter_map(|part| self.entry(part)).map(|e| (e.first, e.has_others));
        let merge = |(a, others): (Variable, bool), (b, more): (Variable, bool)| {
            (if a.index <= b.index { a } else { b }, others || more || a.index != b.index)
        };
        let (first, has_others) = (form.variable().map(|variable| (variable, false)))
            .or_else(|| inner.reduce(merge))
            .expect("a form without variables has one value");
        let (form, number) = (Rc::new(form), self.entries.len() as u32);
        self.numbers.insert(form.clone(), number);
        self.entries.push(Entry { form, bounds, first, has_others });
        self.work += 8;
        Term::Open(number)
    }

    fn entry(&self, term: Term) -> Option<&Entry> {
        if let Term::Open(number) = term { Some(&self.entries[number as usize]) } else { None }
    }

    /// `None` if the term is known.
    pub fn form(&self, term: Term) -> Option<Rc<Form>> {
        self.entry(term).map(|entry| entry.form.clone())
    }

    pub fn bounds(&self, term: Term) -> (i64, i64) {
        match term {
            Term::Known(number) => (number, number),
            Term::Open(number) => self.entries[number as usize].bounds,
        }
    }

    /// Its variable, if it has just one.
    pub fn lone_variable(&self, term: Term) -> Option<Variable> {
        self.entry(term).filter(|entry| !entry.has_others).map(|entry| entry.first)
    }

    /// Its variables, in no particular order.
    pub fn variables(&mut self, term: Term) -> Vec<Variable> {
        let (mut open, mut seen) = (vec![term], FxHashSet::default());
        let mut variables = Vec::new();
        while let Some(term) = open.pop() {
            self.work += 1;
            match self.entry(term) {
                Some(entry) if !entry.has_others => variables.push(entry.first),
                Some(entry) if seen.insert(term) => open.extend(entry.form.parts()),
                _ => {}
            }
        }
        variables.sort_unstable_by_key(|variable| variable.index);
        variables.dedup();
        variables
    }

    /// What remains of a term once a variable has a value. It has no variable of a lower index.
    pub fn assign(&mut self, term: Term, index: Var, value: i64) -> Term {
        let Term::Open(number) = term else { return term };
        let entry = &self.entries[number as usize];
        match *entry.form {
            _ if entry.first.index != index => return term,
            Form::Value(_) => return Term::Known(value),
            Form::In(variable, set) => {
                return Term::Known((set & variable.range.only(value) != 0).into());
            }
            _ => {}
        }
        if let Some(&rest) = self.assigned.get(&(number, value)) {
            return rest;
        }
        let rest = self.rebuild(term, &mut |this, part| this.assign(part, index, value));
        self.assigned.insert((number, value), rest);
        rest
    }

    /// The value of a term with one variable, for each value of that variable.
    pub fn table(&mut self, term: Term, variable: Variable) -> Vec<i64> {
        self.spend(variable.range.count());
        let value = |value| {
            let known = self.assign(term, variable.index, value);
            self.bounds(known).0
        };
        variable.range.iter().map(value).collect()
    }

    /// The same term, with the variable `order[i]` given the index `i`.
    pub fn renumber(&mut self, term: Term, order: &[Variable]) -> Term {
        let places =
            order.iter().enumerate().map(|(index, old)| (old.index, Variable { index, ..*old }));
        self.renamed(term, &places.collect(), &mut FxHashMap::default())
    }

    fn renamed(
        &mut self,
        term: Term,
        names: &FxHashMap<Var, Variable>,
        done: &mut FxHashMap<Term, Term>,
    ) -> Term {
        if let Some(&renamed) = done.get(&term) {
            return renamed;
        }
        let renamed = match self.form(term).as_deref() {
            Some(Form::Value(old)) => self.value(names[&old.index]),
            Some(Form::In(old, set)) => self.test(names[&old.index], *set),
            _ => self.rebuild(term, &mut |this, part| this.renamed(part, names, done)),
        };
        done.insert(term, renamed);
        renamed
    }

    /// The same operation on changed parts, simplified again.
    fn rebuild(&mut self, term: Term, change: &mut dyn FnMut(&mut Self, Term) -> Term) -> Term {
        let Some(form) = self.form(term) else { return term };
        if !self.spend(4 + form.parts().count()) {
            return ZERO;
        }
        let mut part = |part| change(self, part);
        let mut each = |parts: &[Term]| parts.iter().map(|&one| part(one)).collect::<Vec<_>>();
        match *form {
            Form::Value(_) | Form::In(..) => term,
            Form::Linear(ref terms, constant) => {
                let terms: Vec<_> =
                    terms.iter().map(|&(term, weight)| (part(term), weight)).collect();
                self.linear(terms, constant)
            }
            Form::Product(ref factors) => {
                let factors = each(factors);
                self.product(factors)
            }
            Form::Quotient(a, b) => {
                let (a, b) = (part(a), part(b));
                self.quotient(a, b)
            }
            Form::Remainder(a, b) => {
                let (a, b) = (part(a), part(b));
                self.remainder(a, b)
            }
            Form::Abs(a) => {
                let a = part(a);
                self.abs(a)
            }
            Form::Max(ref terms) => {
                let terms = each(terms);
                self.max(terms)
            }
            Form::Select(place, ref options) => {
                let (options, place) = (each(options), part(place));
                self.select(place, &options)
            }
            Form::Between(a, low, high) => {
                let a = part(a);
                self.between(a, low, high)
            }
            Form::All(ref conditions) => {
                let conditions = each(conditions);
                self.all(conditions)
            }
            Form::Not(a) => {
                let a = part(a);
                self.not(a)
            }
        }
    }
}
