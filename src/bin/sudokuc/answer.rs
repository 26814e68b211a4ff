//! Printing the answer of a command that takes one puzzle.

use sudokuc::solve::{Answer, Record};

use crate::failure::{Failure, Status};
use crate::input::Loaded;
use crate::{output, report};

#[derive(Clone, Copy, clap::Args)]
pub struct Printer {
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

impl Printer {
    /// Prints the answer to standard output, and why it is not the one hoped for to standard error.
    pub fn print(
        self,
        loaded: &Loaded,
        answer: &impl Answer,
        failure: Option<Failure>,
    ) -> Result<Status, Failure> {
        let record = Record::new(answer, &loaded.notes, None);
        let text = if self.json { record.to_string() } else { answer.text() };
        if !text.is_empty() {
            output::print(&(text + "\n"))?;
        }
        let status = Status::of(answer, failure.as_ref());
        let notes = Failure { errors: answer.notes().to_vec(), ..Failure::silent(status) };
        failure.iter().chain([&notes]).for_each(|failure| output::note(&report::render(failure)));
        Ok(status)
    }
}
