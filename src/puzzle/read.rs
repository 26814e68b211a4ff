//! From statements to a puzzle, gathering every error on the way.

use std::sync::Arc;

use super::header::{self, Header};
use super::{Clue, Puzzle, cells, maps};
use crate::board::Board;
use crate::error::{Error, Errors, Span};
use crate::rules::{self, Clause, Context, RULES};
use crate::syntax::ast::{Block, Call, Statement};
use crate::{limits, syntax};

pub fn puzzle(source: &str) -> Result<Puzzle, Errors> {
    if source.len() > limits::SOURCE_BYTES {
        let most = limits::SOURCE_BYTES >> 20;
        return Err(Error::new(format!("a puzzle's text may be at most {most} MiB")).into());
    }
    let (statements, mut errors) = syntax::parse(source);
    if statements.is_empty() && errors.is_empty() {
        return Err(Error::new("the puzzle is empty")
            .help("an empty 9x9 is written `grid 9`")
            .into());
    }
    // Without the board that was meant, any error about a cell or digit could be a false one.
    let mut board_is_known = !errors.iter().any(|error| concerns_board(error, source));
    let mut header = Header::default();
    for statement in &statements {
        if let Err(error) = header.read(statement, source) {
            board_is_known &= !concerns_board(&error, source);
            errors.push(error);
        }
    }
    let board =
        board_is_known.then(|| header.board(source).map_err(|e| errors.push(e)).ok()).flatten();
    let statements = statements.iter().filter(|statement| !header::owns(statement));
    let Some(board) = board else {
        errors.extend(statements.filter_map(|statement| unknown(statement, source)));
        return Err(sorted(errors));
    };

    let mut reader = Reader { source, board: &board, clauses: vec![], listed: 0, errors };
    statements.for_each(|statement| reader.statement(statement));
    let clues = reader.clues().map_err(sorted)?;
    let text = |stated: Option<(String, Span)>| stated.map(|(text, _)| text);
    let (title, author) = (text(header.title), text(header.author));
    Puzzle::new(source, title, author, Arc::new(board), clues).map_err(Errors::from)
}

/// Whether an error is on the line of a statement that shapes the board.
fn concerns_board(error: &Error, source: &str) -> bool {
    error.labels.iter().any(|(span, _)| {
        let start = source[..span.start].rfind(['\n', '\r']).map_or(0, |newline| newline + 1);
        let mut words =
            source[start..].split(|c: char| !c.is_alphabetic()).filter(|w| !w.is_empty());
        let keyword = words.next().unwrap_or("");
        ["grid", "digits", "box", "regions"].iter().any(|known| known.eq_ignore_ascii_case(keyword))
    })
}

fn sorted(mut errors: Vec<Error>) -> Errors {
    errors.sort_by_key(|error| error.labels.last().map(|label| label.0));
    errors.dedup();
    errors.truncate(limits::ERRORS);
    Errors(errors)
}

/// The error for a statement whose keyword is not known in that shape.
fn unknown(statement: &Statement, source: &str) -> Option<Error> {
    let (written, is_block) = match statement {
        Statement::Call(call) => (call.keyword, false),
        Statement::Block(block) => (block.keyword, true),
    };
    let is_map = || maps::KEYWORDS.iter().any(|known| known.eq_ignore_ascii_case(written));
    if if is_block { is_map() } else { rules::find(written).is_some() } {
        return None;
    }
    let (keyword, span) = (syntax::shorten(&written.to_lowercase()), Span::of(written, source));
    Some(if is_block {
        let error = Error::at(span, format!("`{keyword}` does not take a map"));
        error
            .help("the maps are `givens`, `regions` and `killer`")
            .suggest(&keyword, maps::KEYWORDS)
    } else if is_map() {
        Error::at(span, format!("`{keyword}` needs a map"))
            .help(format!("write `{keyword} {{ … }}`"))
    } else {
        let known = RULES.iter().map(|rule| rule.keyword).chain(header::USAGE.map(|usage| usage.0));
        Error::at(span, format!("there is no rule `{keyword}`"))
            .help("`sudokuc rules` lists them all")
            .suggest(&keyword, known)
    })
}

struct Reader<'a> {
    source: &'a str,
    board: &'a Board,
    clauses: Vec<Clause>,
    /// Cells and arguments so far.
    listed: usize,
    errors: Vec<Error>,
}

impl Reader<'_> {
    fn statement(&mut self, statement: &Statement) {
        if self.errors.len() >= limits::ERRORS || self.listed > limits::LISTED_CELLS {
            return;
        }
        let read = match (unknown(statement, self.source), statement) {
            (Some(error), _) => Err(error),
            (None, Statement::Call(call)) => self.call(call),
            (None, Statement::Block(block)) => self.block(*block),
        };
        self.errors.extend(read.err());
    }

    fn block(&mut self, block: Block) -> Result<(), Error> {
        let read =
            if block.keyword.eq_ignore_ascii_case("killer") { maps::killer } else { maps::givens };
        let clauses = read(block, self.source, self.board, &mut self.errors)?;
        self.clauses.reserve(clauses.len());
        clauses.into_iter().try_for_each(|clause| self.push(clause))
    }

    fn call(&mut self, call: &Call) -> Result<(), Error> {
        let Some(rule) = rules::find(call.keyword) else { return Ok(()) };
        let (source, board) = (self.source, self.board);
        let arguments = cells::arguments(&call.arguments, source, board)?;
        let span = Span::of(call.text, source);
        let mut clause = Clause { keyword: rule.keyword, arguments, groups: vec![], span };
        for items in &call.groups {
            let group = cells::group(items, source, board)?;
            if call.groups.len() == 1 || rule.compares_groups() {
                self.count(group.cells.len(), span)?;
                clause.groups.push(group);
            } else {
                let span = group.spans[0].to(group.spans[group.spans.len() - 1]);
                self.count(group.cells.len(), span)?;
                self.push(Clause { groups: vec![group], span, ..clause.clone() })?;
            }
        }
        if clause.groups.len() == call.groups.len() { self.push(clause) } else { Ok(()) }
    }

    fn push(&mut self, clause: Clause) -> Result<(), Error> {
        // A grid-wide rule lists no cells, but keeps some for every cell of the board.
        let implied = if clause.groups.is_empty() { 8 * self.board.size() } else { 1 };
        let tuples = clause.arguments.iter().map(|(value, _)| match value {
            rules::Value::Tuple(digits) => digits.len(),
            _ => 1,
        });
        self.count(implied + tuples.sum::<usize>(), clause.span)?;
        self.clauses.push(clause);
        Ok(())
    }

    fn count(&mut self, listed: usize, span: Span) -> Result<(), Error> {
        self.listed += listed;
        if self.listed > limits::LISTED_CELLS { Err(cells::too_many(span)) } else { Ok(()) }
    }

    /// Lets each rule read its clause, now that all the others are known.
    fn clues(mut self) -> Result<Vec<Clue>, Vec<Error>> {
        let context = Context::new(self.board, &self.clauses);
        let mut made = Vec::with_capacity(self.clauses.len());
        for clause in &self.clauses {
            match rules::find(clause.keyword).map(|rule| context.read(rule, clause)) {
                Some(Ok(rule)) => made.push(rule),
                failed => self.errors.extend(failed.and_then(Result::err)),
            }
        }
        if !self.errors.is_empty() {
            return Err(self.errors);
        }
        Ok(self.clauses.into_iter().zip(made).map(|(clause, rule)| Clue { clause, rule }).collect())
    }
}
