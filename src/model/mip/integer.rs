//! The compact model: an integer `v[c]` for each cell.
//!
//! Its relaxation is weak, which is what makes it instructive. Sums use `v`. Any other rule gets
//! binaries for its own cells, tied by `v[c] = Σ d · x[c,d]`, and has its textbook rows.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::builder::Builder;
use super::textbook;
use crate::bits;
use crate::constraint::{Constraint, Var};

pub fn encode(builder: &mut Builder) {
    let system = builder.system;
    for var in 0..system.variables.len() {
        builder.add_integer(var);
        // Bounds cannot state the holes that presolve leaves, and the rows below rely on them.
        if !is_range(builder.domain(var)) {
            builder.first_binary(var);
        }
    }
    let mut parted = FxHashSet::default();
    for (origin, constraint) in &system.constraints {
        builder.begin(origin);
        match *constraint {
            Constraint::Distinct(ref cells) => distinct(builder, cells, &mut parted),
            Constraint::Within(var, set) if is_range(set) => {
                let (low, value) = (system.variables[var].low, builder.values(&[(var, 1)]));
                builder
                    .row(value, low + bits::lowest(set) as i64..=low + bits::highest(set) as i64);
            }
            _ => textbook::rows(builder, constraint),
        }
    }
    // A variable that no rule needs, on a board of one cell, must still be in some row.
    if system.board.size() == 1 {
        builder.first_binary(0);
    }
}

fn is_range(set: u64) -> bool {
    set != 0 && bits::size(set) == bits::highest(set) - bits::lowest(set) + 1
}

/// A binary y says which of two cells is the larger: `1 <= v[a] − v[b] + M·y <= M − 1`, where M is the
/// number of digits. A full house also gets its total, which is redundant but helps every solver.
fn distinct(builder: &mut Builder, cells: &[Var], parted: &mut FxHashSet<(Var, Var)>) {
    let digits = builder.system.board.digits;
    let big = digits.count() as i64;
    builder.name_house_rows("differ");
    for [a, b] in cells.iter().copied().array_combinations() {
        if parted.insert((a.min(b), a.max(b)))
            && !builder.prepared.all_settled(&[a, b])
            && !builder.overflowed()
        {
            let mut terms = builder.values(&[(a, 1), (b, -1)]);
            terms.push((builder.auxiliary(true), big));
            builder.row(terms, 1..=big - 1);
        }
    }
    if cells.len() == digits.count() {
        builder.name_house_rows("total");
        let total = builder.values(&cells.iter().map(|&cell| (cell, 1)).collect::<Vec<_>>());
        builder.equal(total, digits.iter().sum());
    }
}
