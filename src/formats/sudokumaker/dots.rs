//! Marks on edges, and the negatives that hold on the edges without them.

use super::constraint::{Constraint, DIFFERENCE, NONCONSECUTIVE, RATIO, XV};
use super::places;
use crate::board::Cell;
use crate::diagnostic::Error;
use crate::formats::draft::Draft;
use crate::formats::draft::derived::{self, Edges, Relation};
use crate::formats::json;
use crate::rules;

struct Dot {
    /// Its constraint's place in the puzzle's list.
    owner: usize,
    edge: [Cell; 2],
    relation: Relation,
    value: i64,
    /// Whether it lifts the negatives of the other colour.
    overrides: bool,
}

/// No edge has one of these values, unless a dot lifts that.
struct Negative {
    owner: usize,
    relation: Relation,
    values: Vec<i64>,
}

impl Dot {
    /// A dot also counts as lifting a negative that it satisfies anyway, which changes no solution
    /// and lets most negatives be written with their keyword.
    fn lifts(&self, negative: &Negative) -> bool {
        if self.relation != negative.relation {
            return self.overrides && negative.relation != Relation::Sum;
        }
        self.owner == negative.owner
            || (self.relation == Relation::Difference && self.value == 1)
            || !negative.values.contains(&self.value)
    }

    fn add_to(&self, draft: &mut Draft) {
        match (self.relation, self.value) {
            (Relation::Difference, value) => draft.add(&rules::WHITE, &[value], &self.edge),
            (Relation::Ratio, value) => draft.add(&rules::BLACK, &[value], &self.edge),
            (Relation::Sum, 10) => draft.add(&rules::X, &[], &self.edge),
            (Relation::Sum, 5) => draft.add(&rules::V, &[], &self.edge),
            // The app neither draws nor enforces another sum.
            (Relation::Sum, _) => {}
        }
    }
}

pub fn add_all(draft: &mut Draft, constraints: &[Constraint]) -> Result<(), Error> {
    let (mut dots, mut negatives) = (Vec::new(), Vec::new());
    for (owner, &constraint) in constraints.iter().enumerate() {
        let gathered = gather(draft, owner, constraint, &mut dots, &mut negatives);
        gathered.map_err(|error| json::within(&constraint.name(), error))?;
    }
    dots.iter().for_each(|dot| dot.add_to(draft));
    for negative in &negatives {
        draft.spend(dots.len() * negative.values.len() + draft.board().size())?;
        let spared: Edges = dots.iter().filter(|dot| dot.lifts(negative)).map(|d| d.edge).collect();
        derived::forbid(draft, negative.relation, &negative.values, &spared);
    }
    draft.check_size()
}

fn gather(
    draft: &Draft,
    owner: usize,
    Constraint { kind, fields }: Constraint,
    dots: &mut Vec<Dot>,
    negatives: &mut Vec<Negative>,
) -> Result<(), Error> {
    let (relation, unlabelled, overrides) = match kind {
        NONCONSECUTIVE => {
            negatives.push(Negative { owner, relation: Relation::Difference, values: vec![1] });
            return Ok(());
        }
        DIFFERENCE => (Relation::Difference, 1, fields["overrideNegativeRatios"] != false),
        RATIO => (Relation::Ratio, 2, fields["overrideNegativeDifferences"] != false),
        XV => (Relation::Sum, 0, false),
        _ => return Ok(()),
    };
    for clue in json::list(&fields["clues"])? {
        let edge = places::edge(draft.board(), &clue["edge"])?;
        let value = json::optional_number(&clue["value"])?.unwrap_or(unlabelled);
        dots.push(Dot { owner, edge, relation, value, overrides });
    }
    let values = json::each(&fields["negative"], json::number)?;
    negatives.extend((!values.is_empty()).then_some(Negative { owner, relation, values }));
    Ok(())
}
