//! `sudokuc compile`

use std::path::{Path, PathBuf};

use sudokuc::{Error, Model};

use crate::failure::{Failure, Status};
use crate::input;
use crate::options::ModelArgs;
use crate::output::{self, Output};

/// Write the puzzle as an integer program, in LP or MPS format
///
/// The model has exactly the puzzle's solutions. x_R_C_D is 1 when row R, column C holds the
/// digit D.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sudokuc compile killer.sudoku -o killer.lp
  sudokuc compile killer.sudoku -o killer.mps --formulation textbook
  sudokuc compile killer.sudoku -o second.lp --exclude killer.sol")]
pub struct Args {
    /// A puzzle file, a link, or - for standard input
    puzzle: PathBuf,
    /// Where to write the model [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The file format [default: by the output's extension, else lp]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    /// Write the model even if the clues plainly contradict one another
    #[arg(long)]
    allow_infeasible: bool,
    #[command(flatten)]
    model: ModelArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Lp,
    Mps,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let output =
        Output::new(args.output.as_deref(), args.model.exclude.iter().chain([&args.puzzle]))?;
    let format = match &output {
        Output::File(path) => format_of(path, args.format).map_err(Failure::bad_input)?,
        Output::Stream(path) => args.format.or(named(path)).unwrap_or(Format::Lp),
        Output::Stdout => args.format.unwrap_or(Format::Lp),
    };
    let loaded = input::load(&args.puzzle)?;
    let puzzle = &loaded.puzzle;
    let options = args.model.options(&loaded)?;
    if !args.allow_infeasible
        && let Some(conflict) = puzzle.plain_contradiction()
    {
        let mut error = conflict.to_error(puzzle);
        let advice = error.help.take().map_or(String::new(), |help| help + "; ");
        let error = error.help(advice + "`--allow-infeasible` writes the model anyway");
        return Err(loaded.failure(Status::No, error));
    }
    let model =
        Model::compile(puzzle, &options).map_err(|e| loaded.failure(Status::BadInput, e))?;
    output.write(|out| match format {
        Format::Lp => model.write(sudokuc::Format::Lp, out),
        Format::Mps => model.write(sudokuc::Format::Mps, out),
    })?;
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
                .help("end the name in `.lp` or `.mps`, in lower case, or give `--format`"))
        }
    }
}
