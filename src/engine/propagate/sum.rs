//! Linear sums, bounded by groups of distinct cells, and exact once three terms are left.
//!
//! All arithmetic is on bit positions: the variables' lowest values are taken off the range.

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
    /// All their values, and those that make the least and the greatest total.
    pool: u64,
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
        let group = |(vars, coefficient)| Group {
            vars,
            coefficient,
            end: 0,
            pool: 0,
            least: 0,
            greatest: 0,
        };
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

    /// The last two terms have coefficients of ±1, so each is the other shifted or mirrored.
    fn filter_exactly(&self, open: &[Term], total: i64, store: &mut Store) -> Propagation {
        let (first, [b, c]) = open.split_at(open.len() - 2) else { return Ok(()) };
        let coefficient = |term: &Term| self.groups[term.group].coefficient;
        let (sign, mirrored) = (coefficient(b), coefficient(b) == coefficient(c));
        let (mut for_a, mut for_b, mut for_c) = (0, 0, 0);
        for value in bits::ones(first.first().map_or(1, |a| a.domain)) {
            let rest = sign * (total - first.first().map_or(0, coefficient) * value as i64);
            let left = |term: &Term| {
                term.domain & !(u64::from(first.iter().any(|a| a.group == term.group)) << value)
            };
            let (bs, cs) = if mirrored {
                let halves =
                    if b.group == c.group && rest % 2 == 0 { shift(1, rest / 2) } else { 0 };
                let bs = left(b) & !halves & shift(left(c).reverse_bits(), rest - 63);
                (bs, shift(bs.reverse_bits(), rest - 63))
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

impl Group {
    /// The least and the greatest total of the open terms. For the least, each takes the first value
    /// of the pool that is free and not below its own lowest; the order does not matter.
    #[inline]
    fn extremes(&mut self, open: &[Term]) -> Option<(i64, i64)> {
        let (mut least, mut greatest, mut totals) = (0, 0, (0, 0));
        for term in open {
            let upward = self.pool & !least & (term.domain | term.domain.wrapping_neg());
            let downward = self.pool & !greatest & u64::MAX >> term.domain.leading_zeros();
            if upward == 0 || downward == 0 {
                return None;
            }
            let (low, high) = (bits::lowest(upward), bits::highest(downward));
            (least, greatest) = (least | 1 << low, greatest | 1 << high);
            totals = (totals.0 + low as i64, totals.1 + high as i64);
        }
        (self.least, self.greatest) = (least, greatest);
        Some(totals)
    }

    /// Without one term, the least total falls by no more than the top of the unbroken run of taken
    /// values that starts at its lowest. So the term is at most that top plus the room to rise.
    #[inline]
    fn allowed(&self, domain: u64, rise: i64, fall: i64) -> u64 {
        let gaps_above = self.pool & !self.least & (domain | domain.wrapping_neg());
        let top = bits::highest(self.least & gaps_above.wrapping_sub(1) & !gaps_above);
        let gaps_below = self.pool & !self.greatest & u64::MAX >> domain.leading_zeros();
        let bottom =
            bits::lowest(self.greatest & !u64::MAX.unbounded_shr(gaps_below.leading_zeros()));
        bits::span(bottom as i64 - fall, top as i64 + rise)
    }
}
