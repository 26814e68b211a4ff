//! Sums whose cells may repeat: a flow over partial totals, with one layer per group of distinct cells.

use super::state::Strong;
use crate::bits;
use crate::constraint::{Constraint, Diagram, MOST_SETS, Sum, Var, subsets};
use crate::model::mip::builder::Choice;
use crate::model::mip::{flow, textbook};

/// The most arcs of a flow. A larger one slows each relaxation by more than it tightens it.
const MOST_ARCS: usize = 100;

/// Variables that differ and share a coefficient.
struct Group {
    vars: Vec<Var>,
    coefficient: i64,
    /// The sets of values that they can hold together.
    sets: Vec<u64>,
    /// The least total of a set. Totals are counted from it, so that they fit in a mask.
    least: i64,
}

impl Strong<'_, '_> {
    /// The plain row is implied by the flow, but solvers make good use of it.
    pub(super) fn sum(&mut self, sum: &Sum) {
        textbook::rows(self.builder, &Constraint::Sum(sum.clone()));
        let (settled, open): (Vec<_>, Vec<_>) =
            sum.terms.iter().partition(|term| self.builder.prepared.all_settled(&[term.0]));
        let constant: i64 =
            settled.iter().map(|&(var, c)| c * self.total(&[var], self.builder.domain(var))).sum();
        let mut groups = Vec::new();
        self.sight
            .groups(&open)
            .into_iter()
            .for_each(|(vars, coefficient)| self.split(&vars, coefficient, &mut groups));
        // With the widest groups at the ends, their arcs are their own variables.
        groups.sort_by_key(|group| std::cmp::Reverse(group.vars.len()));
        if groups.len() > 2 {
            groups[1..].rotate_left(1);
        }
        let Some(diagram) =
            self.partial_totals(&groups, sum.range.start() - constant, sum.range.end() - constant)
        else {
            return;
        };
        let mut choices = Vec::new();
        for (group, layer) in groups.iter().zip(&diagram.layers) {
            choices.push(self.totals(group, layer.iter().fold(0, |set, edge| set | edge.values)));
        }
        flow::exact(self.builder, &choices, &diagram);
    }

    fn total(&self, vars: &[Var], set: u64) -> i64 {
        self.builder.system.variables[vars[0]].of(set).sum()
    }

    /// Makes a group of the variables, or of their halves if they have too many sets or totals.
    fn split(&self, vars: &[Var], coefficient: i64, groups: &mut Vec<Group>) {
        let pool = vars.iter().fold(0, |pool, &var| pool | self.builder.domain(var));
        if let Some(sets) = subsets(pool, vars.len(), 1, MOST_SETS) {
            let sets = self.builder.known.possible_sets(vars, &sets);
            let totals = sets.iter().map(|&set| self.total(vars, set));
            let least = totals.clone().min().unwrap_or(0);
            if totals.max().unwrap_or(0) - least < 64 {
                return groups.push(Group { vars: vars.to_vec(), coefficient, sets, least });
            }
        }
        vars.chunks(vars.len().div_ceil(2)).for_each(|half| self.split(half, coefficient, groups));
    }

    fn total_bit(&self, group: &Group, set: u64) -> u64 {
        1 << (self.total(&group.vars, set) - group.least)
    }

    /// The diagram whose state is the total so far, if it is small enough.
    fn partial_totals(&self, groups: &[Group], low: i64, high: i64) -> Option<Diagram> {
        let totals: Vec<u64> = groups
            .iter()
            .map(|group| group.sets.iter().fold(0, |all, &set| all | self.total_bit(group, set)))
            .collect();
        let value = |k: usize, bit: usize| groups[k].coefficient * (groups[k].least + bit as i64);
        let mut rest = vec![(0, 0); groups.len() + 1];
        for k in (0..groups.len()).rev() {
            let (a, b) = (value(k, 0), value(k, bits::highest(totals[k])));
            rest[k] = (rest[k + 1].0 + a.min(b), rest[k + 1].1 + a.max(b));
        }
        let steps = |k: usize, &so_far: &i64, out: &mut Vec<_>| {
            let reachable = |&(_, next): &(u64, i64)| {
                next + rest[k + 1].0 <= high && next + rest[k + 1].1 >= low
            };
            out.extend(
                bits::ones(totals[k])
                    .map(|bit| (1 << bit, so_far + value(k, bit)))
                    .filter(reachable),
            );
        };
        let diagram = Diagram::unroll(groups.len(), 0, steps, |_| true, MOST_ARCS)?.reduced();
        (!groups.is_empty() && diagram.labels() <= MOST_ARCS).then_some(diagram)
    }

    /// The columns that say which of the `wanted` totals a group has.
    fn totals(&mut self, group: &Group, wanted: u64) -> Choice {
        let choice = match group.vars[..] {
            [var] => self.builder.choice(var),
            _ => {
                let sets: Vec<u64> = group
                    .sets
                    .iter()
                    .copied()
                    .filter(|&set| self.total_bit(group, set) & wanted != 0)
                    .collect();
                self.digit_sets(&group.vars, &sets)
            }
        };
        choice.into_iter().map(|(set, column)| (self.total_bit(group, set), column)).collect()
    }
}
