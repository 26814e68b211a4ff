//! Listing sets of digits.

use crate::bits;
use crate::board::Digits;

/// The sets of `size` digits from `pool` that add up to `total`, or `None` if there are over `most`.
pub fn sets_summing_to(
    digits: Digits,
    pool: u64,
    size: usize,
    total: i64,
    most: usize,
) -> Option<Vec<u64>> {
    let positions: Vec<usize> = bits::ones(pool).collect();
    let mut prefix = vec![0; positions.len() + 1];
    for (i, &position) in positions.iter().enumerate() {
        prefix[i + 1] = prefix[i] + digits.low + position as i64;
    }
    let mut search = Search { positions: &positions, prefix: &prefix, most, found: Vec::new() };
    if size <= positions.len() {
        search.extend(0, 0, size, total);
    }
    (search.found.len() <= most).then_some(search.found)
}

struct Search<'a> {
    positions: &'a [usize],
    /// `prefix[i]` is the total of the `i` lowest digits of the pool.
    prefix: &'a [i64],
    most: usize,
    found: Vec<u64>,
}

impl Search<'_> {
    fn extend(&mut self, set: u64, from: usize, size: usize, total: i64) {
        if size == 0 {
            return self.found.extend((total == 0).then_some(set));
        }
        let end = self.positions.len();
        let largest_rest = self.prefix[end] - self.prefix[end + 1 - size];
        for i in from..=end - size {
            if self.prefix[i + size] - self.prefix[i] > total || self.found.len() > self.most {
                break;
            }
            let rest = total - (self.prefix[i + 1] - self.prefix[i]);
            if rest <= largest_rest {
                self.extend(set | 1 << self.positions[i], i + 1, size - 1, rest);
            }
        }
    }
}

/// The subsets of `pool` that have `size` members at least `gap` apart, or `None` if there are
/// over `most`.
pub fn subsets(pool: u64, size: usize, gap: usize, most: usize) -> Option<Vec<u64>> {
    fn extend(set: u64, pool: u64, size: usize, gap: usize, most: usize, found: &mut Vec<u64>) {
        if size == 0 {
            return found.push(set);
        }
        for i in bits::ones(pool) {
            let before = found.len();
            let later = pool & !bits::below(i + gap);
            if before <= most {
                extend(set | 1 << i, later, size - 1, gap, most, found);
            }
            // Starting from a higher digit leaves even fewer to choose from.
            if found.len() == before {
                break;
            }
        }
    }
    let mut found = Vec::new();
    extend(0, pool, size, gap, most, &mut found);
    (found.len() <= most).then_some(found)
}
