//! Hidden singles.

use crate::bits;
use crate::constraint::Var;
use crate::engine::store::{Census, Propagation, Store, require};

/// Distinct cells that are as many as the digits, and so hold them all.
pub struct House {
    pub cells: Vec<Var>,
    pub digits: u64,
}

impl House {
    #[inline]
    pub fn run(&self, store: &mut Store) -> Propagation {
        let census = Census::of(&self.cells, &store.words);
        require(census.once == self.digits)?;
        place_hidden(&self.cells, census.hidden(), store)
    }
}

/// Places digits that the cells must hold and that have one place each.
#[inline]
pub fn place_hidden(cells: &[Var], hidden: u64, store: &mut Store) -> Propagation {
    if hidden == 0 {
        return Ok(());
    }
    for &cell in cells {
        let own = store.words[cell] & hidden;
        if own != 0 {
            store.narrow(cell, if bits::settled(own) { own } else { 0 })?;
        }
    }
    Ok(())
}
