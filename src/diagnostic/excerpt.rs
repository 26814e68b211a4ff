//! A source text made fit to show: no control characters, and long lines cut down to the parts
//! that errors point at. Its line and column numbers stay those of the source.

use std::ops::Range;

use itertools::Itertools;
use miette::{MietteError, MietteSpanContents, SourceCode, SourceSpan, SpanContents};

use super::span::Span;
use super::words::printable;

/// A line of more bytes than this is cut.
const LONG_LINE: usize = 300;
/// The bytes of a long line that are kept on each side of a span's start and end.
const MARGIN: usize = 40;
/// A span of more lines than this is shown by its first.
const TALL_SPAN: usize = 80;

/// The input that errors are about.
#[derive(Clone, Debug)]
pub struct Quoted {
    /// What to call it.
    pub name: String,
    /// What their spans point into.
    pub text: String,
    /// The lines of the input that come before `text`.
    pub lines_above: usize,
}

pub struct Excerpt {
    name: String,
    lines_above: usize,
    text: String,
    /// Where each line of `text` starts.
    lines: Vec<usize>,
    /// The ends of the spans, in order.
    marks: Vec<Mark>,
}

struct Mark {
    in_source: usize,
    in_excerpt: usize,
    column: usize,
}

impl Excerpt {
    pub fn new(source: &Quoted, spans: impl Iterator<Item = Span>) -> Self {
        let mut ahead = spans.flat_map(|span| [span.start, span.end]).sorted().dedup().peekable();
        let (mut text, mut lines, mut marks) = (String::new(), Vec::new(), Vec::<Mark>::new());
        let unified = unify_breaks(&source.text);
        let mut at = 0;
        for line in unified.split_inclusive('\n') {
            lines.push(text.len());
            for (column, c) in line.chars().enumerate() {
                while let Some(in_source) = ahead.next_if(|&mark| mark <= at) {
                    marks.push(Mark { in_source, in_excerpt: text.len(), column });
                }
                let near = |mark: usize| mark.abs_diff(at) <= MARGIN;
                if c == '\n' || c == '\r' {
                    text.extend((c == '\n').then_some(c));
                } else if line.len() <= LONG_LINE
                    || column < MARGIN
                    || marks.last().is_some_and(|mark| near(mark.in_source))
                    || ahead.peek().is_some_and(|&mark| near(mark))
                {
                    text += &printable(c.encode_utf8(&mut [0; 4]));
                } else if !text.ends_with('…') {
                    text.push('…');
                }
                at += c.len_utf8();
            }
        }
        Self { name: printable(&source.name), lines_above: source.lines_above, text, lines, marks }
    }

    /// Where one of the spans that it was made with now lies.
    pub fn place(&self, span: Span) -> Range<usize> {
        let moved = |at| {
            let mark = self.marks.iter().find(|mark| mark.in_source == at);
            mark.map_or(self.text.len() - 1, |mark| mark.in_excerpt)
        };
        let (start, end) = (moved(span.start), moved(span.end));
        let first = self.line(start);
        if self.line(end) > first + TALL_SPAN {
            start..self.lines[first + 1] - 1
        } else {
            start..end
        }
    }

    fn line(&self, at: usize) -> usize {
        self.lines.partition_point(|&start| start <= at) - 1
    }
}

impl SourceCode for Excerpt {
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        lines_before: usize,
        lines_after: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let first = self.line(span.offset()).saturating_sub(lines_before);
        let last = self.line(span.offset() + span.len().saturating_sub(1)) + lines_after;
        let bytes = self.lines[first]..self.lines.get(last + 1).map_or(self.text.len(), |&at| at);
        let mark = self.marks.iter().find(|mark| mark.in_excerpt == span.offset());
        Ok(Box::new(MietteSpanContents::new_named(
            self.name.clone(),
            self.text[bytes.clone()].as_bytes(),
            bytes.into(),
            self.lines_above + first,
            mark.map_or(0, |mark| mark.column),
            last + 1 - first,
        )))
    }
}

/// Ends every line with LF or CRLF, and leaves each byte in its place.
fn unify_breaks(text: &str) -> String {
    let unified = text.split("\r\n").map(|part| part.replace('\r', "\n")).join("\r\n");
    if unified.ends_with('\n') { unified } else { unified + "\n" }
}
