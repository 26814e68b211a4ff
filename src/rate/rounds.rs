//! Propagation in rounds. A round finds all that follows directly from the one before, so what it
//! finds does not depend on the order of the cells, the digits or the rules.

use std::mem;

use crate::bits;
use crate::constraint::derive::Sight;
use crate::constraint::{Constraint, System, Var};
use crate::engine::{Separate, Strength};

/// The kinds of deduction that a round makes. Each includes those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Reach {
    NakedSingles,
    HiddenSingles,
    Rules,
}

/// What a deduction looks at.
#[derive(Clone, Copy, PartialEq)]
pub enum Reason {
    /// The digits of a cell.
    Cell(Var),
    /// The places of a digit, given as a set, in a house.
    House(usize, u64),
    /// The inputs of a propagator.
    Rule(usize),
}

/// That a variable lies in a set. An empty set is a contradiction. If the reason is a cell or a house,
/// the set is one digit, and placing it also removes it from the cells that see this one.
#[derive(Clone, Copy)]
pub struct Deduction {
    pub reason: Reason,
    pub var: Var,
    pub set: u64,
}

pub struct Rounds {
    pub domains: Vec<u64>,
    /// For each cell, its digit once that has been removed from the cells that see it, and 0 before.
    placed: Vec<u64>,
    peers: Vec<Vec<Var>>,
    /// The houses that hold every digit.
    houses: Vec<Vec<Var>>,
    rules: Separate,
    /// For each variable, its houses and the rules that read it.
    houses_of: Vec<Vec<usize>>,
    rules_of: Vec<Vec<usize>>,
    /// What the next round has to look at, with the values lost there.
    stale_vars: Stale,
    stale_houses: Stale,
    stale_rules: Stale,
    /// Steps taken so far.
    pub work: u64,
}

impl Rounds {
    pub fn new(system: &System, strength: Strength) -> Self {
        let (sight, variables) = (Sight::new(system), system.variables.len());
        let rules = Separate::new(system, &sight, strength);
        let house =
            |(_, constraint): &(_, Constraint)| system.full_house(constraint).map(Vec::from);
        let houses: Vec<Vec<Var>> = system.constraints.iter().filter_map(house).collect();
        let peers = |cell| bits::all_ones(sight.row(cell).iter().copied()).collect();
        Self {
            domains: rules.first_domains().to_vec(),
            placed: vec![0; system.board.size()],
            peers: (0..system.board.size()).map(peers).collect(),
            houses_of: memberships(variables, houses.iter().map(Vec::as_slice)),
            rules_of: memberships(variables, (0..rules.count()).map(|rule| rules.inputs(rule))),
            stale_vars: Stale::new(variables),
            stale_houses: Stale::new(houses.len()),
            stale_rules: Stale::new(rules.count()),
            houses,
            rules,
            work: 0,
        }
    }

    /// Starts from the clues, and counts the rounds until nothing more follows.
    pub fn exhaust(&mut self, reach: Reach) -> usize {
        self.domains.copy_from_slice(self.rules.first_domains());
        self.placed.fill(0);
        (0..self.domains.len()).for_each(|var| self.stale_vars.add(var, u64::MAX));
        let (mut rounds, mut found) = (0, Vec::new());
        loop {
            self.deduce(reach, &mut found);
            if found.is_empty() {
                return rounds;
            }
            found.iter().for_each(|&deduction| self.apply(deduction, |_, _| {}));
            rounds += 1;
        }
    }

    /// Starts from domains in which nothing is left to deduce.
    pub fn restart(&mut self, domains: &[u64]) {
        self.domains.copy_from_slice(domains);
        for (placed, &domain) in self.placed.iter_mut().zip(domains) {
            *placed = if bits::settled(domain) { domain } else { 0 };
        }
        self.stale_vars.drain().for_each(drop);
        self.work += domains.len() as u64;
    }

