//! What every back end starts from: the constraints, what is known of them, and the grids to exclude.

use std::borrow::Cow;
use std::sync::Arc;

use super::options::{Formulation, Options};
use crate::bits;
use crate::constraint::derive::{self, Innies, Sight};
use crate::constraint::{Constraint, Origin, System, Var};
use crate::diagnostic::{Code, Error};
use crate::engine::{self, Budget, Presolved};
use crate::puzzle::Puzzle;

/// The most terms of a derived sum whose cells do not all see one another.
const LONGEST_INNIES: usize = 5;

#[derive(Debug)]
pub struct Prepared {
    pub puzzle: Puzzle,
    /// Some of the puzzle's constraints, and perhaps others.
    pub system: Arc<System>,
    pub options: Options,
    /// What presolve found, if it ran.
    pub known: Presolved,
    /// Whether presolve found that there is no solution.
    pub is_refuted: bool,
}

/// The constraints of the strong formulation.
pub struct Strengthened<'a> {
    pub sight: Sight,
    /// The stated ones, each in the kind that says most.
    pub constraints: Vec<(&'a Origin, Cow<'a, Constraint>)>,
    pub innies: Innies,
}

impl Prepared {
    pub fn new(
        puzzle: &Puzzle,
        system: Arc<System>,
        options: &Options,
        budget: &Budget,
    ) -> Result<Self, Error> {
        if options.exclude.iter().any(|grid| grid.board() != &**puzzle.board()) {
            return Err(
                Error::new("an excluded grid is for another board").with_code(Code::OtherBoard)
            );
        }
        let found = options.presolve.then(|| engine::presolve(&system, budget));
        let is_refuted = matches!(found, Some(None));
        let known = found.flatten().unwrap_or_else(|| Presolved::nothing(&system));
        Ok(Self { puzzle: puzzle.clone(), system, options: options.clone(), known, is_refuted })
    }

    pub fn strengthened(&self) -> Strengthened<'_> {
        let (system, sight) = (&*self.system, Sight::new(&self.system));
        let sharpen = |stated| {
            derive::sharpen(stated, system, &sight).map_or(Cow::Borrowed(stated), Cow::Owned)
        };
        let constraints =
            system.constraints.iter().map(|(origin, it)| (origin, sharpen(it))).collect();
        let innies = derive::innies_and_outies(system, &sight, LONGEST_INNIES);
        Strengthened { sight, constraints, innies }
    }

    /// Whether presolve has settled all its variables, so that a constraint need not be stated.
    pub fn is_decided(&self, constraint: &Constraint) -> bool {
        self.known.ran && self.all_settled(&constraint.variables())
    }

    /// Whether presolve has left the variables nothing to decide.
    pub fn all_settled(&self, vars: &[Var]) -> bool {
        self.known.ran && vars.iter().all(|&var| bits::settled(self.known.domains[var]))
    }

    /// The domains that presolve, and the constraints on single variables, leave.
    pub fn stated_domains(&self) -> Vec<u64> {
        self.system.within_stated(self.known.domains.clone())
    }

    /// The error for a model that passes a limit, at the clue that it was reached in.
    pub fn too_large(&self, limit: String, origin: Option<&Origin>) -> Error {
        let error = Error::new(format!("the model would have more than {limit}"));
        let clue = origin.and_then(|origin| origin.clues().pop());
        let span = clue.map(|clue| self.puzzle.clues()[clue].clause.span);
        let error =
            span.into_iter().fold(error, |e, span| e.label(span, "the limit is reached here"));
        error.with_code(Code::Limit)
    }

    /// The first comment lines of a file.
    pub fn header(&self) -> Vec<String> {
        // Solvers limit a comment's bytes, and take many control characters for the end of its line.
        let tame = |text: &String| -> String {
            let tame = |c: char| if c.is_control() || c.is_whitespace() { ' ' } else { c };
            text.chars().map(tame).take(50).collect()
        };
        let (puzzle, board) = (&self.puzzle, self.puzzle.board());
        let formulation = match self.options.formulation {
            Formulation::Strong => "strong",
            Formulation::Textbook => "textbook",
            Formulation::Integer => "integer",
        };
        let presolved = if self.options.presolve { ", presolved" } else { "" };
        let mut lines =
            Vec::from_iter(puzzle.title.iter().map(|it| format!("Title: {}", tame(it))));
        lines.extend(puzzle.author.iter().map(|author| format!("Author: {}", tame(author))));
        lines.extend(puzzle.unread.iter().map(|part| format!("Not read: {}", tame(part))));
        lines.push(format!(
            "A {}x{} Sudoku by sudokuc: the {formulation} formulation{presolved}.",
            board.rows, board.columns
        ));
        lines
    }
}
