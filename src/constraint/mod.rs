//! The few kinds of constraint that every rule is lowered to, once.
//!
//! The models and the engine read only these, so they know no rule by name. A variable ranges over
//! at most 64 consecutive integers, and a set of its values is a bit mask counted from the lowest.

mod builder;
pub mod derive;
mod diagram;
pub mod expression;
mod kinds;
mod sets;
mod system;

pub use builder::Constraints;
pub use diagram::{Diagram, Edge};
pub use kinds::{
    Constraint, Count, MOST_EDGES, MOST_SETS, Objective, Relation, Sum, UNBOUNDED, Var, image,
    merge_terms, transpose,
};
pub use sets::{sets_summing_to, subsets};
pub use system::{Origin, Role, System};
