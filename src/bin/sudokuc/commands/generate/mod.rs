//! `sudokuc generate`

mod choices;
mod shelf;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use choices::Choices;
use shelf::Shelf;
use sudokuc::export::Target;
use sudokuc::{Budget, Clues, Error, GenerateError, Generated, Generator, Puzzle};

use super::convert::Format;
use crate::answer::counted;
use crate::batch::{Page, Screen};
use crate::failure::{Failure, Status};
use crate::input::Loaded;
use crate::output;
use crate::parallel::Jobs;
use crate::reading::Reading;

/// Make puzzles that have exactly one solution
///
/// The board and the rules of the template are kept, and clues are added. Without `--level`, no given
/// that was added can go.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sudokuc generate --level hard --symmetry rotate
  sudokuc generate --count 1000 --seed 7 -o classics.txt
  sudokuc generate --clues killer --count 20 -o killers/
  sudokuc generate thermos.sudoku --to sudokupad")]
pub struct Args {
    /// A puzzle file, a link, or - for standard input [default: an empty 9x9]
    template: Option<PathBuf>,
    #[command(flatten)]
    choices: Choices,
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// The same seed gives the same puzzles [default: a random one, which is shown]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The format to write [default: sudoku, or line for several classics in one place]
    #[arg(long, value_enum, value_name = "FORMAT", ignore_case = true)]
    to: Option<Format>,
    /// A file, or a folder/ for a file per puzzle [default: standard output]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let mut shelf = Shelf::new(args.output.as_deref(), args.template.as_deref())?;
    // The threads' generators borrow it until the program ends.
    let template: &'static Loaded = Box::leak(Box::new(args.load_template()?));
    let (target, settings) = (args.target(&template.puzzle, &shelf)?, args.choices.settings());
    let seed = args.seed.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(()) % 1_000_000_000;
        output::note(&format!("seed {seed}"));
        seed
    });
    let (jobs, mut screen) =
        (if args.count == 1 { Jobs::ONE } else { args.jobs }, Screen::counting(args.count));
    let width = args.count.to_string().len();
    jobs.run(
        1..=args.count,
        move |generator: &mut Option<Generator>, number, emit| {
            let generator =
                generator.get_or_insert_with(|| Generator::new(&template.puzzle, settings));
            let made = generator.generate(seed, number).map_err(|error| failure(error, template));
            let _ = emit((number, made.and_then(|made| page(&made, number, target))));
        },
        |(number, page)| {
            let mut page = page?;
            if number > 1 && target == Target::Sudoku && matches!(shelf, Shelf::Screen) {
                page.answers.insert(0, '\n');
            }
            page.answers =
                shelf.put(page.answers, || format!("{seed}-{number:0width$}"), target)?;
            screen.show(&page)
        },
    )?;
    shelf.close().map(|()| Status::Done)
}

impl Args {
    fn load_template(&self) -> Result<Loaded, Failure> {
        match &self.template {
            Some(path) => self.reading.load(path),
            None => {
                let puzzle = Puzzle::parse("grid 9").map_err(Failure::bad_input)?;
                Ok(Loaded { name: "the empty 9x9".into(), puzzle })
            }
        }
    }

    /// A `.sudoku` text holds one puzzle, so several in one place are better written as lines.
    fn target(&self, template: &Puzzle, shelf: &Shelf) -> Result<Target, Failure> {
        let share_a_place = self.count > 1 && !matches!(shelf, Shelf::Folder { .. });
        let are_classics =
            self.choices.settings().clues == Clues::Givens && Target::Line.write(template).is_ok();
        let usual = if share_a_place && are_classics { Target::Line } else { Target::Sudoku };
        let target = self.to.map_or(usual, Target::from);
        if share_a_place && target == Target::Sudoku && matches!(shelf, Shelf::File(..)) {
            let error = Error::new("a `.sudoku` file holds one puzzle")
                .help("name a folder, as in `-o puzzles/`, or write links with `--to sudokupad`");
            return Err(Failure::bad_input(error));
        }
        Ok(target)
    }
}

fn page(made: &Generated, number: u64, target: Target) -> Result<Page, Failure> {
    let answers = target.write(&made.puzzle).map_err(|mut errors| {
        // Every cage or dot would be refused for the same reason.
        errors.0.dedup_by(|a, b| a.message == b.message);
        Failure::bad_input(errors).within(&format!("puzzle {number}"), made.puzzle.source())
    })?;
    let diagnostic = match made.undecided {
        0 => String::new(),
        count => format!(
            "puzzle {number} has one solution, but may not be minimal: testing {} cost too much",
            counted(count as u64, "given")
        ),
    };
    Ok(Page { answers, diagnostic, puzzles: 1, bytes: 1, ..Page::default() })
}

fn failure(cause: GenerateError, template: &Loaded) -> Failure {
    let error = Error::new(cause.to_string());
    let (status, error) = match cause {
        GenerateError::NoSolution => return template.unsolvable(Budget::UNLIMITED),
        GenerateError::NoSolutionFound => {
            (Status::NoAnswer, error.help("add the givens of part of a solution, or drop a rule"))
        }
        GenerateError::LevelNotReached { .. } => (
            Status::NoAnswer,
            error.help("try another level; a harder one needs a larger grid or fewer clues"),
        ),
        GenerateError::NotSquare | GenerateError::TooLarge(_) => (Status::BadInput, error),
    };
    template.failure(status, error)
}
