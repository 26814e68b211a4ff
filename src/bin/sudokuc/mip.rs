//! Questions about a puzzle, answered by a MIP solver in place of the built-in engine.

use sudokuc::{Error, Grid, Options};

use crate::answer::Solution;
use crate::failure::Status;
use crate::input::Loaded;
use crate::options::{Deadline, ModelArgs};
use crate::solver::{Solver, SolverArgs};

#[derive(Clone, clap::Args)]
#[command(mut_group("ModelArgs", |group| group.requires("mip")))]
pub struct MipArgs {
    #[command(flatten)]
    solver: SolverArgs,
    #[command(flatten)]
    model: ModelArgs,
}

impl MipArgs {
    pub fn is_chosen(&self) -> bool {
        self.solver.solver().is_some()
    }

    /// A search of the puzzle's solutions, if a solver was chosen.
    pub fn search<'a>(&'a self, loaded: &'a Loaded, deadline: Deadline) -> Option<Search<'a>> {
        let (solver, model) = (self.solver.solver()?, &self.model);
        Some(Search { solver, model, options: model.options(Vec::new()), loaded, deadline })
    }
}

/// Runs a solver again and again, each time on a model that excludes the grids found so far.
pub struct Search<'a> {
    solver: Solver<'a>,
    model: &'a ModelArgs,
    options: Options,
    loaded: &'a Loaded,
    deadline: Deadline,
}

/// Whether a search heeds the puzzle's objective.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Best,
    Any,
}

impl Search<'_> {
    pub fn excluding(mut self, grids: Vec<Grid>) -> Self {
        self.options.exclude = grids;
        self
    }

    /// A solution that is not excluded, and that is from now on.
    pub fn next(&mut self, goal: Goal) -> Solution {
        let loaded = self.loaded;
        let model = match loaded.compile(&self.options, self.deadline.budget()) {
            Ok(model) if goal == Goal::Any => model.without_objective(),
            Ok(model) => model,
            Err(failure) => return Solution::Unknown(failure),
        };
        let left = self.deadline.left();
        if left.is_some_and(|left| left.is_zero()) {
            return Solution::Unknown(loaded.out_of_time());
        }
        match self.solver.solve(loaded, &model, self.model.format.unwrap_or_default().into(), left)
        {
            Solution::Solved { grid, .. } if self.options.exclude.contains(&grid) => {
                let error = Error::new("the solver gave a grid that its model excludes");
                Solution::Unknown(loaded.failure(Status::NoAnswer, error))
            }
            Solution::Solved { grid, objective } => {
                self.options.exclude.push(grid.clone());
                match goal {
                    Goal::Best => Solution::Solved { grid, objective },
                    Goal::Any => Solution::solved(&loaded.puzzle, grid, false),
                }
            }
            Solution::None(_) if !self.options.exclude.is_empty() => {
                let error = Error::new("the puzzle has no other solution than those excluded");
                Solution::None(loaded.failure(Status::No, error))
            }
            unsolved => unsolved,
        }
    }
}
