//! The stock shapes through which rules draw themselves.
//!
//! A rule says what to draw, and the picture decides where. When a shape cannot be drawn so that
//! it reads one way only, such as a line that jumps, the picture also writes the statement out.

use crate::board::Cell;

/// Something to draw on or around the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A given digit in each cell.
    Given(Vec<Cell>, i64),
    /// Small digits in each cell.
    Candidates(Vec<Cell>, Vec<i64>),
    /// A symbol in each cell.
    Symbols(Vec<Cell>, Symbol),
    /// A ring in each cell, in a colour that no other statement has.
    Rings(Vec<Cell>),
    /// A dashed outline, with a label in its corner that may be empty.
    Cage(Vec<Cell>, String),
    /// Tinted cells.
    Shade(Vec<Cell>, Colour),
    /// Groups of cells, in a tint that no other statement has.
    Groups(Vec<Vec<Cell>>),
    /// A thin line between two corners of the board, through these cells.
    Diagonal(Cell, Cell),
    /// A broad line through the cells.
    Line(Vec<Cell>, Colour),
    /// A thin line with a symbol on each end.
    Link(Vec<Cell>, End, Colour),
    /// A line with a bulb on its first cell.
    Thermo(Vec<Cell>, Colour),
    /// A circle or pill, and the shaft that leaves it.
    Arrow(Vec<Cell>, Vec<Cell>),
    /// A mark between two cells, with a label that may be empty.
    Dot([Cell; 2], Dot, String),
    /// Digits in a circle on the top left corner of the cell.
    Quadruple(Cell, Vec<i64>),
    /// A number outside the board, from which the cells run away.
    Outside(Vec<Cell>, i64),
    /// The same, with an arrow that points along the cells.
    Ray(Vec<Cell>, i64),
    /// A name and a meaning, shown once below the board beside a sample of the other shapes.
    ///
    /// Clues with different legends are of different kinds, and never share a colour.
    Legend(String, String),
    /// The statement itself, written out below the board.
    Caption,
}

impl Shape {
    pub fn legend(name: &str, meaning: impl Into<String>) -> Self {
        Self::Legend(name.into(), meaning.into())
    }

    /// The legend of a rule that the puzzle defines. Its definition stands below that.
    pub fn own_rule(name: &str) -> Self {
        Self::legend(name, "a rule of this puzzle.")
    }
}

/// The colour that a shape has by convention. It gets another if that one is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Grey,
    Blue,
    Orange,
    Green,
    Pink,
    Yellow,
    Teal,
    Lavender,
    Red,
    Brown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symbol {
    /// A grey cell with marks that point inwards.
    Low,
    /// A grey cell with marks that point outwards.
    High,
    /// A grey disc.
    Disc,
    /// A grey square.
    Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Ring,
    Diamond,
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
