//! The propagators of a system, run to a fixed point.

use super::propagate::Propagator;
use super::store::{Failure, Propagation, Store};
use super::wiring::{Strength, Wired, Wiring};
use crate::bits;
use crate::constraint::{System, Var};
use crate::deduce::Sight;

pub struct Network {
    pub(super) store: Store,
    /// The number of variables. The store's other words belong to propagators.
    pub(super) variables: usize,
    pub(super) propagators: Vec<Propagator>,
    costs: Vec<usize>,
    /// The cells that each cell sees.
    peers: Lists<u16>,
    /// For each word of the store, the propagators to wake, as pieces of `awake`.
    watchers: Lists<(usize, u64)>,
    /// The set of the propagators that have to run.
    awake: Vec<u64>,
    /// The first of the lazy propagators.
    first_lazy: usize,
    /// The state after the first propagation, unless that failed.
    root: Option<Vec<u64>>,
    /// The variables that the first propagation settled, in order.
    pub(super) settled_at_root: Vec<Var>,
    /// Steps taken so far, as a clock that reads the same on every machine.
    pub work: u64,
}

/// Many short lists in one allocation.
struct Lists<T> {
    items: Vec<T>,
    ends: Vec<usize>,
}

impl<T> Lists<T> {
    #[inline]
    fn get(&self, index: usize) -> &[T] {
        &self.items[self.ends[index]..self.ends[index + 1]]
    }
}

impl Network {
    pub fn new(system: &System, strength: Strength) -> Self {
        let sight = Sight::new(system);
        let Wiring { words, eager: mut wired, lazy, .. } = Wiring::new(system, &sight, strength);
        let first_lazy = wired.len();
        wired.extend(lazy);
        let mut peers =
            Lists { items: Vec::with_capacity(24 * system.board.size()), ends: vec![0] };
        for var in 0..words.len() {
            if system.is_cell(var) {
                sight.peers(var).for_each(|peer| peers.items.push(peer as u16));
            }
            peers.ends.push(peers.items.len());
        }
        let mut network = Self {
            watchers: watchers(&wired, words.len()),
            awake: (0..wired.len())
                .step_by(64)
                .map(|first| bits::below(wired.len() - first))
                .collect(),
            costs: wired.iter().map(|wired| wired.cost).collect(),
            propagators: wired.into_iter().map(|wired| wired.propagator).collect(),
            variables: system.variables.len(),
            store: Store::new(words),
            peers,
            first_lazy,
            root: None,
            settled_at_root: vec![],
            work: 0,
        };
        let domains = &network.store.words[..network.variables];
        network.store.settled.extend((0..domains.len()).filter(|&var| bits::settled(domains[var])));
        if !domains.contains(&0) && network.propagate().is_ok() {
            network.settled_at_root = network.store.settled.clone();
            network.keep_as_root();
        }
        network
    }

    /// The domain of each variable.
    pub fn domains(&self) -> &[u64] {
        &self.store.words[..self.variables]
    }

    /// The variables that the last propagation settled, in order.
    pub fn settled(&self) -> impl Iterator<Item = Var> {
        self.store.settled.iter().copied().filter(|&var| var < self.variables)
    }

    /// Makes the current state the one that [`reset`](Self::reset) returns to.
    pub fn keep_as_root(&mut self) {
        self.root = Some(self.store.words.clone());
    }

    /// Returns to the root, which fails if the system has no solution by propagation alone.
    pub fn reset(&mut self) -> Propagation {
        self.store.words.copy_from_slice(self.root.as_ref().ok_or(Failure)?);
        Ok(())
    }

    /// Narrows some variables and propagates. After a failure, the state has to be restored.
    #[inline]
    pub fn assume(&mut self, sets: impl IntoIterator<Item = (Var, u64)>) -> Propagation {
        self.store.settled.clear();
        let narrowed = sets.into_iter().try_for_each(|(var, set)| self.store.narrow(var, set));
        let result = narrowed.and_then(|()| self.propagate());
        if result.is_err() {
            self.store.changed.fill(0);
            self.awake.fill(0);
        }
        result
    }

