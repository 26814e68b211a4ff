//! From a task to its answers.

use sudokuc::import::{Engines, Entry, Part};
use sudokuc::solve::{Answer, Claim, Layout, Place};
use sudokuc::{Budget, Engine};

use super::Question;
use super::page::{Page, Reply};
use crate::failure::Failure;
use crate::input::Loaded;
use crate::options::TimeLimit;
use crate::parallel::Emit;
use crate::reading;

/// A part of the input with this name.
pub type Task = (String, Part);

/// One puzzle, ready for a question.
pub struct Case<'a> {
    pub engine: &'a mut Engine,
    /// The puzzle with its clues. A line of a list has none, unless the question needs them.
    pub loaded: Option<&'a Loaded>,
    /// Its line, if it is in a list.
    pub line: Option<usize>,
    pub budget: Budget,
}

impl Case<'_> {
    /// Why an answer is `none` or `unknown`. For a line without clues, the answer says it all.
    pub fn explain(&self, answer: &impl Answer, claim: &Claim) -> Option<Failure> {
        self.loaded?.explain(answer, claim, &self.budget)
    }
}

pub struct Worker<Q> {
    pub question: Q,
    pub layout: Layout,
    pub time: TimeLimit,
    /// Whether the lines of a list get diagnostics too.
    pub explain: bool,
}

impl<Q: Question> Worker<Q> {
    pub fn work(&self, engines: &mut Engines, (name, part): Task, emit: Emit<Page>) {
        let mut reply = Reply::new(self.layout, &name, emit);
        let bytes = part.bytes;
        for entry in part.entries() {
            self.answer(entry, &name, engines, &mut reply);
            reply.advance(1, 0);
            if !reply.is_wanted() {
                break;
            }
        }
        reply.advance(0, bytes);
        reply.flush();
    }

    fn answer(&self, entry: Entry, name: &str, engines: &mut Engines, reply: &mut Reply) {
        reply.begin(entry.place);
        let budget = self.time.budget();
        let line = if let Some(Place::Line(line)) = entry.place { Some(line) } else { None };
        let needs_clues = self.explain || self.question.needs_clues() || line.is_none();
        if !needs_clues && let Some(engine) = entry.engine(engines, budget.clone()) {
            return self.question.answer(Case { engine, loaded: None, line, budget }, reply);
        }
        match reading::load(entry, name, budget.clone(), |note| reply.note(note)) {
            Ok(loaded) => {
                reply.notes.clone_from(&loaded.notes);
                let engine = &mut Engine::new(&loaded.puzzle);
                self.question.answer(Case { engine, loaded: Some(&loaded), line, budget }, reply);
            }
            Err(failure) => reply.refuse(failure),
        }
    }
}
