//! Which files an output may not be: those that somebody typed, and those whose names promise
//! compression. Models, pictures and links can be made again, so they may be replaced.

use std::fs;
use std::path::Path;

use sudokuc::import::{self, Part};
use sudokuc::{Error, Puzzle, limits};

use crate::input::Source;

/// The extensions of compressed files and archives, which other programs would try to unpack.
const COMPRESSED: [&str; 14] =
    ["7z", "br", "bz2", "gz", "gzip", "lz", "lz4", "lzma", "svgz", "tgz", "xz", "z", "zip", "zst"];

/// The option of the commands that write puzzles.
#[derive(Clone, Copy, clap::Args)]
pub struct Force {
    /// Replace a puzzle file that exists already
    #[arg(long)]
    force: bool,
}

/// What a command writes.
#[derive(Clone, Copy)]
pub enum Content {
    /// The text of a `.sudoku` file.
    Puzzle(Force),
    Other,
}

impl Force {
    /// Leave to replace this file, if it exists.
    pub fn allows(self, path: &Path) -> Result<(), Error> {
        if self.force || !path.exists() {
            return Ok(());
        }
        let error = Error::new(format!("{} exists already", path.display()));
        Err(error.help("choose another name, or replace it with `--force`"))
    }
}

impl Content {
    pub fn may_go_to(self, path: &Path) -> Result<(), Error> {
        if has_extension(path, &COMPRESSED) {
            let error =
                Error::new(format!("cannot write {}: it would not be compressed", path.display()));
            let plain = path.with_extension("");
            return Err(error.help(format!("write {}, and compress that", plain.display())));
        }
        match self {
            _ if !is_typed(path) => Ok(()),
            Self::Puzzle(force) => force.allows(path),
            Self::Other => {
                let message =
                    format!("{} is a puzzle, which another format may not replace", path.display());
                Err(Error::new(message).help("choose another name for the output"))
            }
        }
    }
}

/// Whether a file is a `.sudoku` with something in it, or holds a puzzle that may have been typed.
fn is_typed(path: &Path) -> bool {
    let Ok(file) = fs::canonicalize(path) else { return false };
    if has_extension(path, &["sudoku"]) || has_extension(&file, &["sudoku"]) {
        return file.metadata().is_ok_and(|found| found.len() > 0);
    }
    !has_extension(&file, &["cnf", "lp", "mps", "opb", "svg"])
        && Source::read(&file, limits::SOURCE_BYTES).is_ok_and(|source| looks_typed(&source.text))
}

/// Whether a text is in the language, or has puzzles and more lines than puzzles: grids, headings or
/// comments. The other formats that this program writes have just one line for each.
fn looks_typed(text: &str) -> bool {
    if import::is_native(text) {
        return Puzzle::parse(text).is_ok();
    }
    let reader = import::Reader::new("", text.as_bytes(), import::Options::default());
    let are_read: Vec<_> =
        reader.flat_map(Part::entries).map(|entry| !entry.is_refused()).collect();
    let lines = text.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
    are_read.contains(&true) && lines.count() > are_read.len()
}

fn has_extension(path: &Path, wanted: &[&str]) -> bool {
    path.extension().is_some_and(|own| wanted.iter().any(|wanted| own.eq_ignore_ascii_case(wanted)))
}
