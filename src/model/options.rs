//! The choices of compiling.

use crate::board::Grid;

/// A way to state a puzzle to a solver. Each has exactly the puzzle's solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Formulation {
    /// The rows that solvers finish soonest on.
    #[default]
    Strong,
    /// The classroom model: a binary for each cell and digit, and one row for each sum.
    Textbook,
    /// An integer for each cell, kept distinct by big-M rows.
    Integer,
}

/// How to compile.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The kind of model.
    pub formulation: Formulation,
    /// Whether to deduce first, and leave out what that settles.
    pub presolve: bool,
    /// Grids that the model must not admit.
    pub exclude: Vec<Grid>,
}

/// A file format for solvers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Format {
    /// CPLEX LP, which a person can read.
    #[default]
    Lp,
    /// Free MPS.
    Mps,
    /// DIMACS CNF, for SAT solvers.
    Cnf,
    /// OPB, for pseudo-Boolean solvers.
    Opb,
}
