//! A line with whole puzzles on it: a row of a list, or an array of them.
//!
//! Each long word is a puzzle, a solution or a hash. The short ones are names, numbers and ratings.

use itertools::Itertools;

use super::alphabet::{FirstDigit, is_blank};
use super::classic::{self, Line};
use super::codes::{self, Coded};
use super::prose;
use super::words::{self, SEPARATORS, SMALL_CODE, SURE_CODE, USUAL_CODE};
use crate::diagnostic::{Error, Span, shorten};
use crate::formats::draft::Draft;
use crate::syntax::width::Narrowed;

/// The puzzles of a line.
pub struct Record<'a> {
    /// What the line is a slice of.
    text: &'a str,
    /// At least one.
    puzzles: Vec<Result<Coded<'a>, Error>>,
    /// The words beside them, if they may be rules.
    pub prose: String,
}

impl<'a> Record<'a> {
    /// Reads `line`, a slice of `text`, which should have a puzzle.
    pub fn new(line: &'a str, text: &'a str) -> Self {
        let (content, comment) = words::split_comment(line);
        let mut grids = codes::killers(content).collect_vec();
        let puzzles = if grids.is_empty() {
            let fields = Fields::new(content, text);
            let puzzles = fields.puzzles().unwrap_or_else(|error| vec![Err(error)]);
            grids = fields.grids;
            puzzles
        } else {
            grids.iter().map(|code| Ok(Coded::Killer(code))).collect()
        };
        let beside = without(content, &grids);
        let may_be_rules = prose::may_be_rules(&beside) || prose::names_a_variant(comment);
        let prose = if may_be_rules { format!("{beside} {comment}\n") } else { String::new() };
        Self { text, puzzles, prose }
    }

    /// The word of the first classic puzzle that can be read.
    pub fn first_classic(&self, first: Option<FirstDigit>) -> Option<&'a str> {
        self.puzzles.iter().find_map(|coded| match coded {
            Ok(Coded::Classic(word)) => Line::read(word, self.text, first).ok().map(|_| *word),
            _ => None,
        })
    }

    /// The classic puzzle, if the line has just that.
    pub fn classic(&self, first: Option<FirstDigit>) -> Result<Line, Error> {
        match &self.puzzles[..] {
            [Ok(Coded::Classic(word))] => Line::read(word, self.text, first),
            [Err(error)] => Err(error.clone()),
            [_] => Err(Error::new("this is not a classic puzzle")),
            _ => Err(Error::new("this line has several puzzles")),
        }
    }

    pub fn drafts(self, first: Option<FirstDigit>) -> impl Iterator<Item = Result<Draft, Error>> {
        self.puzzles.into_iter().map(move |coded| {
            let mut draft = coded?.read(self.text, first)?;
            draft.prose += &self.prose;
            Ok(draft)
        })
    }
}

/// The puzzle of a line that has only digits and dots. Most rows of long lists take this shortcut.
pub fn bare_classic(line: &str, first: Option<FirstDigit>) -> Option<Line> {
    let is_bare = line.bytes().all(|c| c.is_ascii_digit() || c == b'.');
    let is_classic = is_bare && matches!(Coded::of(line), Coded::Classic(_));
    is_classic.then(|| Line::read(line, line, first).ok())?
}

/// Reads one line of a list of puzzles. A comment or a blank line gives `None`.
///
/// A name, a rating, the solution or `:count:solution` may stand beside the puzzle. The places in
/// an error are places in `line`.
///
/// ```
/// let line = sudokuc::import::one_line("..13........41.. easy")?.unwrap();
/// assert_eq!((line.side, line.givens.len()), (4, 4));
/// assert_eq!(sudokuc::import::one_line("# a comment")?, None);
/// # Ok::<(), sudokuc::Error>(())
/// ```
pub fn one_line(line: &str) -> Result<Option<Line>, Error> {
    let narrowed = Narrowed::all(line);
    let line = &narrowed.text;
    let has_words = words::of(words::split_comment(line).0).next().is_some();
    let read = has_words.then(|| Record::new(line, line).classic(None));
    read.transpose().map_err(|error| narrowed.restore(error))
}

/// What is left of a text without some of its slices, which are in order.
fn without(text: &str, parts: &[&str]) -> String {
    let (mut rest, mut start) = (String::new(), 0);
    for part in parts.iter().map(|part| Span::of(part, text)) {
        rest += &text[start..part.start];
        start = part.end;
    }
    rest + &text[start..]
}

/// A line without its comment, and its long words.
struct Fields<'a> {
    content: &'a str,
    text: &'a str,
    /// Puzzles and solutions, whole or damaged.
    grids: Vec<&'a str>,
    /// A long word that is no grid, name or hash, and so may be a part of the puzzle.
    data: Option<&'a str>,
    /// Whether it is a program's array of strings.
    is_array: bool,
}

