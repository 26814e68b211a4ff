//! What the marks of a plain grid mean: digits, blanks, lists of candidates, or a player's entries.

use itertools::Itertools;

use super::alphabet::{self, Alphabet, FirstDigit};
use super::words::is_nothing;
use crate::diagnostic::{Error, Span, shorten};
use crate::formats::draft::Draft;

/// Whether a whole mark is an empty cell, where 0 is not a digit.
pub fn is_blank(mark: &str) -> bool {
    let is_character =
        mark.chars().exactly_one().is_ok_and(|c| alphabet::is_blank(c) || matches!(c, 'x' | 'X'));
    is_character || is_nothing(mark) || matches!(number(mark), Some(0 | -1))
}

/// A whole number, which a program may have printed as `5.`, `5.0` or `5e+00`.
fn number(mark: &str) -> Option<i64> {
    let number = mark.parse::<f64>().ok().filter(|n| n.fract() == 0.0 && !mark.starts_with('.'))?;
    Some(number as i64)
}

/// The puzzle of `side`² marks, which are slices of `text`.
pub fn read(
    marks: &[&str],
    side: usize,
    text: &str,
    first: Option<FirstDigit>,
) -> Result<Draft, Error> {
    let character = |mark: &&str| mark.chars().next().unwrap_or('.');
    if marks.iter().all(|mark| mark.chars().nth(1).is_none()) {
        let alphabet = Alphabet::of(marks.iter().map(character), side, first)?;
        fill(marks, side, text, |mark| alphabet.digit(character(&mark)).map(Vec::from_iter))
    } else {
        let numbers = Numbers::of(marks, side, first)?;
        fill(marks, side, text, |mark| numbers.digits(mark))
    }
}

/// `allowed` gives the digits that a mark allows, or none if it says nothing.
fn fill(
    marks: &[&str],
    side: usize,
    text: &str,
    allowed: impl Fn(&str) -> Result<Vec<i64>, Error>,
) -> Result<Draft, Error> {
    let mut draft = Draft::classic(side)?;
    for (cell, mark) in draft.board().cells().zip(marks) {
        let digits = allowed(mark).map_err(|error| error.label(Span::of(mark, text), ""))?;
        if !digits.is_empty() {
            draft.restrict(cell, &digits);
        }
    }
    Ok(draft)
}

/// How to read marks of which some have several characters.
struct Numbers {
    side: i64,
    /// What is added to a number: 1 if they count from 0.
    shift: i64,
    /// Whether `679` is three candidates. One such mark alone is a mistake.
    has_lists: bool,
    /// Whether a word such as `NaN` is a blank. Beside other blanks it is a failed number.
    has_words: bool,
}

impl Numbers {
    fn of(marks: &[&str], side: usize, first: Option<FirstDigit>) -> Result<Self, Error> {
        let times = |value: i64| marks.iter().filter(|mark| number(mark) == Some(value)).count();
        let blanks = marks.iter().filter(|mark| is_blank(mark) || mark.is_empty()).count();
        let could_count_from_zero =
            (1..=side).contains(&times(0)) && blanks > times(0) && times(side as i64) == 0;
        if first.is_none() && could_count_from_zero {
            return Err(alphabet::ambiguous(side - 1, side));
        }
        let is_list =
            |mark: &&&str| mark.len() > 1 && mark.bytes().all(|c| matches!(c, b'1'..=b'9'));
        Ok(Self {
            side: side as i64,
            shift: i64::from(first == Some(FirstDigit::Zero)),
            has_lists: side <= 9 && marks.iter().filter(is_list).count() > 2,
            has_words: blanks == marks.iter().filter(|mark| is_nothing(mark)).count(),
        })
    }

    fn digits(&self, mark: &str) -> Result<Vec<i64>, Error> {
        let Self { side, shift, .. } = *self;
        let is_digit = |digit: &i64| (1..=side).contains(digit);
        let listed: Option<Vec<i64>> =
            mark.chars().map(|c| c.to_digit(10).map(i64::from).filter(is_digit)).collect();
        let is_entered =
            mark.strip_prefix('u').and_then(number).is_some_and(|digit| is_digit(&digit));
        match (number(mark).map(|number| number.saturating_add(shift)).filter(is_digit), listed) {
            (Some(digit), _) => Ok(vec![digit]),
            (_, Some(digits)) if self.has_lists || digits.is_empty() => Ok(digits),
            _ if is_entered || is_blank(mark) && (self.has_words || !is_nothing(mark)) => {
                Ok(vec![])
            }
            _ => Err(alphabet::stranger(&shorten(mark), side, 1 - shift, side - shift)),
        }
    }
}
