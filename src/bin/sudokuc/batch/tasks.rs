//! The inputs of a batch, cut into pieces of work.

use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::vec;

use sudokuc::{import, limits};

use super::lines::Lines;
use crate::failure::Failure;
use crate::input::{self, Source};
use crate::parallel::Jobs;
use crate::reading::{Entry, Reading};

/// The most lines in one task: about a millisecond of work.
const TASK_LINES: usize = 128;
/// How much of an input is searched for the start of a list.
const HEAD_BYTES: usize = 1 << 16;

pub enum Task {
    /// A puzzle of an input that is read as a whole: its number if there are several, and its
    /// share of the input's bytes.
    Whole { entry: Entry, number: Option<usize>, bytes: usize },
    /// Some lines of a list, and the number of lines before them.
    Lines(Source, usize),
    /// An input with this name that cannot be read, or no further, or not its puzzle of this number.
    Failed(String, Option<usize>, Failure),
}

impl Task {
    /// Whether its input has no other task.
    pub fn is_alone(&self) -> bool {
        matches!(self, Self::Whole { number: None, .. } | Self::Failed(_, None, _))
    }
}

/// The tasks of all inputs, in order. Each input is opened when its turn comes.
pub struct Tasks {
    inputs: vec::IntoIter<PathBuf>,
    list: Option<List>,
    /// The tasks that are left of an input that was read as a whole.
    waiting: vec::IntoIter<Task>,
    reading: Reading,
    jobs: Jobs,
}

struct List {
    name: String,
    lines: Lines,
    lines_read: usize,
    jobs: usize,
}

impl Tasks {
    pub fn new(inputs: Vec<PathBuf>, jobs: Jobs, reading: Reading) -> Self {
        Self {
            inputs: inputs.into_iter(),
            list: None,
            waiting: Vec::new().into_iter(),
            reading,
            jobs,
        }
    }

    /// Starts on an input: as a list if it turns out to be one, and otherwise as a whole.
    fn open(&mut self, path: &Path) -> Result<(), Failure> {
        let (name, mut reader) = (input::name(path), input::open(path)?);
        let unreadable = |cause| input::unreadable(&name, &cause);
        let may_be_list = self.reading.pick.is_none()
            && path.extension().is_none_or(|extension| extension != "sudoku");
        let mut head = Vec::new();
        let headings = match may_be_list {
            true => self.find_list(path, &mut reader, &mut head).map_err(unreadable)?,
            false => None,
        };
        let reader = Cursor::new(head).chain(reader);
        if let Some(headings) = headings {
            let mut lines = Lines::new(reader);
            (0..headings).try_for_each(|_| lines.take(1).map(drop)).map_err(unreadable)?;
            self.list = Some(List { name, lines, lines_read: headings, jobs: self.jobs.count() });
        } else {
            let source = Source::from_reader(name, reader, limits::SOURCE_BYTES)?;
            self.waiting = whole(source, self.reading).into_iter();
        }
        Ok(())
    }

    /// Reads into `head` until a list starts, and gives the number of lines above it.
    ///
    /// A file with one line is a puzzle like any other. A stream is a list from its first line,
    /// whose answer may be awaited before a second is written.
    fn find_list(
        &self,
        path: &Path,
        reader: &mut impl Read,
        head: &mut Vec<u8>,
    ) -> io::Result<Option<usize>> {
        let (options, is_stream) = (self.reading.options(), input::is_stream(path));
        let mut block = [0; 1 << 13];
        while head.len() < HEAD_BYTES {
            let read = reader.read(&mut block)?;
            head.extend(&block[..read]);
            let text = String::from_utf8_lossy(head);
            let end = if read == 0 { text.len() } else { text.rfind(['\n', '\r']).unwrap_or(0) };
            if let Some(headings) = options.list_start(&text[..end]) {
                let lines = text.lines().flat_map(|line| line.split('\r')).skip(headings + 1);
                if is_stream || lines.map(import::one_line).any(|line| line != Ok(None)) {
                    return Ok(Some(headings));
                }
            }
            if read == 0 {
                break;
            }
        }
        Ok(None)
    }
}

impl Iterator for Tasks {
    type Item = Task;

    fn next(&mut self) -> Option<Task> {
        loop {
            let task = self.waiting.next().or_else(|| self.list.as_mut()?.next());
            if !matches!(task, Some(Task::Lines(..))) {
                self.list = None;
            }
            if task.is_some() {
                return task;
            }
            let path = self.inputs.next()?;
            if let Err(failure) = self.open(&path) {
                return Some(Task::Failed(input::name(&path), None, failure));
            }
        }
    }
}

impl List {
    fn next(&mut self) -> Option<Task> {
        // Tasks grow with the list, so that a short one is shared evenly and a long one cheaply.
        let most = (self.lines_read / (8 * self.jobs)).clamp(1, TASK_LINES);
        let (name, above) = (self.name.clone(), self.lines_read);
        match self.lines.take(most) {
            Ok((_, 0)) => None,
            Ok((text, count)) => {
                self.lines_read += count;
                Some(Task::Lines(Source { name, text }, above))
            }
            Err(cause) => Some(Task::Failed(name, None, input::unreadable(&self.name, &cause))),
        }
    }
}

/// A task for each puzzle of a text.
fn whole(source: Source, reading: Reading) -> Vec<Task> {
    let (name, bytes) = (source.name.clone(), source.text.len());
    let entries = reading.entries(source);
    let count = entries.len();
    let task = |(entry, number)| {
        let number = (count > 1).then_some(number);
        match entry {
            Ok(entry) => Task::Whole { entry, number, bytes: bytes / count },
            Err(failure) => Task::Failed(name.clone(), number, failure),
        }
    };
    entries.into_iter().zip(1..).map(task).collect()
}
