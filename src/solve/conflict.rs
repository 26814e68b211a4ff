//! Which clues contradict one another?

use super::claim::Claim;
use super::query::Query;
use super::solver::Solver;
use crate::diagnostic::{Code, Error, shorten};
use crate::engine::{Budget, Network, Strength};
use crate::puzzle::{Clue, Puzzle};
use crate::rules::GIVEN;

/// The guesses that one test of a conflict may take at first, and when it is tried again at the end.
const EFFORTS: [u64; 2] = [2_000, 1_000_000];

/// Limits the shrinking of a conflict by deduction: the number of tests is this over the number of cells.
const PLAIN_EFFORT: usize = 400_000;

/// The steps of search that then go into making it minimal: some hundredths of a second.
const PLAIN_STEPS: u64 = 50_000_000;

/// Clues that no grid satisfies together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// Indices into [`Puzzle::clues`], in order. Empty if the board alone has no solution.
    pub clues: Vec<usize>,
    /// Whether every one is needed. The proof is, for each clue, a grid that keeps all the others.
    pub minimal: Claim,
}

/// Clues that contradict one another, cut down until each is needed. `None` unless the puzzle is
/// proved to have no solution.
pub fn conflict(solver: &mut dyn Solver, budget: Budget) -> Option<Conflict> {
    let refuted = solver.find(&Query::default(), &budget).is_err_and(|claim| claim.is_proved());
    refuted.then(|| of_refuted(solver, budget))
}

/// A conflict of a puzzle that is already proved to have no solution.
pub fn of_refuted(solver: &mut dyn Solver, budget: Budget) -> Conflict {
    let puzzle = solver.puzzle();
    let clues = by_deduction(puzzle, &budget).unwrap_or((0..puzzle.clues().len()).collect());
    match by_search(solver, clues, &budget, EFFORTS[0]) {
        Conflict { clues, minimal: Claim::OutOfBudget } => {
            by_search(solver, clues, &budget, EFFORTS[1])
        }
        conflict => conflict,
    }
}

/// A conflict at little cost, if the clues contradict one another without any guess.
pub fn plain(solver: &mut dyn Solver, budget: &Budget) -> Option<Conflict> {
    let clues = by_deduction(solver.puzzle(), budget)?;
    let each = budget.and_steps(PLAIN_STEPS / clues.len().max(1) as u64);
    Some(by_search(solver, clues, &each, EFFORTS[0]))
}

/// Few clues from which deduction alone reaches a contradiction. A search may need fewer still.
fn by_deduction(puzzle: &Puzzle, budget: &Budget) -> Option<Vec<usize>> {
    let clashes =
        |query: &Query| Network::new(&query.system(puzzle), Strength::Plain).reset().is_err();
    let mut tests = 0..PLAIN_EFFORT / puzzle.board().size();
    clashes(&Query::default()).then(|| {
        let test = |query: &Query| match tests.next() {
            Some(_) if clashes(query) => Err(Claim::BY_ENGINE),
            _ => Err(Claim::Open),
        };
        shrink((0..puzzle.clues().len()).collect(), budget, test).clues
    })
}

fn by_search(
    solver: &mut dyn Solver,
    clues: Vec<usize>,
    budget: &Budget,
    guesses: u64,
) -> Conflict {
    shrink(clues, budget, |query| solver.find(query, &budget.and_work(guesses)).map(drop))
}

/// Drops clues while the rest are proved to have no solution: first in large runs, and at last one
/// by one. The result is minimal if each test of that last round found a grid or dropped its clue.
fn shrink(
    mut clues: Vec<usize>,
    budget: &Budget,
    mut find: impl FnMut(&Query) -> Result<(), Claim>,
) -> Conflict {
    let (mut run, mut minimal) = (clues.len(), Claim::BY_ENGINE);
    while run > 0 {
        run = run.min(clues.len()).div_ceil(2);
        let mut start = 0;
        while start < clues.len() {
            if budget.expired() {
                return Conflict { clues, minimal: Claim::OutOfBudget };
            }
            let rest = [&clues[..start], &clues[(start + run).min(clues.len())..]].concat();
            match find(&Query { clues: Some(&rest), ..Query::default() }) {
                Err(Claim::Proved { .. }) => clues = rest,
                Err(undecided) if run == 1 => (start, minimal) = (start + 1, undecided),
                _ => start += run,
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
        })
        .with_code(Code::NoSolution);
        let error = self.clues.iter().fold(error, |error, &index| {
            let clue @ Clue { clause, .. } = &puzzle.clues()[index];
            match (clause.arguments.first(), clause.cells()) {
                (Some((digit, _)), [cell]) if clue.is(&GIVEN) => {
                    error.label(clause.span, format!("{cell} = {digit}"))
                }
                _ if puzzle.source()[clause.span.start..].starts_with(clause.keyword) => {
                    error.label(clause.span, "")
                }
                // It is a cage of a map, or one turn of a loop, which its place does not spell out.
                _ => error.label(clause.span, shorten(&clause.to_string())),
            }
        });
        match (self.minimal.is_proved(), self.clues.len()) {
            (_, 0) | (true, 1) => error,
            (true, _) => error.help("changing any one of them can end this contradiction"),
            (false, _) => {
                error.help("the search for a smaller set did not finish, so some may not be needed")
            }
        }
    }
}
