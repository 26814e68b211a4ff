//! Checking every name once, where it is written, whether or not its statement is ever written out.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::definitions::{Definitions, is_word_of, same_name, usage};
use super::functions::{FUNCTIONS, LISTS, named};
use crate::diagnostic::{Code, Error, Span, shorten};
use crate::syntax::ast::{Call, Expression, Form, ItemKind, Loop, Statement, Step, StepKind};
use crate::{limits, rules};

impl<'a> Definitions<'a> {
    /// Gathers the definitions, and checks them.
    pub fn new(
        statements: &'a [Statement<'a>],
        others: &'a [&'a str],
        source: &'a str,
        errors: &mut Vec<Error>,
    ) -> Self {
        let mut this = Self { source, others, rules: FxHashMap::default() };
        let mut readable = Vec::new();
        for statement in statements {
            let (name, rule) = match statement {
                Statement::Definition(rule) => (rule.name, Some(&**rule)),
                Statement::Unreadable(rule) if same_name(rule.keyword, "rule") => (rule.name, None),
                _ => continue,
            };
            match (this.declare(name), rule) {
                (Ok(()), Some(rule)) => readable.push(rule),
                (Err(error), Some(_)) => errors.push(error),
                (_, None) => {}
            }
        }
        for rule in readable {
            let mut checker = this.checker(errors);
            checker.bind(&[&rule.arguments[..], &rule.groups.concat()].concat());
            rule.body.iter().for_each(|step| checker.step(step));
            if checker.is_clean {
                this.rules.insert(rule.name.to_lowercase(), (rule.name, Some(rule)));
            }
        }
        this
    }

    /// A warning for each rule that is defined and never used, and so says nothing.
    pub fn unused(&self, statements: &[Statement]) -> Vec<Error> {
        if self.rules.is_empty() {
            return vec![];
        }
        let (mut used, mut open, mut defined) = (FxHashSet::default(), vec![], vec![]);
        for statement in statements {
            match statement {
                Statement::Call(call) => _ = used.insert(call.keyword.to_lowercase()),
                Statement::Step(step) => open.push(&**step),
                Statement::Definition(rule) => defined.push(rule),
                _ => {}
            }
        }
        open.extend(defined.iter().flat_map(|rule| &rule.body));
        while let Some(step) = open.pop() {
            match &step.kind {
                StepKind::Call(call) => _ = used.insert(call.keyword.to_lowercase()),
                StepKind::For(_, body) => open.extend(body),
                _ => {}
            }
        }
        defined.retain(|rule| !used.contains(&rule.name.to_lowercase()));
        let warnings = defined.iter().map(|rule| {
            let message = format!("`{}` is never used, so it has no effect", shorten(rule.name));
            let help = format!("to make it hold, add the statement `{}`", usage(rule));
            Error::at(Span::of(rule.name, self.source), message).help(help).warning()
        });
        warnings.collect()
    }

    /// Adds the errors in the names of a `require`, a `for` or an objective, and says whether it
    /// has none.
    pub fn check(&self, statement: &Statement, errors: &mut Vec<Error>) -> bool {
        let mut checker = self.checker(errors);
        match statement {
            Statement::Step(step) => checker.step(step),
            Statement::Objective(objective) => checker.expression(&objective.expression),
            _ => {}
        }
        checker.is_clean
    }

    fn checker<'b>(&'b self, errors: &'b mut Vec<Error>) -> Checker<'b> {
        Checker { definitions: self, scope: Vec::new(), errors, is_clean: true }
    }
}

struct Checker<'a> {
    definitions: &'a Definitions<'a>,
    scope: Vec<&'a str>,
    errors: &'a mut Vec<Error>,
    is_clean: bool,
}

impl<'a> Checker<'a> {
    fn report(&mut self, text: &str, error: impl FnOnce(&Self, Span) -> Error) {
        self.is_clean = false;
        if self.errors.len() < limits::ERRORS {
            let error = error(self, Span::of(text, self.definitions.source));
            self.errors.push(error.or_code(Code::Expression));
        }
    }

