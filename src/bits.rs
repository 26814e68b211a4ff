//! Small sets as the bits of a `u64`.

/// The positions of the set bits, lowest first.
pub fn ones(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        (set != 0).then(|| {
            let position = lowest(set);
            set &= set - 1;
            position
        })
    })
}

/// The positions of the set bits of a longer set, lowest first.
pub fn all_ones(words: impl IntoIterator<Item = u64>) -> impl Iterator<Item = usize> {
    words.into_iter().enumerate().flat_map(|(i, word)| ones(word).map(move |bit| i * 64 + bit))
}

/// The set of the positions below `count`.
pub fn below(count: usize) -> u64 {
    if count >= 64 { u64::MAX } else { (1 << count) - 1 }
}

/// The set of the positions from `low` to `high`, which may lie outside `0..64`.
pub fn span(low: i64, high: i64) -> u64 {
    below(high.saturating_add(1).clamp(0, 64) as usize) & !below(low.clamp(0, 64) as usize)
}

/// The lowest position of a set that is not empty.
pub fn lowest(set: u64) -> usize {
    set.trailing_zeros() as usize
}

/// The highest position of a set that is not empty.
pub fn highest(set: u64) -> usize {
    63 - (set | 1).leading_zeros() as usize
}

/// Whether a set has fewer than two members.
pub fn settled(set: u64) -> bool {
    set & set.wrapping_sub(1) == 0
}

/// The number of members.
pub fn size(set: u64) -> usize {
    set.count_ones() as usize
}
