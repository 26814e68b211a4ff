//! Which format a text is in. It goes by content alone, since a pipe has no file name.
//!
//! One statement anywhere makes a text native, so a `.sudoku` file is known by its first line, and
//! one with mistakes gets the errors of the language. So does a text that is in no format.

use std::iter;

use super::draft::Drafts;
use super::plain::Options;
use super::plain::{self, words};
use super::{iss, link};
use crate::diagnostic::Span;
use crate::puzzle;
use crate::syntax::width::Narrowed;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Native,
    Links,
    /// A JSON object starts at this byte.
    Json(usize),
    Iss,
    Plain,
}

impl Format {
    /// The puzzles of a text in this format.
    pub fn read(self, text: &str, options: Options) -> Drafts<'_> {
        match self {
            Self::Native => Box::new(iter::empty()),
            Self::Links => Box::new(link::all(text, options)),
            Self::Json(start) => Box::new(link::documents(text, start, options)),
            Self::Iss => Box::new(iter::once(iss::read_text(text, &options))),
            Self::Plain => Box::new(plain::read(text, options)),
        }
    }
}

/// Whether a text is for [`Puzzle::parse`](crate::Puzzle::parse), and not for
/// [`translate`](crate::import::translate).
pub fn is_native(text: &str) -> bool {
    format(&Narrowed::all(text).text) == Format::Native
}

pub fn format(text: &str) -> Format {
    let (mut found, mut previous) = (None, "");
    let mut lines = words::content(text).filter(|line| !line.is_empty()).peekable();
    while let Some(line) = lines.next() {
        let next = lines.peek().copied().unwrap_or("");
        if is_statement(line, next) {
            return Format::Native;
        }
        if opens_object(line, next) && !is_json_row(line) {
            // The array that it is in may open on the line above.
            let first = if previous == "[" { previous } else { line };
            return Format::Json(Span::of(first, text).start);
        } else if link::find(line).is_some() {
            found = Some(Format::Links);
        } else if iss::starts(line) {
            found.get_or_insert(Format::Iss);
        } else if is_misspelled_statement(line, next) {
            return Format::Native;
        }
        previous = line;
    }
    found.unwrap_or_else(|| if plain::has_grid(text) { Format::Plain } else { Format::Native })
}

/// Whether a line starts a JSON object, and not the rows of a matrix in braces.
fn opens_object(line: &str, next: &str) -> bool {
    let inside = line.trim_start_matches(['[', ' ']).strip_prefix('{').map(str::trim_start);
    let first = inside.map(|inside| if inside.is_empty() { next } else { inside });
    first.is_some_and(|first| first.starts_with('"') && first.contains(':'))
}

/// Whether a line is an object with a one-line puzzle. A setter's document would have arrays too.
fn is_json_row(line: &str) -> bool {
    let is_whole = line.trim_end_matches(',').ends_with('}');
    is_whole && !line.contains('[') && words::has_code(line, words::SURE_CODE)
}

fn first_word(line: &str) -> (&str, &str) {
    let (word, rest) =
        line.split_at(line.find(|c: char| !c.is_alphabetic() && c != '_').unwrap_or(line.len()));
    (word, rest.split('#').next().unwrap_or(rest).trim_end())
}

/// Whether a line is a statement, and not a title or a line of code that starts with a keyword.
fn is_statement(line: &str, next: &str) -> bool {
    let (word, rest) = first_word(line);
    let is = |keyword: &str| word.eq_ignore_ascii_case(keyword);
    let is_apart = rest.is_empty() || rest.starts_with(|c: char| c.is_whitespace() || c == '{');
    // A heading may start with this word too, but a rules text may have a link or a grid in it.
    if is("rules") {
        return rest.trim_start().starts_with('"');
    } else if !is_apart || !puzzle::keywords().any(is) {
        return false;
    }
    let rest = rest.trim_start();
    let starts_with_digit = rest.starts_with(|c: char| c.is_ascii_digit());
    // `Grid 01` may head a plain grid, and `x` may be a blank in one, so they do not decide.
    if is("grid") {
        return next.is_empty() || starts_with_digit && rest.contains(['x', 'X', '×']);
    } else if is("x") || is("v") {
        return false;
    }
    // The words that rules take, the one that `box` takes, and the start of `col3`.
    let words = crate::rules::RULES.iter().flat_map(|rule| rule.signature.words());
    let mut arguments = words.chain(["none", "col"]);
    let first = first_word(rest).0.to_lowercase();
    rest.is_empty()
        || starts_with_digit
        || rest.starts_with(['"', '{', '('])
        || arguments.any(|word| word == first)
        || ["require", "minimize", "maximize"].into_iter().any(is)
        || ["for", "rule"].into_iter().any(is)
            && (rest.ends_with('{') || rest.contains(": "))
            && !rest.contains(';')
}

/// Whether a line opens a map, or is a word with numbers and cells, as in no other format.
fn is_misspelled_statement(line: &str, next: &str) -> bool {
    let (word, rest) = first_word(line);
    let is_cell = |word: &str| words::place(word).is_some();
    let opens_map = if rest.is_empty() { next } else { rest.trim_start() }.starts_with('{');
    let items = || rest.split([' ', '\t', ':', ',', '|', '.']).filter(|item| !item.is_empty());
    let is_call =
        items().any(is_cell) && items().all(|item| is_cell(item) || item.parse::<i64>().is_ok());
    !word.is_empty() && (opens_map || is_call)
}
