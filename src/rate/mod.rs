//! How hard a puzzle is: the simplest technique that finishes it, and how much of that it takes.

mod ladder;
mod refute;
mod rounds;
mod scale;

use ladder::Climb;
pub use scale::{Level, Technique};
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::board::Grid;
use crate::diagnostic::counted;
use crate::engine::Budget;
use crate::puzzle::Puzzle;
use crate::solve::{Answer, Engine, Status, Verdict};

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
            Verdict::OutOfBudget(_) => Err(Unrated::OutOfBudget),
        }
    }

    /// The same, when the only solution is known.
    pub(crate) fn rate_with(&self, solution: &Grid, budget: &Budget) -> Option<Rating> {
        let Climb { technique, amount, complete, work } =
            ladder::climb(self.system(), &solution.domains(), budget)?;
        let score = technique.score(amount);
        let givens =
            self.cells_with(&crate::rules::GIVEN).into_iter().filter(|&is_given| is_given).count();
        Some(Rating { level: Level::of(score), score, givens, technique, complete, work })
    }
}

/// The answer to "how hard is it?": what [`Puzzle::rate`](crate::Puzzle::rate) gave.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated(pub Result<Rating, Unrated>);

impl Answer for Rated {
    fn status(&self) -> Status {
        match self.0 {
            Ok(_) => Status::Rated,
            Err(Unrated::NoSolution) => Status::None,
            Err(Unrated::SeveralSolutions) => Status::Multiple,
            Err(Unrated::OutOfBudget) => Status::Unknown,
        }
    }

    fn text(&self) -> String {
        let Ok(rating @ Rating { level, score, givens, .. }) = self.0 else { return String::new() };
        let givens = if givens == 0 { "0 givens".into() } else { counted(givens, "given") };
        format!("{level} {score:.2}, {givens}: {}", rating.reason())
    }
}

impl Serialize for Rated {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut keys = serializer.serialize_map(None)?;
        keys.serialize_entry("status", &self.status())?;
        if let Ok(rating) = &self.0 {
            keys.serialize_entry("level", &rating.level.to_string())?;
            keys.serialize_entry("score", &rating.score)?;
            keys.serialize_entry("givens", &rating.givens)?;
            keys.serialize_entry("reason", &rating.reason())?;
            keys.serialize_entry("complete", &rating.complete)?;
        }
        keys.end()
    }
}
