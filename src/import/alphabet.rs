//! Which characters of a plain grid are digits, and which are blanks.
//!
//! A 16x16 is written with `1-9A-G`, `0-9A-F` or `A-P`. Nothing in the file says which, so the
//! characters that occur must rule out all but one.

use crate::error::Error;

/// The character that a plain grid uses for its lowest digit, which is read as 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstDigit {
    /// `0` to `9`, then letters.
    Zero,
    /// `1` to `9`, then letters. `0` is a blank.
    One,
    /// Letters only. `0` is a blank.
    A,
}

const A: u32 = 10;
const X: u32 = 33;

/// Whether a character is an empty cell in every alphabet.
pub fn is_blank(mark: char) -> bool {
    matches!(mark, '.' | '_' | '*' | '-' | '?' | '·')
}

/// The characters of one grid.
#[derive(Clone, Copy)]
pub struct Alphabet {
    /// The lowest digit's character, as a digit of base 36.
    first: u32,
    side: u32,
}

impl Alphabet {
    /// The alphabet that is `stated`, or else the only one that fits the marks.
    pub fn of(
        marks: impl Iterator<Item = char>,
        side: usize,
        stated: Option<FirstDigit>,
    ) -> Result<Self, Error> {
        let side = side as u32;
        let first = match stated {
            Some(FirstDigit::Zero) => 0,
            Some(FirstDigit::One) => 1,
            Some(FirstDigit::A) => A,
            None => first_digit(marks, side)?,
        };
        Ok(Self { first, side })
    }

    /// The digit, from 1, that a mark stands for, or `None` for a blank.
    pub fn digit(self, mark: char) -> Result<Option<i64>, Error> {
        match mark.to_digit(36) {
            Some(k) if k.wrapping_sub(self.first) < self.side => {
                Ok(Some(i64::from(k - self.first + 1)))
            }
            Some(0 | X) => Ok(None),
            None if is_blank(mark) => Ok(None),
            _ => Err(self.stranger(mark)),
        }
    }

    #[cold]
    fn stranger(self, mark: char) -> Error {
        let Self { first, side } = self;
        let (low, high) = (character(first), character(first + side - 1));
        Error::new(format!("`{}` is not a digit of a {side}x{side} grid", mark.escape_debug()))
            .help(format!("the digits are {low} to {high}, and `.` is an empty cell"))
    }
}

fn character(k: u32) -> char {
    char::from_digit(k.min(35), 36).map_or('?', |c| c.to_ascii_uppercase())
}

fn first_digit(marks: impl Iterator<Item = char>, side: u32) -> Result<u32, Error> {
    // Bit k is the character k of base 36, and bit 36 is any other.
    let (seen, zeros) = marks.fold((0u64, 0), |(seen, zeros), mark| {
        (seen | 1 << mark.to_digit(36).unwrap_or(36), zeros + u32::from(mark == '0'))
    });
    let has = |k: u32| k < 36 && seen >> k & 1 == 1;
    let has_other_blank = seen >> 36 == 1 || (has(X) && side < X);
    let has_letters = (A..A + side).any(|k| k != X && has(k));
    if !(1..A).any(has) && has_letters {
        return Ok(A);
    }
    // A digit is given at most once in each row.
    if has(side) || zeros > side || (side <= 9 && !(has(0) && has_other_blank)) {
        return Ok(1);
    }
    if side > 9 && has(0) && has_other_blank {
        return Ok(0);
    }
    if seen & ((1 << 36) - 1) & !(1 << X) == 0 {
        return Ok(1);
    }
    let (below, top) = (character(side - 1), character(side));
    Err(Error::new(format!("the digits of this grid could be 0 to {below}, or 1 to {top}"))
        .help("say which with `--first-digit 0` or `--first-digit 1`"))
}
