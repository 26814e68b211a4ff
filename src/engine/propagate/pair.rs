//! Relations between two variables, kept arc consistent.

use std::sync::Arc;

use crate::constraint::{Relation, Var, image};
use crate::engine::store::{Propagation, Store};

/// All the relations that leave one variable, each with the variables that it leads to.
pub struct Links {
    pub var: Var,
    pub relations: Vec<(Arc<Relation>, Vec<Var>)>,
}

impl Links {
    pub fn run(&self, store: &mut Store) -> Propagation {
        let domain = store.words[self.var];
        for (relation, others) in &self.relations {
            let supported = image(domain, relation);
            others.iter().try_for_each(|&other| store.narrow(other, supported))?;
        }
        Ok(())
    }
}
