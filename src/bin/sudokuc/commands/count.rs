//! `sudokuc count`

use serde_json::json;
use sudokuc::Tally;

use crate::answer::{Answer, Fields};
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
        let tally = case.engine.count(self.limit, case.deadline.budget());
        reply.send(&Counted { tally, limit: self.limit });
    }
}

struct Counted {
    tally: Tally,
    limit: Option<u64>,
}

impl Answer for Counted {
    fn status(&self) -> Status {
        match self.tally {
            Tally { count: 0, exact: true } => Status::No,
            Tally { count, exact } if exact || Some(count) == self.limit => Status::Done,
            _ => Status::NoAnswer,
        }
    }

    fn text(&self) -> String {
        let Tally { count, exact } = self.tally;
        if exact { count.to_string() } else { format!("at least {count}") }
    }

    fn fields(&self) -> Fields {
        vec![("count", json!(self.tally.count)), ("exact", json!(self.tally.exact))]
    }

    fn diagnostic(&self) -> Option<&Failure> {
        None
    }
}
