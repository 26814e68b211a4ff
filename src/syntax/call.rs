//! `keyword arguments: cells | cells`, the one shape of all rules and board statements.

use super::ast::{Call, Item, ItemKind};
use super::expression::primary;
use super::item::{item, starts_item};
use super::token::{Nest, Parsed, after_blank, after_space, before, expected, fail, word};
use crate::diagnostic::{Error, shorten};

/// A call. Inside a `for` or a `rule`, `nest` says how deep, and its items may be expressions.
pub fn call(input: &str, nest: Option<Nest>) -> Parsed<'_, Call<'_>> {
    let (rest, keyword) = word(input)?;
    let (mut rest, first) = items(rest, nest)?;
    let mut groups = Vec::new();
    let mut next = after_space(rest).strip_prefix(':');
    let has_colon = next.is_some();
    let after_bar = |rest| after_space(rest).strip_prefix('|').map(after_blank);
    while let Some(start) = next.take().or_else(|| after_bar(rest)) {
        let (after, cells) = group(start, nest)?;
        groups.push(cells);
        rest = after;
    }
    let text = before(input, rest);
    let is_cells = |item: &Item| nest.is_none() && matches!(item.kind, ItemKind::Cells(_));
    let arguments = match first.iter().position(is_cells) {
        _ if has_colon => first,
        Some(k @ 1..) => return missing_colon(keyword, &first[..k], &first[k]),
        None if groups.is_empty() => first,
        None if first.is_empty() || nest.is_none() => {
            return fail(text, Error::new("there are no cells before the first `|`"));
        }
        _ => {
            groups.insert(0, first);
            vec![]
        }
    };
    Ok((rest, Call { text, keyword, arguments, groups }))
}

fn missing_colon<'a, T>(keyword: &str, arguments: &[Item], cells: &Item<'a>) -> Parsed<'a, T> {
    let arguments = itertools::join(arguments.iter().map(|item| item.text), " ");
    let fix = format!("write `{keyword} {}: {} …`", shorten(&arguments), cells.text);
    fail(cells.text, Error::new("a colon must come between the arguments and the cells").help(fix))
}

/// Items, with spaces or commas between. The list goes on to the next line after a comma.
fn items(mut input: &str, nest: Option<Nest>) -> Parsed<'_, Vec<Item<'_>>> {
    let mut items = Vec::with_capacity(9);
    loop {
        let mut start = after_space(input);
        if let Some(rest) = start.strip_prefix(',') {
            (input, start) = (after_blank(rest), after_blank(rest));
        }
        let (rest, next) = match nest {
            Some(_) if start.starts_with(['+', '*', '/', '%']) => {
                let error =
                    Error::new(format!("expected an argument or a cell, found `{}`", &start[..1]));
                return fail(&start[..1], error.help("arithmetic goes in parentheses: `(n + 1)`"));
            }
            _ if !starts_item(start) => return Ok((input, items)),
            Some(nest) => computed_item(start, nest)?,
            None => item(start)?,
        };
        items.push(next);
        input = rest;
    }
}

/// An item that may also be `(…)`, `name(…)` or `name[…]`.
fn computed_item(input: &str, nest: Nest) -> Parsed<'_, Item<'_>> {
    let opens = |rest: &str| rest.starts_with('(') || nest.skip(rest).starts_with('[');
    if !input.starts_with('(') && !word(input).is_ok_and(|(rest, _)| opens(rest)) {
        return item(input);
    }
    let (rest, expression) = primary(input, nest)?;
    Ok((rest, Item { text: before(input, rest), kind: ItemKind::Expression(Box::new(expression)) }))
}

fn group(input: &str, nest: Option<Nest>) -> Parsed<'_, Vec<Item<'_>>> {
    match items(input, nest)? {
        (rest, items) if items.is_empty() => expected("cells", after_space(rest)),
        parsed => Ok(parsed),
    }
}
