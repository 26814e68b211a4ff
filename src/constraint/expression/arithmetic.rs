//! Making numeric terms, in the simplest form that is cheap to find.
//!
//! The states of a diagram are terms, so each simplification here merges states: `(a + 13) % 10`
//! and `(a + 3) % 10` must be one term for a running total to have ten states.

use super::term::{Form, ONE, Term, Terms, Variable, ZERO};

type Bounds = (i128, i128);

fn times((a, b): Bounds, (c, d): Bounds) -> Bounds {
    let corners =
        [a.saturating_mul(c), a.saturating_mul(d), b.saturating_mul(c), b.saturating_mul(d)];
    corners.into_iter().fold((i128::MAX, i128::MIN), |hull, x| (hull.0.min(x), hull.1.max(x)))
}

fn size((low, high): Bounds) -> i128 {
    low.abs().max(high.abs())
}

impl Terms {
    fn wide_bounds(&self, term: Term) -> Bounds {
        let (low, high) = self.bounds(term);
        (low.into(), high.into())
    }

    pub fn value(&mut self, variable: Variable) -> Term {
        self.store(Form::Value(variable), (variable.range.low.into(), variable.range.high.into()))
    }

    /// Any term as `Σ coefficient · term + constant`.
    pub fn as_linear(&self, term: Term) -> (Vec<(Term, i64)>, i64) {
        match (term, self.form(term).as_deref()) {
            (Term::Known(constant), _) => (vec![], constant),
            (_, Some(Form::Linear(terms, constant))) => (terms.clone(), *constant),
            _ => (vec![(term, 1)], 0),
        }
    }

    /// `Σ coefficient · term + constant`.
    pub fn linear(&mut self, terms: impl IntoIterator<Item = (Term, i64)>, constant: i64) -> Term {
        let (mut flat, mut constant) = (Vec::new(), i128::from(constant));
        for (term, weight) in terms {
            let scaled = |number: i64| i128::from(weight) * i128::from(number);
            match (term, self.form(term).as_deref()) {
                (Term::Known(number), _) => constant = constant.saturating_add(scaled(number)),
                (_, Some(Form::Linear(inner, offset))) if self.spend(inner.len()) => {
                    flat.extend(inner.iter().map(|&(term, weight)| (term, scaled(weight))));
                    constant = constant.saturating_add(scaled(*offset));
                }
                _ => flat.push((term, scaled(1))),
            }
        }
        flat.sort_unstable_by_key(|term| term.0);
        let (mut terms, mut bounds) = (Vec::with_capacity(flat.len()), (constant, constant));
        for run in flat.chunk_by(|a, b| a.0 == b.0) {
            let weight = self.fit(run.iter().map(|term| term.1).fold(0, i128::saturating_add));
            let (low, high) = times(self.wide_bounds(run[0].0), (weight.into(), weight.into()));
            bounds = (bounds.0.saturating_add(low), bounds.1.saturating_add(high));
            terms.extend((weight != 0).then_some((run[0].0, weight)));
        }
        match (&terms[..], self.fit(constant)) {
            (&[(only, 1)], 0) => only,
            (_, constant) => self.store(Form::Linear(terms, constant), bounds),
        }
    }

    pub fn sum(&mut self, terms: impl IntoIterator<Item = Term>) -> Term {
        self.linear(terms.into_iter().map(|term| (term, 1)), 0)
    }

    pub fn minus(&mut self, a: Term, b: Term) -> Term {
        self.linear([(a, 1), (b, -1)], 0)
    }

