//! Givens listed as three numbers each, as integer programming tutorials have them.

use itertools::Itertools;

use super::lines::Row;
use crate::diagnostic::{Error, Span};
use crate::formats::draft::Draft;

/// The order of the numbers in a triple, which cannot be told from the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TripleOrder {
    /// Row, column, digit.
    DigitLast,
    /// Digit, row, column.
    DigitFirst,
}

/// Three numbers, of which none is a packed part of a row, as `070` is.
fn triple(row: &Row) -> Option<[i64; 3]> {
    let number = |word: &&str| {
        word.parse().ok().filter(|_| matches!(word.as_bytes(), [_] | [b'1'..=b'9', _]))
    };
    let [a, b, c] = row.words.iter().map(number).collect_array()?;
    Some([a?, b?, c?])
}

/// Whether most rows are triples. No grid has three cells a side.
pub fn are(rows: &[Row]) -> bool {
    rows.len() > 1 && 4 * rows.iter().filter_map(triple).count() > 3 * rows.len()
}

/// The grid is the smallest of 4x4, 6x6, 9x9, 16x16… that has all the numbers.
pub fn read(rows: &[Row], text: &str, order: Option<TripleOrder>) -> Result<Draft, Error> {
    let place = |row: &Row| Span::of(row.text.trim(), text);
    let order = order.ok_or_else(|| {
        Error::at(place(&rows[0]), "these are triples, and their order cannot be told from the numbers")
            .help("give `--triples rcv` for row, column, value, or `--triples vrc` for value, row, column")
    })?;
    let most = rows.iter().filter_map(triple).flatten().max().unwrap_or(0) as usize;
    let side = [4, 6, 9, 16, 25, 36, 49].into_iter().find(|&side| side >= most).unwrap_or(64);
    let mut draft = Draft::classic(side)?;
    for row in rows {
        let given = triple(row).and_then(|[a, b, c]| match order {
            TripleOrder::DigitLast => Some((draft.cell(a, b)?, c)),
            TripleOrder::DigitFirst => Some((draft.cell(b, c)?, a)),
        });
        let given = given.filter(|&(_, digit)| draft.board().digits.contains(digit));
        let (cell, digit) = given.ok_or_else(|| {
            Error::at(place(row), format!("expected three numbers from 1 to {side}"))
        })?;
        draft.spec.give(cell, digit);
    }
    Ok(draft)
}
