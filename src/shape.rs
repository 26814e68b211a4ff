//! The stock shapes through which rules draw themselves.

use crate::board::Cell;

/// Something to draw on or around the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A given digit.
    Given(Cell, i64),
    /// Small digits in a cell.
    Candidates(Cell, Vec<i64>),
    /// A dashed outline, with a label in its corner that may be empty.
    Cage(Vec<Cell>, String),
    /// Tinted cells.
    Shade(Vec<Cell>),
    /// A thin line between two corners of the board, through these cells.
    Diagonal(Cell, Cell),
    /// A broad line through the cells.
    Line(Vec<Cell>, Colour),
    /// A thin line with a symbol on each end.
    Link(Vec<Cell>, Symbol, Colour),
    /// A line with a bulb on its first cell.
    Thermo(Vec<Cell>, Colour),
    /// A circle or pill, and the shaft that leaves it.
    Arrow(Vec<Cell>, Vec<Cell>),
    /// A symbol in a cell.
    Symbol(Cell, Symbol),
    /// A mark between two cells, with a label that may be empty.
    Dot([Cell; 2], Dot, String),
    /// Digits in a circle where the cells meet.
    Quadruple(Vec<Cell>, Vec<i64>),
    /// A number outside the board, from which the cells run away.
    Outside(Vec<Cell>, i64),
    /// The rule has no drawing, and is stated in words below the board.
    Caption,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Grey,
    Green,
    Purple,
    Blue,
    Orange,
    Yellow,
    Teal,
    Lavender,
    Red,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// A grey disc.
    Disc,
    /// A grey square.
    Square,
    Ring,
    Diamond,
    /// A grey cell with marks that point inwards.
    Low,
    /// A grey cell with marks that point outwards.
    High,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dot {
    White,
    Black,
    /// Only the label.
    Letter,
    /// A sign that opens towards the first cell.
    Greater,
}
