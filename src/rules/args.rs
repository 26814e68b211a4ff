//! What a rule is made from: its checked arguments, and what it may know of the puzzle around it.

use std::cell::OnceCell;

use rustc_hash::FxHashSet;

use super::clause::Clause;
use crate::board::{Board, Cell};
use crate::diagnostic::{Code, Error, Span};

/// The puzzle around a clause.
pub struct Context<'a> {
    pub board: &'a Board,
    clauses: &'a [Clause],
    /// Each listed cell, paired with itself, and each listed pair, with their rule.
    marks: OnceCell<FxHashSet<(&'static str, Cell, Cell)>>,
    spent: std::cell::Cell<usize>,
    /// Set when a rule looks at the other clauses.
    pub consulted: std::cell::Cell<bool>,
}

impl<'a> Context<'a> {
    pub fn new(board: &'a Board, clauses: &'a [Clause]) -> Self {
        Self { board, clauses, marks: OnceCell::new(), spent: 0.into(), consulted: false.into() }
    }

    fn gather_marks(&self) -> FxHashSet<(&'static str, Cell, Cell)> {
        let mut marks = FxHashSet::default();
        for clause in self.clauses {
            marks.extend(clause.cells().iter().map(|&cell| (clause.keyword, cell, cell)));
            if let [a, b] = *clause.cells() {
                marks.insert((clause.keyword, a.min(b), a.max(b)));
            }
        }
        marks
    }
}

/// A clause that fits its rule's signature, with its arguments sorted by kind.
pub struct Args<'a, 'b> {
    pub board: &'a Board,
    /// The number, or its default.
    pub number: Option<i64>,
    pub digits: Vec<i64>,
    pub words: Vec<&'static str>,
    pub pattern: (&'a str, Span),
    pub tuples: Vec<Vec<i64>>,
    pub circle: Vec<Cell>,
    context: &'a Context<'b>,
    clause: &'a Clause,
}

impl<'a, 'b> Args<'a, 'b> {
    /// With no arguments yet.
    pub fn new(context: &'a Context<'b>, clause: &'a Clause) -> Self {
        Self {
            board: context.board,
            number: None,
            digits: vec![],
            words: vec![],
            pattern: ("", clause.span),
            tuples: vec![],
            circle: vec![],
            context,
            clause,
        }
    }

    /// The number of a rule that requires one, or has a default.
    pub fn number(&self) -> i64 {
        self.number.expect("the signature gives a number")
    }

    pub fn cells(&self) -> Vec<Cell> {
        self.clause.cells().to_vec()
    }

    pub fn groups(&self) -> Vec<Vec<Cell>> {
        self.clause.groups.iter().map(|group| group.cells.clone()).collect()
    }

    /// "`keyword` does this wrong", at the whole statement.
    pub fn error(&self, predicate: impl AsRef<str>) -> Error {
        Error::at(self.clause.span, format!("`{}` {}", self.clause.keyword, predicate.as_ref()))
    }

    /// Counts work that is out of proportion to the statement's length.
    pub fn spend(&self, steps: usize) -> Result<(), Error> {
        let spent = self.context.spent.get().saturating_add(steps);
        self.context.spent.set(spent);
        if spent > crate::limits::RULE_STEPS {
            let error = self.error("statements up to here are too many or too large to handle");
            return Err(error.with_code(Code::Limit));
        }
        Ok(())
    }

    /// Whether any statement of this rule, in the whole puzzle, lists the cell.
    pub fn is_marked(&self, cell: Cell) -> bool {
        self.are_joined(self.clause.keyword, cell, cell)
    }

    /// Whether any statement of that rule, in the whole puzzle, lists just these two cells.
    ///
    /// A rule keeps what it learns here, so it stays the same when such a clue is set aside.
    pub fn are_joined(&self, keyword: &'static str, a: Cell, b: Cell) -> bool {
        self.context.consulted.set(true);
        let marks = self.context.marks.get_or_init(|| self.context.gather_marks());
        marks.contains(&(keyword, a.min(b), a.max(b)))
    }
}
