//! From prepared constraints to clauses.

use itertools::Itertools;

use super::encoder::Encoder;
use super::formula::{Formula, knob};
use crate::constraint::{Constraint, Origin, derive};
use crate::diagnostic::{Code, Error};
use crate::engine::Budget;
use crate::limits;
use crate::model::options::Formulation;
use crate::model::prepare::{Prepared, Strengthened};

/// The formula is incomplete if the budget runs out.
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
    constraints.retain(|(_, it)| !(prepared.known.ran && prepared.all_settled(&it.variables())));

    let mut encoder = Encoder::new(prepared, strong.as_ref().map(|strong| &strong.sight));
    let all = constraints.iter().map(|it| it.1).collect_vec();
    encoder.start(&all);
    for (origin, constraint) in constraints.iter().take_while(|_| !budget.expired()) {
        encoder.constraint(constraint);
        if encoder.formula.size() > limits::MODEL_LITERALS {
            return Err(
                prepared.too_large(format!("{} literals", limits::MODEL_LITERALS), Some(origin))
            );
        }
    }
    encoder.locked_digits(&all);
    if prepared.is_refuted {
        encoder.formula.clause([]);
    }
    for grid in &prepared.options.exclude {
        let held = system.assignment(grid).flat_map(|(var, value)| encoder.values(var, value));
        encoder.formula.clause(held.map(|literal| -literal).collect_vec());
    }
    Ok(encoder.formula)
}

/// The sums and counts that follow from the stated ones.
fn derived(prepared: &Prepared, strong: &Strengthened) -> Vec<(Origin, Constraint)> {
    let (system, sight) = (&*prepared.system, &strong.sight);
    let mut sums;
    let more = derive::innies_and_outies(system, sight, knob("innies", 4) as usize);
    sums = more.short;
    if knob("extreme", 0) == 1 {
        sums.extend(more.extreme);
    }
    if knob("unions", 1) == 1 {
        sums.extend(derive::tight_unions(system, sight));
    }
    let sharpen = |(origin, sum)| {
        let sum = Constraint::Sum(sum);
        (origin, derive::sharpen(&sum, system, sight).unwrap_or(sum))
    };
    let mut all = sums.into_iter().map(sharpen).collect_vec();
    if knob("compl", 0) == 1 {
        all.extend(derive::complements(system).into_iter().map(|(o, c)| (o, Constraint::Count(c))));
    }
    all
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
