//! Variants on one line: two killer codes, jigsaw layouts, and a slot for every candidate.

use itertools::Itertools;

use super::alphabet::FirstDigit;
use super::draft::Draft;
use super::line;
use crate::board::Cell;
use crate::diagnostic::Error;
use crate::diagnostic::shorten;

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

/// Whether a line is one of the killer codes, whose punctuation no other format has.
pub fn is_killer(line: &str) -> bool {
    let pointers = || line.matches(['<', '>', '^', '`']).count();
    line.starts_with("3x3:") || (line.len() > 64 && pointers() > 8 && !line.contains(['/', '|']))
}

/// Whether a word has a slot for each digit of each cell, with `.` for one that is ruled out.
pub fn is_pencilmarks(word: &str) -> bool {
    pencilmark_side(word).is_some()
}

fn pencilmark_side(word: &str) -> Option<usize> {
    let side = (4..=9).find(|side| side * side * side == word.len())?;
    let fits = |slots: &[u8]| {
        slots.iter().zip(b'1'..).all(|(&slot, digit)| slot == digit || matches!(slot, b'.' | b'0'))
    };
    // At 64 characters it could be an 8x8, but that could not have a digit in every slot.
    let is_filled = |slots: &[u8]| side > 4 || slots.iter().any(|&slot| slot > b'0');
    word.as_bytes().chunks(side).all(|slots| fits(slots) && is_filled(slots)).then_some(side)
}

/// Whether a word shares a square out into regions, and is not a solved grid.
pub fn is_layout(word: &str) -> bool {
    let (labels, side) = (word.as_bytes(), word.len().isqrt());
    let repeats =
        |k: usize| (0..k).any(|j| labels[j] == labels[k] || labels[j * side] == labels[k * side]);
    let fills_a_region = |label: &u8| labels.iter().filter(|other| *other == label).count() == side;
    side >= 4
        && side * side == word.len()
        && labels.iter().all(|label| label.is_ascii_alphanumeric() && fills_a_region(label))
        && (0..side).any(repeats)
}

/// The puzzle on a line, be it a classic or one of the codes.
pub fn read(text: &str, first: Option<FirstDigit>) -> Result<Draft, Error> {
    let text = text.trim();
    if let Some(code) = text.strip_prefix("3x3:") {
        return sumocue(code);
    }
    if is_killer(text) {
        return compact_killer(
            text.split_whitespace().max_by_key(|word| word.len()).unwrap_or(text),
        );
    }
    let words = line::longest_words(text);
    let halves = words.first().and_then(|word| word.split_at_checked(word.len() / 2));
    match (&words[..], halves) {
        ([word, ..], _) if is_pencilmarks(word) => pencilmarks(word),
        (&[givens, layout], _) | (_, Some((givens, layout)))
            if givens.len() == layout.len() && is_layout(layout) =>
        {
            jigsaw(givens, layout, first)
        }
        (&[layout], _) if is_layout(layout) => jigsaw(&".".repeat(layout.len()), layout, first),
        _ => classic(line::read(text, first)?),
    }
}

fn classic(line: Option<line::Line>) -> Result<Draft, Error> {
    let line = line.ok_or_else(|| Error::new("there is no puzzle on this line"))?;
    let mut draft = Draft::classic(line.side)?;
    line.givens.into_iter().for_each(|(cell, digit)| draft.spec.give(cell, digit));
    Ok(draft)
}

fn jigsaw(givens: &str, layout: &str, first: Option<FirstDigit>) -> Result<Draft, Error> {
    let mut draft =
        classic(line::read(givens, first).map_err(|error| Error { labels: vec![], ..error })?)?;
    draft.set_houses(None, vec![]);
    draft.add_regions(draft.grouped(layout.bytes().map(Some)));
    Ok(draft)
}

fn pencilmarks(word: &str) -> Result<Draft, Error> {
    let side = pencilmark_side(word).unwrap_or(9);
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
                return Ok(Some(board.index(cell)));
            };
            cell = board.step(cell, pointer.1).ok_or_else(|| {
                Error::new(format!("{cell} of this killer code points out of the grid"))
            })?;
        }
        Err(Error::new(format!("{start} of this killer code points round in a circle")))
    };
    let heads: Vec<Option<usize>> = board.cells().map(head).try_collect()?;
    for cage in draft.grouped(heads.iter().copied()) {
        let sum = match marks[heads[board.index(cage[0])].unwrap_or(0)] {
            mark @ 'a'..='j' => Some(mark as u32 - 'a' as u32 + 36),
            mark => mark.to_digit(36).filter(|_| !mark.is_lowercase()),
        };
        let sum = sum.ok_or_else(|| {
            Error::new(format!("the cage at {} of this killer code has no sum", cage[0]))
        })?;
        draft.add("cage", Some(i64::from(sum)).filter(|&sum| sum > 0).as_slice(), &cage);
    }
    Ok(draft)
}

/// After `3x3:`: `d` for diagonals or nothing, `k`, and then 256 · sum + cage for each cell.
fn sumocue(code: &str) -> Result<Draft, Error> {
    let fields: Vec<&str> =
        code.split_whitespace().next().unwrap_or("").trim_end_matches(':').split(':').collect();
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
        draft.state("diagonal", "");
    }
    for cage in draft.grouped(numbers.iter().map(|&number| (number >= 256).then_some(number))) {
        draft.add("cage", &[i64::from(numbers[draft.board().index(cage[0])] / 256)], &cage);
    }
    Ok(draft)
}
