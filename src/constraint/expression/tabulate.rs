//! Turning a condition into a relation or a diagram, by partial evaluation.
//!
//! The variables are read in order, and the state is the term that remains. Equal remainders are
//! one term, so they are one node; a remainder that is known to be false is a dead end.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::term::{Form, ONE, Term, Terms, Variable, ZERO};
use crate::constraint::{Diagram, MOST_EDGES, Relation};
use crate::limits;

/// The work of one try at a diagram.
const WORK_OF_ONE: usize = 1_500_000;

/// The work after which no new diagram is tried, so that the rest is left for the compact forms.
const WORK_OF_ALL: usize = limits::LOWERING / 2;

/// A condition as the values that it allows.
#[derive(Clone)]
pub enum Table {
    Relation(Arc<Relation>),
    Diagram(Arc<Diagram>),
}

/// Tables by condition, with the variables numbered in order, so a loop makes each only once.
pub struct Tables {
    /// Past this many edges, helpers are used in place of a diagram.
    pub most_edges: usize,
    made: FxHashMap<(Term, usize), Option<Table>>,
    relations: FxHashSet<Arc<Relation>>,
}

impl Default for Tables {
    fn default() -> Self {
        Self { most_edges: MOST_EDGES, made: FxHashMap::default(), relations: FxHashSet::default() }
    }
}

impl Tables {
    /// The table of a condition over its variables, at least two, unless it is too large.
    pub fn of(&mut self, terms: &mut Terms, condition: Term, order: &[Variable]) -> Option<Table> {
        let key = (terms.renumber(condition, order), order.len());
        if let Some(table) = self.made.get(&key) {
            return table.clone();
        }
        let table = match order {
            &[first, second] => Some(Table::Relation(self.relation(terms, key.0, first, second))),
            _ => self.diagram(terms, key.0, order).map(|diagram| Table::Diagram(Arc::new(diagram))),
        };
        // A variable that simplification drops leaves no trace of its range in the key.
        if terms.variables(key.0).len() == order.len() {
            self.made.insert(key, table.clone());
        }
        table
    }

    fn relation(
        &mut self,
        terms: &mut Terms,
        condition: Term,
        first: Variable,
        second: Variable,
    ) -> Arc<Relation> {
        let partners = |value| {
            let rest = terms.assign(condition, 0, value);
            match terms.form(rest).as_deref() {
                Some(Form::In(_, set)) => *set,
                _ if rest == ONE => second.range.all(),
                _ => 0,
            }
        };
        let relation: Arc<Relation> = first.range.iter().map(partners).collect();
        self.relations.get(&relation).cloned().unwrap_or_else(|| {
            self.relations.insert(relation.clone());
            relation
        })
    }

    fn diagram(&self, terms: &mut Terms, condition: Term, order: &[Variable]) -> Option<Diagram> {
        let deadline = WORK_OF_ALL.min(terms.work + WORK_OF_ONE);
        let mut is_complete = true;
        let step = |position, &state: &Term, value| {
            is_complete &= terms.work < deadline && terms.spend(1);
            is_complete.then(|| terms.assign(state, position, value)).filter(|&rest| rest != ZERO)
        };
        let ranges: Vec<_> = order.iter().map(|variable| variable.range).collect();
        // Reduction often merges most of the states that simplification could not.
        let diagram = Diagram::unroll_values(
            &ranges,
            condition,
            step,
            |&rest| rest == ONE,
            5 * self.most_edges,
        )?;
        Some(diagram.reduced()).filter(|diagram| is_complete && diagram.size() <= self.most_edges)
    }
}
