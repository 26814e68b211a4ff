//! The puzzles of any input. A list is read as it arrives, and anything else as a whole.

use std::io::Read;
use std::sync::Arc;
use std::vec;

use super::detect;
use super::entry::{Content, Entry, Refusal};
use super::list::{List, Row};
use super::plain::Options;
use super::plain::words::{self, SURE_CODE};
use super::table;
use super::text::{self, NOT_TEXT, Text};
use super::translate::{translate, translations};
use super::translation::{Imported, Translation};
use crate::diagnostic::{Error, Span, shorten};
use crate::engine::Budget;
use crate::limits;
use crate::solve::Place;
use crate::syntax::map;
use crate::syntax::width::Narrowed;

/// How much of an input is searched for the start of a list.
const HEAD_BYTES: usize = 1 << 16;

/// The most lines in one part: about a millisecond of work.
const PART_LINES: usize = 128;

/// Each puzzle of a text in any format, with its notes: a `.sudoku` text, links or plain grids.
///
/// There is at least one, or a refusal. A [`Reader`] does the same for bytes, and in steps.
///
/// ```
/// use sudokuc::import::Options;
///
/// let text = "Two easy ones\n1.3.............\n.2.4...........3";
/// let all: Result<Vec<_>, _> = sudokuc::read(text, &Options::default()).collect();
/// let givens: Vec<_> = all?.iter().map(|read| read.puzzle.clues().len()).collect();
/// assert_eq!(givens, [2, 3]);
/// # Ok::<(), sudokuc::import::Refusal>(())
/// ```
pub fn read<'a>(
    text: &'a str,
    options: &Options,
) -> impl Iterator<Item = Result<Imported, Refusal>> + use<'a> {
    let entries = Reader::new("the text", text.as_bytes(), *options).flat_map(Part::entries);
    entries.map(|entry| entry.load(Budget::UNLIMITED))
}

/// Cuts an input into [`Part`]s, which other threads may take. There is at least one.
///
/// A list of one-line puzzles from 6x6 up may have any length, and takes constant memory.
///
/// ```
/// use sudokuc::import::{Engines, Options, Part, Reader};
/// use sudokuc::Budget;
///
/// let list = format!("{:.<36}\n{:.<36}\n", "123", "11");
/// let (mut engines, mut solvable) = (Engines::default(), Vec::new());
/// for entry in Reader::new("list", list.as_bytes(), Options::default()).flat_map(Part::entries) {
///     let engine = entry.engine(&mut engines, Budget::UNLIMITED).unwrap();
///     solvable.push(engine.solve(Budget::UNLIMITED).grid().is_some());
/// }
/// assert_eq!(solvable, [true, false]);
/// ```
pub struct Reader<R> {
    text: Text<R>,
    options: Options,
    is_live: bool,
    threads: usize,
    state: State,
}

enum State {
    Unopened,
    /// With the number of lines that were read.
    List(Arc<List>, usize),
    Whole(vec::IntoIter<Part>),
}

/// Some consecutive puzzles of an input.
#[derive(Debug)]
pub struct Part {
    /// Its share of the input's bytes.
    pub bytes: usize,
    share: Share,
}

#[derive(Debug)]
enum Share {
    One(Entry),
    /// Lines of a list, and the number of lines above them.
    Lines(Arc<List>, String, usize),
}

impl<R: Read> Reader<R> {
    /// For UTF-8, or UTF-16 with a byte-order mark. Errors about the bytes call them `name`.
    pub fn new(name: &str, input: R, options: Options) -> Self {
        Self {
            text: Text::new(name, input),
            options,
            is_live: false,
            threads: 1,
            state: State::Unopened,
        }
    }

    /// Says whether the writer may wait for each answer. If so, one line is the start of a list.
    pub fn live(self, is_live: bool) -> Self {
        Self { is_live, ..self }
    }

