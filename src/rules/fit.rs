//! Fitting a clause to its rule's signature, with the errors worded once for all rules.

use itertools::Itertools;

use super::args::{Args, Context};
use super::clause::{Clause, Group, Value};
use super::signature::{Absent, Cells, Parameter, Repeats, Signature};
use crate::diagnostic::{Code, Error, Span};

/// Checks a clause's arguments and cells, and fills in the defaults.
pub fn fit<'a, 'b>(
    signature: &Signature,
    clause: &'a Clause,
    context: &'a Context<'b>,
) -> Result<Args<'a, 'b>, Error> {
    let mut fitter = Fitter { args: Args::new(context, clause), clause, rest: &clause.arguments };
    signature.parameters.iter().try_for_each(|parameter| fitter.parameter(parameter))?;
    fitter.cells(signature)?;
    match (fitter.rest.first(), signature.cells, clause.groups.first()) {
        (Some((value, span)), ..) => {
            Err(fitter.misuse(*span, format!("does not take `{value}` here")))
        }
        (_, Cells::None, Some(group)) => Err(fitter.misuse(group.spans[0], "takes no cells")),
        _ => Ok(fitter.args),
    }
}

struct Fitter<'a, 'b> {
    args: Args<'a, 'b>,
    clause: &'a Clause,
    /// The arguments that no parameter has taken yet.
    rest: &'a [(Value, Span)],
}

