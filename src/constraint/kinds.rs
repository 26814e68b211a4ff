//! The kinds of constraint.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::diagram::Diagram;
use crate::bits;

/// A variable's index. The cells come first, in reading order.
pub type Var = usize;

#[derive(Clone, Debug)]
pub enum Constraint {
    /// The variable takes a value in the set.
    Within(Var, u64),
    /// The cells differ.
    Distinct(Vec<Var>),
    /// The cells differ, and their digits together make one of the sets.
    Sets(Vec<Var>, Arc<[u64]>),
    /// Two different variables take values that are related.
    Pair([Var; 2], Arc<Relation>),
    Sum(Sum),
    Count(Count),
    /// The values of the variables, in order, spell a path of the diagram.
    Path(Vec<Var>, Arc<Diagram>),
}

/// For each value of the first variable, the set of values that the second may then take.
pub type Relation = [u64];

/// Past this many sets of digits, a compact form is better than listing them.
pub const MOST_SETS: usize = 500;

/// Past this many edges, a compact form is better than a diagram.
pub const MOST_EDGES: usize = 10_000;

/// A bound that no total reaches, for a range that is open on one side.
pub const UNBOUNDED: i64 = i64::MAX / 4;

/// `Σ coefficient · value` lies in a range. The terms are sorted, with no variable twice.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sum {
    pub terms: Vec<(Var, i64)>,
    pub range: RangeInclusive<i64>,
}

/// `Σ coefficient · [variable is in the set]` lies in a range. A variable may occur in many terms.
#[derive(Clone, Debug)]
pub struct Count {
    pub terms: Vec<(Var, u64, i64)>,
    pub range: RangeInclusive<i64>,
}

/// Minimise `Σ coefficient · value`. A maximum is stated by negating, and a constant is left out.
#[derive(Clone, Debug)]
pub struct Objective {
    pub terms: Vec<(Var, i64)>,
}

impl Sum {
    /// Sorts the terms, and merges those of one variable.
    pub fn new(terms: impl IntoIterator<Item = (Var, i64)>, range: RangeInclusive<i64>) -> Self {
        let mut terms: Vec<_> = terms.into_iter().collect();
        merge_terms(&mut terms);
        Self { terms, range }
    }

    /// The variables of its terms, in order.
    pub fn variables(&self) -> Vec<Var> {
        self.terms.iter().map(|term| term.0).collect()
    }

    /// The total, if the sum is an equation.
    pub fn total(&self) -> Option<i64> {
        (self.range.start() == self.range.end()).then_some(*self.range.start())
    }
}

/// Sorts linear terms, adds up those with the same key, and drops the zeros.
pub fn merge_terms<K: Ord + Copy>(terms: &mut Vec<(K, i64)>) {
    if !terms.is_sorted_by(|a, b| a.0 < b.0) {
        terms.sort_unstable_by_key(|term| term.0);
        terms.dedup_by(|next, kept| {
            kept.1 += if next.0 == kept.0 { next.1 } else { 0 };
            next.0 == kept.0
        });
    }
    terms.retain(|term| term.1 != 0);
}

/// The values that a relation allows beside some value of a set.
#[inline]
pub fn image(set: u64, relation: &Relation) -> u64 {
    bits::ones(set).fold(0, |image, value| image | relation[value])
}

/// The same relation, read from the second variable, which has `count` values.
pub fn transpose(relation: &Relation, count: usize) -> Vec<u64> {
    let mut turned = vec![0; count];
    for (a, &set) in relation.iter().enumerate() {
        bits::ones(set).for_each(|b| turned[b] |= 1 << a);
    }
    turned
}

impl Constraint {
    /// The variables that it mentions.
    pub fn variables(&self) -> Vec<Var> {
        match self {
            Self::Within(var, _) => vec![*var],
            Self::Distinct(vars) | Self::Sets(vars, _) | Self::Path(vars, _) => vars.clone(),
            Self::Pair(vars, _) => vars.to_vec(),
            Self::Sum(sum) => sum.variables(),
            Self::Count(count) => count.terms.iter().map(|term| term.0).collect(),
        }
    }

    /// A measure of the memory that it takes, and of the work of reading it.
    pub fn size(&self) -> usize {
        match self {
            Self::Within(..) | Self::Pair(..) => 2,
            Self::Distinct(vars) => vars.len(),
            Self::Sets(vars, sets) => vars.len() + sets.len(),
            Self::Sum(sum) => sum.terms.len(),
            Self::Count(count) => count.terms.len(),
            Self::Path(vars, diagram) => vars.len() + diagram.size(),
        }
    }
}
