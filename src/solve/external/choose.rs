//! Which solver is likely to answer soonest.

use super::known::Known::{self, *};

/// Gurobi is last in both, since the licence that comes with its package is too small for many models.
const FOR_ANY_GRID: [Known; 8] = [Cadical, Kissat, CpSat, Scip, Highs, Cbc, Glpk, Gurobi];
const FOR_THE_BEST_GRID: [Known; 8] = [Highs, CpSat, Glpk, Cbc, Scip, Cadical, Kissat, Gurobi];

/// The known solvers, with the best first, for a search that has an objective or for one that has none.
pub fn ranking(optimises: bool) -> &'static [Known] {
    if optimises { &FOR_THE_BEST_GRID } else { &FOR_ANY_GRID }
}
