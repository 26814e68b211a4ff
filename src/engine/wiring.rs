//! Choosing the propagators for a system.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::propagate::{Count, House, Links, Locked, Matching, Path, Propagator, Sets, Sum};
use crate::constraint::{Constraint, Relation, System, Var, transpose};
use crate::deduce::{self, Sight};

/// How much is deduced at each node. More costs more to set up and to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    /// Singles, and each constraint's own logic.
    Plain,
    /// Also locked digits and derived sums: what pays in a long search.
    Full,
    /// Also every subset of a house, and longer derived sums.
    Thorough,
}

/// A propagator, with what the network needs to schedule it.
pub struct Wired {
    pub propagator: Propagator,
    /// The words whose changes wake it.
    pub watched: Vec<Var>,
    /// Roughly the steps that one run takes.
    pub cost: usize,
}

pub struct Wiring<'a> {
    system: &'a System,
    sight: &'a Sight,
    /// The first state: the domains, and then the propagators' words.
    pub words: Vec<u64>,
    /// The propagators that run first, and those that run only when they have nothing to do.
    pub eager: Vec<Wired>,
    pub lazy: Vec<Wired>,
    links: Vec<Vec<(Arc<Relation>, Vec<Var>)>>,
    transposed: FxHashMap<(Arc<Relation>, usize), Arc<Relation>>,
}

impl<'a> Wiring<'a> {
    pub fn new(system: &'a System, sight: &'a Sight, strength: Strength) -> Self {
        let (words, links) = (system.full_domains(), vec![vec![]; system.variables.len()]);
        let eager = Vec::with_capacity(system.constraints.len());
        let mut wiring = Self {
            system,
            sight,
            words,
            eager,
            lazy: vec![],
            links,
            transposed: FxHashMap::default(),
        };
        system.constraints.iter().for_each(|(_, constraint)| wiring.add(constraint));
        if strength >= Strength::Full {
            let longest =
                if strength == Strength::Full { crate::tune("innies", 5.0) as usize } else { 10 };
            let deduce::Innies { short, extreme } =
                deduce::innies_and_outies(system, sight, longest);
            let unions = if crate::tune("unions", 1.0) > 0.0 {
                deduce::tight_unions(system, sight)
            } else {
                vec![]
            };
            let sums = [short, extreme, unions].into_iter().flatten().map(Constraint::Sum);
            let counts = deduce::complements(system).into_iter().map(Constraint::Count);
            sums.chain(counts).for_each(|constraint| wiring.add(&constraint));
            wiring.add_locked_digits();
        }
        if strength == Strength::Thorough {
            wiring.add_matchings();
        }
        for (var, relations) in std::mem::take(&mut wiring.links).into_iter().enumerate() {
            if !relations.is_empty() {
                let cost =
                    relations.iter().map(|(relation, others)| relation.len() + others.len()).sum();
                wiring.wire(Propagator::Links(Links { var, relations }), vec![var], cost);
            }
        }
        wiring
    }

    fn wire(&mut self, propagator: Propagator, watched: Vec<Var>, cost: usize) {
        let is_lazy = matches!(
            propagator,
            Propagator::Locked(_) | Propagator::Matching(_) | Propagator::Path(_)
        );
        if is_lazy { &mut self.lazy } else { &mut self.eager }.push(Wired {
            propagator,
            watched,
            cost,
        });
    }

    fn add(&mut self, constraint: &Constraint) {
        let sharper = deduce::sharpen(constraint, self.system, self.sight);
        let (constraint, digits) =
            (sharper.as_ref().unwrap_or(constraint), self.system.board.digits);
        let (propagator, also_watched) = match constraint {
            &Constraint::Within(var, set) => return self.words[var] &= set,
            &Constraint::Pair([a, b], ref relation) => return self.link(a, b, relation),
            // Taking a settled digit from its peers is the network's own work.
            Constraint::Distinct(cells) if cells.len() != digits.count() => return,
            Constraint::Distinct(cells) => {
                (Propagator::House(House { cells: cells.clone(), digits: digits.all() }), None)
            }
            Constraint::Sets(cells, sets) if sets.contains(&digits.all()) => {
                return self.add(&Constraint::Distinct(cells.clone()));
            }
            Constraint::Sets(cells, sets) => {
                let sets = Sets::new(cells, sets, &mut self.words);
                let may_lack = sets.may_lack;
                (Propagator::Sets(sets), Some(may_lack))
            }
            Constraint::Sum(sum) => (Propagator::Sum(Sum::new(sum, self.system, self.sight)), None),
            Constraint::Count(count) => (Propagator::Count(Count(count.clone())), None),
            Constraint::Path(vars, diagram) => {
                (Propagator::Path(Path::new(vars, diagram, &mut self.words)), None)
            }
        };
        let mut watched = constraint.variables();
        watched.extend(also_watched);
        self.wire(propagator, watched, constraint.size());
    }

    fn link(&mut self, a: Var, b: Var, relation: &Arc<Relation>) {
        let count = self.system.variables[b].count();
        let back = self.transposed.entry((relation.clone(), count));
        let back = &*back.or_insert_with(|| transpose(relation, count).into());
        for (from, to, relation) in [(a, b, relation), (b, a, back)] {
            match self.links[from].iter_mut().rev().take(4).find(|(known, _)| known == relation) {
                Some((_, others)) => others.push(to),
                None => self.links[from].push((relation.clone(), vec![to])),
            }
        }
    }

    fn add_locked_digits(&mut self) {
        let mut cages_of = vec![vec![]; self.system.board.size()];
        let mut holders: Vec<(Vec<Var>, Option<Var>)> = Vec::new();
        for wired in &self.eager {
            match &wired.propagator {
                Propagator::House(house) => holders.push((house.cells.clone(), None)),
                Propagator::Sets(sets) => {
                    sets.cells.iter().for_each(|&cell| cages_of[cell].push(sets.may_lack));
                    holders.push((sets.cells.clone(), Some(sets.may_lack)));
                }
                _ => {}
            }
        }
        let mut scratch = vec![0; self.words.len()];
        for (mut cells, may_lack) in holders {
            if let Some(locked) = Locked::new(&cells, may_lack, self.sight, &cages_of, &mut scratch)
            {
                let cost = locked.size();
                cells.extend(may_lack);
                self.wire(Propagator::Locked(locked), cells, cost);
            }
        }
    }

    fn add_matchings(&mut self) {
        for (_, constraint) in &self.system.constraints {
            if let Constraint::Distinct(cells) | Constraint::Sets(cells, _) = constraint
                && cells.len() > 2
            {
                self.wire(
                    Propagator::Matching(Matching::new(cells)),
                    cells.clone(),
                    cells.len().pow(2),
                );
            }
        }
    }
}
