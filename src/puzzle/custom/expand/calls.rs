//! Using a rule, built in or not, from inside a `for` or a `rule`.

use itertools::Itertools;

use super::{Expander, Value};
use crate::diagnostic::{Error, Span};
use crate::diagnostic::{counted, shorten};
use crate::limits;
use crate::puzzle::custom::check::{is_word_of, same_name, usage};
use crate::puzzle::custom::ground::{Operand, TRUE};
use crate::puzzle::resolve;
use crate::rules::{self, Clause, Descriptor, Group};
use crate::syntax::ast::{Call, Definition, Item, ItemKind};

type Arguments = Vec<(rules::Value, Span)>;

impl<'a> Expander<'a> {
    pub(super) fn call(&mut self, call: &'a Call) -> Result<(), Error> {
        self.spend(4)?;
        if let Some(rule) = rules::find(call.keyword) {
            return self.built_in(rule, call);
        }
        // A definition that is missing here has errors of its own, which fail the puzzle.
        let Some(rule) = self.definitions.find(call.keyword) else { return Ok(()) };
        let clause = self.clause(call, None)?;
        let repeats = clause.groups.len() > 1 && rule.groups.len() == 1;
        resolve::each(clause, repeats, |clause| self.apply(rule, &clause))
    }

    fn built_in(&mut self, rule: &'static Descriptor, call: &'a Call) -> Result<(), Error> {
        if self.filter != TRUE {
            let message =
                format!("`{}` cannot stand under an `if` that depends on digits", rule.keyword);
            return Err(Error::new(message).help("state it with `require`"));
        }
        self.made.is_ordered |= rule.family == rules::Family::Line;
        let clause = self.clause(call, Some(rule))?;
        let repeats = clause.groups.len() > 1 && !rule.compares_groups();
        resolve::each(clause, repeats, |clause| {
            self.spend(16 + resolve::weight(&clause, self.board))?;
            self.clauses.push(clause);
            Ok(())
        })
    }

    /// The clause that the call stands for, with the values that its names now have.
    fn clause(
        &mut self,
        call: &'a Call,
        rule: Option<&'static Descriptor>,
    ) -> Result<Clause, Error> {
        let mut arguments = self.listed(&call.arguments, rule)?;
        let mut groups = Vec::new();
        let is_cell = |(value, _): &(rules::Value, Span)| matches!(value, rules::Value::Cell(_));
        if call.groups.is_empty() && arguments.first().is_some_and(is_cell) {
            groups.push(std::mem::take(&mut arguments));
        }
        for items in &call.groups {
            groups.push(self.listed(items, None)?);
        }
        let groups = groups.into_iter().map(group).try_collect()?;
        let keyword = rule.map_or("rule", |rule| rule.keyword);
        Ok(Clause { keyword, arguments, groups, span: self.span(call.text) })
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
        if rule.is_some_and(|rule| rule.usage.contains("(DIGIT")) {
            let digits = operands.map(|operand| Value::Number(operand).fixed()).try_collect()?;
            return Ok(vec![(rules::Value::Tuple(digits), span)]);
        }
        let spell = |operand| match operand {
            Operand::Number(n) if n.abs() <= limits::NUMBER => Ok((rules::Value::Number(n), span)),
            Operand::Number(_) => {
                Err(Error::new(format!("an argument may be at most {}", limits::NUMBER)))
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
    Err(Error::at(clause.span, message).help(
        match rule.arguments.is_empty() && noun == "argument" {
            true => format!(
                "a definition names its arguments before a colon: `rule {name}(total: cells)`"
            ),
            false => format!("write `{}`", usage(rule)),
        },
    ))
}
