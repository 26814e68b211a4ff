//! Full-width characters, such as `５` and `：`, read as their ASCII twins.

use std::borrow::Cow;

use crate::diagnostic::Error;

/// The bytes that a full-width character has more than its twin.
const EXTRA_BYTES: usize = 2;

/// A text with twins in the place of its full-width characters.
pub struct Narrowed<'a> {
    pub text: Cow<'a, str>,
    /// Where each twin is in `text`.
    twins: Vec<usize>,
}

/// What a character of a puzzle's text is a part of.
#[derive(Clone, Copy, PartialEq)]
enum Within {
    Code,
    Comment,
    /// A string that this quote opened.
    String(char),
    /// The same, after a backslash.
    Escape(char),
}

fn twin(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        _ => c,
    }
}

impl<'a> Narrowed<'a> {
    /// Narrows every character.
    pub fn all(text: &'a str) -> Self {
        Self::by(text, twin)
    }

    /// Narrows a text in the language, except for what its strings and comments say.
    pub fn code(text: &'a str) -> Self {
        let mut within = Within::Code;
        Self::by(text, |c| {
            let before = within;
            within = match (within, twin(c)) {
                (_, '\n' | '\r') => Within::Code,
                (Within::Code, '#') => Within::Comment,
                (Within::Code, '"') => Within::String(c),
                (Within::String(quote), _) if c == quote || c == '"' => Within::Code,
                (Within::String(quote), _) if c == '\\' => Within::Escape(quote),
                (Within::Escape(quote), _) => Within::String(quote),
                _ => within,
            };
            if before == Within::Code || within == Within::Code { twin(c) } else { c }
        })
    }

    fn by(original: &'a str, mut narrow: impl FnMut(char) -> char) -> Self {
        if original.is_ascii() {
            return Self { text: original.into(), twins: Vec::new() };
        }
        let (mut text, mut twins) = (String::with_capacity(original.len()), Vec::new());
        for c in original.chars() {
            let narrow = narrow(c);
            twins.extend((narrow != c).then_some(text.len()));
            text.push(narrow);
        }
        Self { text: text.into(), twins }
    }

    /// The place in the original of a place in [`text`](Self::text).
    pub fn original(&self, at: usize) -> usize {
        at + EXTRA_BYTES * self.twins.partition_point(|&twin| twin < at)
    }

    /// Moves an error's places to the original.
    pub fn restore(&self, mut error: Error) -> Error {
        for (span, _) in &mut error.labels {
            (span.start, span.end) = (self.original(span.start), self.original(span.end));
        }
        error
    }
}
