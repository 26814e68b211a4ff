//! What a solution file says, whichever solver wrote it.

use std::borrow::Cow;

/// The values of variables, by name. A variable that is left out is 0.
pub type Point<'a> = Vec<(Cow<'a, str>, f64)>;

pub struct Report<'a> {
    pub status: Status,
    /// The answer, then the rest of a pool.
    pub points: Vec<Point<'a>>,
    /// The answer's objective value, if the file states one.
    pub objective: Option<f64>,
    /// Whether the format marks its end, so that nothing can have been cut off unnoticed.
    pub whole: bool,
    /// Whether the names are the [fixed numbers](crate::model::numbering) of CNF and OPB.
    pub numbered: bool,
}

/// The number in a name such as `7` or `x7`.
pub fn number(name: &str) -> Option<usize> {
    name.strip_prefix(['x', 'X']).unwrap_or(name).parse().ok()
}

impl<'a> Report<'a> {
    /// A report without values.
    pub fn bare(status: Status) -> Self {
        Self { status, points: Vec::new(), objective: None, whole: true, numbered: false }
    }

    /// A report whose end was seen.
    pub fn whole(status: Status, point: Point<'a>) -> Self {
        Self { points: vec![point], ..Self::bare(status) }
    }

    /// A report in a format that ends wherever its last value does.
    pub fn open(status: Status, point: Point<'a>) -> Self {
        Self { whole: false, ..Self::whole(status, point) }
    }

    /// For a solver that also reads OPB, where the variables are `x1`, `x2` and so on.
    pub fn maybe_numbered(self) -> Self {
        let mut numbers = self.points.iter().flatten().map(|(name, _)| number(name));
        Self { numbered: numbers.all(|number| number > Some(0)), ..self }
    }

    /// Adds the objective value, which is the first number in some words.
    pub fn valued(self, words: &str) -> Self {
        Self {
            objective: words.split_ascii_whitespace().find_map(|word| word.parse().ok()),
            ..self
        }
    }
}

pub enum Status {
    /// The solver calls its answer optimal, which may be only within a gap that it was given.
    Optimal,
    /// The format has no status.
    Unstated,
    /// It stopped early, for this reason. Any values are the best that it had.
    Stopped(String),
    /// It stopped early, for this reason, and any values mean nothing.
    Failed(String),
    Infeasible,
}

impl Status {
    /// Whether the values beside it are worth reading.
    pub fn has_values(&self) -> bool {
        !matches!(self, Self::Failed(_) | Self::Infeasible)
    }
}
