//! `sudokuc solve`

use std::ops::ControlFlow::{Break, Continue};

use sudokuc::{Grid, Outcome};

use crate::answer::{Solution, counted};
use crate::batch::{Batch, Case, Question, Reply};
use crate::failure::{Failure, Status};
use crate::input::Loaded;

/// Find a solution: the best one, if the puzzle has an objective
///
/// The built-in engine needs nothing installed. With --solver, the puzzle is compiled, the solver
/// is run and its answer is decoded. Either way, the grid is checked against every rule.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sudokuc solve killer.sudoku
  sudokuc solve killer.sudoku --solver highs --time-limit 60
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
    batch: Batch,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    if args.all || args.limit.is_some() {
        args.batch.ask(All { limit: args.limit })
    } else {
        args.batch.ask(One)
    }
}

struct One;

impl Question for One {
    fn answer(&self, case: Case, reply: &mut Reply) {
        reply.send(&match case.engine.solve(case.deadline.budget()) {
            Outcome::Solved { grid, proved_best } => solved(case.loaded, grid, proved_best),
            Outcome::None => Solution::None(case.failure(Status::No, Loaded::unsolvable)),
            Outcome::Unknown => {
                Solution::Unknown(case.failure(Status::NoAnswer, Loaded::out_of_time))
            }
        });
    }
}

fn solved(loaded: Option<&Loaded>, grid: Grid, proved_best: bool) -> Solution {
    match loaded {
        Some(loaded) => Solution::solved(&loaded.puzzle, grid, proved_best),
        None => Solution::Solved { grid, objective: None },
    }
}

struct All {
    limit: Option<u64>,
}

impl Question for All {
    fn answer(&self, case: Case, reply: &mut Reply) {
        let mut count = 0;
        let complete = case.engine.solutions(case.deadline.budget(), |grid| {
            count += 1;
            reply.send(&solved(case.loaded, grid, false));
            if reply.is_wanted() && Some(count) != self.limit { Continue(()) } else { Break(()) }
        });
        if complete && count == 0 {
            return reply.send(&Solution::None(case.failure(Status::No, Loaded::unsolvable)));
        }
        if !complete && Some(count) != self.limit {
            reply.send(&Solution::Unknown(case.failure(Status::NoAnswer, Loaded::out_of_time)));
        }
        if count > 0 && case.line.is_none() {
            let at_least = if complete { "" } else { "at least " };
            reply.note(&format!("{at_least}{}", counted(count, "solution")));
        }
    }
}
