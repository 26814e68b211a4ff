//! The built-in engine: propagation and depth-first search over bit masks.
//!
//! It reads a [`System`](crate::constraint::System) and knows nothing of rules or clues.

mod branch;
mod budget;
mod network;
mod places;
mod presolve;
mod probe;
mod propagate;
mod search;
mod separate;
mod set;
mod store;
#[cfg(test)]
mod tests;
mod wiring;

pub use budget::Budget;
pub use network::Network;
pub use presolve::{Presolved, presolve};
pub use search::{End, Search};
pub use separate::Separate;
pub use wiring::Strength;
