//! The options that choose who answers: the built-in engine, or another solver.

use std::sync::{Arc, LazyLock, OnceLock};

use clap::ValueEnum;
use clap::builder::PossibleValue;
use itertools::chain;
use sudokuc::solve::external::{self, External, Known, Program, Setting, Template};
use sudokuc::solve::{Answer, Claim, Solver};
use sudokuc::{Budget, Code, Error, Format, Formulation};

use crate::batch::{Case, Reply};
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
    solver: Option<Choice>,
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
    /// For each of the known solvers: whether it is installed, and whether `auto` has named it.
    #[arg(skip = Known::value_variants().iter().map(|_| Default::default()).collect::<Arc<_>>())]
    found: Arc<[(OnceLock<bool>, OnceLock<()>)]>,
}

impl SolverArgs {
    pub fn is_chosen(&self) -> bool {
        self.solver.is_some() || self.solver_command.is_some()
    }

    /// Who is to answer for one puzzle. `wants_best` says that its objective, if any, counts.
    pub fn choose(&self, case: &Case, wants_best: bool, reply: &mut Reply) -> Chosen {
        let program = match (self.solver, &self.solver_command) {
            (Some(Choice::Named(known)), _) => Program::Known(known, self.solver_option.clone()),
            (Some(Choice::Auto), _) => Program::Known(self.best(case, wants_best, reply), vec![]),
            (_, Some(template)) => Program::Command(template.clone()),
            (None, None) => return Chosen(None),
        };
        Chosen(Some(self.set_up(case, program)))
    }

    fn set_up(&self, case: &Case, program: Program) -> External {
        let mut solver = External::new(case.engine.puzzle(), program);
        solver.formulation = self.model.formulation;
        solver.presolve = self.model.presolve;
        solver.format = self.model.format.unwrap_or(solver.format);
        solver.show_log = self.solver_log;
        solver
    }

    /// The best solver that is installed and can take the puzzle. If there is none, it is the next
    /// best, whose run will then say what is wrong.
    fn best(&self, case: &Case, wants_best: bool, reply: &mut Reply) -> Known {
        let needs_lp = self.model.formulation == Formulation::Integer;
        let format = self.model.format.or(needs_lp.then_some(Format::Lp));
        let reads = |known: &Known| format.is_none_or(|format| known.formats().contains(&format));
        let ranking = external::ranking(wants_best && case.engine.puzzle().has_objective());
        let mut able = ranking.iter().copied().filter(reads);
        let mut installed = able
            .clone()
            .filter(|&known| *self.found[known as usize].0.get_or_init(|| known.is_installed()));
        let takes = |&known: &Known| {
            self.set_up(case, Program::Known(known, vec![])).takes_the_puzzle(&case.budget)
        };
        let found = installed.clone().find(takes).or(installed.next());
        let best = found.or(able.next()).expect("some solver reads each format");
        self.found[best as usize].1.get_or_init(|| {
            reply.note(&found.map_or("no solver for this model is installed".into(), |known| {
                format!("solving with {}, as `--solver {}` does", known.name(), spelling(known))
            }))
        });
        reply.solver = Some(spelling(best));
        best
    }

    /// Refuses what the parser of the arguments cannot.
    pub fn check(&self) -> Result<(), Failure> {
        if matches!(self.solver, Some(Choice::Auto)) && !self.solver_option.is_empty() {
            let error = Error::new("`--solver-option` cannot be used with `--solver auto`");
            return Err(Failure::bad_input(error.help("options differ by solver, so name one")));
        }
        Ok(())
    }
}

/// Another solver, or else the engine.
pub struct Chosen(Option<External>);

impl Chosen {
    pub fn ask<T>(
        &mut self,
        case: &mut Case,
        question: impl FnOnce(&mut dyn Solver, Budget) -> T,
    ) -> T {
        let Some(solver) = &mut self.0 else { return question(case.engine, case.budget.clone()) };
        // Ctrl-C must wait for the solver's processes to end, and for its folder to go.
        let _guard = interrupt::defer();
        question(solver, case.budget.clone())
    }

    /// Why an answer is not the one hoped for, with the remedies that the options offer.
    pub fn explain(&self, case: &Case, answer: &impl Answer, claim: &Claim) -> Option<Failure> {
        let mut failure = case.explain(answer, claim)?;
        let is_late = *claim == Claim::OutOfBudget && !interrupt::requested();
        if let Some(solver) = self.0.as_ref().filter(|_| is_late) {
            let error = &mut failure.errors[0];
            if solver.is_mip() {
                error.code = Code::MipOutOfTime;
            }
            if !solver.presolve {
                error.help = Some("give the solver more time, or add `--presolve`".into());
            }
        }
        Some(failure)
    }
}

/// What `--solver` takes.
#[derive(Clone, Copy)]
enum Choice {
    Auto,
    Named(Known),
}

impl ValueEnum for Choice {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<Choice>> = LazyLock::new(|| {
            chain([Choice::Auto], Known::value_variants().iter().copied().map(Choice::Named))
                .collect()
        });
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        match self {
            Self::Auto => Some(PossibleValue::new("auto").help("The best one that is installed")),
            Self::Named(known) => known.to_possible_value(),
        }
    }
}

fn spelling(known: Known) -> String {
    known.to_possible_value().expect("no solver is hidden").get_name().into()
}
