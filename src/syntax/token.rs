//! The smallest pieces of the language: spaces, words, numbers and strings.

use nom::bytes::complete::{tag, take_till, take_while};
use nom::character::complete::{char, satisfy};
use nom::combinator::{recognize, verify};
use nom::error::{ErrorKind, ParseError};
use nom::{IResult, Parser};

use crate::diagnostic::{Code, Error, Span, shorten};
use crate::limits;

pub type Parsed<'a, T> = IResult<&'a str, T, Mistake<'a>>;

/// Why a parser stopped. Only failures, from which nom does not backtrack, carry a message.
#[derive(Debug)]
pub struct Mistake<'a> {
    pub at: &'a str,
    error: Option<Box<Error>>,
}

impl<'a> ParseError<&'a str> for Mistake<'a> {
    fn from_error_kind(input: &'a str, _: ErrorKind) -> Self {
        Self { at: &input[..0], error: None }
    }

    fn append(_: &'a str, _: ErrorKind, other: Self) -> Self {
        other
    }
}

impl Mistake<'_> {
    pub fn into_error(self, source: &str) -> Error {
        let error = self.error.map_or_else(|| Error::new("this cannot be read"), |error| *error);
        error.label(Span::of(self.at, source), "")
    }
}

/// The part of `input` that lies before `rest`.
pub fn before<'a>(input: &'a str, rest: &str) -> &'a str {
    &input[..input.len() - rest.len()]
}

/// Gives up on the statement, blaming the slice `at`.
pub fn fail<T>(at: &str, error: Error) -> Parsed<'_, T> {
    Err(nom::Err::Failure(Mistake { at, error: Some(Box::new(error)) }))
}

/// Gives up on the statement, because `input` does not start with `what`.
pub fn expected<'a, T>(what: &str, input: &'a str) -> Parsed<'a, T> {
    let first = input.chars().next().filter(|&c| !is_newline(c) && c != '#');
    let Some(first) = first else {
        return fail(
            &input[..0],
            Error::new(format!("expected {what} before the end of the line")),
        );
    };
    let length = input.find(|c| !is_word(c)).unwrap_or(input.len()).max(first.len_utf8());
    let found = &input[..length];
    let error = Error::new(format!("expected {what}, found `{}`", shorten(found)));
    match first {
        '“' | '”' | '‘' | '\'' => {
            fail(found, error.help("a string goes in straight quotes: \"…\""))
        }
        ';' => fail(found, error.help("write one statement a line, with no `;`")),
        '[' | '{' if what == "an expression" => {
            fail(found, error.help("a list goes in parentheses: `(1, 3, 5)`"))
        }
        '/' if input.starts_with("//") || input.starts_with("/*") => {
            fail(&input[..2], Error::new("a comment starts with `#`"))
        }
        '!' if what == "an expression" => fail(found, error.help("write `not`")),
        '^' => fail(found, error.help("there are no powers: write `a * a`")),
        _ if found.eq_ignore_ascii_case("mod") => fail(found, error.help("write `%`")),
        _ if first.is_control() => {
            fail(found, error.help("it is a control character, as in a terminal's colour codes"))
        }
        _ => fail(found, error),
    }
}

pub fn is_newline(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

/// Any Unicode space, and the invisible marks that editors and web pages leave in text.
pub fn is_space(c: char) -> bool {
    (c.is_whitespace() && !is_newline(c)) || matches!(c, '\u{feff}' | '\u{200b}')
}

pub fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// What follows spaces and a comment, within the line.
pub fn after_space(input: &str) -> &str {
    // Most gaps are one plain space, or none.
    let rest = input.strip_prefix(' ').unwrap_or(input);
    if rest.as_bytes().first().is_some_and(|byte| matches!(byte, b'$'..=b'~' | b'\n')) {
        return rest;
    }
    let rest = rest.trim_start_matches(is_space);
    if rest.starts_with('#') { rest.trim_start_matches(|c| !is_newline(c)) } else { rest }
}

/// What follows spaces, comments and line ends.
pub fn after_blank(input: &str) -> &str {
    let mut rest = after_space(input);
    while let Some(next) = rest.strip_prefix(is_newline) {
        rest = after_space(next);
    }
    rest
}

/// [`after_space`] as a parser.
pub fn space(input: &str) -> Parsed<'_, ()> {
    Ok((after_space(input), ()))
}

