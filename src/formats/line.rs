//! One line of a list of puzzles: a character for each cell, and whatever words surround it.

use itertools::Itertools;

use super::alphabet::{self, Alphabet, FirstDigit};
use super::{Options, codes, link, significant};
use crate::board::Cell;
use crate::diagnostic::shorten;
use crate::diagnostic::{Error, Span};

/// The sides whose digits are one character each.
const SIDES: std::ops::RangeInclusive<usize> = 4..=35;

/// A word of this many characters is too long for a row, and so is a whole puzzle.
pub const SHORTEST_CODE: usize = 36;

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
/// The puzzle is the line's longest word: a name, a rating, the solution or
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

impl Options {
    /// [`one_line`], for a list whose alphabet may be stated.
    pub fn one_line(&self, line: &str) -> Result<Option<Line>, Error> {
        read(line, self.first_digit)
    }
}

pub fn read(line: &str, first: Option<FirstDigit>) -> Result<Option<Line>, Error> {
    let Some(word) = puzzle_word(line)? else { return Ok(None) };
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

/// The runs of letters, digits and blanks, up to a comment.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let code = significant(line).and_then(|line| line.split('#').next()).unwrap_or("");
    code.split(|c: char| !c.is_alphanumeric() && !alphabet::is_blank(c)).filter(|w| !w.is_empty())
}

/// The words that no other word of the line is longer than.
pub fn longest_words(line: &str) -> Vec<&str> {
    words(line).max_set_by_key(|word| word.chars().count())
}

/// The word that is the puzzle. Nothing that changes the puzzle may stand beside it.
fn puzzle_word(line: &str) -> Result<Option<&str>, Error> {
    let longest = longest_words(line);
    let is_solved =
        |word: &str| !word.contains(|c| matches!(c, '0' | 'x' | 'X') || alphabet::is_blank(c));
    let Some(&word) = longest.iter().find(|word| !is_solved(word)).or(longest.first()) else {
        return Ok(None);
    };
    let refuse = |message: &str| Err(Error::at(Span::of(word, line), message));
    let is_foreign = line.contains('~') || line.contains('/') && link::find(line).is_some();
    if is_foreign
        || codes::is_pencilmarks(word)
        || longest.iter().any(|word| codes::is_layout(word))
    {
        return refuse("this is not a classic puzzle");
    }
    // A spreadsheet turns a puzzle into a number, and leaves the solution as the longest word.
    let follows_field = || line[..Span::of(word, line).start].contains([',', ';', '\t']);
    let is_damaged = |other: &str| other.len() < word.len() && 2 * other.len() > word.len();
    if is_solved(word)
        && word.len() >= SHORTEST_CODE
        && (follows_field() || words(line).any(is_damaged))
    {
        return refuse("this is a solution, and the puzzle beside it is missing or damaged");
    }
    Ok(Some(word))
}

fn not_square(word: &str, length: usize) -> Error {
    let message = match length {
        0..16 => format!("expected a puzzle on one line, found `{}`", shorten(word)),
        _ => format!("this puzzle has {length} cells"),
    };
    Error::new(message).help("a 9x9 on one line has 81 characters, with `.` for an empty cell")
}
