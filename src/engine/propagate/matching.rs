//! Distinct cells, exactly: every naked and hidden subset at once (Régin, 1994).
//!
//! Match each cell to a digit. A cell may take another's digit only if the cells that this displaces
//! can move on, in a cycle or to a digit that is not matched.

use crate::bits;
use crate::constraint::Var;
use crate::engine::store::{Propagation, Store, require};

pub struct Matching {
    cells: Vec<Var>,
    /// The last matching. Backtracking only widens domains, so it stays a good start.
    digit_of: Vec<u64>,
    cell_of: [u8; 64],
    /// For each matched digit, the digits that its cell may move to, directly or by displacing others.
    reach: [u64; 64],
}

impl Matching {
    pub fn new(cells: &[Var]) -> Self {
        Self {
            cells: cells.to_vec(),
            digit_of: vec![0; cells.len()],
            cell_of: [0; 64],
            reach: [0; 64],
        }
    }

    pub fn run(&mut self, store: &mut Store) -> Propagation {
        let (mut matched, mut unmatched, mut open) = (0, 0, 0u64);
        for (i, &cell) in self.cells.iter().enumerate() {
            self.digit_of[i] &= store.words[cell];
            matched |= self.digit_of[i];
            unmatched |= u64::from(self.digit_of[i] == 0) << i;
            open |= u64::from(!bits::settled(store.words[cell])) << i;
        }
        if bits::size(open) < 3 {
            return Ok(());
        }
        for i in bits::ones(unmatched) {
            require(self.augment(i, &store.words, &mut matched, &mut 0))?;
        }
        let mut moving = 0;
        for i in bits::ones(open) {
            moving |= self.digit_of[i];
            self.reach[bits::lowest(self.digit_of[i])] = store.words[self.cells[i]];
        }
        // Warshall's transitive closure.
        for via in bits::ones(moving) {
            let onward = self.reach[via];
            bits::ones(moving).for_each(|d| self.reach[d] |= onward * (self.reach[d] >> via & 1));
        }
        // A cell may take a matched digit if the moves that follow end on its own digit or a free one.
        for i in bits::ones(open) {
            let (cell, goal) = (self.cells[i], self.digit_of[i] | !matched);
            let yields = |set, d: usize| set | u64::from(self.reach[d] & goal != 0) << d;
            store.narrow(cell, bits::ones(store.words[cell] & moving).fold(goal, yields))?;
        }
        Ok(())
    }

    /// Finds a digit for cell `i`, by Kuhn's augmenting paths.
    fn augment(&mut self, i: usize, words: &[u64], matched: &mut u64, tried: &mut u64) -> bool {
        let domain = words[self.cells[i]];
        let free = bits::ones(domain & !*matched).next();
        let digit = free.or_else(|| {
            let untried = domain & !*tried;
            *tried |= untried;
            bits::ones(untried)
                .find(|&d| self.augment(self.cell_of[d].into(), words, matched, tried))
        });
        let Some(digit) = digit else { return false };
        (self.digit_of[i], self.cell_of[digit]) = (1 << digit, i as u8);
        *matched |= 1 << digit;
        true
    }
}
