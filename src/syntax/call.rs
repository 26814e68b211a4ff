//! `keyword arguments: cells | cells`, the one shape of all rules and board statements.

use nom::Parser;
use nom::character::complete::{char, one_of};
use nom::combinator::{consumed, opt};
use nom::multi::many0;
use nom::sequence::preceded;

use super::ast::{Call, Item, ItemKind};
use super::expression::primary;
use super::item::item;
use super::token::{Nest, Parsed, before, blank, expected, fail, shorten, space, word};
use crate::error::Error;

/// A call. Inside a `for` or a `rule`, `nest` says how deep, and its items may be expressions.
pub fn call(input: &str, nest: Option<Nest>) -> Parsed<'_, Call<'_>> {
    let (rest, (text, (keyword, first, after_colon, mut groups))) = consumed((
        word,
        |input| items(input, nest),
        opt(preceded((space, char(':')), |input| group(input, nest))),
        many0(preceded((space, char('|'), blank), |input| group(input, nest))),
    ))
    .parse(input)?;
    let is_cells = |item: &Item| nest.is_none() && matches!(item.kind, ItemKind::Cells(_));
    let (arguments, first_group) = match (after_colon, first.iter().position(is_cells)) {
        (Some(cells), _) => (first, Some(cells)),
        (None, Some(0)) => (vec![], Some(first)),
        (None, Some(k)) => return missing_colon(keyword, &first[..k], &first[k]),
        (None, None) if groups.is_empty() => (first, None),
        (None, None) if first.is_empty() => {
            return fail(text, Error::new("there are no cells before the first `|`"));
        }
        (None, None) => (vec![], Some(first)),
    };
    if let Some(group) = first_group {
        groups.insert(0, group);
    }
    Ok((rest, Call { text, keyword, arguments, groups }))
}

fn missing_colon<'a, T>(keyword: &str, arguments: &[Item], cells: &Item<'a>) -> Parsed<'a, T> {
    let arguments = itertools::join(arguments.iter().map(|item| item.text), " ");
    let fix = format!("write `{keyword} {}: {} …`", shorten(&arguments), cells.text);
    fail(cells.text, Error::new("a colon must come between the arguments and the cells").help(fix))
}

/// Items, with spaces or commas between. The list goes on to the next line after a comma.
fn items(mut input: &str, nest: Option<Nest>) -> Parsed<'_, Vec<Item<'_>>> {
    let mut items = Vec::new();
    loop {
        let (rest, _) = space(input)?;
        let (rest, comma) = opt((char(','), blank)).parse(rest)?;
        let next = match nest {
            Some(nest) => opt(|input| computed_item(input, nest)).parse(rest)?,
            None => opt(item).parse(rest)?,
        };
        match next {
            (rest, Some(item)) => {
                items.push(item);
                input = rest;
            }
            (rest, None) => return Ok((if comma.is_some() { rest } else { input }, items)),
        }
    }
}

/// An item that may also be `(…)`, `name(…)` or `name[…]`.
fn computed_item(input: &str, nest: Nest) -> Parsed<'_, Item<'_>> {
    if let Ok((_, operator)) = one_of::<_, _, ()>("+*/%")(input) {
        let error = Error::new(format!("expected an argument or a cell, found `{operator}`"));
        return fail(&input[..1], error.help("arithmetic goes in parentheses: `(n + 1)`"));
    }
    if !input.starts_with('(') && (word, one_of("([")).parse(input).is_err() {
        return item(input);
    }
    let (rest, expression) = primary(input, nest)?;
    Ok((rest, Item { text: before(input, rest), kind: ItemKind::Expression(Box::new(expression)) }))
}

fn group(input: &str, nest: Option<Nest>) -> Parsed<'_, Vec<Item<'_>>> {
    match items(input, nest)? {
        (rest, items) if items.is_empty() => expected("cells", space(rest)?.0),
        parsed => Ok(parsed),
    }
}
