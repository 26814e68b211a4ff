//! The inputs of a batch, cut into pieces of work.

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use std::vec;

use sudokuc::limits;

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

    /// Reads an input until it turns out to be a list, or else to its end.
    fn open(&mut self, path: &Path) -> Result<Option<Source>, Failure> {
        let (name, mut reader) = (input::name(path), input::open(path)?);
        let (mut head, mut block) = (Vec::new(), [0; 1 << 13]);
        let may_be_list = self.reading.pick.is_none()
            && path.extension().is_none_or(|extension| extension != "sudoku");
        while may_be_list && head.len() < HEAD_BYTES {
            let read = reader.read(&mut block).map_err(|e| input::unreadable(&name, &e))?;
            head.extend(&block[..read]);
            let text = String::from_utf8_lossy(&head);
            let whole_lines =
                if read == 0 { text.len() } else { text.rfind(['\n', '\r']).unwrap_or(0) };
            if let Some(headings) = self.reading.options().list_start(&text[..whole_lines]) {
                let mut lines = Lines::new(Cursor::new(head).chain(reader));
                for _ in 0..headings {
                    lines.take(1).map_err(|e| input::unreadable(&name, &e))?;
                }
                self.list =
                    Some(List { name, lines, lines_read: headings, jobs: self.jobs.count() });
                return Ok(None);
            }
            if read == 0 {
                break;
            }
        }
        Source::from_reader(name, Cursor::new(head).chain(reader), limits::SOURCE_BYTES).map(Some)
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
            match self.open(&path) {
                Ok(None) => {}
                Ok(Some(source)) => self.waiting = whole(source, self.reading).into_iter(),
                Err(failure) => return Some(Task::Failed(input::name(&path), None, failure)),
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
