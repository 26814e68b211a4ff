//! `sudokuc rate`

use sudokuc::solve::Claim;
use sudokuc::{Error, Rated, Unrated};

use crate::batch::{Batch, Case, Question, Reply};
use crate::failure::{Failure, Status};

/// Grade how hard a puzzle is
///
/// Gives a level (easy, medium, hard, expert or extreme), a score from 1 to 8, the number of givens,
/// and the hardest technique that the puzzle needs. The puzzle must have exactly one solution.
#[derive(Clone, clap::Args)]
#[command(after_help = "Examples:
  sudokuc rate killer.sudoku
  sudokuc rate classics.txt --json")]
pub struct Args {
    #[command(flatten)]
    batch: Batch,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    args.batch.ask(args.clone())
}

impl Question for Args {
    fn answer(&self, case: Case, reply: &mut Reply) {
        let loaded = case.loaded.expect("the question needs the clues");
        let rating = Rated(loaded.puzzle.rate(case.budget.clone()));
        let failure = match rating.0 {
            Err(Unrated::SeveralSolutions) => {
                let error = Error::new("the puzzle has several solutions, and so no rating")
                    .help("`sudokuc check` shows where two of them differ");
                Some(loaded.failure(Status::No, error))
            }
            _ => case.explain(&rating, &Claim::OutOfBudget),
        };
        reply.send(&rating, failure);
    }

    fn needs_clues(&self) -> bool {
        true
    }
}
