//! Probing: assume one thing, propagate, and remember what that rules out.
//!
//! A *literal* is a value of a variable or a set of a cage, and a *choice* is a list of literals of
//! which exactly one holds: a variable's values, a digit's places in a house, or a cage's sets.
//!
//! To probe a literal is to assume it and propagate. If that fails, the literal is removed. If not, a
//! table notes which literals it ruled out, and so which rule it out in turn. The table then acts as one
//! more constraint, also within later probes: a literal goes if every literal that is left in some
//! choice rules it out. No two things are ever assumed at once.

use super::budget::Budget;
use super::network::Network;
use super::propagate::Propagator;
use super::store::Propagation;
use crate::bits;
use crate::constraint::Var;

/// The table has a bit for each two literals, so this many take 32 MiB.
const MOST_LITERALS: usize = 16_384;

#[derive(Clone, Copy)]
enum Literal {
    Value(Var, u64),
    /// The index of a cage's propagator, and one of its sets.
    Set(usize, u64),
}

pub struct Prober<'a> {
    network: &'a mut Network,
    literals: Vec<Literal>,
    /// For each cage: its propagator, its first literal, and its sets in the order of its literals.
    cages: Vec<(usize, usize, Vec<u64>)>,
    choices: Vec<Vec<usize>>,
    /// Words in a set of literals.
    width: usize,
    /// For each literal, the set of those that may hold with it.
    compatible: Vec<u64>,
    /// The literals that are left when nothing is assumed.
    root: Vec<u64>,
}

fn has(set: &[u64], literal: usize) -> bool {
    set[literal / 64] >> (literal % 64) & 1 == 1
}

impl<'a> Prober<'a> {
    /// `None` if there are too many literals.
    pub fn new(network: &'a mut Network) -> Option<Self> {
        let (mut literals, mut choices, mut firsts) =
            (Vec::new(), Vec::<Vec<usize>>::new(), Vec::new());
        let domains = network.domains();
        let mut add_choice = |literals: &mut Vec<Literal>, new: Vec<Literal>| {
            if new.len() > 1 {
                choices.push((literals.len()..literals.len() + new.len()).collect());
                literals.extend(new);
            }
        };
        for (var, &domain) in domains.iter().enumerate() {
            firsts.push(literals.len());
            add_choice(
                &mut literals,
                bits::ones(domain).map(|bit| Literal::Value(var, 1 << bit)).collect(),
            );
        }
        let mut cages = Vec::new();
        for (index, propagator) in network.propagators.iter().enumerate() {
            if let Propagator::Sets(cage) = propagator
                && cage.live(&network.store).len() > 1
            {
                let sets: Vec<u64> =
                    itertools::sorted(cage.live(&network.store).iter().copied()).collect();
                add_choice(
                    &mut literals,
                    sets.iter().map(|&set| Literal::Set(index, set)).collect(),
                );
                cages.push((index, literals.len() - sets.len(), sets));
            }
        }
        for house in network.holders.iter().filter(|holder| holder.may_lack.is_none()) {
            let places = (0..house.cells.len()).map(|digit| {
                let cells = house.cells.iter().filter(|&&cell| domains[cell] >> digit & 1 == 1);
                cells
                    .map(|&cell| firsts[cell] + bits::size(domains[cell] & bits::below(digit)))
                    .collect::<Vec<_>>()
            });
            choices.extend(places.filter(|places| places.len() > 1));
        }
        let (count, width) = (literals.len(), literals.len().div_ceil(64));
        let root: Vec<u64> = (0..width).map(|word| bits::below(count - 64 * word)).collect();
        (count <= MOST_LITERALS).then(|| Self {
            network,
            literals,
            cages,
            choices,
            width,
            compatible: root.repeat(count),
            root,
        })
    }

