//! The words of a line: which are a comment, which may be a whole puzzle, and which stand where a
//! puzzle was lost.

use itertools::Itertools;

use super::alphabet::is_blank;
use crate::diagnostic::Span;
use crate::syntax::map;

/// The characters of the smallest puzzle on one line, a 4x4.
pub const SMALL_CODE: usize = 16;

/// A word of this many characters, a 6x6, is too long for a row, and so is a whole puzzle.
pub const SURE_CODE: usize = 36;

/// The characters of a 9x9. Only a larger puzzle needs letters.
pub const USUAL_CODE: usize = 81;

/// What parts the fields of a table's row.
pub const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// Words that programs print for a missing value.
const NOTHING: [&str; 5] = ["none", "null", "nan", "nil", "missing"];

/// What spreadsheets show for a formula that failed.
const FAILURES: [&str; 8] =
    ["#VALUE!", "#N/A", "#REF!", "#NUM!", "#DIV/0!", "#NAME?", "#NULL!", "#ERROR!"];

/// The runs of letters, digits and blanks. A `+` stays inside a word, so that `5.38E+80` is one
/// word, and a piece of a longer code is not taken for a puzzle.
pub fn of(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| !c.is_alphanumeric() && !is_blank(c) && c != '+';
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// The letters of a word, except `x`, which may be a blank.
pub fn letters(word: &str) -> usize {
    word.chars().filter(|&c| c.is_alphabetic() && !matches!(c, 'x' | 'X')).count()
}

/// Whether a word is a code: a puzzle on one line, whole or damaged. Names, hashes and ruled lines
/// are not.
pub fn is_code(word: &str) -> bool {
    if word.len() < SMALL_CODE || is_huge(word) {
        return false;
    }
    let length = word.chars().count();
    if !word.contains(char::is_alphanumeric) {
        let is_empty_grid = |blank| blank == '.' || blank != '-' && length == USUAL_CODE;
        return word.chars().all_equal_value().is_ok_and(is_empty_grid);
    }
    let is_lettered_grid = length > USUAL_CODE || length >= SURE_CODE && is_square(length);
    let is_marks = 2 * letters(word) < length || word.is_ascii() && is_lettered_grid;
    length >= SMALL_CODE && !is_hash(word) && (is_marks || word.contains("..") && word.is_ascii())
}

pub fn is_square(number: usize) -> bool {
    number.isqrt().pow(2) == number
}

/// The row and column of a word such as `r3c10`, in either case.
pub fn place(word: &str) -> Option<(i64, i64)> {
    let (row, column) = word.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    Some((row.parse::<u8>().ok()?.into(), column.parse::<u8>().ok()?.into()))
}

/// The value of a character of `0-9A-Za-z`, from 0 to 61.
pub fn base_62(mark: char) -> Option<u32> {
    Some(mark.to_digit(36)? + if mark.is_lowercase() { 26 } else { 0 })
}

/// Whether a word is a hash or a UUID.
pub fn is_hash(word: &str) -> bool {
    (32..=64).contains(&word.len())
        && word.bytes().all(|c| c.is_ascii_hexdigit() || c == b'-')
        && (3..word.len() * 3 / 4).contains(&letters(word))
}

/// Whether a line has a puzzle of at least `shortest` characters outside its comment.
pub fn has_code(line: &str, shortest: usize) -> bool {
    of(split_comment(line).0).any(|word| is_code(word) && word.chars().count() >= shortest)
}

pub fn is_nothing(word: &str) -> bool {
    NOTHING.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// A field without the spaces, quotes and brackets around it.
pub fn bare(field: &str) -> &str {
    field.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '[' | ']'))
}

/// Whether a field says that its value is missing, or [was ruined](is_ruined).
pub fn is_lost(field: &str) -> bool {
    let field = bare(field);
    is_nothing(field) || field.eq_ignore_ascii_case("n/a") || is_ruined(field)
}

/// Whether a text has what a spreadsheet makes of a puzzle: a number such as `5.38E+80`, or an error.
pub fn is_ruined(text: &str) -> bool {
    of(text).any(is_huge) || FAILURES.iter().any(|failure| text.contains(failure))
}

/// Whether a word is a number with an exponent, and has at least as many digits as a row.
fn is_huge(word: &str) -> bool {
    (word.contains('E') || word.contains('e'))
        && word.contains(['+', '.'])
        && word.parse::<f64>().is_ok_and(|number| number >= 1e8 && number.is_finite())
}

/// A line as its content and its comment, without the spaces around them.
///
/// The `#` of `#12` or of a name in a row is not a comment, if there is a puzzle beside it. Nor
/// is one in quotes.
pub fn split_comment(line: &str) -> (&str, &str) {
    let line = map::trim(line);
    if ["//", "%", "```", "~~~"].iter().any(|start| line.starts_with(start)) {
        return line.split_at(0);
    } else if !line.contains('#') {
        return line.split_at(line.len());
    }
    let code = of(line).find(|word| is_code(word)).map(|word| Span::of(word, line).start);
    let is_row = code.is_some() || is_ruined(line);
    let last_separator = code.and_then(|code| line[..code].rfind(SEPARATORS));
    let mut is_quoted = false;
    let opens_comment = |&at: &usize| {
        if line[at..].starts_with('"') {
            is_quoted = !is_quoted;
            return false;
        }
        let rest = &line[at + 1..];
        let is_number = is_row && starts_with_number(if at > 0 { rest.trim_start() } else { rest });
        let is_name = at > 0 && last_separator.is_some_and(|separator| at < separator) || is_quoted;
        !is_number && !is_name && !FAILURES.iter().any(|failure| line[at..].starts_with(failure))
    };
    let start = line.match_indices(['#', '"']).map(|found| found.0).find(opens_comment);
    let (content, comment) = line.split_at(start.unwrap_or(line.len()));
    (map::trim(content), comment)
}

/// Whether a text starts with a word that is a short number.
fn starts_with_number(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
        && of(text).next().is_some_and(|word| word.len() < SMALL_CODE && !is_ruined(word))
}

/// A line without the spaces around it, unless it is only a comment or a code fence.
pub fn significant(line: &str) -> Option<&str> {
    let line = map::trim(line);
    let may_be_comment = line.starts_with(['#', '/', '%', '`', '~']);
    (!may_be_comment || !split_comment(line).0.is_empty()).then_some(line)
}

/// The [`significant`] lines of a text, including the blank ones.
pub fn content(text: &str) -> impl Iterator<Item = &str> + Clone {
    map::split_lines(text).filter_map(significant)
}