    /// Replaces `found` by the next round's deductions, those of one reason together.
    pub fn deduce(&mut self, reach: Reach, found: &mut Vec<Deduction>) {
        found.clear();
        for (var, lost) in self.stale_vars.drain() {
            let set = self.domains[var];
            if set == 0 || bits::settled(set) && self.placed.get(var) == Some(&0) {
                found.push(Deduction { reason: Reason::Cell(var), var, set });
            }
            if reach >= Reach::HiddenSingles {
                self.houses_of[var].iter().for_each(|&house| self.stale_houses.add(house, lost));
            }
            if reach >= Reach::Rules {
                self.rules_of[var].iter().for_each(|&rule| self.stale_rules.add(rule, lost));
            }
        }
        self.hidden_singles(found);
        self.run_rules(found);
    }

    fn hidden_singles(&mut self, found: &mut Vec<Deduction>) {
        for (house, lost) in self.stale_houses.drain() {
            let cells = &self.houses[house];
            let (mut once, mut twice, mut needed) = (0, 0, bits::below(cells.len()));
            for &cell in cells {
                twice |= once & self.domains[cell];
                once |= self.domains[cell];
                needed &= !(self.placed[cell] & self.domains[cell]);
            }
            for digit in bits::ones(lost & needed & !twice).map(|bit| 1 << bit) {
                let place = cells.iter().find(|&&cell| self.domains[cell] & digit != 0);
                let (var, set) = (*place.unwrap_or(&cells[0]), digit & once);
                found.push(Deduction { reason: Reason::House(house, digit), var, set });
            }
            self.work += 4 * cells.len() as u64;
        }
    }

    fn run_rules(&mut self, found: &mut Vec<Deduction>) {
        for (rule, _) in self.stale_rules.drain() {
            // An empty domain is a contradiction already, and no propagator expects one.
            if self.rules.inputs(rule).iter().any(|&var| self.domains[var] == 0) {
                continue;
            }
            self.work += 4 * self.rules.cost(rule) as u64;
            let deduction = |(var, set)| Deduction { reason: Reason::Rule(rule), var, set };
            let is_new = |&(var, set): &(Var, u64)| self.domains[var] & !set != 0;
            match self.rules.run(rule, &self.domains) {
                Ok(sets) => found.extend(sets.filter(is_new).map(deduction)),
                Err(_) => found.push(deduction((0, 0))),
            }
        }
    }

    /// Carries out a deduction, and reports each variable that loses values, with those values.
    pub fn apply(&mut self, deduction: Deduction, mut lose: impl FnMut(Var, u64)) {
        let Deduction { reason, var, set } = deduction;
        let mut remove = |var: Var, values: u64| {
            let lost = self.domains[var] & values;
            if lost != 0 {
                self.domains[var] &= !lost;
                self.stale_vars.add(var, lost);
                lose(var, lost);
            }
        };
        remove(var, !set);
        if !matches!(reason, Reason::Rule(_)) && mem::replace(&mut self.placed[var], set) != set {
            self.peers[var].iter().for_each(|&peer| remove(peer, set));
            self.work += 2 * self.peers[var].len() as u64;
        }
    }

    /// The variables that a reason looks at, and the values whose absence there matters.
    pub fn premises<'a>(&'a self, reason: &'a Reason) -> (&'a [Var], u64) {
        match reason {
            Reason::Cell(var) => (std::slice::from_ref(var), u64::MAX),
            Reason::House(house, digit) => (&self.houses[*house], *digit),
            Reason::Rule(rule) => (self.rules.inputs(*rule), u64::MAX),
        }
    }
}

/// For each variable, the lists that it is in.
fn memberships<'a>(variables: usize, lists: impl Iterator<Item = &'a [Var]>) -> Vec<Vec<usize>> {
    let mut memberships = vec![vec![]; variables];
    for (index, list) in lists.enumerate() {
        list.iter().for_each(|&var| memberships[var].push(index));
    }
    memberships
}

/// A list without repeats, in which each item gathers a set of values.
struct Stale {
    items: Vec<usize>,
    values: Vec<u64>,
}

impl Stale {
    fn new(count: usize) -> Self {
        Self { items: Vec::with_capacity(count), values: vec![0; count] }
    }

    fn add(&mut self, item: usize, values: u64) {
        if self.values[item] == 0 {
            self.items.push(item);
        }
        self.values[item] |= values;
    }

    /// Takes out each item with its values. Stopping early would leave values behind.
    fn drain(&mut self) -> impl Iterator<Item = (usize, u64)> {
        self.items.drain(..).map(|item| (item, mem::take(&mut self.values[item])))
    }
}