/// [`after_blank`] as a parser.
pub fn blank(input: &str) -> Parsed<'_, ()> {
    Ok((after_blank(input), ()))
}

/// Spaces and a comment, which must reach the end of the line.
pub fn line_end(input: &str) -> Parsed<'_, ()> {
    match after_space(input) {
        rest if rest.is_empty() || rest.starts_with(is_newline) => Ok((rest, ())),
        rest => expected("the end of the statement", rest),
    }
}

/// Where a parser is: how deep in the tree, and whether inside brackets, where lines go on.
#[derive(Clone, Copy, Default)]
pub struct Nest {
    depth: usize,
    bracketed: bool,
}

impl Nest {
    /// One level deeper, from the start of `input`. The limit keeps every walk of the tree from
    /// overflowing the stack.
    pub fn deeper(self, input: &str) -> Result<Self, nom::Err<Mistake<'_>>> {
        if self.depth == limits::NESTING {
            let error = Error::new(format!("this is nested more than {} deep", limits::NESTING))
                .with_code(Code::Limit);
            fail::<()>(&input[..0], error)?;
        }
        Ok(Self { depth: self.depth + 1, ..self })
    }

    pub fn in_brackets(self) -> Self {
        Self { bracketed: true, ..self }
    }

    /// What follows the space that may lie between two tokens here.
    pub fn skip(self, input: &str) -> &str {
        if self.bracketed { after_blank(input) } else { after_space(input) }
    }

    /// What follows a token that must come next, and the space around it.
    pub fn expect<'a>(
        self,
        token: &'static str,
        input: &'a str,
    ) -> Result<&'a str, nom::Err<Mistake<'a>>> {
        let input = self.skip(input);
        let found =
            if token.starts_with(is_word) { keyword(token)(input) } else { tag(token)(input) };
        Ok(self.skip(found.or_else(|_| expected(&format!("`{token}`"), input))?.0))
    }
}

pub fn word(input: &str) -> Parsed<'_, &str> {
    recognize((satisfy(|c| c.is_alphabetic() || c == '_'), take_while(is_word))).parse(input)
}

/// This word, in any case, and not the start of a longer one.
pub fn keyword<'a>(known: &'static str) -> impl Fn(&'a str) -> Parsed<'a, &'a str> {
    move |input| verify(word, |word: &str| word.eq_ignore_ascii_case(known)).parse(input)
}

pub fn natural(input: &str) -> Parsed<'_, i64> {
    let (digits, rest) = input.split_at(input.bytes().take_while(u8::is_ascii_digit).count());
    let append =
        |number: i64, digit| (number * 10 + i64::from(digit - b'0')).min(limits::NUMBER + 1);
    match digits.bytes().fold(0, append) {
        _ if digits.is_empty() => {
            Err(nom::Err::Error(Mistake::from_error_kind(input, ErrorKind::Digit)))
        }
        number if number <= limits::NUMBER => Ok((rest, number)),
        _ => fail(
            digits,
            Error::new(format!("a number may be at most {}", limits::NUMBER))
                .with_code(Code::Limit),
        ),
    }
}

pub fn integer(input: &str) -> Parsed<'_, i64> {
    match input.strip_prefix('-') {
        Some(rest) => natural(rest).map(|(rest, number)| (rest, -number)),
        None => natural(input),
    }
}

/// A quoted string. A backslash before anything but `"` or `\` is itself, which suits regexes.
pub fn string(input: &str) -> Parsed<'_, String> {
    let (mut rest, _) = char('"')(input)?;
    let mut text = String::new();
    loop {
        let (after, plain) = take_till(|c| matches!(c, '"' | '\\') || is_newline(c))(rest)?;
        text += plain;
        rest = match after.as_bytes() {
            [b'"', ..] => return Ok((&after[1..], text)),
            [b'\\', escaped @ (b'"' | b'\\'), ..] => {
                text.push(char::from(*escaped));
                &after[2..]
            }
            [b'\\', ..] => {
                text.push('\\');
                &after[1..]
            }
            _ => {
                let error = Error::new("this string has no closing quote");
                return fail(before(input, after), error);
            }
        };
    }
}
