//! `sudokuc convert`

use std::io::Write;
use std::path::PathBuf;

use sudokuc::Budget;
use sudokuc::export::Target;
use sudokuc::import::Part;

use crate::failure::{Failure, Status};
use crate::input;
use crate::output::{self, Output};
use crate::overwrite::Force;
use crate::reading::{self, Parts, Reading};
use crate::report;

/// Rewrite a puzzle in this language, or in another format
///
/// Reads links from f-puzzles, SudokuPad and SudokuMaker, strings of the Interactive Sudoku Solver,
/// and plain grids. A rule that the format cannot express is an error. A file with several puzzles
/// becomes one line or one link for each.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sudokuc convert 'https://f-puzzles.com/?load=N4Ig…' -o killer.sudoku
  sudokuc convert killer.sudoku --to sudokupad
  sudokuc convert grids.txt --to line")]
pub struct Args {
    /// A puzzle file, a link, or - for standard input
    puzzle: PathBuf,
    /// The format to write
    #[arg(long, value_enum, value_name = "FORMAT", ignore_case = true, default_value = "sudoku")]
    to: Target,
    /// Where to write it [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let (target, name) = (args.to, input::name(&args.puzzle));
    let output =
        Output::for_puzzles(args.output.as_deref(), Some(&args.puzzle), target, args.force)?;
    let parts: Parts = match target {
        Target::Sudoku => Box::new([args.reading.only_entry(&args.puzzle)?.into()].into_iter()),
        _ => args.reading.parts(&args.puzzle, None),
    };
    let (mut text, mut warning) = (String::new(), None);
    for entry in parts.flat_map(Part::entries) {
        let loaded = reading::load(entry, &name, Budget::UNLIMITED, output::note)?;
        text += &target.write(&loaded.puzzle).map_err(|e| loaded.failure(Status::BadInput, e))?;
        warning = warning.or_else(|| target.leaves_out(&loaded.puzzle));
    }
    warning
        .into_iter()
        .for_each(|warning| output::note(&report::render(&Failure::bad_input(warning))));
    output.write(|out| out.write_all(text.as_bytes()))?;
    Ok(Status::Done)
}
