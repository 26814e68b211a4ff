//! From the text of an input, in any format, to its puzzles.

use std::path::Path;

use miette::Severity;
use sudokuc::import::{self, FirstDigit, Translation, TripleOrder};
use sudokuc::{Budget, Error, Puzzle, limits};

use crate::failure::{Failure, Status};
use crate::input::{Loaded, Source};
use crate::{output, report};

/// The options of every command that reads puzzles.
#[derive(Clone, Copy, Default, clap::Args)]
#[command(next_help_heading = "Other formats")]
pub struct Reading {
    /// Go on without the rules of a link that cannot be read
    #[arg(long)]
    ignore_unknown: bool,
    /// The character of a plain grid's lowest digit, where that cannot be told
    #[arg(long, value_enum, value_name = "CHARACTER", ignore_case = true)]
    first_digit: Option<First>,
    /// The order of the numbers, for givens that are listed as triples
    #[arg(long, value_enum, value_name = "ORDER", ignore_case = true)]
    triples: Option<Order>,
    /// Take only the Nth puzzle of a file that has several
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub pick: Option<u32>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum First {
    #[value(name = "0")]
    Zero,
    #[value(name = "1")]
    One,
    #[value(name = "A")]
    A,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Order {
    Rcv,
    Vrc,
}

/// One puzzle of an input, before it is parsed.
pub enum Entry {
    Native(Source),
    /// With the name of its input.
    Foreign(String, Translation),
}

impl Reading {
    pub fn options(self) -> import::Options {
        let first_digit = self.first_digit.map(|first| match first {
            First::Zero => FirstDigit::Zero,
            First::One => FirstDigit::One,
            First::A => FirstDigit::A,
        });
        let triples = self.triples.map(|order| match order {
            Order::Rcv => TripleOrder::DigitLast,
            Order::Vrc => TripleOrder::DigitFirst,
        });
        import::Options { ignore_unknown: self.ignore_unknown, first_digit, triples }
    }

    /// The one puzzle that an argument names. Notes on it go to standard error.
    pub fn load(self, argument: &Path) -> Result<Loaded, Failure> {
        self.only_entry(argument)?.load(Budget::UNLIMITED, output::note)
    }

    pub fn only_entry(self, argument: &Path) -> Result<Entry, Failure> {
        let source = Source::read(argument, limits::SOURCE_BYTES)?;
        let (name, mut entries) = (source.name.clone(), self.entries(source));
        if entries.len() > 1 {
            return Err(too_many(&name, entries.len()));
        }
        entries.remove(0)
    }

    /// The puzzles of a text, or the one that is picked. There is at least one, or a failure.
    pub fn entries(self, source: Source) -> Vec<Result<Entry, Failure>> {
        let name = source.name.clone();
        let mut entries = if import::is_native(&source.text) {
            vec![Ok(Entry::Native(source))]
        } else {
            let entry = |read: Result<Translation, Error>| match read {
                Ok(translation) => Ok(Entry::Foreign(name.clone(), translation)),
                Err(error) => Err(source.failure(Status::BadInput, error)),
            };
            import::translate(&source.text, &self.options()).into_iter().map(entry).collect()
        };
        match self.pick.map(|number| number as usize) {
            None => entries,
            Some(number) if number <= entries.len() => vec![entries.swap_remove(number - 1)],
            Some(number) => {
                let message = format!("{name} has no puzzle {number}, only {}", entries.len());
                vec![Err(Failure::bad_input(Error::new(message)))]
            }
        }
    }
}

/// For an input with several puzzles, where one is needed.
pub fn too_many(name: &str, count: usize) -> Failure {
    let error = Error::new(format!("{name} has {count} puzzles, and this takes one"));
    Failure::bad_input(error.help("choose it with `--pick N`"))
}

impl Entry {
    /// The name of its input.
    pub fn name(&self) -> &str {
        let (Self::Native(Source { name, .. }) | Self::Foreign(name, _)) = self;
        name
    }

    /// Parses it, and hands `note` what the user must be told about the parts that were not read.
    pub fn load(self, budget: Budget, note: impl FnOnce(&str)) -> Result<Loaded, Failure> {
        match self {
            Self::Native(source) => match Puzzle::parse(&source.text) {
                Ok(puzzle) => Ok(Loaded { name: source.name, puzzle }),
                Err(errors) => Err(source.failure(Status::BadInput, errors)),
            },
            Self::Foreign(name, translation) => {
                // Places are in the text that `convert` writes, and not in the input.
                let name = format!("{name} (converted)");
                let within = |errors| Failure::bad_input(errors).within(&name, translation.text());
                let import::Imported { puzzle, notes } =
                    translation.read(budget).map_err(within)?;
                if !notes.is_empty() {
                    note(&report::render_as(Severity::Warning, &within(sudokuc::Errors(notes))));
                }
                Ok(Loaded { name, puzzle })
            }
        }
    }
}
