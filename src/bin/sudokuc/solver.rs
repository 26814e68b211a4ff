//! The options that choose who answers: the built-in engine, or another solver.

use sudokuc::Budget;
use sudokuc::solve::external::{External, Known, Program, Setting, Template};
use sudokuc::solve::{Answer, Claim, Solver};

use crate::batch::Case;
use crate::failure::Failure;
use crate::interrupt;
use crate::options::ModelArgs;

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Solver")]
#[command(group(clap::ArgGroup::new("mip").args(["solver", "solver_command"])))]
#[command(mut_group("ModelArgs", |group| group.requires("mip")))]
pub struct SolverArgs {
    /// Compile, run this solver and decode, in place of the built-in engine
    #[arg(long, value_name = "NAME", ignore_case = true)]
    solver: Option<Known>,
    /// Run any other solver, as in 'prog {model} {solution}'; {seconds} is the time limit
    #[arg(long, value_name = "COMMAND")]
    solver_command: Option<Template>,
    /// Set one of the solver's own options; may be repeated
    #[arg(long, value_name = "NAME=VALUE", requires = "solver", conflicts_with = "solver_command")]
    solver_option: Vec<Setting>,
    /// Show the solver's log on standard error
    #[arg(long, requires = "mip")]
    solver_log: bool,
    #[command(flatten)]
    model: ModelArgs,
}

impl SolverArgs {
    pub fn is_chosen(&self) -> bool {
        self.solver.is_some() || self.solver_command.is_some()
    }

    /// Puts a question to the solver that was chosen, or else to the engine.
    pub fn ask<T>(
        &self,
        case: &mut Case,
        question: impl FnOnce(&mut dyn Solver, Budget) -> T,
    ) -> T {
        let program = match (self.solver, &self.solver_command) {
            (Some(known), _) => Program::Known(known, self.solver_option.clone()),
            (_, Some(template)) => Program::Command(template.clone()),
            (None, None) => return question(case.engine, case.budget.clone()),
        };
        let mut solver = External::new(case.engine.puzzle(), program);
        solver.formulation = self.model.formulation;
        solver.presolve = self.model.presolve;
        solver.format = self.model.format.unwrap_or_default();
        solver.show_log = self.solver_log;
        // Ctrl-C must wait for the solver's processes to end, and for its folder to go.
        let _guard = interrupt::defer();
        question(&mut solver, case.budget.clone())
    }

    /// Why an answer is not the one hoped for, with the remedies that these options offer.
    pub fn explain(&self, case: &Case, answer: &impl Answer, claim: &Claim) -> Option<Failure> {
        let mut failure = case.explain(answer, claim)?;
        if self.is_chosen() && !self.model.presolve && *claim == Claim::OutOfBudget {
            failure.errors[0].help = Some("give the solver more time, or add `--presolve`".into());
        }
        Some(failure)
    }
}
