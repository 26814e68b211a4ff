//! Using a rule, built in or not, from inside a `for` or a `rule`.

use itertools::Itertools;

use super::definitions::{Callee, is_word_of, same_name, usage};
use super::expander::Expander;
use super::value::Value;
use crate::constraint::expression::ground::{Operand, TRUE};
use crate::diagnostic::{Code, Error, Span, counted, shorten};
use crate::limits;
use crate::puzzle::resolve;
use crate::rules::{self, Clause, Descriptor, Group};
use crate::syntax::ast::{Call, Definition, Item, ItemKind};

type Arguments = Vec<(rules::Value, Span)>;

impl<'a> Expander<'a> {
    pub(super) fn call(&mut self, call: &'a Call) -> Result<(), Error> {
        self.spend(4)?;
        // A definition that is missing here has errors of its own, which fail the puzzle.
        let Some(callee) = self.definitions.callee(call.keyword) else { return Ok(()) };
        let built_in = if let Callee::BuiltIn(rule) = callee { Some(rule) } else { None };
        if let Some(Descriptor { keyword, .. }) = built_in.filter(|_| self.filter != TRUE) {
            let message = format!("`{keyword}` cannot stand under an `if` that depends on digits");
            return Err(Error::new(message).help("state it with `require`"));
        }
        let (arguments, groups) = self.operands(call, built_in)?;
        for clause in callee.clauses(call.keyword, arguments, groups, self.span(call.text)) {
            match callee {
                Callee::Defined(rule) => self.apply(rule, &clause)?,
                Callee::BuiltIn(rule) => {
                    self.spend(16 + resolve::weight(&clause, self.board))?;
                    self.made.is_ordered |= rule.family == rules::Family::Line;
                    self.made.clauses.push((rule, clause));
                }
            }
        }
        Ok(())
    }

    /// The arguments and the cells of a call, with the values that its names now have.
    fn operands(
        &mut self,
        call: &'a Call,
        rule: Option<&Descriptor>,
    ) -> Result<(Arguments, Vec<Group>), Error> {
        let mut arguments = self.listed(&call.arguments, rule)?;
        let mut groups = Vec::new();
        let is_cell = |(value, _): &(rules::Value, Span)| matches!(value, rules::Value::Cell(_));
        if call.groups.is_empty() && arguments.first().is_some_and(is_cell) {
            groups.push(std::mem::take(&mut arguments));
        }
        for items in &call.groups {
            groups.push(self.listed(items, None)?);
        }
        Ok((arguments, groups.into_iter().map(group).try_collect()?))
    }

    /// The values of some items, which are the arguments of `rule` if that is given.
    fn listed(&mut self, items: &'a [Item], rule: Option<&Descriptor>) -> Result<Arguments, Error> {
        let mut values = Vec::new();
        for item in items {
            let value = match &item.kind {
                ItemKind::Expression(expression) => Some(self.expression(expression)?),
                ItemKind::Word if !is_word_of(rule, item.text) => {
                    self.name(item.text).transpose()?
                }
                _ => None,
            };
            let more = match value {
                Some(value) => self.spelled(value, item, rule),
                None => resolve::arguments(std::slice::from_ref(item), self.source, self.board),
            };
            let more = self.at(item.text, more)?;
            self.spend(more.len())?;
            values.extend(more);
        }
        Ok(values)
    }

    /// A value as the numbers and cells that could have been written in its place.
    fn spelled(
        &mut self,
        value: Value,
        item: &Item,
        rule: Option<&Descriptor>,
    ) -> Result<Arguments, Error> {
        let span = self.span(item.text);
        let members = self.members(std::slice::from_ref(&value), Value::number)?;
        if members.iter().any(|member| member.when != TRUE) {
            return Err(Error::new("which items this list has depends on digits"));
        }
        let operands = members.into_iter().map(|member| member.value);
        if rule.is_some_and(|rule| rule.signature.takes_tuples()) {
            let digits = operands.map(|operand| Value::Number(operand).fixed()).try_collect()?;
            return Ok(vec![(rules::Value::Tuple(digits), span)]);
        }
        let spell = |operand| match operand {
            Operand::Number(n) if n.abs() <= limits::NUMBER => Ok((rules::Value::Number(n), span)),
            Operand::Number(_) => {
                Err(Error::new(format!("an argument may be at most {}", limits::NUMBER))
                    .with_code(Code::Limit))
            }
            Operand::Cell(cell, _) => Ok((rules::Value::Cell(cell), span)),
            _ => Err(Value::Number(operand).is_not("a cell or a fixed number")),
        };
        operands.map(spell).collect()
    }

