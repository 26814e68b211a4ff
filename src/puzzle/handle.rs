//! A puzzle that has been read, and what can be asked of it without a search.

use std::sync::{Arc, OnceLock};

use super::clue::{Clue, Source};
use super::condition::Objective;
use crate::board::{Board, Cell, Grid};
use crate::constraint::System;
use crate::diagnostic::{Code, Error, Errors, Span};
use crate::rules::{Context, Descriptor};

/// A board and its clues. A clone shares them, and so is cheap.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// From the `title` statement.
    pub title: Option<String>,
    /// From the `author` statement.
    pub author: Option<String>,
    /// From the `rules` statements: the rules in the setter's words.
    pub rules: Option<String>,
    /// From the `fog` statements: the cells that players see at the start, in reading order.
    pub fog: Option<Vec<Cell>>,
    /// The parts of an imported puzzle that were not read.
    pub(crate) unread: Vec<String>,
    pub(super) source: Arc<str>,
    /// Where each line of the source starts.
    pub(super) lines: Arc<OnceLock<Vec<usize>>>,
    pub(super) clues: Arc<[Clue]>,
    /// The name and the text of each rule that it defines.
    pub(crate) definitions: Arc<[(String, String)]>,
    pub(super) objective: Option<Arc<Objective>>,
    pub(super) warnings: Arc<[Error]>,
    pub(super) system: Arc<System>,
}

impl Puzzle {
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

    /// A name for a clue, as in `cage_line12`. A cage of a map, and a rule inside a `for` or a
    /// `rule`, add their first cell: `cage_line12_r3c4`. A model's rows are named after it.
    pub fn clue_name(&self, index: usize) -> String {
        let Clue { clause, source, .. } = &self.clues[index];
        let name = self.line_name(index);
        match clause.cells().first() {
            Some(cell) if *source != Source::Statement => format!("{name}_{cell}"),
            _ => name,
        }
    }

    /// Whether a grid that keeps the other clues would still do so if this one were deleted from the
    /// text. Deleting a dot, for one, puts its cells under `negative`.
    pub(crate) fn survives_deleting(&self, index: usize, grid: &Grid) -> bool {
        let others = || self.clues[..index].iter().chain(&self.clues[index + 1..]);
        if !others().any(|clue| clue.sees_others) {
            return true;
        }
        let clauses: Vec<_> = others().map(|clue| clue.clause.clone()).collect();
        let context = Context::new(self.board(), &clauses);
        others().filter(|clue| clue.sees_others).all(|clue| {
            let read_again = clue.rule().and_then(|rule| rule.read(&clue.clause, &context).ok());
            read_again.is_some_and(|rule| rule.holds(grid))
        })
    }

    /// The start of that name, which the like clues of one line share.
    pub(crate) fn line_name(&self, index: usize) -> String {
        let clause = &self.clues[index].clause;
        format!("{}_line{}", clause.keyword, self.line(clause.span))
    }

    /// What its text says that is allowed, but probably not meant.
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }

    /// For each cell in reading order, whether a clue of this rule is on it.
    pub(crate) fn cells_with(&self, rule: &Descriptor) -> Vec<bool> {
        let mut marks = vec![false; self.board().size()];
        for clue in self.clues.iter().filter(|clue| clue.is(rule)) {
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

    /// Where that statement is.
    pub(crate) fn objective_span(&self) -> Option<Span> {
        self.objective.as_ref().map(|objective| objective.span)
    }

    /// That statement, as it is written.
    pub(crate) fn objective_text(&self) -> Option<&str> {
        self.objective_span().map(|span| &self.source[span.start..span.end])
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
            return Err(Error::new("the grid is for another board")
                .with_code(Code::OtherBoard)
                .into());
        }
        let houses = grid.broken_houses().map(|house| {
            Error::new(format!("the grid repeats a digit in {house}")).with_code(Code::BrokenRule)
        });
        let clues =
            self.clues.iter().filter(|clue| !clue.holds(grid)).map(|clue| clue.broken_by(grid));
        let errors: Vec<Error> = houses.chain(clues).take(crate::limits::ERRORS).collect();
        if errors.is_empty() { Ok(()) } else { Err(Errors(errors)) }
    }
}
