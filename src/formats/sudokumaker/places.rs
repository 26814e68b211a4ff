//! The ids of cells, edges, corners and the cells around the grid. Each kind counts from 0, row by
//! row.

use itertools::Itertools;
use serde_json::Value;

use crate::board::{Board, Cell};
use crate::diagnostic::Error;
use crate::formats::{json, sketch};

fn cell(board: &Board, id: &Value) -> Result<Cell, Error> {
    Ok(board.cell(json::index(id, board.size())?))
}

pub fn cells(board: &Board, ids: &Value) -> Result<Vec<Cell>, Error> {
    json::each(json::present(ids, "a list of cells")?, |id| cell(board, id))
}

pub fn lists(board: &Board, lists: &Value) -> Result<Vec<Vec<Cell>>, Error> {
    json::each(json::present(lists, "lists of cells")?, |ids| cells(board, ids))
}

/// The two cells of an edge, in reading order. Each row of cells has two rows of ids: the edges
/// left of its cells, and then those below them.
pub fn edge(board: &Board, id: &Value) -> Result<[Cell; 2], Error> {
    let number = json::index(id, 2 * board.size())?;
    let (half_row, column) = (number / board.columns, number % board.columns);
    let cell = Cell::new(half_row / 2, column);
    let other = board.step(cell, if half_row % 2 == 0 { (0, -1) } else { (1, 0) });
    let other = other.ok_or_else(|| json::unexpected("an edge between two cells", id))?;
    Ok([cell.min(other), cell.max(other)])
}

/// The cells around a corner, which are fewer than four at the edge of the grid.
pub fn corner(board: &Board, id: &Value) -> Result<Vec<Cell>, Error> {
    let across = board.columns + 1;
    let number = json::index(id, (board.rows + 1) * across)?;
    let below_right = Cell::new(number / across, number % across);
    let steps = [(-1, -1), (-1, 0), (0, -1), (0, 0)];
    Ok(steps.iter().filter_map(|&step| board.step(below_right, step)).collect())
}

/// The row and column of a cell of the grid with a ring around it, where the grid starts at 1.
pub fn outer(board: &Board, id: &Value) -> Result<(i64, i64), Error> {
    let across = board.columns + 2;
    let number = json::index(id, (board.rows + 2) * across)?;
    Ok(((number / across) as i64, (number % across) as i64))
}

/// A place in words, by the key that it is under.
pub fn spell(board: &Board, key: &str, value: &Value) -> Option<String> {
    match key {
        _ if value.is_object() => sketch::point(&value["y"], &value["x"]),
        "edge" => Some(edge(board, value).ok()?.iter().join("/")),
        "corner" => Some(corner(board, value).ok()?.iter().join("/")),
        "outerCell" => outer(board, value).ok().map(|(row, column)| format!("r{row}c{column}")),
        "cell" | "cells" | "lines" | "groups" | "thermometers" | "bulbCells" | "arrows" => {
            Some(cell(board, value).ok()?.to_string())
        }
        _ => None,
    }
}
