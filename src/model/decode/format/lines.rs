//! The lines of a solution file, and the words and numbers in them.

use std::borrow::Cow;
use std::str::FromStr;

use crate::diagnostic::shorten;
use crate::model::decode::DecodeError;

/// The lines that are not blank, trimmed.
#[derive(Clone)]
pub struct Lines<'a> {
    text: &'a str,
    rest: &'a str,
    /// The line that was last taken.
    last: &'a str,
    newline: char,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        let text = text.trim_start_matches('\u{feff}');
        let newline = if text.contains('\n') { '\n' } else { '\r' };
        Self { text, rest: text, last: &text[..0], newline }
    }

    pub fn peek(&self) -> Option<&'a str> {
        self.clone().next()
    }

    /// All that has not been taken.
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// The next line, which the format requires.
    pub fn line(&mut self) -> Result<&'a str, DecodeError> {
        self.next().ok_or(DecodeError::Truncated)
    }

    /// Skips to a line that the format requires, and gives what follows its `start`.
    pub fn after(&mut self, start: &str) -> Result<&'a str, DecodeError> {
        self.find_map(|line| line.strip_prefix(start)).map(str::trim).ok_or(DecodeError::Truncated)
    }

    /// The first words of the next line.
    pub fn words<const N: usize>(&mut self) -> Result<[&'a str; N], DecodeError> {
        let line = self.line()?;
        self.split(line)
    }

    /// The first words of some part of the last line.
    pub fn split<const N: usize>(&self, part: &'a str) -> Result<[&'a str; N], DecodeError> {
        itertools::Itertools::next_array(&mut part.split_ascii_whitespace())
            .ok_or_else(|| self.fault())
    }

    /// A number on the last line.
    pub fn number<T: FromStr>(&self, word: &str) -> Result<T, DecodeError> {
        word.parse().map_err(|_| self.fault())
    }

    /// A variable and its value, from the last line.
    pub fn value(&self, name: &'a str, word: &str) -> Result<(Cow<'a, str>, f64), DecodeError> {
        Ok((name.into(), self.number(word)?))
    }

    /// The error for a last line that does not follow the format.
    pub fn fault(&self) -> DecodeError {
        if self.rest.is_empty() && !self.text.ends_with(self.newline) {
            return DecodeError::Truncated;
        }
        let before = &self.text[..nom::Offset::offset(self.text, self.last)];
        let line = 1 + before.matches(self.newline).count();
        DecodeError::Malformed(format!("line {line} is `{}`", shorten(self.last)))
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let rest = self.rest.trim_ascii_start();
        let (line, rest) = rest.split_once(self.newline).unwrap_or((rest, ""));
        self.rest = rest;
        self.last = Some(line.trim_ascii_end()).filter(|line| !line.is_empty())?;
        Some(self.last)
    }
}
