//! The second stage: statements to a board with checked clues.

mod clues;
mod custom;
mod header;
pub(crate) mod maps;
mod read;
mod resolve;
pub(crate) mod spec;
#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

use itertools::Itertools;

use crate::board::{Board, Grid};
use crate::constraint::{Constraints, Origin, System};
use crate::diagnostic::{Error, Errors, Span};
use crate::puzzle::custom::{Custom, Lowering, Objective};
use crate::rules::shape::Shape;
use crate::rules::{Clause, Group, Rule};
use crate::syntax::width::Narrowed;

/// Every word that starts a statement, except the names of a puzzle's own rules.
pub(crate) fn keywords() -> impl Iterator<Item = &'static str> {
    let rules = crate::rules::RULES.iter().map(|rule| rule.keyword);
    itertools::chain!(read::NOT_RULES, crate::syntax::KEYWORDS, rules)
}

/// A board and its clues. A clone shares them, and so is cheap.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// From the `title` statement.
    pub title: Option<String>,
    /// From the `author` statement.
    pub author: Option<String>,
    source: Arc<str>,
    /// Where each line of the source starts.
    lines: Arc<OnceLock<Vec<usize>>>,
    clues: Arc<[Clue]>,
    /// The name and the text of each rule that it defines.
    pub(crate) definitions: Arc<[(String, String)]>,
    objective: Option<Arc<Objective>>,
    system: Arc<System>,
}

/// One thing that a solution must satisfy: a given, a cage of a map, or a statement.
///
/// A statement that repeats its rule with `|` is one clue per group.
#[derive(Debug)]
pub struct Clue {
    /// The rule, its arguments and cells, and its place in the source.
    pub clause: Clause,
    meaning: Meaning,
}

#[derive(Debug)]
enum Meaning {
    BuiltIn(Box<dyn Rule>),
    Custom(Box<Custom>),
}

impl Clue {
    /// Whether a grid satisfies the clue.
    pub fn holds(&self, grid: &Grid) -> bool {
        match &self.meaning {
            Meaning::BuiltIn(rule) => rule.holds(grid),
            Meaning::Custom(custom) => custom.holds(grid),
        }
    }

    /// The shapes of each rule that it uses, and then its own.
    pub(crate) fn draw(&self) -> Vec<Vec<Shape>> {
        match &self.meaning {
            Meaning::BuiltIn(rule) => vec![rule.draw()],
            Meaning::Custom(custom) => custom.draw(),
        }
    }

    /// The error for a grid that breaks the clue.
    fn broken_by(&self, grid: &Grid) -> Error {
        let culprits = match &self.meaning {
            Meaning::BuiltIn(_) => None,
            Meaning::Custom(custom) => custom.culprits(grid),
        };
        let digits = |group: &Group| grid.at(&group.cells).iter().take(64).join(" ");
        let held = culprits.unwrap_or_else(|| self.clause.groups.iter().map(digits).join(" | "));
        let remark = if held.is_empty() { held } else { format!("the grid has {held}") };
        Error::new(format!("the grid breaks this `{}`", self.clause.keyword))
            .label(self.clause.span, remark)
    }
}

/// Lowers the clues and the objective, once for all the back ends.
fn lower(
    board: &Arc<Board>,
    clues: &[Clue],
    objective: Option<&Objective>,
    mut lowering: Lowering,
) -> Result<System, Error> {
    let checked = |lowered: Result<(), Error>, into: &Constraints, span| {
        if lowered.is_ok() && into.overflowed() {
            let message = "the rules up to here expand to more constraints than can be handled";
            return Err(Error::at(span, message));
        }
        lowered.map_err(|error| error.label(span, ""))
    };
    let mut into = Constraints::new(board);
    for (index, clue) in clues.iter().enumerate() {
        into.begin(Origin::Clue(index));
        let mut lowered = Ok(());
        match &clue.meaning {
            Meaning::BuiltIn(rule) => rule.lower(&mut into),
            Meaning::Custom(custom) => lowered = lowering.clue(custom, &mut into),
        }
        checked(lowered, &into, clue.clause.span)?;
    }
    if let Some(objective) = objective {
        checked(lowering.objective(objective, &mut into), &into, objective.span)?;
    }
    Ok(into.finish())
}

impl Puzzle {
    /// Reads the text of a `.sudoku` file.
    ///
    /// ```
    /// let puzzle = sudokuc::Puzzle::parse("grid 4\ncage 3: r1c1 r1c2")?;
    /// assert_eq!(puzzle.board().size(), 16);
    /// # Ok::<(), sudokuc::Errors>(())
    /// ```
    pub fn parse(source: &str) -> Result<Self, Errors> {
        let narrowed = Narrowed::code(source);
        let restore =
            |errors: Errors| Errors(errors.0.into_iter().map(|e| narrowed.restore(e)).collect());
        read::puzzle(&narrowed.text, Lowering::default()).map_err(restore)
    }

    /// The text that it was read from, which all its spans point into. Outside strings and
    /// comments, it has ASCII characters for full-width ones.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The board.
    pub fn board(&self) -> &Arc<Board> {
        &self.system.board
    }

    /// The clues, in the order of the source.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// For each cell in reading order, whether a clue with this keyword is on it.
    pub(crate) fn cells_with(&self, keyword: &str) -> Vec<bool> {
        let mut marks = vec![false; self.board().size()];
        for clue in self.clues.iter().filter(|clue| clue.clause.keyword == keyword) {
            clue.clause.cells().iter().for_each(|&cell| marks[self.board().index(cell)] = true);
        }
        marks
    }

    pub(crate) fn system(&self) -> &Arc<System> {
        &self.system
    }

    /// Whether it has a `minimize` or `maximize` statement.
    pub fn has_objective(&self) -> bool {
        self.objective.is_some()
    }

    /// That statement, as it is written.
    pub(crate) fn objective_text(&self) -> Option<&str> {
        self.objective.as_deref().map(|Objective { span, .. }| &self.source[span.start..span.end])
    }

    /// The value on a grid of the expression to `minimize` or `maximize`, if there is one.
    pub fn objective(&self, grid: &Grid) -> Option<i64> {
        self.objective.as_ref()?.value(grid)
    }

    /// The line of the source, from 1, on which a span starts.
    pub fn line(&self, span: Span) -> usize {
        let starts = self.lines.get_or_init(|| {
            let ends = self.source.match_indices(['\n', '\r']).map(|(at, _)| at);
            ends.filter(|&at| !self.source[at..].starts_with("\r\n")).map(|at| at + 1).collect()
        });
        1 + starts.partition_point(|&start| start <= span.start)
    }

    /// Checks a grid against every rule, by plain arithmetic that the encodings do not use.
    pub fn verify(&self, grid: &Grid) -> Result<(), Errors> {
        if !std::ptr::eq(grid.board(), &**self.board()) && grid.board() != &**self.board() {
            return Err(Error::new("the grid is for another board").into());
        }
        let houses = grid
            .broken_houses()
            .map(|house| Error::new(format!("the grid repeats a digit in {house}")));
        let clues =
            self.clues.iter().filter(|clue| !clue.holds(grid)).map(|clue| clue.broken_by(grid));
        let errors: Vec<Error> = houses.chain(clues).take(crate::limits::ERRORS).collect();
        if errors.is_empty() { Ok(()) } else { Err(Errors(errors)) }
    }
}
