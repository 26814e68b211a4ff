//! Writing a classic puzzle on one line.

use itertools::Itertools;

use crate::board::{Board, Digits};
use crate::diagnostic::{Error, Errors};
use crate::formats::expressing::each_clue;
use crate::puzzle::Puzzle;
use crate::rules;

pub fn write(puzzle: &Puzzle) -> Result<String, Errors> {
    let board = puzzle.board();
    let side = board.rows;
    let digits = Digits { low: 1, high: side as i64 };
    if side < 4 || **board != Board::new((side, side), digits, Board::default_box(side), vec![]) {
        return Err(Error::new("one line cannot express this board")
            .help("it holds a square grid, from 4x4 up, with its default boxes and digits")
            .into());
    }
    let mut givens = vec![0; board.size()];
    each_clue(puzzle, "one line", |clue| {
        let (true, &[digit]) = (clue.is(&rules::GIVEN), &clue.clause.numbers()[..]) else {
            return Err("it holds only givens");
        };
        for &cell in clue.clause.cells() {
            if ![0, digit].contains(&std::mem::replace(&mut givens[board.index(cell)], digit)) {
                return Err("its cell has another given");
            }
        }
        Ok(())
    })?;
    // Letters are read back rightly only if a low digit and the highest one show the alphabet.
    let has = |low, high| givens.iter().any(|digit| (low..=high).contains(digit));
    if side > 9 && !(side < 33 && has(1, 9) && has(digits.high, digits.high)) {
        return Ok(givens.iter().join(",") + "\n");
    }
    let character =
        |&digit: &i64| char::from_digit(digit as u32, 36).filter(|_| digit > 0).unwrap_or('.');
    Ok(givens.iter().map(character).collect::<String>().to_uppercase() + "\n")
}
