//! `sudokuc compile`

use std::path::{Path, PathBuf};

use itertools::Itertools;
use sudokuc::{Error, Format};

use crate::failure::{Failure, Status};
use crate::options::{Exclusions, ModelArgs, TimeLimit};
use crate::output::{self, Output};
use crate::reading::Reading;

const ANYWAY: &str = "`--allow-infeasible` writes the model anyway";

/// Write the puzzle for a solver: as an integer program in LP or MPS, or as CNF or OPB
///
/// The model has exactly the puzzle's solutions. x_R_C_D is 1 when row R, column C holds the
/// digit D.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sudokuc compile killer.sudoku -o killer.lp
  sudokuc compile killer.sudoku -o killer.mps --formulation textbook
  sudokuc compile killer.sudoku -o second.lp --exclude killer.sol
  sudokuc compile killer.sudoku -o killer.cnf")]
pub struct Args {
    /// A puzzle file, a link, or - for standard input
    puzzle: PathBuf,
    /// Where to write the model [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write the model even if the clues plainly contradict one another
    #[arg(long)]
    allow_infeasible: bool,
    #[command(flatten)]
    time: TimeLimit,
    #[command(flatten)]
    model: ModelArgs,
    #[command(flatten)]
    exclusions: Exclusions,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let inputs = args.exclusions.exclude.iter().chain([&args.puzzle]);
    let (output, stated) = (Output::new(args.output.as_deref(), inputs)?, args.model.format);
    let format = match &output {
        Output::File(path) => format_of(path, stated).map_err(Failure::bad_input)?,
        Output::Stream(path) => stated.or(named(path)).unwrap_or_default(),
        Output::Stdout => stated.unwrap_or_default(),
    };
    let budget = args.time.budget();
    let loaded = args.reading.load(&args.puzzle, budget.clone())?;
    let options = args.model.options(args.exclusions.grids(&loaded)?);
    if !args.allow_infeasible
        && let Some(conflict) = loaded.puzzle.contradiction_within(budget.clone())
    {
        let error = conflict.to_error(&loaded.puzzle);
        let advice = error.help.iter().map(String::as_str).chain([ANYWAY]).join("; ");
        return Err(loaded.failure(Status::No, error.help(advice)));
    }
    let model = loaded.compile(&options, format, budget)?;
    output.write(|out| model.write(format, out))?;
    output::note(&model.summary().to_string());
    Ok(Status::Done)
}

/// The format that solvers take a file of this name to have.
fn named(path: &Path) -> Option<Format> {
    clap::ValueEnum::from_str(path.extension()?.to_str()?, false).ok()
}

/// Solvers go by the extension, in lower case, so any other must be chosen on purpose.
fn format_of(path: &Path, stated: Option<Format>) -> Result<Format, Error> {
    match (named(path), stated) {
        (Some(named), Some(stated)) if named != stated => {
            let message = format!(
                "solvers would misread {}: its extension is not that of --format",
                path.display()
            );
            Err(Error::new(message).help("leave out `--format`, and the extension decides"))
        }
        (_, Some(format)) | (Some(format), None) => Ok(format),
        (None, None) => {
            let message =
                format!("solvers cannot tell the format of {} from its name", path.display());
            Err(Error::new(message)
                .help("end the name in `.lp`, `.mps`, `.cnf` or `.opb`, in lower case, or give `--format`"))
        }
    }
}
