//! Diagrams: a value stays while some path from start to end reads it.
//!
//! A pass from the start marks the nodes that can be reached on the values that are left. A pass back
//! from the end then keeps each edge that leaves such a node for one that leads on to the end.
//!
//! ```text
//!           ┌─ 1 ─→ p ─ 2 or 3 ─┐
//!   start ──┼─ 2 ─→ q ─── 3 ────┼─→ end
//!           └─ 3 ─→ r ─── 1 ────┘
//! ```
//!
//! With the first variable in {1, 2} and the second in {1, 2}, the first pass reaches p, q and the end.
//! Going back, r was not reached and q has no value to go on with, so only the edges through p stay.
//! The first variable is left with 1, and the second with 2.
//!
//! Whether an edge lives is too erratic for a processor to predict, so both passes compute with
//! 0 and 1 where they might branch.

use crate::constraint::{Diagram, Edge, Var};
use crate::engine::store::{Propagation, Store, require};

/// The mark of a node that the start reaches.
const REACHED: u8 = 1;
/// The mark of a reached node that also reaches the end.
const LEADS_ON: u8 = 2;

pub struct Path {
    layers: Vec<Layer>,
    /// The live edges of each layer come first. Dead ones are only swapped to the back, so
    /// restoring a layer's count restores its set.
    edges: Vec<Edge>,
    /// The marks of the nodes of all layers, from the start to the end.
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
        marks[0] = REACHED;
        for layer in &self.layers {
            let domain = store.words[layer.var];
            for edge in &self.edges[layer.first_edge..][..store.words[layer.live] as usize] {
                marks[edge.to as usize] |=
                    marks[edge.from as usize] & u8::from(edge.values & domain != 0);
            }
        }
        let end = marks.len() - 1;
        require(marks[end] == REACHED)?;
        marks[end] |= LEADS_ON;
        for layer in self.layers.iter().rev() {
            let domain = store.words[layer.var];
            let edges = &mut self.edges[layer.first_edge..][..store.words[layer.live] as usize];
            let (mut live, mut supported) = (0, 0);
            for i in 0..edges.len() {
                let Edge { from, to, values } = edges[i];
                let (reached, leads_on) = (marks[from as usize], marks[to as usize] / LEADS_ON);
                let alive = reached & leads_on & u8::from(values & domain != 0);
                marks[from as usize] |= LEADS_ON * alive;
                supported |= values * u64::from(alive);
                // Only a live edge stays in front: a dead one is swapped out again by the next.
                edges.swap(live, i);
                live += usize::from(alive);
            }
            store.words[layer.live] = live as u64;
            store.narrow(layer.var, supported)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::Path;
    use crate::constraint::{Diagram, Edge};
    use crate::engine::store::Store;

    #[test]
    fn the_worked_example_holds_and_a_restored_state_has_its_edges_back() {
        let [one, two, three] = [0b10, 0b100, 0b1000];
        let edge = |from, to, values| Edge { from, to, values };
        let layers = vec![
            vec![edge(0, 0, one), edge(0, 1, two), edge(0, 2, three)],
            vec![edge(0, 0, two | three), edge(1, 0, three), edge(2, 0, one)],
        ];
        let mut words = vec![0; 2];
        let mut path = Path::new(&[0, 1], &Diagram { layers }, &mut words);
        let mut filtered = |domains: [u64; 2]| {
            let mut store = Store::new([&domains, &words[2..]].concat());
            path.run(&mut store).ok().map(|()| [store.words[0], store.words[1]])
        };
        assert_eq!(filtered([one | two, one | two]), Some([one, two]));
        assert_eq!(filtered([two | three, one | two]), Some([three, one]));
        assert_eq!(filtered([two, one | two]), None);
        assert_eq!(filtered([one | two | three, three]), Some([one | two, three]));
    }
}
