//! A number in the order encoding: a literal for each lower bound that it may reach.

use super::formula::{FALSE, Lit, TRUE};

#[derive(Clone, Debug)]
pub struct Unary {
    /// Each value that it may have, lowest first, with the literal for "it is at least that".
    /// The first literal is `TRUE`.
    pub steps: Vec<(i64, Lit)>,
}

impl Unary {
    pub fn constant(value: i64) -> Self {
        Self { steps: vec![(value, TRUE)] }
    }

    pub fn values(&self) -> Vec<i64> {
        self.steps.iter().map(|step| step.0).collect()
    }

    pub fn least(&self) -> i64 {
        self.steps[0].0
    }

    pub fn most(&self) -> i64 {
        self.steps[self.steps.len() - 1].0
    }

    /// The least and the greatest total of some numbers.
    pub fn extremes(terms: &[Self]) -> (i64, i64) {
        (terms.iter().map(Self::least).sum(), terms.iter().map(Self::most).sum())
    }

    /// The literal for "it is at least `bound`".
    pub fn reaches(&self, bound: i64) -> Lit {
        let step = self.steps.get(self.steps.partition_point(|step| step.0 < bound));
        step.map_or(FALSE, |step| step.1)
    }

    /// The number times a factor that is not 0, on the same literals.
    pub fn times(&self, factor: i64) -> Self {
        let scaled = |&(value, literal): &(i64, Lit)| match factor {
            0.. => (factor * value, literal),
            _ => (factor * value, -self.reaches(value + 1)),
        };
        let mut steps: Vec<_> = self.steps.iter().map(scaled).collect();
        steps.sort_unstable();
        Self { steps }
    }
}
