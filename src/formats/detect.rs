//! Which format a text is in. It goes by content alone, since a pipe has no file name.
//!
//! One statement anywhere makes a text native, so a `.sudoku` file is known by its first line, and
//! one with mistakes gets the errors of the language. So does a text that is in no format.

use super::{Options, content, iss, line, link, plain, significant};
use crate::puzzle;
use crate::syntax::map;

pub enum Format {
    Native,
    Links,
    /// A JSON object starts at this byte.
    Json(usize),
    Iss,
    Plain,
}

/// Whether a text is for [`Puzzle::parse`](crate::Puzzle::parse), and not for [`translate`](super::translate).
pub fn is_native(text: &str) -> bool {
    matches!(format(text), Format::Native)
}

pub fn format(text: &str) -> Format {
    let mut found = None;
    let mut lines = content(text).filter(|line| !line.is_empty()).peekable();
    while let Some(line) = lines.next() {
        let next = lines.peek().copied().unwrap_or("");
        if is_statement(line, next) {
            return Format::Native;
        }
        if opens_object(line, next) {
            return Format::Json(nom::Offset::offset(text, line));
        } else if link::find(line).is_some() {
            found = Some(Format::Links);
        } else if iss::starts(line) {
            found.get_or_insert(Format::Iss);
        } else if is_misspelled_statement(line, next) {
            return Format::Native;
        }
    }
    found.unwrap_or_else(|| if plain::has_grid(text) { Format::Plain } else { Format::Native })
}

impl Options {
    /// If a text starts a list of classic puzzles, one a line: the number of lines above the first.
    ///
    /// Such a list can be read as it arrives, with [`one_line`](Self::one_line). `head` is the
    /// start of the text, in whole lines.
    pub fn list_start(&self, head: &str) -> Option<usize> {
        let is_code = |word: &&str| word.len() >= line::SHORTEST_CODE;
        let mut first = None;
        for (above, text) in map::split_lines(head).enumerate() {
            let Some(text) = significant(text).filter(|text| !text.is_empty()) else { continue };
            if is_statement(text, "")
                || is_misspelled_statement(text, "")
                || iss::starts(text)
                || link::find(text).is_some()
            {
                return None;
            } else if line::longest_words(text).first().is_some_and(is_code)
                && !plain::is_heading(text)
            {
                // A list may start with a bad line.
                first.get_or_insert(above);
                if self.one_line(text).is_ok() {
                    return first;
                }
            } else if !plain::is_heading(text) || plain::names_a_variant(text) {
                return None;
            }
        }
        None
    }
}

/// Whether a line starts a JSON object, and not the rows of a matrix in braces.
fn opens_object(line: &str, next: &str) -> bool {
    let inside = line.trim_start_matches(['[', ' ']).strip_prefix('{').map(str::trim_start);
    let first = inside.map(|inside| if inside.is_empty() { next } else { inside });
    first.is_some_and(|first| first.starts_with('"') && first.contains(':'))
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
    if !is_apart || !puzzle::keywords().any(is) {
        return false;
    }
    let rest = rest.trim_start();
    let starts_with_digit = rest.starts_with(|c: char| c.is_ascii_digit());
    // `Grid 01` heads a plain grid, and `x` is a blank in one. Other lines will tell.
    if is("grid") {
        return next.is_empty() || starts_with_digit && rest.contains(['x', 'X', '×']);
    } else if is("x") || is("v") {
        return false;
    }
    let arguments = ["main", "anti", "none", "white", "black", "x", "v", "row", "col", "box"];
    let first = first_word(rest).0.to_lowercase();
    rest.is_empty()
        || starts_with_digit
        || rest.starts_with(['"', '{', '('])
        || arguments.contains(&first.as_str())
        || ["require", "minimize", "maximize"].into_iter().any(is)
        || ["for", "rule"].into_iter().any(is)
            && (rest.ends_with('{') || rest.contains(": "))
            && !rest.contains(';')
}

/// Whether a line opens a map or names a cell, as no other format does.
fn is_misspelled_statement(line: &str, next: &str) -> bool {
    let (word, rest) = first_word(line);
    let is_cell = |word: &str| {
        let place = word.strip_prefix(['r', 'R']).and_then(|place| place.split_once(['c', 'C']));
        let is_number = |text: &str| (1..=2).contains(&text.len()) && text.parse::<u8>().is_ok();
        place.is_some_and(|(row, column)| is_number(row) && is_number(column))
    };
    let opens_map = if rest.is_empty() { next } else { rest.trim_start() }.starts_with('{');
    !word.is_empty()
        && (opens_map
            || rest
                .split([' ', '\t', ':', ','])
                .any(|item| item.split("..").next().is_some_and(is_cell)))
}
