//! Numbers, cells and lines, as the arguments of items spell them.

use itertools::Itertools;

use crate::board::Cell;
use crate::formats::draft::Draft;

pub fn number(text: &str) -> Option<i64> {
    text.parse::<i32>().ok().map(i64::from)
}

pub fn numbers<'a>(texts: impl IntoIterator<Item = &'a str>) -> Option<Vec<i64>> {
    texts.into_iter().map(number).collect()
}

/// One character, in base 17.
fn coordinate(text: &str) -> Option<i64> {
    text.chars().exactly_one().ok()?.to_digit(17).map(i64::from)
}

/// The row and column of `R1C2`, in either case.
pub fn coordinates(name: &str) -> Option<(i64, i64)> {
    let (row, column) = name.strip_prefix(['R', 'r'])?.split_at_checked(1)?;
    Some((coordinate(row)?, coordinate(column.strip_prefix(['C', 'c'])?)?))
}

pub fn cell(draft: &Draft, name: &str) -> Option<Cell> {
    coordinates(name).and_then(|(row, column)| draft.cell(row, column))
}

/// One cell or more.
pub fn cells(draft: &Draft, names: &[&str]) -> Option<Vec<Cell>> {
    names.first()?;
    names.iter().map(|name| cell(draft, name)).collect()
}

/// Whether an argument is a cell beside the grid, such as `.Var` and `.ChaosConstruction` add.
pub fn is_extra_cell(name: &str) -> bool {
    name.starts_with('V') || name.starts_with("CC") || name.starts_with("DG")
}

/// `R3` or `C5`, from the left or the top.
pub fn whole_line(draft: &Draft, name: &str) -> Option<Vec<Cell>> {
    match name.split_at_checked(1)? {
        ("R" | "r", row) => Some(draft.board().ray(draft.cell(coordinate(row)?, 1)?, (0, 1))),
        ("C" | "c", column) => Some(draft.board().ray(draft.cell(1, coordinate(column)?)?, (1, 0))),
        _ => None,
    }
}

/// A little killer's direction follows from the side that it starts on.
pub fn diagonal(draft: &Draft, first: Cell) -> Option<Vec<Cell>> {
    let board = draft.board();
    let sides = [
        (first.column == 0, (1, 1)),
        (first.row == 0, (1, -1)),
        (first.column + 1 == board.columns, (-1, -1)),
        (first.row + 1 == board.rows, (-1, 1)),
    ];
    sides.iter().find(|side| side.0).map(|side| board.ray(first, side.1))
}