impl<'a> Fitter<'a, '_> {
    /// "`keyword` does this wrong", at one place.
    fn misuse(&self, span: Span, predicate: impl AsRef<str>) -> Error {
        let message = format!("`{}` {}", self.clause.keyword, predicate.as_ref());
        Error::at(span, message).with_code(Code::Usage)
    }

    fn missing(&self, what: &str) -> Error {
        let span = self.rest.first().map_or(self.clause.span, |argument| argument.1);
        self.misuse(span, format!("needs {what}"))
    }

    /// Takes the next argument if `pick` knows it.
    fn take<T>(&mut self, pick: impl Fn(&'a Value) -> Option<T>) -> Option<(T, Span)> {
        let ((value, span), rest) = self.rest.split_first()?;
        let picked = pick(value)?;
        self.rest = rest;
        Some((picked, *span))
    }

    fn parameter(&mut self, parameter: &Parameter) -> Result<(), Error> {
        match *parameter {
            Parameter::Number { name, least, absent } => self.number(name, least, absent)?,
            Parameter::Digit => self.digit()?,
            Parameter::Digits => self.digits()?,
            Parameter::DigitsAfter(word) => {
                if self.word(&[word])? {
                    (0..2).try_for_each(|_| self.digit())?;
                }
            }
            Parameter::OptionalWord(words) => _ = self.word(words)?,
            Parameter::Word(words) | Parameter::Words(words) => {
                if !self.word(words)? {
                    return Err(self.missing(&choices(words)));
                }
                while matches!(parameter, Parameter::Words(_)) && self.word(words)? {}
            }
            Parameter::Pattern => {
                let text = self.take(Value::as_text);
                self.args.pattern = text.ok_or_else(|| self.missing("a pattern in quotes"))?;
            }
            Parameter::Tuples => self.tuples()?,
            Parameter::Circle => {
                self.args.circle =
                    std::iter::from_fn(|| Some(self.take(Value::as_cell)?.0)).collect();
                if self.args.circle.is_empty() {
                    return Err(self.missing("its circle before a colon"));
                }
            }
        }
        Ok(())
    }

    fn number(&mut self, name: &str, least: i64, absent: Absent) -> Result<(), Error> {
        self.args.number = match (self.take(Value::as_number), absent) {
            (Some((number, span)), _) if number < least => {
                return Err(self.misuse(span, format!("needs a number of at least {least}")));
            }
            (Some((number, _)), _) => Some(number),
            (None, Absent::Refused) => return Err(self.missing(&format!("a {name}"))),
            (None, Absent::Allowed) => None,
            (None, Absent::Default(default)) => Some(default(self.args.board.digits)),
        };
        Ok(())
    }

    fn digit(&mut self) -> Result<(), Error> {
        let (number, span) = self.take(Value::as_number).ok_or_else(|| self.missing("a digit"))?;
        self.args.digits.push(self.check_digit(number, span, false)?);
        Ok(())
    }

    fn digits(&mut self) -> Result<(), Error> {
        while let Some((number, span)) = self.take(Value::as_number) {
            self.args.digits.push(self.check_digit(number, span, true)?);
        }
        if self.args.digits.is_empty() { Err(self.missing("a digit")) } else { Ok(()) }
    }

    fn check_digit(&self, number: i64, span: Span, is_in_list: bool) -> Result<i64, Error> {
        let digits = self.args.board.digits;
        if digits.contains(number) {
            return Ok(number);
        }
        let help = if is_in_list && number > 9 && digits.high <= 9 {
            format!("put spaces between digits: `{}`", number.to_string().chars().join(" "))
        } else {
            format!("the digits are {digits}; a `digits` statement changes them")
        };
        Err(Error::at(span, format!("{number} is not a digit of this puzzle"))
            .with_code(Code::NotADigit)
            .help(help))
    }

    /// Takes one of some words, and says whether a word came next.
    fn word(&mut self, known: &[&'static str]) -> Result<bool, Error> {
        let Some((word, span)) = self.take(Value::as_word) else { return Ok(false) };
        let Some(&word) = known.iter().find(|&&known| known == word) else {
            let error = self.misuse(span, format!("takes {}, not `{word}`", choices(known)));
            return Err(error.suggest(word, known.iter().copied()));
        };
        self.args.words.push(word);
        Ok(true)
    }

    fn tuples(&mut self) -> Result<(), Error> {
        let length = self.group(1)?.cells.len();
        while let Some((tuple, span)) = self.take(Value::as_tuple) {
            if tuple.len() != length {
                let predicate = format!("needs {length} digits here, one for each cell");
                return Err(self.misuse(span, predicate));
            }
            let digits = tuple.iter().map(|&digit| self.check_digit(digit, span, true));
            self.args.tuples.push(digits.try_collect()?);
        }
        if self.args.tuples.is_empty() { Err(self.missing("at least one tuple")) } else { Ok(()) }
    }

    fn cells(&self, signature: &Signature) -> Result<(), Error> {
        match signature.cells {
            Cells::None => Ok(()),
            Cells::Pair => match self.group(1)?.cells.len() {
                2 => Ok(()),
                count => Err(self.misuse(self.clause.span, format!("needs 2 cells, not {count}"))),
            },
            Cells::List { least, repeats, .. } => self.list(self.group(least)?, repeats),
            Cells::Groups { equal } => self.groups(equal),
        }
    }

    fn group(&self, least: usize) -> Result<&'a Group, Error> {
        let group = self.clause.groups.first().filter(|group| group.cells.len() >= least);
        group.ok_or_else(|| match (self.rest, least) {
            ([(value, span), ..], _) if self.clause.groups.is_empty() => {
                self.misuse(*span, format!("needs a cell here, not `{value}`"))
            }
            (_, 1) => self.misuse(self.clause.span, "needs cells"),
            _ => self.misuse(self.clause.span, format!("needs at least {least} cells")),
        })
    }

    fn list(&self, Group { cells, spans }: &Group, repeats: Repeats) -> Result<(), Error> {
        if repeats == Repeats::Allowed {
            return Ok(());
        }
        let mut seen = [0u64; crate::limits::SIDE];
        for (later, cell) in cells.iter().enumerate() {
            if seen[cell.row] >> cell.column & 1 == 1 {
                let first = cells.iter().position(|other| other == cell).unwrap_or(later);
                let message = format!("`{}` lists {cell} twice", self.clause.keyword);
                return Err(Error::twice(spans[first], spans[later], message)
                    .help("each cell may stand in this rule only once"));
            }
            seen[cell.row] |= 1 << cell.column;
        }
        let (count, digits) = (cells.len(), self.args.board.digits.count());
        if repeats == Repeats::Distinct && count > digits {
            let predicate =
                format!("has {count} cells that must differ, and there are {digits} digits");
            return Err(self.args.error(predicate));
        }
        Ok(())
    }

    fn groups(&self, equal: bool) -> Result<(), Error> {
        let groups = &self.clause.groups;
        if groups.len() < 2 {
            let predicate = "needs at least two groups of cells, with `|` between";
            return Err(self.misuse(self.clause.span, predicate));
        }
        let odd = groups.iter().find(|group| equal && group.cells.len() != groups[0].cells.len());
        let Some(odd) = odd else { return Ok(()) };
        let error = Error::new(format!("`{}` needs groups of one size", self.clause.keyword));
        Err([&groups[0], odd].iter().fold(error, |error, Group { spans, .. }| {
            error.label(spans[0].to(spans[spans.len() - 1]), format!("size {}", spans.len()))
        }))
    }
}

/// As in "`column`, `row` or `box`".
fn choices(words: &[&str]) -> String {
    match words {
        [first @ .., last] if !first.is_empty() => format!("`{}` or `{last}`", first.join("`, `")),
        _ => format!("`{}`", words.concat()),
    }
}
