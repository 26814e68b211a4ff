//! Layered decision diagrams: an automaton unrolled over a line of variables.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::bits;
use crate::board::Digits;

/// A step from one node to a node of the next layer, on any value of a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    pub values: u64,
}

/// One layer of edges per variable. Nodes are numbered from 0 within each layer, the first and the
/// last layer of nodes have one node each, and every edge lies on a path between those two.
///
/// Two edges from a node may share a value. A diagram that accepts nothing has empty layers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagram {
    /// The edges of each layer, sorted by the node that they leave.
    pub layers: Vec<Vec<Edge>>,
}

impl Diagram {
    /// Unrolls an automaton over `length` variables, at least one. Given a position and a state,
    /// `steps` lists sets of values with the state that each leads to.
    ///
    /// `None` if it takes more than `most` edges.
    pub fn unroll<S: Clone + Eq + Hash>(
        length: usize,
        start: S,
        mut steps: impl FnMut(usize, &S, &mut Vec<(u64, S)>),
        mut accepts: impl FnMut(&S) -> bool,
        most: usize,
    ) -> Option<Self> {
        let mut layers = Vec::with_capacity(length);
        let (mut states, mut next, mut listed) = (vec![start], Vec::new(), Vec::new());
        let mut numbers = FxHashMap::default();
        let mut size = 0;
        for position in 0..length {
            let mut edges: Vec<Edge> = Vec::with_capacity(2 * states.len());
            for (from, state) in (0..).zip(&states) {
                let first = edges.len();
                steps(position, state, &mut listed);
                for (values, state) in listed.drain(..).filter(|step| step.0 != 0) {
                    let known = next.len() as u32;
                    let to = if position + 1 < length {
                        *numbers.entry(state).or_insert_with_key(|state| {
                            next.push(state.clone());
                            known
                        })
                    } else if accepts(&state) {
                        0
                    } else {
                        continue;
                    };
                    let mut siblings = edges[first..].iter_mut().rev().take(64);
                    match siblings.find(|edge| edge.to == to) {
                        Some(edge) => edge.values |= values,
                        None => edges.push(Edge { from, to, values }),
                    }
                }
                if size + edges.len() > most {
                    return None;
                }
            }
            size += edges.len();
            layers.push(edges);
            std::mem::swap(&mut states, &mut next);
            next.clear();
            numbers.clear();
        }
        Some(Self { layers }.without_dead_ends())
    }

    /// Unrolls an automaton that reads one value at a time from variables with these ranges.
    pub fn unroll_values<S: Clone + Eq + Hash>(
        ranges: &[Digits],
        start: S,
        mut step: impl FnMut(usize, &S, i64) -> Option<S>,
        accepts: impl FnMut(&S) -> bool,
        most: usize,
    ) -> Option<Self> {
        let steps = |position: usize, state: &S, out: &mut Vec<(u64, S)>| {
            let values = ranges[position].iter().enumerate();
            out.extend(
                values.filter_map(|(i, value)| Some((1 << i, step(position, state, value)?))),
            );
        };
        Self::unroll(ranges.len(), start, steps, accepts, most)
    }

    /// Drops the edges from which the end cannot be reached, and renumbers the nodes.
    fn without_dead_ends(mut self) -> Self {
        const DEAD: u32 = u32::MAX;
        let (mut after, mut before) = (vec![0], Vec::new());
        for layer in self.layers.iter_mut().rev() {
            before.clear();
            before.resize(layer.last().map_or(0, |edge| edge.from as usize + 1), DEAD);
            let mut count = 0;
            layer.retain_mut(|edge| {
                edge.to = after.get(edge.to as usize).copied().unwrap_or(DEAD);
                let number = &mut before[edge.from as usize];
                if edge.to != DEAD && *number == DEAD {
                    (*number, count) = (count, count + 1);
                }
                edge.from = *number;
                edge.to != DEAD
            });
            std::mem::swap(&mut after, &mut before);
        }
        self
    }

    /// The paths that keep to a set of values at each position.
    pub fn within(&self, domains: &[u64]) -> Self {
        let steps = |position: usize, &node: &u32, out: &mut Vec<_>| {
            out.extend(
                self.leaving(position, node)
                    .iter()
                    .map(|edge| (edge.values & domains[position], edge.to)),
            );
        };
        Self::unroll(domains.len(), 0, steps, |_| true, usize::MAX).unwrap_or_else(|| self.clone())
    }

    /// The smallest diagram for the paths that keep to some domains.
    pub fn trimmed(&self, domains: impl Iterator<Item = u64>) -> Self {
        self.within(&domains.collect::<Vec<_>>()).reduced()
    }

    /// Merges the nodes that have the same future.
    pub fn reduced(mut self) -> Self {
        let mut after = vec![0];
        for layer in self.layers.iter_mut().rev() {
            let mut numbers = FxHashMap::default();
            let (mut before, mut edges) = (Vec::new(), Vec::new());
            for node in layer.chunk_by(|a, b| a.from == b.from) {
                let mut future: Vec<_> =
                    node.iter().map(|edge| (after[edge.to as usize], edge.values)).collect();
                future.sort_unstable();
                future.dedup_by(|next, kept| {
                    kept.1 |= if next.0 == kept.0 { next.1 } else { 0 };
                    next.0 == kept.0
                });
                let from = numbers.len() as u32;
                before.push(*numbers.entry(future).or_insert_with_key(|future| {
                    edges.extend(future.iter().map(|&(to, values)| Edge { from, to, values }));
                    from
                }));
            }
            (*layer, after) = (edges, before);
        }
        self
    }

    /// The number of edges.
    pub fn size(&self) -> usize {
        self.layers.iter().map(Vec::len).sum()
    }

    /// The number of edges if each had one value.
    pub fn labels(&self) -> usize {
        self.layers.iter().flatten().map(|edge| bits::size(edge.values)).sum()
    }

    /// The edges that leave a node.
    pub fn leaving(&self, position: usize, node: u32) -> &[Edge] {
        let layer = &self.layers[position];
        let rest = &layer[layer.partition_point(|edge| edge.from < node)..];
        &rest[..rest.partition_point(|edge| edge.from == node)]
    }
}
