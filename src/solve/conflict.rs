//! Which clues matter: those that contradict one another, and those that a puzzle can do without.

use super::staged::Staged;
use crate::board::Grid;
use crate::diagnostic::Error;
use crate::engine::{Budget, End, Network, Strength};
use crate::puzzle::Puzzle;

/// The guesses that one test of a conflict may take at first, and when it is tried again at the end.
const EFFORTS: [u64; 2] = [2_000, 1_000_000];

/// The tests spent on shrinking a plain contradiction, times the size of the board.
const PLAIN_EFFORT: usize = 400_000;

/// Clues that no grid satisfies together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// Indices into [`Puzzle::clues`], in order. Empty if the board alone has no solution.
    pub clues: Vec<usize>,
    /// Whether each of them is known to be needed for the contradiction.
    pub minimal: bool,
}

/// The clues that a puzzle with one solution can do without, each on its own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Redundancy {
    /// Indices into [`Puzzle::clues`], in order.
    pub clues: Vec<usize>,
    /// Likewise for the clues whose test ran out of budget.
    pub undecided: Vec<usize>,
}

impl Puzzle {
    /// For a puzzle that has no solution, a set of clues that has none and that none can leave.
    pub fn conflict(&self, budget: Budget) -> Conflict {
        let all = Conflict { clues: (0..self.clues().len()).collect(), minimal: false };
        let mut conflict = self.contradiction_within(budget.clone()).unwrap_or(all);
        for effort in EFFORTS {
            conflict = shrink(conflict.clues, &budget, |clues| {
                let system = self.system().keeping(|clue| clues.binary_search(&clue).is_ok());
                let (_, end) = Staged::default().find(&system, &[], 1, &budget.and_work(effort));
                (end != End::OutOfBudget).then_some(end == End::Exhausted)
            });
            if conflict.minimal {
                break;
            }
        }
        conflict
    }

    /// Clues that contradict one another without any guess, such as two 5s in a row.
    pub fn plain_contradiction(&self) -> Option<Conflict> {
        self.contradiction_within(Budget::UNLIMITED)
    }

    /// Likewise, with a budget for making the set of clues small.
    pub fn contradiction_within(&self, budget: Budget) -> Option<Conflict> {
        Network::new(self.system(), Strength::Plain).reset().err()?;
        let mut tests = 0..PLAIN_EFFORT / self.board().size();
        Some(shrink((0..self.clues().len()).collect(), &budget, |clues| {
            tests.next()?;
            let system = self.system().keeping(|clue| clues.binary_search(&clue).is_ok());
            Some(Network::new(&system, Strength::Plain).reset().is_err())
        }))
    }

    /// For a puzzle whose only solution is given, the clues without which it would still be the only one.
    pub fn redundant(&self, solution: &Grid, budget: Budget) -> Redundancy {
        let digits = self.board().digits;
        let is_known = |domains: &Vec<u64>| {
            solution.digits().iter().zip(domains).all(|(&d, &set)| digits.only(d) == set)
        };
        let mut redundancy = Redundancy::default();
        for clue in 0..self.clues().len() {
            if budget.expired() {
                redundancy.undecided.push(clue);
                continue;
            }
            let (found, end) = Staged::default().find(
                &self.system().keeping(|other| other != clue),
                &[],
                2,
                &budget,
            );
            match end {
                _ if !found.iter().all(is_known) => {}
                End::OutOfBudget => redundancy.undecided.push(clue),
                _ => redundancy.clues.push(clue),
            }
        }
        redundancy
    }
}

/// Drops clues while the rest still `contradict`: first in large runs, and at last one by one.
/// A test that gives `None` could not tell, and its clues stay.
fn shrink(
    mut clues: Vec<usize>,
    budget: &Budget,
    mut contradict: impl FnMut(&[usize]) -> Option<bool>,
) -> Conflict {
    let (mut run, mut minimal) = (clues.len(), true);
    while run > 0 {
        run = run.min(clues.len()).div_ceil(2);
        let mut start = 0;
        while start < clues.len() {
            if budget.expired() {
                return Conflict { clues, minimal: false };
            }
            let rest = [&clues[..start], &clues[(start + run).min(clues.len())..]].concat();
            match contradict(&rest) {
                Some(true) => clues = rest,
                answer => {
                    (start, minimal) = (start + run, minimal && (run > 1 || answer.is_some()))
                }
            }
        }
        run = if run == 1 { 0 } else { run };
    }
    Conflict { clues, minimal }
}

impl Conflict {
    /// The conflict as an error that points at each of its clues.
    pub fn to_error(&self, puzzle: &Puzzle) -> Error {
        let error = Error::new(match self.clues.len() {
            0 => "no grid fits this board, even without clues".into(),
            1 => "no grid satisfies this clue".into(),
            count => format!("no grid satisfies these {count} clues together"),
        });
        let error = self.clues.iter().fold(error, |error, &index| {
            let clause = &puzzle.clues()[index].clause;
            match (clause.keyword, clause.arguments.first(), clause.cells()) {
                ("given", Some((digit, _)), [cell]) => {
                    error.label(clause.span, format!("{cell} = {digit}"))
                }
                _ => error.label(clause.span, ""),
            }
        });
        match (self.minimal, self.clues.len()) {
            (_, 0) | (true, 1) => error,
            (true, _) => error.help("changing any one of them can end this contradiction"),
            (false, _) => error.help(
                "the search for a smaller set ran out of budget, so some of these may be innocent",
            ),
        }
    }
}
