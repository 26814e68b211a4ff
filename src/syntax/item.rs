//! The things that a statement lists: numbers, words, strings, tuples and cells.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take_while, take_while1};
use nom::character::complete::{char, one_of, satisfy};
use nom::combinator::{all_consuming, not, opt};
use nom::multi::many0;
use nom::sequence::{preceded, separated_pair, terminated};

use super::ast::{Cells, Item, ItemKind};
use super::token::{
    Mistake, Parsed, after_space, before, blank, expected, fail, integer, is_space, is_word,
    natural, string, word,
};
use crate::diagnostic::{Error, shorten};

pub fn item(input: &str) -> Parsed<'_, Item<'_>> {
    let (rest, kind) = match input.as_bytes().first() {
        Some(b'"') => string.map(ItemKind::Text).parse(input)?,
        Some(b'(') => tuple(input)?,
        _ => bare(input)?,
    };
    Ok((rest, Item { text: before(input, rest), kind }))
}

/// Whether an item, perhaps a misspelled one, comes next.
pub fn starts_item(input: &str) -> bool {
    input.starts_with(|c| is_bare(c) || matches!(c, '"' | '('))
}

/// `r2c5`, as a row and a column.
pub fn cell(input: &str) -> Parsed<'_, (i64, i64)> {
    (preceded(letter('r'), natural), preceded(letter('c'), natural)).parse(input)
}

fn letter<'a>(letter: char) -> impl Parser<&'a str, Output = char, Error = Mistake<'a>> {
    satisfy(move |c| c.eq_ignore_ascii_case(&letter))
}

/// `r2c5` or `r1c1..r1c9`.
fn run(input: &str) -> Parsed<'_, Cells> {
    let cells = |(start, end): ((i64, i64), _)| match end {
        Some(end) => Cells::Run(start, end),
        None => Cells::One(start.0, start.1),
    };
    (cell, opt(preceded(dots, cell))).map(cells).parse(input)
}

/// `row3`, `col5` or `box7`.
pub fn house(input: &str) -> Parsed<'_, Cells> {
    alt((
        preceded(tag_no_case("row"), natural).map(Cells::Row),
        preceded(tag_no_case("col"), natural).map(Cells::Column),
        preceded(tag_no_case("box"), natural).map(Cells::Box),
    ))
    .parse(input)
}

pub fn rectangle(input: &str) -> Parsed<'_, Cells> {
    let side = || (natural, opt(preceded(char('-'), natural))).map(|(a, b)| (a, b.unwrap_or(a)));
    (preceded(letter('r'), side()), preceded(letter('c'), side()))
        .map(|(rows, columns)| Cells::Rectangle(rows, columns))
        .parse(input)
}

fn dots(input: &str) -> Parsed<'_, &str> {
    preceded(take_while(is_space), terminated(tag(".."), take_while(is_space))).parse(input)
}

fn is_bare(c: char) -> bool {
    is_word(c) || matches!(c, '.' | '-' | '×' | '…' | '–')
}

/// An item without quotes or brackets. It must take all of its run of characters, so that
/// `r1c1-r1c5` is one misspelled item and not two cells.
fn bare(input: &str) -> Parsed<'_, ItemKind<'_>> {
    let parsed = match input.as_bytes().first() {
        Some(b'0'..=b'9' | b'-') => numeric(input),
        _ => alt((
            whole(run.map(ItemKind::Cells)),
            whole(alt((house, rectangle)).map(ItemKind::Cells)),
            word.map(|_| ItemKind::Word),
        ))
        .parse(input),
    };
    match parsed {
        Ok((rest, _)) if !rest.starts_with(is_bare) => parsed,
        Err(nom::Err::Failure(_)) => parsed,
        _ => {
            let (_, text) = take_while1(is_bare)(input)?;
            fail(text, misspelled(text))
        }
    }
}

fn whole<'a, P: Parser<&'a str>>(
    form: P,
) -> impl Parser<&'a str, Output = P::Output, Error = P::Error> {
    terminated(form, not(satisfy(is_bare)))
}

/// `5`, `6x8` or `0..8`.
fn numeric(input: &str) -> Parsed<'_, ItemKind<'_>> {
    let (rest, first) = integer(input)?;
    if !after_space(rest).starts_with(['x', 'X', '×', '.']) {
        return Ok((rest, ItemKind::Number(first)));
    }
    let times = (take_while(is_space), one_of("xX×"), take_while(is_space));
    let (rest, pair) = opt(alt((
        preceded(times, natural).map(|second| ItemKind::Size(first, second)),
        preceded(dots, integer).map(|second| ItemKind::Range(first, second)),
    )))
    .parse(rest)?;
    Ok((rest, pair.unwrap_or(ItemKind::Number(first))))
}

fn misspelled(text: &str) -> Error {
    let error = Error::new(format!("`{}` is not a number, a word or a cell", shorten(text)));
    let joint = || take_while1(|c| matches!(c, '.' | '-' | '…' | '–'));
    if let Ok((_, (a, b))) = all_consuming(separated_pair(cell, joint(), cell)).parse(text) {
        error.help(format!("a run is written `r{}c{}..r{}c{}`", a.0, a.1, b.0, b.1))
    } else if let Ok((_, (a, b))) =
        all_consuming(separated_pair(natural, joint(), natural)).parse(text)
    {
        error.help(format!("numbers are whole, and a range of digits is written `{a}..{b}`"))
    } else {
        error.help("cells are written `r1c1`, `r1c1..r1c5`, `r1-3c4-6`, `row1`, `col1` or `box1`")
    }
}

fn tuple(input: &str) -> Parsed<'_, ItemKind<'_>> {
    let gap = || (blank, opt((char(','), blank)));
    let (rest, numbers) =
        preceded((char('('), blank), many0(terminated(integer, gap()))).parse(input)?;
    match rest.strip_prefix(')') {
        Some(rest) => Ok((rest, ItemKind::Tuple(numbers))),
        None => expected("a number or `)`", rest),
    }
}
