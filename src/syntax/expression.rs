//! Expressions. Each parser here starts at a token, and leaves the space after its last one.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while;
use nom::combinator::{all_consuming, opt, verify};

use super::ast::{Cells, Expression, Form, Level, Loop};
use super::item::{cell, house, rectangle};
use super::operator::operator;
use super::token::{
    Mistake, Nest, Parsed, after_blank, before, expected, fail, is_word, keyword, natural, word,
};
use crate::diagnostic::{Code, Error, shorten};
use crate::limits;

/// The words that cannot be names.
pub const RESERVED: [&str; 8] = ["and", "or", "not", "in", "for", "if", "then", "else"];

pub fn expression(input: &str, nest: Nest) -> Parsed<'_, Expression<'_>> {
    tighter_than(Level::Whole, input, nest)
}

fn made<'a>(input: &'a str, rest: &'a str, form: Form<'a>) -> Parsed<'a, Expression<'a>> {
    Ok((rest, Expression { text: before(input, rest), form }))
}

/// Precedence climbing: an operand, then a chain for each level above `floor` that follows it.
fn tighter_than(floor: Level, input: &str, nest: Nest) -> Parsed<'_, Expression<'_>> {
    let (mut rest, mut left) = match keyword("not")(input) {
        Ok((rest, _)) if floor <= Level::And => {
            let (rest, operand) = tighter_than(Level::And, nest.skip(rest), nest.deeper(input)?)?;
            made(input, rest, Form::Not(Box::new(operand)))?
        }
        _ => signed(input, nest)?,
    };
    let mut next = operator(rest, nest)?;
    while let Some(level) = next.1.map(|next| next.level()).filter(|&level| level > floor) {
        let mut links = Vec::new();
        while let (start, Some(link)) = next
            && link.level() == level
        {
            let (after, right) = tighter_than(level, start, nest)?;
            links.push((link, right));
            (rest, next) = (after, operator(after, nest)?);
        }
        left = made(input, rest, Form::Chain(Box::new(left), links))?.1;
    }
    Ok((rest, left))
}

fn signed(input: &str, nest: Nest) -> Parsed<'_, Expression<'_>> {
    if let Some(rest) = input.strip_prefix('-') {
        let (rest, operand) = signed(nest.skip(rest), nest.deeper(input)?)?;
        return made(input, rest, Form::Negate(Box::new(operand)));
    }
    let Ok((rest, _)) = keyword("if")(input) else { return primary(input, nest) };
    let nest = nest.deeper(input)?;
    let (rest, condition) = expression(nest.skip(rest), nest)?;
    let (rest, first) = expression(nest.expect("then", rest)?, nest)?;
    let (rest, second) = expression(nest.expect("else", rest)?, nest)?;
    made(input, rest, Form::Choice(Box::new([condition, first, second])))
}

/// An operand with no operator in it, and the indices after it.
pub fn primary(input: &str, mut nest: Nest) -> Parsed<'_, Expression<'_>> {
    let (rest, form) = atom(input, nest)?;
    let (mut rest, mut list) = made(input, rest, form)?;
    while nest.skip(rest).starts_with('[') {
        let start = nest.skip(rest);
        nest = nest.deeper(start)?;
        let (after, places) = brackets(start, "]", nest)?;
        let (_, place) = made(start, after, as_one(places))?;
        (rest, list) = made(input, after, Form::Index(Box::new(list), Box::new(place)))?;
    }
    Ok((rest, list))
}

fn atom(input: &str, nest: Nest) -> Parsed<'_, Form<'_>> {
    if input.starts_with('(') {
        return brackets(input, ")", nest).map(|(rest, listed)| (rest, as_one(listed)));
    }
    if input.starts_with(|c: char| c.is_ascii_digit()) {
        return number(input);
    }
    refuse_rectangle(input)?;
    let (rest, word) = verify(word, |word| !is_reserved(word))
        .parse(input)
        .or_else(|_| expected("an expression", input))?;
    match (as_cells(word)?, nest.skip(rest)) {
        (Some(cells), _) => Ok((rest, Form::Cells(cells))),
        (None, start) if start.starts_with('(') => {
            brackets(start, ")", nest).map(|(rest, listed)| (rest, Form::Apply(word, listed)))
        }
        (None, _) => Ok((rest, Form::Name(word))),
    }
}

fn number(input: &str) -> Parsed<'_, Form<'_>> {
    match (natural, take_while(is_word)).parse(input)? {
        (rest, (number, "")) => Ok((rest, Form::Number(number))),
        (rest, _) => {
            let text = before(input, rest);
            let error = Error::new(format!("`{}` is not a number or a name", shorten(text)));
            fail(text, error.help("a product is written with `*`, as in `2 * r1c1`"))
        }
    }
}

