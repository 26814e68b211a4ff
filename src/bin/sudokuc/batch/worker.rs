//! From a task to its answers.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use sudokuc::{Engine, Puzzle, import, limits};

use super::Question;
use super::page::{Layout, Page, Place, Reply, Unreadable};
use super::tasks::Task;
use crate::failure::{Failure, Status};
use crate::input::{Loaded, Source};
use crate::options::{Deadline, TimeLimit};
use crate::parallel::Emit;

/// One puzzle, ready for a question.
pub struct Case<'a, 'p> {
    pub engine: &'a mut Engine<'p>,
    /// The puzzle with its clues. A line of a list has none, unless the question needs them.
    pub loaded: Option<&'p Loaded>,
    /// Its line, if it is in a list.
    pub line: Option<usize>,
    pub deadline: Deadline,
}

/// Diagnostics. For a line without clues, the answer itself says it all.
impl Case<'_, '_> {
    pub fn unsolvable(&self) -> Failure {
        self.loaded.map_or(Failure::silent(Status::No), Loaded::unsolvable)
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
}

/// A thread's engines for empty classic boards, by their side.
pub type Engines = BTreeMap<usize, Engine<'static>>;

impl<Q: Question> Worker<Q> {
    pub fn work(&self, engines: &mut Engines, task: Task, emit: Emit<Page>) {
        let (Task::Whole(Source { name, .. })
        | Task::Lines(Source { name, .. }, _)
        | Task::Failed(name, _)) = &task;
        let name = name.clone();
        let mut reply = Reply::new(self.layout, &name, emit);
        match task {
            Task::Whole(source) => {
                let (bytes, deadline) = (source.text.len(), self.time.starting(reply.begin(None)));
                self.whole(source, None, deadline, &mut reply);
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
            Task::Failed(_, failure) => reply.send(&Unreadable(failure)),
        }
        reply.flush();
    }

    fn whole(&self, source: Source, line: Option<usize>, deadline: Deadline, reply: &mut Reply) {
        match source.parse() {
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
        match import::one_line(text) {
            Ok(None) => return false,
            Ok(Some(_)) if self.explain || self.question.needs_clues() => {
                let source = Source { name: format!("{name}:{line}"), text: text.into() };
                self.whole(source, Some(line), deadline, reply);
            }
            Ok(Some(import::Line { side, givens })) => {
                let engine = engines.entry(side).or_insert_with(|| Engine::new(empty(side)));
                engine.set_givens(&givens);
                let case = Case { engine, loaded: None, line: Some(line), deadline };
                self.question.answer(case, reply);
            }
            Err(error) => {
                reply.send(&Unreadable(Failure::bad_input(error).on_line(name, line, text)))
            }
        }
        true
    }
}

/// The classic puzzle with this side and no givens.
fn empty(side: usize) -> &'static Puzzle {
    static PUZZLES: [OnceLock<Puzzle>; limits::SIDE + 1] =
        [const { OnceLock::new() }; limits::SIDE + 1];
    PUZZLES[side]
        .get_or_init(|| Puzzle::parse(&format!("grid {side}")).expect("any side is a puzzle"))
}
