//! The board itself: cell lines, and the borders of boxes and regions.

use itertools::Itertools;

use super::canvas::{Canvas, Layer, SAMPLE};
use super::geometry::{Area, corner};
use super::palette::{INK, tones};
use super::svg::{self, Element};
use crate::board::Cell;
use crate::rules::shape::Colour;

pub fn grid(canvas: &mut Canvas) {
    let board = canvas.board;
    let at = |row, column| corner(Cell::new(row, column));
    let across = (1..board.rows).map(|row| [at(row, 0), at(row, board.columns)]);
    let down = (1..board.columns).map(|column| [at(0, column), at(board.rows, column)]);
    canvas.add(Layer::Grid, svg::polylines(across.chain(down)).stroke("#8e9096", 1.0));

    let everything = board.cells().collect_vec();
    let blocks = board.blocks().iter().chain([&everything]);
    let rings = blocks.flat_map(|cells| Area::new(cells).outline(0.0));
    canvas.add(Layer::Borders, svg::polygons(rings).stroke(INK, 3.2));
}

/// Outlines the regions of a board whose thick borders are taken by boxes, and returns a sample.
pub fn regions(canvas: &mut Canvas) -> Element {
    let outline = |cells: &[Cell], width: f64| {
        let rings = Area::new(cells).outline(width / 2.0);
        svg::polygons(rings).stroke(tones(Colour::Red).broad, width)
    };
    for cells in &canvas.board.regions {
        canvas.add(Layer::BroadLines, outline(cells, 3.5));
    }
    outline(&SAMPLE, 8.0)
}

/// A line between the board's corners in two corner cells.
pub fn diagonal(canvas: &mut Canvas, first: Cell, last: Cell) {
    let falls = usize::from(first.column <= last.column);
    let start = corner(Cell::new(first.row, first.column + 1 - falls));
    let end = corner(Cell::new(last.row + 1, last.column + falls));
    let line = svg::polylines([[start, end]]).stroke(tones(Colour::Blue).broad, 2.5);
    canvas.add(Layer::ThinLines, line);
}
