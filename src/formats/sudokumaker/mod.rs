//! The JSON of SudokuMaker, in which every rule has a type number and every place has an id.
//!
//! A rule means what it means to the app's solver. One constraint holds many lines, dots or cells,
//! and those of one constraint act together where those of two do not.

mod constraint;
mod dots;
mod lines;
mod marks;
mod places;
mod read;

pub use read::read;