    /// Writes out the body of a rule, for the arguments and cells of a clause.
    pub(super) fn apply(&mut self, rule: &'a Definition, clause: &Clause) -> Result<(), Error> {
        if self.using.iter().any(|name| same_name(name, rule.name)) {
            let error = Error::at(clause.span, format!("`{}` uses itself", shorten(rule.name)));
            return Err(error.help("a rule cannot be recursive; repeat things with `for`"));
        }
        check_shape(rule, clause)?;
        let outer = std::mem::take(&mut self.scope);
        if !rule.arguments.is_empty() {
            self.spend(clause.arguments.len())?;
            let arguments = clause.arguments.iter().map(|(value, span)| match *value {
                rules::Value::Number(number) => Ok(Value::known(number)),
                rules::Value::Cell(cell) => Ok(self.cell(cell)),
                _ => Err(Error::at(*span, "an argument of this rule is a number or a cell")),
            });
            let arguments = arguments.try_collect()?;
            self.bind(&rule.arguments, arguments)?;
        }
        for (names, group) in rule.groups.iter().zip(&clause.groups) {
            let cells = self.cells(&group.cells)?;
            self.bind(names, cells)?;
        }
        self.using.push(rule.name);
        let written = self.steps(&rule.body);
        written.map_err(|e| if e.labels.is_empty() { e.label(clause.span, "") } else { e })?;
        self.using.pop();
        self.scope = outer;
        Ok(())
    }
}

fn group(values: Arguments) -> Result<Group, Error> {
    let cell = |(value, span): (rules::Value, Span)| match value {
        rules::Value::Cell(cell) => Ok((cell, span)),
        _ => Err(Error::at(
            span,
            format!("expected a cell, found `{}`", shorten(&value.to_string())),
        )
        .help("arguments go before the colon, and cells after it")),
    };
    let (cells, spans): (Vec<_>, Vec<_>) =
        values.into_iter().map(cell).collect::<Result<_, _>>()?;
    if cells.is_empty() {
        return Err(Error::new("a list of cells is empty here"));
    }
    Ok(Group { cells, spans })
}

/// Whether a use has as many arguments, groups and cells as the definition asks for.
fn check_shape(rule: &Definition, clause: &Clause) -> Result<(), Error> {
    let fits = |names: usize, given: usize| names == given || names == 1 && given > 0;
    let mut sizes =
        rule.groups.iter().zip(&clause.groups).map(|(names, g)| (names.len(), g.cells.len()));
    let (noun, wanted, given) = if !fits(rule.arguments.len(), clause.arguments.len()) {
        ("argument", rule.arguments.len(), clause.arguments.len())
    } else if rule.groups.len() != clause.groups.len() {
        ("cell list", rule.groups.len(), clause.groups.len())
    } else if let Some((wanted, given)) = sizes.find(|&(wanted, given)| !fits(wanted, given)) {
        ("cell", wanted, given)
    } else {
        return Ok(());
    };
    let name = shorten(rule.name);
    let message = format!("`{name}` takes {}, and is given {given}", counted(wanted, noun));
    Err(Error::at(clause.span, message).with_code(Code::Usage).help(
        match rule.arguments.is_empty() && noun == "argument" {
            true => format!(
                "a definition names its arguments before a colon: `rule {name}(total: cells)`"
            ),
            false => format!("write `{}`", usage(rule)),
        },
    ))
}
