//! Diagrams: a value stays while some path from start to end reads it.

use crate::constraint::{Diagram, Edge, Var};
use crate::engine::store::{Propagation, Store, require};

pub struct Path {
    layers: Vec<Layer>,
    /// The live edges of each layer come first. Dead ones are only swapped to the back, so
    /// restoring a layer's count restores its set.
    edges: Vec<Edge>,
    /// For each node of all layers: 1 if the start reaches it, and then 2 if it reaches the end too.
    marks: Vec<u8>,
}

struct Layer {
    var: Var,
    first_edge: usize,
    /// The word that counts its live edges.
    live: usize,
}

impl Path {
    pub fn new(vars: &[Var], diagram: &Diagram, words: &mut Vec<u64>) -> Self {
        let (mut layers, mut edges, mut nodes) =
            (Vec::new(), Vec::with_capacity(diagram.size()), 0);
        for (&var, layer) in vars.iter().zip(&diagram.layers) {
            layers.push(Layer { var, first_edge: edges.len(), live: words.len() });
            words.push(layer.len() as u64);
            let next = nodes + layer.last().map_or(1, |edge| edge.from + 1);
            edges.extend(layer.iter().map(|e| Edge {
                from: nodes + e.from,
                to: next + e.to,
                ..*e
            }));
            nodes = next;
        }
        Self { layers, edges, marks: vec![0; nodes as usize + 1] }
    }

    pub fn run(&mut self, store: &mut Store) -> Propagation {
        let marks = &mut self.marks[..];
        marks.fill(0);
        marks[0] = 1;
        for layer in &self.layers {
            let domain = store.words[layer.var];
            for edge in &self.edges[layer.first_edge..][..store.words[layer.live] as usize] {
                marks[edge.to as usize] |=
                    marks[edge.from as usize] & u8::from(edge.values & domain != 0);
            }
        }
        let end = marks.len() - 1;
        require(marks[end] == 1)?;
        marks[end] = 3;
        for layer in self.layers.iter().rev() {
            let domain = store.words[layer.var];
            let edges = &mut self.edges[layer.first_edge..][..store.words[layer.live] as usize];
            let (mut live, mut supported) = (0, 0);
            for i in 0..edges.len() {
                let Edge { from, to, values } = edges[i];
                let alive =
                    marks[from as usize] & marks[to as usize] >> 1 & u8::from(values & domain != 0);
                marks[from as usize] |= alive << 1;
                supported |= values * u64::from(alive);
                edges.swap(live, i);
                live += usize::from(alive);
            }
            store.words[layer.live] = live as u64;
            store.narrow(layer.var, supported)?;
        }
        Ok(())
    }
}