    /// Makes the parts small enough to share evenly among this many threads.
    pub fn shared_by(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    fn open(&mut self) -> Result<State, Error> {
        while !self.text.has_ended && self.text.waiting().len() < HEAD_BYTES {
            self.text.fill()?;
            let is_head = self.text.has_ended || self.text.waiting().len() >= HEAD_BYTES;
            if (is_head || self.is_live)
                && let Some(list) = self.list()
            {
                let (_, above) = self.text.lines(list.start)?;
                return Ok(State::List(Arc::new(list), above));
            }
        }
        Ok(State::Whole(whole(self.text.all(limits::SOURCE_BYTES)?, &self.options).into_iter()))
    }

    fn list(&self) -> Option<List> {
        let text = self.text.waiting();
        let end = if self.text.has_ended { text.len() } else { text.rfind(['\n', '\r'])? + 1 };
        let head = Narrowed::all(&text[..end]).text;
        let list = List::find(&head, SURE_CODE, self.is_live, self.options)?;
        let is_text = map::split_lines(&head).take(list.start).all(|line| !line.contains(NOT_TEXT));
        is_text.then_some(list)
    }

    fn part(&mut self) -> Result<Option<Part>, Error> {
        match &mut self.state {
            State::Unopened => {
                self.state = self.open()?;
                self.part()
            }
            State::Whole(parts) => Ok(parts.next()),
            State::List(list, lines_read) => {
                // Parts grow with the list, so that a short one is shared evenly and a long one cheaply.
                let most = (*lines_read / (8 * self.threads)).clamp(1, PART_LINES);
                let (above, (mut lines, mut count)) = (*lines_read, self.text.lines(most)?);
                for _ in 0..table::MOST_BREAKS {
                    if !table::is_unfinished(&lines) {
                        break;
                    }
                    let (line, more) = self.text.lines(1)?;
                    (lines, count) = (lines + &line, count + more);
                }
                *lines_read += count;
                let bytes = lines.len();
                Ok((count > 0)
                    .then(|| Part { bytes, share: Share::Lines(list.clone(), lines, above) }))
            }
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Part;

    fn next(&mut self) -> Option<Part> {
        self.part().unwrap_or_else(|error| {
            self.state = State::Whole(Vec::new().into_iter());
            Some(Entry::from(error).into())
        })
    }
}

/// A part for each puzzle of a text.
fn whole(text: String, options: &Options) -> Vec<Part> {
    let bytes = text.len();
    let contents = match detect::is_native(&text) {
        true => vec![Content::Native(text)],
        false => contents(translate(&text, options), &text, 0),
    };
    let count = contents.len();
    let part = |(content, number)| {
        let place = (count > 1).then_some(Place::Number(number));
        Part { bytes: bytes / count, share: Share::One(Entry { place, content }) }
    };
    contents.into_iter().zip(1..).map(part).collect()
}

fn contents(all: Vec<Result<Translation, Error>>, text: &str, lines_above: usize) -> Vec<Content> {
    let text = Arc::<str>::from(text);
    let content = |read| match read {
        Ok(translation) => Content::Foreign(Box::new(translation)),
        Err(error) => {
            Content::Refused(Box::new(Refusal { lines_above, ..Refusal::new(error, text.clone()) }))
        }
    };
    all.into_iter().map(content).collect()
}

impl Part {
    /// Whether it is all that its input has.
    pub fn is_alone(&self) -> bool {
        matches!(self.share, Share::One(Entry { place: None, .. }))
    }

    /// Its puzzles. The lines of a list are read only now.
    pub fn entries(self) -> impl Iterator<Item = Entry> {
        let (list, lines, above) = match self.share {
            Share::One(entry) => return vec![entry].into_iter(),
            Share::Lines(list, lines, above) => (list, lines, above),
        };
        let mut entries = Vec::new();
        for (within, line) in table::rows(&lines) {
            let number = above + within + 1;
            let place = Some(Place::Line(number));
            entries.extend(
                row(&list, line, number).into_iter().map(|content| Entry { place, content }),
            );
        }
        entries.into_iter()
    }
}

impl From<Entry> for Part {
    fn from(entry: Entry) -> Self {
        Self { bytes: 0, share: Share::One(entry) }
    }
}

/// What a line of a list holds.
fn row(list: &List, line: &str, number: usize) -> Vec<Content> {
    let refuse = |error: Error, quoted: &str| {
        let refusal = Refusal { lines_above: number - 1, ..Refusal::new(error, quoted) };
        vec![Content::Refused(Box::new(refusal))]
    };
    if line.len() > limits::SOURCE_BYTES {
        let error = text::too_large("this line", limits::SOURCE_BYTES);
        return refuse(error.label(Span::default(), ""), &shorten(line));
    }
    if line.contains(NOT_TEXT) && words::significant(line).is_some() {
        return refuse(text::not_text(&format!("line {number}")), "");
    }
    let narrowed = Narrowed::all(line);
    match list.row(&narrowed.text) {
        None => vec![],
        Some(Row::Classic(classic, prose)) => vec![Content::Classic(classic, prose, list.options)],
        Some(Row::Other(drafts)) => {
            contents(translations(drafts, &narrowed, &list.options), line, number - 1)
        }
    }
}
