//! A range of at most 64 integers, whose subsets are bit masks.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use crate::bits;

/// The digits of a board. In a set of digits, bit `i` stands for `low + i`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Digits {
    /// The lowest digit.
    pub low: i64,
    /// The highest digit.
    pub high: i64,
}

impl Digits {
    /// How many there are.
    pub fn count(self) -> usize {
        (self.high - self.low + 1) as usize
    }

    /// All of them, lowest first.
    pub fn iter(self) -> RangeInclusive<i64> {
        self.low..=self.high
    }

    /// Whether `number` is one of them.
    pub fn contains(self, number: i64) -> bool {
        self.iter().contains(&number)
    }

    /// 0, 1 or 2 for a low, middle or high digit. The outer thirds have the same size.
    pub(crate) fn third(self, digit: i64) -> i64 {
        let outer = (self.count() as i64 + 1) / 3;
        i64::from(digit >= self.low + outer) + i64::from(digit > self.high - outer)
    }

    /// The set of all of them.
    pub(crate) fn all(self) -> u64 {
        bits::below(self.count())
    }

    /// The set of one digit, which is empty if `number` is not a digit.
    pub(crate) fn only(self, number: i64) -> u64 {
        self.between(number, number)
    }

    /// The set of some digits.
    pub(crate) fn set_of(self, numbers: &[i64]) -> u64 {
        numbers.iter().fold(0, |set, &number| set | self.only(number))
    }

    /// The set of the digits from `low` to `high`.
    pub(crate) fn between(self, low: i64, high: i64) -> u64 {
        bits::span(low - self.low, high - self.low) & self.all()
    }

    /// The set of the digits that pass a test.
    pub(crate) fn such_that(self, mut test: impl FnMut(i64) -> bool) -> u64 {
        (0..self.count()).fold(0, |set, i| set | u64::from(test(self.low + i as i64)) << i)
    }

    /// The digits in a set, lowest first.
    pub(crate) fn of(self, set: u64) -> impl Iterator<Item = i64> + Clone {
        bits::ones(set).map(move |i| self.low + i as i64)
    }
}

impl Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.low, self.high)
    }
}
