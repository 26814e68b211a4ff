//! Whole statements.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_till1;
use nom::character::complete::char;
use nom::combinator::{consumed, opt, recognize};
use nom::multi::{many0, many0_count};
use nom::sequence::preceded;

use super::ast::{Block, Call, Item, ItemKind, Statement};
use super::item::item;
use super::token::{Parsed, blank, expected, fail, is_newline, line_end, shorten, space, word};
use crate::error::Error;

/// A statement, up to the end of its line.
pub fn statement(input: &str) -> Parsed<'_, Statement<'_>> {
    if word(input).is_err() {
        return expected("a keyword", input);
    }
    let (rest, statement) =
        alt((block.map(Statement::Block), call.map(Statement::Call))).parse(input)?;
    let (rest, _) = space(rest)?;
    line_end(rest).or_else(|_| expected("the end of the statement", rest))?;
    Ok((rest, statement))
}

fn block(input: &str) -> Parsed<'_, Block<'_>> {
    let (inside, (keyword, _, brace)) = (word, blank, recognize(char('{'))).parse(input)?;
    let comment = recognize((char('#'), opt(take_till1(is_newline))));
    let plain = take_till1(|c| matches!(c, '#' | '{' | '}'));
    let (rest, body) = recognize(many0_count(alt((plain, comment)))).parse(inside)?;
    match rest.strip_prefix('}') {
        Some(rest) => Ok((rest, Block { keyword, body })),
        None => fail(brace, Error::new("this `{` is never closed").help("end the map with `}`")),
    }
}

/// `keyword arguments: cells | cells`.
pub fn call(input: &str) -> Parsed<'_, Call<'_>> {
    let (rest, (text, (keyword, first, after_colon, later))) = consumed((
        word,
        items,
        opt(preceded((space, char(':')), items)),
        many0(preceded((space, char('|'), blank), group)),
    ))
    .parse(input)?;
    let is_cells = |item: &Item| matches!(item.kind, ItemKind::Cells(_));
    let (arguments, first_group) = match (after_colon, first.iter().position(is_cells)) {
        (Some(cells), _) if cells.is_empty() => return expected("cells", space(rest)?.0),
        (Some(cells), _) => (first, Some(cells)),
        (None, Some(0)) => (vec![], Some(first)),
        (None, Some(k)) => return missing_colon(keyword, &first[..k], &first[k]),
        (None, None) if !later.is_empty() => (vec![], Some(first)),
        (None, None) => (first, None),
    };
    let groups: Vec<_> = first_group.into_iter().chain(later).collect();
    if groups.iter().any(Vec::is_empty) {
        return fail(text, Error::new("there are no cells before the first `|`"));
    }
    Ok((rest, Call { text, keyword, arguments, groups }))
}

fn missing_colon<'a, T>(keyword: &str, arguments: &[Item], cells: &Item<'a>) -> Parsed<'a, T> {
    let arguments = itertools::join(arguments.iter().map(|item| item.text), " ");
    let fix = format!("write `{keyword} {}: {} …`", shorten(&arguments), cells.text);
    fail(cells.text, Error::new("a colon must come between the arguments and the cells").help(fix))
}

/// Items, with spaces or commas between. The list goes on to the next line after a comma.
fn items(mut input: &str) -> Parsed<'_, Vec<Item<'_>>> {
    let mut items = Vec::new();
    loop {
        let (rest, _) = space(input)?;
        let (rest, comma) = opt((char(','), blank)).parse(rest)?;
        match opt(item).parse(rest)? {
            (rest, Some(item)) => {
                items.push(item);
                input = rest;
            }
            (rest, None) => return Ok((if comma.is_some() { rest } else { input }, items)),
        }
    }
}

fn group(input: &str) -> Parsed<'_, Vec<Item<'_>>> {
    match items(input)? {
        (_, items) if items.is_empty() => expected("cells", input),
        parsed => Ok(parsed),
    }
}
