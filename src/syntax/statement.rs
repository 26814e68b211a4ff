//! Whole statements.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_till1;
use nom::character::complete::char;
use nom::combinator::{opt, recognize};
use nom::multi::many0_count;

use super::ast::{Block, Definition, Objective, Statement, Step, StepKind};
use super::call::call;
use super::expression::{expression, header, name, names};
use super::token::{
    Nest, Parsed, after_blank, after_space, before, blank, expected, fail, is_newline, line_end,
    word,
};
use crate::diagnostic::Error;

/// The words that start a statement with a shape of its own.
pub const KEYWORDS: [&str; 6] = ["require", "for", "let", "rule", "minimize", "maximize"];

/// The first word of a statement, and its entry in [`KEYWORDS`] if it has one.
fn first_word(input: &str) -> Parsed<'_, (&str, Option<&'static str>)> {
    let (rest, first) = word(input).or_else(|_| expected("a keyword", input))?;
    Ok((rest, (first, KEYWORDS.into_iter().find(|known| known.eq_ignore_ascii_case(first)))))
}

/// A statement, up to the end of its line.
pub fn statement(input: &str) -> Parsed<'_, Statement<'_>> {
    if input.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
        let (_, line) = take_till1(is_newline)(input)?;
        let error = Error::new("a statement starts with a keyword");
        return fail(line, error.help("rows of digits go in a map: `givens { … }`"));
    }
    let nest = Nest::default();
    let (rest, (first, known)) = first_word(input)?;
    let (rest, statement) = match known {
        Some("require" | "for") => {
            step(input, nest).map(|(rest, step)| (rest, Statement::Step(Box::new(step))))?
        }
        Some("let") => return fail(first, Error::new("`let` belongs inside a `rule` or a `for`")),
        Some("rule") => definition(rest, nest)?,
        Some(sense) => {
            let (rest, expression) = expression(nest.skip(rest), nest)?;
            let (text, maximize) = (before(input, rest), sense == "maximize");
            (rest, Statement::Objective(Box::new(Objective { text, maximize, expression })))
        }
        None if after_blank(rest).starts_with('{') => block(input)?,
        None => call(input, None).map(|(rest, call)| (rest, Statement::Call(call)))?,
    };
    Ok((line_end(rest)?.0, statement))
}

fn block(input: &str) -> Parsed<'_, Statement<'_>> {
    let (inside, (keyword, _, brace)) = (word, blank, recognize(char('{'))).parse(input)?;
    let comment = recognize((char('#'), opt(take_till1(is_newline))));
    let plain = take_till1(|c| matches!(c, '#' | '{' | '}'));
    let (rest, body) = recognize(many0_count(alt((plain, comment)))).parse(inside)?;
    match rest.strip_prefix('}') {
        Some(rest) => Ok((rest, Statement::Block(Block { keyword, body }))),
        None => fail(brace, Error::new("this `{` is never closed").help("end the map with `}`")),
    }
}

/// What follows `rule`.
fn definition(input: &str, nest: Nest) -> Parsed<'_, Statement<'_>> {
    let (mut rest, name) = name(nest.skip(input))?;
    let (mut arguments, mut groups) = (vec![], vec![]);
    if let Some(inside) = nest.skip(rest).strip_prefix('(') {
        (rest, (arguments, groups)) = parameters(inside, nest.in_brackets())?;
    }
    let (rest, body) = braces(after_blank(rest), nest)?;
    let text = &input[..input.len() - rest.len()];
    Ok((rest, Statement::Definition(Box::new(Definition { text, name, arguments, groups, body }))))
}

type Names<'a> = Vec<&'a str>;

/// `arguments: cells | cells)`, where the arguments or the cells may be left out.
fn parameters(input: &str, nest: Nest) -> Parsed<'_, (Names<'_>, Vec<Names<'_>>)> {
    let (mut arguments, mut groups) = (vec![], vec![]);
    let mut input = nest.skip(input);
    let mut may_end = true;
    while !(may_end && input.starts_with(')')) {
        let (rest, names) = names(input, nest)?;
        let rest = nest.skip(rest);
        let is_first = arguments.is_empty() && groups.is_empty();
        if is_first && let Some(rest) = rest.strip_prefix(':') {
            (arguments, input) = (names, nest.skip(rest));
            continue;
        }
        groups.push(names);
        match rest.strip_prefix('|') {
            Some(rest) => (input, may_end) = (nest.skip(rest), false),
            None if rest.starts_with(')') => (input, may_end) = (rest, true),
            None => return expected("a name or `)`", rest),
        }
    }
    Ok((&input[1..], (arguments, groups)))
}

/// `{ steps }`, one step a line.
fn braces(input: &str, nest: Nest) -> Parsed<'_, Vec<Step<'_>>> {
    let Some(mut rest) = input.strip_prefix('{') else { return expected("`{`", input) };
    let mut steps = Vec::new();
    loop {
        let start = after_blank(rest);
        if let Some(rest) = start.strip_prefix('}') {
            return Ok((rest, steps));
        } else if start.is_empty() {
            return fail(&input[..1], Error::new("this `{` is never closed"));
        }
        let (after, step) = step(start, nest)?;
        steps.push(step);
        rest = if after_space(after).starts_with('}') { after } else { line_end(after)?.0 };
    }
}

fn step(input: &str, nest: Nest) -> Parsed<'_, Step<'_>> {
    let (rest, (first, known)) = first_word(input)?;
    let start = nest.skip(rest);
    let (rest, kind) = match known {
        Some("require") => {
            expression(start, nest).map(|(rest, condition)| (rest, StepKind::Require(condition)))?
        }
        Some("for") => repeated(start, nest.deeper(input)?)?,
        Some("let") => {
            let (rest, name) = name(start)?;
            let (rest, value) = expression(nest.expect("=", rest)?, nest)?;
            (rest, StepKind::Let(name, value))
        }
        None if !start.starts_with('{') => {
            let (rest, call) = call(input, Some(nest))?;
            if after_space(rest).starts_with(['=', '<', '>', '!']) {
                return fail(first, Error::new("a condition starts with `require`"));
            }
            (rest, StepKind::Call(call))
        }
        _ => {
            let error = Error::new("this statement cannot stand inside a `rule` or a `for`");
            return fail(first, error.help("if that should have ended, it lacks its `}`"));
        }
    };
    Ok((rest, Step { text: before(input, rest), kind }))
}

/// What follows `for`: its header, then `: step` or `{ steps }`.
fn repeated(input: &str, nest: Nest) -> Parsed<'_, StepKind<'_>> {
    let (rest, header) = header(input, nest)?;
    let (rest, body) = match (nest.skip(rest).strip_prefix(':'), after_blank(rest)) {
        (Some(rest), _) => step(after_blank(rest), nest).map(|(rest, step)| (rest, vec![step]))?,
        (None, next) if next.starts_with('{') => braces(next, nest)?,
        (None, _) => return expected("`:` or `{`", nest.skip(rest)),
    };
    Ok((rest, StepKind::For(header, body)))
}
