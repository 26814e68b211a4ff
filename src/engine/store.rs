//! The state of a search, and the record of what has changed in it.

use crate::bits;
use crate::constraint::Var;

/// Some variable has no value left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Failure;

pub type Propagation = Result<(), Failure>;

pub struct Store {
    /// The domain of each variable, and then the words that propagators keep.
    /// Copying this is all that it takes to save or restore a state.
    pub words: Vec<u64>,
    /// The variables that came down to one value in the current propagation, in order.
    pub settled: Vec<Var>,
    /// How many of those have had their digit removed from the cells that see them.
    pub cleared: usize,
    /// Each word that was narrowed in the current propagation, with the values that it lost.
    pub changes: Vec<(Var, u64)>,
    /// How many of those the bit boards have read.
    pub followed: usize,
}

impl Store {
    pub fn new(words: Vec<u64>) -> Self {
        let (settled, changes) =
            (Vec::with_capacity(words.len()), Vec::with_capacity(2 * words.len()));
        Self { words, settled, cleared: 0, changes, followed: 0 }
    }

    /// Starts a new propagation.
    pub fn begin(&mut self) {
        self.settled.clear();
        self.changes.clear();
        (self.cleared, self.followed) = (0, 0);
    }

    /// Keeps only the values of `var` that are in `set`.
    #[inline]
    pub fn narrow(&mut self, var: Var, set: u64) -> Propagation {
        let old = self.words[var];
        if old & !set == 0 { Ok(()) } else { self.shrink(var, old & set) }
    }

    /// Replaces the domain of `var` by a smaller one.
    #[inline]
    pub fn shrink(&mut self, var: Var, domain: u64) -> Propagation {
        let old = std::mem::replace(&mut self.words[var], domain);
        self.changes.push((var, old ^ domain));
        if bits::settled(domain) {
            self.settled.push(var);
        }
        require(domain != 0)
    }
}

/// Fails unless the condition holds.
#[inline]
pub fn require(condition: bool) -> Propagation {
    if condition { Ok(()) } else { Err(Failure) }
}
