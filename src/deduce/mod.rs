//! Passes over a system that find constraints which follow from it.
//!
//! They look at the structure alone and never try a digit. The models and the engine share them.

mod innies;
mod sharpen;
mod sight;
mod unions;

pub use innies::innies_and_outies;
pub use sharpen::sharpen;
pub use sight::Sight;
pub use unions::tight_unions;

use crate::constraint::{Constraint, Sum, System};

/// The sums of a system that are equations, with their totals.
fn equations(system: &System) -> impl Iterator<Item = (&Sum, i64)> {
    system.constraints.iter().filter_map(|(_, constraint)| match constraint {
        Constraint::Sum(sum) => Some((sum, sum.total()?)),
        _ => None,
    })
}
