//! Where each digit can still go, as a bit board: naked singles, hidden singles and locked digits.
//!
//! A *holder* is a full house, which needs every digit, or a cage, which needs the digits that all its
//! sets share. A needed digit with one place goes there. With more, it leaves every cell that sees
//! them all, and any cage that covers them all needs it too.

use std::array;

use super::set::Set;
use super::store::{Failure, Propagation, Store};
use crate::bits;
use crate::constraint::Var;
use crate::constraint::derive::Sight;

pub struct Holder {
    pub cells: Vec<Var>,
    /// For a cage, the word of the digits that it may lack.
    pub may_lack: Option<Var>,
}

/// The bit boards of one size, which is fixed when compiling so that a 9x9's fit in registers.
pub trait Places: Send + Sync {
    /// Reads the store's new changes, and takes each settled digit from the cells that see it.
    fn follow(&mut self, store: &mut Store) -> Propagation;

    /// Looks at each holder and digit that has lost a place. `None` if there is none.
    fn sweep(&mut self, store: &mut Store) -> Option<Propagation>;

    /// Forgets what was still to do when a propagation failed.
    fn abandon(&mut self);

    /// Of the needed digits that have two places in a holder, the one whose places weigh most.
    fn heaviest_pair(&self, words: &[u64], weights: &[f32]) -> Option<Pair>;
}

/// A digit with two places in a holder.
#[derive(Default)]
pub struct Pair {
    /// That of both places together.
    pub weight: f32,
    pub heavier_place: Var,
    /// As a set of one.
    pub digit: u64,
}

/// Adds the boards to the state. Without `locks`, they find only singles.
pub fn new(
    holders: &[Holder],
    digits: usize,
    sight: &Sight,
    locks: bool,
    words: &mut Vec<u64>,
) -> Box<dyn Places> {
    match sight.cells().div_ceil(64) {
        0..=2 if holders.len() <= 64 => {
            Box::new(Boards::<2, 1>::new(holders, digits, sight, locks, words))
        }
        0..=2 => Box::new(Boards::<2, 2>::new(holders, digits, sight, locks, words)),
        3..=4 => Box::new(Boards::<4, 4>::new(holders, digits, sight, locks, words)),
        5..=10 => Box::new(Boards::<10, 8>::new(holders, digits, sight, locks, words)),
        11..=24 => Box::new(Boards::<24, 8>::new(holders, digits, sight, locks, words)),
        _ => Box::new(Boards::<64, 8>::new(holders, digits, sight, locks, words)),
    }
}

/// A set of cells takes `W` words, and a set of holders `H`. Holders that do not fit are left out,
/// which loses deductions but no solutions.
struct Boards<const W: usize, const H: usize> {
    cells: Vec<Surroundings<W, H>>,
    holders: Vec<HolderBits<W>>,
    cages: Set<H>,
    /// For each word of the store that is a `may_lack`, its holder.
    cage_of_word: Vec<Option<u16>>,
    locks: bool,
    /// Where the boards start in the state. Each digit has three sets there: its
    /// [`places`](Self::places), the holders [`waiting`](Self::waiting) for it, and its
    /// [`pairs`](Self::pairs).
    first_word: usize,
    /// For each digit, the holders to look at; and the set of the digits that have any.
    stale: Vec<Set<H>>,
    stale_digits: u64,
}

/// The cells that a cell sees, and the holders that it is in.
struct Surroundings<const W: usize, const H: usize> {
    seen: Set<W>,
    holders: Set<H>,
}

/// A [`Holder`] with its cells as a set.
struct HolderBits<const W: usize> {
    cells: Set<W>,
    may_lack: Option<Var>,
}

impl<const W: usize, const H: usize> Boards<W, H> {
    fn new(
        holders: &[Holder],
        digits: usize,
        sight: &Sight,
        locks: bool,
        words: &mut Vec<u64>,
    ) -> Self {
        let holders = &holders[..holders.len().min(64 * H)];
        let row = |cell| Set(array::from_fn(|i| sight.row(cell).get(i).copied().unwrap_or(0)));
        let mut cells: Vec<_> = (0..sight.cells())
            .map(|cell| Surroundings { seen: row(cell), holders: Set::EMPTY })
            .collect();
        let mut cage_of_word = vec![None; words.len()];
        for (index, holder) in holders.iter().enumerate() {
            holder.cells.iter().for_each(|&cell| cells[cell].holders.insert(index));
            holder.may_lack.iter().for_each(|&word| cage_of_word[word] = Some(index as u16));
        }
        let kind = |is_cage| {
            Set::<H>::of((0..holders.len()).filter(|&i| holders[i].may_lack.is_some() == is_cage))
        };
        let (first_word, houses) = (words.len(), kind(false));
        for digit in 0..digits {
            let mut places = [0; W];
            (0..cells.len())
                .for_each(|cell| places[cell / 64] |= (words[cell] >> digit & 1) << (cell % 64));
            words.extend(places.into_iter().chain(houses.0).chain([0; H]));
        }
        Self {
            holders: holders
                .iter()
                .map(|holder| HolderBits {
                    cells: Set::of(holder.cells.iter().copied()),
                    may_lack: holder.may_lack,
                })
                .collect(),
            cages: kind(true),
            stale: vec![houses; digits],
            stale_digits: bits::below(digits),
            cells,
            cage_of_word,
            locks,
            first_word,
        }
    }

    /// Where a digit's places are in the state.
    #[inline]
    fn places(&self, digit: usize) -> usize {
        self.first_word + digit * (W + 2 * H)
    }

