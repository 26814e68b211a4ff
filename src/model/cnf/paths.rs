//! A diagram, as a literal for each node and edge on the path that the values spell.

use super::encoder::Encoder;
use super::formula::{Lit, TRUE};
use crate::bits;
use crate::constraint::{Diagram, Edge, Var};

impl Encoder<'_> {
    /// A node needs an edge in and an edge out, an edge needs its nodes and one of its values, and a
    /// value needs an edge. Unit propagation then removes every value that is on no path.
    pub fn path(&mut self, vars: &[Var], diagram: &Diagram) {
        let diagram = diagram.trimmed(vars.iter().map(|&var| self.domain(var)));
        if diagram.size() == 0 {
            return self.formula.clause([]);
        }
        let mut nodes = vec![TRUE];
        for (&var, edges) in vars.iter().zip(&diagram.layers) {
            nodes = self.layer(var, edges, &nodes);
        }
    }

    /// States one layer, given the literals of the nodes before it. Gives those of the nodes after it.
    fn layer(&mut self, var: Var, edges: &[Edge], before: &[Lit]) -> Vec<Lit> {
        let count = edges.iter().map(|edge| edge.to as usize + 1).max().unwrap_or(0);
        let mut entering = vec![vec![]; count];
        let mut taken = Vec::with_capacity(edges.len());
        for leaving in edges.chunk_by(|a, b| a.from == b.from) {
            let node = before[leaving[0].from as usize];
            let start = taken.len();
            for edge in leaving {
                // The only edge out of a node is that node.
                let literal = if leaving.len() == 1 { node } else { self.formula.variable() };
                if literal != node {
                    self.formula.clause([-literal, node]);
                }
                if self.domain(var) & !edge.values != 0 {
                    self.formula.implies(literal, self.values(var, edge.values));
                }
                entering[edge.to as usize].push(literal);
                taken.push(literal);
            }
            if leaving.len() > 1 {
                self.formula.implies(node, taken[start..].iter().copied());
            }
        }
        for value in bits::ones(self.domain(var)) {
            let readers = edges.iter().zip(&taken).filter(|it| it.0.values >> value & 1 == 1);
            self.formula.implies(self.is(var, value), readers.map(|it| *it.1));
        }
        entering
            .into_iter()
            .map(|edges| if count == 1 { TRUE } else { self.formula.any(edges) })
            .collect()
    }
}
