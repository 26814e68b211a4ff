//! `sudokuc candidates`

use std::path::PathBuf;

use sudokuc::Engine;

use crate::answer::Printer;
use crate::failure::{Failure, Status};
use crate::options::TimeLimit;
use crate::reading::Reading;

/// Show the digits that each cell takes in at least one solution
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sudokuc candidates draft.sudoku
  sudokuc candidates draft.sudoku --time-limit 10 --json")]
pub struct Args {
    /// A puzzle file, a link, or - for standard input
    puzzle: PathBuf,
    #[command(flatten)]
    time: TimeLimit,
    #[command(flatten)]
    printer: Printer,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let budget = args.time.budget();
    let loaded = args.reading.load(&args.puzzle, budget.clone())?;
    crate::interrupt::defer_to_the_end();
    let candidates = Engine::new(&loaded.puzzle).candidates(budget.clone());
    args.printer.print(
        &loaded,
        &candidates,
        loaded.explain(&candidates, &candidates.claim, &budget),
    )
}
