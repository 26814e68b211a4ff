//! A diagram as one unit of flow from its first node to its last.
//!
//! The arcs are continuous. Once the choices are whole, only arcs that read the chosen values carry
//! flow, so a path that spells them exists.

use itertools::Itertools;

use super::builder::{Builder, Choice, chosen};
use super::program::Term;
use crate::constraint::{Diagram, Edge};

/// An edge, and the columns whose total is the flow on it.
struct Arc {
    edge: Edge,
    flow: Vec<Term>,
}

/// One arc per edge: `x[c,d] <= Σ (f[e] : e reads d at c)`. That is exact, but a solver can propagate
/// from the cells to the arcs only with `Σ (f[e] : e reads within K at c) <= x[c,K]` too.
pub fn compact(builder: &mut Builder, choices: &[Choice], diagram: &Diagram) {
    encode(builder, choices, diagram, |builder, choice, edges| {
        let arcs: Vec<Arc> = edges
            .iter()
            .map(|&edge| Arc { edge, flow: vec![(builder.auxiliary(false), 1)] })
            .collect();
        for class in classes(choice, edges) {
            builder.at_most(
                total(&arcs, -1, |edge| edge.values & class != 0).chain(chosen(choice, class, 1)),
                0,
            );
        }
        for set in edges.iter().map(|edge| edge.values).sorted().dedup() {
            let within = total(&arcs, 1, |edge| edge.values & !set == 0);
            builder.at_most(within.chain(chosen(choice, set, -1)), 0);
        }
        arcs
    });
}

/// One arc per edge and class of values: `x[c,K] = Σ (f[e] : e reads class K at c)`. This describes the
/// convex hull of the diagram's paths. An arc that is alone with its class is `x[c,K]` itself.
pub fn exact(builder: &mut Builder, choices: &[Choice], diagram: &Diagram) {
    encode(builder, choices, diagram, |builder, choice, edges| {
        let mut arcs = Vec::new();
        for class in classes(choice, edges) {
            let readers: Vec<Edge> =
                edges.iter().copied().filter(|edge| edge.values & class != 0).collect();
            if let [edge] = readers[..] {
                arcs.push(Arc { edge, flow: chosen(choice, class, 1).collect() });
                continue;
            }
            let start = arcs.len();
            arcs.extend(
                readers
                    .into_iter()
                    .map(|edge| Arc { edge, flow: vec![(builder.auxiliary(false), 1)] }),
            );
            builder.equal(total(&arcs[start..], -1, |_| true).chain(chosen(choice, class, 1)), 0);
        }
        arcs
    });
}

/// The number of arcs that [`exact`] makes.
pub fn exact_size(choices: &[Choice], diagram: &Diagram) -> usize {
    let layer = |(choice, edges): (&Choice, &Vec<Edge>)| {
        let readers = |class| edges.iter().filter(|edge| edge.values & class != 0).count();
        classes(choice, edges).into_iter().map(readers).sum::<usize>()
    };
    choices.iter().zip(&diagram.layers).map(layer).sum()
}

/// Makes each layer's arcs, and keeps the flow at every node: 1 leaves the first.
fn encode(
    builder: &mut Builder,
    choices: &[Choice],
    diagram: &Diagram,
    mut make_arcs: impl FnMut(&mut Builder, &Choice, &[Edge]) -> Vec<Arc>,
) {
    let domains: Vec<u64> = choices.iter().map(values).collect();
    // For each node of the layer, its outflow less its inflow.
    let mut balances: Vec<Vec<Term>> = vec![vec![]];
    for (position, (choice, edges)) in
        choices.iter().zip(&diagram.within(&domains).layers).enumerate()
    {
        let mut next =
            vec![vec![]; edges.iter().map(|edge| edge.to as usize + 1).max().unwrap_or(0)];
        for Arc { edge, flow } in make_arcs(builder, choice, edges) {
            next[edge.to as usize].extend(flow.iter().map(|&(column, c)| (column, -c)));
            balances[edge.from as usize].extend(flow);
        }
        for balance in std::mem::replace(&mut balances, next) {
            builder.equal(balance, (position == 0).into());
        }
    }
}

fn total(arcs: &[Arc], sign: i64, test: impl Fn(&Edge) -> bool) -> impl Iterator<Item = Term> {
    arcs.iter()
        .filter(move |arc| test(&arc.edge))
        .flat_map(move |arc| arc.flow.iter().map(move |term| (term.0, sign)))
}

fn values(choice: &Choice) -> u64 {
    choice.iter().fold(0, |set, option| set | option.0)
}

/// The coarsest split of a choice's values in which no edge tells two members of a class apart.
fn classes(choice: &Choice, edges: &[Edge]) -> Vec<u64> {
    let mut classes = vec![values(choice)];
    for edge in edges {
        for i in 0..classes.len() {
            let (inside, outside) = (classes[i] & edge.values, classes[i] & !edge.values);
            if inside != 0 && outside != 0 {
                classes[i] = inside;
                classes.push(outside);
            }
        }
    }
    classes.sort_unstable();
    classes
}
