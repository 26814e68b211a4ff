//! A run of a program as the answer to a query, and how far that answer can be trusted.

use super::job::Job;
use super::known::Known;
use super::process::{Exit, LOG, Run};
use super::setting::Setting;
use super::template::Template;
use crate::board::Grid;
use crate::diagnostic::Code;
use crate::engine::Budget;
use crate::model::decode::{self, Columns, DecodeError, Decoded};
use crate::model::{Format, Formulation, Model, Options};
use crate::puzzle::Puzzle;
use crate::solve::claim::Claim;
use crate::solve::confirm::{confirm, confirm_best};
use crate::solve::cost::Costs;
use crate::solve::query::Query;
use crate::solve::solver::{self, Solver};

/// The steps that the engine may take to confirm what a run reports: a few seconds.
const CONFIRMING_STEPS: u64 = 5_000_000_000;

/// Solvers compare costs to about seven digits, so they tell only smaller ones from the next.
const EXACT_COSTS: i64 = 1_000_000;

/// What to run.
#[derive(Clone, Debug)]
pub enum Program {
    /// A solver that is known by name, with options of its own on top of ours.
    Known(Known, Vec<Setting>),
    /// Any other.
    Command(Template),
}

/// A solver in another process, set up for one puzzle. The end of a budget ends the process.
#[derive(Clone, Debug)]
pub struct External {
    puzzle: Puzzle,
    program: Program,
    /// The kind of model that it is given.
    pub formulation: Formulation,
    /// Whether that model is presolved.
    pub presolve: bool,
    /// The model's file format.
    pub format: Format,
    /// Whether its log is copied to standard error.
    pub show_log: bool,
}

impl External {
    /// With the default model, in the format that suits the solver. For a command, that is LP.
    pub fn new(puzzle: &Puzzle, program: Program) -> Self {
        let formats = match &program {
            Program::Known(known, _) => known.formats(),
            Program::Command(_) => &[Format::Lp],
        };
        let states_all = |format: &&Format| **format != Format::Cnf || !puzzle.has_objective();
        let format = *formats.iter().find(states_all).unwrap_or(&formats[0]);
        let (puzzle, formulation) = (puzzle.clone(), Formulation::default());
        Self { puzzle, program, formulation, presolve: false, format, show_log: false }
    }

    /// Whether it is a MIP solver. A command is taken for one if it is given LP or MPS.
    pub fn is_mip(&self) -> bool {
        match &self.program {
            Program::Known(known, _) => known.formats().contains(&Format::Lp),
            Program::Command(_) => matches!(self.format, Format::Lp | Format::Mps),
        }
    }

    /// Whether the puzzle can be written in its format, and within the limits.
    pub fn takes_the_puzzle(&self, budget: &Budget) -> bool {
        let plain = Self { presolve: false, ..self.clone() };
        !matches!(plain.model(&Query::default(), budget), Err(Claim::Refused(_)))
    }

    /// The proof that its word is, if all its settings are known to be exact.
    fn proof(&self) -> Option<Claim> {
        match &self.program {
            Program::Known(known, own) => known.proof(own),
            Program::Command(_) => None,
        }
    }

    fn model(&self, query: &Query, budget: &Budget) -> Result<Model, Claim> {
        if let Program::Known(known, _) = self.program {
            known.check_format(self.format)?;
        }
        let Self { formulation, presolve, .. } = *self;
        let options = Options { formulation, presolve, ..Options::default() };
        query.model(&self.puzzle, &options, self.format, budget).map_err(|error| match error.code {
            Code::OutOfBudget => Claim::OutOfBudget,
            _ => Claim::Refused(error.into()),
        })
    }

    /// Runs the program on a model of the query.
    fn run(&self, query: &Query, model: &Model, budget: &Budget) -> Result<Decoded, Claim> {
        if budget.expired() {
            return Err(Claim::OutOfBudget);
        }
        let job = Job::new(model, self.format, budget, self.show_log)?;
        let run = match &self.program {
            Program::Known(known, own) => known.run(&job, own)?,
            Program::Command(template) => template.run(&job)?,
        };
        // The exit code says little: CBC gives 0 after a failure, and lp_solve 2 for "infeasible".
        if !matches!(run.exit, Exit::Code(_)) || !job.path(run.solution).is_file() {
            return Err(run.failure());
        }
        // A solver that is out of time is not believed: CBC then says "infeasible" if it was still
        // preprocessing.
        let in_time = !budget.expired();
        match self.decode(query, &job, &run)? {
            Ok(found) => Ok(Decoded { reports_optimal: found.reports_optimal && in_time, ..found }),
            Err(DecodeError::Infeasible | DecodeError::Stopped(_)) if !in_time => {
                Err(Claim::OutOfBudget)
            }
            Err(DecodeError::Infeasible) => Err(self.proof().unwrap_or_else(|| {
                confirm(&self.puzzle, query, &budget.and_steps(CONFIRMING_STEPS))
            })),
            Err(DecodeError::Empty) => Err(run.failure()),
            Err(DecodeError::Unrecognised) if run.solution == LOG => Err(run.failure()),
            Err(error) => Err(Claim::Failed(error.to_errors())),
        }
    }

    /// What the solution file holds, if it can be read at all.
    fn decode(
        &self,
        query: &Query,
        job: &Job,
        run: &Run,
    ) -> Result<Result<Decoded, DecodeError>, Claim> {
        let text = job.read(run.solution)?;
        let verify = |grid: &Grid| query.verify(&self.puzzle, grid);
        let decode = |columns| decode::grids(&text, self.puzzle.board(), columns, verify);
        match decode(None) {
            Err(DecodeError::NeedsModel) => {
                let columns = Columns::parse(&job.read(job.model)?);
                Ok(decode(Some(&columns.map_err(|error| Claim::Failed(error.into()))?)))
            }
            decoded => Ok(decoded),
        }
    }
}

impl Solver for External {
    fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    fn find(&mut self, query: &Query, budget: &Budget) -> Result<Grid, Claim> {
        Ok(self.run(query, &self.model(query, budget)?.without_objective(), budget)?.grid)
    }

    /// It takes one run, unless the format has no objective.
    fn optimum(&mut self, query: &Query, budget: &Budget) -> Result<(Grid, Claim), Claim> {
        if self.format == Format::Cnf {
            return solver::tighten(self, query, budget);
        }
        let Decoded { grid, reports_optimal, .. } =
            self.run(query, &self.model(query, budget)?, budget)?;
        let claim = match Costs::new(self.puzzle.system()).map(|mut costs| costs.of(&grid)) {
            Some(cost) if reports_optimal => {
                self.proof().filter(|_| cost.abs() < EXACT_COSTS).unwrap_or_else(|| {
                    let budget = budget.and_steps(CONFIRMING_STEPS);
                    confirm_best(&self.puzzle, query, cost, &budget)
                })
            }
            Some(_) if budget.expired() => Claim::OutOfBudget,
            _ => Claim::Open,
        };
        Ok((grid, claim))
    }
}
