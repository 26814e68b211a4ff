//! Writing out one expression.

use itertools::Itertools;

use super::expander::Expander;
use super::functions::{FUNCTIONS, LISTS, named};
use super::value::Value;
use crate::board::Cell;
use crate::constraint::expression::ground::{Fold, Member, Operand, Operation, TRUE};
use crate::diagnostic::{Error, Span};
use crate::limits;
use crate::puzzle::resolve;
use crate::syntax::ast::{Cells, Comparison, Expression, Form, Level, Loop, Operator};

type Links<'a> = [(Operator, Expression<'a>)];

impl<'a> Expander<'a> {
    pub(super) fn expression(&mut self, expression: &'a Expression) -> Result<Value, Error> {
        self.spend(1)?;
        let value = self.form(expression);
        self.at(expression.text, value)
    }

    pub(super) fn number(&mut self, expression: &'a Expression) -> Result<Operand, Error> {
        let number = self.expression(expression)?.number();
        self.at(expression.text, number)
    }

    pub(super) fn condition(&mut self, expression: &'a Expression) -> Result<Operand, Error> {
        let condition = self.expression(expression)?.condition();
        self.at(expression.text, condition)
    }

    /// A variable, or else a list that the board gives, or `None`.
    pub(super) fn name(&mut self, name: &str) -> Option<Result<Value, Error>> {
        self.work += self.scope.len() * (2 + name.len()) / 16;
        self.variable(name).map(Ok).or_else(|| Some(named(&LISTS, name)?(self)))
    }

    fn form(&mut self, expression: &'a Expression) -> Result<Value, Error> {
        const CHECKED: &str = "names are checked before they are written out";
        Ok(match &expression.form {
            Form::Number(number) => Value::known(*number),
            Form::Cells(cells) => {
                let cells = resolve::expand(*cells, self.span(expression.text), self.board)?;
                self.cells(&cells)?.single().clone()
            }
            Form::Name(name) => self.name(name).expect(CHECKED)?,
            Form::Apply(name, arguments) => {
                let arguments = self.all(arguments)?;
                named(&FUNCTIONS, name).expect(CHECKED).apply(self, &arguments)?
            }
            Form::List(items) => self.list(items)?,
            Form::Groups(groups) => groups.iter().map(|items| self.list(items)).try_collect()?,
            Form::Comprehension(element, loops) => {
                let mut entries = Vec::new();
                self.gather(element, loops, TRUE, &mut entries)?;
                Value::of(entries)
            }
            Form::Index(list, places) => self.index(list, places)?,
            Form::Negate(operand) => {
                let operand = self.number(operand)?;
                Value::Number(self.operate(Operation::Negate(operand))?)
            }
            Form::Not(operand) => {
                let operand = self.condition(operand)?;
                Value::Condition(self.operate(Operation::Not(operand))?)
            }
            Form::Choice(parts) => self.choice(parts)?,
            Form::Chain(first, links) => match links[0].0.level() {
                Level::Sum | Level::Product => Value::Number(self.arithmetic(first, links)?),
                Level::Range => self.range(first, links)?,
                Level::Comparison => Value::Condition(self.comparisons(first, links)?),
                _ => Value::Condition(self.logic(first, links)?),
            },
        })
    }

    fn all(&mut self, expressions: &'a [Expression]) -> Result<Vec<Value>, Error> {
        expressions.iter().map(|expression| self.expression(expression)).collect()
    }

    fn list(&mut self, items: &'a [Expression]) -> Result<Value, Error> {
        let items = self.all(items)?;
        self.joined(&items)
    }

    /// The lists, end to end.
    pub(super) fn joined(&mut self, lists: &[Value]) -> Result<Value, Error> {
        if let [only @ (Value::List(_) | Value::Filtered(_))] = lists {
            return Ok(only.clone());
        }
        let mut entries = Vec::new();
        for list in lists {
            let more = list.entries();
            self.spend(more.len())?;
            entries.extend(more);
        }
        Ok(Value::of(entries))
    }

    /// Everything in the values and in the lists within them, as `read` takes it.
    pub(super) fn members(
        &mut self,
        values: &[Value],
        read: fn(&Value) -> Result<Operand, Error>,
    ) -> Result<Vec<Member>, Error> {
        let mut members = Vec::new();
        let mut open: Vec<_> = values.iter().rev().map(|value| (TRUE, value.clone())).collect();
        while let Some((when, value)) = open.pop() {
            self.spend(1)?;
            if let Value::Number(_) | Value::Condition(_) = value {
                members.push(Member { when, value: read(&value)? });
                continue;
            }
            for (present, item) in value.entries().into_iter().rev() {
                open.push((self.fold(Fold::All, vec![when, present])?, item));
            }
        }
        Ok(members)
    }

