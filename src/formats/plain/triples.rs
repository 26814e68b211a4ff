//! Givens listed as three numbers each, as integer programming tutorials have them.

use itertools::Itertools;

use super::lines::Row;
use crate::diagnostic::{Code, Error, Span};
use crate::formats::draft::Draft;

/// The order of the numbers in a triple, which cannot be told from the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum TripleOrder {
    /// Row, column, digit.
    #[cfg_attr(feature = "cli", value(name = "rcv"))]
    DigitLast,
    /// Digit, row, column.
    #[cfg_attr(feature = "cli", value(name = "vrc"))]
    DigitFirst,
}

/// Three numbers if they could be read, and where they are.
pub type Triple<'a> = (Option<[i64; 3]>, &'a str);

/// The triples of some rows, if most of the rows are triples. No grid has three cells a side.
pub fn of<'a>(rows: &[Row<'a>], order: Option<TripleOrder>) -> Option<Vec<Triple<'a>>> {
    let mostly = |all: &Vec<Triple>| {
        all.len() > 1 && 4 * all.iter().filter(|triple| triple.0.is_some()).count() > 3 * all.len()
    };
    let apart = rows.iter().map(|row| (spaced(&row.words), row.text.trim())).collect();
    Some(apart).filter(mostly).or_else(|| {
        let words = rows.iter().flat_map(|row| &row.words);
        // `123 456 789` is a row of a solved grid too, but that repeats no digit.
        let repeats = || words.clone().any(|word| !word.chars().all_unique());
        let has_blanks = words.clone().any(|word| word.contains(['0', '.']));
        let together = words.clone().map(|&word| (packed(word), word)).collect();
        Some(together).filter(|all| mostly(all) && (order.is_some() || repeats() && !has_blanks))
    })
}

/// Three numbers, of which none is a packed part of a row, as `070` is.
fn spaced(words: &[&str]) -> Option<[i64; 3]> {
    let number = |word: &&str| {
        word.parse().ok().filter(|_| matches!(word.as_bytes(), [_] | [b'1'..=b'9', _]))
    };
    let [a, b, c] = words.iter().map(number).collect_array()?;
    Some([a?, b?, c?])
}

/// Three digits in one word.
fn packed(word: &str) -> Option<[i64; 3]> {
    let digits: [u8; 3] = word.as_bytes().try_into().ok()?;
    let are_digits = digits.iter().all(|digit| matches!(digit, b'1'..=b'9'));
    are_digits.then(|| digits.map(|digit| i64::from(digit - b'0')))
}

/// The grid is the smallest of 4x4, 6x6, 9x9, 16x16… that has all the numbers.
pub fn read(triples: &[Triple], text: &str, order: Option<TripleOrder>) -> Result<Draft, Error> {
    let order = order.ok_or_else(|| {
        let message = "these are triples, and their order cannot be told from the numbers";
        Error::at(Span::of(triples[0].1, text), message).with_code(Code::UnknownTripleOrder)
    })?;
    let most = triples.iter().filter_map(|triple| triple.0).flatten().max().unwrap_or(0) as usize;
    let side = [4, 6, 9, 16, 25, 36, 49].into_iter().find(|&side| side >= most).unwrap_or(64);
    let mut draft = Draft::classic(side)?;
    for (numbers, place) in triples {
        let given = numbers.and_then(|[a, b, c]| match order {
            TripleOrder::DigitLast => Some((draft.cell(a, b)?, c)),
            TripleOrder::DigitFirst => Some((draft.cell(b, c)?, a)),
        });
        let given = given.filter(|&(_, digit)| draft.board().digits.contains(digit));
        let (cell, digit) = given.ok_or_else(|| {
            Error::at(Span::of(place, text), format!("expected three numbers from 1 to {side}"))
        })?;
        draft.spec.give(cell, digit);
    }
    Ok(draft)
}
