//! Cages: the sets of digits that can still be dealt to the cells.

use crate::bits;
use crate::constraint::Var;
use crate::engine::store::{Propagation, Store, require};

pub struct Sets {
    pub cells: Vec<Var>,
    /// The live sets come first. Dead ones are only swapped to the back, so restoring the count
    /// restores them.
    sets: Vec<u64>,
    /// The word that counts the live sets.
    live: usize,
    /// The set of all digits.
    digits: u64,
    /// With at most this many open cells, each set is tried on them by [`deal`]. That finds every
    /// impossible digit for up to three cells, and is slow for more.
    most_dealt: usize,
    /// The word that holds the digits which the cage may do without. A digit leaves it when every live
    /// set has it, or when all its places in a house lie in the cage.
    pub may_lack: Var,
    /// Each open cell, its domain, and the digits that some set has been found to allow there.
    open: Vec<(Var, u64, u64)>,
}

impl Sets {
    pub fn new(
        cells: &[Var],
        sets: &[u64],
        digits: u64,
        most_dealt: usize,
        words: &mut Vec<u64>,
    ) -> Self {
        words.extend([sets.len() as u64, digits]);
        let (live, may_lack) = (words.len() - 2, words.len() - 1);
        Self {
            cells: cells.to_vec(),
            sets: sets.to_vec(),
            most_dealt,
            digits,
            live,
            may_lack,
            open: vec![(0, 0, 0); cells.len()],
        }
    }

    pub fn live(&self, store: &Store) -> &[u64] {
        &self.sets[..store.words[self.live] as usize]
    }

    /// Drops the live sets that fail a test.
    pub fn retain(&mut self, store: &mut Store, keep: impl FnMut(u64) -> bool) {
        retain(&mut self.sets, &mut store.words[self.live], keep);
    }

    pub fn run(&mut self, store: &mut Store) -> Propagation {
        // The digits that at least one cell has, that at least two have, and that a cell is settled on.
        let (mut once, mut twice, mut placed, mut count) = (0, 0, 0, 0);
        for &cell in &self.cells {
            let domain = store.words[cell];
            (once, twice) = (once | domain, twice | once & domain);
            placed |= if bits::settled(domain) { domain } else { 0 };
            self.open[count] = (cell, domain, 0);
            count += usize::from(!bits::settled(domain));
        }
        let needed = placed | self.digits & !store.words[self.may_lack];
        // The digits that are in some set that fits, and those that are in all.
        let (mut any, mut common) = (0, u64::MAX);
        let mut note = |set, fits| {
            (any, common) = if fits { (any | set, common & set) } else { (any, common) };
            fits
        };
        let is_covered = |set: u64| (needed & !set) | (set & !once) == 0;
        if !(2..=self.most_dealt).contains(&count) {
            require(
                retain(&mut self.sets, &mut store.words[self.live], |set| {
                    note(set, is_covered(set))
                }) > 0,
            )?;
            if once & !any != 0 {
                self.open[..count].iter().try_for_each(|&(cell, ..)| store.narrow(cell, any))?;
            }
        } else {
            let (live, open) = (&mut store.words[self.live], &mut self.open[..count]);
            retain(&mut self.sets, live, is_covered);
            require(
                retain(&mut self.sets, live, |set| note(set, deal(set, once & !twice, open))) > 0,
            )?;
            open.iter().try_for_each(|&(cell, _, possible)| store.narrow(cell, possible))?;
        }
        store.narrow(self.may_lack, !common | placed)
    }
}

/// Moves the live sets that pass a test to the front, and counts them.
#[inline]
fn retain(sets: &mut [u64], live: &mut u64, mut keep: impl FnMut(u64) -> bool) -> usize {
    let (sets, mut kept) = (&mut sets[..*live as usize], 0);
    for i in 0..sets.len() {
        let is_kept = keep(sets[i]);
        sets.swap(kept, i);
        kept += usize::from(is_kept);
    }
    *live = kept as u64;
    kept
}

/// Whether the open cells can share out a set, as far as singles tell. If so, it notes what each may take.
///
/// A cell with one digit of the set takes it from the others. `hidden` has the digits that only one
/// cell can hold, which that cell must then take.
#[inline]
fn deal(set: u64, hidden: u64, open: &mut [(Var, u64, u64)]) -> bool {
    let (mut naked, mut fits) = (0, true);
    for &(_, domain, _) in &*open {
        let own = domain & set;
        let single = if bits::settled(own) { own } else { 0 };
        fits &= (own != 0) & (naked & single == 0) & bits::settled(own & hidden);
        naked |= single;
    }
    let set = if fits { set } else { 0 };
    for (_, domain, possible) in open {
        let own = *domain & set;
        let free = if bits::settled(own) { own } else { own & !naked };
        *possible |= if own & hidden != 0 { own & hidden } else { free };
    }
    fits
}