    fn gather(
        &mut self,
        element: &'a Expression,
        loops: &'a [Loop],
        when: Operand,
        entries: &mut Vec<(Operand, Value)>,
    ) -> Result<(), Error> {
        let [header, inner @ ..] = loops else {
            entries.push((when, self.expression(element)?));
            return Ok(());
        };
        self.each(header, when, &mut |this, when| this.gather(element, inner, when, entries))
    }

    fn index(&mut self, list: &'a Expression, places: &'a Expression) -> Result<Value, Error> {
        self.made.is_ordered = true;
        let value = self.expression(list)?;
        let items = self.at(list.text, value.items())?;
        match self.expression(places)? {
            Value::Number(place) | Value::Condition(place) => self.pick(items, place),
            places => {
                let picked = places.entries().into_iter();
                let picked =
                    picked.map(|(when, place)| Ok((when, self.pick(items, place.number()?)?)));
                picked.try_collect().map(Value::of)
            }
        }
    }

    /// The item at a place, counted from 1.
    pub(super) fn pick(&mut self, items: &[Value], place: Operand) -> Result<Value, Error> {
        self.spend(1)?;
        match place {
            Operand::Nothing => Ok(Value::NOTHING),
            Operand::Number(place) => {
                let item = usize::try_from(place - 1).ok().and_then(|index| items.get(index));
                Ok(item.cloned().unwrap_or_else(|| self.stray()))
            }
            _ => {
                self.spend(items.len())?;
                let items =
                    items.iter().map(Value::number).try_collect().map_err(|error: Error| {
                        error.help(
                            "a digit can pick a number or a cell, as `cell(row, column)` does",
                        )
                    })?;
                Ok(Value::Number(self.operate(Operation::Pick(place, items))?))
            }
        }
    }

    fn choice(&mut self, [test, first, second]: &'a [Expression; 3]) -> Result<Value, Error> {
        let test = self.condition(test)?;
        if let Operand::Number(_) = test {
            return self.expression(if test == TRUE { first } else { second });
        }
        let (a, b) = (self.expression(first)?, self.expression(second)?);
        if let (Ok(a), Ok(b)) = (a.condition(), b.condition()) {
            let other = self.operate(Operation::Not(test))?;
            let cases = vec![Member { when: test, value: a }, Member { when: other, value: b }];
            return Ok(Value::Condition(self.operate(Operation::Fold(Fold::All, cases))?));
        }
        let (a, b) = (self.at(first.text, a.number())?, self.at(second.text, b.number())?);
        Ok(Value::Number(self.operate(Operation::Choose(test, a, b))?))
    }

    fn arithmetic(&mut self, first: &'a Expression, links: &'a Links) -> Result<Operand, Error> {
        let fold = if links[0].0.level() == Level::Sum { Fold::Sum } else { Fold::Product };
        let mut operands = vec![self.number(first)?];
        let so_far = |this: &mut Self, operands: Vec<Operand>| match operands[..] {
            [only] => Ok(only),
            _ => this.fold(fold, operands),
        };
        for (operator, next) in links {
            let next = self.number(next)?;
            let operation = match operator {
                Operator::Minus => Operation::Negate(next),
                Operator::Divide => Operation::Divide(so_far(self, operands.split_off(0))?, next),
                Operator::Remainder => {
                    Operation::Remainder(so_far(self, operands.split_off(0))?, next)
                }
                _ => {
                    operands.push(next);
                    continue;
                }
            };
            operands.push(self.operate(operation)?);
        }
        so_far(self, operands)
    }

    /// The numbers from one to another, or the run of cells.
    fn range(&mut self, first: &'a Expression, links: &'a Links) -> Result<Value, Error> {
        let [(_, last)] = links else { return Err(Error::new("a range has two ends")) };
        match (self.number(first)?, self.number(last)?) {
            (Operand::Number(low), Operand::Number(high)) => {
                self.spend(usize::try_from((high - low).max(0)).unwrap_or(usize::MAX))?;
                Ok((low..=high).map(Value::known).collect())
            }
            (Operand::Cell(start, _), Operand::Cell(end, _)) => {
                let run = Cells::Run(position(start), position(end));
                let span = self.span(first.text).to(self.span(last.text));
                self.cells(&resolve::expand(run, span, self.board)?)
            }
            _ => Err(Error::new(
                "a range goes between two fixed numbers, or two cells of the board",
            )
            .help("to stop at a digit, filter: `line[i] for i in 1..length(line) if i <= r1c1`")),
        }
    }

