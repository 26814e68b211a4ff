//! `sudokuc check`

mod finding;

use sudokuc::{Grid, Verdict};

use crate::answer::Solution;
use crate::batch::{Batch, Case, Question, Reply};
use crate::failure::{Failure, Status};
use crate::mip::{Goal, MipArgs, Search};
use finding::{Culprits, Finding, Spare};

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
    mip: MipArgs,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    args.batch.ask(args.clone())
}

impl Question for Args {
    fn needs_clues(&self) -> bool {
        self.redundant || self.mip.is_chosen()
    }

    fn answer(&self, case: Case, reply: &mut Reply) {
        let finding = match case.loaded.and_then(|loaded| self.mip.search(loaded, case.deadline)) {
            Some(search) => self.by_solver(&case, search),
            None => match case.engine.check(case.deadline.budget()) {
                Verdict::Unique(grid) => self.unique(&case, grid),
                Verdict::Multiple(first, second) => Finding::Multiple(first, second),
                Verdict::None => Finding::None(Culprits::new(&case)),
                Verdict::Unknown(grid) => Finding::Unknown(grid, case.out_of_time()),
            },
        };
        reply.send(&finding);
    }
}

impl Args {
    /// A solution is the only one if the model that excludes it is infeasible.
    fn by_solver(&self, case: &Case, mut search: Search) -> Finding {
        let first = match search.next(Goal::Any) {
            Solution::Solved { grid, .. } => grid,
            Solution::None(_) => return Finding::None(Culprits::new(case)),
            Solution::Unknown(failure) => return Finding::Unknown(None, failure),
        };
        match search.next(Goal::Any) {
            Solution::Solved { grid, .. } => Finding::Multiple(first, grid),
            Solution::None(_) => self.unique(case, first),
            Solution::Unknown(failure) => Finding::Unknown(Some(first), failure),
        }
    }

    fn unique(&self, case: &Case, grid: Grid) -> Finding {
        let loaded = case.loaded.filter(|_| self.redundant);
        let spare = loaded.map(|loaded| Spare::new(case, &loaded.puzzle, &grid));
        Finding::Unique(grid, spare)
    }
}
