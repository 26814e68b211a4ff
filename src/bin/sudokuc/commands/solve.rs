//! `sudokuc solve`

use std::ops::ControlFlow::{Break, Continue};
use std::sync::{Arc, OnceLock};

use sudokuc::solve::{self, Answer, Claim, Solution};
use sudokuc::{Error, Grid, counted};

use crate::batch::{Batch, Case, Question, Reply};
use crate::failure::{Failure, Status};
use crate::options::Exclusions;
use crate::picture::{self, PictureArg};
use crate::solver::{Chosen, SolverArgs};

/// Find a solution: the best one, if the puzzle has an objective
///
/// The built-in engine needs nothing installed. With --solver, the puzzle is compiled, the solver
/// is run and its answer is decoded. Either way, the grid is checked against every rule.
#[derive(Clone, clap::Args)]
#[command(mut_arg("exclude", |exclude| exclude.requires("mip")))]
#[command(mut_arg("picture", |picture| picture.conflicts_with_all(["all", "limit"])))]
#[command(after_help = "Examples:
  sudokuc solve killer.sudoku
  sudokuc solve killer.sudoku --solver auto --time-limit 60
  sudokuc solve draft.sudoku --all --limit 10
  sudokuc solve puzzles.txt > solutions.txt")]
pub struct Args {
    /// Print every solution, in no particular order
    #[arg(long)]
    all: bool,
    /// Print at most this many solutions; implies --all
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    #[command(flatten)]
    picture: PictureArg,
    /// The picture, once there is a solution.
    #[arg(skip)]
    drawn: Arc<OnceLock<Result<String, Failure>>>,
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    solver: SolverArgs,
    #[command(flatten)]
    exclusions: Exclusions,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    args.solver.check()?;
    let Some(file) = args.picture.file(&args.batch.inputs)? else {
        return args.batch.ask(args.clone());
    };
    let status = args.batch.ask_one(args.clone(), "--picture")?;
    if let Some(drawn) = args.drawn.get() {
        file.write(drawn.clone()?)?;
    }
    Ok(status)
}

impl Question for Args {
    fn needs_clues(&self) -> bool {
        self.solver.is_chosen()
    }

    fn answer(&self, mut case: Case, reply: &mut Reply) {
        let excluded = match case.loaded.map(|loaded| self.exclusions.grids(loaded)).transpose() {
            Ok(excluded) => excluded.unwrap_or_default(),
            Err(failure) => return reply.refuse(failure),
        };
        if self.all || self.limit.is_some() {
            return self.list(case, &excluded, reply);
        }
        let mut solver = self.solver.choose(&case, true, reply);
        let solution =
            solver.ask(&mut case, |solver, budget| solve::solve(solver, &excluded, budget));
        reply.send(&solution, explain(&solver, &case, &solution, &excluded));
        if let (Some(grid), Some(loaded)) = (solution.grid(), case.loaded)
            && self.picture.is_given()
        {
            self.drawn.get_or_init(|| Ok(picture::solved(loaded, grid)?.to_string()));
        }
    }
}

impl Args {
    /// Sends each solution as it is found, so that any number of them fit in memory.
    fn list(&self, mut case: Case, excluded: &[Grid], reply: &mut Reply) {
        let (mut solver, mut count) = (self.solver.choose(&case, false, reply), 0);
        let send = |solution| {
            count += 1;
            reply.send(&solution, None);
            let wants_more = reply.is_wanted() && Some(count as u64) != self.limit;
            if wants_more { Continue(()) } else { Break(()) }
        };
        let next = solver
            .ask(&mut case, |solver, budget| solve::solutions(solver, excluded, budget, send));
        let is_complete = next.claim().is_proved();
        if count == 0 || !(is_complete || next.claim() == &Claim::Open) {
            reply.send(&next, explain(&solver, &case, &next, excluded));
        }
        if count > 0 && case.loaded.is_some() {
            let at_least = if is_complete { "" } else { "at least " };
            let more = if excluded.is_empty() { "" } else { " besides those excluded" };
            reply.note(&format!("{at_least}{}{more}", counted(count, "solution")));
        }
    }
}

fn explain(solver: &Chosen, case: &Case, answer: &Solution, excluded: &[Grid]) -> Option<Failure> {
    if answer.status() == solve::Status::None && !excluded.is_empty() {
        let error = Error::new("the puzzle has no other solution than those excluded");
        return Some(case.loaded?.failure(Status::No, error));
    }
    solver.explain(case, answer, answer.claim())
}
