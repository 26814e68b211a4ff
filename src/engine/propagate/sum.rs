//! Linear sums, bounded by groups of distinct cells, and exact once three terms are left.
//!
//! A domain is a set of bits, in which bit 0 is the variable's lowest value. The lowest values are
//! taken off the sum's range once, so below a *value* is always the position of a bit.

use crate::bits;
use crate::constraint::derive::Sight;
use crate::constraint::{self, System, Var};
use crate::engine::store::{Failure, Propagation, Store, require};

pub struct Sum {
    groups: Vec<Group>,
    low: i64,
    high: i64,
    /// Each unsettled variable with its domain, group after group.
    open: Vec<Term>,
}

/// Variables that differ and share a coefficient.
struct Group {
    vars: Vec<Var>,
    coefficient: i64,
    /// Where its terms end in `open`.
    end: usize,
    /// The values that its open terms have between them.
    pool: u64,
    /// The values of the pool, one for each open term, that make the least and the greatest total.
    least: u64,
    greatest: u64,
}

#[derive(Clone, Copy, Default)]
struct Term {
    var: Var,
    domain: u64,
    group: usize,
}

impl Sum {
    pub fn new(sum: &constraint::Sum, system: &System, sight: &Sight) -> Self {
        let offset: i64 = sum.terms.iter().map(|&(var, c)| c * system.variables[var].low).sum();
        let group = |(vars, coefficient)| Group::new(vars, coefficient);
        let mut groups: Vec<Group> = sight.groups(&sum.terms).into_iter().map(group).collect();
        groups.sort_by_key(|group| -group.coefficient.abs());
        let open = vec![Term::default(); sum.terms.len()];
        Self { groups, low: sum.range.start() - offset, high: sum.range.end() - offset, open }
    }

    pub fn run(&mut self, store: &mut Store) -> Propagation {
        let (mut settled, mut count) = (0, 0);
        for (index, group) in self.groups.iter_mut().enumerate() {
            let (mut total, mut pool) = (0, 0);
            for &var in &group.vars {
                let domain = store.words[var];
                self.open[count] = Term { var, domain, group: index };
                let is_open = !bits::settled(domain);
                total += if is_open { 0 } else { bits::lowest(domain) as i64 };
                pool |= if is_open { domain } else { 0 };
                count += usize::from(is_open);
            }
            (group.end, group.pool) = (count, pool);
            settled += group.coefficient * total;
        }
        let is_unit = |term: &Term| self.groups[term.group].coefficient.abs() == 1;
        if self.low == self.high && (2..=3).contains(&count) && is_unit(&self.open[count - 2]) {
            return self.filter_exactly(&self.open[..count], self.low - settled, store);
        }
        self.filter_bounds(settled, store)
    }

    /// `up` is how far the sum may rise from its least total, and `down` how far it may fall from its
    /// greatest. No group can move further than that, divided by its coefficient.
    fn filter_bounds(&mut self, settled: i64, store: &mut Store) -> Propagation {
        let (mut up, mut down, mut start) = (self.high - settled, settled - self.low, 0);
        for group in &mut self.groups {
            let (least, greatest) = group.extremes(&self.open[start..group.end]).ok_or(Failure)?;
            let (a, b) = (group.coefficient * least, group.coefficient * greatest);
            (up, down, start) = (up - a.min(b), down + a.max(b), group.end);
        }
        require(up >= 0 && down >= 0)?;
        start = 0;
        for group in &self.groups {
            let (rise, fall) = match group.coefficient {
                1 => (up, down),
                -1 => (down, up),
                c if c > 0 => (up / c, down / c),
                c => (down / -c, up / -c),
            };
            if rise.min(fall) < bits::highest(group.pool) as i64 {
                for term in &self.open[start..group.end] {
                    store.narrow(term.var, group.allowed(term.domain, rise, fall))?;
                }
            }
            start = group.end;
        }
        Ok(())
    }

