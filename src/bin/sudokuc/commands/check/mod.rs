//! `sudokuc check`

mod finding;

use sudokuc::Verdict;

use crate::batch::{Batch, Case, Question, Reply};
use crate::failure::{Failure, Status};
use crate::input::Loaded;
use finding::{Culprits, Finding, Spare};

/// Say whether there is exactly one solution, and if not, why
///
/// With several solutions, two are shown and the cells where they differ are marked. With none,
/// the error points at a minimal set of clues that contradict one another.
#[derive(clap::Args)]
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
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    args.batch.ask(Check { redundant: args.redundant })
}

struct Check {
    redundant: bool,
}

impl Question for Check {
    fn needs_clues(&self) -> bool {
        self.redundant
    }

    fn answer(&self, case: Case, reply: &mut Reply) {
        let budget = case.deadline.budget();
        reply.send(&match case.engine.check(budget) {
            Verdict::Unique(grid) => {
                let puzzle = case.loaded.filter(|_| self.redundant).map(|loaded| &loaded.puzzle);
                let spare = puzzle
                    .map(|puzzle| Spare::new(&case, puzzle, &puzzle.redundant(&grid, budget)));
                Finding::Unique(grid, spare)
            }
            Verdict::Multiple(first, second) => Finding::Multiple(first, second),
            Verdict::None => Finding::None(Culprits::new(&case)),
            Verdict::Unknown(grid) => {
                Finding::Unknown(grid, case.failure(Status::NoAnswer, Loaded::out_of_time))
            }
        });
    }
}
