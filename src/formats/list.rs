//! Lists with a puzzle on each line, which can be read as they arrive.
//!
//! From the first row on, every line is answered or gets an error, unless it is blank, a comment,
//! a border or markup. So the answers stay in step with the rows.

use std::iter;

use itertools::Itertools;

use super::detect::{self, Format};
use super::draft::Drafts;
use super::plain::words::{self, SEPARATORS, SMALL_CODE, SURE_CODE};
use super::plain::{self, Line, Options, Record, prose};
use super::{iss, link, table};
use crate::diagnostic::Span;
use crate::syntax::map;

#[derive(Debug)]
pub struct List {
    /// The number of lines above the first row.
    pub start: usize,
    /// The words around the puzzles that may be rules.
    prose: String,
    pub options: Options,
}

/// How the row of the first puzzle is laid out.
#[derive(Clone, Copy)]
struct Columns {
    count: usize,
    /// Which has the puzzle.
    puzzle: usize,
}

impl List {
    /// The list that starts in `head`, if one does. Its first puzzle has `shortest` cells or more.
    ///
    /// One puzzle is no list, unless it `may_go_on` and nothing has followed yet.
    pub fn find(head: &str, shortest: usize, may_go_on: bool, options: Options) -> Option<Self> {
        let (lines_above, lines): (Vec<_>, Vec<_>) = table::rows(head).unzip();
        let (first, puzzle) = lines.iter().enumerate().find_map(|(index, line)| {
            let record = words::has_code(line, shortest).then(|| Record::new(line, line))?;
            Some((index, record.first_classic(options.first_digit)?))
        })?;
        let top = &head[..Span::of(lines[first], head).start];
        if detect::format(&(top.to_owned() + &lines[first].replace(['\n', '\r'], " ")))
            != Format::Plain
        {
            return None;
        }
        let columns = Columns::of(lines[first], puzzle);
        let start = columns.first_row(&lines[..first]);
        let is_list =
            start < first || columns.go_on(&lines[..first], &lines[first + 1..], may_go_on);
        let others = lines.iter().filter(|line| !words::has_code(line, SURE_CODE));
        let (damaged, words): (Vec<&str>, _) = others.partition(|line| columns.is_row(line));
        // What looks like damaged rows may be the rows of one grid.
        if !is_list || !damaged.is_empty() && plain::has_rows(head, options) {
            return None;
        }
        let rules = words.into_iter().filter(|line| columns.may_be_rules(line));
        let prose = rules.flat_map(|line| [line.trim(), "\n"]).collect();
        Some(Self { start: lines_above[start], prose, options })
    }

    /// What a line from the first row on holds. The places in errors are places in `line`.
    pub fn row<'a>(&'a self, line: &'a str) -> Option<Row<'a>> {
        let first = self.options.first_digit;
        if let Some(classic) = plain::bare_classic(line, first) {
            return Some(Row::Classic(classic, self.prose.clone()));
        } else if is_decoration(line) {
            return None;
        }
        let record = Record::new(line, line);
        let classic = record.classic(first).ok();
        // Only a `~` or a `/` can make a classic's line a constraint string or a link. A row with line
        // breaks is never read as a file of its own, in which each line might get an answer.
        let is_record = classic.is_some() && !line.contains('~') && !line.contains('/')
            || line.contains('\n')
            || line.contains('\r');
        let format = (!is_record).then(|| detect::format(line)).filter(|&it| it != Format::Native);
        let drafts: Drafts = match (format, classic) {
            (None | Some(Format::Plain), Some(classic)) => {
                return Some(Row::Classic(classic, record.prose + &self.prose));
            }
            (None, None) => Box::new(record.drafts(first)),
            (Some(format), _) => format.read(line, self.options),
        };
        Some(Row::Other(Box::new(drafts.map_ok(|mut draft| {
            draft.prose += &self.prose;
            draft
        }))))
    }
}

/// What a row of a list holds.
pub enum Row<'a> {
    /// With the words around it that may be rules.
    Classic(Line, String),
    /// Several puzzles, a variant, a link or an error.
    Other(Drafts<'a>),
}

impl<'a> Row<'a> {
    pub fn drafts(self) -> Drafts<'a> {
        match self {
            Self::Classic(line, prose) => Box::new(iter::once(line.draft(prose))),
            Self::Other(drafts) => drafts,
        }
    }
}

