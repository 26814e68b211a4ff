//! How long a search may go on.

use std::time::{Duration, Instant};

/// A limit on the time or the work of one question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    deadline: Option<Instant>,
    pub(crate) nodes: u64,
    pub(crate) steps: u64,
}

impl Budget {
    /// No limit.
    pub const UNLIMITED: Self = Self { deadline: None, nodes: u64::MAX, steps: u64::MAX };

    /// This long from now. Questions that are given the same budget share its deadline.
    pub fn time(limit: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(limit), ..Self::UNLIMITED }
    }

    /// This many guesses in each search. Unlike a time, it gives the same answer on every machine.
    pub const fn work(nodes: u64) -> Self {
        Self::UNLIMITED.and_work(nodes)
    }

    /// The same budget, with at most this many guesses in each search.
    pub const fn and_work(self, nodes: u64) -> Self {
        Self { nodes: if nodes < self.nodes { nodes } else { self.nodes }, ..self }
    }

    /// The same budget, with at most this many steps of propagation in each search.
    pub(crate) fn and_steps(self, steps: u64) -> Self {
        Self { steps: steps.min(self.steps), ..self }
    }

    /// Whether the time is up.
    pub fn expired(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
