//! Passes over a system that find constraints which follow from it.
//!
//! They look at the structure alone and never try a digit. The models and the engine share them.

mod complements;
mod houses;
mod innies;
mod sharpen;
mod sight;
mod unions;

pub use complements::complements;
pub use innies::{Innies, innies_and_outies};
pub use sharpen::sharpen;
pub use sight::Sight;
pub use unions::tight_unions;
