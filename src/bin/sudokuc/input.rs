//! Reading what an argument names: a file, a pasted link, or `-` for standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use sudokuc::solve::{self, Answer, Claim};
use sudokuc::{Budget, Code, Error, Errors, Format, Model, Options, Puzzle, import};

use crate::failure::{Failure, Status};
use crate::interrupt;

/// The text of an input.
pub struct Source {
    /// What to call it in messages.
    pub name: String,
    pub text: String,
}

/// A puzzle, and what to call it in messages.
pub struct Loaded {
    pub name: String,
    pub puzzle: Puzzle,
    /// The warnings that reading it gave.
    pub notes: Vec<Error>,
}

impl Source {
    /// Reads an input that may have at most `limit` bytes.
    pub fn read(argument: &Path, limit: usize) -> Result<Self, Failure> {
        let name = name(argument);
        // A file's size is known at once. A stream must be read as far as the limit.
        if !is_dash(argument) && argument.metadata().is_ok_and(|found| found.len() > limit as u64) {
            let error = Error::new(format!("{name} is larger than {} MiB", limit >> 20));
            return Err(Failure::bad_input(error.with_code(Code::Limit)));
        }
        let text = open(argument).and_then(|bytes| import::read_text(&name, bytes, limit));
        Ok(Self { text: text.map_err(Failure::bad_input)?, name })
    }
}

impl Loaded {
    /// Errors about this puzzle.
    pub fn failure(&self, status: Status, errors: impl Into<Errors>) -> Failure {
        Failure::new(status, errors).within(&self.name, self.puzzle.source())
    }

    pub fn compile(
        &self,
        options: &Options,
        format: Format,
        budget: Budget,
    ) -> Result<Model, Failure> {
        Model::compile_for(&self.puzzle, options, format, budget).map_err(|error| {
            match error.code {
                Code::OutOfBudget => self.out_of_time(),
                _ => self.failure(Status::BadInput, error),
            }
        })
    }

    /// For a puzzle that has no solution. Only a reason that needs no search is looked for.
    pub fn unsolvable(&self, budget: Budget) -> Failure {
        let error = match self.puzzle.contradiction_within(budget) {
            Some(conflict) => conflict.to_error(&self.puzzle),
            None => Error::new("the puzzle has no solution")
                .help("`sudokuc check` shows the clues that contradict one another"),
        };
        self.failure(Status::No, error)
    }

    pub fn out_of_time(&self) -> Failure {
        let cause =
            if interrupt::requested() { "interrupted" } else { "the time limit was reached" };
        self.failure(Status::NoAnswer, Error::new(cause))
    }

    /// Why an answer is `none` or `unknown`, if it is.
    pub fn explain(&self, answer: &impl Answer, claim: &Claim, budget: &Budget) -> Option<Failure> {
        let status =
            if matches!(claim, Claim::Refused(_)) { Status::BadInput } else { Status::NoAnswer };
        match answer.status() {
            solve::Status::None => Some(self.unsolvable(budget.clone())),
            solve::Status::Unknown if *claim == Claim::OutOfBudget => Some(self.out_of_time()),
            solve::Status::Unknown => Some(self.failure(status, claim.doubt()?)),
            _ => None,
        }
    }
}

/// Whether an argument stands for a standard stream.
pub fn is_dash(argument: &Path) -> bool {
    argument.as_os_str() == "-"
}

/// Whether an argument is standard input, a pipe or a device, whose end may be far off.
pub fn is_stream(argument: &Path) -> bool {
    is_dash(argument) || argument.metadata().is_ok_and(|found| !found.is_file())
}

/// An argument that is the input itself. Nothing is ever fetched.
fn pasted(argument: &Path) -> Option<&str> {
    let is_puzzle = |text: &str| import::translate(text, &import::Options::default())[0].is_ok();
    argument.to_str().filter(|text| !argument.exists() && (text.contains("://") || is_puzzle(text)))
}

/// What to call an argument in messages.
pub fn name(argument: &Path) -> String {
    match pasted(argument) {
        Some(_) => "<argument>".into(),
        None if is_dash(argument) => "<stdin>".into(),
        None => argument.display().to_string(),
    }
}

pub fn open(argument: &Path) -> Result<Box<dyn Read + Send>, Error> {
    let unreadable =
        |cause| Error::new(format!("cannot read {}: {cause}", name(argument))).with_code(Code::Io);
    Ok(match pasted(argument) {
        Some(text) => Box::new(io::Cursor::new(text.to_owned())),
        None if is_dash(argument) => Box::new(io::stdin()),
        None => Box::new(File::open(argument).map_err(unreadable)?),
    })
}
