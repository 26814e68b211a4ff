//! `sudokuc render`

use std::io::Write;
use std::path::PathBuf;

use sudokuc::Picture;

use crate::failure::{Failure, Status};
use crate::input;
use crate::output::Output;

/// Draw a puzzle or its solution as SVG
#[derive(clap::Args)]
pub struct Args {
    /// A puzzle file, a link, or - for standard input
    puzzle: PathBuf,
    /// Where to write the picture [default: standard output]
    #[arg(short, long, value_name = "FILE.svg")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let output = Output::new(args.output.as_deref(), [&args.puzzle])?;
    let loaded = input::load(&args.puzzle)?;
    output.write(|to| write!(to, "{}", Picture::new(&loaded.puzzle)))?;
    Ok(Status::Done)
}
