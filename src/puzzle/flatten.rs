//! From statements whose names are known, on a known board, to a flat list of clues.

use itertools::Itertools;

use super::clue::{Clue, Meaning, Source};
use super::condition::{Conditions, Objective};
use super::expand::{Callee, Definitions, Expander, Expansion, in_use};
use super::{maps, resolve};
use crate::board::Board;
use crate::diagnostic::{Code, Error, Span};
use crate::rules::shape::{Colour, Shape};
use crate::rules::{CAGE, Clause, Context, Descriptor, GIVEN, Own};
use crate::syntax::ast::{self, Block, Call, Statement, Step};
use crate::{limits, syntax};

/// What will give a clause its meaning.
enum Pending {
    /// With the place of the statement that led to it.
    Rule(&'static Descriptor, Source, Span),
    Conditions(Box<Conditions>, Vec<Shape>),
}

/// The clues, the objective, and the warnings.
type Flat = (Vec<Clue>, Option<Objective>, Vec<Error>);

pub struct Flattener<'a> {
    source: &'a str,
    board: &'a Board,
    definitions: &'a Definitions<'a>,
    expander: Expander<'a>,
    clauses: Vec<Clause>,
    /// One for each clause.
    pending: Vec<Pending>,
    objective: Option<Objective>,
    /// Cells and arguments so far.
    listed: usize,
    errors: Vec<Error>,
}

