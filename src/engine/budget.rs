//! How long a call may go on.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};
use std::{fmt, iter};

/// A limit on the time or the work of a whole call, however many searches that takes.
///
/// Clones share one deadline and one count of work, so several calls can live on one budget.
/// Only a budget with a time reads the clock, so the others also work on WebAssembly.
///
/// ```
/// use std::sync::Arc;
/// use std::sync::atomic::{AtomicBool, Ordering};
/// use sudokuc::{Budget, Engine, Puzzle};
///
/// let stop = Arc::new(AtomicBool::new(false));
/// let flag = stop.clone();
/// let budget = Budget::UNLIMITED.cancelled_by(move || flag.load(Ordering::Relaxed));
/// std::thread::spawn(move || stop.store(true, Ordering::Relaxed));
/// assert!(!Engine::new(&Puzzle::parse("grid 9")?).count(None, budget).claim.is_proved());
/// # Ok::<(), sudokuc::Errors>(())
/// ```
#[derive(Clone)]
pub struct Budget {
    deadline: Option<Instant>,
    meter: Option<Arc<Meter>>,
    stop: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
    /// The steps of propagation that each search may take.
    pub(super) steps: u64,
}

/// A count of guesses, which also go on the count of the budget that this one is a part of.
#[derive(Debug)]
struct Meter {
    allowed: u64,
    asked_for: AtomicU64,
    whole: Option<Arc<Meter>>,
}

impl Budget {
    /// No limit.
    pub const UNLIMITED: Self = Self { deadline: None, meter: None, stop: None, steps: u64::MAX };

    /// This long from now.
    pub fn time(limit: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(limit), ..Self::UNLIMITED }
    }

    /// This many guesses in all. Unlike a time, it gives the same answer on every machine.
    pub fn work(guesses: u64) -> Self {
        Self::UNLIMITED.and_work(guesses)
    }

    /// A part of this budget, with at most this many guesses. They count against the whole too.
    pub fn and_work(&self, guesses: u64) -> Self {
        let meter = Meter { allowed: guesses, asked_for: 0.into(), whole: self.meter.clone() };
        Self { meter: Some(meter.into()), stop: self.stop.clone(), ..*self }
    }

    /// The same budget, which also ends once `stop` is true, as it must then stay. It is asked
    /// thousands of times a second, and takes the place of any earlier one.
    pub fn cancelled_by(self, stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { stop: Some(Arc::new(stop)), ..self }
    }

    /// The same budget, with at most this many steps of propagation in each search.
    pub(crate) fn and_steps(&self, steps: u64) -> Self {
        Self { steps: steps.min(self.steps), ..self.clone() }
    }

    /// Whether the time is up, a guess has been refused, or the budget is cancelled.
    pub fn expired(&self) -> bool {
        self.is_cancelled()
            || self.meters().any(|meter| meter.asked_for.load(Relaxed) > meter.allowed)
            || self.time_left() == Some(Duration::ZERO)
    }

    /// Whether it has been [cancelled](Self::cancelled_by).
    pub fn is_cancelled(&self) -> bool {
        self.stop.as_ref().is_some_and(|stop| stop())
    }

    /// The time until the deadline, if there is one.
    pub fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    /// Counts a guess, and says whether there was one left.
    #[inline]
    pub(super) fn take_guess(&self) -> bool {
        self.meters().all(|meter| meter.asked_for.fetch_add(1, Relaxed) < meter.allowed)
    }

    /// The same, for a guess that takes long enough to be worth a look at the clock.
    pub(crate) fn take_slow_guess(&self) -> bool {
        self.take_guess() && !self.expired()
    }

    #[inline]
    fn meters(&self) -> impl Iterator<Item = &Meter> {
        iter::successors(self.meter.as_deref(), |meter| meter.whole.as_deref())
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Budget");
        fields.field("deadline", &self.deadline).field("meter", &self.meter).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::Budget;

    fn guesses(budget: &Budget) -> usize {
        (0..100).take_while(|_| budget.take_guess()).count()
    }

    #[test]
    fn parts_and_clones_draw_on_one_count() {
        let whole = Budget::work(10);
        let part = whole.and_work(4);
        assert_eq!(guesses(&part), 4);
        assert!(part.expired() && !whole.expired());
        assert_eq!(guesses(&whole.clone().and_work(50)), 6);
        assert!(whole.expired());
    }
}
