//! From ground operations, which may lack a value, to terms, which never do.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::ground::{Fold, Ground, Member, Operand, Operation};
use super::term::{ONE, Term, Terms, Variable, ZERO};
use crate::board::Board;
use crate::constraint::Var;
use crate::syntax::ast::Comparison;

/// A value that means something only when a condition holds.
#[derive(Clone, Copy)]
pub struct Partial {
    pub value: Term,
    pub exists: Term,
}

const NOTHING: Partial = Partial { value: ZERO, exists: ZERO };

fn total(value: Term) -> Partial {
    Partial { value, exists: ONE }
}

/// Where a variable comes in a diagram. Those that pick from a list are best read before the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Picker(u32),
    Cell(u32),
    Helper,
}

/// Translates the parts of one requirement.
pub struct Translator<'a> {
    terms: &'a mut Terms,
    ground: &'a Ground,
    board: &'a Board,
    done: FxHashMap<usize, Partial>,
    is_picking: bool,
    pub ranks: FxHashMap<Var, Rank>,
}

impl<'a> Translator<'a> {
    pub fn new(terms: &'a mut Terms, ground: &'a Ground, board: &'a Board) -> Self {
        Self {
            terms,
            ground,
            board,
            done: FxHashMap::default(),
            is_picking: false,
            ranks: FxHashMap::default(),
        }
    }

    pub fn operand(&mut self, operand: Operand) -> Partial {
        match operand {
            _ if !self.terms.spend(4) => NOTHING,
            Operand::Number(number) => total(Term::Known(number)),
            Operand::Nothing => NOTHING,
            Operand::Cell(cell, number) => {
                let index = self.board.index(cell);
                let rank = if self.is_picking { Rank::Picker(number) } else { Rank::Cell(number) };
                self.ranks.entry(index).and_modify(|old| *old = rank.min(*old)).or_insert(rank);
                total(self.terms.value(Variable { index, range: self.board.digits }))
            }
            Operand::Result(index) => {
                if let Some(&done) = self.done.get(&index) {
                    return done;
                }
                let result = self.operation(self.ground.operation(index));
                self.done.insert(index, result);
                result
            }
        }
    }

    fn operation(&mut self, operation: &Operation) -> Partial {
        match *operation {
            Operation::Negate(a) => self.unary(a, |terms, a| terms.minus(ZERO, a)),
            Operation::Abs(a) => self.unary(a, Terms::abs),
            Operation::Not(a) => self.unary(a, Terms::not),
            Operation::Divide(a, b) => self.division(a, b, Terms::quotient),
            Operation::Remainder(a, b) => self.division(a, b, Terms::remainder),
            Operation::Compare(comparison, a, b) => total(self.comparison(comparison, a, b)),
            Operation::Fold(fold, ref members) => self.fold(fold, members),
            Operation::Pick(place, ref items) => {
                let was_picking = std::mem::replace(&mut self.is_picking, true);
                let place = self.unary(place, |terms, place| terms.minus(place, ONE));
                self.is_picking = was_picking;
                self.pick(place, items)
            }
            Operation::Choose(condition, a, b) => {
                let place = self.operand(condition);
                self.pick(place, &[b, a])
            }
        }
    }

    fn unary(&mut self, a: Operand, apply: fn(&mut Terms, Term) -> Term) -> Partial {
        let a = self.operand(a);
        Partial { value: apply(self.terms, a.value), ..a }
    }

    /// A divisor of 0 is replaced by 1, and the result then means nothing.
    fn division(
        &mut self,
        a: Operand,
        b: Operand,
        apply: fn(&mut Terms, Term, Term) -> Term,
    ) -> Partial {
        let (a, b) = (self.operand(a), self.operand(b));
        let is_zero = self.terms.equal(b.value, ZERO);
        let divisor = self.terms.select(is_zero, &[b.value, ONE]);
        let exists = vec![a.exists, b.exists, self.terms.not(is_zero)];
        Partial { value: apply(self.terms, a.value, divisor), exists: self.terms.all(exists) }
    }

    fn comparison(&mut self, comparison: Comparison, a: Operand, b: Operand) -> Term {
        let (a, b) = (self.operand(a), self.operand(b));
        let excess = self.terms.minus(a.value, b.value);
        let test = match comparison {
            Comparison::Equal | Comparison::Unequal => self.terms.between(excess, 0, 0),
            Comparison::AtLeast | Comparison::Less => self.terms.at_least(excess, 0),
            Comparison::Greater | Comparison::AtMost => self.terms.at_least(excess, 1),
        };
        let is_denial =
            matches!(comparison, Comparison::Unequal | Comparison::Less | Comparison::AtMost);
        let test = if is_denial { self.terms.not(test) } else { test };
        if (a.exists, b.exists) == (ONE, ONE) {
            test
        } else {
            self.terms.all(vec![a.exists, b.exists, test])
        }
    }

