//! Plain grids, however they are dressed: text files, spreadsheets and the matrices of programs.
//!
//! There is no parser for each format, and there is one rule: every line and every field is a
//! puzzle, is decoration of a kind that has a name here, or gets an error.
//!
//! [`lines`] says what each line is. A [`record`] has whole puzzles, and a [`sheet`] is a run of
//! rows. A [`page`] puts both together with the words around them.

mod alphabet;
mod classic;
mod codes;
mod lines;
mod marks;
mod options;
mod page;
pub mod prose;
mod record;
mod sheet;
mod triples;
pub mod words;
mod write;

pub use alphabet::FirstDigit;
pub use classic::Line;
pub use lines::{is_heading, shortest_code};
pub use options::Options;
pub use page::{has_grid, has_rows, read};
pub use record::{Record, bare_classic, one_line};
pub use triples::TripleOrder;
pub use write::write;
