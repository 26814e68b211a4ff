//! A classic puzzle with a character for each cell.

use super::alphabet::{Alphabet, FirstDigit};
use crate::board::Cell;
use crate::diagnostic::{Error, Span};
use crate::formats::draft::Draft;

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

impl Line {
    /// Reads `word`, which is a slice of `text`.
    pub(crate) fn read(word: &str, text: &str, first: Option<FirstDigit>) -> Result<Self, Error> {
        let at = |part| move |error: Error| error.label(Span::of(part, text), "");
        let length = word.chars().count();
        let side = length.isqrt();
        if side * side != length || !SIDES.contains(&side) {
            let error = Error::at(Span::of(word, text), format!("this puzzle has {length} cells"));
            return Err(error.help(FORM));
        }
        let alphabet = Alphabet::of(word.chars(), side, first).map_err(at(word))?;
        let mut givens = Vec::with_capacity(length / 2);
        for (index, (start, mark)) in word.char_indices().enumerate() {
            match alphabet.digit(mark) {
                Ok(None) => {}
                Ok(Some(digit)) => givens.push((Cell::new(index / side, index % side), digit)),
                Err(error) => return Err(at(&word[start..start + mark.len_utf8()])(error)),
            }
        }
        Ok(Self { side, givens })
    }

    /// With the words around it that may be rules.
    pub(crate) fn draft(&self, prose: String) -> Result<Draft, Error> {
        let mut draft = Draft::classic(self.side)?;
        self.givens.iter().for_each(|&(cell, digit)| draft.spec.give(cell, digit));
        draft.prose = prose;
        Ok(draft)
    }
}

/// The help for a line that is not such a puzzle.
pub const FORM: &str = "a 9x9 on one line has 81 characters, with `.` for an empty cell";
