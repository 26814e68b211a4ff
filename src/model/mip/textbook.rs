//! The classroom model: `x[c,d]` is 1 when cell c holds digit d, and each constraint is stated directly.

use super::builder::{Builder, Choice, chosen};
use super::flow;
use crate::bits;
use crate::constraint::{Constraint, Count, Relation, Var};

pub fn encode(builder: &mut Builder) {
    builder.add_all_binaries();
    for (origin, constraint) in &builder.system.constraints {
        builder.begin(origin);
        rows(builder, constraint);
    }
}

pub fn rows(builder: &mut Builder, constraint: &Constraint) {
    if builder.can_skip(constraint) {
        return;
    }
    match constraint {
        &Constraint::Within(var, set) => within(builder, var, set),
        Constraint::Distinct(cells) => distinct(builder, cells),
        Constraint::Sets(cells, sets) => _ = digit_sets(builder, cells, sets),
        Constraint::Pair(vars, relation) => pair(builder, *vars, relation),
        Constraint::Sum(sum) => {
            let terms = builder.values(&sum.terms);
            builder.row(terms, sum.range.clone());
        }
        Constraint::Count(Count { terms, range }) => {
            let terms: Vec<_> =
                terms.iter().flat_map(|&(var, set, c)| builder.holds(var, set, c)).collect();
            builder.row(terms, range.clone());
        }
        Constraint::Path(vars, diagram) => {
            let choices: Vec<Choice> = vars.iter().map(|&var| builder.choice(var)).collect();
            flow::compact(builder, &choices, diagram);
        }
    }
}

/// `x[c,S] = 1`.
fn within(builder: &mut Builder, var: Var, set: u64) {
    if builder.domain(var) & !set != 0 {
        let terms = builder.holds(var, set, 1);
        builder.equal(terms, 1);
    }
}

/// For each digit, `x[C,d] = 1` in a full house and `<= 1` in a smaller one.
fn distinct(builder: &mut Builder, cells: &[Var]) {
    let digits = builder.system.board.digits;
    let least = i64::from(cells.len() == digits.count());
    for digit in digits.iter() {
        let terms = builder.count(cells, digits.only(digit), 1);
        builder.number_by_digit(digit);
        builder.row(terms, least..=1);
    }
}

/// A binary `y[S]` for each set: `Σ y[S] = 1`, and `x[C,d] = Σ (y[S] : d in S)` for each digit.
///
/// The choice that it returns has the sets as its values.
pub fn digit_sets(builder: &mut Builder, cells: &[Var], sets: &[u64]) -> Choice {
    let sets = builder.known.possible_sets(cells, sets);
    let choice: Choice = sets.into_iter().map(|set| (set, builder.auxiliary(true))).collect();
    builder.equal(chosen(&choice, u64::MAX, 1), 1);
    for digit in bits::ones(builder.system.board.digits.all()) {
        let held = builder.count(cells, 1 << digit, 1);
        builder.equal(held.into_iter().chain(chosen(&choice, 1 << digit, -1)), 0);
    }
    choice
}

/// A value of one variable rules out some of the other: `x[a,d] + x[b,banned by d] <= 1`.
fn pair(builder: &mut Builder, [a, b]: [Var; 2], relation: &Relation) {
    let others = builder.domain(b);
    for value in bits::ones(builder.domain(a)).filter(|&value| others & !relation[value] != 0) {
        let terms = builder.holds(a, 1 << value, 1).chain(builder.holds(b, !relation[value], 1));
        builder.at_most(terms, 1);
    }
}
