//! A string's items, and which of them must hold.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::places;
use crate::diagnostic::{Error, shorten};
use crate::formats::draft::Unread;

/// A type's name, which is empty for givens, and its arguments.
pub struct Item<'a> {
    pub name: &'a str,
    pub arguments: Vec<&'a str>,
}

impl<'a> Item<'a> {
    fn new(text: &'a str) -> Self {
        let mut parts = text.split('~');
        Self { name: parts.next().unwrap_or(""), arguments: parts.collect() }
    }

    /// The error for an item that the solver would refuse too.
    pub fn unreadable(&self) -> Error {
        let item = shorten(&format!(".{}~{}", self.name, self.arguments.join("~")));
        Error::new(format!("`{item}` does not have the arguments of its constraint on this grid"))
    }

    /// Its arguments, with cells as this language spells them.
    pub fn sketch(&self) -> String {
        let word = |word: &&str| match places::coordinates(word) {
            Some((row, column)) => format!("r{row}c{column}"),
            None => shorten(word),
        };
        self.arguments.iter().map(word).join(" ")
    }

    /// What a message calls its type.
    pub fn kind(&self) -> String {
        format!(
            "the constraint `{}`",
            shorten(if self.name.is_empty() { "Given" } else { self.name })
        )
    }

    /// Whether it has a row or column, and a clue for each end of that.
    pub fn has_two_ends(&self) -> bool {
        matches!(self.name, "XSum" | "Skyscraper" | "HiddenSkyscraper" | "NumberedRoom")
    }

    /// One item for each clue that it has: each given, and each end of a row or column.
    fn clues(self) -> Vec<Self> {
        let with = |arguments| Self { name: self.name, arguments };
        match self.arguments[..] {
            [_, _, ..] if matches!(self.name, "" | "Given") => {
                self.arguments.iter().map(|&given| with(vec![given])).collect()
            }
            [line, near, far] if self.has_two_ends() => {
                vec![with(vec![line, near]), with(vec![line, "", far])]
            }
            _ => vec![self],
        }
    }

    /// Where it stands, if it is of a type that has one clue to a place.
    fn place(&self) -> Option<(&'a str, usize)> {
        match (self.name, &self.arguments[..]) {
            ("Quad", &[place, ..]) | ("Sandwich" | "LittleKiller", &[_, place]) => Some((place, 0)),
            (_, &[line, .., clue]) if self.has_two_ends() && !clue.is_empty() => {
                Some((line, self.arguments.len()))
            }
            _ => None,
        }
    }
}

/// The items of a string that must hold, and those that a later one at the same place replaces.
/// Each `Or` and `Replicate` goes to `unknown`, with all that is inside it.
pub fn enforced<'a>(string: &'a str, unknown: &mut Unread) -> Result<[Vec<Item<'a>>; 2], Error> {
    let mut all = string.split('.').filter(|text| !text.is_empty()).map(Item::new).enumerate();
    // Each item has the number of the `And` that it is in, since only there does it replace others.
    let (mut items, mut open) = (Vec::new(), Vec::new());
    while let Some((number, item)) = all.next() {
        match item.name {
            "End" => _ = open.pop().ok_or_else(|| Error::new("this `.End` closes nothing"))?,
            "And" | "Container" => open.push(number),
            "Or" | "Replicate" => {
                unknown.add(item.kind(), group(&item, all.by_ref().map(|it| it.1))?)
            }
            _ => items.extend(item.clues().into_iter().map(|item| (open.last().copied(), item))),
        }
    }
    if !open.is_empty() {
        return Err(unclosed());
    }
    let (mut taken, mut sorted) = (FxHashSet::default(), [vec![], vec![]]);
    for (group, item) in items.into_iter().rev() {
        let is_replaced = item.place().is_some_and(|at| !taken.insert((group, item.name, at)));
        sorted[usize::from(is_replaced)].push(item);
    }
    sorted.iter_mut().for_each(|items| items.reverse());
    Ok(sorted)
}

/// The rest of a group in words, up to its `.End`.
fn group<'a>(start: &Item, items: impl Iterator<Item = Item<'a>>) -> Result<String, Error> {
    let (mut depth, mut parts) = (1, vec![start.sketch()]);
    for item in items {
        match item.name {
            "End" if depth == 1 => return Ok(parts.iter().filter(|p| !p.is_empty()).join("; ")),
            "End" => depth -= 1,
            "And" | "Container" | "Or" | "Replicate" => depth += 1,
            _ => {}
        }
        parts.push(format!("{} {}", shorten(item.name), item.sketch()).trim().into());
    }
    Err(unclosed())
}

fn unclosed() -> Error {
    Error::new("an `.End` is missing")
}
