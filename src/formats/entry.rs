//! One puzzle of an input, found but not yet parsed.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::sync::Arc;

use super::plain::{Line, Options};
use super::translation::{Imported, Translation};
use crate::diagnostic::{Error, Errors};
use crate::engine::Budget;
use crate::puzzle::Puzzle;
use crate::solve::{Engine, Place, Verdict};

/// One puzzle of an input, or the reason that there is none where one should be.
#[derive(Debug)]
pub struct Entry {
    /// Where it is, if its input has several puzzles or is a list.
    pub place: Option<Place>,
    pub(super) content: Content,
}

#[derive(Debug)]
pub enum Content {
    Native(String),
    /// With the words around it that may be rules.
    Classic(Line, String, Options),
    Foreign(Box<Translation>),
    Refused(Box<Refusal>),
}

/// Why an [`Entry`] is no puzzle.
#[derive(Clone, Debug)]
pub struct Refusal {
    /// What is wrong.
    pub errors: Errors,
    /// What their places point into: the input, one line of it, or its translation. There is none
    /// if the input could not be read as text.
    pub text: Option<Arc<str>>,
    /// The lines of the input that come before `text`.
    pub lines_above: usize,
}

/// An engine for each size of classic puzzle, which the rows of a list use in turn.
#[derive(Default)]
pub struct Engines(BTreeMap<usize, Engine>);

impl Entry {
    /// Whether it is rewritten in this language, so that places are not those of the input.
    pub fn is_translated(&self) -> bool {
        matches!(self.content, Content::Classic(..) | Content::Foreign(_))
    }

    /// Whether it is known, without parsing, to be no puzzle.
    pub fn is_refused(&self) -> bool {
        matches!(self.content, Content::Refused(_))
    }

    /// The puzzle with its notes, unless it is [refused](Translation::read).
    pub fn load(self, budget: Budget) -> Result<Imported, Refusal> {
        let read = |translation: &Translation| {
            translation.read(budget).map_err(|errors| Refusal::new(errors, translation.text()))
        };
        match self.content {
            Content::Native(text) => match Puzzle::parse(&text) {
                Ok(puzzle) => Ok(Imported { notes: puzzle.warnings().to_vec(), puzzle }),
                Err(errors) => Err(Refusal::new(errors, text)),
            },
            Content::Classic(line, prose, options) => {
                read(&Translation::new(line.draft(prose)?, options.ignore_unknown))
            }
            Content::Foreign(translation) => read(&translation),
            Content::Refused(refusal) => Err(*refusal),
        }
    }

    /// An engine that is set to this puzzle, if it is a classic in a list and needs no note.
    ///
    /// That is much faster than to [`load`](Self::load) it, but gives no clues to point at.
    pub fn engine<'a>(&self, engines: &'a mut Engines, budget: Budget) -> Option<&'a mut Engine> {
        let Content::Classic(Line { side, givens }, prose, _) = &self.content else { return None };
        let empty = || Puzzle::parse(&format!("grid {side}")).expect("any side is a puzzle");
        let engine = engines.0.entry(*side).or_insert_with(|| Engine::new(&empty()));
        engine.set_givens(givens);
        // Rules in words cannot change the answer of a puzzle that has just one solution.
        (prose.is_empty() || matches!(engine.check(budget), Verdict::Unique(_))).then_some(engine)
    }
}

impl Refusal {
    pub(super) fn new(errors: impl Into<Errors>, text: impl Into<Arc<str>>) -> Self {
        Self { errors: errors.into(), text: Some(text.into()), lines_above: 0 }
    }
}

/// An input that cannot be read, as an entry that gives this error.
impl From<Error> for Entry {
    fn from(error: Error) -> Self {
        Self { place: None, content: Content::Refused(Box::new(error.into())) }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self { errors: error.into(), text: None, lines_above: 0 }
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.errors.fmt(f)
    }
}

impl std::error::Error for Refusal {}
