//! What a solution file says, whichever solver wrote it.

use std::borrow::Cow;

/// The values of variables, by name. A variable that is left out is 0.
pub type Point<'a> = Vec<(Cow<'a, str>, f64)>;

pub struct Report<'a> {
    pub status: Status,
    /// The answer, then the rest of a pool.
    pub points: Vec<Point<'a>>,
    /// Whether the format marks its end, so that nothing can have been cut off unnoticed.
    pub whole: bool,
}

impl<'a> Report<'a> {
    /// A report without values.
    pub fn bare(status: Status) -> Self {
        Self { status, points: Vec::new(), whole: true }
    }

    /// A report whose end was seen.
    pub fn whole(status: Status, point: Point<'a>) -> Self {
        Self { status, points: vec![point], whole: true }
    }

    /// A report in a format that ends wherever its last value does.
    pub fn open(status: Status, point: Point<'a>) -> Self {
        Self { status, points: vec![point], whole: false }
    }
}

pub enum Status {
    /// The solver finished, or the format has no status.
    Done(Optimality),
    /// It stopped early, for this reason. Any values are the best that it had.
    Stopped(String),
    /// It stopped early, for this reason, and any values mean nothing.
    Failed(String),
    Infeasible,
}

impl Status {
    pub const UNSTATED: Self = Self::Done(Optimality::Unproved);
    pub const PROVED: Self = Self::Done(Optimality::Proved);

    /// The word "optimal" from a solver that also says it when its relative `gap` is reached.
    ///
    /// Objectives are integers, so a bound less than 1 away is a proof.
    pub fn optimal(objective: Option<f64>, gap: f64) -> Self {
        let closed = objective.is_some_and(|value| value.abs() * gap < 1.0);
        Self::Done(if closed { Optimality::ProvedAtDefaultGap } else { Optimality::WithinGap })
    }

    /// Whether the values beside it are worth reading.
    pub fn has_values(&self) -> bool {
        matches!(self, Self::Done(_) | Self::Stopped(_))
    }

    pub fn optimality(&self) -> Optimality {
        match self {
            Self::Done(optimality) => *optimality,
            _ => Optimality::Unproved,
        }
    }
}

/// What a solution file says of an objective value, from the weakest claim to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Optimality {
    /// Nothing, or that the solver stopped early.
    Unproved,
    /// Optimal within a gap that the file does not state. The default gap allows a better value.
    WithinGap,
    /// Optimal within a gap that the file does not state. The default gap allows no better value.
    ProvedAtDefaultGap,
    /// No value is better.
    Proved,
}

impl Optimality {
    /// Whether no value is better, provided that nobody widened the solver's gap.
    pub fn is_proved(self) -> bool {
        self >= Self::ProvedAtDefaultGap
    }
}