    fn bind(&mut self, names: &[&'a str]) {
        let first = self.scope.len();
        for name in names {
            if self.scope.len() == limits::NAMES {
                let message =
                    format!("there may be at most {} names in use at once", limits::NAMES);
                return self
                    .report(name, |_, span| Error::at(span, message).with_code(Code::Limit));
            }
            if self.scope[first..].iter().any(|other| same_name(other, name)) {
                self.report(name, |_, span| {
                    Error::at(span, format!("`{}` is named twice", shorten(name)))
                        .with_code(Code::Repeated)
                });
            }
            self.scope.push(name);
        }
    }

    fn step(&mut self, step: &'a Step) {
        match &step.kind {
            StepKind::Require(condition) => self.expression(condition),
            StepKind::For(header, body) => {
                let outer = self.scope.len();
                self.header(header);
                body.iter().for_each(|step| self.step(step));
                self.scope.truncate(outer);
            }
            StepKind::Let(name, value) => {
                self.expression(value);
                self.bind(&[name]);
            }
            StepKind::Call(call) => self.call(call),
        }
    }

    fn header(&mut self, header: &'a Loop) {
        self.expression(&header.list);
        self.bind(&header.names);
        header.filter.iter().for_each(|filter| self.expression(filter));
    }

    fn call(&mut self, call: &'a Call) {
        if self.definitions.is_other(call.keyword) {
            let message = format!("`{}` cannot stand inside a `rule` or a `for`", call.keyword);
            return self
                .report(call.keyword, |_, span| Error::at(span, message).with_code(Code::Syntax));
        } else if !self.definitions.knows(call.keyword) {
            return self.report(call.keyword, |this, _| this.definitions.unknown(call.keyword));
        }
        let rule = rules::find(call.keyword);
        let arguments = call.arguments.iter().map(|item| (item, rule));
        for (item, rule) in arguments.chain(call.groups.iter().flatten().map(|item| (item, None))) {
            match &item.kind {
                ItemKind::Word if !is_word_of(rule, item.text) => self.name(item.text),
                ItemKind::Expression(expression) => self.expression(expression),
                _ => {}
            }
        }
    }

    fn name(&mut self, name: &str) {
        if named(&LISTS, name).is_some() || self.scope.iter().any(|bound| same_name(bound, name)) {
            return;
        }
        self.report(name, |this, span| {
            let word = shorten(&name.to_lowercase());
            let error = Error::at(span, format!("nothing is named `{word}` here"))
                .with_code(Code::UnknownName);
            if word == "neighbours" {
                error.help("write `neighbour_pairs`, or `neighbours(c)` for those of one cell")
            } else if named(&FUNCTIONS, name).is_some() {
                error.help(format!("it is a function: write `{word}(…)`"))
            } else {
                let lists = LISTS.iter().map(|list| list.0);
                error
                    .help(format!("the lists of the board are {}", lists.clone().join(", ")))
                    .suggest(&word, lists.chain(this.scope.iter().copied()))
            }
        });
    }

    fn function(&mut self, name: &str, given: usize) {
        let word = || shorten(&name.to_lowercase());
        match named(&FUNCTIONS, name).map(|function| function.parameters()) {
            None => self.report(name, |_, span| {
                let known = FUNCTIONS.iter().map(|function| function.0);
                Error::at(span, format!("there is no function `{}`", word()))
                    .with_code(Code::UnknownName)
                    .help(format!("the functions are {}", known.clone().join(", ")))
                    .suggest(&word(), known)
            }),
            Some(Some(parameters)) if parameters.len() != given => self.report(name, |_, span| {
                Error::at(span, format!("`{}` is given the wrong number of arguments", word()))
                    .help(format!("write `{}({})`", word(), parameters.join(", ")))
            }),
            Some(_) => {}
        }
    }

    fn expression(&mut self, expression: &'a Expression) {
        match &expression.form {
            Form::Number(_) | Form::Cells(_) => {}
            Form::Name(name) => self.name(name),
            Form::Apply(name, arguments) => {
                self.function(name, arguments.len());
                self.all(arguments);
            }
            Form::List(items) => self.all(items),
            Form::Groups(groups) => self.all(groups.iter().flatten()),
            Form::Comprehension(element, loops) => {
                let outer = self.scope.len();
                loops.iter().for_each(|header| self.header(header));
                self.expression(element);
                self.scope.truncate(outer);
            }
            Form::Index(list, places) => self.all([&**list, places]),
            Form::Negate(operand) | Form::Not(operand) => self.expression(operand),
            Form::Choice(parts) => self.all(&**parts),
            Form::Chain(first, links) => {
                self.expression(first);
                self.all(links.iter().map(|link| &link.1));
            }
        }
    }

    fn all(&mut self, expressions: impl IntoIterator<Item = &'a Expression<'a>>) {
        expressions.into_iter().for_each(|expression| self.expression(expression));
    }
}
