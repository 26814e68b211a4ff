//! The rows of a table. Each is a line, unless a quoted field has line breaks, as CSV allows.
//!
//! A CSV parser cannot do this job: a list has no fixed separator, and one stray quote must not
//! swallow the rows below it.

use itertools::Itertools;

use super::plain::words::SEPARATORS;
use crate::diagnostic::Span;
use crate::syntax::map;

/// The most line breaks in a row. A quote that is not closed by then is a stray one.
pub const MOST_BREAKS: usize = 100;

/// Each row of a text, after the number of lines above it.
pub fn rows(text: &str) -> impl Iterator<Item = (usize, &str)> {
    map::split_lines(text).enumerate().batching(move |lines| {
        let (above, first) = lines.next()?;
        let closing = || lines.clone().take(MOST_BREAKS).position(|line| has_odd_quotes(line.1));
        let last = ends_in_field(first).then(closing).flatten().and_then(|skip| lines.nth(skip));
        let end = Span::of(last.map_or(first, |line| line.1), text).end;
        Some((above, &text[Span::of(first, text).start..end]))
    })
}

/// Whether a text has a quoted field that the lines after it may close.
pub fn is_unfinished(text: &str) -> bool {
    text.contains('"') && rows(text).any(|(_, row)| ends_in_field(row))
}

fn has_odd_quotes(line: &str) -> bool {
    line.contains('"') && line.bytes().filter(|&c| c == b'"').count() % 2 == 1
}

/// Whether a line's last quote is open, and stands at the start of a field, unlike that of `5" wide`.
fn ends_in_field(line: &str) -> bool {
    let mut outside = line.split('"').step_by(2).map(|text| text.trim_end_matches(' '));
    has_odd_quotes(line) && outside.all(|text| text.is_empty() || text.ends_with(SEPARATORS))
}
