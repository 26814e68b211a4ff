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
    /// The set of the words whose watchers have not been told of a change yet.
    pub changed: Vec<u64>,
}

impl Store {
    pub fn new(words: Vec<u64>) -> Self {
        Self {
            settled: Vec::with_capacity(words.len()),
            changed: vec![0; words.len().div_ceil(64)],
            words,
        }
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
        self.words[var] = domain;
        self.changed[var / 64] |= 1 << (var % 64);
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

/// How often each value occurs among some domains.
#[derive(Clone, Copy, Default)]
pub struct Census {
    pub once: u64,
    pub twice: u64,
    /// The values of the domains that have only one.
    pub placed: u64,
}

impl Census {
    #[inline]
    pub fn of(vars: &[Var], words: &[u64]) -> Self {
        vars.iter().fold(Self::default(), |census, &var| {
            let domain = words[var];
            Self {
                once: census.once | domain,
                twice: census.twice | census.once & domain,
                placed: census.placed | if bits::settled(domain) { domain } else { 0 },
            }
        })
    }

    /// The values that have one place, in a domain that still has others.
    #[inline]
    pub fn hidden(self) -> u64 {
        self.once & !self.twice & !self.placed
    }
}
