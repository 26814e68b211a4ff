//! How hard a puzzle is: the simplest technique that finishes it, and how much of that it takes.

mod ladder;
mod refute;
mod rounds;
mod scale;

use ladder::Climb;
pub use scale::{Level, Technique};

use crate::board::Grid;
use crate::engine::Budget;
use crate::puzzle::Puzzle;
use crate::solve::{Engine, Verdict};

/// The difficulty of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// The whole part of the score, as a word.
    pub level: Level,
    /// From 1 to 8, in hundredths. Higher is harder.
    pub score: f64,
    /// The cells that have a given.
    pub givens: usize,
    /// The hardest technique that the puzzle needs.
    pub technique: Technique,
    /// If not, the rating stopped at its limit of work, and the puzzle is at least this hard.
    pub complete: bool,
    /// The steps that rating took.
    pub(crate) work: u64,
}

/// Why a puzzle has no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrated {
    /// It has no solution.
    NoSolution,
    /// It has more than one.
    SeveralSolutions,
    /// The budget ran out.
    OutOfBudget,
}

impl Rating {
    /// One line on why, such as "needs locked candidates".
    pub fn reason(&self) -> String {
        match self.complete {
            true => format!("needs {}", self.technique),
            false => format!("needs at least {}, and is too long to rate in full", self.technique),
        }
    }
}

impl Puzzle {
    /// Rates a puzzle that has one solution. The budget can withhold a rating, but never changes one.
    ///
    /// ```
    /// use sudokuc::{Budget, Level, Puzzle};
    ///
    /// let puzzle = Puzzle::parse("givens {\n12.4\n..12\n2..3\n.3..\n}")?;
    /// let rating = puzzle.rate(Budget::UNLIMITED).unwrap();
    /// assert_eq!((rating.level, rating.givens), (Level::Easy, 8));
    /// assert_eq!(rating.reason(), "needs only naked singles");
    /// # Ok::<(), sudokuc::Errors>(())
    /// ```
    pub fn rate(&self, budget: Budget) -> Result<Rating, Unrated> {
        match Engine::new(self).check(budget.clone()) {
            Verdict::Unique(grid) => self.rate_with(&grid, &budget).ok_or(Unrated::OutOfBudget),
            Verdict::Multiple(..) => Err(Unrated::SeveralSolutions),
            Verdict::None => Err(Unrated::NoSolution),
            Verdict::Unknown(_) => Err(Unrated::OutOfBudget),
        }
    }

    /// The same, when the only solution is known.
    pub(crate) fn rate_with(&self, solution: &Grid, budget: &Budget) -> Option<Rating> {
        let digits = self.board().digits;
        let domains: Vec<u64> = solution.digits().iter().map(|&digit| digits.only(digit)).collect();
        let Climb { technique, amount, complete, work } =
            ladder::climb(self.system(), &domains, budget)?;
        let score = technique.score(amount);
        let givens =
            self.cells_with(&crate::rules::GIVEN).into_iter().filter(|&is_given| is_given).count();
        Some(Rating { level: Level::of(score), score, givens, technique, complete, work })
    }
}
