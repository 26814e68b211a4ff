//! Puzzles in other formats: setters' links, solvers' strings and plain grids.
//!
//! Each format fills in a draft, the draft is written as a `.sudoku` text, and [`Puzzle::parse`]
//! reads that. So errors, conflicts and conversion work alike for all. Nothing is ever fetched.
//!
//! ```
//! use sudokuc::{Budget, import};
//!
//! let mut all = import::translate(".Shape~4x4.Cage~3~R1C1~R1C2", &import::Options::default());
//! let translation = all.remove(0)?;
//! assert_eq!(translation.text(), "grid 4\n\ncage 3: r1c1 r1c2\n");
//! assert_eq!(translation.read(Budget::UNLIMITED)?.puzzle.clues().len(), 1);
//! # Ok::<(), sudokuc::Errors>(())
//! ```
//!
//! [`Puzzle::parse`]: crate::Puzzle::parse

pub use super::alphabet::FirstDigit;
pub use super::detect::is_native;
pub use super::line::{Line, one_line};
pub use super::plain::TripleOrder;
pub use super::translation::{Imported, Translation};

use super::detect::{self, Format};
use super::draft::Drafts;
use super::{iss, link, plain};
use crate::diagnostic::Error;
use crate::limits;
use crate::syntax::map;

/// What a text cannot say for itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Go on without the rules that cannot be read, and list them in comments and notes.
    pub ignore_unknown: bool,
    /// The alphabet of a plain grid, where its characters fit more than one.
    pub first_digit: Option<FirstDigit>,
    /// The order of the numbers, if the givens are listed as triples.
    pub triples: Option<TripleOrder>,
}

/// Each puzzle of a text that [is not native](is_native), or why it cannot be read. Never empty.
///
/// The places in these errors are places in `text`.
pub fn translate(text: &str, options: &Options) -> Vec<Result<Translation, Error>> {
    if text.len() > limits::SOURCE_BYTES {
        let most = limits::SOURCE_BYTES >> 20;
        return vec![Err(Error::new(format!("a puzzle's text may be at most {most} MiB")))];
    }
    let drafts: Drafts = match detect::format(text) {
        Format::Native => Box::new(std::iter::empty()),
        Format::Links => Box::new(link::all(text, *options)),
        Format::Json(start) => Box::new(link::documents(&text[start..])),
        Format::Iss => Box::new(std::iter::once(iss::read_text(text, options))),
        Format::Plain => Box::new(plain::read(text, *options)),
    };
    let (mut all, mut errors, mut bytes, mut cells) = (Vec::new(), 0, 0, 0);
    for draft in drafts {
        cells += draft.as_ref().map_or(0, |draft| draft.board().size());
        let translation = draft.map(|draft| Translation::new(draft, options.ignore_unknown));
        errors += usize::from(translation.is_err());
        bytes += translation.as_ref().map_or(0, |translation| translation.text().len());
        all.push(translation);
        if errors > limits::ERRORS
            || bytes > limits::TRANSLATED_BYTES
            || cells > limits::BOARD_CELLS
        {
            all.push(Err(Error::new(
                "the rest of this file is not read: it has too many errors or puzzles",
            )));
            break;
        }
    }
    if all.is_empty() {
        all.push(Err(Error::new("this text has no puzzle in another format")));
    }
    all
}

/// A line without the spaces around it, unless it is only a comment or a code fence.
pub(super) fn significant(line: &str) -> Option<&str> {
    let is_comment =
        |line: &str| ["#", "//", "%", "```", "~~~"].iter().any(|s| line.starts_with(s));
    Some(map::trim(line)).filter(|line| !is_comment(line))
}

/// The [`significant`] lines of a text, including the blank ones.
pub(super) fn content(text: &str) -> impl Iterator<Item = &str> {
    map::split_lines(text).filter_map(significant)
}
