//! Steps, rays and rectangles on a board. A place without a cell counts as off the board.

use super::cell::Cell;
use super::layout::{Board, rectangles};

/// Steps to half of the orthogonal neighbours, so that each pair is met once.
pub(crate) const ORTHOGONAL: &[(isize, isize)] = &[(0, 1), (1, 0)];
/// Likewise for the diagonal neighbours.
pub(crate) const DIAGONAL: &[(isize, isize)] = &[(1, 1), (1, -1)];
/// Likewise for a knight's moves.
pub(crate) const KNIGHT: &[(isize, isize)] = &[(1, 2), (1, -2), (2, 1), (2, -1)];

impl Board {
    /// The cell some rows down and columns right of another, if the board has it.
    pub(crate) fn step(&self, from: Cell, (down, right): (isize, isize)) -> Option<Cell> {
        let (row, column) =
            (from.row.checked_add_signed(down)?, from.column.checked_add_signed(right)?);
        Some(Cell::new(row, column)).filter(|&cell| self.contains(cell))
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

    /// Those of the [`pairs`](Self::pairs) that share no house, and so may hold the same digit.
    pub(crate) fn pairs_apart(&self, steps: &[(isize, isize)]) -> Vec<[Cell; 2]> {
        let mut pairs = Vec::new();
        for &step in steps {
            let mut next: Vec<_> = self.cells().map(|cell| self.step(cell, step)).collect();
            for (_, house) in self.houses() {
                for &cell in house {
                    next[self.index(cell)].take_if(|other| house.binary_search(other).is_ok());
                }
            }
            pairs.extend(self.cells().zip(next).filter_map(|(a, b)| Some([a, b?])));
        }
        pairs.sort_by_key(|pair| pair[0]);
        pairs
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
        shape: (usize, usize),
        margin: usize,
        stride: (usize, usize),
    ) -> Vec<Vec<Cell>> {
        let mut all = rectangles((self.rows, self.columns), shape, margin, stride);
        all.retain(|cells| cells.iter().all(|&cell| self.contains(cell)));
        all
    }
}