/// `r1-3c4-6` would be read as a name, less something that is not a number.
fn refuse_rectangle(input: &str) -> Parsed<'_, ()> {
    match rectangle(input) {
        Ok((rest, Cells::Rectangle((top, bottom), (left, right)))) if top != bottom => {
            let fix = format!("write `rectangle(r{top}c{left}, r{bottom}c{right})`");
            fail(before(input, rest), Error::new("in an expression, `-` subtracts").help(fix))
        }
        _ => Ok((input, ())),
    }
}

fn is_reserved(word: &str) -> bool {
    RESERVED.iter().any(|reserved| reserved.eq_ignore_ascii_case(word))
}

/// Whether a word is one such as `r2c5` or `row3`.
pub fn names_cells(word: &str) -> bool {
    !matches!(as_cells(word), Ok(None))
}

/// The cells that a word such as `r2c5` or `row3` stands for.
fn as_cells(word: &str) -> Result<Option<Cells>, nom::Err<Mistake<'_>>> {
    let one = cell.map(|(row, column)| Cells::One(row, column));
    Ok(opt(all_consuming(alt((one, house)))).parse(word)?.1)
}

/// What is listed in brackets, as one value.
fn as_one(listed: Vec<Expression<'_>>) -> Form<'_> {
    <[_; 1]>::try_from(listed).map_or_else(Form::List, |[only]| only.form)
}

/// What stands between an opening bracket and `close`. A comprehension is one expression, and so
/// are groups.
fn brackets<'a>(input: &'a str, close: &str, nest: Nest) -> Parsed<'a, Vec<Expression<'a>>> {
    let mut nest = nest.deeper(input)?.in_brackets();
    let start = nest.skip(&input[1..]);
    let (mut rest, mut listed) = (start, Vec::new());
    if !start.starts_with(close) {
        (rest, listed) = list(start, nest)?;
    }
    if nest.skip(rest).starts_with('|') {
        let mut groups = vec![listed];
        while let Some(after) = nest.skip(rest).strip_prefix('|') {
            let (after, group) = list(nest.skip(after), nest)?;
            groups.push(group);
            rest = after;
        }
        listed = vec![made(start, rest, Form::Groups(groups))?.1];
    } else if keyword("for")(nest.skip(rest)).is_ok() {
        let element = made(start, rest, as_one(listed))?.1;
        let mut loops = Vec::new();
        while let Ok((after, word)) = keyword("for")(nest.skip(rest)) {
            nest = nest.deeper(word)?;
            let (after, header) = header(nest.skip(after), nest)?;
            loops.push(header);
            rest = after;
        }
        listed = vec![made(start, rest, Form::Comprehension(Box::new(element), loops))?.1];
    }
    match nest.skip(rest).strip_prefix(close) {
        Some(rest) => Ok((rest, listed)),
        None => expected(&format!("`{close}`"), nest.skip(rest)),
    }
}

/// One expression or more. As in any list, commas are optional.
fn list(input: &str, nest: Nest) -> Parsed<'_, Vec<Expression<'_>>> {
    let (mut start, mut listed) = (input, Vec::new());
    loop {
        let (rest, next) = expression(start, nest)?;
        listed.push(next);
        let rest = nest.skip(rest).strip_prefix(',').unwrap_or(rest);
        start = nest.skip(rest);
        if !start.starts_with(|c| is_word(c) || c == '(' || c == '-')
            || keyword("for")(start).is_ok()
        {
            return Ok((rest, listed));
        }
    }
}

/// `a, b in list if filter`, after a `for`.
pub fn header(input: &str, nest: Nest) -> Parsed<'_, Loop<'_>> {
    let (rest, names) = names(input, nest)?;
    let (rest, list) = expression(nest.expect("in", rest)?, nest)?;
    let (rest, filter) = match keyword("if")(nest.skip(rest)) {
        Ok((rest, _)) => {
            expression(nest.skip(rest), nest).map(|(rest, test)| (rest, Some(test)))?
        }
        Err(_) => (rest, None),
    };
    Ok((rest, Loop { names, list, filter }))
}

/// A word that may be given a meaning.
pub fn name(input: &str) -> Parsed<'_, &str> {
    let (rest, word) = word(input).or_else(|_| expected("a name", input))?;
    if word.chars().nth(limits::NAME_LENGTH).is_some() {
        let most = limits::NAME_LENGTH;
        return fail(
            word,
            Error::new(format!("a name may have at most {most} characters")).with_code(Code::Limit),
        );
    }
    if is_reserved(word) || names_cells(word) {
        return fail(word, Error::new(format!("`{}` cannot be a name", shorten(word))));
    }
    Ok((rest, word))
}

/// One name or more, up to an `in` or a symbol.
pub fn names(input: &str, nest: Nest) -> Parsed<'_, Vec<&str>> {
    let (mut start, mut names) = (input, Vec::new());
    loop {
        let (rest, next) = name(start)?;
        names.push(next);
        start = nest.skip(rest);
        if let Some(rest) = start.strip_prefix(',') {
            start = after_blank(rest);
        } else if word(start).is_err() || keyword("in")(start).is_ok() {
            return Ok((rest, names));
        }
    }
}
