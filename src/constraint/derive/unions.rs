//! Unions of sums that are tighter than their parts.
//!
//! Two little killers of 6 in three cells each have room to spare. If their cells share a box, the
//! six together cannot make less than 21. A linear program sees this by itself; a search does not.

use super::houses::equations;
use super::sight::Sight;
use crate::constraint::{Origin, Sum, System};

/// The most equations whose unions are tried, since the work is cubic in their number.
const MOST_SUMS: usize = 40;

/// Totals of several sums that have less room than any of those. Each starts from a *loose* sum,
/// whose cells do not all see one another.
pub fn tight_unions(system: &System, sight: &Sight) -> Vec<(Origin, Sum)> {
    let is_plain = |sum: &Sum| sum.terms.iter().all(|&(var, c)| c == 1 && system.is_cell(var));
    let (loose, cages): (Vec<_>, Vec<_>) = equations(system)
        .filter(|(_, sum)| is_plain(sum))
        .partition(|(_, sum)| !sight.all_see(&sum.variables()));
    if loose.is_empty() {
        return vec![];
    }
    let (origins, sums): (Vec<&Origin>, Vec<&Sum>) =
        loose.iter().chain(&cages).copied().take(MOST_SUMS).unzip();
    let mut found: Vec<(Origin, Sum)> = Vec::new();
    for side in [0, 1] {
        let slack = |sum: &Sum| slacks(sum, system, sight)[side];
        let own: Vec<i64> = sums.iter().map(|sum| slack(sum)).collect();
        for first in 0..loose.len().min(MOST_SUMS) {
            // Grow the union by the sum that leaves it the least room, while that tells something new.
            let (mut union, mut members, mut widest) =
                (sums[first].clone(), vec![first], own[first]);
            while let Some((room, next)) = (0..sums.len())
                .filter(|next| !members.contains(next))
                .map(|next| (slack(&add(&union, sums[next])), next))
                .filter(|&(room, next)| room < widest.max(own[next]))
                .min()
            {
                (union, widest) = (add(&union, sums[next]), room);
                members.push(next);
                if room < 2 * system.board.digits.count() as i64
                    && found.iter().all(|it| it.1 != union)
                {
                    found.push((
                        Origin::derived(members.iter().map(|&k| origins[k])),
                        union.clone(),
                    ));
                }
            }
        }
    }
    found
}

fn add(a: &Sum, b: &Sum) -> Sum {
    let total = a.range.start() + b.range.start();
    Sum::new(a.terms.iter().chain(&b.terms).copied(), total..=total)
}

/// How far the total is above the least that the cells can make, and below the most.
fn slacks(sum: &Sum, system: &System, sight: &Sight) -> [i64; 2] {
    let (digits, total) = (system.board.digits, *sum.range.start());
    sight.groups(&sum.terms).iter().fold([total, -total], |[above, below], (cells, coefficient)| {
        let size = cells.len() as i64;
        let spread = size * (size - 1) / 2;
        [
            above - coefficient * (size * digits.low + spread),
            below + coefficient * (size * digits.high - spread),
        ]
    })
}
