//! The board: its cells, digits and houses, and grids that fill it.

mod cell;
mod digits;
mod geometry;
mod grid;
mod house;
mod layout;
mod text;

pub use cell::Cell;
pub use digits::Digits;
pub(crate) use geometry::{DIAGONAL, KNIGHT, ORTHOGONAL};
pub use grid::Grid;
pub use house::House;
pub use layout::Board;
