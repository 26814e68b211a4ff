//! The built-in engine as a [`Solver`].

use std::borrow::Cow;
use std::ops::ControlFlow::{self, Continue};

use super::candidates::{self, Candidates};
use super::check::{self, Verdict};
use super::claim::Claim;
use super::conflict::{self, Conflict};
use super::count::{self, Tally};
use super::query::Query;
use super::redundant::{self, Redundancy};
use super::solution::{self, Outcome};
use super::solver::{self, Solver};
use super::staged::Staged;
use crate::bits;
use crate::board::{Cell, Grid};
use crate::constraint::Var;
use crate::engine::Budget;
use crate::puzzle::Puzzle;

/// The built-in engine, set up for one puzzle. Its methods put the usual [questions](crate::solve)
/// to it.
///
/// ```
/// use sudokuc::{Budget, Engine, Puzzle};
///
/// let puzzle = Puzzle::parse("grid 4")?;
/// assert_eq!(Engine::new(&puzzle).count(None, Budget::UNLIMITED).count, 288);
/// # Ok::<(), sudokuc::Errors>(())
/// ```
#[derive(Clone)]
pub struct Engine {
    puzzle: Puzzle,
    search: Staged,
    /// Further givens, each as a cell and the set of its digit.
    givens: Vec<(Var, u64)>,
}

impl Engine {
    /// Prepares to answer questions about the puzzle.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.clone(), search: Staged::default(), givens: vec![] }
    }

    /// Sets more givens for the questions that follow, in place of those set before. Many puzzles
    /// with the same rules then share one set-up.
    ///
    /// # Panics
    ///
    /// If a cell is not on the board.
    pub fn set_givens(&mut self, givens: &[(Cell, i64)]) {
        let board = self.puzzle.board();
        self.givens.clear();
        self.givens.extend(givens.iter().map(|&(cell, digit)| {
            assert!(board.contains(cell), "{cell} is not on the board");
            (board.index(cell), board.digits.only(digit))
        }));
        self.search.forget();
    }

    /// Finds a solution: the best one, if the puzzle has an objective.
    pub fn solve(&mut self, budget: Budget) -> Outcome {
        solution::solve(self, &[], budget).into_outcome()
    }

    /// Decides whether there is exactly one solution.
    pub fn check(&mut self, budget: Budget) -> Verdict {
        check::check(self, budget).into_verdict()
    }

    /// Counts the solutions, up to a limit.
    pub fn count(&mut self, limit: Option<u64>, budget: Budget) -> Tally {
        count::count(self, limit, budget)
    }

    /// Visits each solution, and says whether that was all of them.
    pub fn solutions(
        &mut self,
        budget: Budget,
        mut visit: impl FnMut(Grid) -> ControlFlow<()>,
    ) -> Claim {
        self.visit(&Query::default(), &budget, &mut visit)
    }

    /// For each cell, the digits that it takes in some solution.
    pub fn candidates(&mut self, budget: Budget) -> Candidates {
        candidates::candidates(self, budget)
    }

    /// The cells in the order that the engine settles them on its way to a solution.
    pub fn settling_order(&mut self, solution: &Grid) -> Vec<Cell> {
        let (system, board) = (self.puzzle.system(), self.puzzle.board());
        let order = self.search.full(system).settling_order(&solution.domains());
        order.into_iter().filter(|&var| system.is_cell(var)).map(|var| board.cell(var)).collect()
    }

    /// Up to `wanted` grids, by the search that starts cheaply.
    fn first(&mut self, query: &Query, wanted: usize, budget: &Budget) -> (Vec<Grid>, Claim) {
        let (puzzle, system) = (&self.puzzle, query.system(&self.puzzle));
        // A query that changes the constraints cannot use the searches set up for the whole puzzle.
        let search = match system {
            Cow::Borrowed(_) => &mut self.search,
            Cow::Owned(_) => &mut Staged::default(),
        };
        search.prefer(query.preferred.iter().copied());
        let within = [&self.givens, query.within].concat();
        let is_new = |domains: &[u64]| !query.excluded.iter().any(|grid| spells(domains, grid));
        let (found, end) = search.find(&system, &within, is_new, wanted, budget);
        let query = Query { within: &within, ..query.clone() };
        (found.iter().map(|domains| checked(puzzle, &query, domains)).collect(), end.into())
    }
}

impl Solver for Engine {
    fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    fn find(&mut self, query: &Query, budget: &Budget) -> Result<Grid, Claim> {
        let (mut grids, claim) = self.first(query, 1, budget);
        grids.pop().ok_or(claim)
    }

    fn find_two(&mut self, query: &Query, budget: &Budget) -> (Vec<Grid>, Claim) {
        self.first(query, 2, budget)
    }

    fn visit(
        &mut self,
        query: &Query,
        budget: &Budget,
        visit: &mut dyn FnMut(Grid) -> ControlFlow<()>,
    ) -> Claim {
        let (puzzle, system) = (&self.puzzle, query.system(&self.puzzle));
        let search = match system {
            Cow::Borrowed(_) => &mut self.search,
            Cow::Owned(_) => &mut Staged::default(),
        };
        let within = [&self.givens, query.within].concat();
        let query = Query { within: &within, ..query.clone() };
        let end = search.full(&system).run(within.iter().copied(), budget, |domains| {
            if query.excluded.iter().any(|grid| spells(domains, grid)) {
                return Continue(());
            }
            visit(checked(puzzle, &query, domains))
        });
        end.into()
    }

    fn count(&mut self, limit: Option<u64>, budget: &Budget) -> (u64, Claim) {
        let (mut count, givens) = (0, self.givens.iter().copied());
        let search = self.search.full(self.puzzle.system());
        let end = search.run(givens, budget, |_| solver::count_one(&mut count, limit));
        (count, end.into())
    }
}

/// Questions about clues, put to the built-in engine.
impl Puzzle {
    /// Clues that no grid satisfies together. `None` unless the puzzle is proved to have no solution.
    pub fn conflict(&self, budget: Budget) -> Option<Conflict> {
        conflict::conflict(&mut Engine::new(self), budget)
    }

    /// Likewise, but quickly, and only if the clues clash without any guess, as two 5s in a row do.
    pub fn contradiction_within(&self, budget: Budget) -> Option<Conflict> {
        conflict::plain(&mut Engine::new(self), &budget)
    }

    /// For a puzzle whose only solution is given, the clues without which it would still be the only one.
    pub fn redundant(&self, solution: &Grid, budget: Budget) -> Redundancy {
        redundant::redundant(&mut Engine::new(self), solution, budget)
    }
}

/// Whether the domains of a solution are those of this grid.
fn spells(domains: &[u64], grid: &Grid) -> bool {
    let digits = grid.board().digits;
    grid.digits().iter().zip(domains).all(|(&digit, &set)| digits.only(digit) == set)
}

/// The grid of a solution. One that breaks a rule is a fault in this crate, and must not be shown.
pub fn verified(puzzle: &Puzzle, domains: &[u64]) -> Grid {
    checked(puzzle, &Query::default(), domains)
}

fn checked(puzzle: &Puzzle, query: &Query, domains: &[u64]) -> Grid {
    let board = puzzle.board();
    let digits =
        domains[..board.size()].iter().map(|&set| board.digits.low + bits::lowest(set) as i64);
    Grid::new(board.clone(), digits.collect())
        .filter(|grid| query.verify(puzzle, grid).is_ok())
        .expect("the engine's solutions satisfy the rules")
}
