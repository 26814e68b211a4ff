//! Reading a rule's arguments and cells, with the common errors worded once.

use std::cell::OnceCell;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{Clause, Descriptor, Group, Rule, Value};
use crate::board::{Board, Cell};
use crate::diagnostic::{Error, Span};

/// What every rule may know of the puzzle around it.
pub struct Context<'a> {
    pub board: &'a Board,
    clauses: &'a [Clause],
    /// Each listed cell, paired with itself, and each listed pair, with their rule.
    marks: OnceCell<FxHashSet<(&'static str, Cell, Cell)>>,
    spent: std::cell::Cell<usize>,
}

impl<'a> Context<'a> {
    pub fn new(board: &'a Board, clauses: &'a [Clause]) -> Self {
        Self { board, clauses, marks: OnceCell::new(), spent: 0.into() }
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

    /// Checks a clause's arguments, and makes its rule.
    pub fn read(&self, rule: &Descriptor, clause: &Clause) -> Result<Box<dyn Rule>, Error> {
        let arguments = &clause.arguments;
        let mut args =
            Args { board: self.board, context: self, rule, clause, arguments, cells_taken: false };
        let made = (rule.read)(&mut args)?;
        if let Some((value, span)) = args.arguments.first() {
            return Err(args.misuse(*span, format!("does not take `{value}` here")));
        }
        match clause.groups.first() {
            Some(group) if !args.cells_taken => Err(args.misuse(group.spans[0], "takes no cells")),
            _ => Ok(made),
        }
    }
}

/// The part of a clause that its rule has not read yet.
pub struct Args<'a, 'b> {
    pub board: &'a Board,
    context: &'a Context<'b>,
    rule: &'a Descriptor,
    clause: &'a Clause,
    arguments: &'a [(Value, Span)],
    cells_taken: bool,
}

impl<'a> Args<'a, '_> {
    /// "`keyword` does this wrong", at the whole statement.
    pub fn error(&self, predicate: impl AsRef<str>) -> Error {
        Error::at(self.clause.span, format!("`{}` {}", self.rule.keyword, predicate.as_ref()))
    }

    /// "`keyword` does this wrong", at one place and with the rule's usage.
    fn misuse(&self, span: Span, predicate: impl AsRef<str>) -> Error {
        Error::at(span, format!("`{}` {}", self.rule.keyword, predicate.as_ref()))
            .help(self.rule.how_to_write())
    }

    /// Counts work that is out of proportion to the statement's length.
    pub fn spend(&self, steps: usize) -> Result<(), Error> {
        let spent = self.context.spent.get().saturating_add(steps);
        self.context.spent.set(spent);
        if spent > crate::limits::RULE_STEPS {
            return Err(self.error("statements up to here are too many or too large to handle"));
        }
        Ok(())
    }

    /// The error for an argument that is not there.
    pub fn missing(&self, what: &str) -> Error {
        let span = self.arguments.first().map_or(self.clause.span, |argument| argument.1);
        self.misuse(span, format!("needs {what}"))
    }

