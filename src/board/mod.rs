//! The board: its cells, digits and houses, and grids that fill it.

mod cell;
mod digits;
mod grid;
mod text;

use std::fmt::{self, Display};

pub use cell::Cell;
pub use digits::Digits;
pub use grid::Grid;

/// Steps to half of the orthogonal neighbours, so that each pair is met once.
pub(crate) const ORTHOGONAL: &[(isize, isize)] = &[(0, 1), (1, 0)];
/// Likewise for the diagonal neighbours.
pub(crate) const DIAGONAL: &[(isize, isize)] = &[(1, 1), (1, -1)];
/// Likewise for a knight's moves.
pub(crate) const KNIGHT: &[(isize, isize)] = &[(1, 2), (1, -2), (2, 1), (2, -1)];

/// A set of cells in which the board itself lets no digit repeat. Each kind counts from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum House {
    /// A row.
    Row(usize),
    /// A column.
    Column(usize),
    /// A rectangular box.
    Box(usize),
    /// A jigsaw region.
    Region(usize),
}

impl Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(i) => write!(f, "row {}", i + 1),
            Self::Column(i) => write!(f, "column {}", i + 1),
            Self::Box(i) => write!(f, "box {}", i + 1),
            Self::Region(i) => write!(f, "region {}", i + 1),
        }
    }
}

/// The shape of a puzzle, without its clues.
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
    /// The cells of each row, then of each column.
    lines: Vec<Vec<Cell>>,
}

impl Board {
    pub(crate) fn new(
        (rows, columns): (usize, usize),
        digits: Digits,
        box_shape: Option<(usize, usize)>,
        regions: Vec<Vec<Cell>>,
    ) -> Self {
        let mut board =
            Self { rows, columns, digits, box_shape, boxes: vec![], regions, lines: vec![] };
        board.boxes = box_shape.map_or(vec![], |shape| board.rectangles(shape, 0, shape));
        board.lines = board.rectangles((1, columns), 0, (1, 1));
        board.lines.extend(board.rectangles((rows, 1), 0, (1, 1)));
        board
    }

    /// The squarest box that tiles a square grid, with rows <= columns. A prime side has none.
    pub(crate) fn default_box(side: usize) -> Option<(usize, usize)> {
        let rows = (2..=side.isqrt()).rfind(|&rows| side.is_multiple_of(rows))?;
        Some((rows, side / rows))
    }

    /// The number of cells.
    pub fn size(&self) -> usize {
        self.rows * self.columns
    }

    /// A cell's place in reading order, from 0.
    pub fn index(&self, cell: Cell) -> usize {
        cell.row * self.columns + cell.column
    }

    /// The cell at a place in reading order.
    pub fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.columns, index % self.columns)
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Cell::new(row, column)))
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

    /// Every row, column, box and region, with its cells.
    pub fn houses(&self) -> impl Iterator<Item = (House, &[Cell])> {
        let (rows, columns) = self.lines.split_at(self.rows);
        let names: [fn(usize) -> House; 4] = [House::Row, House::Column, House::Box, House::Region];
        names.into_iter().zip([rows, columns, &self.boxes, &self.regions]).flat_map(
            |(name, all)| all.iter().enumerate().map(move |(i, cells)| (name(i), cells.as_slice())),
        )
    }

    /// Whether the cells lie in one house with none twice, so that the board makes them differ.
    pub(crate) fn all_see(&self, cells: &[Cell]) -> bool {
        let holds = |house: &[Cell]| cells.iter().all(|cell| house.binary_search(cell).is_ok());
        itertools::Itertools::all_unique(&mut cells.iter())
            && self.houses().any(|house| holds(house.1))
    }

    /// The cell some rows down and columns right of another, if the board has it.
    pub(crate) fn step(&self, from: Cell, (down, right): (isize, isize)) -> Option<Cell> {
        let row = from.row.checked_add_signed(down).filter(|&row| row < self.rows)?;
        let column = from.column.checked_add_signed(right).filter(|&c| c < self.columns)?;
        Some(Cell::new(row, column))
    }

    /// The cells from one to the edge, by equal steps.
    pub(crate) fn ray(&self, first: Cell, step: (isize, isize)) -> Vec<Cell> {
        std::iter::successors(Some(first), |&cell| self.step(cell, step)).collect()
    }

    /// The 2x2 square that has a cell at its top left, if the board has it.
    pub(crate) fn square(&self, corner: Cell) -> Option<Vec<Cell>> {
        [(0, 0), (0, 1), (1, 0), (1, 1)].iter().map(|&step| self.step(corner, step)).collect()
    }

    /// The box-shaped windows that are one cell in from the edge and one cell apart.
    pub(crate) fn windows(&self) -> Vec<Vec<Cell>> {
        self.box_shape.map_or(vec![], |(rows, columns)| {
            self.rectangles((rows, columns), 1, (rows + 1, columns + 1))
        })
    }

    /// Every pair of cells that one of the steps joins.
    pub(crate) fn pairs(&self, steps: &[(isize, isize)]) -> Vec<[Cell; 2]> {
        let from = |a| steps.iter().filter_map(move |&step| Some([a, self.step(a, step)?]));
        self.cells().flat_map(from).collect()
    }

    /// The cells that one of the steps reaches from `cell`, forwards or backwards.
    pub(crate) fn around(&self, cell: Cell, steps: &[(isize, isize)]) -> Vec<Cell> {
        let both_ways = steps.iter().flat_map(|&(down, right)| [(down, right), (-down, -right)]);
        let mut cells: Vec<Cell> = both_ways.filter_map(|step| self.step(cell, step)).collect();
        cells.sort();
        cells
    }

    /// The rectangles of a shape that start `stride` apart and keep `margin` cells from the edge.
    pub(crate) fn rectangles(
        &self,
        (height, width): (usize, usize),
        margin: usize,
        stride: (usize, usize),
    ) -> Vec<Vec<Cell>> {
        let starts = |side: usize, length: usize, stride| {
            (margin..(side + 1).saturating_sub(length + margin)).step_by(stride)
        };
        let corners = itertools::iproduct!(
            starts(self.rows, height, stride.0),
            starts(self.columns, width, stride.1)
        );
        let cells = |(top, left): (usize, usize)| {
            (0..height * width).map(|k| Cell::new(top + k / width, left + k % width)).collect()
        };
        corners.map(cells).collect()
    }
}
