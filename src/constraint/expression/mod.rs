//! Expressions over cells, and their lowering to the constraints that built-in rules use.
//!
//! A requirement is split at its `and`s, and each part becomes the first of these that fits:
//!
//! | Part | Constraint |
//! |---|---|
//! | about one cell | `Within` |
//! | `a != b`, `distinct(…)` of cells | `Distinct` |
//! | about two cells, and not a linear equation | `Pair` |
//! | linear | `Sum` |
//! | a sum of functions of one cell each, or an `or` of tests of one cell each | `Count` |
//! | any other, if its diagram is small | `Path` |
//! | any other | helpers, tied to the cells by the same kinds |

mod arithmetic;
mod conditions;
pub mod ground;
mod helpers;
mod logic;
mod lowering;
mod rows;
mod tabulate;
mod term;
mod translate;
mod writer;

pub use lowering::Lowering;
