//! From statements whose names are known, on a known board, to clues.

use super::resolve;
use super::{Clue, Meaning, maps};
use crate::board::Board;
use crate::diagnostic::{Error, Span};
use crate::puzzle::custom::{Custom, Definitions, Expander, Objective, Requirements, in_use};
use crate::rules::{self, Clause, Context, Descriptor, Value};
use crate::syntax::ast::{self, Block, Call, Statement, Step};
use crate::{limits, syntax};

/// What gives a clause its meaning.
enum Source {
    BuiltIn(&'static Descriptor),
    /// What a statement asks for, and its text.
    Custom(Box<(Requirements, String)>),
}

pub struct Reader<'a> {
    source: &'a str,
    board: &'a Board,
    definitions: &'a Definitions<'a>,
    expander: Expander<'a>,
    clauses: Vec<Clause>,
    /// One for each clause.
    sources: Vec<Source>,
    objective: Option<Objective>,
    /// Cells and arguments so far.
    listed: usize,
    errors: Vec<Error>,
}

impl<'a> Reader<'a> {
    pub fn new(
        source: &'a str,
        board: &'a Board,
        definitions: &'a Definitions<'a>,
        errors: Vec<Error>,
    ) -> Self {
        let expander = Expander::new(source, board, definitions);
        Self {
            source,
            board,
            definitions,
            expander,
            clauses: vec![],
            sources: vec![],
            objective: None,
            listed: 0,
            errors,
        }
    }

    pub fn statement(&mut self, statement: &'a Statement) {
        if self.errors.len() >= limits::ERRORS
            || self.listed > limits::LISTED_CELLS
            || self.expander.is_exhausted()
        {
            return;
        }
        let read = match statement {
            Statement::Call(call) => self.call(call),
            Statement::Block(block) => self.block(*block),
            Statement::Step(step) => self.step(step),
            Statement::Objective(objective) => self.objective(objective),
            Statement::Definition(_) | Statement::Unreadable(_) => Ok(()),
        };
        self.errors.extend(read.err());
    }

    fn block(&mut self, block: Block) -> Result<(), Error> {
        let read =
            if block.keyword.eq_ignore_ascii_case("killer") { maps::killer } else { maps::givens };
        let clauses = read(block, self.source, self.board, &mut self.errors)?;
        let Some(rule) = clauses.first().and_then(|clause| rules::find(clause.keyword)) else {
            return Ok(());
        };
        self.clauses.reserve(clauses.len());
        clauses.into_iter().try_for_each(|clause| self.push(clause, Source::BuiltIn(rule)))
    }

    fn call(&mut self, call: &Call) -> Result<(), Error> {
        if let Some(rule) = rules::find(call.keyword) {
            let clause = self.clause(call, rule.keyword)?;
            let repeats = clause.groups.len() > 1 && !rule.compares_groups();
            return resolve::each(clause, repeats, |clause| {
                self.push(clause, Source::BuiltIn(rule))
            });
        }
        // A definition that is missing here has errors of its own.
        let Some(rule) = self.definitions.find(call.keyword) else { return Ok(()) };
        let clause = self.clause(call, "rule")?;
        let repeats = clause.groups.len() > 1 && rule.groups.len() == 1;
        resolve::each(clause, repeats, |clause| {
            let requirements = self.expander.use_of(rule, &clause)?;
            let text = format!("{}{}", call.keyword, Clause { keyword: "", ..clause.clone() });
            self.push(clause, Source::Custom(Box::new((requirements, text))))
        })
    }

    fn clause(&mut self, call: &Call, keyword: &'static str) -> Result<Clause, Error> {
        let span = Span::of(call.text, self.source);
        let arguments = resolve::arguments(&call.arguments, self.source, self.board)?;
        let mut groups = Vec::with_capacity(call.groups.len());
        for items in &call.groups {
            let group = resolve::group(items, self.source, self.board)?;
            self.count(group.cells.len(), span)?;
            groups.push(group);
        }
        Ok(Clause { keyword, arguments, groups, span })
    }

    fn step(&mut self, step: &'a Step) -> Result<(), Error> {
        let requirements = self.expander.statement(step)?;
        let span = Span::of(step.text, self.source);
        self.clauses.push(Clause { keyword: "require", arguments: vec![], groups: vec![], span });
        self.sources.push(Source::Custom(Box::new((requirements, syntax::one_line(step.text)))));
        Ok(())
    }

    fn objective(&mut self, objective: &'a ast::Objective) -> Result<(), Error> {
        if let Some(first) = &self.objective {
            return Err(Error::new("a puzzle has at most one objective")
                .label(first.span, "first here")
                .label(Span::of(objective.text, self.source), "and again here")
                .help("to rank by one and break ties by the other, weigh them: `100 * … + …`"));
        }
        self.objective = Some(self.expander.objective(objective)?);
        Ok(())
    }

    fn push(&mut self, clause: Clause, source: Source) -> Result<(), Error> {
        self.count(resolve::weight(&clause, self.board), clause.span)?;
        self.clauses.push(clause);
        self.sources.push(source);
        Ok(())
    }

    fn count(&mut self, listed: usize, span: Span) -> Result<(), Error> {
        self.listed += listed;
        if self.listed > limits::LISTED_CELLS { Err(resolve::too_many(span)) } else { Ok(()) }
    }

    /// Lets each rule read its clause, now that all the others are known.
    pub fn finish(self) -> Result<(Vec<Clue>, Option<Objective>), Vec<Error>> {
        let Self { board, expander, mut clauses, sources, objective, mut errors, .. } = self;
        clauses.extend(expander.into_clauses());
        let (context, inner) = (Context::new(board, &clauses), &clauses[sources.len()..]);
        let read_inner = |clause: &Clause| Some(context.read(rules::find(clause.keyword)?, clause));
        let mut meanings = Vec::with_capacity(sources.len());
        for (clause, source) in clauses.iter().zip(sources) {
            let meaning = match source {
                Source::BuiltIn(rule) => {
                    context.read(rule, clause).map(|rule| (Meaning::BuiltIn(rule), None))
                }
                Source::Custom(custom) => {
                    let (requirements, text) = *custom;
                    let rules = inner[requirements.clauses.clone()].iter().filter_map(read_inner);
                    let rules =
                        rules.collect::<Result<_, _>>().map_err(|error| in_use(error, clause.span));
                    rules.map(|rules| {
                        (
                            Meaning::Custom(Box::new(Custom::new(requirements, rules, clause))),
                            Some(text),
                        )
                    })
                }
            };
            match meaning {
                Ok(meaning) => meanings.push(meaning),
                Err(error) => errors.push(error),
            }
            if errors.len() >= limits::ERRORS {
                break;
            }
        }
        if !errors.is_empty() {
            return Err(errors);
        }
        let clue = |(mut clause, (meaning, text)): (Clause, (Meaning, Option<String>))| {
            if let Some(text) = text {
                clause.arguments = vec![(Value::Statement(text), clause.span)];
            }
            Clue { clause, meaning }
        };
        Ok((clauses.into_iter().zip(meanings).map(clue).collect(), objective))
    }
}