    /// Drops the sets of a cage that fail a test. The next [`assume`](Self::assume) propagates that.
    pub(super) fn retain_sets(&mut self, cage: usize, keep: impl FnMut(u64) -> bool) {
        if let Propagator::Sets(sets) = &mut self.propagators[cage] {
            sets.retain(&mut self.store, keep);
            self.awake[cage / 64] |= 1 << (cage % 64);
        }
    }

    /// The eager propagators take turns, so that each sees many changes at once. So do the lazy.
    fn propagate(&mut self) -> Propagation {
        let (mut done, mut eager, mut lazy) = (0, 0, self.first_lazy);
        loop {
            while let Some(&var) = self.store.settled.get(done) {
                self.clear_peers(var)?;
                done += 1;
            }
            self.wake_watchers();
            let next = if let Some(next) = self.next_awake(eager, 0, self.first_lazy) {
                eager = next + 1;
                next
            } else if let Some(next) =
                self.next_awake(lazy, self.first_lazy, self.propagators.len())
            {
                lazy = next + 1;
                next
            } else {
                return Ok(());
            };
            self.awake[next / 64] &= !(1 << (next % 64));
            self.work += self.costs[next] as u64;
            self.propagators[next].run(&mut self.store)?;
        }
    }

    /// Takes a settled cell's digit from the cells that it sees.
    #[inline]
    fn clear_peers(&mut self, var: Var) -> Propagation {
        let digit = self.store.words[var];
        for peers in self.peers.get(var).chunks(64) {
            // Finding the holders first, without branches, avoids a misprediction for each.
            let holds = |holders, &peer: &u16| {
                holders << 1 | u64::from(self.store.words[usize::from(peer)] & digit != 0)
            };
            for i in bits::ones(peers.iter().rfold(0, holds)) {
                let peer = usize::from(peers[i]);
                self.store.shrink(peer, self.store.words[peer] & !digit)?;
            }
            self.work += peers.len() as u64;
        }
        Ok(())
    }

    #[inline]
    fn wake_watchers(&mut self) {
        for (i, changed) in self.store.changed.iter_mut().enumerate() {
            for bit in bits::ones(std::mem::take(changed)) {
                self.watchers
                    .get(64 * i + bit)
                    .iter()
                    .for_each(|&(word, set)| self.awake[word] |= set);
            }
        }
    }

    /// The first propagator of `start..end` that is awake, going round from `from`.
    #[inline]
    fn next_awake(&self, from: usize, start: usize, end: usize) -> Option<usize> {
        let first_from = |from: usize| {
            let mut word = from / 64;
            let mut set = self.awake.get(word)? & u64::MAX << (from % 64);
            while set == 0 {
                word += 1;
                set = *self.awake.get(word)?;
            }
            Some(64 * word + bits::lowest(set)).filter(|&next| next < end)
        };
        first_from(from).or_else(|| first_from(start))
    }

    /// The number of propagators that watch a variable.
    pub(super) fn degree(&self, var: Var) -> usize {
        self.watchers.get(var).iter().map(|&(_, set)| bits::size(set)).sum()
    }
}

fn watchers(wired: &[Wired], words: usize) -> Lists<(usize, u64)> {
    // A counting sort by the word watched, which keeps the propagators in order.
    let mut starts = vec![0; words + 1];
    wired.iter().flat_map(|wired| &wired.watched).for_each(|&word| starts[word + 1] += 1);
    (0..words).for_each(|word| starts[word + 1] += starts[word]);
    let (mut sorted, mut next) = (vec![0; starts[words]], starts.clone());
    for (index, wired) in wired.iter().enumerate() {
        for &word in &wired.watched {
            sorted[next[word]] = index;
            next[word] += 1;
        }
    }
    let mut lists = Lists { items: Vec::with_capacity(words), ends: vec![0] };
    for word in 0..words {
        let pieces = sorted[starts[word]..starts[word + 1]].chunk_by(|a, b| a / 64 == b / 64);
        lists.items.extend(
            pieces.map(|piece| (piece[0] / 64, piece.iter().fold(0, |set, i| set | 1 << (i % 64)))),
        );
        lists.ends.push(lists.items.len());
    }
    lists
}
