//! The full houses of a system, and the equations that are taken from them.

use crate::board::House;
use crate::constraint::{Constraint, Origin, Sum, System, Var};

/// Cells that hold every digit once.
#[derive(Clone, Copy)]
pub struct FullHouse<'a> {
    pub origin: &'a Origin,
    pub cells: &'a [Var],
}

/// The sums of a system that are equations.
pub fn equations(system: &System) -> impl Iterator<Item = (&Origin, &Sum)> {
    system.constraints.iter().filter_map(|(origin, constraint)| match constraint {
        Constraint::Sum(sum) => sum.total().map(|_| (origin, sum)),
        _ => None,
    })
}

/// The full houses, in families whose members share no cell: rows, columns, boxes and regions.
/// A house that a clue adds, or that overlaps one of its kind, is a family by itself.
pub fn full_houses(system: &System) -> Vec<Vec<FullHouse<'_>>> {
    let mut families = vec![vec![]; 4];
    let mut taken = vec![[false; 4]; system.board.size()];
    for (origin, constraint) in &system.constraints {
        let Some(cells) = system.full_house(constraint) else { continue };
        let kind = match origin {
            Origin::House(House::Row(_)) => Some(0),
            Origin::House(House::Column(_)) => Some(1),
            Origin::House(House::Box(_)) => Some(2),
            Origin::House(House::Region(_)) => Some(3),
            _ => None,
        };
        match kind.filter(|&kind| cells.iter().all(|&cell| !taken[cell][kind])) {
            Some(kind) => {
                cells.iter().for_each(|&cell| taken[cell][kind] = true);
                families[kind].push(FullHouse { origin, cells });
            }
            None => families.push(vec![FullHouse { origin, cells }]),
        }
    }
    families
}
