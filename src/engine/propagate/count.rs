//! Weighted counts: a term that would take the total out of range is decided the other way.

use crate::constraint;
use crate::engine::store::{Propagation, Store, require};

pub struct Count(pub constraint::Count);

impl Count {
    pub fn run(&self, store: &mut Store) -> Propagation {
        let constraint::Count { terms, range } = &self.0;
        let (mut least, mut most, mut widest) = (0, 0, 0);
        for &(var, set, coefficient) in terms {
            let domain = store.words[var];
            let surely = coefficient * i64::from(domain & !set == 0);
            let maybe = coefficient * i64::from(domain & set != 0);
            least += surely.min(maybe);
            most += surely.max(maybe);
            widest = (maybe - surely).abs().max(widest);
        }
        // How far the total may rise from its least, and fall from its most.
        let (up, down) = (range.end() - least, most - range.start());
        require(up >= 0 && down >= 0)?;
        if widest <= up.min(down) {
            return Ok(());
        }
        for &(var, set, coefficient) in terms {
            let domain = store.words[var];
            if domain & set != 0 && domain & !set != 0 {
                let raising = if coefficient > 0 { set } else { !set };
                let no_rise = if coefficient.abs() > up { !raising } else { !0 };
                let no_fall = if coefficient.abs() > down { raising } else { !0 };
                store.narrow(var, no_rise & no_fall)?;
            }
        }
        Ok(())
    }
}
