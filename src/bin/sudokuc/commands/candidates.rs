//! `sudokuc candidates`

use std::path::PathBuf;
use std::time::Instant;

use itertools::Itertools;
use serde_json::json;
use sudokuc::{Board, Engine};

use crate::answer::{Answer, Fields, Printer, Solution};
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
    let loaded = args.reading.load(&args.puzzle)?;
    crate::interrupt::defer_to_the_end();
    let deadline = args.time.starting(Instant::now());
    let Some(digits) = Engine::new(&loaded.puzzle).candidates(deadline.budget()) else {
        return args.printer.print(&Solution::Unknown(loaded.out_of_time()));
    };
    let failure = digits.iter().any(Vec::is_empty).then(|| loaded.unsolvable(deadline.budget()));
    args.printer.print(&PencilMarks { board: loaded.puzzle.board(), digits, failure })
}

struct PencilMarks<'a> {
    board: &'a Board,
    /// For each cell in reading order.
    digits: Vec<Vec<i64>>,
    failure: Option<Failure>,
}

impl Answer for PencilMarks<'_> {
    fn status(&self) -> Status {
        self.failure.as_ref().map_or(Status::Done, |failure| failure.status)
    }

    fn text(&self) -> String {
        if self.failure.is_some() {
            return String::new();
        }
        self.board.tabulate(|cell| {
            let digits = &self.digits[self.board.index(cell)];
            if self.board.digits.high <= 9 { digits.iter().join("") } else { runs(digits) }
        })
    }

    fn fields(&self) -> Fields {
        let status = if self.failure.is_some() { "none" } else { "solved" };
        let rows = self.digits.chunks(self.board.columns).collect();
        vec![("status", json!(status)), ("candidates", rows)]
    }

    fn diagnostic(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }
}

/// Rising numbers as `1,2,5-9`.
fn runs(digits: &[i64]) -> String {
    let run = |run: &[i64]| match run {
        [first, _, .., last] => format!("{first}-{last}"),
        _ => run.iter().join(","),
    };
    digits.chunk_by(|a, b| a + 1 == *b).map(run).join(",")
}
