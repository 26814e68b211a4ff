//! Solving with a MIP solver: write the model in a private folder, run the solver, decode.

mod job;
mod known;
mod process;
mod profile;
mod refusal;
mod setting;
mod template;

use std::path::Path;
use std::time::Duration;

use job::Job;
use known::Known;
use process::{Exit, Run};
pub use refusal::refusal;
use setting::Setting;
use sudokuc::{Columns, DecodeError, Format, Model, Optimality, limits};
use template::Template;

use crate::answer::Solution;
use crate::failure::{Failure, Status};
use crate::input::{Loaded, Source};
use crate::interrupt;

/// Which MIP solver to run, and how.
#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Solver")]
#[command(group(clap::ArgGroup::new("mip").args(["solver", "solver_command"])))]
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
}

impl SolverArgs {
    /// The solver to run, or `None` for the built-in engine.
    pub fn solver(&self) -> Option<Solver<'_>> {
        let program = match &self.solver_command {
            Some(template) => Program::Command(template),
            None => Program::Known(self.solver?, &self.solver_option),
        };
        Some(Solver { program, show_log: self.solver_log })
    }
}

#[derive(Clone, Copy)]
pub struct Solver<'a> {
    program: Program<'a>,
    show_log: bool,
}

#[derive(Clone, Copy)]
enum Program<'a> {
    Known(Known, &'a [Setting]),
    Command(&'a Template),
}

impl Solver<'_> {
    /// Runs the solver on a model of the puzzle, and decodes what it writes.
    pub fn solve(
        self,
        loaded: &Loaded,
        model: &Model,
        format: Format,
        limit: Option<Duration>,
    ) -> Solution {
        let _guard = interrupt::defer();
        let solved = Job::new(model, format, limit, self.show_log).and_then(|job| {
            let (run, solution) = match self.program {
                Program::Known(known, own) => {
                    known.run(&job, own, loaded.puzzle.has_objective())?
                }
                Program::Command(template) => template.run(&job)?,
            };
            self.judge(loaded, &job, &run, &solution)
        });
        solved.unwrap_or_else(|failure| Solution::Unknown(failure.within(&loaded.name, "")))
    }

    fn judge(
        self,
        loaded: &Loaded,
        job: &Job,
        run: &Run,
        solution: &Path,
    ) -> Result<Solution, Failure> {
        // The exit code says little: CBC gives 0 after a failure, and lp_solve 2 for "infeasible".
        if !matches!(run.exit, Exit::Code(_)) || !solution.is_file() {
            return Err(run.failure());
        }
        let text = Source::read(solution, limits::SOLVER_FILE_BYTES)?.text;
        let mut decoded = loaded.puzzle.decode(&text, None);
        if decoded == Err(DecodeError::NeedsModel) {
            let columns = columns(&job.path(job.model))?;
            decoded = loaded.puzzle.decode(&text, Some(&columns));
        }
        match decoded {
            Ok(decoded) => {
                Ok(Solution::solved(&loaded.puzzle, decoded.grid, self.proves(decoded.optimality)))
            }
            // CBC says "infeasible" when its time runs out during preprocessing.
            Err(DecodeError::Infeasible) if job.limit.is_some_and(|limit| run.time >= limit) => {
                Err(process::out_of_time(&run.name))
            }
            Err(DecodeError::Empty) => Err(run.failure()),
            Err(error) => Ok(match refusal(&error, loaded, &loaded.name) {
                // Whatever is wrong with the file, it is the solver that failed.
                Solution::Unknown(failure) => {
                    Solution::Unknown(Failure { status: Status::NoAnswer, ..failure })
                }
                none => none,
            }),
        }
    }

    /// Whether the claim is a proof, given what is known here of the solver's gap.
    fn proves(self, claim: Optimality) -> bool {
        match self.program {
            Program::Command(_) => claim.is_proved(),
            Program::Known(_, own) if own.iter().any(Setting::is_gap) => {
                claim == Optimality::Proved
            }
            Program::Known(..) => claim >= Optimality::WithinGap,
        }
    }
}

/// The variables of a model file, in the order in which solvers number them.
pub fn columns(model: &Path) -> Result<Columns, Failure> {
    let model = Source::read(model, limits::SOLVER_FILE_BYTES)?;
    Columns::parse(&model.text).map_err(|error| Failure::bad_input(error).within(&model.name, ""))
}
