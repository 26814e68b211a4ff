//! Running the steps of a statement, under one limit on the work.

use super::definitions::{Definitions, same_name};
use super::value::Value;
use crate::board::{Board, Cell};
use crate::constraint::expression::ground::{
    FALSE, Fold, Ground, Member, Operand, Operation, TRUE,
};
use crate::diagnostic::{Code, Error, Span};
use crate::limits;
use crate::puzzle::condition::{Conditions, Objective};
use crate::rules::{Clause, Descriptor};
use crate::syntax::ast::{self, Definition, Loop, Step, StepKind};

/// What one statement asks for, written out.
#[derive(Default)]
pub struct Expansion {
    pub conditions: Conditions,
    /// Its uses of built-in rules.
    pub clauses: Vec<(&'static Descriptor, Clause)>,
    /// Whether it goes by the order of a list, and so is best drawn as a line.
    pub is_ordered: bool,
}

/// Writes out the statements of one puzzle, under one limit on the work.
pub struct Expander<'a> {
    pub(super) source: &'a str,
    pub(super) board: &'a Board,
    pub(super) definitions: &'a Definitions<'a>,
    pub(super) work: usize,
    /// What the statement in hand has given so far.
    pub(super) made: Expansion,
    /// What is allowed, but probably not meant.
    pub warnings: Vec<Error>,
    pub(super) scope: Vec<(&'a str, Value)>,
    /// The rules being written out, from the outermost.
    pub(super) using: Vec<&'a str>,
    /// Loops and rules around the step in hand.
    pub(super) depth: usize,
    /// Holds when the filters of all those loops do.
    pub(super) filter: Operand,
    /// Cells handed out so far.
    pub(super) cells: u32,
    /// Whether the `require` in hand has looked off the board, or past the end of a list.
    pub(super) strayed: bool,
    /// Whether the expression in hand is the `if` of a loop.
    pub(super) is_filter: bool,
}

impl<'a> Expander<'a> {
    pub fn new(source: &'a str, board: &'a Board, definitions: &'a Definitions<'a>) -> Self {
        Self {
            source,
            board,
            definitions,
            work: 0,
            made: Expansion::default(),
            warnings: Vec::new(),
            scope: Vec::new(),
            using: Vec::new(),
            depth: 0,
            filter: TRUE,
            cells: 0,
            strayed: false,
            is_filter: false,
        }
    }

    /// Whether the limit is passed, so that nothing more can be written out.
    pub fn is_exhausted(&self) -> bool {
        self.work > limits::EXPANSION
    }

    /// A `require` or a `for`.
    pub fn statement(&mut self, step: &'a Step) -> Result<Expansion, Error> {
        Ok(self.whole(self.span(step.text), |this| this.step(step))?.0)
    }

    /// One use of a rule that the puzzle defines.
    pub fn use_of(&mut self, rule: &'a Definition, clause: &Clause) -> Result<Expansion, Error> {
        Ok(self.whole(clause.span, |this| this.apply(rule, clause))?.0)
    }

    pub fn objective(&mut self, objective: &'a ast::Objective) -> Result<Objective, Error> {
        let span = self.span(objective.text);
        let (made, value) = self.whole(span, |this| this.number(&objective.expression))?;
        Ok(Objective { ground: made.conditions.ground, value, maximize: objective.maximize, span })
    }

