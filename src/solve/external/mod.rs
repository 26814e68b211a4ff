//! Other solvers as a [`Solver`](super::Solver): write the model in a private folder, run the
//! program, and decode what it writes.
//!
//! ```no_run
//! use sudokuc::solve::external::{External, Known, Program};
//! use sudokuc::solve::{self, Answer};
//! use sudokuc::{Budget, Puzzle};
//!
//! let puzzle = Puzzle::parse("grid 4\nmaximize r1c1 + r2c3")?;
//! let mut highs = External::new(&puzzle, Program::Known(Known::Highs, vec![]));
//! println!("{}", solve::solve(&mut highs, &[], Budget::UNLIMITED).text());
//! # Ok::<(), sudokuc::Errors>(())
//! ```

mod choose;
mod installed;
mod job;
mod known;
mod process;
mod profile;
mod sat;
mod setting;
mod solver;
mod template;

pub use choose::ranking;
pub use known::Known;
pub use setting::Setting;
pub use solver::{External, Program};
pub use template::Template;
