//! `sudokuc decode`

use std::path::PathBuf;

use sudokuc::{Error, Grid, limits};

use crate::answer::{self, Answer, Fields, Printer, Solution};
use crate::failure::{Failure, Status};
use crate::input::{self, Source};
use crate::picture::{self, PictureArg};
use crate::reading::Reading;
use crate::solver;

/// Read a solver's solution file, check its grid against every rule, and print it
///
/// The solution files of CBC, HiGHS, GLPK, SCIP, Gurobi, CPLEX, Xpress, lp_solve and MIPLIB are
/// recognised by their content, whatever options made the model. Each grid of a pool is printed.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sudokuc decode killer.sudoku killer.sol
  sudokuc decode killer.sudoku glpk.raw --model killer.lp
  lp_solve -fmps killer.mps -S3 | sudokuc decode killer.sudoku -")]
pub struct Args {
    /// The puzzle that was compiled
    puzzle: PathBuf,
    /// The file that the solver wrote, or - for standard input
    solution: PathBuf,
    /// The LP or MPS file that was solved, for solution formats that have no variable names
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
    #[command(flatten)]
    picture: PictureArg,
    #[command(flatten)]
    printer: Printer,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let inputs = [&args.puzzle, &args.solution].into_iter().chain(&args.model);
    if inputs.clone().filter(|path| input::is_dash(path)).count() > 1 {
        return Err(Failure::bad_input(Error::new("only one file can come from standard input")));
    }
    let file = args.picture.file(inputs)?;
    let loaded = args.reading.load(&args.puzzle)?;
    let columns = args.model.as_deref().map(solver::columns).transpose()?;
    let solution = Source::read(&args.solution, limits::SOLVER_FILE_BYTES)?;
    let decoded = match loaded.puzzle.decode(&solution.text, columns.as_ref()) {
        Ok(decoded) => decoded,
        Err(error) => return args.printer.print(&solver::refusal(&error, &loaded, &solution.name)),
    };
    let first =
        Solution::solved(&loaded.puzzle, decoded.grid.clone(), decoded.optimality.is_proved());
    let status = args.printer.print(&Pool { first, others: decoded.others })?;
    if let Some(file) = file {
        file.write(picture::solved(&loaded, &decoded.grid)?)?;
    }
    Ok(status)
}

/// The solver's answer, and any other grids in its file.
struct Pool {
    first: Solution,
    others: Vec<Grid>,
}

impl Answer for Pool {
    fn status(&self) -> Status {
        self.first.status()
    }

    fn text(&self) -> String {
        self.others.iter().fold(self.first.text(), |text, grid| format!("{text}\n\n{grid}"))
    }

    fn fields(&self) -> Fields {
        let mut fields = self.first.fields();
        if !self.others.is_empty() {
            fields.push(("others", self.others.iter().map(answer::rows).collect()));
        }
        fields
    }

    fn diagnostic(&self) -> Option<&Failure> {
        None
    }
}