impl<'a> Flattener<'a> {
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
            pending: vec![],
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
        let earlier = self.errors.len();
        let (read, code) = match statement {
            Statement::Call(call) => (self.call(call), Code::Usage),
            Statement::Block(block) => (self.block(*block), Code::Map),
            Statement::Step(step) => (self.step(step), Code::Expression),
            Statement::Objective(objective) => (self.objective(objective), Code::Expression),
            Statement::Definition(_) | Statement::Unreadable(_) => return,
        };
        let errors = self.errors.split_off(earlier).into_iter().chain(read.err());
        self.errors.extend(errors.map(|error| error.or_code(code)));
    }

    fn block(&mut self, block: Block) -> Result<(), Error> {
        let (source, board, errors) = (self.source, self.board, &mut self.errors);
        let (rule, kind, clauses) = if block.keyword.eq_ignore_ascii_case("killer") {
            (&CAGE, Source::Part, maps::killer(block, source, board, errors)?)
        } else {
            (&GIVEN, Source::Statement, maps::givens(block, source, board, errors)?)
        };
        self.clauses.reserve(clauses.len());
        clauses.into_iter().try_for_each(|clause| self.built_in(rule, kind, clause))
    }

    fn call(&mut self, call: &Call) -> Result<(), Error> {
        // A definition that is missing here has errors of its own.
        let Some(callee) = self.definitions.callee(call.keyword) else { return Ok(()) };
        let span = Span::of(call.text, self.source);
        let arguments = resolve::arguments(&call.arguments, self.source, self.board)?;
        let mut groups = Vec::with_capacity(call.groups.len());
        for items in &call.groups {
            let group = resolve::group(items, self.source, self.board)?;
            self.count(group.cells.len(), span)?;
            groups.push(group);
        }
        for clause in callee.clauses(call.keyword, arguments, groups, span) {
            match callee {
                Callee::BuiltIn(rule) => self.built_in(rule, Source::Statement, clause)?,
                Callee::Defined(rule) => {
                    let expansion = self
                        .expander
                        .use_of(rule, &clause)
                        .map_err(|error| error.or_code(Code::Expression))?;
                    self.count(resolve::weight(&clause, self.board), clause.span)?;
                    self.expanded(clause, expansion);
                }
            }
        }
        Ok(())
    }

    fn step(&mut self, step: &'a Step) -> Result<(), Error> {
        let expansion = self.expander.statement(step)?;
        let own = Some(Own::Condition(syntax::one_line(step.text)));
        let span = Span::of(step.text, self.source);
        let clause = Clause { keyword: "require", arguments: vec![], groups: vec![], span, own };
        self.expanded(clause, expansion);
        Ok(())
    }

    fn objective(&mut self, objective: &'a ast::Objective) -> Result<(), Error> {
        if let Some(first) = &self.objective {
            let again = Span::of(objective.text, self.source);
            return Err(Error::twice(first.span, again, "a puzzle has at most one objective")
                .help("to rank by one and break ties by the other, weigh them: `100 * … + …`"));
        }
        self.objective = Some(self.expander.objective(objective)?);
        Ok(())
    }

    fn built_in(
        &mut self,
        rule: &'static Descriptor,
        source: Source,
        clause: Clause,
    ) -> Result<(), Error> {
        self.count(resolve::weight(&clause, self.board), clause.span)?;
        self.pending.push(Pending::Rule(rule, source, clause.span));
        self.clauses.push(clause);
        Ok(())
    }

    /// Adds a clue for each built-in rule that a statement uses, and then one for its conditions.
    /// A statement with neither is a clue too, which says nothing.
    fn expanded(&mut self, statement: Clause, expansion: Expansion) {
        let Expansion { conditions, clauses, is_ordered } = expansion;
        let is_clue = clauses.is_empty() || !conditions.all.is_empty();
        let mut shapes = own_shapes(&statement, is_ordered);
        // A rule that takes a number is drawn as a cage with that number, in place of the built-in
        // rules that it uses. Any other is drawn as those rules, if it has some.
        let stands_in = is_clue && matches!(shapes[..], [Shape::Cage(..)]);
        if !stands_in && !clauses.is_empty() {
            shapes.clear();
        }
        for (rule, clause) in clauses {
            let source = if stands_in { Source::UndrawnPart } else { Source::Part };
            self.pending.push(Pending::Rule(rule, source, statement.span));
            self.clauses.push(clause);
        }
        if is_clue {
            if let Some(Own::Rule(name)) = &statement.own {
                shapes.push(Shape::own_rule(&name.to_lowercase()));
            }
            shapes.push(Shape::Caption);
            self.pending.push(Pending::Conditions(Box::new(conditions), shapes));
            self.clauses.push(statement);
        }
    }

    fn count(&mut self, listed: usize, span: Span) -> Result<(), Error> {
        self.listed += listed;
        if self.listed > limits::LISTED_CELLS { Err(resolve::too_many(span)) } else { Ok(()) }
    }

    /// Lets each rule read its clause, now that all the others are known.
    pub fn finish(self) -> Result<Flat, Vec<Error>> {
        let Self { board, expander, clauses, pending, objective, mut errors, .. } = self;
        let context = Context::new(board, &clauses);
        let (mut read, mut failed) = (Vec::with_capacity(clauses.len()), None);
        for (clause, pending) in clauses.iter().zip(pending) {
            match pending {
                _ if errors.len() >= limits::ERRORS => break,
                Pending::Conditions(conditions, shapes) => read.push((
                    Meaning::Conditions(conditions, shapes),
                    Source::Statement,
                    clause.span,
                    false,
                )),
                // One error is enough for all the turns of a loop.
                Pending::Rule(.., statement) if failed == Some(statement) => {}
                Pending::Rule(rule, source, statement) => match rule.read(clause, &context) {
                    Ok(made) => read.push((
                        Meaning::Rule(rule, made),
                        source,
                        statement,
                        context.consulted.take(),
                    )),
                    Err(error) if clause.span == statement => errors.push(error),
                    Err(error) => {
                        errors.push(in_use(error, statement));
                        failed = Some(statement);
                    }
                },
            }
        }
        if !errors.is_empty() {
            return Err(errors);
        }
        let clues =
            clauses.into_iter().zip(read).map(|(clause, (meaning, source, span, sees_others))| {
                Clue { clause: Clause { span, ..clause }, meaning, source, sees_others }
            });
        Ok((clues.collect(), objective, expander.warnings))
    }
}

/// A shape for each list of cells in a use of a rule that the puzzle defines.
fn own_shapes(clause: &Clause, is_ordered: bool) -> Vec<Shape> {
    let label = clause.numbers().iter().join(" ");
    let shapes = clause.groups.iter().map(|group| {
        let cells = group.cells.clone();
        let is_line = cells.len() > 1 && cells.windows(2).all(|step| step[0].touches(step[1]));
        match label.is_empty() {
            _ if is_line && is_ordered => Shape::Line(cells, Colour::Lavender),
            true => Shape::Shade(cells, Colour::Lavender),
            // The star keeps the number from being read as a killer sum.
            false => Shape::Cage(cells, format!("{label}*")),
        }
    });
    shapes.collect()
}
