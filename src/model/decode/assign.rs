//! From the values of variables to a digit in each cell.
//!
//! `x_R_C_D` is 1 when row R, column C holds D, and `v_R_C` is that digit itself. A model may have
//! either or both for a cell. Its other integer variables only show whether the values are those of a
//! relaxation, and columns that a user has added are passed over. CNF and OPB have only the
//! binaries, by their [numbers](numbering).

use std::sync::Arc;

use itertools::Itertools;

use super::DecodeError::{self, ForeignNames, Fractional, NoGrid, OtherBoard, Truncated};
use super::report::{Point, number};
use crate::board::{Board, Cell, Grid};
use crate::diagnostic::shorten;
use crate::model::numbering;

/// Ten times the loosest default among the solvers, to allow for rounding in print.
const INTEGRALITY: f64 = 1e-4;

/// The grid that the values spell. `whole` says that the file cannot have been cut short.
pub fn by_names(point: &Point, board: &Arc<Board>, whole: bool) -> Result<Grid, DecodeError> {
    check_integers(point, is_integer)?;
    let mut sheet = Sheet { board, digits: vec![None; board.size()], extent: (0, 0) };
    let mut has_integers = false;
    for (name, value) in point {
        let value = value.round() as i64;
        if let Some([row, column, digit]) = indices(name, "x_") {
            let cell = sheet.cell(row, column)?;
            sheet.check_digit(cell, digit as i64)?;
            if is_set(name, value)? {
                sheet.put(cell, digit as i64)?;
            }
        } else if let Some([row, column]) = indices(name, "v_") {
            let cell = sheet.cell(row, column)?;
            sheet.check_digit(cell, value)?;
            sheet.put(cell, value)?;
            has_integers = true;
        }
    }
    if board.digits.contains(0) && (has_integers || board.size() == 1) {
        sheet.fill_in_zeros();
    }
    // A tool that renames columns, as for fixed MPS, may keep the names that are short enough.
    let is_foreign = |name: &str| !is_integer(name) && !name.starts_with("f_");
    sheet.finish(whole).map_err(|error| {
        match (error, point.iter().find(|(name, _)| is_foreign(name))) {
            (Truncated | NoGrid(_), Some((name, _))) => ForeignNames(shorten(name)),
            (error, _) => error,
        }
    })
}

/// The same for variables that are numbered.
pub fn by_numbers(point: &Point, board: &Arc<Board>, whole: bool) -> Result<Grid, DecodeError> {
    check_integers(point, |_| true)?;
    let mut sheet = Sheet { board, digits: vec![None; board.size()], extent: (0, 0) };
    let filled = point.iter().try_for_each(|(name, value)| {
        match number(name).and_then(|number| numbering::meaning(board, number)) {
            Some((cell, digit)) if is_set(name, value.round() as i64)? => sheet.put(cell, digit),
            _ => Ok(()),
        }
    });
    // Numbers do not show their board, and those of another make nonsense on this one.
    filled.and_then(|()| sheet.finish(whole)).map_err(|error| match error {
        NoGrid(why) => OtherBoard(format!("by the numbers of this puzzle's variables, {why}")),
        error => error,
    })
}

fn check_integers(point: &Point, is_integer: fn(&str) -> bool) -> Result<(), DecodeError> {
    let fractional = |value: f64| !value.is_finite() || (value - value.round()).abs() > INTEGRALITY;
    match point.iter().find(|v| fractional(v.1) && is_integer(&v.0)) {
        Some((name, value)) => Err(Fractional { name: shorten(name).to_string(), value: *value }),
        None => Ok(()),
    }
}

fn is_set(binary: &str, value: i64) -> Result<bool, DecodeError> {
    match value {
        0 | 1 => Ok(value == 1),
        _ => Err(NoGrid(format!("the binary `{}` is {value}", shorten(binary)))),
    }
}