    /// Keeps just the values that are in a solution of `k·a ± b ± c = total`, or of `± b ± c = total`.
    ///
    /// Each value of `a` leaves `b + c = rest` or `b − c = rest`, and either gives the values of one
    /// term from those of the other in a single operation on bits: a [`mirror`] or a [`shift`].
    ///
    /// Take `a + b + c = 9` in one cage, with `a = 1`, `b` in {1, 2, 4} and `c` in {4, 6, 7}. Then
    /// `rest` is 8, and `c` mirrors to {4, 2, 1}. But `b` cannot be 1, which `a` has, nor 4, which
    /// would make `c` 4 too. So `b` is in {2}, and mirroring that back puts `c` in {6}.
    fn filter_exactly(&self, open: &[Term], total: i64, store: &mut Store) -> Propagation {
        let (first, [b, c]) = open.split_at(open.len() - 2) else { return Ok(()) };
        let coefficient = |term: &Term| self.groups[term.group].coefficient;
        let (sign, mirrored) = (coefficient(b), coefficient(b) == coefficient(c));
        let (mut for_a, mut for_b, mut for_c) = (0, 0, 0);
        // Without an `a`, the loop runs once.
        for value in bits::ones(first.first().map_or(1, |a| a.domain)) {
            let rest = sign * (total - first.first().map_or(0, coefficient) * value as i64);
            // A term in the group of `a` cannot have its value.
            let left = |term: &Term| {
                term.domain & !(u64::from(first.iter().any(|a| a.group == term.group)) << value)
            };
            let (bs, cs) = if mirrored {
                let halves =
                    if b.group == c.group && rest % 2 == 0 { shift(1, rest / 2) } else { 0 };
                let bs = left(b) & !halves & mirror(left(c), rest);
                (bs, mirror(bs, rest))
            } else {
                let bs = left(b) & shift(left(c), rest);
                (bs, shift(bs, -rest))
            };
            (for_a, for_b, for_c) = (for_a | u64::from(bs != 0) << value, for_b | bs, for_c | cs);
        }
        first.iter().try_for_each(|a| store.narrow(a.var, for_a))?;
        store.narrow(b.var, for_b)?;
        store.narrow(c.var, for_c)
    }
}

/// Adds `by` to every member of a set.
fn shift(set: u64, by: i64) -> u64 {
    let far = by.unsigned_abs().min(64) as u32;
    if by >= 0 { set.unbounded_shl(far) } else { set.unbounded_shr(far) }
}

/// Takes every member of a set from `total`. Reversing the bits takes each from 63.
fn mirror(set: u64, total: i64) -> u64 {
    shift(set.reverse_bits(), total - 63)
}

/// The lowest member of a set and every position above it. Negation keeps the lowest set bit, and
/// flips all above it.
fn from_lowest(set: u64) -> u64 {
    set | set.wrapping_neg()
}

/// The highest member of a set that is not empty, and every position below it.
fn up_to_highest(set: u64) -> u64 {
    u64::MAX >> set.leading_zeros()
}

/// The positions below all the members of a set: every position, if it has none.
fn below_all(set: u64) -> u64 {
    set.wrapping_sub(1) & !set
}

/// The positions above all the members of a set: every position, if it has none.
fn above_all(set: u64) -> u64 {
    !u64::MAX.unbounded_shr(set.leading_zeros())
}

impl Group {
    fn new(vars: Vec<Var>, coefficient: i64) -> Self {
        Self { vars, coefficient, end: 0, pool: 0, least: 0, greatest: 0 }
    }

    /// The least and the greatest total of the open terms, or `None` if they cannot all differ.
    ///
    /// For the least, each term takes the first value of the pool that is still free and not below its
    /// own lowest. In any order they end up with the same values: terms that start at 1, 1 and 4 take
    /// 1, 2 and 4. The greatest total is the same from the top down.
    #[inline]
    fn extremes(&mut self, open: &[Term]) -> Option<(i64, i64)> {
        let (mut least, mut greatest, mut least_total, mut greatest_total) = (0, 0, 0, 0);
        for term in open {
            let upward = self.pool & !least & from_lowest(term.domain);
            let downward = self.pool & !greatest & up_to_highest(term.domain);
            if upward == 0 || downward == 0 {
                return None;
            }
            let (low, high) = (bits::lowest(upward), bits::highest(downward));
            (least, greatest) = (least | 1 << low, greatest | 1 << high);
            least_total += low as i64;
            greatest_total += high as i64;
        }
        (self.least, self.greatest) = (least, greatest);
        Some((least_total, greatest_total))
    }

