//! The formulation that solvers finish soonest on.
//!
//! Each constraint gets rows that describe its convex hull, or come close, and that a solver's own
//! bound propagation and probing can follow. Where those would be too many, it gets compact ones.

mod cages;
mod encode;
mod houses;
mod pairs;
mod state;
mod sums;

pub use encode::encode;
