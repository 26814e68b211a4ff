//! A plain file as a whole: its grids, and the words that go with each.

use std::iter::{self, Peekable};

use itertools::Itertools;

use super::lines::{self, Line, Row};
use super::options::Options;
use super::record::Record;
use super::words::SEPARATORS;
use super::{prose, sheet, triples};
use crate::diagnostic::{Error, Span};
use crate::formats::draft::{Draft, Drafts};
use crate::syntax::map;

/// The lines in which a grid is looked for first.
const TOP_LINES: usize = 1000;

/// A stretch of the text that should hold puzzles.
struct Part<'a> {
    /// The first heading with words above it.
    title: Option<&'a str>,
    span: Span,
    /// None, if it is a [`Record`].
    rows: Vec<Row<'a>>,
}

/// Whether any line is a puzzle, or has so many marks that it must be meant as a part of one.
pub fn has_grid(text: &str) -> bool {
    // Nearly always, the top of a long file tells.
    let top = text.match_indices('\n').nth(TOP_LINES).map(|(end, _)| &text[..end]);
    top.into_iter().chain([text]).any(|text| !parts(lines::split(text), text).is_empty())
}

/// Whether a grid that can be read runs over several lines.
pub fn has_rows(text: &str, options: Options) -> bool {
    let mut parts = parts(lines::split(text), text).into_iter();
    parts.any(|part| part.rows.len() >= 4 && part.drafts(text, options).any(|draft| draft.is_ok()))
}

/// The puzzles of a text.
pub fn read(text: &str, options: Options) -> impl Iterator<Item = Result<Draft, Error>> {
    let lines = lines::split(text);
    let rules = lines.iter().filter_map(|line| match *line {
        Line::Heading(words) => prose::may_be_rules(words).then_some(words),
        Line::Aside(words) => prose::names_a_variant(words).then_some(words),
        _ => None,
    });
    let rules = rules.collect_vec();
    let parts = parts(lines, text);
    let spans = parts.iter().map(|part| part.span).collect_vec();
    parts.into_iter().enumerate().flat_map(move |(index, part)| {
        let (title, prose) = (part.title, rules_for(index, &spans, &rules, text));
        part.drafts(text, options).enumerate().map(move |(place, draft)| {
            let mut draft = draft?;
            draft.prose += &prose;
            if let (0, Some(title)) = (place, title) {
                draft.spec.title = title.into();
            }
            if (index, place) == (0, 0) {
                take_header(&mut draft, text);
            }
            Ok(draft)
        })
    })
}

/// Of the lines that may be rules, those that may be meant for one part: the ones next to it, the
/// last one above it, which may head a section, and those at the top and the foot of the text.
fn rules_for(index: usize, parts: &[Span], rules: &[&str], text: &str) -> String {
    let before = |at| rules.partition_point(|words| Span::of(words, text).start < at);
    let (top, foot) = (before(parts[0].start), before(parts[parts.len() - 1].end));
    let after_previous = parts[..index].last().map_or(0, |previous| before(previous.end));
    let last_above = before(parts[index].start).saturating_sub(1);
    let before_next = parts.get(index + 1).map_or(foot, |next| before(next.start));
    let near = after_previous.min(last_above)..before_next;
    let lines = itertools::chain!(0..top, near, foot..rules.len()).unique();
    lines.flat_map(|line| [rules[line], "\n"]).collect()
}

impl<'a> Part<'a> {
    fn drafts(self, text: &'a str, options: Options) -> Drafts<'a> {
        if self.rows.is_empty() {
            let record = Record::new(&text[self.span.start..self.span.end], text);
            Box::new(record.drafts(options.first_digit))
        } else if let Some(triples) = triples::of(&self.rows, options.triples) {
            Box::new(iter::once(triples::read(&triples, text, options.triples)))
        } else {
            sheet::read(self.rows, text, options.first_digit)
        }
    }
}

/// Takes the `#A` author and the `#D` description that a SudoCue file starts with.
fn take_header(draft: &mut Draft, text: &str) {
    let is_header = |line: &&str| matches!(line.as_bytes(), [b'#', b'A'..=b'Z', next, ..] if !next.is_ascii_lowercase());
    for line in map::split_lines(text).map(map::trim).take_while(is_header) {
        match line.split_at(2) {
            ("#A", author) => draft.spec.author = author.into(),
            ("#D", description) => draft.spec.comment(description),
            _ => {}
        }
    }
}

/// A heading ends a run of rows. A run that is only borders and one label is no part.
fn parts<'a>(lines: Vec<Line<'a>>, text: &str) -> Vec<Part<'a>> {
    let mut lines = lines.into_iter().filter(|line| !matches!(line, Line::Aside(_))).peekable();
    let (mut parts, mut heading) = (Vec::new(), None);
    while let Some(line) = lines.next() {
        let (span, rows) = match line {
            Line::Gap | Line::Aside(_) => continue,
            Line::Heading(words) => {
                let has_words =
                    words.contains(char::is_alphabetic) && !words.contains(['=', '[', '<']);
                heading = heading.or(has_words.then_some(words));
                continue;
            }
            Line::Record(record) => (Span::of(record, text), vec![]),
            Line::Row(row) => {
                let rows = run(row, &mut lines);
                let sure = rows.iter().filter(|row| !row.is_doubtful);
                if sure.at_most_one().is_ok_and(|row| row.is_none_or(Row::is_label)) {
                    continue;
                }
                (sheet::place(&rows, text), rows)
            }
        };
        let title = heading.take().map(|words: &str| words.trim_end_matches([',', ';']));
        // The names of a table's columns are no title.
        let title = title.filter(|title| !title.contains(SEPARATORS));
        parts.push(Part { title, span, rows });
    }
    parts
}

/// A row and those that follow it, across blank lines.
fn run<'a>(first: Row<'a>, lines: &mut Peekable<impl Iterator<Item = Line<'a>>>) -> Vec<Row<'a>> {
    let mut rows = vec![first];
    while let Some(line) = lines.next_if(|line| matches!(line, Line::Row(_) | Line::Gap)) {
        match line {
            Line::Row(row) => rows.push(row),
            _ => rows.last_mut().into_iter().for_each(|row| row.ends_paragraph = true),
        }
    }
    rows
}
