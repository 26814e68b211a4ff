//! Points of the picture, and the outlines of sets of cells.

use std::collections::BTreeSet;
use std::ops::{Add, Mul, Sub};

use crate::board::Cell;

/// The side of a cell. The board's top left corner is the origin, and y grows downwards.
pub const CELL: f64 = 60.0;

/// Steps to the orthogonal neighbours, clockwise from the right.
pub const STEPS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

#[derive(Clone, Copy, Default)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    /// The unit vectors of [`STEPS`].
    pub const SIDES: [Self; 4] =
        [Self::new(1.0, 0.0), Self::new(0.0, 1.0), Self::new(-1.0, 0.0), Self::new(0.0, -1.0)];

    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn of_step((down, right): (isize, isize)) -> Self {
        Self::new(right as f64, down as f64)
    }

    /// This vector at length 1. The zero vector stays as it is.
    pub fn unit(self) -> Self {
        // Unlike `hypot`, a square root has the same bits on every platform.
        let length = (self.x * self.x + self.y * self.y).sqrt();
        if length == 0.0 { self } else { self * (1.0 / length) }
    }

    /// This vector after a quarter turn clockwise.
    pub fn turned(self) -> Self {
        Self::new(-self.y, self.x)
    }

    pub fn halfway(self, other: Self) -> Self {
        (self + other) * 0.5
    }

    pub fn towards(self, other: Self, distance: f64) -> Self {
        self + (other - self).unit() * distance
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A cell's top left corner.
pub fn corner(cell: Cell) -> Point {
    Point::new(cell.column as f64, cell.row as f64) * CELL
}

pub fn centre(cell: Cell) -> Point {
    corner(cell) + Point::new(CELL, CELL) * 0.5
}

/// A set of cells, in reading order.
pub struct Area(pub BTreeSet<Cell>);

impl Area {
    pub fn new(cells: &[Cell]) -> Self {
        Self(cells.iter().copied().collect())
    }

    /// The cell on one side of another, if it is in the area.
    pub fn beside(&self, cell: Cell, side: usize) -> Option<Cell> {
        let (down, right) = STEPS[side % 4];
        let row = cell.row.checked_add_signed(down)?;
        self.0.get(&Cell::new(row, cell.column.checked_add_signed(right)?)).copied()
    }

    /// The parts that hang together by their edges.
    pub fn pieces(&self) -> Vec<Self> {
        let mut left = self.0.clone();
        let mut pieces = Vec::new();
        while let Some(first) = left.pop_first() {
            let (mut piece, mut open) = (BTreeSet::new(), vec![first]);
            while let Some(cell) = open.pop() {
                piece.insert(cell);
                let around = (0..4).filter_map(|side| self.beside(cell, side));
                open.extend(around.filter(|other| left.remove(other)));
            }
            pieces.push(Self(piece));
        }
        pieces
    }

    /// The corners of each ring of the boundary, moved `inset` into the area. A hole is a ring too.
    ///
    /// The walk keeps the area on its right. It turns right when the cell ahead is outside, so
    /// cells that meet only at a corner stay apart.
    pub fn outline(&self, inset: f64) -> Vec<Vec<Point>> {
        let mut walls: BTreeSet<(Cell, usize)> = itertools::iproduct!(self.0.iter().copied(), 0..4)
            .filter(|&(cell, side)| self.beside(cell, side).is_none())
            .collect();
        let mut rings = Vec::new();
        while let Some(&(mut cell, mut side)) = walls.first() {
            let mut ring = Vec::new();
            while walls.remove(&(cell, side)) {
                let (out, ahead) = (Point::SIDES[side], Point::SIDES[side].turned());
                let end = centre(cell) + (out + ahead) * (CELL / 2.0) - out * inset;
                match self.beside(cell, side + 1).map(|next| (next, self.beside(next, side))) {
                    None => {
                        ring.push(end - ahead * inset);
                        side = (side + 1) % 4;
                    }
                    Some((_, Some(round_the_corner))) => {
                        ring.push(end + ahead * inset);
                        (cell, side) = (round_the_corner, (side + 3) % 4);
                    }
                    Some((next, None)) => cell = next,
                }
            }
            rings.push(ring);
        }
        rings
    }
}

#[cfg(test)]
mod tests {
    use super::{Area, Cell};

    fn area(rows: &[&str]) -> Area {
        let cells = rows.iter().enumerate().flat_map(|(row, marks)| {
            marks.match_indices('#').map(move |(column, _)| Cell::new(row, column))
        });
        Area(cells.collect())
    }

    fn corners(area: &Area) -> Vec<Vec<String>> {
        area.outline(5.0)
            .iter()
            .map(|ring| ring.iter().map(ToString::to_string).collect())
            .collect()
    }

    #[test]
    fn an_outline_is_inset_at_inner_and_outer_corners() {
        let ring = ["55 65", "115 65", "115 115", "5 115", "5 5", "55 5"];
        assert_eq!(corners(&area(&["#.", "##"])), [ring]);
    }

    #[test]
    fn a_hole_has_its_own_ring() {
        let rings = corners(&area(&["###", "#.#", "###"]));
        assert_eq!(rings[1], ["55 55", "55 125", "125 125", "125 55"]);
        assert_eq!(rings.len(), 2);
    }

    #[test]
    fn cells_that_meet_at_a_corner_stay_apart() {
        let pair = area(&["#.", ".#"]);
        assert_eq!((pair.pieces().len(), corners(&pair).len()), (2, 2));
    }
}
