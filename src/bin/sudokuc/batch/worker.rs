//! From a task to its answers.

use std::collections::BTreeMap;

use sudokuc::{Engine, Puzzle, import};

use super::Question;
use super::page::{Layout, Page, Place, Reply, Unreadable};
use super::tasks::Task;
use crate::failure::{Failure, Status};
use crate::input::{Loaded, Source};
use crate::options::{Deadline, TimeLimit};
use crate::parallel::Emit;
use crate::reading::{Entry, Reading};

/// One puzzle, ready for a question.
pub struct Case<'a> {
    pub engine: &'a mut Engine,
    /// The puzzle with its clues. A line of a list has none, unless the question needs them.
    pub loaded: Option<&'a Loaded>,
    /// Its line, if it is in a list.
    pub line: Option<usize>,
    pub deadline: Deadline,
}

/// Diagnostics. For a line without clues, the answer itself says it all.
impl Case<'_> {
    pub fn unsolvable(&self) -> Failure {
        let explain = |loaded: &Loaded| loaded.unsolvable(self.deadline.budget());
        self.loaded.map_or(Failure::silent(Status::No), explain)
    }

    pub fn out_of_time(&self) -> Failure {
        self.loaded.map_or(Failure::silent(Status::NoAnswer), Loaded::out_of_time)
    }
}

pub struct Worker<Q> {
    pub question: Q,
    pub layout: Layout,
    pub time: TimeLimit,
    /// Whether the lines of a list get diagnostics too.
    pub explain: bool,
    pub reading: Reading,
}

/// A thread's engines for empty classic boards, by their side.
pub type Engines = BTreeMap<usize, Engine>;

impl<Q: Question> Worker<Q> {
    pub fn work(&self, engines: &mut Engines, task: Task, emit: Emit<Page>) {
        let name = match &task {
            Task::Whole { entry, .. } => entry.name().to_owned(),
            Task::Lines(Source { name, .. }, _) | Task::Failed(name, ..) => name.clone(),
        };
        let mut reply = Reply::new(self.layout, &name, emit);
        match task {
            Task::Whole { entry, number, bytes } => {
                let deadline = self.time.starting(reply.begin(number.map(Place::Number)));
                self.whole(Ok(entry), None, deadline, &mut reply);
                reply.advance(1, bytes);
            }
            Task::Lines(source, above) => {
                for (text, line) in source.text.split_terminator('\n').zip(above + 1..) {
                    let is_puzzle = self.line(engines, &name, text, line, &mut reply);
                    reply.advance(is_puzzle.into(), text.len() + 1);
                    if !reply.is_wanted() {
                        break;
                    }
                }
            }
            Task::Failed(_, number, failure) => {
                reply.begin(number.map(Place::Number));
                reply.send(&Unreadable(failure));
            }
        }
        reply.flush();
    }

    fn whole(
        &self,
        entry: Result<Entry, Failure>,
        line: Option<usize>,
        deadline: Deadline,
        reply: &mut Reply,
    ) {
        match entry.and_then(|entry| entry.load(deadline.budget(), |note| reply.note(note))) {
            Ok(loaded) => {
                let engine = &mut Engine::new(&loaded.puzzle);
                self.question.answer(Case { engine, loaded: Some(&loaded), line, deadline }, reply);
            }
            Err(failure) => reply.send(&Unreadable(failure)),
        }
    }

    /// Answers a line of a list, and says whether it was more than a comment.
    fn line(
        &self,
        engines: &mut Engines,
        name: &str,
        text: &str,
        line: usize,
        reply: &mut Reply,
    ) -> bool {
        let deadline = self.time.starting(reply.begin(Some(Place::Line(line))));
        match self.reading.options().one_line(text) {
            Ok(None) => return false,
            Ok(Some(import::Line { side, givens }))
                if !self.explain && !self.question.needs_clues() =>
            {
                let engine = engines.entry(side).or_insert_with(|| Engine::new(&empty(side)));
                engine.set_givens(&givens);
                let case = Case { engine, loaded: None, line: Some(line), deadline };
                self.question.answer(case, reply);
            }
            // A line that is not a classic may still be a link, or the code of a variant.
            classic => {
                let translation = import::translate(text, &self.reading.options()).remove(0);
                let entry = translation.map(|text| Entry::Foreign(format!("{name}:{line}"), text));
                let error = |other| {
                    if import::is_native(text) { classic.err().unwrap_or(other) } else { other }
                };
                let entry = entry
                    .map_err(|other| Failure::bad_input(error(other)).on_line(name, line, text));
                self.whole(entry, Some(line), deadline, reply);
            }
        }
        true
    }
}

/// The classic puzzle with this side and no givens.
fn empty(side: usize) -> Puzzle {
    Puzzle::parse(&format!("grid {side}")).expect("any side is a puzzle")
}
