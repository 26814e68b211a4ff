//! A puzzle as a solver's file, and the solver's answer as a grid.

pub(crate) mod decode;
pub(crate) mod mip;

pub use mip::{Format, Formulation, Model, Options, Summary};
