//! Places in a puzzle's text.

/// A range of bytes in a puzzle's text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    /// The first byte.
    pub start: usize,
    /// The byte after the last.
    pub end: usize,
}

impl Span {
    /// Where `part`, a slice of `source`, lies in it.
    pub fn of(part: &str, source: &str) -> Self {
        let start = nom::Offset::offset(source, part);
        Self { start, end: start + part.len() }
    }

    /// The smallest span that covers both.
    pub fn to(self, other: Self) -> Self {
        Self { start: self.start.min(other.start), end: self.end.max(other.end) }
    }
}
