//! Questions about a puzzle, answered by the built-in engine. Every grid that comes out has passed
//! [`Puzzle::verify`].

mod conflict;
mod optimum;
mod staged;

use std::ops::ControlFlow::{self, Break, Continue};

pub use conflict::{Conflict, Redundancy};
use staged::Staged;

use crate::bits;
use crate::board::{Cell, Grid};
use crate::constraint::Var;
use crate::engine::{Budget, End};
use crate::puzzle::Puzzle;

/// The built-in engine, set up for one puzzle.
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
    givens: Vec<(Cell, i64)>,
}

/// The answer to "what is a solution?".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// There is one.
    Solved {
        /// The solution, which is the best one found if the puzzle has an objective.
        grid: Grid,
        /// Whether no solution has a better objective. Without an objective, it is true.
        proved_best: bool,
    },
    /// There is none.
    None,
    /// The budget ran out.
    Unknown,
}

/// The answer to "is there exactly one solution?".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Yes: this one.
    Unique(Grid),
    /// No: here are two.
    Multiple(Grid, Grid),
    /// No: there is none.
    None,
    /// The budget ran out, perhaps after one solution was found.
    Unknown(Option<Grid>),
}

/// The answer to "how many solutions are there?".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// The number found.
    pub count: u64,
    /// Whether that is all of them, and no limit stopped the count.
    pub exact: bool,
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
        assert!(
            givens.iter().all(|(cell, _)| cell.row < board.rows && cell.column < board.columns)
        );
        givens.clone_into(&mut self.givens);
        self.search.forget();
    }

    /// Finds a solution: the best one, if the puzzle has an objective.
    pub fn solve(&mut self, budget: Budget) -> Outcome {
        let system = self.puzzle.system();
        let (mut found, mut end) = self.search.find(system, &self.assumed(), 1, &budget);
        if let (Some(objective), Some(best)) = (&system.objective, found.first_mut()) {
            end = optimum::improve(system, objective, &self.assumed(), best, &budget);
        }
        match (found.first(), end) {
            (Some(best), _) => {
                Outcome::Solved { grid: self.grid(best), proved_best: end != End::OutOfBudget }
            }
            (None, End::OutOfBudget) => Outcome::Unknown,
            (None, _) => Outcome::None,
        }
    }

    /// Decides whether there is exactly one solution.
    pub fn check(&mut self, budget: Budget) -> Verdict {
        let (found, end) = self.search.find(self.puzzle.system(), &self.assumed(), 2, &budget);
        let mut grids = found.iter().map(|domains| self.grid(domains));
        match (grids.next(), grids.next(), end) {
            (Some(first), Some(second), _) => Verdict::Multiple(first, second),
            (first, _, End::OutOfBudget) => Verdict::Unknown(first),
            (Some(only), _, _) => Verdict::Unique(only),
            (None, _, _) => Verdict::None,
        }
    }

    /// Counts the solutions, up to a limit.
    pub fn count(&mut self, limit: Option<u64>, budget: Budget) -> Tally {
        let (mut count, assumed) = (0, self.assumed());
        // The search goes on past the last solution allowed, to tell whether there are more.
        let end = self.search.full(self.puzzle.system()).run(assumed, &budget, |_| {
            if Some(count) == limit {
                return Break(());
            }
            count += 1;
            Continue(())
        });
        Tally { count, exact: end == End::Exhausted }
    }

    /// Visits each solution, and says whether it got through them all.
    pub fn solutions(
        &mut self,
        budget: Budget,
        mut visit: impl FnMut(Grid) -> ControlFlow<()>,
    ) -> bool {
        let (puzzle, assumed) = (&self.puzzle, self.assumed());
        let visit = |domains: &[u64]| visit(verified(puzzle, &self.givens, domains));
        self.search.full(puzzle.system()).run(assumed, &budget, visit) == End::Exhausted
    }

    /// For each cell in reading order, the digits that it takes in some solution.
    /// `None` if the budget ran out.
    pub fn candidates(&mut self, budget: Budget) -> Option<Vec<Vec<i64>>> {
        let (system, board) = (self.puzzle.system(), self.puzzle.board());
        let (found, end) = self.search.find(system, &self.assumed(), 2, &budget);
        let mut seen = vec![0; board.size()];
        let note = |seen: &mut [u64], solution: &[u64]| {
            verified(&self.puzzle, &self.givens, solution);
            seen.iter_mut().zip(solution).for_each(|(seen, digit)| *seen |= digit);
        };
        found.iter().for_each(|solution| note(&mut seen, solution));
        let mut assumed = self.assumed();
        for cell in (0..board.size()).filter(|_| end == End::Stopped) {
            // Ask for any digit not seen here yet, and steer the other cells to new digits too.
            loop {
                self.search.prefer(seen.iter().map(|seen| !seen));
                assumed.push((cell, !seen[cell]));
                let (found, end) = self.search.find(system, &assumed, 1, &budget);
                assumed.pop();
                match found.first() {
                    Some(solution) => note(&mut seen, solution),
                    None if end == End::OutOfBudget => return None,
                    None => break assumed.push((cell, seen[cell])),
                }
            }
        }
        (end != End::OutOfBudget)
            .then(|| seen.iter().map(|&set| board.digits.of(set).collect()).collect())
    }

    /// The cells in the order that the engine settles them on its way to a solution.
    pub fn settling_order(&mut self, solution: &Grid) -> Vec<Cell> {
        let (system, board) = (self.puzzle.system(), self.puzzle.board());
        let domains: Vec<u64> = solution.digits().iter().map(|&d| board.digits.only(d)).collect();
        let order = self.search.full(system).settling_order(&domains);
        order.into_iter().filter(|&var| system.is_cell(var)).map(|var| board.cell(var)).collect()
    }

    fn assumed(&self) -> Vec<(Var, u64)> {
        let board = self.puzzle.board();
        self.givens
            .iter()
            .map(|&(cell, digit)| (board.index(cell), board.digits.only(digit)))
            .collect()
    }

    fn grid(&self, domains: &[u64]) -> Grid {
        verified(&self.puzzle, &self.givens, domains)
    }
}

/// The grid of a solution. One that breaks a rule is a fault in this crate, and must not be shown.
pub fn verified(puzzle: &Puzzle, givens: &[(Cell, i64)], domains: &[u64]) -> Grid {
    let board = puzzle.board();
    let digits =
        domains[..board.size()].iter().map(|&set| board.digits.low + bits::lowest(set) as i64);
    Grid::new(board.clone(), digits.collect())
        .filter(|grid| {
            puzzle.verify(grid).is_ok() && givens.iter().all(|&(cell, digit)| grid[cell] == digit)
        })
        .expect("the engine's solutions satisfy the rules")
}
