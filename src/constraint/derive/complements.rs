//! Innies and outies for counts.
//!
//! A full house holds a digit once. So where a digit is counted over most of a house, the few cells
//! that are not counted say as much, and say it sooner.

use super::houses::{FullHouse, full_houses};
use crate::constraint::{Constraint, Count, Origin, System, merge_terms};

/// Each long count of one digit, less the houses that it mostly covers, and less all that it touches.
pub fn complements(system: &System) -> Vec<(Origin, Count)> {
    let size = system.board.digits.count();
    let mut found = Vec::new();
    for (origin, constraint) in &system.constraints {
        let Constraint::Count(count) = constraint else { continue };
        let Some(&(_, digit, _)) = count.terms.first().filter(|_| count.terms.len() >= size) else {
            continue;
        };
        let mut counted = vec![false; system.board.size()];
        for &(var, set, coefficient) in &count.terms {
            if system.is_cell(var) && set == digit && digit.is_power_of_two() && coefficient == 1 {
                counted[var] = true;
            }
        }
        for family in full_houses(system) {
            let inside =
                |house: &FullHouse| house.cells.iter().filter(|&&cell| counted[cell]).count();
            let mostly_inside: Vec<FullHouse> =
                family.iter().copied().filter(|house| 2 * inside(house) >= size).collect();
            let touched: Vec<FullHouse> =
                family.iter().copied().filter(|house| inside(house) > 0).collect();
            let choices = [
                (!mostly_inside.is_empty()).then_some(&mostly_inside),
                (touched.len() > mostly_inside.len()).then_some(&touched),
            ];
            for houses in choices.into_iter().flatten() {
                let from = houses.iter().map(|house| house.origin).chain([origin]);
                found.push((Origin::derived(from), subtract(count, digit, houses)));
            }
        }
    }
    found
}

fn subtract(count: &Count, digit: u64, houses: &[FullHouse]) -> Count {
    let stated = count.terms.iter().map(|&(var, set, coefficient)| ((var, set), coefficient));
    let mut terms: Vec<_> = stated
        .chain(houses.iter().flat_map(|house| house.cells).map(|&cell| ((cell, digit), -1)))
        .collect();
    merge_terms(&mut terms);
    let taken = houses.len() as i64;
    Count {
        terms: terms.into_iter().map(|((var, set), coefficient)| (var, set, coefficient)).collect(),
        range: count.range.start() - taken..=count.range.end() - taken,
    }
}