/// Whether a name is that of an integer variable in our models.
fn is_integer(name: &str) -> bool {
    indices::<3>(name, "x_").is_some()
        || indices::<2>(name, "v_").is_some()
        || indices::<2>(name, "h_").is_some()
        || indices::<1>(name, "w_").is_some()
        || name.starts_with("y_") && name.ends_with(|c: char| c.is_ascii_digit())
}

/// The numbers in a name such as `x_3_1_7`.
fn indices<const N: usize>(name: &str, prefix: &str) -> Option<[usize; N]> {
    // Some tools write names in capitals.
    let (_, rest) =
        name.split_at_checked(prefix.len()).filter(|s| s.0.eq_ignore_ascii_case(prefix))?;
    let mut parts = rest.as_bytes().split(|&byte| byte == b'_');
    let mut numbers = [0; N];
    for number in &mut numbers {
        *number = str::from_utf8(parts.next()?).ok()?.parse::<u32>().ok()? as usize;
    }
    parts.next().is_none().then_some(numbers)
}

/// A grid being filled in.
struct Sheet<'a> {
    board: &'a Arc<Board>,
    digits: Vec<Option<i64>>,
    /// The last row and the last column that any variable is about.
    extent: (usize, usize),
}

impl Sheet<'_> {
    fn cell(&mut self, row: usize, column: usize) -> Result<Cell, DecodeError> {
        let Board { rows, columns, .. } = **self.board;
        if !(1..=rows).contains(&row) || !(1..=columns).contains(&column) {
            let why = format!("it has r{row}c{column}, and the puzzle is {rows}x{columns}");
            return Err(OtherBoard(why));
        }
        self.extent = (self.extent.0.max(row), self.extent.1.max(column));
        Ok(Cell::new(row - 1, column - 1))
    }

    fn check_digit(&self, cell: Cell, digit: i64) -> Result<(), DecodeError> {
        let digits = self.board.digits;
        if digits.contains(digit) {
            return Ok(());
        }
        Err(OtherBoard(format!("it has {digit} for {cell}, and the puzzle's digits are {digits}")))
    }

    fn put(&mut self, cell: Cell, digit: i64) -> Result<(), DecodeError> {
        match self.digits[self.board.index(cell)].replace(digit) {
            Some(other) if other != digit => {
                Err(NoGrid(format!("{cell} holds both {other} and {digit}")))
            }
            _ => Ok(()),
        }
    }

    fn blanks(&self) -> impl Iterator<Item = Cell> {
        self.digits.iter().positions(Option::is_none).map(|index| self.board.cell(index))
    }

    /// Many solvers leave out a `v_R_C` that is 0. Two blanks in a line cannot both be that.
    fn fill_in_zeros(&mut self) {
        let apart = |line: fn(Cell) -> usize| self.blanks().map(line).all_unique();
        if apart(|cell| cell.row) && apart(|cell| cell.column) {
            self.digits.iter_mut().for_each(|digit| *digit = digit.or(Some(0)));
        }
    }

    fn finish(self, whole: bool) -> Result<Grid, DecodeError> {
        let Some(blank) = self.blanks().next() else {
            let digits = self.digits.into_iter().flatten().collect();
            return Ok(Grid::new(self.board.clone(), digits).expect("each digit was checked"));
        };
        // A file that is cut short stops part of the way down, but it has reached the last column.
        let (rows, columns) = self.extent;
        let filled = self.digits.iter().flatten().count();
        let narrower = rows > 1 && columns < self.board.columns && filled + rows >= rows * columns;
        Err(if narrower || whole && filled > 0 && filled == rows * columns {
            let Board { rows: own_rows, columns: own_columns, .. } = **self.board;
            OtherBoard(format!("it is {rows}x{columns}, and the puzzle {own_rows}x{own_columns}"))
        } else if whole {
            NoGrid(format!("{blank} holds no digit"))
        } else {
            Truncated
        })
    }
}
