//! One line of a list of puzzles: a character for each cell, and whatever words surround it.

use super::alphabet::{self, Alphabet, FirstDigit};
use crate::board::Cell;
use crate::error::{Error, Span};
use crate::syntax::shorten;

/// The sides whose digits are one character each.
const SIDES: std::ops::RangeInclusive<usize> = 4..=35;

/// A classic puzzle: a square grid with its default boxes, the digits 1 to `side`, and givens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The number of rows, and of columns.
    pub side: usize,
    /// The givens, in reading order.
    pub givens: Vec<(Cell, i64)>,
}

/// Reads one line of a list of puzzles. A comment or a blank line gives `None`.
///
/// The puzzle is the line's longest word, or the first of them: a name, a rating or
/// `:count:solution` may stand beside it. The places in an error are places in `line`.
///
/// ```
/// let line = sudokuc::import::one_line("..13........41.. easy")?.unwrap();
/// assert_eq!((line.side, line.givens.len()), (4, 4));
/// assert_eq!(sudokuc::import::one_line("# a comment")?, None);
/// # Ok::<(), sudokuc::Error>(())
/// ```
pub fn one_line(line: &str) -> Result<Option<Line>, Error> {
    read(line, None)
}

pub fn read(line: &str, first: Option<FirstDigit>) -> Result<Option<Line>, Error> {
    let Some(word) = longest_word(line) else { return Ok(None) };
    let length = word.chars().count();
    let side = length.isqrt();
    if side * side != length || !SIDES.contains(&side) {
        return Err(not_square(word, length).label(Span::of(word, line), ""));
    }
    let alphabet = Alphabet::of(word.chars(), side, first)
        .map_err(|error| error.label(Span::of(word, line), ""))?;
    let mut givens = Vec::with_capacity(length / 2);
    for (index, (at, mark)) in word.char_indices().enumerate() {
        match alphabet.digit(mark) {
            Ok(None) => {}
            Ok(Some(digit)) => givens.push((Cell::new(index / side, index % side), digit)),
            Err(error) => {
                return Err(error.label(Span::of(&word[at..at + mark.len_utf8()], line), ""));
            }
        }
    }
    Ok(Some(Line { side, givens }))
}

fn longest_word(line: &str) -> Option<&str> {
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let code = if line.starts_with("//") { "" } else { line.split('#').next()? };
    let words = code.split(|c: char| !c.is_alphanumeric() && !alphabet::is_blank(c));
    words.filter(|word| !word.is_empty()).min_by_key(|word| std::cmp::Reverse(word.len()))
}

fn not_square(word: &str, length: usize) -> Error {
    let message = match length {
        0..16 => format!("expected a puzzle on one line, found `{}`", shorten(word)),
        _ => format!("this puzzle has {length} cells"),
    };
    Error::new(message).help("a 9x9 on one line has 81 characters, with `.` for an empty cell")
}
