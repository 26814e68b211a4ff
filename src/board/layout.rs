//! A board: a set of cells, and a list of houses.

use std::sync::Arc;

use itertools::Itertools;

use super::cell::Cell;
use super::digits::Digits;
use super::house::House;

/// The shape of a puzzle, without its clues.
///
/// Two cells must differ only if they share one of its [`houses`](Self::houses). Their rows and
/// columns say where they are, and no more.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Board {
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub columns: usize,
    /// The digits that a cell may hold.
    pub digits: Digits,
    /// The rows and columns of one box, if there are boxes.
    pub box_shape: Option<(usize, usize)>,
    /// The cells of each box, in reading order.
    pub boxes: Vec<Vec<Cell>>,
    /// The cells of each jigsaw region, in reading order.
    pub regions: Vec<Vec<Cell>>,
    /// Every cell, in reading order.
    cells: Arc<[Cell]>,
    /// For each place of the rectangle, row by row, the index of the cell that is there.
    indices: Arc<[Option<u16>]>,
    /// The cells of each row, then of each column.
    lines: Arc<[Vec<Cell>]>,
    /// The cells of each are in reading order.
    houses: Arc<[(House, Vec<Cell>)]>,
}

impl Board {
    /// A full rectangle, whose rows, columns, boxes and regions are its houses.
    pub(crate) fn new(
        shape: (usize, usize),
        digits: Digits,
        box_shape: Option<(usize, usize)>,
        regions: Vec<Vec<Cell>>,
    ) -> Self {
        let cells = rectangles(shape, shape, 0, shape).remove(0);
        let boxes = box_shape.map_or(vec![], |size| rectangles(shape, size, 0, size));
        let board = Self { box_shape, boxes, regions, ..Self::of_cells(cells, digits, vec![]) };
        let (rows, columns) = board.lines.split_at(board.rows);
        let names: [fn(usize) -> House; 4] = [House::Row, House::Column, House::Box, House::Region];
        let mut houses = Vec::with_capacity(2 * board.lines.len());
        for (name, all) in names.into_iter().zip([rows, columns, &board.boxes, &board.regions]) {
            houses.extend(all.iter().enumerate().map(|(i, cells)| (name(i), cells.clone())));
        }
        Self { houses: houses.into(), ..board }
    }

    /// Any cells and any houses, each in reading order.
    pub(crate) fn of_cells(
        cells: Vec<Cell>,
        digits: Digits,
        houses: Vec<(House, Vec<Cell>)>,
    ) -> Self {
        let extent =
            |place: fn(&Cell) -> usize| cells.iter().map(place).max().map_or(0, |last| last + 1);
        let (rows, columns) = (extent(|cell| cell.row), extent(|cell| cell.column));
        let mut indices = vec![None; rows * columns];
        let mut lines: Vec<_> =
            (0..rows + columns).map(|_| Vec::with_capacity(rows.max(columns))).collect();
        for (index, &cell) in (0..).zip(&cells) {
            indices[cell.row * columns + cell.column] = Some(index);
            lines[cell.row].push(cell);
            lines[rows + cell.column].push(cell);
        }
        let (box_shape, boxes, regions) = (None, vec![], vec![]);
        let (cells, indices, lines, houses) =
            (cells.into(), indices.into(), lines.into(), houses.into());
        Self { rows, columns, digits, box_shape, boxes, regions, cells, indices, lines, houses }
    }

    /// The squarest box that tiles a square grid, with rows <= columns. A prime side has none.
    pub(crate) fn default_box(side: usize) -> Option<(usize, usize)> {
        let rows = (2..=side.isqrt()).rfind(|&rows| side.is_multiple_of(rows))?;
        Some((rows, side / rows))
    }

    /// The number of cells.
    pub fn size(&self) -> usize {
        self.cells.len()
    }

    /// Whether the board has a cell at that place.
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows
            && cell.column < self.columns
            && self.indices[cell.row * self.columns + cell.column].is_some()
    }

    /// The place of one of its cells in reading order, from 0.
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        if self.cells.len() == self.indices.len() {
            return cell.row * self.columns + cell.column;
        }
        self.indices[cell.row * self.columns + cell.column].expect("the board has the cell").into()
    }

    /// The cell at a place in reading order.
    pub fn cell(&self, index: usize) -> Cell {
        self.cells[index]
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let cells = self.cells.clone();
        (0..cells.len()).map(move |index| cells[index])
    }

    /// The cells of a row, from the left.
    pub fn row(&self, row: usize) -> &[Cell] {
        &self.lines[..self.rows][row]
    }

    /// The cells of a column, from the top.
    pub fn column(&self, column: usize) -> &[Cell] {
        &self.lines[self.rows + column]
    }

    /// What `box1`, `box2`… mean: the boxes, or the regions on a board that has no boxes.
    pub(crate) fn blocks(&self) -> &[Vec<Cell>] {
        if self.boxes.is_empty() { &self.regions } else { &self.boxes }
    }

    /// For each cell in reading order, which of the [`blocks`](Self::blocks) it is in.
    pub(crate) fn block_of_each_cell(&self) -> Vec<Option<usize>> {
        let mut blocks = vec![None; self.size()];
        for (block, cells) in self.blocks().iter().enumerate() {
            cells.iter().for_each(|&cell| blocks[self.index(cell)] = Some(block));
        }
        blocks
    }

    /// Every house, with its cells in reading order.
    pub fn houses(&self) -> impl Iterator<Item = (House, &[Cell])> {
        self.houses.iter().map(|(house, cells)| (*house, cells.as_slice()))
    }

    /// Whether the cells lie in one house with none twice, so that the board makes them differ.
    pub(crate) fn all_see(&self, cells: &[Cell]) -> bool {
        let holds = |house: &[Cell]| cells.iter().all(|cell| house.binary_search(cell).is_ok());
        cells.iter().all_unique() && self.houses().any(|house| holds(house.1))
    }
}

/// In a frame, the rectangles of a shape that start `stride` apart and keep `margin` from the edge.
pub(super) fn rectangles(
    frame: (usize, usize),
    (height, width): (usize, usize),
    margin: usize,
    stride: (usize, usize),
) -> Vec<Vec<Cell>> {
    let starts = |side: usize, length: usize, stride| {
        (margin..(side + 1).saturating_sub(length + margin)).step_by(stride)
    };
    let corners =
        itertools::iproduct!(starts(frame.0, height, stride.0), starts(frame.1, width, stride.1));
    let cells = |(top, left): (usize, usize)| {
        (0..height * width).map(|k| Cell::new(top + k / width, left + k % width)).collect()
    };
    corners.map(cells).collect()
}
