//! Lists with a puzzle on each line, which can be read as they arrive.
//!
//! From the first row on, every line is answered or gets an error, unless it is blank, a comment,
//! a border or markup. So the answers stay in step with the rows.

use std::iter;

use itertools::Itertools;

use super::detect::{self, Format};
use super::draft::Drafts;
use super::plain::Options;
use super::plain::words::{self, SEPARATORS, SMALL_CODE};
use super::plain::{self, Line, Record, prose};
use super::{iss, link};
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
        let lines = map::split_lines(head).collect_vec();
        let (first, puzzle) = lines.iter().enumerate().find_map(|(index, line)| {
            let record = words::has_code(line, shortest).then(|| Record::new(line, line))?;
            Some((index, record.first_classic(options.first_digit)?))
        })?;
        if !matches!(detect::format(&head[..Span::of(lines[first], head).end]), Format::Plain) {
            return None;
        }
        let columns = Columns {
            count: lines[first].split(SEPARATORS).count(),
            puzzle: lines[first][..Span::of(puzzle, lines[first]).start]
                .matches(SEPARATORS)
                .count(),
        };
        let start = columns.first_row(&lines[..first]);
        let is_row = |line: &&str| match iss::starts(line) {
            // Without a board of its own, a constraint string goes with the puzzle above it.
            true => line.contains(".Shape"),
            false => has_marks(line) || columns.lacks_puzzle(line) || link::find(line).is_some(),
        };
        let mut below = lines[first + 1..].iter().copied().filter(|line| !is_decoration(line));
        let is_list = start < first
            || below.clone().any(|line| is_row(&line))
            || may_go_on && below.next().is_none();
        let others =
            lines.iter().copied().filter(|line| !words::has_code(line, SMALL_CODE)).collect_vec();
        let has_grids =
            || others.iter().any(|line| has_marks(line)) && plain::has_rows(head, options);
        if !is_list || have_titles(&lines, is_row) || has_grids() {
            return None;
        }
        let rules = others.iter().filter(|line| columns.may_be_rules(line));
        Some(Self { start, prose: rules.flat_map(|line| [line.trim(), "\n"]).collect(), options })
    }

    /// What a line from the first row on holds. The places in errors are places in `line`.
    pub fn row<'a>(&'a self, line: &'a str) -> Option<Row<'a>> {
        if is_decoration(line) {
            return None;
        }
        let record = Record::new(line, line);
        let classic = record.classic(self.options.first_digit).ok();
        let may_be_link = line.bytes().any(|c| matches!(c, b'~' | b'/'));
        let format =
            if classic.is_some() && !may_be_link { Format::Plain } else { detect::format(line) };
        let drafts: Drafts = match (format, classic) {
            (Format::Plain | Format::Native, Some(classic)) => {
                return Some(Row::Classic(classic, record.prose + &self.prose));
            }
            (Format::Native, None) => Box::new(record.drafts(self.options.first_digit)),
            (Format::Plain, None) if words::has_code(line, SMALL_CODE) => {
                Box::new(record.drafts(self.options.first_digit))
            }
            (format, _) => format.read(line, self.options),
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
            let is_numbered = words::bare(field).parse().is_ok_and(|k: usize| k <= self.puzzle);
            (is_numbered || field.contains(char::is_alphabetic)) && !words::is_lost(field)
        };
        let is_alike = self.count > 1 && fields.len() == self.count;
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
    let is_puzzle = || words::has_code(line, SMALL_CODE) || words::is_ruined(line);
    let is_rest = || words::bare(line).is_empty() || !is_markup(line) && !plain::is_heading(line);
    !is_decoration(line) && (is_puzzle() || is_rest())
}

/// Whether there are several puzzles, each under a heading of its own.
fn have_titles(lines: &[&str], is_row: impl Fn(&&str) -> bool) -> bool {
    let rows = lines.iter().filter(|line| !is_decoration(line)).map(&is_row);
    rows.clone().next() == Some(false)
        && rows.clone().tuple_windows().all(|(above, below)| !(above && below))
        && rows.filter(|&is_row| is_row).nth(1).is_some()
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
        words::of(content).all(is_stroke) && content.trim_end_matches(',') != r#""""#
    }
}
