//! From an argument to its puzzles, in any format.

use std::path::Path;

use sudokuc::import::{self, Entry, FirstDigit, Part, Reader, TripleOrder};
use sudokuc::solve::Place;
use sudokuc::{Budget, Error, Errors, Quoted};

use crate::failure::{Failure, Status};
use crate::input::{self, Loaded};
use crate::{output, report};

/// The most puzzles that are counted for the message that there are too many.
const COUNTED: usize = 100_000;

const NEVER_EMPTY: &str = "an input has an entry, be it an error";

/// The options of every command that reads puzzles.
#[derive(Clone, Copy, Default, clap::Args)]
#[command(next_help_heading = "Other formats")]
pub struct Reading {
    /// Go on without the rules of a link that cannot be read
    #[arg(long)]
    ignore_unknown: bool,
    /// The character of a plain grid's lowest digit, where that cannot be told
    #[arg(long, value_enum, value_name = "CHARACTER", ignore_case = true)]
    first_digit: Option<FirstDigit>,
    /// The order of the numbers, for givens that are listed as triples
    #[arg(long, value_enum, value_name = "ORDER", ignore_case = true)]
    triples: Option<TripleOrder>,
    /// Take only the Nth puzzle of a file that has several
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pick: Option<u32>,
}

pub type Parts = Box<dyn Iterator<Item = Part> + Send>;

impl Reading {
    /// An input in parts, or the puzzle that is picked. `threads` are to answer them as they arrive.
    pub fn parts(self, argument: &Path, threads: Option<usize>) -> Parts {
        let Self { ignore_unknown, first_digit, triples, pick } = self;
        let one = |entry: Entry| -> Parts { Box::new([Part::from(entry)].into_iter()) };
        let (name, options) =
            (input::name(argument), import::Options { ignore_unknown, first_digit, triples });
        let reader = match input::open(argument) {
            Ok(bytes) => Reader::new(&name, bytes, options),
            Err(error) => return one(error.into()),
        };
        let Some(number) = pick.map(|number| number as usize) else {
            let is_live = threads.is_some() && input::is_stream(argument);
            return Box::new(reader.live(is_live).shared_by(threads.unwrap_or(1)));
        };
        let (count, mut entry) =
            (1..=number).zip(reader.flat_map(Part::entries)).last().expect(NEVER_EMPTY);
        let is_unreadable = entry.place.take().is_none() && entry.is_refused();
        let too_few = || Error::new(format!("{name} has no puzzle {number}, only {count}")).into();
        one(if count == number || is_unreadable { entry } else { too_few() })
    }

    /// The one puzzle that an argument names. Notes on it go to standard error.
    pub fn load(self, argument: &Path, budget: Budget) -> Result<Loaded, Failure> {
        load(self.only_entry(argument)?, &input::name(argument), budget, output::note)
    }

    pub fn only_entry(self, argument: &Path) -> Result<Entry, Failure> {
        let mut entries = self.parts(argument, None).flat_map(Part::entries);
        let first = entries.next().expect(NEVER_EMPTY);
        let count = match 1 + entries.take(COUNTED).count() {
            1 => return Ok(first),
            count if count > COUNTED => format!("more than {COUNTED}"),
            count => count.to_string(),
        };
        let name = input::name(argument);
        let error = Error::new(format!("{name} has {count} puzzles, and this takes one"));
        Err(Failure::bad_input(error.help("choose it with `--pick N`")))
    }
}

/// Parses a puzzle of the input `name`, and hands `note` what the user must be told about it.
pub fn load(
    entry: Entry,
    name: &str,
    budget: Budget,
    note: impl FnOnce(&str),
) -> Result<Loaded, Failure> {
    // The places in a translation are in the text that `convert` writes, and not in the input.
    let name = match (entry.is_translated(), entry.place) {
        (true, Some(Place::Line(line))) => format!("{name}:{line} (converted)"),
        (true, _) => format!("{name} (converted)"),
        (false, _) => name.into(),
    };
    let import::Imported { puzzle, notes } = entry.load(budget).map_err(|refusal| {
        let quote = |text: &str| Quoted {
            name: name.clone(),
            text: text.into(),
            lines_above: refusal.lines_above,
        };
        Failure { source: refusal.text.as_deref().map(quote), ..Failure::bad_input(refusal.errors) }
    })?;
    let loaded = Loaded { name, puzzle, notes: notes.into_iter().map(Error::warning).collect() };
    if !loaded.notes.is_empty() {
        note(&report::render(&loaded.failure(Status::Done, Errors(loaded.notes.clone()))));
    }
    Ok(loaded)
}
