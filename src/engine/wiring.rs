//! Choosing the propagators for a system.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::places::Holder;
use super::propagate::{Count, Links, Matching, Path, Propagator, Sets, Sum};
use crate::constraint::derive::{self, Sight};
use crate::constraint::{Constraint, Origin, Relation, System, Var, transpose};

/// The most terms of a derived sum whose cells do not all see one another, at the two top strengths.
const SHORT_INNIES: usize = 5;
const LONG_INNIES: usize = 12;

/// How much is deduced at each node. More costs more to set up and to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    /// Singles, and each constraint's own logic.
    Plain,
    /// Also locked digits.
    Locked,
    /// Also derived sums and counts: what pays in a long search.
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
    /// Where its constraint comes from. The pairs of one variable share a propagator, which has the
    /// origins of them all.
    pub origin: Origin,
}

pub struct Wiring<'a> {
    system: &'a System,
    sight: &'a Sight,
    strength: Strength,
    /// The first state: the domains, and then the propagators' words.
    pub words: Vec<u64>,
    /// The propagators that run first, and those that run only when they have nothing to do.
    pub eager: Vec<Wired>,
    pub lazy: Vec<Wired>,
    /// The full houses, and then the cages.
    pub holders: Vec<Holder>,
    /// For each variable, the relations that leave it, and the origins of those.
    /// It grows only as far as the last variable that has any.
    links: Vec<(Links, Vec<Origin>)>,
    transposed: FxHashMap<(Arc<Relation>, usize), Arc<Relation>>,
}

impl<'a> Wiring<'a> {
    pub fn new(system: &'a System, sight: &'a Sight, strength: Strength) -> Self {
        let words = system.full_domains();
        let mut wiring = Self {
            system,
            sight,
            words,
            eager: vec![],
            lazy: vec![],
            strength,
            holders: vec![],
            links: vec![],
            transposed: FxHashMap::default(),
        };
        system.constraints.iter().for_each(|(origin, constraint)| wiring.add(origin, constraint));
        if strength >= Strength::Full {
            let longest = if strength == Strength::Full { SHORT_INNIES } else { LONG_INNIES };
            let derive::Innies { short, extreme } =
                derive::innies_and_outies(system, sight, longest);
            let unions = derive::tight_unions(system, sight);
            let sums = [short, extreme, unions].into_iter().flatten();
            sums.for_each(|(origin, sum)| wiring.add(&origin, &Constraint::Sum(sum)));
            let counts = derive::complements(system).into_iter();
            counts.for_each(|(origin, count)| wiring.add(&origin, &Constraint::Count(count)));
        }
        if strength == Strength::Thorough {
            wiring.add_matchings();
        }
        for (links, origins) in std::mem::take(&mut wiring.links) {
            let Links { var, ref relations } = links;
            if !relations.is_empty() {
                let cost =
                    relations.iter().map(|(relation, others)| relation.len() + others.len()).sum();
                wiring.wire(
                    Origin::Derived(origins.into()),
                    Propagator::Links(links),
                    vec![var],
                    cost,
                );
            }
        }
        wiring.holders.sort_by_key(|holder| holder.may_lack.is_some());
        wiring
    }

    fn wire(&mut self, origin: Origin, propagator: Propagator, watched: Vec<Var>, cost: usize) {
        let is_lazy = matches!(propagator, Propagator::Matching(_) | Propagator::Path(_));
        if is_lazy { &mut self.lazy } else { &mut self.eager }.push(Wired {
            propagator,
            watched,
            cost,
            origin,
        });
    }

    fn add(&mut self, origin: &Origin, constraint: &Constraint) {
        let sharper = derive::sharpen(constraint, self.system, self.sight);
        let (constraint, digits) =
            (sharper.as_ref().unwrap_or(constraint), self.system.board.digits);
        let (propagator, also_watched) = match constraint {
            &Constraint::Within(var, set) => return self.words[var] &= set,
            &Constraint::Pair([a, b], ref relation) => return self.link(origin, [a, b], relation),
            // The bit boards do all the work for distinct cells.
            Constraint::Distinct(_) if self.system.full_house(constraint).is_none() => return,
            Constraint::Distinct(cells) => {
                return self.holders.push(Holder { cells: cells.clone(), may_lack: None });
            }
            Constraint::Sets(cells, sets) if sets.contains(&digits.all()) => {
                return self.add(origin, &Constraint::Distinct(cells.clone()));
            }
            Constraint::Sets(cells, sets) => {
                let most_dealt = if self.strength == Strength::Thorough { cells.len() } else { 3 };
                let sets = Sets::new(cells, sets, digits.all(), most_dealt, &mut self.words);
                let may_lack = sets.may_lack;
                self.holders.push(Holder { cells: cells.clone(), may_lack: Some(may_lack) });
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
        self.wire(origin.clone(), propagator, watched, constraint.size());
    }

    fn link(&mut self, origin: &Origin, [a, b]: [Var; 2], relation: &Arc<Relation>) {
        let count = self.system.variables[b].count();
        let new = self.links.len()..=a.max(b);
        self.links.extend(new.map(|var| (Links { var, relations: vec![] }, vec![])));
        let back = self.transposed.entry((relation.clone(), count));
        let back = &*back.or_insert_with(|| transpose(relation, count).into());
        for (from, to, relation) in [(a, b, relation), (b, a, back)] {
            let (Links { relations, .. }, origins) = &mut self.links[from];
            origins.extend((origins.last() != Some(origin)).then(|| origin.clone()));
            match relations.iter_mut().rev().take(4).find(|(known, _)| known == relation) {
                Some((_, others)) => others.push(to),
                None => relations.push((relation.clone(), vec![to])),
            }
        }
    }

    fn add_matchings(&mut self) {
        for (origin, constraint) in &self.system.constraints {
            if let Constraint::Distinct(cells) | Constraint::Sets(cells, _) = constraint
                && cells.len() > 2
            {
                self.wire(
                    origin.clone(),
                    Propagator::Matching(Box::new(Matching::new(cells))),
                    cells.clone(),
                    cells.len().pow(2),
                );
            }
        }
    }
}