    /// Where the set of the holders that need a digit and have not placed it is.
    #[inline]
    fn waiting(&self, digit: usize) -> usize {
        self.places(digit) + W
    }

    /// Where the set of the holders in which a digit came down to two places is.
    #[inline]
    fn pairs(&self, digit: usize) -> usize {
        self.waiting(digit) + H
    }

    /// Brings the boards up to date. A digit that a cell loses has lost a place, and a digit that a
    /// cage may no longer lack is one that it waits for.
    #[inline]
    fn read_changes(&mut self, store: &mut Store) {
        for i in store.followed..store.changes.len() {
            let (word, lost) = store.changes[i];
            if let Some(&Surroundings { holders, .. }) = self.cells.get(word) {
                for digit in bits::ones(lost) {
                    store.words[self.places(digit) + word / 64] &= !(1 << (word % 64));
                    self.stale[digit] = self.stale[digit].or(&holders);
                }
                self.stale_digits |= lost;
            } else if let Some(cage) = self.cage_of_word[word].map(usize::from) {
                for digit in bits::ones(lost) {
                    store.words[self.waiting(digit) + cage / 64] |= 1 << (cage % 64);
                    self.stale[digit].insert(cage);
                }
                self.stale_digits |= lost;
            }
        }
        store.followed = store.changes.len();
    }

    /// Takes a digit from cells that have it. The boards must be up to date, and they stay so.
    #[inline]
    fn remove(&mut self, digit: usize, cells: Set<W>, store: &mut Store) -> Propagation {
        Set::load(&store.words, self.places(digit))
            .without(&cells)
            .save(&mut store.words, self.places(digit));
        let mut stale = self.stale[digit];
        cells.try_each(|cell| {
            stale = stale.or(&self.cells[cell].holders);
            store.shrink(cell, store.words[cell] & !(1 << digit))
        })?;
        self.stale[digit] = stale;
        self.stale_digits |= 1 << digit;
        store.followed = store.changes.len();
        Ok(())
    }

    /// Draws the consequences of the places that are left to a digit in a holder that needs it.
    #[inline]
    fn look_at(&mut self, holder: usize, digit: usize, store: &mut Store) -> Propagation {
        let board = Set::<W>::load(&store.words, self.places(digit));
        let places = board.and(&self.holders[holder].cells);
        if places.is_empty() {
            return Err(Failure);
        }
        let (first, last) = places.ends();
        if first == last {
            store.words[self.waiting(digit) + holder / 64] &= !(1 << (holder % 64));
            store.narrow(first, 1 << digit)?;
            return self.follow(store);
        }
        store.words[self.pairs(digit) + holder / 64] |=
            u64::from(places.is_pair()) << (holder % 64);
        // The cells that see all the places, and the cages that cover them all. Usually the first and
        // the last place already have none in common, so the others need not be looked at.
        let (first, last) = (&self.cells[first], &self.cells[last]);
        let mut seeing = first.seen.and(&last.seen).and(&board).without(&places);
        let mut covering = first
            .holders
            .and(&last.holders)
            .and(&self.cages)
            .without(&Set::load(&store.words, self.waiting(digit)));
        if !self.locks || (seeing.is_empty() & covering.is_empty()) {
            return Ok(());
        }
        places.try_each(|cell| {
            (seeing, covering) =
                (seeing.and(&self.cells[cell].seen), covering.and(&self.cells[cell].holders));
            Ok(())
        })?;
        self.remove(digit, seeing, store)?;
        covering.try_each(|cage| {
            self.holders[cage].may_lack.map_or(Ok(()), |word| store.narrow(word, !(1 << digit)))
        })?;
        self.follow(store)
    }
}

impl<const W: usize, const H: usize> Places for Boards<W, H> {
    fn follow(&mut self, store: &mut Store) -> Propagation {
        self.read_changes(store);
        while let Some(&var) = store.settled.get(store.cleared) {
            store.cleared += 1;
            let Some(Surroundings { seen, holders }) = self.cells.get(var) else { continue };
            let digit = bits::lowest(store.words[var]);
            Set::load(&store.words, self.waiting(digit))
                .without(holders)
                .save(&mut store.words, self.waiting(digit));
            self.remove(digit, seen.and(&Set::load(&store.words, self.places(digit))), store)?;
        }
        Ok(())
    }

    fn sweep(&mut self, store: &mut Store) -> Option<Propagation> {
        (self.stale_digits != 0).then(|| {
            for digit in bits::ones(self.stale_digits) {
                self.stale_digits &= !(1 << digit);
                let stale = std::mem::replace(&mut self.stale[digit], Set::EMPTY);
                stale
                    .and(&Set::load(&store.words, self.waiting(digit)))
                    .try_each(|holder| self.look_at(holder, digit, store))?;
            }
            Ok(())
        })
    }

    fn abandon(&mut self) {
        self.stale.fill(Set::EMPTY);
        self.stale_digits = 0;
    }

    fn heaviest_pair(&self, words: &[u64], weights: &[f32]) -> Option<Pair> {
        let mut best = Pair::default();
        for digit in 0..self.stale.len() {
            let board = Set::<W>::load(words, self.places(digit));
            let waiting = Set::<H>::load(words, self.waiting(digit));
            for holder in bits::all_ones(waiting.and(&Set::load(words, self.pairs(digit))).0) {
                let (a, b) = board.and(&self.holders[holder].cells).ends();
                let weight = weights[a] + weights[b];
                if weight > best.weight && a != b {
                    let heavier_place = if weights[a] >= weights[b] { a } else { b };
                    best = Pair { weight, heavier_place, digit: 1 << digit };
                }
            }
        }
        Some(best).filter(|best| best.digit != 0)
    }
}
