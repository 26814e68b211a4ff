//! Puzzles in one word: classics, two killer codes, jigsaws, and a slot for every candidate.

use itertools::Itertools;

use super::alphabet::FirstDigit;
use super::classic::Line;
use super::words::base_62;
use crate::board::Cell;
use crate::diagnostic::{Error, Span, shorten};
use crate::formats::draft::Draft;
use crate::rules;

/// In a compact killer, each character that points at another cell of its cage.
const POINTERS: [(char, (isize, isize)); 8] = [
    ('<', (0, -1)),
    ('>', (0, 1)),
    ('^', (-1, 0)),
    ('v', (1, 0)),
    ('`', (-1, -1)),
    ('\'', (-1, 1)),
    (',', (1, -1)),
    ('.', (1, 1)),
];

/// A puzzle's kind, and the slices of the text that state it.
#[derive(Clone, Copy)]
pub enum Coded<'a> {
    Classic(&'a str),
    /// With the side of its grid.
    Pencilmarks(&'a str, usize),
    Jigsaw {
        givens: Option<&'a str>,
        layout: &'a str,
    },
    Killer(&'a str),
}

impl<'a> Coded<'a> {
    /// What a word of letters, digits and blanks is.
    pub fn of(word: &'a str) -> Self {
        if let Some(side) = pencilmark_side(word) {
            return Self::Pencilmarks(word, side);
        }
        match word.split_at_checked(word.len() / 2) {
            _ if is_layout(word) => Self::Jigsaw { givens: None, layout: word },
            Some((givens, layout)) if givens.len() == layout.len() && is_layout(layout) => {
                Self::Jigsaw { givens: Some(givens), layout }
            }
            _ => Self::Classic(word),
        }
    }

    /// The places in an error are places in `text`.
    pub fn read(self, text: &str, first: Option<FirstDigit>) -> Result<Draft, Error> {
        let at = |word| move |error: Error| error.label(Span::of(word, text), "");
        match self {
            Self::Classic(word) => Line::read(word, text, first)?.draft(String::new()),
            Self::Pencilmarks(word, side) => pencilmarks(word, side).map_err(at(word)),
            Self::Jigsaw { givens, layout } => {
                let mut draft = match givens {
                    Some(givens) => Line::read(givens, text, first)?.draft(String::new())?,
                    None => Draft::classic(layout.len().isqrt()).map_err(at(layout))?,
                };
                draft.set_houses(None, vec![]);
                draft.add_regions(draft.grouped(layout.bytes().map(Some)));
                Ok(draft)
            }
            Self::Killer(word) => word
                .strip_prefix("3x3:")
                .map_or_else(|| compact_killer(word), sumocue)
                .map_err(at(word)),
        }
    }
}

/// The killer codes of a line. No other format has their punctuation.
pub fn killers(line: &str) -> impl Iterator<Item = &str> {
    let is_killer = |word: &&str| {
        let pointers = || word.matches(['<', '>', '^', '`']).count();
        word.starts_with("3x3:") || word.len() > 64 && pointers() > 8 && !word.contains(['/', '|'])
    };
    let may_have_any = line.bytes().any(|c| matches!(c, b':' | b'<' | b'>' | b'^' | b'`'));
    (if may_have_any { line } else { "" }).split_whitespace().filter(is_killer)
}

/// Whether a word shares a square out into regions, and is not a solved grid with a few mistakes.
pub fn is_layout(word: &str) -> bool {
    let (labels, side) = (word.as_bytes(), word.len().isqrt());
    if side < 4 || side * side != labels.len() || !labels.iter().all(u8::is_ascii_alphanumeric) {
        return false;
    }
    let mut sizes = [0; 128];
    labels.iter().for_each(|&label| sizes[usize::from(label)] += 1);
    let labels_in = |row: &[u8]| row.iter().fold(0u128, |set, label| set | 1 << label).count_ones();
    let repeats = |row: &[u8]| side - labels_in(row) as usize;
    sizes.iter().all(|&size| size == 0 || size == side)
        && labels.chunks(side).map(repeats).sum::<usize>() >= side
}

/// The side, if a word has a slot for each digit of each cell, with `.` for one that is ruled out.
fn pencilmark_side(word: &str) -> Option<usize> {
    let side = (4..=9).find(|side| side * side * side == word.len())?;
    let fits = |slots: &[u8]| {
        slots.iter().zip(b'1'..).all(|(&slot, digit)| slot == digit || matches!(slot, b'.' | b'0'))
    };
    // At 64 characters it could be an 8x8, but that could not have a digit in every slot.
    let is_filled = |slots: &[u8]| side > 4 || slots.iter().any(|&slot| slot > b'0');
    word.as_bytes().chunks(side).all(|slots| fits(slots) && is_filled(slots)).then_some(side)
}

fn pencilmarks(word: &str, side: usize) -> Result<Draft, Error> {
    let mut draft = Draft::classic(side)?;
    for (cell, slots) in draft.board().cells().zip(word.as_bytes().chunks(side)) {
        let digits = slots.iter().filter(|&&slot| slot > b'0').map(|slot| i64::from(slot - b'0'));
        match digits.collect_vec() {
            digits if digits.is_empty() => {
                return Err(Error::new(format!("{cell} has no candidates")));
            }
            digits => draft.restrict(cell, &digits),
        }
    }
    Ok(draft)
}

/// One cell of each cage has its sum, as a digit of `0-9A-Za-j`. The others point the way to it.
fn compact_killer(code: &str) -> Result<Draft, Error> {
    let marks: Vec<char> = code.chars().collect();
    if marks.len() != 81 {
        return Err(Error::new(format!("this killer code has {} cells, not 81", marks.len())));
    }
    let mut draft = Draft::classic(9)?;
    let board = draft.board().clone();
    let head = |start: Cell| {
        let mut cell = start;
        for _ in 0..marks.len() {
            let Some(pointer) = POINTERS.iter().find(|p| p.0 == marks[board.index(cell)]) else {
                return Ok(board.index(cell));
            };
            cell = board.step(cell, pointer.1).ok_or_else(|| {
                Error::new(format!("{cell} of this killer code points out of the grid"))
            })?;
        }
        Err(Error::new(format!("{start} of this killer code points round in a circle")))
    };
    let heads: Vec<usize> = board.cells().map(head).try_collect()?;
    for cage in draft.grouped(heads.iter().map(Some)) {
        let sum = base_62(marks[heads[board.index(cage[0])]]).filter(|&sum| sum <= 45);
        let sum = sum.ok_or_else(|| {
            Error::new(format!("the cage at {} of this killer code has no sum", cage[0]))
        })?;
        draft.add(&rules::CAGE, Some(i64::from(sum)).filter(|&sum| sum > 0).as_slice(), &cage);
    }
    Ok(draft)
}

/// After `3x3:`: `d` for diagonals or nothing, `k`, and then 256 · sum + cage for each cell.
fn sumocue(code: &str) -> Result<Draft, Error> {
    let fields: Vec<&str> = code.trim_end_matches(':').split(':').collect();
    let [diagonals @ ("" | "d"), "k", numbers @ ..] = &fields[..] else {
        return Err(Error::new("a SumoCue code starts with `3x3::k:` or `3x3:d:k:`"));
    };
    if numbers.len() != 81 {
        return Err(Error::new(format!("this killer code has {} cells, not 81", numbers.len())));
    }
    let number = |field: &&str| {
        field
            .parse::<u16>()
            .map_err(|_| Error::new(format!("`{}` is not a cell of a killer code", shorten(field))))
    };
    let numbers: Vec<u16> = numbers.iter().map(number).try_collect()?;
    let mut draft = Draft::classic(9)?;
    if *diagonals == "d" {
        draft.state(&rules::DIAGONAL, "");
    }
    for cage in draft.grouped(numbers.iter().map(|&number| (number >= 256).then_some(number))) {
        draft.add(&rules::CAGE, &[i64::from(numbers[draft.board().index(cage[0])] / 256)], &cage);
    }
    Ok(draft)
}
