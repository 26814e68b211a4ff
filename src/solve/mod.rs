//! Questions about a puzzle, each written once for any [`Solver`]: the built-in [`Engine`], or an
//! `external` program.
//!
//! Every grid in an answer has been checked against the rules. All else that an answer can say
//! ("best", "no solution", "unique", "minimal") is that some kind of grid does not exist, and a
//! [`Claim`] tells how well that is known.
//!
//! ```
//! use sudokuc::solve::{self, Answer};
//! use sudokuc::{Budget, Engine, Puzzle};
//!
//! let puzzle = Puzzle::parse("grid 2\nthermo r1c1 r1c2")?;
//! let check = solve::check(&mut Engine::new(&puzzle), Budget::UNLIMITED);
//! assert_eq!(check.line(), "unique 1221");
//! assert_eq!(
//!     serde_json::to_string(&check)?,
//!     r#"{"status":"unique","grid":[[1,2],[2,1]],"proved_by":"engine"}"#
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod candidates;
mod check;
mod claim;
mod confirm;
mod conflict;
mod cost;
mod count;
mod engine;
#[cfg(feature = "external")]
pub mod external;
mod printed;
mod query;
mod record;
mod redundant;
mod solution;
mod solver;
mod staged;

pub use answer::{Answer, Grids, Status, Unreadable};
pub use candidates::{Candidates, candidates};
pub use check::{Check, Verdict, check};
pub use claim::Claim;
pub use confirm::judge;
pub use conflict::{Conflict, conflict};
pub use count::{Tally, count};
pub use engine::Engine;
pub(crate) use engine::verified;
pub use query::Query;
pub use record::{Layout, Place, Record, Source};
pub use redundant::{Redundancy, redundant};
pub use solution::{Outcome, Solution, solutions, solve};
pub use solver::Solver;
pub(crate) use staged::Staged;