    /// Writes out the statement at `span`, from a clean start.
    fn whole<T>(
        &mut self,
        span: Span,
        write: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<(Expansion, T), Error> {
        (self.scope, self.using, self.depth, self.filter) = (vec![], vec![], 0, TRUE);
        let written = write(self);
        let made = std::mem::take(&mut self.made);
        match written {
            Ok(result) => Ok((made, result)),
            Err(_) if self.is_exhausted() => Err(too_much().label(span, "")),
            Err(error) => Err(in_use(error, span)),
        }
    }

    pub(super) fn span(&self, text: &str) -> Span {
        Span::of(text, self.source)
    }

    /// Gives a place to an error that has none.
    pub(super) fn at<T>(&self, text: &str, result: Result<T, Error>) -> Result<T, Error> {
        result.map_err(|e| if e.labels.is_empty() { e.label(self.span(text), "") } else { e })
    }

    pub(super) fn spend(&mut self, work: usize) -> Result<(), Error> {
        self.work = self.work.saturating_add(work);
        if self.is_exhausted() { Err(too_much()) } else { Ok(()) }
    }

    pub(super) fn operate(&mut self, operation: Operation) -> Result<Operand, Error> {
        self.spend(2)?;
        Ground::add(&mut self.made.conditions.ground, operation, self.board.digits.high)
    }

    pub(super) fn fold(&mut self, fold: Fold, operands: Vec<Operand>) -> Result<Operand, Error> {
        match (fold, &operands[..]) {
            (Fold::All, &[TRUE, only] | &[only, TRUE] | &[only]) => Ok(only),
            (Fold::Any, &[FALSE, only] | &[only]) => Ok(only),
            _ => self
                .operate(Operation::Fold(fold, operands.into_iter().map(Member::from).collect())),
        }
    }

    pub(super) fn cell(&mut self, cell: Cell) -> Value {
        self.cells += 1;
        Value::Number(Operand::Cell(cell, self.cells))
    }

    pub(super) fn cells(&mut self, cells: &[Cell]) -> Result<Value, Error> {
        self.spend(cells.len())?;
        Ok(cells.iter().map(|&cell| self.cell(cell)).collect())
    }

    pub(super) fn stray(&mut self) -> Value {
        self.strayed = true;
        Value::NOTHING
    }

    pub(super) fn variable(&self, name: &str) -> Option<Value> {
        self.scope.iter().rfind(|bound| same_name(bound.0, name)).map(|bound| bound.1.clone())
    }

    /// Gives a value to one name, or its items to several.
    pub(super) fn bind(&mut self, names: &[&'a str], value: Value) -> Result<(), Error> {
        self.spend(names.len())?;
        match (names, value.items()) {
            ([name], _) => self.scope.push((name, value)),
            (_, Ok(items)) if items.len() == names.len() => {
                self.scope.extend(names.iter().copied().zip(items.iter().cloned()));
            }
            _ => {
                let wanted = format!("{} items, for `{}`", names.len(), names.join(", "));
                return Err(value.is_not(&wanted));
            }
        }
        Ok(())
    }

    /// Runs `body` for each item that may pass the filter, given the condition under which it does.
    pub(super) fn each(
        &mut self,
        header: &'a Loop,
        outer: Operand,
        body: &mut dyn FnMut(&mut Self, Operand) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let names = self.scope.len();
        for (present, item) in self.expression(&header.list)?.entries() {
            let bound = self.bind(&header.names, item);
            self.at(header.list.text, bound)?;
            let mut when = self.fold(Fold::All, vec![outer, present])?;
            if let Some(filter) = &header.filter {
                let outside = std::mem::replace(&mut self.is_filter, true);
                let passes = self.condition(filter);
                self.is_filter = outside;
                let passes = passes?;
                when = self.fold(Fold::All, vec![when, passes])?;
            }
            if when != FALSE {
                body(self, when)?;
            }
            self.scope.truncate(names);
        }
        Ok(())
    }

    pub(super) fn steps(&mut self, steps: &'a [Step]) -> Result<(), Error> {
        if self.depth == limits::NESTING {
            let most = limits::NESTING;
            return Err(Error::new(format!(
                "loops and rules are nested more than {most} deep here"
            ))
            .with_code(Code::Limit));
        }
        self.depth += 1;
        steps.iter().try_for_each(|step| self.step(step))?;
        self.depth -= 1;
        Ok(())
    }

    fn step(&mut self, step: &'a Step) -> Result<(), Error> {
        let done = match &step.kind {
            StepKind::Require(condition) => self.require(condition),
            StepKind::For(header, body) => self.repeat(header, body),
            StepKind::Let(name, value) => {
                self.expression(value).and_then(|value| self.bind(&[name], value))
            }
            StepKind::Call(call) => self.call(call),
        };
        self.at(step.text, done)
    }

    fn repeat(&mut self, header: &'a Loop, body: &'a [Step]) -> Result<(), Error> {
        let outer = self.filter;
        self.each(header, outer, &mut |this, when| {
            this.filter = when;
            this.steps(body)
        })?;
        self.filter = outer;
        Ok(())
    }

    fn require(&mut self, condition: &'a ast::Expression) -> Result<(), Error> {
        self.strayed = false;
        let condition = self.condition(condition)?;
        let exempt = self.operate(Operation::Not(self.filter))?;
        match self.fold(Fold::Any, vec![exempt, condition])? {
            TRUE => {}
            FALSE if self.strayed => return Err(self.over_the_edge()),
            condition => self.made.conditions.all.push(condition),
        }
        Ok(())
    }

    /// A loop that runs off the board would leave the puzzle without a solution, and its setter
    /// without a reason.
    fn over_the_edge(&self) -> Error {
        let place = match self.scope.last() {
            Some((name, Value::Number(Operand::Cell(cell, _)))) => {
                format!(" when `{name}` is {cell}")
            }
            Some((name, Value::Number(Operand::Number(n)))) => format!(" when `{name}` is {n}"),
            _ => String::new(),
        };
        Error::new(format!("this can never hold{place}: it looks off the board or off a list"))
            .with_code(Code::OffBoard)
            .help(
                "a comparison with what is not there is false, even with `!=`; write `not a = b`, \
             or leave the edge out with `for … if …`",
            )
    }
}

/// Adds the statement that led to an error, if the error lies elsewhere: in a rule's definition.
pub fn in_use(error: Error, statement: Span) -> Error {
    let is_inside = error.labels.iter().all(|label| statement.to(label.0) == statement);
    if is_inside { error } else { error.label(statement, "in this use") }
}

fn too_much() -> Error {
    let most = limits::EXPANSION;
    Error::new(format!("the statements up to here take more than {most} steps to write out"))
        .with_code(Code::Limit)
}