    /// The values that a term may have, if the group's total may `rise` from its least and `fall` from
    /// its greatest.
    ///
    /// Say three terms start at 1, 1 and 4, so that the least total is 1 + 2 + 4, and it may rise by 3.
    /// Without the first term, the second moves down to 1, so the value that comes free is 2: the
    /// `top` of the unbroken run of taken values that starts at the term's lowest. The term is then at
    /// most 2 + 3. The third term frees its own 4, and is at most 4 + 3. Lower bounds mirror this.
    #[inline]
    fn allowed(&self, domain: u64, rise: i64, fall: i64) -> u64 {
        let gaps_above = self.pool & !self.least & from_lowest(domain);
        let top = bits::highest(self.least & below_all(gaps_above));
        let gaps_below = self.pool & !self.greatest & up_to_highest(domain);
        let bottom = bits::lowest(self.greatest & above_all(gaps_below));
        bits::span(bottom as i64 - fall, top as i64 + rise)
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::{Group, Sum, Term};
    use crate::bits;
    use crate::engine::store::Store;

    /// Variables that differ, and their coefficient.
    type Part<'a> = (&'a [usize], i64);

    fn set(values: impl IntoIterator<Item = usize>) -> u64 {
        values.into_iter().fold(0, |set, value| set | 1 << value)
    }

    /// The domains after one run, unless it fails.
    fn filtered(parts: &[Part], low: i64, high: i64, domains: &[u64]) -> Option<Vec<u64>> {
        let groups = parts.iter().map(|&(vars, c)| Group::new(vars.to_vec(), c)).collect();
        let mut sum = Sum { groups, low, high, open: vec![Term::default(); domains.len()] };
        let mut store = Store::new(domains.to_vec());
        sum.run(&mut store).ok().map(|()| store.words)
    }

    /// The values that are in some solution, found by trying every combination.
    fn supported(parts: &[Part], low: i64, high: i64, domains: &[u64]) -> Option<Vec<u64>> {
        let holds = |values: &Vec<usize>| {
            let total = |&(vars, c): &Part| vars.iter().map(|&v| c * values[v] as i64).sum::<i64>();
            (low..=high).contains(&parts.iter().map(total).sum())
                && parts.iter().all(|(vars, _)| vars.iter().map(|&v| values[v]).all_unique())
        };
        let all = domains.iter().map(|&domain| bits::ones(domain)).multi_cartesian_product();
        let solutions = all.filter(holds).collect_vec();
        let values = |var| set(solutions.iter().map(|solution| solution[var]));
        (!solutions.is_empty()).then(|| (0..domains.len()).map(values).collect())
    }

    #[test]
    fn the_worked_examples_hold() {
        let cage: &[Part] = &[(&[0, 1, 2], 1)];
        let exact = filtered(cage, 9, 9, &[set([1, 9]), set([1, 2, 4]), set([4, 6, 7])]);
        assert_eq!(exact, Some(vec![set([1]), set([2]), set([6])]));
        let bounded = filtered(cage, 0, 10, &[set(1..=9), set(1..=9), set(4..=9)]);
        assert_eq!(bounded, Some(vec![set(1..=5), set(1..=5), set(4..=7)]));
    }

    #[test]
    fn three_terms_keep_just_the_values_of_solutions_and_more_terms_lose_none() {
        let shapes: [&[Part]; 7] = [
            &[(&[0, 1], 1)],
            &[(&[0], -1), (&[1], 1)],
            &[(&[0, 1, 2], -1)],
            &[(&[0, 1], 1), (&[2], -1)],
            &[(&[0], 3), (&[1], 1), (&[2], 1)],
            &[(&[0, 1, 2, 3], 1)],
            &[(&[0, 1], -2), (&[2, 3, 4], 1)],
        ];
        let mut random = fastrand::Rng::with_seed(1);
        for (parts, lowest, _) in itertools::iproduct!(shapes, [0, 57], 0..150) {
            let terms =
                parts.iter().flat_map(|&(vars, c)| vars.iter().map(move |_| c)).collect_vec();
            let mut domain = || set(random.choose_multiple(lowest..lowest + 7, 3));
            let domains = terms.iter().map(|_| domain()).collect_vec();
            let total = terms.iter().map(|c| c * random.usize(lowest..lowest + 7) as i64).sum();
            let [got, right] =
                [filtered, supported].map(|find| find(parts, total, total, &domains));
            if terms.len() <= 3 {
                assert_eq!(got, right, "{parts:?} = {total} over {domains:x?}");
            } else if let Some(right) = right {
                let keeps =
                    |got: Vec<u64>| got.iter().zip(right).all(|(got, right)| right & !got == 0);
                assert!(got.is_some_and(keeps), "{parts:?} = {total} over {domains:x?}");
            }
        }
    }
}
