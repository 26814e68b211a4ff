//! A puzzle as variables with roles, and constraints with origins.

use std::sync::Arc;

use itertools::Itertools;

use super::kinds::{Constraint, Objective, Var};
use crate::board::{Board, Cell, Digits, Grid, House};

#[derive(Clone, Debug)]
pub struct System {
    pub board: Arc<Board>,
    /// The range of each variable.
    pub variables: Vec<Digits>,
    /// The role of each variable.
    pub roles: Vec<Role>,
    pub constraints: Vec<(Origin, Constraint)>,
    pub objective: Option<Objective>,
}

/// What a variable is for. A solution is the values of the cells and the unknowns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    Cell(Cell),
    /// A number that is part of the solution, and is in no cell.
    #[cfg_attr(not(test), expect(dead_code, reason = "no statement declares one"))]
    Unknown,
    /// It belongs to one clue, or to the objective, and has just one value in each solution.
    Helper(Origin),
    /// It only has to have a value. A solution that allows it several still counts once.
    Hidden,
}

impl Role {
    pub fn is_in_solution(&self) -> bool {
        matches!(self, Self::Cell(_) | Self::Unknown)
    }
}

/// Why a constraint is there.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    House(House),
    /// The index of a clue of the puzzle.
    Clue(usize),
    /// It defines a helper of the objective.
    Objective,
    /// It is not the puzzle's, and narrows one search.
    Question,
    /// It follows from constraints with these origins, together with which cells must differ.
    Derived(Arc<[Origin]>),
}

impl Origin {
    pub fn derived<'a>(from: impl IntoIterator<Item = &'a Origin>) -> Self {
        Self::Derived(from.into_iter().cloned().collect())
    }

    /// The clues that it rests on.
    pub fn clues(&self) -> Vec<usize> {
        match self {
            Self::Clue(clue) => vec![*clue],
            Self::Derived(from) => from.iter().flat_map(Self::clues).sorted().dedup().collect(),
            Self::House(_) | Self::Objective | Self::Question => vec![],
        }
    }
}

impl System {
    pub fn is_cell(&self, var: Var) -> bool {
        matches!(self.roles[var], Role::Cell(_))
    }

    /// The variables that make a solution.
    pub fn solution_variables(&self) -> impl Iterator<Item = Var> + Clone {
        self.roles.iter().positions(Role::is_in_solution)
    }

    /// The value that a grid gives to each of those, as a set of one.
    pub fn assignment(&self, grid: &Grid) -> impl Iterator<Item = (Var, u64)> {
        let values = self.solution_variables().zip_eq(grid.digits());
        values.map(|(var, &value)| (var, self.variables[var].only(value)))
    }

    /// The cells of a constraint that makes them differ, if they are enough to hold every digit.
    pub fn full_house<'a>(&self, constraint: &'a Constraint) -> Option<&'a [Var]> {
        let (Constraint::Distinct(cells) | Constraint::Sets(cells, _)) = constraint else {
            return None;
        };
        (cells.len() == self.board.digits.count()).then_some(cells)
    }

    /// The set of all values of each variable.
    pub fn full_domains(&self) -> Vec<u64> {
        self.variables.iter().map(|range| range.all()).collect()
    }

    /// Some domains, less what the constraints on single variables rule out.
    pub fn within_stated(&self, mut domains: Vec<u64>) -> Vec<u64> {
        for (_, constraint) in &self.constraints {
            if let Constraint::Within(var, set) = *constraint {
                domains[var] &= set;
            }
        }
        domains
    }

    /// The same system with only the clues that pass a test, and no objective.
    pub fn keeping(&self, keep: impl Fn(usize) -> bool) -> Self {
        let is_kept = |origin: &Origin| !matches!(origin, Origin::Clue(clue) if !keep(*clue));
        // Without its clue a helper is free, and must not make one grid count as many.
        let role = |role: &Role| match role {
            Role::Helper(origin) if !is_kept(origin) => Role::Hidden,
            _ => role.clone(),
        };
        Self {
            board: self.board.clone(),
            variables: self.variables.clone(),
            roles: self.roles.iter().map(role).collect(),
            constraints: self.constraints.iter().filter(|it| is_kept(&it.0)).cloned().collect(),
            objective: None,
        }
    }
}