impl<'a> Fields<'a> {
    fn new(content: &'a str, text: &'a str) -> Self {
        let inside = content.split_once('[').map_or("", |parts| parts.1.trim_start());
        let is_array = inside.starts_with(['"', '\'']);
        let long = words::of(content).filter(|word| word.len() >= SMALL_CODE);
        let (mut grids, mut others): (Vec<_>, Vec<_>) = long.partition(|word| words::is_code(word));
        let longest = grids.iter().map(|word| word.len()).max().unwrap_or(0);
        // Beside a longer puzzle, a code may be a name or a serial number.
        let is_name = |word: &mut &str| {
            let is_marks = || words::letters(word) == 0 && (is_array || word.len() >= SURE_CODE);
            word.len() < longest.min(USUAL_CODE) && !is_marks()
        };
        others.extend(grids.extract_if(.., is_name));
        let data = others.into_iter().find(|word| {
            2 * word.len() > longest.max(SURE_CODE)
                && word.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'_')
                && !words::is_hash(word)
        });
        Self { content, text, grids, data, is_array }
    }

    fn error(&self, part: &str, message: impl Into<String>) -> Error {
        Error::at(Span::of(part, self.text), message)
    }

    fn puzzles(&self) -> Result<Vec<Result<Coded<'a>, Error>>, Error> {
        match (&self.grids[..], self.data) {
            ([], _) => Err(self.no_puzzle(self.content)),
            (_, Some(data)) => Err(self
                .error(data, "other data stands beside this grid")
                .help("it may state more rules. If it does not, leave only the grid on the line")),
            (&[word], _) if !is_full(word) && !self.is_array => Ok(vec![Ok(Coded::of(word))]),
            (&[givens, layout, ..], _) if self.grids.iter().any(|word| codes::is_layout(word)) => {
                let is_jigsaw = givens.len() == layout.len()
                    && codes::is_layout(layout)
                    && self.grids[2..].iter().all(|word| solves(word, givens));
                match is_jigsaw {
                    true => Ok(vec![Ok(Coded::Jigsaw { givens: Some(givens), layout })]),
                    false => {
                        Err(self.error(self.content, "a jigsaw is its givens, then its layout"))
                    }
                }
            }
            _ => self.several(),
        }
    }

    /// The grids that are not solutions, and the fields in which a puzzle was lost among them.
    fn several(&self) -> Result<Vec<Result<Coded<'a>, Error>>, Error> {
        let has_blanks = self.grids.iter().any(|word| !is_full(word));
        let is_solution = |&(index, word): &(usize, &str)| {
            let mut near = self.grids[index.saturating_sub(1)..].iter().take(3);
            let solves_one = near.any(|puzzle| !is_full(puzzle) && solves(word, puzzle));
            has_blanks && is_full(word) && (solves_one || !self.is_array)
        };
        let puzzles = self.grids.iter().copied().enumerate().filter(|grid| !is_solution(grid));
        let puzzles = puzzles.map(|grid| grid.1).collect_vec();
        if !has_blanks && !self.is_array && self.lacks_its_puzzle() {
            let message = "this is a solution, and the puzzle beside it is missing or damaged";
            return Err(self.error(puzzles[0], message));
        }
        let is_whole = |word: &&&str| match Coded::of(word) {
            Coded::Classic(word) => words::is_square(word.chars().count()),
            _ => true,
        };
        if !self.is_array && puzzles.iter().filter(is_whole).count() < 2 {
            // A row has one answer. Its damaged field may be the puzzle, so that is reported.
            let damaged = puzzles.iter().find(|word| !is_whole(word));
            return Ok(vec![Ok(Coded::of(damaged.unwrap_or(&puzzles[0])))]);
        }
        let is_lost = |field: &&str| {
            let is_stump = words::letters(field) == 0 && !words::has_code(field, SMALL_CODE);
            words::is_lost(field) || self.is_array && is_stump && field.contains(['"', '\''])
        };
        let lost = self.content.split(SEPARATORS).filter(is_lost);
        let lost = lost.map(|field| (field, Err(self.no_puzzle(field))));
        let all = puzzles.into_iter().map(|word| (word, Ok(Coded::of(word))));
        Ok(all.merge_by(lost, |a, b| a.0.as_ptr() < b.0.as_ptr()).map(|field| field.1).collect())
    }

    /// For a row whose grids are all full: whether another of its fields was meant for the puzzle.
    /// Only a number may stand before a full grid that is itself the puzzle.
    fn lacks_its_puzzle(&self) -> bool {
        let row = self.content.trim_matches('|');
        let mut before = row[..Span::of(self.grids[0], row).start].rsplit(SEPARATORS).skip(1);
        let is_id = |field: &str| words::bare(field).trim_start_matches('#').parse::<u32>().is_ok();
        let is_gone = |field: &str| words::is_lost(field) || words::bare(field).is_empty();
        !before.all(is_id) || row.split(SEPARATORS).any(is_gone)
    }

    fn no_puzzle(&self, part: &str) -> Error {
        let found = shorten(part.trim());
        self.error(part, format!("expected a puzzle on one line, found `{found}`")).help(
            match words::is_ruined(part) {
                true => "a spreadsheet takes a puzzle for a number, unless its column is text",
                false => classic::FORM,
            },
        )
    }
}

/// Whether a grid has no empty cell. In a large one, `0` or `x` may be a digit, once in each row.
fn is_full(word: &str) -> bool {
    let side = word.len().isqrt();
    let is_digit_or_absent = |mark: u8, least_side| {
        let times = word.bytes().filter(|c| c.eq_ignore_ascii_case(&mark)).count();
        times == 0 || times == side && side >= least_side
    };
    !word.contains(is_blank) && is_digit_or_absent(b'0', 10) && is_digit_or_absent(b'x', 24)
}

/// Whether a grid has all the givens of a puzzle.
fn solves(grid: &str, puzzle: &str) -> bool {
    let agree = |(a, b): (char, char)| a == b || is_blank(b) || matches!(b, '0' | 'x' | 'X');
    grid.len() == puzzle.chars().count() && grid.chars().zip(puzzle.chars()).all(agree)
}
