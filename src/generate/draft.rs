//! A solution, and the clues that have been read off it so far.

use super::error::GenerateError;
use super::symmetry::Orbit;
use crate::board::Grid;
use crate::constraint::Var;
use crate::puzzle::Puzzle;
use crate::puzzle::spec::Spec;
use crate::rules::CAGE;
use crate::solve::verified;

/// A generator whose numbers are the same on every platform, with 2⁶⁴ streams for each seed.
pub type Random = rand::rngs::ChaCha8Rng;

pub struct Draft {
    pub template: Puzzle,
    pub spec: Spec,
    pub solution: Grid,
    /// The solution again, as the domain of each cell.
    pub domains: Vec<u64>,
}

impl Draft {
    /// From the domains of a solution of the template, which `spec` extends.
    pub fn new(template: Puzzle, spec: Spec, mut domains: Vec<u64>) -> Self {
        domains.truncate(template.board().size());
        Self { solution: verified(&template, &domains), template, spec, domains }
    }

    /// The text with these cells given too.
    pub fn with_givens(&self, cells: impl IntoIterator<Item = Var>) -> Spec {
        let mut spec = self.spec.clone();
        for cell in cells {
            spec.give(self.template.board().cell(cell), self.solution.digits()[cell]);
        }
        spec
    }

    /// The text with these cages too.
    pub fn with_cages(&self, cages: &[Vec<Var>]) -> Spec {
        let mut spec = self.spec.clone();
        for cage in cages {
            let cells: Vec<_> = cage.iter().map(|&cell| self.template.board().cell(cell)).collect();
            spec.add(CAGE.keyword, &[self.solution.sum(&cells)], &cells);
        }
        spec
    }

    /// The puzzle with these orbits given too, and the solution, checked against it.
    pub fn finish(&self, givens: &[Orbit]) -> Result<(Puzzle, Grid), GenerateError> {
        let puzzle = parse(&self.with_givens(givens.iter().flat_map(Orbit::cells).copied()))?;
        let solution = verified(&puzzle, &self.domains);
        Ok((puzzle, solution))
    }
}

/// New clues are read back from their text, so that what is proved is what the user gets.
pub fn parse(spec: &Spec) -> Result<Puzzle, GenerateError> {
    Puzzle::parse(&spec.to_string()).map_err(GenerateError::TooLarge)
}
