//! `sudokuc rate`

use serde_json::json;
use sudokuc::{Error, Rating, Unrated};

use crate::answer::{Answer, Fields, counted};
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
        let refusal = |unrated| match unrated {
            Unrated::NoSolution => ("none", case.unsolvable()),
            Unrated::OutOfBudget => ("unknown", case.out_of_time()),
            Unrated::SeveralSolutions => {
                let error = Error::new("the puzzle has several solutions, and so no rating")
                    .help("`sudokuc check` shows where two of them differ");
                ("multiple", loaded.failure(Status::No, error))
            }
        };
        reply.send(&Rated(loaded.puzzle.rate(case.deadline.budget()).map_err(refusal)));
    }

    fn needs_clues(&self) -> bool {
        true
    }
}

/// A rating, or else a word for why there is none, and the diagnostic.
struct Rated(Result<Rating, (&'static str, Failure)>);

impl Answer for Rated {
    fn status(&self) -> Status {
        self.diagnostic().map_or(Status::Done, |failure| failure.status)
    }

    fn text(&self) -> String {
        let Ok(rating @ Rating { level, score, givens, .. }) = self.0 else { return String::new() };
        format!("{level} {score:.2}, {}: {}", counted(givens as u64, "given"), rating.reason())
    }

    fn line(&self) -> String {
        self.0.as_ref().map_or_else(|(word, _)| (*word).into(), |_| self.text())
    }

    fn fields(&self) -> Fields {
        match &self.0 {
            Err((word, _)) => vec![("status", json!(word))],
            Ok(rating) => vec![
                ("status", json!("rated")),
                ("level", json!(rating.level.to_string())),
                ("score", json!(rating.score)),
                ("givens", json!(rating.givens)),
                ("reason", json!(rating.reason())),
                ("complete", json!(rating.complete)),
            ],
        }
    }

    fn diagnostic(&self) -> Option<&Failure> {
        self.0.as_ref().err().map(|(_, failure)| failure)
    }
}