    /// `a < b <= c` means `a < b and b <= c`.
    fn comparisons(&mut self, first: &'a Expression, links: &'a Links) -> Result<Operand, Error> {
        let (mut left, mut left_text) = (self.expression(first)?, first.text);
        let mut conditions = Vec::new();
        for (operator, next) in links {
            let (a, right) = (self.at(left_text, left.number())?, self.expression(next)?);
            self.doubt(*operator, a, &right, self.span(left_text).to(self.span(next.text)));
            conditions.push(match *operator {
                Operator::Compare(comparison) => {
                    let b = self.at(next.text, right.number())?;
                    self.operate(Operation::Compare(comparison, a, b))?
                }
                _ => self.membership(a, &right, *operator == Operator::In)?,
            });
            (left, left_text) = (right, next.text);
        }
        self.fold(Fold::All, conditions)
    }

    /// Warns of a comparison of digits that was probably meant to compare places. The sign is that
    /// it compares a cell with itself, which tells nothing about the grid.
    fn doubt(&mut self, operator: Operator, a: Operand, b: &Value, span: Span) {
        let Operand::Cell(cell, _) = a else { return };
        let (word, fix) = match operator {
            Operator::In => ("in", "inside(cell, cells)"),
            Operator::NotIn => ("not in", "not inside(cell, cells)"),
            Operator::Compare(Comparison::Unequal) if self.is_filter => ("!=", "not inside(a, b)"),
            _ => return,
        };
        let is_new = self.warnings.iter().all(|warning| warning.labels[0].0 != span);
        if is_new && self.warnings.len() < limits::ERRORS && b.lists(cell) {
            let message = format!("`{word}` compares digits, and here compares {cell} with itself");
            let help = format!("to compare places, write `{fix}`");
            self.warnings.push(Error::at(span, message).help(help).warning());
        }
    }

    /// `in` is `=` with any item, and `not in` is `!=` with all. Consecutive numbers make one test
    /// of two bounds, so that `sum(…) in 10..15` stays one sum.
    fn membership(&mut self, a: Operand, list: &Value, inside: bool) -> Result<Operand, Error> {
        use Comparison::{AtLeast, AtMost, Equal, Greater, Less, Unequal};
        let (one, low, high, bounds, fold) = match inside {
            true => (Equal, AtLeast, AtMost, Fold::All, Fold::Any),
            false => (Unequal, Less, Greater, Fold::Any, Fold::All),
        };
        let follows = |a: &Member, b: &Member| match (a.value, b.value) {
            (Operand::Number(first), Operand::Number(next)) => {
                a.when == b.when && first + 1 == next
            }
            _ => false,
        };
        let mut tests = Vec::new();
        for run in self.members(std::slice::from_ref(list), Value::number)?.chunk_by(follows) {
            let mut compare = |how, to: &Member| self.operate(Operation::Compare(how, a, to.value));
            let value = match run {
                [first, .., last] => {
                    let both = vec![compare(low, first)?, compare(high, last)?];
                    self.fold(bounds, both)?
                }
                _ => compare(one, &run[0])?,
            };
            tests.push(Member { when: run[0].when, value });
        }
        self.operate(Operation::Fold(fold, tests))
    }

    fn logic(&mut self, first: &'a Expression, links: &'a Links) -> Result<Operand, Error> {
        let operands = std::iter::once(first).chain(links.iter().map(|link| &link.1));
        let mut conditions: Vec<_> =
            operands.map(|operand| self.condition(operand)).try_collect()?;
        match links[0].0 {
            Operator::And => self.fold(Fold::All, conditions),
            Operator::Or => self.fold(Fold::Any, conditions),
            // `a => b => c` is `a => (b => c)`, and so `not a or not b or c`.
            Operator::Implies => {
                for premise in &mut conditions[..links.len()] {
                    *premise = self.operate(Operation::Not(*premise))?;
                }
                self.fold(Fold::Any, conditions)
            }
            _ => {
                let agree = |(a, b)| self.operate(Operation::Compare(Comparison::Equal, a, b));
                let agreements = conditions.into_iter().tuple_windows().map(agree).try_collect()?;
                self.fold(Fold::All, agreements)
            }
        }
    }
}

/// The row and column of a cell, from 1.
fn position(cell: Cell) -> (i64, i64) {
    (cell.row as i64 + 1, cell.column as i64 + 1)
}
