//! Puzzles for other programs. A rule that the target cannot express is an error, at that rule.
//!
//! ```
//! let puzzle = sudokuc::Puzzle::parse("grid 4\ngiven 3: r1c2")?;
//! assert_eq!(sudokuc::export::Target::Line.write(&puzzle)?, ".3..............\n");
//! # Ok::<(), sudokuc::Errors>(())
//! ```

mod line;

use super::fpuzzles;
use crate::diagnostic::{Error, Errors};
use crate::limits;
use crate::puzzle::Puzzle;
use crate::rules::{Clause, Value};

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
            Self::Line => line::write(puzzle),
            Self::Fpuzzles => link("f-puzzles", "https://f-puzzles.com/?load="),
            Self::SudokuPad => link("a SudokuPad link", "https://sudokupad.app/fpuzzles"),
        }
    }
}

/// Nothing, or why the target has no such clue.
pub(super) type Written = Result<(), &'static str>;

/// The numbers among a clause's arguments.
pub(super) fn numbers(clause: &Clause) -> Vec<i64> {
    let number =
        |(value, _): &(Value, _)| if let Value::Number(n) = value { Some(*n) } else { None };
    clause.arguments.iter().filter_map(number).collect()
}

/// Writes each clue, and gathers an error for each that cannot be written.
pub(super) fn each_clue(
    puzzle: &Puzzle,
    target: &str,
    mut write: impl FnMut(&Clause) -> Written,
) -> Result<(), Errors> {
    let refusals = puzzle.clues().iter().filter_map(|clue| {
        let (clause, reason) = (&clue.clause, write(&clue.clause).err()?);
        Some(
            Error::at(clause.span, format!("{target} cannot express this `{}`", clause.keyword))
                .help(reason),
        )
    });
    let objective =
        puzzle.has_objective().then(|| Error::new(format!("{target} cannot express an objective")));
    let errors: Vec<Error> = refusals.chain(objective).take(limits::ERRORS).collect();
    if errors.is_empty() { Ok(()) } else { Err(Errors(errors)) }
}
