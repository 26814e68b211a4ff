//! `sudokuc solve`

use std::ops::ControlFlow::{Break, Continue};
use std::sync::{Arc, OnceLock};

use sudokuc::{Grid, Outcome};

use crate::answer::{Solution, counted};
use crate::batch::{Batch, Case, Question, Reply};
use crate::failure::{Failure, Status};
use crate::input::Loaded;
use crate::mip::{Goal, MipArgs, Search};
use crate::options::Exclusions;
use crate::picture::{self, PictureArg};

/// Find a solution: the best one, if the puzzle has an objective
///
/// The built-in engine needs nothing installed. With --solver, the puzzle is compiled, the solver
/// is run and its answer is decoded. Either way, the grid is checked against every rule.
#[derive(Clone, clap::Args)]
#[command(mut_arg("exclude", |exclude| exclude.requires("mip")))]
#[command(mut_arg("picture", |picture| picture.conflicts_with_all(["all", "limit"])))]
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
    picture: PictureArg,
    /// The picture, once there is a solution.
    #[arg(skip)]
    drawn: Arc<OnceLock<Result<String, Failure>>>,
    #[command(flatten)]
    batch: Batch,
    #[command(flatten)]
    mip: MipArgs,
    #[command(flatten)]
    exclusions: Exclusions,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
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
        self.mip.is_chosen()
    }

    fn answer(&self, case: Case, reply: &mut Reply) {
        let search = match self.search(&case) {
            Ok(search) => search,
            Err(failure) => return reply.send(&Solution::Unknown(failure)),
        };
        let solution = match search {
            _ if self.all || self.limit.is_some() => return self.list(case, search, reply),
            Some(mut search) => search.next(Goal::Best),
            None => match case.engine.solve(case.deadline.budget()) {
                Outcome::Solved { grid, proved_best } => solved(case.loaded, grid, proved_best),
                Outcome::None => Solution::None(case.unsolvable()),
                Outcome::Unknown => Solution::Unknown(case.out_of_time()),
            },
        };
        reply.send(&solution);
        if let (Solution::Solved { grid, .. }, Some(loaded)) = (&solution, case.loaded)
            && self.picture.is_given()
        {
            self.drawn.get_or_init(|| Ok(picture::solved(loaded, grid)?.to_string()));
        }
    }
}

impl Args {
    fn search<'a>(&'a self, case: &Case<'a>) -> Result<Option<Search<'a>>, Failure> {
        let Some(loaded) = case.loaded else { return Ok(None) };
        let search = self.mip.search(loaded, case.deadline);
        search.map(|search| Ok(search.excluding(self.exclusions.grids(loaded)?))).transpose()
    }

    /// Sends each solution as it is found, so that any number of them fit in memory.
    fn list(&self, case: Case, search: Option<Search>, reply: &mut Reply) {
        let mut count = 0;
        let mut send = |solution: Solution| {
            count += 1;
            reply.send(&solution);
            if reply.is_wanted() && Some(count) != self.limit { Continue(()) } else { Break(()) }
        };
        // The answer after the last solution, unless the list was cut short.
        let end = match search {
            Some(mut search) => loop {
                match search.next(Goal::Any) {
                    found @ Solution::Solved { .. } => {
                        if send(found).is_break() {
                            break None;
                        }
                    }
                    end => break Some(end),
                }
            },
            None => {
                let visit = |grid| send(solved(case.loaded, grid, false));
                match case.engine.solutions(case.deadline.budget(), visit) {
                    true if count == 0 => Some(Solution::None(case.unsolvable())),
                    true => Some(Solution::None(Failure::silent(Status::Done))),
                    false if Some(count) == self.limit => None,
                    false => Some(Solution::Unknown(case.out_of_time())),
                }
            }
        };
        let complete = matches!(end, Some(Solution::None(_)));
        end.filter(|_| count == 0 || !complete).inspect(|end| reply.send(end));
        if count > 0 && case.loaded.is_some() {
            let at_least = if complete { "" } else { "at least " };
            reply.note(&format!("{at_least}{}", counted(count, "solution")));
        }
    }
}

fn solved(loaded: Option<&Loaded>, grid: Grid, proved_best: bool) -> Solution {
    match loaded {
        Some(loaded) => Solution::solved(&loaded.puzzle, grid, proved_best),
        None => Solution::Solved { grid, objective: None },
    }
}
