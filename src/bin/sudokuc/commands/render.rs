//! `sudokuc render`

use std::path::PathBuf;

use sudokuc::{Engine, Picture, Verdict, solve};

use crate::failure::{Failure, Status};
use crate::options::TimeLimit;
use crate::output;
use crate::picture::{self, PictureFile};
use crate::reading::Reading;

/// Guesses spent on looking for a second solution, which only earns a note.
const SECOND_LOOK: u64 = 2_000;

/// Draw a puzzle or its solution as SVG
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sudokuc render killer.sudoku -o killer.svg
  sudokuc render killer.sudoku --solution -o answer.svg
  sudokuc render killer.sudoku --animate -o solving.svg")]
pub struct Args {
    /// A puzzle file, a link, or - for standard input
    puzzle: PathBuf,
    /// Write the picture to this file, and not to standard output
    #[arg(short, long, value_name = "FILE.svg")]
    output: Option<PathBuf>,
    /// Solve the puzzle, and add its digits in blue
    #[arg(long)]
    solution: bool,
    /// Fill the cells in the order in which the engine settles them; implies --solution
    #[arg(long)]
    animate: bool,
    #[command(flatten)]
    time: TimeLimit,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let file = PictureFile::new(args.output.as_deref(), [&args.puzzle])?;
    let budget = args.time.budget();
    let loaded = args.reading.load(&args.puzzle, budget.clone())?;
    if !args.solution && !args.animate {
        return file.write(Picture::new(&loaded.puzzle)).map(|()| Status::Done);
    }
    let mut engine = Engine::new(&loaded.puzzle);
    let solution = solve::solve(&mut engine, &[], budget.clone());
    if let Some(failure) = loaded.explain(&solution, solution.claim(), &budget) {
        return Err(failure);
    }
    let grid = solution.grid().expect("a missing solution has an explanation");
    let picture = picture::solved(&loaded, grid)?;
    file.write(if args.animate {
        picture.animated(&engine.settling_order(grid))
    } else {
        picture
    })?;

    if loaded.puzzle.has_objective() {
        if !solution.claim().is_proved() {
            output::note("the solution shown is not proved best");
        }
    } else if let Verdict::Multiple(..) = engine.check(budget.and_work(SECOND_LOOK)) {
        output::note("the puzzle has several solutions, and the picture shows one of them");
    }
    Ok(Status::Done)
}
