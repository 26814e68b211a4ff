//! Where new puzzles go.

use std::fs;
use std::io::Write;
use std::path::{self, Path, PathBuf};

use sudokuc::Error;
use sudokuc::export::Target;

use crate::failure::Failure;
use crate::output::Output;

pub enum Shelf {
    /// Standard output, as the puzzles come.
    Screen,
    /// One file, which is written when all its text is known.
    File(Output, String),
    /// A file for each puzzle, none of which may be the template.
    Folder { folder: PathBuf, template: Option<PathBuf> },
}

impl Shelf {
    /// A path is a folder if it is one already, or ends in a separator.
    pub fn new(path: Option<&Path>, template: Option<&Path>) -> Result<Self, Failure> {
        let is_folder =
            |path: &&Path| path.is_dir() || path.to_string_lossy().ends_with(path::is_separator);
        if let Some(folder) = path.filter(is_folder) {
            return Ok(Self::Folder {
                folder: folder.into(),
                template: template.map(PathBuf::from),
            });
        }
        // Making puzzles can take long, so a mistyped path is better found first.
        if let Some(folder) =
            path.and_then(Path::parent).filter(|it| !Path::new(".").join(it).is_dir())
        {
            let error = Error::new(format!("there is no folder {}", folder.display()));
            return Err(Failure::bad_input(error));
        }
        Ok(match Output::new(path, template)? {
            Output::Stdout => Self::Screen,
            output => Self::File(output, String::new()),
        })
    }

    /// Takes a puzzle's text, and gives back what is to be printed. `stem` names its own file.
    pub fn put(
        &mut self,
        text: String,
        stem: impl FnOnce() -> String,
        target: Target,
    ) -> Result<String, Failure> {
        match self {
            Self::Screen => return Ok(text),
            Self::File(_, all) => *all += &text,
            Self::Folder { folder, template } => {
                fs::create_dir_all(&folder).map_err(|cause| {
                    Failure::bad_input(Error::new(format!(
                        "cannot make {}: {cause}",
                        folder.display()
                    )))
                })?;
                let extension = if target == Target::Sudoku { "sudoku" } else { "txt" };
                let path = folder.join(stem()).with_extension(extension);
                let file = Output::new(Some(&path), template.as_deref())?;
                file.write(|out| out.write_all(text.as_bytes()))?;
            }
        }
        Ok(String::new())
    }

    pub fn close(self) -> Result<(), Failure> {
        match self {
            Self::File(output, all) => output.write(|out| out.write_all(all.as_bytes())),
            Self::Screen | Self::Folder { .. } => Ok(()),
        }
    }
}
