//! Plain grids, however they are dressed: text files, spreadsheets and the matrices of programs.
//!
//! There is no parser per format. [`lines`] strips each line to its marks, [`sheet`] finds the
//! grids that consecutive rows make, and [`marks`] gives each mark its meaning.

mod lines;
mod marks;
mod sheet;
mod triples;

pub use triples::TripleOrder;

use std::iter;

use super::draft::{Draft, Drafts};
use super::{Options, codes};
use crate::diagnostic::{Error, Span};
use crate::rules::{self, Family};
use crate::syntax::map;
use lines::{Line, Row};

/// The lines in which a grid is looked for first.
const TOP_LINES: usize = 1000;

/// A stretch of the text that should hold puzzles.
enum Part<'a> {
    /// A puzzle on one line.
    Code(&'a str),
    Rows(Vec<Row<'a>>),
}

/// Whether any line is a puzzle, or enough lines are rows that they must be meant as one.
pub fn has_grid(text: &str) -> bool {
    // Nearly always, the top of a long file tells.
    let top = text.match_indices('\n').nth(TOP_LINES).map(|(end, _)| &text[..end]);
    top.into_iter().chain([text]).any(|text| parts(text).next().is_some())
}

/// Whether a line has no marks of a grid: it is a title, or the names of columns.
pub fn is_heading(line: &str) -> bool {
    lines::split(line).iter().all(|line| match line {
        Line::Heading(_) | Line::Gap => true,
        Line::Row(row) => row.is_doubtful,
        Line::Code(_) => false,
    })
}

/// The puzzles of a text. The words above each are its title.
pub fn read(text: &str, options: Options) -> impl Iterator<Item = Result<Draft, Error>> {
    let all = parts(text).flat_map(move |(headings, part)| {
        let drafts: Drafts = match part {
            Part::Code(code) => {
                let draft = codes::read(code, options.first_digit);
                Box::new(iter::once(draft.map_err(|error| placed(error, code, text))))
            }
            Part::Rows(rows) if triples::are(&rows) => {
                Box::new(iter::once(triples::read(&rows, text, options.triples)))
            }
            Part::Rows(rows) => sheet::read(rows, text, options.first_digit),
        };
        amend_first(drafts, move |draft| take_headings(draft, &headings))
    });
    amend_first(all, move |draft| take_header(draft, text))
}

fn amend_first(
    mut drafts: impl Iterator<Item = Result<Draft, Error>>,
    amend: impl FnOnce(&mut Draft),
) -> impl Iterator<Item = Result<Draft, Error>> {
    let mut first = drafts.next();
    if let Some(Ok(draft)) = &mut first {
        amend(draft);
    }
    first.into_iter().chain(drafts)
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

/// The first heading is the title. One that names a variant counts as rules in words.
fn take_headings(draft: &mut Draft, headings: &[&str]) {
    let mut words = headings
        .iter()
        .filter(|line| line.contains(char::is_alphabetic) && !line.contains(['=', '[']));
    words
        .clone()
        .filter(|line| names_a_variant(line))
        .for_each(|line| draft.prose.extend([line, "\n"]));
    let title = words.next().map(|line| line.trim_end_matches([',', ';']));
    draft.spec.title = title.filter(|title| !title.contains([',', ';', '\t'])).unwrap_or("").into();
}

/// Whether a heading has a word that suggests more rules than a plain grid can state.
pub fn names_a_variant(heading: &str) -> bool {
    let is_variant = |word: &str| {
        let word = word.replace('-', "").to_lowercase();
        let is_rule = rules::find(&word).is_some_and(|rule| rule.family != Family::Set);
        is_rule || ["killer", "jigsaw", "hyper", "kropki"].contains(&word.as_str())
    };
    let mut words = heading.split(|c: char| !c.is_alphanumeric() && c != '-');
    words.any(|word| is_variant(word) || word.split('-').any(is_variant))
}

/// Moves an error about a slice of the text to its place in the whole.
pub fn placed(mut error: Error, part: &str, text: &str) -> Error {
    let whole = Span::of(part, text);
    for (span, _) in &mut error.labels {
        *span = Span { start: whole.start + span.start, end: whole.start + span.end };
    }
    if error.labels.is_empty() { error.label(whole, "") } else { error }
}

/// Each part, with the headings above it. A heading ends a run of rows.
fn parts(text: &str) -> impl Iterator<Item = (Vec<&str>, Part<'_>)> {
    let mut lines = lines::split(text).into_iter().peekable();
    iter::from_fn(move || {
        let mut headings = Vec::new();
        loop {
            let mut rows = match lines.next()? {
                Line::Gap => continue,
                Line::Code(code) => return Some((headings, Part::Code(code))),
                Line::Heading(heading) => {
                    headings.push(heading);
                    continue;
                }
                Line::Row(row) => vec![row],
            };
            while let Some(line) = lines.next_if(|line| matches!(line, Line::Row(_) | Line::Gap)) {
                match line {
                    Line::Row(row) => rows.push(row),
                    _ => rows.last_mut().into_iter().for_each(|row| row.ends_paragraph = true),
                }
            }
            // A year or a date among headings is no grid, but any more is one or a part of one.
            let sure: Vec<&Row> = rows.iter().filter(|row| !row.is_doubtful).collect();
            if sure.len() > 1
                || sure.iter().any(|row| row.packed_width() >= 12 || row.words.len() >= 4)
            {
                return Some((headings, Part::Rows(rows)));
            }
        }
    })
}