    /// Takes the next argument if `pick` knows it.
    fn take<T>(&mut self, pick: impl Fn(&'a Value) -> Option<T>) -> Option<(T, Span)> {
        let ((value, span), rest) = self.arguments.split_first()?;
        let picked = pick(value)?;
        self.arguments = rest;
        Some((picked, *span))
    }

    fn take_number(&mut self) -> Option<(i64, Span)> {
        self.take(|value| if let Value::Number(number) = value { Some(*number) } else { None })
    }

    /// A number of at least `least`, if one comes next.
    pub fn optional_number(&mut self, least: i64) -> Result<Option<i64>, Error> {
        match self.take_number() {
            Some((number, span)) if number < least => {
                Err(self.misuse(span, format!("needs a number of at least {least}")))
            }
            taken => Ok(taken.map(|(number, _)| number)),
        }
    }

    /// A number that is not negative.
    pub fn number(&mut self, what: &str) -> Result<i64, Error> {
        self.optional_number(0)?.ok_or_else(|| self.missing(what))
    }

    pub fn digit(&mut self) -> Result<i64, Error> {
        let (number, span) = self.take_number().ok_or_else(|| self.missing("a digit"))?;
        self.check_digit(number, span)
    }

    /// One digit or more.
    pub fn digits(&mut self) -> Result<Vec<i64>, Error> {
        let mut digits = Vec::with_capacity(self.arguments.len());
        while digits.is_empty() || matches!(self.arguments, [(Value::Number(_), _), ..]) {
            digits.push(self.digit()?);
        }
        Ok(digits)
    }

    fn check_digit(&self, number: i64, span: Span) -> Result<i64, Error> {
        let digits = self.board.digits;
        if digits.contains(number) {
            return Ok(number);
        }
        let error = Error::at(span, format!("{number} is not a digit of this puzzle"));
        Err(if number > 9 && digits.high <= 9 && self.rule.usage.contains("DIGIT…") {
            error.help(format!(
                "put spaces between digits: `{}`",
                number.to_string().chars().join(" ")
            ))
        } else {
            error.help(format!("the digits are {digits}; a `digits` statement changes them"))
        })
    }

    /// One of some words, if a word comes next.
    pub fn word(&mut self, known: &[&'static str]) -> Result<Option<&'static str>, Error> {
        let taken =
            self.take(|value| if let Value::Word(word) = value { Some(word) } else { None });
        let Some((word, span)) = taken else { return Ok(None) };
        let unknown = || {
            let choices = known.iter().map(|word| format!("`{word}`")).join(" or ");
            self.misuse(span, format!("takes {choices}, not `{word}`"))
                .suggest(word, known.iter().copied())
        };
        known.iter().find(|&known| known == word).map(|&word| Some(word)).ok_or_else(unknown)
    }

    /// A string and its place.
    pub fn text(&mut self, what: &str) -> Result<(&'a str, Span), Error> {
        self.take(|value| if let Value::Text(text) = value { Some(text.as_str()) } else { None })
            .ok_or_else(|| self.missing(what))
    }

    /// One tuple of digits or more, each of `length`.
    pub fn tuples(&mut self, length: usize) -> Result<Vec<Vec<i64>>, Error> {
        let mut tuples = Vec::new();
        while let Some((tuple, span)) =
            self.take(|value| if let Value::Tuple(tuple) = value { Some(tuple) } else { None })
        {
            if tuple.len() != length {
                return Err(
                    self.misuse(span, format!("needs {length} digits here, one for each cell"))
                );
            }
            tuples.push(tuple.iter().map(|&digit| self.check_digit(digit, span)).try_collect()?);
        }
        if tuples.is_empty() { Err(self.missing("at least one tuple")) } else { Ok(tuples) }
    }

    /// One cell or more, before the colon.
    pub fn leading_cells(&mut self, what: &str) -> Result<Vec<Cell>, Error> {
        let cell = |value: &Value| if let Value::Cell(cell) = value { Some(*cell) } else { None };
        let cells: Vec<Cell> = std::iter::from_fn(|| Some(self.take(cell)?.0)).collect();
        if cells.is_empty() { Err(self.missing(what)) } else { Ok(cells) }
    }

    fn group(&mut self, least: usize) -> Result<&'a Group, Error> {
        self.cells_taken = true;
        let group = self.clause.groups.first().filter(|group| group.cells.len() >= least);
        group.ok_or_else(|| match (self.arguments, least) {
            ([(value, span), ..], _) if self.clause.groups.is_empty() => {
                self.misuse(*span, format!("needs a cell here, not `{value}`"))
            }
            (_, 1) => self.misuse(self.clause.span, "needs cells"),
            _ => self.misuse(self.clause.span, format!("needs at least {least} cells")),
        })
    }

    /// At least `least` cells, which may repeat.
    pub fn cells(&mut self, least: usize) -> Result<Vec<Cell>, Error> {
        Ok(self.group(least)?.cells.clone())
    }

    /// At least `least` cells, none listed twice.
    pub fn cells_once(&mut self, least: usize) -> Result<Vec<Cell>, Error> {
        let Group { cells, spans } = self.group(least)?;
        let mut seen = [0u64; crate::limits::SIDE];
        for (later, cell) in cells.iter().enumerate() {
            if seen[cell.row] >> cell.column & 1 == 1 {
                let first = cells.iter().position(|other| other == cell).unwrap_or(later);
                return Err(Error::new(format!("`{}` lists {cell} twice", self.rule.keyword))
                    .label(spans[first], "first here")
                    .label(spans[later], "and again here")
                    .help("each cell may stand in this rule only once"));
            }
            seen[cell.row] |= 1 << cell.column;
        }
        Ok(cells.clone())
    }

    /// At least `least` cells, whose digits the rule makes distinct.
    pub fn distinct_cells(&mut self, least: usize) -> Result<Vec<Cell>, Error> {
        let (cells, digits) = (self.cells_once(least)?, self.board.digits.count());
        if cells.len() > digits {
            let count = cells.len();
            return Err(self.error(format!(
                "has {count} cells that must differ, and there are {digits} digits"
            )));
        }
        Ok(cells)
    }

    /// Exactly two cells.
    pub fn pair(&mut self) -> Result<[Cell; 2], Error> {
        self.cells(1)?.try_into().map_err(|cells: Vec<Cell>| {
            self.misuse(self.clause.span, format!("needs 2 cells, not {}", cells.len()))
        })
    }

    /// Two groups or more.
    pub fn groups(&mut self) -> Result<Vec<Vec<Cell>>, Error> {
        self.cells_taken = true;
        if self.clause.groups.len() < 2 {
            return Err(self
                .misuse(self.clause.span, "needs at least two groups of cells, with `|` between"));
        }
        Ok(self.clause.groups.iter().map(|group| group.cells.clone()).collect())
    }

    /// Two groups or more, all of one size.
    pub fn equal_groups(&mut self) -> Result<Vec<Vec<Cell>>, Error> {
        let groups = self.groups()?;
        let Some(odd) = groups.iter().position(|group| group.len() != groups[0].len()) else {
            return Ok(groups);
        };
        let error = Error::new(format!("`{}` needs groups of one size", self.rule.keyword));
        Err([0, odd].iter().fold(error, |error, &i| {
            let spans = &self.clause.groups[i].spans;
            error.label(spans[0].to(spans[spans.len() - 1]), format!("size {}", spans.len()))
        }))
    }

    /// Whether any statement of that rule, in the whole puzzle, lists the cell.
    pub fn is_marked(&self, keyword: &'static str, cell: Cell) -> bool {
        self.are_joined(keyword, cell, cell)
    }

    /// Whether any statement of that rule, in the whole puzzle, lists just these two cells.
    ///
    /// A rule keeps what it learns here, so it stays the same when such a clue is set aside.
    pub fn are_joined(&self, keyword: &'static str, a: Cell, b: Cell) -> bool {
        let marks = self.context.marks.get_or_init(|| self.context.gather_marks());
        marks.contains(&(keyword, a.min(b), a.max(b)))
    }
}
