//! A compiler from Sudoku and its variants to integer programs and SAT formulas.
//!
//! A [`Puzzle`] is parsed from text and compiled to a [`Model`], which a solver reads as LP, MPS, CNF
//! or OPB. The solver's answer is [decoded](Puzzle::decode) to a [`Grid`], and checked against every
//! rule. The built-in [`Engine`] needs no solver.
//!
//! ```
//! use sudokuc::{Budget, Engine, Format, Model, Options, Puzzle, Verdict};
//!
//! // Parse.
//! let puzzle = Puzzle::parse("grid 2\nthermo r1c1 r1c2")?;
//!
//! // Compile, and write the model to any `io::Write`.
//! let mut lp = Vec::new();
//! Model::compile(&puzzle, &Options::default())?.write(Format::Lp, &mut lp)?;
//! assert!(String::from_utf8(lp)?.contains("x_1_1_1 + x_1_1_2 = 1"));
//!
//! // Decode a solver's solution file. `x_R_C_D` is 1 when row R, column C holds the digit D.
//! let grid = puzzle.decode("x_1_1_1 1\nx_1_2_2 1\nx_2_1_2 1\nx_2_2_1 1", None)?.grid;
//! assert_eq!(grid.digits(), [1, 2, 2, 1]);
//!
//! // Or solve it here, and prove that the solution is the only one.
//! assert_eq!(Engine::new(&puzzle).check(Budget::UNLIMITED), Verdict::Unique(grid));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | read any text: this language, links, plain grids and lists | [`read`], [`import`] |
//! | write links and one-line grids | [`export`] |
//! | write a puzzle's text from a program | [`Spec`] |
//! | draw a puzzle | [`Picture`] |
//! | make or grade one | [`Generator`], [`Rating`] |
//! | find the clues that clash, or are not needed | [`Puzzle::conflict`], [`Puzzle::redundant`] |
//! | put any question to another solver, or print an answer as JSON | [`solve`] |
//! | list the built-in rules | [`rules`] |
//!
//! Long calls take a [`Budget`], which limits their time or work and can cancel them. A [`Claim`]
//! says how much of an answer is proved. Puzzles, engines, generators and pictures own their data,
//! and are `Clone + Send + Sync`.
//!
//! Bad input, and input past the [`limits`], gives an [`Error`] that points into the text and has a
//! [`Code`] for programs. [`Errors::reports`] shows errors with their source. Only `solve::external`
//! opens a file or starts a process.
//!
//! | Feature, on by default | Adds |
//! |---|---|
//! | `read-models` | `Columns::parse`, for solution files that only number their variables |
//! | `external` | `solve::external`, which runs other solvers |
//! | `cli` | the `sudokuc` program, and `clap::ValueEnum` for the library's choices |

mod bits;
mod board;
mod constraint;
mod diagnostic;
mod engine;
mod formats;
mod generate;
pub mod limits;
mod model;
mod picture;
mod puzzle;
mod rate;
pub mod rules;
pub mod solve;
mod syntax;

pub use board::{Board, Cell, Digits, Grid, House};
pub use diagnostic::{Code, Error, Errors, Quoted, Span, counted};
pub use engine::Budget;
pub use formats::{export, import, read};
pub use generate::{Clues, GenerateError, Generated, Generator, Settings, Symmetry};
pub use model::decode::{Columns, DecodeError, Decoded};
pub use model::{Format, Formulation, Model, Options, Summary};
pub use picture::Picture;
pub use puzzle::spec::Spec;
pub use puzzle::{Clue, Puzzle};
pub use rate::{Level, Rated, Rating, Technique, Unrated};
pub use solve::{Claim, Conflict, Engine, Outcome, Redundancy, Tally, Verdict};
