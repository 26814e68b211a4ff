//! Answers on their way from a worker to the screen.

use std::fmt::Write;
use std::mem;
use std::time::{Duration, Instant};

use sudokuc::Error;
use sudokuc::solve::{Answer, Layout, Place, Source, Unreadable};

use crate::failure::{Failure, Status};
use crate::parallel::Emit;
use crate::report;

/// A page is handed on when it is this long, or this old.
const PAGE_BYTES: usize = 16 << 10;
const PAGE_AGE: Duration = Duration::from_millis(50);

/// Consecutive answers, and then a diagnostic.
#[derive(Default)]
pub struct Page {
    pub answers: String,
    pub diagnostic: String,
    /// The highest of the answers'.
    pub status: Status,
    /// The puzzles that were finished, and the bytes of input that they took.
    pub puzzles: u64,
    pub bytes: u64,
}

/// Takes the answers for the puzzles of one input.
pub struct Reply<'a> {
    layout: Layout,
    source: Source<'a>,
    /// The warnings on the puzzle, for its JSON.
    pub(super) notes: Vec<Error>,
    /// The solver that `--solver auto` took for it.
    pub solver: Option<String>,
    started: Instant,
    page: Page,
    page_started: Instant,
    emit: Emit<'a, Page>,
    wanted: bool,
}

impl<'a> Reply<'a> {
    pub fn new(layout: Layout, name: &'a str, emit: Emit<'a, Page>) -> Self {
        let (started, page) = (Instant::now(), Page::default());
        Self {
            layout,
            source: Source { seconds: 0.0, file: name, solver: None, place: None },
            notes: vec![],
            solver: None,
            started,
            page,
            page_started: started,
            emit,
            wanted: true,
        }
    }

    /// Starts the clock for a puzzle.
    pub(super) fn begin(&mut self, place: Option<Place>) {
        (self.source.place, self.started) = (place, Instant::now());
        self.notes.clear();
        self.solver = None;
    }

    /// Counts input as dealt with, for the progress bar.
    pub(super) fn advance(&mut self, puzzles: u64, bytes: usize) {
        self.page.puzzles += puzzles;
        self.page.bytes += bytes as u64;
    }

    /// Whether anybody still reads the answers, and Ctrl-C has not asked for an end.
    pub fn is_wanted(&self) -> bool {
        self.wanted && !crate::interrupt::requested()
    }

    /// Stands in the place of an answer, for input that cannot be read.
    pub fn refuse(&mut self, failure: Failure) {
        self.send(&Unreadable::new(&failure.errors), Some(failure));
    }

    /// Takes an answer, and why it is not the one hoped for.
    pub fn send(&mut self, answer: &impl Answer, failure: Option<Failure>) {
        let now = Instant::now();
        self.source.seconds = (now - self.started).as_micros() as f64 / 1e6;
        let text = self.layout.write(
            answer,
            &self.notes,
            Source { solver: self.solver.as_deref(), ..self.source },
        );
        if !text.is_empty() {
            let _ = writeln!(self.page.answers, "{text}");
        }
        self.page.status = self.page.status.max(Status::of(answer, failure.as_ref()));
        self.page.diagnostic = failure.as_ref().map(report::render).unwrap_or_default();
        if !self.page.diagnostic.is_empty() && self.layout.is_one_of_many(self.source) {
            self.page.diagnostic.push('\n');
        }
        if !self.page.diagnostic.is_empty()
            || self.page.answers.len() >= PAGE_BYTES
            || now - self.page_started >= PAGE_AGE
        {
            self.flush();
        }
    }

    /// Writes a line to standard error, after the answers so far.
    pub fn note(&mut self, text: &str) {
        self.page.diagnostic = match self.layout.is_one_of_many(self.source) {
            true => format!("{}: {text}", self.source),
            false => text.into(),
        };
        self.flush();
    }

    /// Hands on the answers so far.
    pub fn flush(&mut self) {
        self.wanted &= (self.emit)(mem::take(&mut self.page)).is_continue();
        self.page_started = Instant::now();
    }
}