impl Columns {
    fn of(line: &str, puzzle: &str) -> Self {
        let before = &line[..Span::of(puzzle, line).start];
        Self { count: line.split(SEPARATORS).count(), puzzle: before.matches(SEPARATORS).count() }
    }

    /// Whether a line has a puzzle, or should have one.
    fn is_row(self, line: &str) -> bool {
        match iss::starts(line) {
            // Without a board of its own, a constraint string goes with the puzzle above it.
            true => line.contains(".Shape"),
            false => has_marks(line) || self.lacks_puzzle(line) || link::find(line).is_some(),
        }
    }

    /// Whether the lines around the first puzzle make it the first row of a list. They do not if
    /// every puzzle has a heading: those are titles, and not rows that lack a puzzle.
    fn go_on(self, above: &[&str], below: &[&str], may_go_on: bool) -> bool {
        let is_row = |line: &&str| (!is_decoration(line)).then(|| self.is_row(line));
        let below = below.iter().filter_map(is_row).collect_vec();
        let have_titles = above.iter().rev().find_map(is_row) == Some(false)
            && below.first() == Some(&false)
            && !below.windows(2).any(|pair| pair == [true, true]);
        if below.is_empty() { may_go_on } else { below.contains(&true) && !have_titles }
    }

    /// Where the rows start, given the lines above the first puzzle: some may have lost theirs.
    fn first_row(self, above: &[&str]) -> usize {
        let damaged = above.iter().position(|line| has_marks(line)).unwrap_or(above.len());
        let is_heading = |line: &&str| !is_decoration(line) && !self.lacks_puzzle(line);
        let top = above[..damaged].iter().rposition(is_heading).map_or(0, |heading| heading + 1);
        (top..damaged).find(|&line| !is_decoration(above[line])).unwrap_or(damaged)
    }

    /// Whether a line has a row's columns, and neither a puzzle nor a name in the puzzle's.
    fn lacks_puzzle(self, line: &str) -> bool {
        let fields = line.split(SEPARATORS).collect_vec();
        let is_name = |field: &str| {
            // A program may name its columns 0, 1, 2…
            let is_numbered = words::bare(field).parse().is_ok_and(|k: usize| k <= self.puzzle);
            (is_numbered || field.contains(char::is_alphabetic)) && !words::is_lost(field)
        };
        let is_alike = self.count > 1 && fields.len() == self.count && !line.contains("sep=");
        is_alike && !is_decoration(line) && !is_name(fields[self.puzzle])
    }

    /// The names of columns may be in any script, and a comment may say anything.
    fn may_be_rules(self, line: &str) -> bool {
        let is_alike = self.count > 1 && line.split(SEPARATORS).count() == self.count;
        let has_names = is_alike && !line.split(SEPARATORS).any(|field| field.is_empty());
        prose::names_a_variant(line)
            || !has_names && prose::may_be_rules(words::split_comment(line).0)
    }
}

/// Whether a line has a puzzle, or what is left of one.
fn has_marks(line: &str) -> bool {
    let is_puzzle = || words::has_code(line, SURE_CODE) || words::is_lost(line);
    let is_remnant = || words::bare(line).is_empty() || is_markup(line) || !plain::is_heading(line);
    !is_decoration(line) && (is_puzzle() || is_remnant())
}

fn is_markup(line: &str) -> bool {
    let line = map::trim(line);
    line.starts_with('<') && line.ends_with('>')
}

/// Whether a line is blank, a comment, a border, brackets, a table's empty row or markup.
fn is_decoration(line: &str) -> bool {
    let (content, comment) = words::split_comment(line);
    if content.is_empty() {
        // `#12,` starts a row, even if that has lost its puzzle.
        let number = comment.strip_prefix('#').and_then(|rest| rest.split_once(SEPARATORS));
        number.is_none_or(|(number, _)| number.parse::<u32>().is_err())
    } else if content.contains(char::is_alphanumeric) {
        // OpenSudoku keeps each puzzle in a `data` attribute.
        is_markup(content) && !words::has_code(content, SMALL_CODE) && !content.contains(" data=")
    } else {
        let is_stroke = |word: &str| word.len() > 2 && !word.contains('.') && !words::is_code(word);
        let is_markdown = ["|-", ":-", "-:"].iter().any(|rule| content.contains(rule));
        is_markdown || words::of(content).all(is_stroke) && content.trim_end_matches(',') != r#""""#
    }
}
