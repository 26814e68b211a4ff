//! Clauses for solvers that learn them, in DIMACS CNF. Each kind of constraint has one encoding.

mod adder;
mod binary;
mod distinct;
mod encode;
mod encoder;
mod formula;
mod linear;
mod locked;
mod pairs;
mod paths;
mod sets;
mod unary;

pub use encode::encode;
pub use formula::Formula;
