//! Bit sets of a size that is fixed when compiling.

use std::array;

use super::store::Propagation;
use crate::bits;

/// A set of cells, or of holders.
#[derive(Clone, Copy, PartialEq)]
pub struct Set<const W: usize>(pub [u64; W]);

impl<const W: usize> Set<W> {
    pub const EMPTY: Self = Self([0; W]);

    pub fn of(members: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self::EMPTY;
        members.into_iter().for_each(|member| set.insert(member));
        set
    }

    #[inline]
    pub fn insert(&mut self, member: usize) {
        self.0[member / 64] |= 1 << (member % 64);
    }

    #[inline]
    pub fn load(words: &[u64], at: usize) -> Self {
        let words = &words[at..at + W];
        Self(array::from_fn(|i| words[i]))
    }

    #[inline]
    pub fn save(self, words: &mut [u64], at: usize) {
        words[at..at + W].copy_from_slice(&self.0);
    }

    #[inline]
    pub fn and(&self, other: &Self) -> Self {
        Self(array::from_fn(|i| self.0[i] & other.0[i]))
    }

    #[inline]
    pub fn or(&self, other: &Self) -> Self {
        Self(array::from_fn(|i| self.0[i] | other.0[i]))
    }

    #[inline]
    pub fn without(&self, other: &Self) -> Self {
        Self(array::from_fn(|i| self.0[i] & !other.0[i]))
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Whether a set that has at least two members has no more.
    #[inline]
    pub fn is_pair(&self) -> bool {
        // The members of a word, counted up to three by clearing its lowest bit.
        let few = |word: &u64| {
            let rest = word & word.wrapping_sub(1);
            u32::from(*word != 0) + u32::from(rest != 0) + u32::from(!bits::settled(rest))
        };
        self.0.iter().map(few).sum::<u32>() == 2
    }

    /// The lowest and the highest member of a set that is not empty.
    #[inline]
    pub fn ends(&self) -> (usize, usize) {
        // A bit for each word that is not zero. `% W` changes nothing, but spares a bounds check.
        let used = self.0.iter().rfold(0, |used, &word| used << 1 | u64::from(word != 0));
        let (first, last) = (bits::lowest(used) % W, bits::highest(used) % W);
        (64 * first + bits::lowest(self.0[first]), 64 * last + bits::highest(self.0[last]))
    }

    #[inline]
    pub fn try_each(&self, mut visit: impl FnMut(usize) -> Propagation) -> Propagation {
        for (i, &word) in self.0.iter().enumerate() {
            for bit in bits::ones(word) {
                visit(64 * i + bit)?;
            }
        }
        Ok(())
    }
}