    /// The item at a place counted from 0.
    fn pick(&mut self, place: Partial, items: &[Operand]) -> Partial {
        let last = items.len() as i64 - 1;
        let mut exists = vec![place.exists, self.terms.between(place.value, 0, last)];
        let mut options = Vec::new();
        for (k, &item) in (0..).zip(items) {
            let item = self.operand(item);
            if item.exists != ONE {
                let is_picked = self.terms.between(place.value, k, k);
                exists.push(self.terms.implies(is_picked, item.exists));
            }
            options.push(item.value);
        }
        if options.is_empty() {
            return NOTHING;
        }
        Partial { value: self.terms.select(place.value, &options), exists: self.terms.all(exists) }
    }

    fn fold(&mut self, fold: Fold, members: &[Member]) -> Partial {
        let (mut exists, mut listed) = (Vec::new(), Vec::new());
        for member in members {
            let (when, item) = (self.operand(member.when).value, self.operand(member.value));
            exists.push(self.terms.implies(when, item.exists));
            listed.push((when, item.value));
        }
        let terms = &mut *self.terms;
        let mut or_else = |absent: Term| -> Vec<Term> {
            listed.iter().map(|&(when, value)| terms.select(when, &[absent, value])).collect()
        };
        let value = match fold {
            Fold::Sum => {
                let addends = or_else(ZERO);
                terms.sum(addends)
            }
            Fold::Product => {
                let factors = or_else(ONE);
                terms.product(factors)
            }
            Fold::Min | Fold::Max => {
                exists.push(terms.any(listed.iter().map(|member| member.0).collect()));
                extreme(terms, &listed, if fold == Fold::Max { 1 } else { -1 })
            }
            Fold::All => {
                let each = listed.iter().map(|&(when, value)| terms.implies(when, value)).collect();
                terms.all(each)
            }
            Fold::Any => {
                let each =
                    listed.iter().map(|&(when, value)| terms.all(vec![when, value])).collect();
                terms.any(each)
            }
            Fold::Distinct => {
                let repeats = repeats(terms, &listed);
                exists.extend(repeats.into_iter().map(|repeat| terms.not(repeat)));
                return total(terms.all(exists));
            }
            Fold::CountDistinct => count_distinct(terms, &listed),
        };
        Partial { value, exists: terms.all(exists) }
    }
}

/// A member of a fold: whether it is there, and its value.
type Listed = (Term, Term);

fn hull(terms: &Terms, listed: &[Listed]) -> (i64, i64) {
    let bounds = listed.iter().map(|member| terms.bounds(member.1));
    bounds.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or((0, 0))
}

/// The largest value, or with a sign of -1 the smallest: `min x = −max −x`.
fn extreme(terms: &mut Terms, listed: &[Listed], sign: i64) -> Term {
    let (low, high) = hull(terms, listed);
    let floor = Term::Known((sign * low).min(sign * high));
    let candidates = listed.iter().map(|&(when, value)| {
        let signed = terms.linear([(value, sign)], 0);
        terms.select(when, &[floor, signed])
    });
    let candidates = candidates.collect();
    let largest = terms.max(candidates);
    terms.linear([(largest, sign)], 0)
}

/// For each member, whether it is there and an earlier one has its value.
fn repeats(terms: &mut Terms, listed: &[Listed]) -> Vec<Term> {
    if !terms.spend(listed.len().saturating_pow(2)) {
        return vec![];
    }
    let is_repeat = |(i, &(when, value)): (usize, &Listed)| {
        let clashes = listed[..i].iter().map(|&(also, other)| {
            let equal = terms.equal(other, value);
            terms.all(vec![when, also, equal])
        });
        let clashes = clashes.collect();
        terms.any(clashes)
    };
    listed.iter().enumerate().map(is_repeat).collect()
}

/// The number of values that some member takes. If there are many values to try, the number of
/// members that repeat no earlier one.
fn count_distinct(terms: &mut Terms, listed: &[Listed]) -> Term {
    let (low, high) = hull(terms, listed);
    if high - low >= 64 {
        let repeats = repeats(terms, listed).into_iter().map(|repeat| (repeat, -1));
        return terms.linear(listed.iter().map(|member| (member.0, 1)).chain(repeats), 0);
    }
    if !terms.spend(listed.len() * (high - low) as usize) {
        return ZERO;
    }
    let is_taken = |k| {
        let takers = listed.iter().map(|&(when, value)| {
            let takes = terms.between(value, k, k);
            terms.all(vec![when, takes])
        });
        let takers = takers.collect();
        terms.any(takers)
    };
    let taken = (low..=high).map(is_taken).collect_vec();
    terms.sum(taken)
}
