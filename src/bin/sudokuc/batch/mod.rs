//! One question, put to many puzzles: files, and lists with a puzzle on each line.
//!
//! The library cuts the inputs into parts, a [`worker`] on each core answers them onto [`page`]s,
//! and the [`screen`] prints those in the order of the input.

mod page;
mod screen;
mod worker;

use std::path::PathBuf;

use sudokuc::Error;
use sudokuc::solve::Layout;

use crate::answer::Printer;
use crate::failure::{Failure, Status};
use crate::input;
use crate::options::TimeLimit;
use crate::parallel::Jobs;
use crate::reading::Reading;
pub use page::{Page, Reply};
pub use screen::Screen;
pub use worker::Case;
use worker::{Task, Worker};

/// What a command asks of each puzzle.
pub trait Question: Send + Sync + 'static {
    fn answer(&self, case: Case, reply: &mut Reply);

    /// Whether it looks at a puzzle's clues, and not only at what the engine says. If not, the
    /// lines of a list share one engine, which is much faster.
    fn needs_clues(&self) -> bool {
        false
    }
}

/// The arguments of every command that takes many puzzles.
#[derive(Clone, clap::Args)]
pub struct Batch {
    /// Puzzle files, lists with a puzzle on each line, links, or - for standard input
    #[arg(required = true, value_name = "PUZZLE")]
    pub inputs: Vec<PathBuf>,
    #[command(flatten)]
    time: TimeLimit,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    printer: Printer,
    /// Print each answer on one line, as is usual for several puzzles
    #[arg(long, conflicts_with = "json")]
    brief: bool,
    /// Print each answer in full, as is usual for one puzzle
    #[arg(long, conflicts_with = "brief")]
    full: bool,
    #[command(flatten)]
    reading: Reading,
}

impl Batch {
    /// Answers every puzzle, and returns the highest status.
    pub fn ask(&self, question: impl Question) -> Result<Status, Failure> {
        let (reading, threads) = (self.reading, self.jobs.count());
        // Each input is opened when its turn comes.
        let tasks = self.inputs.clone().into_iter().flat_map(move |path| {
            let name = input::name(&path);
            reading.parts(&path, Some(threads)).map(move |part| (name.clone(), part))
        });
        let mut tasks = tasks.peekable();
        let several = self.inputs.len() > 1 || !tasks.peek().is_some_and(|task| task.1.is_alone());
        self.run(tasks, several, question)
    }

    /// Answers the only puzzle, for an option that has no meaning with more.
    pub fn ask_one(&self, question: impl Question, option: &str) -> Result<Status, Failure> {
        let [input] = &self.inputs[..] else {
            return Err(Failure::bad_input(Error::new(format!("`{option}` takes one puzzle"))));
        };
        let task = (input::name(input), self.reading.only_entry(input)?.into());
        self.run([task].into_iter(), false, question)
    }

    fn run(
        &self,
        tasks: impl Iterator<Item = Task> + Send + 'static,
        several: bool,
        question: impl Question,
    ) -> Result<Status, Failure> {
        // A lone puzzle starts no thread, which would take longer than most answers.
        let (jobs, mut screen) = match several {
            true => (self.jobs, Screen::with_progress(&self.inputs)),
            false => (Jobs::ONE, Screen::default()),
        };
        let brief = self.brief || (several && !self.full);
        let layout = Layout { json: self.printer.json, brief, named: self.inputs.len() > 1 };
        let worker = Worker { question, layout, time: self.time, explain: self.full };

        let mut status = Status::Done;
        let ran = jobs.run(
            tasks,
            move |engines, task, emit| worker.work(engines, task, emit),
            |page| {
                status = status.max(page.status);
                screen.show(&page)
            },
        );
        ran.map(|()| status)
            .map_err(|failure| Failure { status: status.max(failure.status), ..failure })
    }
}
