//! What setters call locked digits: a digit that a cage uses is missing from the cells around it.
//!
//! These clauses follow from the others. With them, a solver reasons about the digits of a cage
//! before it knows which cell takes which, and what it learns holds for every order.

use std::cmp::Reverse;

use itertools::Itertools;

use super::encoder::Encoder;
use crate::bits;
use crate::constraint::Var;
use crate::constraint::derive::Sight;

/// The fewest cells that a cage must have in a house for that part to get literals of its own.
const LEAST_PART: usize = 3;

impl Encoder<'_> {
    /// Ties the groups that have literals for their digits to these full houses, and to their peers.
    pub fn locked_digits(&mut self, houses: &[&[Var]], sight: &Sight) {
        let mut houses_of = vec![vec![]; sight.cells()];
        for (index, house) in houses.iter().enumerate() {
            house.iter().for_each(|&cell| houses_of[cell].push(index));
        }
        let mut groups_in = vec![vec![]; houses.len()];
        for cage in self.used.keys().cloned().collect_vec() {
            for &house in cage.iter().flat_map(|&cell| &houses_of[cell]).sorted().dedup() {
                let (part, rest): (Vec<Var>, Vec<Var>) =
                    cage.iter().partition(|&&cell| houses_of[cell].contains(&house));
                if self.formula.overflowed() {
                    return;
                } else if rest.is_empty() {
                    groups_in[house].push(part);
                } else if part.len() >= LEAST_PART {
                    self.tie_part(&cage, &part, &rest);
                    groups_in[house].push(part);
                }
            }
        }
        for group in self.used.keys().filter(|group| group.len() > 1).cloned().collect_vec() {
            self.clear_peers(&group, sight);
        }
        for (house, mut groups) in houses.iter().zip(groups_in) {
            groups.retain(|group| group.len() > 1);
            groups.sort_by(|a, b| (Reverse(a.len()), a).cmp(&(Reverse(b.len()), b)));
            groups.dedup();
            while !groups.is_empty() && !self.formula.overflowed() {
                self.cover(house, &mut groups);
            }
        }
    }

    /// A cage uses a digit just when its part does, or one of its other cells holds it.
    fn tie_part(&mut self, cage: &[Var], part: &[Var], rest: &[Var]) {
        for (digit, (in_part, in_cage)) in
            self.uses(part).into_iter().zip(self.uses(cage)).enumerate()
        {
            let elsewhere = rest.iter().map(|&cell| self.is(cell, digit)).collect_vec();
            self.formula.implies(in_part, [in_cage]);
            self.formula.implies(in_cage, elsewhere.into_iter().chain([in_part]));
        }
    }

    /// A cell that sees all of a group holds none of its digits.
    fn clear_peers(&mut self, group: &[Var], sight: &Sight) {
        let used = self.uses(group);
        let peers = bits::all_ones(sight.row(group[0]).iter().copied());
        for peer in peers.filter(|&peer| group.iter().all(|&cell| sight.sees(cell, peer))) {
            for (digit, &used) in used.iter().enumerate() {
                self.formula.implies(used, [-self.is(peer, digit)]);
            }
        }
    }

    /// Takes some groups of a house that do not overlap. Each digit is in at most one of them, and
    /// else in a cell that they leave.
    fn cover(&mut self, house: &[Var], groups: &mut Vec<Vec<Var>>) {
        let (mut left, mut taken) = (house.to_vec(), Vec::new());
        groups.retain(|group| {
            let fits = group.iter().all(|cell| left.contains(cell));
            if fits {
                left.retain(|cell| !group.contains(cell));
                taken.push(self.uses(group));
            }
            !fits
        });
        for digit in 0..house.len() {
            let mut places = taken.iter().map(|used| used[digit]).collect_vec();
            self.at_most_one(&places);
            places.extend(left.iter().map(|&cell| self.is(cell, digit)));
            self.formula.clause(places);
        }
    }
}
