//! A board with a digit in every cell.

use std::ops::Index;
use std::sync::Arc;

use super::cell::Cell;
use super::house::House;
use super::layout::Board;

/// A board with a digit in every cell. It prints with its box or region borders.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    board: Arc<Board>,
    digits: Vec<i64>,
}

impl Grid {
    /// Fills the board row by row. `None` unless there is one digit of the board for each cell.
    pub fn new(board: Arc<Board>, digits: Vec<i64>) -> Option<Self> {
        let fits = digits.len() == board.size() && digits.iter().all(|&d| board.digits.contains(d));
        fits.then_some(Self { board, digits })
    }

    /// The board that it fills.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Every digit, row by row.
    pub fn digits(&self) -> &[i64] {
        &self.digits
    }

    /// Each cell's digit as a set of one, which is how the engine holds it.
    pub(crate) fn domains(&self) -> Vec<u64> {
        self.digits.iter().map(|&digit| self.board.digits.only(digit)).collect()
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[i64]> {
        let mut rest = &self.digits[..];
        (0..self.board.rows).filter_map(move |row| rest.split_off(..self.board.row(row).len()))
    }

    /// The digits in some cells, in their order.
    pub fn at(&self, cells: &[Cell]) -> Vec<i64> {
        cells.iter().map(|&cell| self[cell]).collect()
    }

    /// The total of some cells.
    pub fn sum(&self, cells: &[Cell]) -> i64 {
        cells.iter().map(|&cell| self[cell]).sum()
    }

    /// Whether no digit is in two of the cells.
    pub fn distinct(&self, cells: &[Cell]) -> bool {
        let seen =
            cells.iter().fold(0u64, |seen, &c| seen | 1 << (self[c] - self.board.digits.low));
        seen.count_ones() as usize == cells.len()
    }

    /// The rows, columns, boxes and regions in which a digit repeats.
    pub(crate) fn broken_houses(&self) -> impl Iterator<Item = House> {
        self.board.houses().filter(|(_, cells)| !self.distinct(cells)).map(|(house, _)| house)
    }
}

impl Index<Cell> for Grid {
    type Output = i64;

    fn index(&self, cell: Cell) -> &i64 {
        &self.digits[self.board.index(cell)]
    }
}
