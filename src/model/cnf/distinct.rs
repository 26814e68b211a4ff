//! Each variable has one value, and distinct cells hold each digit at most once.

use itertools::Itertools;

use super::encoder::Encoder;
use super::formula::{FALSE, Lit, TRUE, knob};
use crate::bits;
use crate::constraint::{Constraint, Var};

impl Encoder<'_> {
    /// Takes each given's digit from the cells that differ from it, so that no later clause has to
    /// mention those, and then gives each variable one value.
    pub fn start(&mut self, constraints: &[&Constraint]) {
        let domains = self.prepared.stated_domains();
        for constraint in constraints {
            let Constraint::Distinct(cells) = constraint else { continue };
            for &given in cells.iter().filter(|&&cell| domains[cell].is_power_of_two()) {
                for &other in cells.iter().filter(|&&other| other != given) {
                    self.formula.clause([-self.is(other, bits::lowest(domains[given]))]);
                }
            }
        }
        for var in 0..domains.len() {
            self.exactly_one(&self.values(var, u64::MAX).collect_vec());
        }
    }

    /// In a full house, each digit also has a place.
    pub fn distinct(&mut self, cells: &[Var]) {
        let count = self.system.board.digits.count();
        let small = cells.len() <= 16 && knob("dedup", 1) == 1;
        let pairs = if small {
            cells
                .iter()
                .copied()
                .sorted()
                .array_combinations()
                .map(|[a, b]| (a, b))
                .filter(|&(a, b)| self.apart.insert((a, b)))
                .collect_vec()
        } else {
            vec![]
        };
        for digit in 0..count {
            let places = cells.iter().map(|&cell| self.is(cell, digit)).collect_vec();
            if cells.len() == count {
                self.formula.clause(places.iter().copied());
            }
            if small {
                pairs.iter().for_each(|&(a, b)| {
                    self.formula.clause([-self.is(a, digit), -self.is(b, digit)])
                });
            } else {
                self.at_most_one(&places);
            }
        }
    }

    /// Ties the digits that a group of cells uses to the houses and the other cells around it.
    pub fn locked_digits(&mut self, constraints: &[&Constraint]) {
        let Some(sight) = self.sight else { return };
        let count = self.system.board.digits.count();
        let houses = constraints.iter().filter_map(|it| self.system.full_house(it)).collect_vec();
        let mut groups = self.used.keys().map(|key| key.0.clone()).sorted().dedup().collect_vec();
        if knob("triads", 0) > 0 && count <= 16 {
            let mut triads = vec![];
            for [a, b] in houses.iter().array_combinations() {
                let both = a.iter().copied().filter(|c| b.contains(c)).collect_vec();
                if both.len() > 1 && both.len() < count {
                    triads.push(both);
                }
            }
            for triad in &triads {
                let used = (0..count).map(|d| self.uses(triad, d)).collect_vec();
                if knob("triads", 0) >= 2 {
                    let terms = used.iter().map(|&u| self.flag(u, 1)).collect_vec();
                    self.bound(terms, triad.len() as i64, triad.len() as i64);
                }
            }
            for house in &houses {
                let inside =
                    triads.iter().filter(|t| t.iter().all(|c| house.contains(c))).collect_vec();
                let mut left = inside.clone();
                while !left.is_empty() {
                    let mut part: Vec<&Vec<Var>> = vec![];
                    left.retain(|t| {
                        let fits = part.iter().all(|p| p.iter().all(|c| !t.contains(c)));
                        if fits {
                            part.push(t);
                        }
                        !fits
                    });
                    for d in 0..count {
                        let mut lits = part.iter().map(|t| self.uses(t, d)).collect_vec();
                        self.at_most_one(&lits);
                        lits.extend(
                            house
                                .iter()
                                .filter(|c| part.iter().all(|p| !p.contains(c)))
                                .map(|&c| self.is(c, d)),
                        );
                        self.formula.clause(lits);
                    }
                }
            }
        }
        groups.retain(|group| group.len() > 1);
        if knob("parts", 0) > 0 {
            let cages = constraints
                .iter()
                .filter(|c| matches!(c, Constraint::Distinct(v) if v.len() < count && v.len() > 2))
                .map(|c| c.variables())
                .collect_vec();
            for (cage, house) in itertools::iproduct!(&cages, &houses) {
                let part =
                    cage.iter().copied().filter(|c| house.contains(c)).sorted().collect_vec();
                if part.len() as i64 > knob("parts", 0) && part.len() < cage.len() {
                    for d in 0..count {
                        let (p, whole) = (self.uses(&part, d), self.uses(cage, d));
                        self.formula.clause([-p, whole]);
                        let rest = cage
                            .iter()
                            .filter(|c| !part.contains(c))
                            .map(|&c| self.is(c, d))
                            .collect_vec();
                        self.formula.clause(rest.into_iter().chain([p, -whole]));
                    }
                    groups.push(part);
                }
            }
            groups = groups.into_iter().sorted().dedup().collect();
        }
        if knob("hsum", 0) + knob("hcount", 0) > 0 {
            let mut summed = vec![false; self.system.variables.len()];
            constraints
                .iter()
                .filter(|c| matches!(c, Constraint::Sum(s) if s.terms.len() >= 4))
                .flat_map(|c| c.variables())
                .for_each(|v| summed[v] = true);
            for house in houses.iter().filter(|h| h.iter().filter(|&&c| summed[c]).count() >= 6) {
                if knob("hsum", 0) > 0 {
                    self.group_total(house, &|_| true);
                }
                for t in (2..count - 1).filter(|_| knob("hcount", 0) > 0) {
                    let terms = house
                        .iter()
                        .map(|&c| {
                            let l = self.test(c, bits::below(t));
                            self.flag(l, 1)
                        })
                        .collect_vec();
                    self.bound(terms, t as i64, t as i64);
                }
            }
        }
        if knob("peers", 1) == 1 {
            for group in &groups {
                let peers = bits::all_ones(sight.row(group[0]).iter().copied());
                let peers = peers
                    .filter(|&peer| group.iter().all(|&cell| sight.sees(cell, peer)))
                    .collect_vec();
                for digit in 0..count {
                    let used = self.uses(group, digit);
                    if used != FALSE
                        && (used == TRUE || group.iter().all(|&c| self.is(c, digit) != used))
                    {
                        peers
                            .iter()
                            .for_each(|&peer| self.formula.clause([-used, -self.is(peer, digit)]));
                    }
                }
            }
        }
        if knob("cover", 1) >= 1 {
            for house in &houses {
                let mut left = groups
                    .iter()
                    .filter(|g| g.iter().all(|c| house.contains(c)))
                    .sorted_by_key(|g| std::cmp::Reverse(g.len()))
                    .collect_vec();
                if knob("cover", 1) >= 2 {
                    left.reverse();
                }
                while !left.is_empty() {
                    let mut part: Vec<&Vec<Var>> = vec![];
                    left.retain(|t| {
                        let fits = part.iter().all(|p| p.iter().all(|c| !t.contains(c)));
                        if fits {
                            part.push(t);
                        }
                        !fits
                    });
                    for d in 0..count {
                        let mut lits: Vec<Lit> = part.iter().map(|t| self.uses(t, d)).collect_vec();
                        self.at_most_one(&lits);
                        lits.extend(
                            house
                                .iter()
                                .filter(|c| part.iter().all(|p| !p.contains(c)))
                                .map(|&c| self.is(c, d)),
                        );
                        self.formula.clause(lits);
                    }
                }
            }
        }
    }
}
