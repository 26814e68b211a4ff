//! `sudokuc decode`

use std::path::{Path, PathBuf};

use sudokuc::{Budget, Columns, DecodeError, Error, limits, solve};

use crate::answer::Printer;
use crate::failure::{Failure, Status};
use crate::input::{self, Loaded, Source};
use crate::picture::{self, PictureArg};
use crate::reading::Reading;

/// Read a solver's solution file, check its grid against every rule, and print it
///
/// The solution files of CBC, HiGHS, GLPK, SCIP, Gurobi, CPLEX, Xpress, lp_solve, MIPLIB, CP-SAT
/// and MiniSat, and what SAT and pseudo-Boolean solvers print, are recognised by their content,
/// whatever options made the model. Each grid of a pool is printed.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sudokuc decode killer.sudoku killer.sol
  sudokuc decode killer.sudoku glpk.raw --model killer.lp
  cadical killer.cnf | sudokuc decode killer.sudoku -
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
    let loaded = args.reading.load(&args.puzzle, sudokuc::Budget::UNLIMITED)?;
    let columns = args.model.as_deref().map(columns).transpose()?;
    let solution = Source::read(&args.solution, limits::SOLVER_FILE_BYTES)?;
    let decoded = loaded.puzzle.decode(&solution.text, columns.as_ref());
    let failure = decoded.as_ref().err().map(|error| refusal(error, &loaded, &solution.name));
    let answer = solve::judge(&loaded.puzzle, decoded, Budget::UNLIMITED);
    let status = args.printer.print(&loaded, &answer, failure)?;
    if let (Some(file), Some(grid)) = (file, answer.grid()) {
        file.write(picture::solved(&loaded, grid)?)?;
    }
    Ok(status)
}

fn columns(model: &Path) -> Result<Columns, Failure> {
    let model = Source::read(model, limits::SOLVER_FILE_BYTES)?;
    Columns::parse(&model.text).map_err(|error| Failure::bad_input(error).within(&model.name, ""))
}

/// How the command ends when the solution file of this name gives no grid.
fn refusal(error: &DecodeError, loaded: &Loaded, name: &str) -> Failure {
    use DecodeError::*;
    let status = match error {
        Broken(_) => return loaded.failure(Status::No, error.to_errors()),
        Infeasible | NoGrid(_) | OtherBoard(_) => Status::No,
        Stopped(_) | Empty | Fractional { .. } => Status::NoAnswer,
        _ => Status::BadInput,
    };
    Failure::new(status, error.to_errors()).within(name, "")
}