    /// Known factors become a coefficient outside the product.
    pub fn product(&mut self, mut open: Vec<Term>) -> Term {
        let (mut factors, mut weight) = (Vec::new(), 1i128);
        while let Some(factor) = open.pop().filter(|_| self.spend(1)) {
            match (factor, self.form(factor).as_deref()) {
                (Term::Known(number), _) => weight = weight.saturating_mul(number.into()),
                (_, Some(Form::Product(inner))) => open.extend(inner),
                (_, Some(Form::Linear(terms, 0))) if terms.len() == 1 => {
                    open.extend([terms[0].0, Term::Known(terms[0].1)]);
                }
                _ => factors.push(factor),
            }
        }
        factors.sort_unstable();
        let bounds = factors.iter().map(|&factor| self.wide_bounds(factor)).fold((1, 1), times);
        let product = match factors[..] {
            _ if weight == 0 => ZERO,
            [] => ONE,
            [only] => only,
            _ => self.store(Form::Product(factors), bounds),
        };
        let weight = self.fit(weight);
        self.linear([(product, weight)], 0)
    }

    pub fn quotient(&mut self, a: Term, b: Term) -> Term {
        let ((low, high), (least, most)) = (self.wide_bounds(a), self.wide_bounds(b));
        let bounds = match b {
            Term::Known(0) => return ZERO,
            Term::Known(1) => return a,
            Term::Known(2..) => (low.div_euclid(least), high.div_euclid(least)),
            Term::Known(_) => (high.div_euclid(least), low.div_euclid(least)),
            _ if low >= 0 && least >= 0 => (low / most, high / least.max(1)),
            _ => (-size((low, high)), size((low, high))),
        };
        self.store(Form::Quotient(a, b), bounds)
    }

    pub fn remainder(&mut self, mut a: Term, mut b: Term) -> Term {
        if let Term::Known(modulus) = b {
            let modulus = modulus.abs().max(1);
            let (terms, constant) = self.as_linear(a);
            let terms = terms.into_iter().map(|(term, weight)| (term, weight % modulus));
            (a, b) = (self.linear(terms, constant.rem_euclid(modulus)), Term::Known(modulus));
            let (low, high) = self.bounds(a);
            if low.div_euclid(modulus) == high.div_euclid(modulus) {
                return self.linear([(a, 1)], low.rem_euclid(modulus) - low);
            }
        }
        let ((low, high), most) = (self.wide_bounds(a), size(self.wide_bounds(b)) - 1);
        self.store(Form::Remainder(a, b), (0, if low >= 0 { most.min(high) } else { most }))
    }

    pub fn abs(&mut self, a: Term) -> Term {
        match self.wide_bounds(a) {
            (0.., _) => a,
            (_, ..=0) => self.linear([(a, -1)], 0),
            bounds => self.store(Form::Abs(a), (0, size(bounds))),
        }
    }

    /// The largest of one term or more. Those that can never exceed another are left out.
    pub fn max(&mut self, mut terms: Vec<Term>) -> Term {
        let Some(&floor) = terms.iter().max_by_key(|&&term| self.bounds(term)) else { return ZERO };
        let low = self.bounds(floor).0;
        terms.retain(|&term| term == floor || self.bounds(term).1 > low);
        terms.sort_unstable();
        terms.dedup();
        let high = terms.iter().map(|&term| self.bounds(term).1).fold(low, i64::max);
        if terms.len() == 1 {
            floor
        } else {
            self.store(Form::Max(terms), (low.into(), high.into()))
        }
    }

    /// The option at a place counted from 0, or the nearest one. There is at least one.
    pub fn select(&mut self, place: Term, options: &[Term]) -> Term {
        let nearest = |place: i64| place.clamp(0, options.len() as i64 - 1);
        let (first, last) = (nearest(self.bounds(place).0), nearest(self.bounds(place).1));
        let options = &options[first as usize..=last as usize];
        if options.iter().all(|&option| option == options[0]) {
            return options[0];
        }
        let bounds = options.iter().map(|&option| self.wide_bounds(option));
        let bounds = bounds.fold((i128::MAX, i128::MIN), |a, b| (a.0.min(b.0), a.1.max(b.1)));
        let place = self.linear([(place, 1)], -first);
        self.store(Form::Select(place, options.to_vec()), bounds)
    }
}
