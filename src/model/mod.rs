//! A puzzle as a solver's file, and the solver's answer as a grid.

mod cnf;
mod compile;
pub(crate) mod decode;
mod mip;
pub(crate) mod numbering;
mod options;
mod prepare;
#[cfg(all(test, feature = "read-models"))]
mod tests;

pub use compile::{Model, Summary};
pub use options::{Format, Formulation, Options};
