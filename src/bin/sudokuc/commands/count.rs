//! `sudokuc count`

use crate::batch::{Batch, Case, Question, Reply};
use crate::failure::{Failure, Status};

/// Count the solutions
///
/// A count that a limit stopped says "at least".
#[derive(Clone, clap::Args)]
#[command(after_help = "Examples:
  sudokuc count draft.sudoku
  sudokuc count draft.sudoku --limit 1000 --time-limit 5")]
pub struct Args {
    /// Stop at this many solutions
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    #[command(flatten)]
    batch: Batch,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    args.batch.ask(args.clone())
}

impl Question for Args {
    fn answer(&self, case: Case, reply: &mut Reply) {
        reply.send(&case.engine.count(self.limit, case.budget.clone()), None);
    }
}
