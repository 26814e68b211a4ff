//! Reading what an argument names: a file, a pasted link, or `-` for standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use sudokuc::{Budget, Error, Errors, Model, Options, Puzzle, import};

use crate::failure::{Failure, Status};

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
}

impl Source {
    /// Reads an input that may have at most `limit` bytes.
    pub fn read(argument: &Path, limit: usize) -> Result<Self, Failure> {
        // A file's size is known at once. A stream must be read as far as the limit.
        if !is_dash(argument) && argument.metadata().is_ok_and(|found| found.len() > limit as u64) {
            return Err(too_large(&name(argument), limit));
        }
        Self::from_reader(name(argument), open(argument)?, limit)
    }

    /// Likewise, for what [`open`] gave.
    pub fn from_reader(name: String, reader: impl Read, limit: usize) -> Result<Self, Failure> {
        let mut text = String::new();
        let mut reader = reader.take(limit as u64 + 1);
        let read = reader.read_to_string(&mut text);
        if reader.limit() == 0 {
            return Err(too_large(&name, limit));
        }
        read.map_err(|cause| unreadable(&name, &cause))?;
        Ok(Self { name, text })
    }

    /// Errors about this text.
    pub fn failure(&self, status: Status, errors: impl Into<Errors>) -> Failure {
        Failure::new(status, errors).within(&self.name, &self.text)
    }
}

impl Loaded {
    /// Errors about this puzzle.
    pub fn failure(&self, status: Status, errors: impl Into<Errors>) -> Failure {
        Failure::new(status, errors).within(&self.name, self.puzzle.source())
    }

    pub fn compile(&self, options: &Options) -> Result<Model, Failure> {
        Model::compile(&self.puzzle, options).map_err(|e| self.failure(Status::BadInput, e))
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
        self.failure(Status::NoAnswer, Error::new("the time limit was reached"))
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

/// The text of an argument as a stream of valid UTF-8, with no byte-order mark.
pub fn open(argument: &Path) -> Result<impl Read + Send + use<>, Failure> {
    let bytes: Box<dyn Read + Send> = match pasted(argument) {
        Some(text) => Box::new(io::Cursor::new(text.to_owned())),
        None if is_dash(argument) => Box::new(io::stdin()),
        None => Box::new(File::open(argument).map_err(|e| unreadable(&name(argument), &e))?),
    };
    let utf8 = Some(encoding_rs::UTF_8);
    Ok(DecodeReaderBytesBuilder::new().encoding(utf8).bom_override(true).build(bytes))
}

fn too_large(name: &str, limit: usize) -> Failure {
    Failure::bad_input(Error::new(format!("{name} is larger than {} MiB", limit >> 20)))
}

pub fn unreadable(name: &str, cause: &io::Error) -> Failure {
    Failure::bad_input(Error::new(format!("cannot read {name}: {cause}")))
}
