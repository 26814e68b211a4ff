//! Which characters of a plain grid are digits, and which are blanks.
//!
//! A 16x16 is written with `1-9A-G`, `0-9A-F` or `A-P`. Nothing in the file says which, so the
//! characters that occur must rule out all but one.

use std::fmt::Display;

use crate::diagnostic::{Code, Error};

/// The character that a plain grid uses for its lowest digit, which is read as 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum FirstDigit {
    /// `0` to `9`, then letters.
    #[cfg_attr(feature = "cli", value(name = "0"))]
    Zero,
    /// `1` to `9`, then letters. `0` is a blank.
    #[cfg_attr(feature = "cli", value(name = "1"))]
    One,
    /// Letters only. `0` is a blank.
    #[cfg_attr(feature = "cli", value(name = "A"))]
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
            _ => {
                let (low, high) = (character(self.first), character(self.first + self.side - 1));
                Err(stranger(&mark.escape_debug().to_string(), self.side.into(), low, high))
            }
        }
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
    let has_letter = |letters: std::ops::Range<u32>| letters.filter(|&k| k != X).any(has);
    if !(1..A).any(has) && has_letter(A..A + side) {
        // Unless a letter lies past the end of the other alphabets, they fit too.
        return match has_letter(side + 1..A + side) {
            true => Ok(A),
            false => {
                Err(Error::new("the letters of this grid could count from A = 1, or from A = 10")
                    .with_code(Code::UnknownAlphabet))
            }
        };
    }
    let zero_is_no_blank = has(0) && has_other_blank;
    let is_empty = !(0..36).any(|k| k != X && has(k));
    // A digit is given at most once in each row.
    if has(side) || zeros > side || is_empty || side <= 9 && !zero_is_no_blank {
        Ok(1)
    } else if side > 9 && zero_is_no_blank {
        Ok(0)
    } else {
        Err(ambiguous(character(side - 1), character(side)))
    }
}

/// The error for a grid whose highest digit could be `below`, or `top`.
pub fn ambiguous(below: impl Display, top: impl Display) -> Error {
    Error::new(format!("the digits of this grid could be 0 to {below}, or 1 to {top}"))
        .with_code(Code::UnknownAlphabet)
}

/// The error for a mark that is neither a digit nor a blank.
pub fn stranger(mark: &str, side: i64, low: impl Display, high: impl Display) -> Error {
    Error::new(format!("`{mark}` is not a digit of a {side}x{side} grid"))
        .help(format!("the digits are {low} to {high}, and `.` is an empty cell"))
}