    /// Probes every literal in turn, until a whole round learns nothing or the work or the budget is spent.
    /// It leaves the network at its root, with all that was found.
    pub fn run(&mut self, work: u64, budget: &Budget) -> Propagation {
        let (last_step, count) = (self.network.work + work, self.literals.len());
        let mut idle = 0;
        for literal in (0..count).cycle() {
            idle += 1;
            if idle > count || self.network.work > last_step {
                break;
            }
            if !has(&self.root, literal) {
                continue;
            } else if !budget.take_slow_guess() {
                break;
            }
            let mut live = self.row(literal).to_vec();
            let (own, root) = (self.literals[literal], self.root.clone());
            live.iter_mut().zip(&root).for_each(|(word, root)| *word &= root);
            if self.assume(own).and_then(|()| self.close(&mut live, &root)).is_ok() {
                idle = if self.record(literal, &live) { 0 } else { idle };
            } else {
                (idle, live) = (0, root.clone());
                live[literal / 64] &= !(1 << (literal % 64));
                self.network.reset()?;
                self.close(&mut live, &root)?;
                self.network.keep_as_root();
                self.root = live;
            }
            self.network.reset()?;
        }
        Ok(())
    }

    fn row(&self, literal: usize) -> &[u64] {
        &self.compatible[literal * self.width..][..self.width]
    }

    fn assume(&mut self, literal: Literal) -> Propagation {
        match literal {
            Literal::Value(var, value) => self.network.assume([(var, value)]),
            Literal::Set(cage, set) => {
                self.network.retain_sets(cage, |other| other == set);
                self.network.assume([])
            }
        }
    }

    /// Notes in both directions what a probe ruled out, and says whether any of it is new.
    fn record(&mut self, literal: usize, live: &[u64]) -> bool {
        let mut learnt = false;
        for (word, live) in live.iter().enumerate() {
            let lost = self.compatible[literal * self.width + word] & self.root[word] & !live;
            self.compatible[literal * self.width + word] &= !lost;
            for other in bits::ones(lost) {
                self.compatible[(64 * word + other) * self.width + literal / 64] &=
                    !(1 << (literal % 64));
            }
            learnt |= lost != 0;
        }
        learnt
    }

    /// Takes turns between the network and the table, until neither removes a literal from `live`.
    fn close(&mut self, live: &mut [u64], before: &[u64]) -> Propagation {
        let (mut seen, mut union) = (before.to_vec(), vec![0; self.width]);
        loop {
            let possible = self.possible();
            let dead = bits::all_ones(
                possible.iter().zip(&*live).map(|(possible, live)| possible & !live),
            );
            let mut narrowed = Vec::new();
            for literal in dead {
                match self.literals[literal] {
                    Literal::Value(var, value) => narrowed.push((var, !value)),
                    Literal::Set(cage, set) => self.network.retain_sets(cage, |other| other != set),
                }
            }
            self.network.assume(narrowed)?;
            live.copy_from_slice(&self.possible());
            let lost: Vec<u64> = seen.iter().zip(&*live).map(|(seen, live)| seen & !live).collect();
            seen.copy_from_slice(live);
            for choice in &self.choices {
                let (touched, left) = choice.iter().fold((false, 0), |(touched, left), &l| {
                    (touched | has(&lost, l), left + usize::from(has(live, l)))
                });
                if touched {
                    union.fill(0);
                    for &literal in choice.iter().filter(|&&literal| has(live, literal)) {
                        union
                            .iter_mut()
                            .zip(self.row(literal))
                            .for_each(|(union, row)| *union |= row);
                    }
                    live.iter_mut().zip(&union).for_each(|(live, union)| *live &= union);
                    self.network.work += ((left + 2) * (self.width + 8) / 4) as u64;
                }
            }
            self.network.work += 8 * self.literals.len() as u64;
            if *live == *seen {
                return Ok(());
            }
        }
    }

    /// The literals that the network's state still allows.
    fn possible(&self) -> Vec<u64> {
        let (mut set, store) = (vec![0; self.width], &self.network.store);
        for (index, literal) in self.literals.iter().enumerate() {
            let Literal::Value(var, value) = *literal else { break };
            set[index / 64] |= u64::from(store.words[var] & value != 0) << (index % 64);
        }
        for (propagator, first, sets) in &self.cages {
            let Propagator::Sets(cage) = &self.network.propagators[*propagator] else { continue };
            for index in
                cage.live(store).iter().map(|live| first + sets.partition_point(|set| set < live))
            {
                set[index / 64] |= 1 << (index % 64);
            }
        }
        set
    }
}
