//! Where new puzzles go.

use std::fs;
use std::io::Write;
use std::path::{self, Path};

use sudokuc::Error;
use sudokuc::export::Target;

use crate::failure::Failure;
use crate::output::Output;
use crate::overwrite::Force;

/// The puzzles of one run, and how they are written.
#[derive(Clone, Copy)]
pub struct Series<'a> {
    pub template: Option<&'a Path>,
    pub seed: u64,
    pub count: u64,
    pub target: Target,
    pub force: Force,
}

pub enum Shelf<'a> {
    /// Standard output, as the puzzles come.
    Screen,
    /// One file, which is written at the end.
    File(Output, String),
    /// A file for each puzzle.
    Folder(&'a Path, Series<'a>),
}

/// A path is a folder if it is one already, or ends in a separator.
pub fn is_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(path::is_separator)
}

impl<'a> Shelf<'a> {
    /// Making puzzles can take long, so all that can be wrong with their place is found first.
    pub fn new(path: Option<&'a Path>, series: Series<'a>) -> Result<Self, Failure> {
        if let Some(folder) = path.filter(|path| is_folder(path)) {
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            for number in entries.filter_map(|entry| series.number_in(&entry.path())) {
                series.file(folder, number)?;
            }
            return Ok(Self::Folder(folder, series));
        }
        if let Some(folder) =
            path.and_then(Path::parent).filter(|it| !Path::new(".").join(it).is_dir())
        {
            let error = Error::new(format!("there is no folder {}", folder.display()));
            return Err(Failure::bad_input(error));
        }
        match Output::for_puzzles(path, series.template, series.target, series.force)? {
            Output::Stdout => Ok(Self::Screen),
            _ if series.count > 1 && series.target == Target::Sudoku => {
                let error = Error::new("a `.sudoku` file holds one puzzle").help(
                    "name a folder, as in `-o puzzles/`, or write links with `--to sudokupad`",
                );
                Err(Failure::bad_input(error))
            }
            output => Ok(Self::File(output, String::new())),
        }
    }

    /// Takes a puzzle's text, and gives back what is to be printed.
    pub fn put(&mut self, number: u64, text: String) -> Result<String, Failure> {
        match self {
            Self::Screen => return Ok(text),
            Self::File(_, all) => *all += &text,
            Self::Folder(folder, series) => {
                fs::create_dir_all(&folder).map_err(|cause| {
                    Failure::bad_input(Error::new(format!(
                        "cannot make {}: {cause}",
                        folder.display()
                    )))
                })?;
                series.file(folder, number)?.write(|out| out.write_all(text.as_bytes()))?;
            }
        }
        Ok(String::new())
    }

    /// Writes the puzzles that were put. If there are none, an old file stays as it is.
    pub fn close(self) -> Result<(), Failure> {
        match self {
            Self::File(output, all) if !all.is_empty() => {
                output.write(|out| out.write_all(all.as_bytes()))
            }
            _ => Ok(()),
        }
    }
}

impl Series<'_> {
    /// A puzzle's own file. The user did not choose its name, so it replaces nothing unasked.
    fn file(&self, folder: &Path, number: u64) -> Result<Output, Failure> {
        let (seed, width) = (self.seed, self.count.to_string().len());
        let extension = if self.target == Target::Sudoku { "sudoku" } else { "txt" };
        let path = folder.join(format!("{seed}-{number:0width$}.{extension}"));
        self.force.allows(&path).map_err(Failure::bad_input)?;
        Output::for_puzzles(Some(&path), self.template, self.target, self.force)
    }

    /// The number of one of these puzzles, if a file's name has this seed and that number.
    fn number_in(&self, path: &Path) -> Option<u64> {
        let number = path.file_stem()?.to_str()?.strip_prefix(&format!("{}-", self.seed))?;
        number.parse().ok().filter(|number| (1..=self.count).contains(number))
    }
}
