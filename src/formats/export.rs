//! Puzzles for other programs. A rule that the target cannot express is an error, at that rule.
//!
//! ```
//! let puzzle = sudokuc::Puzzle::parse("grid 4\ngiven 3: r1c2")?;
//! assert_eq!(sudokuc::export::Target::Line.write(&puzzle)?, ".3..............\n");
//! # Ok::<(), sudokuc::Errors>(())
//! ```

use super::{fpuzzles, plain};
use crate::diagnostic::{Error, Errors};
use crate::puzzle::Puzzle;

/// A format to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum), value(rename_all = "lower"))]
pub enum Target {
    /// This language: the puzzle's own text, with its comments.
    Sudoku,
    /// A classic puzzle's givens on one line.
    Line,
    /// A link that opens the puzzle in the f-puzzles editor.
    Fpuzzles,
    /// A link that opens the puzzle for play in SudokuPad.
    SudokuPad,
}

impl Target {
    /// The puzzle in this format, ending in a line break.
    pub fn write(self, puzzle: &Puzzle) -> Result<String, Errors> {
        let link = |site: &str, address: &str| {
            let payload =
                lz_str::compress_to_base64(fpuzzles::write(puzzle, site)?.to_string().as_str());
            Ok(format!("{address}{}\n", payload.trim_end_matches('=')))
        };
        match self {
            Self::Sudoku if puzzle.source().ends_with('\n') => Ok(puzzle.source().into()),
            Self::Sudoku => Ok(format!("{}\n", puzzle.source())),
            Self::Line => plain::write(puzzle),
            Self::Fpuzzles => link("f-puzzles", "https://f-puzzles.com/?load="),
            Self::SudokuPad => link("a SudokuPad link", "https://sudokupad.app/fpuzzles"),
        }
    }

    /// A warning, if the format has no place for the puzzle's rules text or its fog.
    pub fn leaves_out(self, puzzle: &Puzzle) -> Option<Error> {
        let has_more = puzzle.rules.is_some() || puzzle.fog.is_some();
        (self == Self::Line && has_more)
            .then(|| Error::new("one line has no place for a rules text or for fog").warning())
    }
}
