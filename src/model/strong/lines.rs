//! Diagrams and chains of pairs, as flows that know which of their cells must differ.

use std::borrow::Cow;
use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Strong;
use crate::bits;
use crate::constraint::{Constraint, Diagram, Origin, Relation, Var, transpose};
use crate::model::builder::Choice;
use crate::model::flow;
use crate::tune;

/// Strengthened diagrams, by the diagram and which of its positions see which later ones.
pub type Cache = FxHashMap<(Diagram, Vec<u64>), Option<Arc<Diagram>>>;

type Sourced<'a> = (Origin, Cow<'a, Constraint>);

/// Whether the second constraint is the next step of a line of pairs.
pub fn continues(first: &Sourced, second: &Sourced) -> bool {
    matches!((&*first.1, &*second.1), (Constraint::Pair([_, a], _), Constraint::Pair([b, _], _)) if a == b)
        && first.0 == second.0
}

impl Strong<'_, '_> {
    pub(super) fn pairs(&mut self, run: &[Sourced]) {
        let steps: Vec<(&[Var; 2], &Arc<Relation>)> = (run.iter())
            .filter_map(|(_, c)| {
                if let Constraint::Pair(vars, relation) = &**c {
                    Some((vars, relation))
                } else {
                    None
                }
            })
            .collect();
        let vars: Vec<Var> =
            steps.iter().map(|step| step.0[0]).chain([steps[steps.len() - 1].0[1]]).collect();
        if self.builder.all_settled(&vars) {
            return;
        }
        let first = self.builder.system.variables[vars[0]].all();
        let step = |position: usize, &allowed: &u64, out: &mut Vec<_>| {
            out.extend(
                bits::ones(allowed)
                    .map(|value| (1 << value, steps.get(position).map_or(0, |step| step.1[value]))),
            );
        };
        if steps.len() >= tune("chain", 2.0) as usize
            && let Some(diagram) = Diagram::unroll(
                vars.len(),
                first,
                step,
                |_| true,
                tune("chainmost", 1000.0) as usize,
            )
        {
            return self.path(&vars, &diagram);
        }
        steps.into_iter().for_each(|(vars, relation)| self.pair(*vars, relation));
    }

    /// For each maximal A × B of banned pairs that one value generates, `x[a,A] + x[b,B] <= 1`.
    pub(super) fn pair(&mut self, [a, b]: [Var; 2], relation: &Relation) {
        let (left, right) = (self.builder.domain(a), self.builder.domain(b));
        let back = transpose(relation, self.builder.system.variables[b].count());
        let banned = |set: u64, relation: &Relation, domain: u64| {
            bits::ones(set).fold(domain, |all, value| all & !relation[value])
        };
        let from_a = bits::ones(left).map(|value| banned(1 << value, relation, right));
        let from_b =
            bits::ones(right).map(|value| banned(banned(1 << value, &back, left), relation, right));
        let mut sides: Vec<u64> = from_a.chain(from_b).sorted().dedup().collect();
        if tune("bicliques", 0.0) > 0.0 {
            let all: Vec<u64> = sides
                .iter()
                .cartesian_product(&sides)
                .map(|(p, q)| p & q)
                .sorted()
                .dedup()
                .collect();
            if all.len() <= tune("bicliques", 0.0) as usize {
                sides = all;
            }
        }
        let distinct = self.share_a_clique(&[a, b]);
        for side in sides {
            let other = banned(side, &back, left);
            let is_house_row = distinct && side == other && bits::settled(side);
            if side != 0 && other != 0 && !is_house_row {
                let terms = self.builder.holds(a, other, 1).chain(self.builder.holds(b, side, 1));
                self.builder.at_most(terms, 1);
            }
        }
    }

    pub(super) fn path(&mut self, vars: &[Var], diagram: &Diagram) {
        let choices: Vec<Choice> = vars.iter().map(|&var| self.builder.choice(var)).collect();
        let domains: Vec<u64> = vars.iter().map(|&var| self.builder.domain(var)).collect();
        let diagram = diagram.within(&domains).reduced();
        let sees = |i: usize| {
            (i + 1..vars.len().min(i + 64))
                .fold(0, |set, j| set | u64::from(self.sight.sees(vars[i], vars[j])) << (j - i - 1))
        };
        let key = (diagram.clone(), (0..vars.len()).map(sees).collect());
        let plain = flow::exact_size(&choices, &diagram);
        let most = (tune("ratio", 4.0) as usize * plain + 100).min(tune("arcs", 3000.0) as usize);
        let distinct = self.diagrams.entry(key).or_insert_with_key(|(diagram, sees)| {
            with_distinctness(diagram, sees, most).map(Arc::new)
        });
        match distinct.clone() {
            Some(distinct) => flow::exact(self.builder, &choices, &distinct),
            None if plain <= tune("exact", 3000.0) as usize => {
                flow::exact(self.builder, &choices, &diagram)
            }
            None => flow::compact(self.builder, &choices, &diagram),
        }
    }
}

/// The diagram without the paths that repeat a digit in cells that see each other, if that takes at
/// most `most` arcs. A state is a set of nodes, and the digits that each later cell may no longer take.
fn with_distinctness(diagram: &Diagram, sees: &[u64], most: usize) -> Option<Diagram> {
    let readable: Vec<u64> = diagram
        .layers
        .iter()
        .map(|layer| layer.iter().fold(0, |set, edge| set | edge.values))
        .collect();
    let steps = |position: usize, (nodes, banned): &(Vec<u32>, Vec<u64>), out: &mut Vec<_>| {
        let edges: Vec<_> =
            nodes.iter().flat_map(|&node| diagram.leaving(position, node)).collect();
        for value in bits::ones(edges.iter().fold(0, |set, edge| set | edge.values) & !banned[0]) {
            let next =
                edges.iter().filter(|edge| edge.values >> value & 1 == 1).map(|edge| edge.to);
            let ban = |(k, banned): (usize, &u64)| {
                banned
                    | (sees[position].unbounded_shr(k as u32) & 1) << value
                        & readable[position + 1 + k]
            };
            out.push((
                1 << value,
                (
                    next.sorted().dedup().collect(),
                    banned[1..].iter().enumerate().map(ban).collect(),
                ),
            ));
        }
    };
    let diagram =
        Diagram::unroll(sees.len(), (vec![0], vec![0; sees.len()]), steps, |_| true, 8 * most)?
            .reduced();
    (diagram.labels() <= most).then_some(diagram)
}
