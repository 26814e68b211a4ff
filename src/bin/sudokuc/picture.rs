//! Where a picture goes, for `render` and for the `--picture` of other commands.

use std::fmt::Display;
use std::io::Write;
use std::path::{Path, PathBuf};

use sudokuc::{Error, Grid, Picture};

use crate::failure::{Failure, Status};
use crate::input::Loaded;
use crate::output::Output;

/// The option of the commands that find a grid.
#[derive(Clone, clap::Args)]
pub struct PictureArg {
    /// Also draw the solved puzzle in this file
    #[arg(long, value_name = "FILE.svg")]
    picture: Option<PathBuf>,
}

impl PictureArg {
    pub fn is_given(&self) -> bool {
        self.picture.is_some()
    }

    /// The file that is asked for, which may not be one of `inputs`.
    pub fn file<'a>(
        &self,
        inputs: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Result<Option<PictureFile>, Failure> {
        let Some(path) = &self.picture else { return Ok(None) };
        match PictureFile::new(Some(path), inputs)? {
            PictureFile(Output::Stdout) => {
                let error =
                    Error::new("`--picture` needs a file, since the grid goes to standard output");
                Err(Failure::bad_input(
                    error.help("`sudokuc render --solution` prints a picture alone"),
                ))
            }
            file => Ok(Some(file)),
        }
    }
}

/// An output whose name promises no other format than SVG.
pub struct PictureFile(Output);

impl PictureFile {
    pub fn new<'a>(
        path: Option<&Path>,
        inputs: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Result<Self, Failure> {
        let output = Output::new(path, inputs)?;
        if let Output::File(path) = &output
            && let Some(extension) = path.extension().filter(|e| !e.eq_ignore_ascii_case("svg"))
        {
            let error = Error::new(format!("pictures are SVG, not `.{}`", extension.display()));
            let help = format!("name the file {}", path.with_extension("svg").display());
            return Err(Failure::bad_input(error.help(help)));
        }
        Ok(Self(output))
    }

    pub fn write(&self, svg: impl Display) -> Result<(), Failure> {
        self.0.write(|to| write!(to, "{svg}"))
    }
}

/// The picture of a puzzle with one of its solutions.
pub fn solved(loaded: &Loaded, grid: &Grid) -> Result<Picture, Failure> {
    Picture::solved(&loaded.puzzle, grid).map_err(|errors| loaded.failure(Status::No, errors))
}
