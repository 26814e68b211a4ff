//! `sudokuc generate`

mod shelf;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use shelf::{Series, Shelf};
use sudokuc::export::Target;
use sudokuc::{
    Budget, Clues, GenerateError, Generated, Generator, Level, Puzzle, Settings, Symmetry, counted,
};

use crate::batch::{Page, Screen};
use crate::failure::{Failure, Status};
use crate::input::Loaded;
use crate::options::TimeLimit;
use crate::overwrite::Force;
use crate::parallel::Jobs;
use crate::reading::Reading;
use crate::{interrupt, output};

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
    /// The kind of clue to add
    #[arg(long, value_enum, value_name = "KIND", ignore_case = true, default_value_t)]
    clues: Clues,
    /// The symmetry of the givens and cages
    #[arg(long, value_enum, value_name = "KIND", ignore_case = true, default_value_t)]
    symmetry: Symmetry,
    /// Make puzzles that `rate` gives this level [default: any, with minimal givens]
    #[arg(long, value_enum, ignore_case = true)]
    level: Option<Level>,
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// The same seed gives the same puzzles [default: a random one, which is shown]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The format to write [default: sudoku, or line for several classics in one place]
    #[arg(long, value_enum, value_name = "FORMAT", ignore_case = true)]
    to: Option<Target>,
    /// A file, or a folder/ for a file per puzzle [default: standard output]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    time: TimeLimit,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let template = args.load_template()?;
    let (template_path, count, force) = (args.template.as_deref(), args.count, args.force);
    let target = args.to.unwrap_or_else(|| args.usual_target(&template.puzzle));
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let series = Series { template: template_path, seed, count, target, force };
    let mut shelf = Shelf::new(args.output.as_deref(), series)?;
    if args.seed.is_none() {
        output::note(&format!("seed {seed}"));
    }

    interrupt::defer_to_the_end();
    let settings = Settings { clues: args.clues, symmetry: args.symmetry, level: args.level };
    let (time, jobs) = (args.time, if count == 1 { Jobs::ONE } else { args.jobs });
    let (mut screen, mut kept) = (Screen::counting(count), 0);
    let ran = jobs.run(
        1..=count,
        move |generator: &mut Option<Generator>, number, emit| {
            let budget = time.budget();
            let made = generator
                .get_or_insert_with(|| Generator::new(&template.puzzle, settings))
                .generate_within(seed, number, budget.clone())
                .map_err(|error| failure(error, &template, budget));
            let _ = emit((number, made.and_then(|made| page(&made, number, target))));
        },
        |(number, page)| {
            let mut page = page?;
            if number > 1 && target == Target::Sudoku && matches!(shelf, Shelf::Screen) {
                page.answers.insert(0, '\n');
            }
            page.answers = shelf.put(number, page.answers)?;
            kept = number;
            screen.show(&page)
        },
    );
    drop(screen);
    // Whatever stopped the run, the puzzles before that are good.
    shelf.close()?;
    if args.output.is_some() && (1..count).contains(&kept) {
        output::note(&format!("wrote {kept} of {count} puzzles"));
    }
    ran.map(|()| Status::Done)
}

impl Args {
    fn load_template(&self) -> Result<Loaded, Failure> {
        match &self.template {
            Some(path) => self.reading.load(path, self.time.budget()),
            None => {
                let puzzle = Puzzle::parse("grid 9").map_err(Failure::bad_input)?;
                Ok(Loaded { name: "the empty 9x9".into(), puzzle, notes: vec![] })
            }
        }
    }

    /// A `.sudoku` text holds one puzzle, so several in one place are better written as lines.
    fn usual_target(&self, template: &Puzzle) -> Target {
        let share_a_place = self.count > 1 && !self.output.as_deref().is_some_and(shelf::is_folder);
        let are_classics = self.clues == Clues::Givens && Target::Line.write(template).is_ok();
        if share_a_place && are_classics { Target::Line } else { Target::Sudoku }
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
            counted(count, "given")
        ),
    };
    Ok(Page { answers, diagnostic, puzzles: 1, bytes: 1, ..Page::default() })
}

fn failure(cause: GenerateError, template: &Loaded, budget: Budget) -> Failure {
    let status = match cause {
        GenerateError::NoSolution => return template.unsolvable(budget),
        GenerateError::OutOfBudget => return template.out_of_time(),
        GenerateError::NoSolutionFound | GenerateError::LevelNotReached { .. } => Status::NoAnswer,
        GenerateError::NotSquare | GenerateError::TooLarge(_) => Status::BadInput,
    };
    template.failure(status, cause.to_error())
}
