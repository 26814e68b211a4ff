//! Cages: the sets of digits that can still be dealt to the cells.

use super::house::place_hidden;
use crate::bits;
use crate::constraint::Var;
use crate::engine::store::{Census, Propagation, Store, require};

pub struct Sets {
    pub cells: Vec<Var>,
    /// The live sets come first. Dead ones are only swapped to the back, so restoring the count
    /// restores them.
    sets: Vec<u64>,
    /// The word that counts the live sets.
    live: usize,
    /// The word of the digits that some live set lacks. Houses narrow it like a domain.
    pub may_lack: Var,
    /// The domains of the open cells, and the digits found possible for each.
    open: Vec<(Var, u64, u64)>,
}

impl Sets {
    pub fn new(cells: &[Var], sets: &[u64], words: &mut Vec<u64>) -> Self {
        words.extend([sets.len() as u64, u64::MAX]);
        let (live, may_lack) = (words.len() - 2, words.len() - 1);
        Self {
            cells: cells.to_vec(),
            sets: sets.to_vec(),
            live,
            may_lack,
            open: vec![(0, 0, 0); cells.len()],
        }
    }

    pub fn live(&self, store: &Store) -> &[u64] {
        &self.sets[..store.words[self.live] as usize]
    }

    /// Drops the live sets that fail a test.
    pub fn retain(&mut self, store: &mut Store, mut keep: impl FnMut(u64) -> bool) -> usize {
        let mut live = 0;
        for i in 0..store.words[self.live] as usize {
            let kept = keep(self.sets[i]);
            self.sets.swap(live, i);
            live += usize::from(kept);
        }
        store.words[self.live] = live as u64;
        live
    }

    pub fn run(&mut self, store: &mut Store) -> Propagation {
        let census = Census::of(&self.cells, &store.words);
        let needed = census.placed | !store.words[self.may_lack];
        require(self.retain(store, |set| (needed & !set) | (set & !census.once) == 0) > 0)?;
        if census.once == census.placed {
            return Ok(());
        }
        let mut open = std::mem::take(&mut self.open);
        let mut count = 0;
        for &cell in &self.cells {
            open[count] = (cell, store.words[cell] & !census.placed, 0);
            count += usize::from(!bits::settled(store.words[cell]));
        }
        let mut common = u64::MAX;
        let live = self.retain(store, |set| {
            let fits = deal(set, census.hidden(), &mut open[..count]);
            common &= if fits { set } else { u64::MAX };
            fits
        });
        self.open = open;
        require(live > 0)?;
        self.open[..count]
            .iter()
            .try_for_each(|&(cell, _, possible)| store.narrow(cell, possible))?;
        store.narrow(self.may_lack, !common)?;
        place_hidden(&self.cells, census.hidden() & common, store)
    }
}

/// Tries to deal a set to the open cells by naked and hidden singles, and notes what each may take.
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
