//! The propagators of a system, run to a fixed point.

use std::ops::Range;

use itertools::Itertools;

use super::places::{self, Holder, Places};
use super::propagate::Propagator;
use super::store::{Failure, Propagation, Store};
use super::wiring::{Strength, Wired, Wiring};
use crate::bits;
use crate::constraint::derive::Sight;
use crate::constraint::{Role, System, Var};

/// The steps that the bit boards spend on one change.
const CHANGE_COST: u64 = 8;

pub struct Network {
    pub(super) store: Store,
    /// The number of variables. The store's other words belong to propagators.
    pub(super) variables: usize,
    /// The variables that only have to have a value.
    pub(super) hidden: Vec<Var>,
    pub(super) propagators: Vec<Propagator>,
    costs: Vec<usize>,
    pub(super) holders: Vec<Holder>,
    pub(super) places: Box<dyn Places>,
    /// For each word of the store, the propagators that read it. They are listed as bits to set in
    /// `awake`: the index of one of its words, and a mask.
    watchers: Lists<(usize, u64)>,
    /// A bit for each propagator, which is set while it has to run.
    awake: Vec<u64>,
    /// The cheap, *eager* propagators come before this index, and the costly, *lazy* ones from it on.
    first_lazy: usize,
    /// The state after the first propagation, unless that failed.
    root: Option<Vec<u64>>,
    /// The variables that the first propagation settled, in order.
    pub(super) settled_at_root: Vec<Var>,
    /// The steps taken so far: a measure of time that is the same on every machine.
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
        let Wiring { mut words, eager: mut wired, lazy, holders, .. } =
            Wiring::new(system, &sight, strength);
        let first_lazy = wired.len();
        wired.extend(lazy);
        let watchers = watchers(&wired, words.len());
        let locks = strength >= Strength::Locked;
        let places = places::new(&holders, system.board.digits.count(), &sight, locks, &mut words);
        let mut network = Self {
            watchers,
            awake: (0..wired.len())
                .step_by(64)
                .map(|first| bits::below(wired.len() - first))
                .collect(),
            costs: wired.iter().map(|wired| wired.cost).collect(),
            propagators: wired.into_iter().map(|wired| wired.propagator).collect(),
            variables: system.variables.len(),
            hidden: system.roles.iter().positions(|role| *role == Role::Hidden).collect(),
            store: Store::new(words),
            holders,
            places,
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

    /// Whether there is more to the system than distinct cells and givens.
    pub fn has_propagators(&self) -> bool {
        !self.propagators.is_empty()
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
        self.store.begin();
        let narrowed = sets.into_iter().try_for_each(|(var, set)| self.store.narrow(var, set));
        let result = narrowed.and_then(|()| self.propagate());
        if result.is_err() {
            self.places.abandon();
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

    /// Runs the eager propagators that are awake in rounds, and not in the order that they woke, so
    /// that each sees many changes at once. After each round, the bit boards look for hidden singles
    /// and locked digits. A lazy propagator runs only when nothing else has anything to do.
    fn propagate(&mut self) -> Propagation {
        let (first_lazy, end) = (self.first_lazy, self.propagators.len());
        let (mut told, mut eager, mut lazy) = (0, 0, first_lazy);
        self.places.follow(&mut self.store)?;
        loop {
            told = self.wake_watchers(told);
            if let Some(next) = self.first_awake(eager..first_lazy) {
                eager = next + 1;
                self.run(next)?;
            } else if let Some(swept) = self.places.sweep(&mut self.store) {
                eager = 0;
                swept?;
            } else if eager > 0 {
                eager = 0;
            } else if let Some(next) =
                self.first_awake(lazy..end).or_else(|| self.first_awake(first_lazy..lazy))
            {
                lazy = next + 1;
                self.run(next)?;
            } else {
                return Ok(());
            }
        }
    }

    #[inline]
    fn run(&mut self, propagator: usize) -> Propagation {
        self.awake[propagator / 64] &= !(1 << (propagator % 64));
        self.work += self.costs[propagator] as u64;
        self.propagators[propagator].run(&mut self.store)?;
        if self.store.followed < self.store.changes.len() {
            self.places.follow(&mut self.store)?;
        }
        Ok(())
    }

    /// Wakes the watchers of the changes after the first `told`, and returns the number of changes.
    #[inline]
    fn wake_watchers(&mut self, told: usize) -> usize {
        let changes = &self.store.changes[told..];
        self.work += CHANGE_COST * changes.len() as u64;
        if !self.propagators.is_empty() {
            for &(word, _) in changes {
                self.watchers.get(word).iter().for_each(|&(piece, set)| self.awake[piece] |= set);
            }
        }
        self.store.changes.len()
    }

    #[inline]
    fn first_awake(&self, range: Range<usize>) -> Option<usize> {
        let mut word = range.start / 64;
        let mut set = self.awake.get(word)? & u64::MAX << (range.start % 64);
        while set == 0 {
            word += 1;
            set = *self.awake.get(word)?;
        }
        Some(64 * word + bits::lowest(set)).filter(|&next| next < range.end)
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
