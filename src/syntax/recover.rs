//! Finding the end of a statement that cannot be read, so that later errors are reported too.

use nom::Parser;
use nom::sequence::preceded;

use super::ast::{Statement, Unreadable};
use super::token::{Mistake, is_newline, is_space, space, string, word};
use crate::diagnostic::{Error, Span};

/// How many bytes past a mistake the partner of an open bracket is looked for.
const LOOKAHEAD: usize = 1 << 16;

/// The statement at the start of `input`, which has this mistake, and what follows it.
pub fn skip<'a>(input: &'a str, mistake: Mistake<'a>, source: &str) -> (&'a str, Statement<'a>) {
    let stopped = Span::of(mistake.at, input).start;
    let (end, error) = match extent(input, stopped + LOOKAHEAD) {
        // The parser went on into the next statements, and what it says of them would mislead.
        Err(Unclosed { at, end })
            if input.get(at..stopped).is_some_and(|s| s.contains(is_newline)) =>
        {
            let bracket = &input[at..=at];
            (end, Error::at(Span::of(bracket, source), format!("this `{bracket}` is never closed")))
        }
        Ok(end) | Err(Unclosed { end, .. }) => (end, mistake.into_error(source)),
    };
    let next_word = |input| preceded(space, word).parse(input).unwrap_or((input, &input[..0]));
    let (rest, keyword) = next_word(input);
    let name = next_word(rest).1;
    (&input[end..], Statement::Unreadable(Box::new(Unreadable { keyword, name, error })))
}

/// A bracket without a partner, and where its statement ends if it is taken to hold one line.
struct Unclosed {
    at: usize,
    end: usize,
}

/// The length of a statement. It goes on inside brackets and braces, after a trailing `,` or `|`,
/// and after the colon of a `for`.
fn extent(input: &str, horizon: usize) -> Result<usize, Unclosed> {
    let is_loop = word(input).is_ok_and(|(_, word)| word.eq_ignore_ascii_case("for"));
    let (mut braces, mut brackets, mut last) = (0usize, Vec::new(), ',');
    let mut fallback = None;
    for (at, piece) in pieces(input) {
        let first = piece.chars().next().unwrap_or(' ');
        let goes_on = matches!(last, ',' | '|') || last == ':' && is_loop;
        match first {
            '{' => braces += 1,
            '}' => braces = braces.saturating_sub(1),
            '(' | '[' => brackets.push(at),
            ')' | ']' => drop(brackets.pop()),
            _ if is_newline(first) && braces == 0 && !goes_on => match brackets.first() {
                None => return Ok(at),
                Some(_) if at > horizon && fallback.is_some() => break,
                Some(_) => drop(fallback.get_or_insert(at)),
            },
            _ => {}
        }
        if !is_newline(first) && !is_space(first) {
            last = first;
        }
    }
    match brackets.first() {
        Some(&at) => Err(Unclosed { at, end: fallback.unwrap_or(input.len()) }),
        None => Ok(input.len()),
    }
}

/// Each string and each other character, with its place, leaving out comments.
pub fn pieces(input: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut rest = input;
    std::iter::from_fn(move || {
        let line = |text: &str| text.find(is_newline).unwrap_or(text.len());
        if rest.starts_with('#') {
            rest = &rest[line(rest)..];
        }
        let length = match rest.chars().next()? {
            '"' => string(rest).map_or_else(|_| line(rest), |(after, _)| rest.len() - after.len()),
            first => first.len_utf8(),
        };
        let at = input.len() - rest.len();
        rest = &rest[length..];
        Some((at, &input[at..at + length]))
    })
}

/// A statement for a caption: without its comments, and with one space for each run of spaces
/// and line ends.
pub fn one_line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for (_, piece) in pieces(text) {
        if !piece.starts_with(|c| is_space(c) || is_newline(c)) {
            line += piece;
        } else if !line.ends_with(' ') {
            line.push(' ');
        }
    }
    line
}
