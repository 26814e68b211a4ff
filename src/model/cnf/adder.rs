//! Bounds on a total, by a tree of adders in the order encoding.

use itertools::Itertools;

use super::encoder::Encoder;
use super::formula::TRUE;
use super::unary::Unary;

/// The most pairs of values that one adder may have. Past that, the total is worked out in binary.
const MOST_PAIRS: usize = 20_000;

/// The most totals of one adder, as a multiple of the number of values of its two parts. Place
/// values such as 1, 10 and 100 pass that, and are also added in binary.
const MOST_GROWTH: usize = 8;

/// The range that a total has to keep to.
#[derive(Clone, Copy)]
struct Limits {
    low: i64,
    high: i64,
    /// Whether the total of all the terms can fall below its range, and whether it can rise above.
    /// An adder is enforced only in the directions that can be broken.
    binds: [bool; 2],
}

impl Encoder<'_> {
    /// `low <= Σ terms <= high`.
    pub fn bound(&mut self, mut terms: Vec<Unary>, mut low: i64, mut high: i64) {
        for constant in terms.extract_if(.., |term| term.steps.len() == 1) {
            (low, high) = (low - constant.least(), high - constant.least());
        }
        let (least, most) = Unary::extremes(&terms);
        let limits = Limits { low, high, binds: [least < low, high < most] };
        if low.max(least) > high.min(most) {
            return self.formula.clause([]);
        } else if limits.binds == [false; 2] {
            return;
        } else if Self::split(&terms, limits)
            .iter()
            .any(|&(part, it)| Self::plan(part, it).is_none())
        {
            return self.bound_in_binary(&terms, low.max(least), high.min(most));
        }
        // The last adder needs no total: a value of one half bounds the other.
        let (a, b) = self.halves(&terms, limits);
        for (side, sign, bound) in [(0, -1, -low), (1, 1, high)] {
            let (a, b) = (a.times(sign), b.times(sign));
            for &(value, literal) in a.steps.iter().filter(|_| limits.binds[side]) {
                self.formula.clause([-literal, -b.reaches(bound - value + 1)]);
            }
        }
    }

    /// Where to split the terms, and the limits of each part, given what the other can add.
    fn split(terms: &[Unary], limits: Limits) -> [(&[Unary], Limits); 2] {
        let (a, b) = terms.split_at(terms.len() / 2);
        [(a, b), (b, a)].map(|(part, other)| {
            let (least, most) = Unary::extremes(other);
            (part, Limits { low: limits.low - most, high: limits.high - least, ..limits })
        })
    }

    /// The totals of two parts that keep to the limits.
    fn totals(a: &[i64], b: &[i64], limits: Limits) -> Vec<i64> {
        let all = itertools::iproduct!(a, b).map(|(a, b)| a + b);
        all.filter(|total| (limits.low..=limits.high).contains(total))
            .sorted_unstable()
            .dedup()
            .collect()
    }

    /// The values of the total, unless some adder would be too large or too sparse.
    fn plan(terms: &[Unary], limits: Limits) -> Option<Vec<i64>> {
        if terms.len() < 2 {
            return Some(terms.first().map_or(vec![0], Unary::values));
        }
        let [a, b] = Self::split(terms, limits).map(|(part, limits)| Self::plan(part, limits));
        let (a, b) = (a?, b?);
        let totals = (a.len() * b.len() <= MOST_PAIRS).then(|| Self::totals(&a, &b, limits))?;
        (totals.len() <= MOST_GROWTH * (a.len() + b.len())).then_some(totals)
    }

    fn halves(&mut self, terms: &[Unary], limits: Limits) -> (Unary, Unary) {
        Self::split(terms, limits).map(|(part, limits)| self.total(part, limits)).into()
    }

    fn total(&mut self, terms: &[Unary], limits: Limits) -> Unary {
        match terms {
            [] => return Unary::constant(0),
            [only] => return only.clone(),
            _ => {}
        }
        let (a, b) = self.halves(terms, limits);
        let total = self.unary(&Self::totals(&a.values(), &b.values(), limits));
        self.add(&a, &b, &total, limits.binds);
        total
    }

    /// A new number with one of these values.
    pub fn unary(&mut self, values: &[i64]) -> Unary {
        let Some((&least, rest)) = values.split_first() else {
            self.formula.clause([]);
            return Unary::constant(0);
        };
        let mut number = Unary::constant(least);
        for &value in rest {
            let (reached, before) = (self.formula.variable(), number.reaches(number.most()));
            self.formula.clause([-reached, before]);
            number.steps.push((value, reached));
        }
        number
    }

    /// `a >= i` and `b >= j` give `total >= i + j`, and the same for the negated numbers.
    pub fn add(&mut self, a: &Unary, b: &Unary, total: &Unary, binds: [bool; 2]) {
        for (sign, _) in [-1, 1].into_iter().zip(binds).filter(|side| side.1) {
            let [a, b, total] = [a, b, total].map(|number| number.times(sign));
            for &(i, first) in &a.steps {
                let mut last = TRUE;
                for &(j, second) in &b.steps {
                    // A higher j with the same conclusion says nothing new.
                    let reached = total.reaches(i + j);
                    if std::mem::replace(&mut last, reached) != reached {
                        self.formula.clause([-first, -second, reached]);
                    }
                }
            }
        }
    }
}
