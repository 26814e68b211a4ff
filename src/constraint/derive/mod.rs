//! Passes over a system that find constraints which follow from it.
//!
//! They look at the structure alone and never try a digit. The models and the engine share them.

mod complements;
mod innies;
mod sharpen;
mod sight;
mod unions;

pub use complements::complements;
pub use innies::{Innies, innies_and_outies};
pub use sharpen::sharpen;
pub use sight::Sight;
pub use unions::tight_unions;

use crate::board::House;
use crate::constraint::{Constraint, Origin, Sum, System, Var};

/// The sums of a system that are equations, with their totals.
fn equations(system: &System) -> impl Iterator<Item = (&Sum, i64)> {
    system.constraints.iter().filter_map(|(_, constraint)| match constraint {
        Constraint::Sum(sum) => Some((sum, sum.total()?)),
        _ => None,
    })
}

/// The houses that hold every digit, in families whose members are disjoint: the rows, the columns,
/// the boxes, the regions, and then each house that a clue adds by itself.
fn full_houses(system: &System) -> Vec<Vec<&[Var]>> {
    let mut families = vec![vec![]; 4];
    for (origin, constraint) in &system.constraints {
        if let Constraint::Distinct(cells) = constraint
            && cells.len() == system.board.digits.count()
        {
            match origin {
                Origin::House(House::Row(_)) => families[0].push(&cells[..]),
                Origin::House(House::Column(_)) => families[1].push(cells),
                Origin::House(House::Box(_)) => families[2].push(cells),
                Origin::House(House::Region(_)) => families[3].push(cells),
                _ => families.push(vec![cells]),
            }
        }
    }
    families
}
