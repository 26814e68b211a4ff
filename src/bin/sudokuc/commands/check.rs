//! `sudokuc check`

use sudokuc::solve::{self, Answer};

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
    args.batch.ask(args.clone())
}

impl Question for Args {
    fn needs_clues(&self) -> bool {
        self.redundant || self.solver.is_chosen()
    }

    fn answer(&self, mut case: Case, reply: &mut Reply) {
        let mut check = self.solver.ask(&mut case, solve::check);
        let failure = match (case.loaded, check.status(), &check.grids.grid) {
            (Some(loaded), solve::Status::None, _) => {
                let conflict = solve::conflict(case.engine, case.budget.clone());
                check.add_conflict(&loaded.puzzle, &conflict);
                Some(loaded.failure(Status::No, conflict.to_error(&loaded.puzzle)))
            }
            (Some(loaded), solve::Status::Unique, Some(grid)) if self.redundant => {
                let redundancy = solve::redundant(case.engine, grid, case.budget.clone());
                check.add_redundancy(&loaded.puzzle, &redundancy);
                (!redundancy.claim.is_proved()).then(|| Failure::silent(Status::NoAnswer))
            }
            _ => self.solver.explain(&case, &check, &check.claim),
        };
        case.line.inspect(|&line| check.place_on_line(line));
        reply.send(&check, failure);
    }
}
