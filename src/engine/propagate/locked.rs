//! Locked digits: one that a house or cage must hold leaves every cell that sees all its places.

use crate::constraint::Var;
use crate::deduce::Sight;
use crate::engine::store::{Census, Propagation, Store};

pub struct Locked {
    cells: Vec<Var>,
    /// For a cage, the word of the digits that it may lack. A house lacks none.
    may_lack: Option<Var>,
    shadows: Vec<Shadow>,
}

/// What follows for a digit whose places are all in one part of the cells.
struct Shadow {
    /// The cells outside the part.
    rest: Vec<Var>,
    /// The words that lose the digit.
    losers: Vec<Var>,
}

impl Locked {
    /// `cages_of` gives, for a cell, the `may_lack` word of each cage that it is in. A cage that
    /// covers a part must hold the digit, so that word loses it just as the cells in sight do.
    pub fn new(
        cells: &[Var],
        may_lack: Option<Var>,
        sight: &Sight,
        cages_of: &[Vec<Var>],
        parts: &mut [u64],
    ) -> Option<Self> {
        let mut reached = Vec::new();
        for (i, &cell) in cells.iter().enumerate() {
            sight.peers(cell).chain(cages_of[cell].iter().copied()).for_each(|word| {
                if parts[word] != 0 && parts[word].is_power_of_two() {
                    reached.push(word);
                }
                parts[word] |= 1 << i;
            });
        }
        reached.retain(|word| !cells.contains(word) && Some(*word) != may_lack);
        reached.sort_unstable_by_key(|&word| (parts[word], word));
        let shadows: Vec<Shadow> = (reached.chunk_by(|&a, &b| parts[a] == parts[b]))
            .map(|losers| {
                let outside = (0..cells.len()).filter(|i| parts[losers[0]] >> i & 1 == 0);
                Shadow { rest: outside.map(|i| cells[i]).collect(), losers: losers.to_vec() }
            })
            .collect();
        parts.fill(0);
        (!shadows.is_empty()).then(|| Self { cells: cells.to_vec(), may_lack, shadows })
    }

    pub fn size(&self) -> usize {
        self.cells.len() + self.shadows.iter().map(|shadow| shadow.rest.len()).sum::<usize>()
    }

    #[inline(never)]
    pub fn run(&self, store: &mut Store) -> Propagation {
        let census = Census::of(&self.cells, &store.words);
        let needed = census.twice & !self.may_lack.map_or(0, |word| store.words[word]);
        if needed == 0 {
            return Ok(());
        }
        for Shadow { rest, losers } in &self.shadows {
            let locked = rest.iter().fold(needed, |locked, &cell| locked & !store.words[cell]);
            if locked != 0 {
                losers.iter().try_for_each(|&word| store.narrow(word, !locked))?;
            }
        }
        Ok(())
    }
}
