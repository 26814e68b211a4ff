//! From prepared constraints to clauses.

use itertools::Itertools;

use super::encoder::Encoder;
use super::formula::Formula;
use crate::constraint::derive::{self, Innies};
use crate::constraint::{Constraint, Origin, Sum};
use crate::diagnostic::{Code, Error};
use crate::engine::Budget;
use crate::limits;
use crate::model::options::Formulation;
use crate::model::prepare::{Prepared, Strengthened};

/// If the budget runs out, the formula is incomplete, and the caller must discard it.
pub fn encode(prepared: &Prepared, budget: &Budget) -> Result<Formula, Error> {
    let system = &*prepared.system;
    if system.objective.is_some() {
        let error =
            Error::new("a CNF file cannot state an objective").with_code(Code::ObjectiveInCnf);
        return Err(error.label(prepared.puzzle.objective_span().unwrap_or_default(), ""));
    }
    let strong =
        (prepared.options.formulation == Formulation::Strong).then(|| prepared.strengthened());
    let derived = strong.as_ref().map_or(vec![], |strong| derived(prepared, strong));
    let mut constraints: Vec<(&Origin, &Constraint)> = match &strong {
        Some(strong) => strong.constraints.iter().map(|(origin, it)| (*origin, &**it)).collect(),
        None => system.constraints.iter().map(|(origin, it)| (origin, it)).collect(),
    };
    constraints.extend(derived.iter().map(|(origin, it)| (origin, it)));
    constraints.retain(|(_, it)| !prepared.is_decided(it));

    let mut encoder = Encoder::new(prepared, strong.as_ref().map(|strong| &strong.sight));
    encoder.start(constraints.iter().map(|it| it.1));
    let too_large = |origin| {
        let error = prepared.too_large(format!("{} literals", limits::MODEL_LITERALS), origin);
        error.help("an OPB, LP or MPS model is smaller, and the built-in engine needs none")
    };
    for &(origin, constraint) in constraints.iter().take_while(|_| !budget.expired()) {
        encoder.constraint(constraint);
        if encoder.formula.overflowed() {
            return Err(too_large(Some(origin)));
        }
    }
    if let Some(Strengthened { sight, .. }) = &strong {
        let houses = constraints.iter().filter_map(|it| system.full_house(it.1)).collect_vec();
        encoder.locked_digits(&houses, sight);
    }
    if prepared.is_refuted {
        encoder.formula.clause([]);
    }
    for grid in &prepared.options.exclude {
        let held = system.assignment(grid).flat_map(|(var, value)| encoder.values(var, value));
        encoder.formula.clause(held.map(|literal| -literal).collect_vec());
    }
    if encoder.formula.overflowed() { Err(too_large(None)) } else { Ok(encoder.formula) }
}

/// The sums that follow from the stated ones. Innies of five cells that may repeat, which a
/// relaxation gains from, cost more as clauses than they give.
fn derived(prepared: &Prepared, strong: &Strengthened) -> Vec<(Origin, Constraint)> {
    let (system, sight) = (&*prepared.system, &strong.sight);
    let pays = |(_, sum): &&(Origin, Sum)| sum.terms.len() < 5 || sight.all_see(&sum.variables());
    let Innies { short, extreme } = &strong.innies;
    let innies = short.iter().filter(pays).chain(extreme).cloned();
    let sums = innies.chain(derive::tight_unions(system, sight));
    let sharpen = |(origin, sum)| {
        let sum = Constraint::Sum(sum);
        (origin, derive::sharpen(&sum, system, sight).unwrap_or(sum))
    };
    sums.map(sharpen).collect()
}

impl Encoder<'_> {
    fn constraint(&mut self, constraint: &Constraint) {
        match constraint {
            // The stated ones have shaped the domains, but a sum of one cell also becomes one.
            Constraint::Within(var, set) => {
                self.values(*var, !set).for_each(|value| self.formula.clause([-value]))
            }
            Constraint::Distinct(cells) => self.distinct(cells),
            Constraint::Sets(cells, sets) => self.sets(cells, sets),
            Constraint::Pair(vars, relation) => self.pair(*vars, relation),
            Constraint::Sum(sum) => self.sum(sum),
            Constraint::Count(count) => self.count(count),
            Constraint::Path(vars, diagram) => self.path(vars, diagram),
        }
    }
}
