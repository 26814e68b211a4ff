//! Breaking up a term that is too large for one diagram, with helper variables.
//!
//! The result is *separable*: a sum of functions of one variable each, which one row can state.
//! Each helper is defined for all values of the cells, and has just one value for each, so helpers
//! neither add solutions nor remove them.

use super::term::{Form, ONE, Term, Variable, ZERO};
use super::writer::Writer;
use crate::board::Digits;
use crate::constraint::UNBOUNDED;

/// The values that a helper may have.
const RADIX: i64 = 64;

/// The ranges and weights of the places in which a number from 0 to `most` is written, highest first.
fn places(most: i64, radix: i64) -> Vec<(Digits, i64)> {
    let weights = std::iter::successors(Some(1i64), |weight| weight.checked_mul(radix));
    let place = |weight: i64| (Digits { low: 0, high: (most / weight).min(radix - 1) }, weight);
    let mut places: Vec<_> = weights.take_while(|&weight| weight <= most).map(place).collect();
    places.reverse();
    places
}

impl Writer<'_> {
    /// A separable term with the same value.
    pub(super) fn separate(&mut self, term: Term) -> Term {
        let form = self.terms.form(term).filter(|_| self.terms.lone_variable(term).is_none());
        let Some(form) = form.filter(|_| self.terms.spend(8)) else { return term };
        if let Some(&known) = self.separated.get(&term) {
            return known;
        }
        let separable = match *form {
            Form::Linear(ref terms, constant) => {
                let terms: Vec<_> =
                    terms.iter().map(|&(term, weight)| (self.separate(term), weight)).collect();
                self.terms.linear(terms, constant)
            }
            Form::Not(inner) => {
                let inner = self.separate(inner);
                self.terms.minus(ONE, inner)
            }
            // The rows are already exact here, and smaller than a diagram's.
            Form::All(ref tests) if self.are_tests(tests) => self.conjunction(tests),
            _ => self.by_table(term).unwrap_or_else(|| self.by_rows(term, &form)),
        };
        self.separated.insert(term, separable);
        separable
    }

    /// New helpers that spell a number within the bounds. Each number has one spelling.
    fn number(&mut self, (low, high): (i64, i64)) -> Term {
        let places = places(high - low, RADIX);
        let places: Vec<_> =
            places.into_iter().map(|(range, weight)| (self.helper(range), weight)).collect();
        self.terms.linear(places, low)
    }

    fn helper(&mut self, range: Digits) -> Term {
        let index = self.into.helper(range.low, range.high);
        self.terms.value(Variable { index, range })
    }

    fn flag(&mut self) -> Term {
        self.number((0, 1))
    }

    /// Helpers tied to the term's variables by the table of `helpers = term`, if that is small.
    pub(super) fn by_table(&mut self, term: Term) -> Option<Term> {
        let (low, high) = self.terms.bounds(term);
        let mut order = self.ordered(term);
        let inputs = order.len();
        let mut number = Vec::new();
        for (range, weight) in places(high - low, RADIX) {
            let variable = Variable { index: self.into.next_helper() + number.len(), range };
            number.push((self.terms.value(variable), weight));
            order.push(variable);
        }
        let number = self.terms.linear(number, low);
        let definition = self.terms.equal(number, term);
        let table = self.tables.of(self.terms, definition, &order)?;
        for variable in &order[inputs..] {
            self.helper(variable.range);
        }
        self.table(&order, table);
        Some(number)
    }

    /// Helpers that equal a separable term.
    pub(super) fn by_equation(&mut self, term: Term) -> Term {
        let number = self.number(self.terms.bounds(term));
        let difference = self.terms.minus(number, term);
        self.row(difference, 0, 0);
        number
    }

    fn by_rows(&mut self, term: Term, form: &Form) -> Term {
        let bounds = self.terms.bounds(term);
        match *form {
            Form::Between(inner, low, high) => {
                let (inner_low, inner_high) = self.terms.bounds(inner);
                let inner = self.separate(inner);
                let reaches = if low == inner_low { ONE } else { self.reaches(inner, low) };
                let passes = if high == inner_high { ZERO } else { self.reaches(inner, high + 1) };
                self.terms.minus(reaches, passes)
            }
            Form::All(ref conditions) => self.conjunction(conditions),
            Form::Abs(a) => {
                let negated = self.terms.minus(ZERO, a);
                self.largest(&[a, negated], bounds)
            }
            Form::Max(ref terms) => self.largest(terms, bounds),
            Form::Select(place, ref options) => self.selection(place, options, bounds),
            Form::Product(ref factors) => {
                let (a, b) = factors.split_at(factors.len() / 2);
                let (a, b) = (self.terms.product(a.to_vec()), self.terms.product(b.to_vec()));
                self.product(a, b)
            }
            Form::Quotient(a, b) => self.division(a, b).0,
            Form::Remainder(a, b) => self.division(a, b).1,
            Form::Value(_) | Form::In(..) | Form::Linear(..) | Form::Not(_) => {
                unreachable!("these need no helper")
            }
        }
    }

    /// `Σ coefficient · term >= least`, of separable terms.
    fn row_at_least<const N: usize>(&mut self, terms: [(Term, i64); N], least: i64) {
        let sum = self.terms.linear(terms, 0);
        self.row(sum, least, UNBOUNDED);
    }

    /// A flag f that says whether `s >= k`, for a separable s from l to h:
    /// `s >= l + (k − l) f` and `s <= k − 1 + (h − k + 1) f`.
    fn reaches(&mut self, s: Term, k: i64) -> Term {
        let (l, h) = self.terms.bounds(s);
        if k <= l || h < k || self.terms.lone_variable(s).is_some() {
            return self.terms.at_least(s, k);
        }
        let f = self.flag();
        self.row_at_least([(s, 1), (f, l - k)], l);
        self.row_at_least([(s, -1), (f, h - k + 1)], 1 - k);
        f
    }

    /// A flag f that says whether all n conditions hold: `f <= c` for each, and `Σ c − f <= n − 1`.
    fn conjunction(&mut self, conditions: &[Term]) -> Term {
        let conditions: Vec<_> = conditions.iter().map(|&c| self.separate(c)).collect();
        let (f, n) = (self.flag(), conditions.len() as i64);
        conditions.iter().for_each(|&c| self.row_at_least([(c, 1), (f, -1)], 0));
        let held = self.terms.sum(conditions);
        self.row_at_least([(held, -1), (f, 1)], 1 - n);
        f
    }

    /// The number y that is at least each term, and that at least one term reaches.
    fn largest(&mut self, terms: &[Term], bounds: (i64, i64)) -> Term {
        let y = self.number(bounds);
        let mut reached = Vec::new();
        for &term in terms {
            let term = self.separate(term);
            let excess = self.terms.minus(term, y);
            self.row(excess, -UNBOUNDED, 0);
            reached.push(self.reaches(excess, 0));
        }
        let reached = self.terms.sum(reached);
        self.row(reached, 1, UNBOUNDED);
        y
    }

    /// The number y that equals each option when that is picked. With g for "is picked", and
    /// `d = y − option` from l to h: `l (1 − g) <= d <= h (1 − g)`.
    fn selection(&mut self, place: Term, options: &[Term], bounds: (i64, i64)) -> Term {
        let (y, place) = (self.number(bounds), self.separate(place));
        let mut reached = ONE;
        for (next, &option) in (1..).zip(options) {
            let passed =
                if next == options.len() { ZERO } else { self.reaches(place, next as i64) };
            let (g, option) = (self.terms.minus(reached, passed), self.separate(option));
            let d = self.terms.minus(y, option);
            let (l, h) = self.terms.bounds(d);
            self.row_at_least([(d, 1), (g, l)], l);
            self.row_at_least([(d, -1), (g, -h)], -h);
            reached = passed;
        }
        y
    }

    /// With the narrower factor in binary, `a = l + Σ 2^j bit_j`, each `bit_j · b` is a selection.
    fn product(&mut self, a: Term, b: Term) -> Term {
        let mut factors = [a, b].map(|factor| (self.terms.bounds(factor), self.separate(factor)));
        factors.sort_by_key(|&((low, high), _)| high - low);
        let [((low, high), a), (_, b)] = factors;
        let (mut spelled, mut parts) = (vec![(a, -1)], vec![(b, low)]);
        for (range, weight) in places(high - low, 2) {
            let bit = self.helper(range);
            let part = self.terms.select(bit, &[ZERO, b]);
            spelled.push((bit, weight));
            parts.push((self.separate(part), weight));
        }
        let difference = self.terms.linear(spelled, low);
        self.row(difference, 0, 0);
        self.terms.linear(parts, 0)
    }

    /// The q and r with `a = q b + r` and `0 <= r < |b|`.
    fn division(&mut self, a: Term, b: Term) -> (Term, Term) {
        let (quotient, remainder) = (self.terms.quotient(a, b), self.terms.remainder(a, b));
        let (q, r) =
            (self.number(self.terms.bounds(quotient)), self.number(self.terms.bounds(remainder)));
        let (multiple, size) = (self.terms.product(vec![q, b]), self.terms.abs(b));
        let rest = self.terms.linear([(a, 1), (multiple, -1), (r, -1)], 0);
        let (rest, size) = (self.separate(rest), self.separate(size));
        self.row(rest, 0, 0);
        self.row_at_least([(size, 1), (r, -1)], 1);
        self.separated.extend([(quotient, q), (remainder, r)]);
        (q, r)
    }
}
