//! `sudokuc check`

use sudokuc::solve;

use crate::batch::{Batch, Case, Question, Reply};
use crate::failure::{Failure, Status};
use crate::solver::SolverArgs;

/// Say whether there is exactly one solution, and if not, why
///
/// With several solutions, two are shown and the cells where they differ are marked. With none,
/// the error points at a minimal set of clues that contradict one another. With --solver, a
/// solution is proved to be the only one by solving again with it excluded.
#[derive(Clone, clap::Args)]
#[command(after_help = "Examples:
  sudokuc check killer.sudoku
  sudokuc check killer.sudoku --redundant
  sudokuc check killer.sudoku --solver cbc
  sudokuc check puzzles.txt | grep -vc ^unique")]
pub struct Args {
    /// Also list the clues that a unique puzzle can do without, each on its own
    #[arg(long)]
    redundant: bool,
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    solver: SolverArgs,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    args.solver.check()?;
    args.batch.ask(args.clone())
}

impl Question for Args {
    fn needs_clues(&self) -> bool {
        self.redundant || self.solver.is_chosen()
    }

    fn answer(&self, mut case: Case, reply: &mut Reply) {
        let mut solver = self.solver.choose(&case, false, reply);
        let mut check = solver.ask(&mut case, solve::check);
        let failure = if let Some(loaded) = case.loaded
            && let Some(conflict) = check.add_conflict(case.engine, case.budget.clone())
        {
            Some(loaded.failure(Status::No, conflict.to_error(&loaded.puzzle)))
        } else if self.redundant
            && let Some(redundancy) = check.add_redundancy(case.engine, case.budget.clone())
        {
            (!redundancy.claim.is_proved()).then(|| Failure::silent(Status::NoAnswer))
        } else {
            solver.explain(&case, &check, &check.claim)
        };
        case.line.inspect(|&line| check.place_on_line(line));
        reply.send(&check, failure);
    }
}
