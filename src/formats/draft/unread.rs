//! The parts of a puzzle that were not read, kept so that a person can add the missing rules.

use itertools::Itertools;

use crate::diagnostic::counted;

/// Items that were not read, each under the name of its kind.
#[derive(Clone, Debug, Default)]
pub struct Unread(Vec<(Kind, String)>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Kind {
    /// As in "the script `Ropes`".
    Named(String),
    /// The noun of "3 cosmetic lines".
    Counted(String),
}

impl Unread {
    /// Adds an item of the kind that has this name. The item may be empty, if the name says it all.
    pub fn add(&mut self, name: impl Into<String>, item: impl Into<String>) {
        self.0.push((Kind::Named(name.into()), item.into()));
    }

    /// Adds an item of a kind that is named by its number.
    pub fn count(&mut self, noun: impl Into<String>, item: impl Into<String>) {
        self.0.push((Kind::Counted(noun.into()), item.into()));
    }

    pub fn append(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// The name and the items of each kind, in the order of their first items.
    pub fn kinds(&self) -> impl Iterator<Item = (String, Vec<&str>)> {
        let mut items = self.0.iter().map(|(kind, item)| (kind, item.as_str())).into_group_map();
        self.0.iter().filter_map(move |(kind, _)| {
            let items = items.remove(kind)?;
            let name = match kind {
                Kind::Named(name) => name.clone(),
                Kind::Counted(noun) => counted(items.len(), noun),
            };
            Some((name, items.into_iter().filter(|item| !item.is_empty()).collect()))
        })
    }

    pub fn names(&self) -> Vec<String> {
        self.kinds().map(|(name, _)| name).collect()
    }
}
