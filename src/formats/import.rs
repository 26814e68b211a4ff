//! Puzzles in other formats: setters' links, solvers' strings and plain grids.
//!
//! Each format fills in a draft, the draft is written as a `.sudoku` text, and [`Puzzle::parse`]
//! reads that. So errors, conflicts and conversion work alike for all. Nothing is ever fetched.
//!
//! [`read`](crate::read) takes any text, and a [`Reader`] any bytes. Their steps are public too:
//!
//! ```
//! use sudokuc::{Budget, import};
//!
//! let mut all = import::translate(".Shape~4x4.Cage~3~R1C1~R1C2", &import::Options::default());
//! let translation = all.remove(0)?;
//! assert_eq!(translation.text(), "grid 4\n\ncage 3: r1c1 r1c2\n");
//! assert_eq!(translation.read(Budget::UNLIMITED)?.puzzle.clues().len(), 1);
//! # Ok::<(), sudokuc::Errors>(())
//! ```
//!
//! [`Puzzle::parse`]: crate::Puzzle::parse

pub use super::detect::is_native;
pub use super::entry::{Engines, Entry, Refusal};
pub use super::plain::Options;
pub use super::plain::{FirstDigit, Line, TripleOrder, one_line};
pub use super::reader::{Part, Reader};
pub use super::text::read_text;
pub use super::translate::translate;
pub use super::translation::{Imported, Translation};
