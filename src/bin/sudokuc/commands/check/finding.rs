//! What `check` found, in words and in JSON.

use itertools::Itertools;
use serde_json::{Value, json};
use sudokuc::{Grid, Puzzle};

use crate::answer::{self, Answer, Fields, counted};
use crate::batch::Case;
use crate::failure::{Failure, Status};
use crate::report::printable;

/// Two grids stand side by side if each is at most this wide.
const NARROW_GRID: usize = 78;

pub enum Finding {
    Unique(Grid, Option<Spare>),
    Multiple(Grid, Grid),
    None(Culprits),
    /// Perhaps with one solution.
    Unknown(Option<Grid>, Failure),
}

/// Clues that contradict one another.
pub struct Culprits {
    lines: Vec<usize>,
    minimal: bool,
    failure: Failure,
}

impl Culprits {
    /// For a puzzle that has no solution.
    pub fn new(case: &Case) -> Self {
        let Some(loaded) = case.loaded else {
            let lines = case.line.into_iter().collect();
            return Self { lines, minimal: true, failure: Failure::silent(Status::No) };
        };
        let (puzzle, conflict) = (&loaded.puzzle, loaded.puzzle.conflict(case.deadline.budget()));
        let lines = conflict.clues.iter().map(|&clue| line(case, puzzle, clue)).sorted().dedup();
        let failure = loaded.failure(Status::No, conflict.to_error(puzzle));
        Self { lines: lines.collect(), minimal: conflict.minimal, failure }
    }
}

/// Clues that a puzzle can do without, and those that could not be tested in time.
pub struct Spare {
    redundant: Vec<Cited>,
    undecided: Vec<Cited>,
}

/// A clue's line, and the clue as a statement.
type Cited = (usize, String);

impl Spare {
    pub fn new(case: &Case, puzzle: &Puzzle, solution: &Grid) -> Self {
        let redundancy = puzzle.redundant(solution, case.deadline.budget());
        let cite =
            |&clue: &usize| (line(case, puzzle, clue), puzzle.clues()[clue].clause.to_string());
        Self {
            redundant: redundancy.clues.iter().map(cite).collect(),
            undecided: redundancy.undecided.iter().map(cite).collect(),
        }
    }

    fn text(&self) -> String {
        let list = |clues: &[Cited], heading: &str| {
            let entry = |(line, clue): &Cited| format!("\n  line {line}: {}", printable(clue));
            let (count, entries) =
                (counted(clues.len() as u64, "clue"), clues.iter().map(entry).join(""));
            (!clues.is_empty()).then(|| format!("{count} {heading}:{entries}"))
        };
        let lists = [
            list(&self.redundant, "can go, each on its own"),
            list(&self.undecided, "could not be tested within the time limit"),
        ];
        lists
            .into_iter()
            .flatten()
            .reduce(|a, b| a + "\n" + &b)
            .unwrap_or("every clue is needed".into())
    }
}

/// The line of the input on which a clue stands.
fn line(case: &Case, puzzle: &Puzzle, clue: usize) -> usize {
    case.line.unwrap_or_else(|| puzzle.line(puzzle.clues()[clue].clause.span))
}

impl Finding {
    fn word(&self) -> &'static str {
        match self {
            Self::Unique(..) => "unique",
            Self::Multiple(..) => "multiple",
            Self::None(_) => "none",
            Self::Unknown(..) => "unknown",
        }
    }

    fn grids(&self) -> impl Iterator<Item = &Grid> {
        let grids = match self {
            Self::Unique(grid, _) => [Some(grid), None],
            Self::Multiple(first, second) => [Some(first), Some(second)],
            Self::None(_) => [None, None],
            Self::Unknown(grid, _) => [grid.as_ref(), None],
        };
        grids.into_iter().flatten()
    }
}

impl Answer for Finding {
    fn status(&self) -> Status {
        match self {
            Self::Unique(_, Some(spare)) if !spare.undecided.is_empty() => Status::NoAnswer,
            Self::Unique(..) => Status::Done,
            Self::Multiple(..) | Self::None(_) => Status::No,
            Self::Unknown(_, failure) => failure.status,
        }
    }

    fn text(&self) -> String {
        match self {
            Self::Unique(grid, None) => format!("unique\n{grid}"),
            Self::Unique(grid, Some(spare)) => format!("unique\n{grid}\n{}", spare.text()),
            Self::Multiple(first, second) => compare(first, second),
            Self::Unknown(Some(grid), _) => {
                format!("unknown: here is one solution, and there may be more\n{grid}")
            }
            Self::None(_) | Self::Unknown(None, _) => self.word().into(),
        }
    }

    fn line(&self) -> String {
        let mut line = self
            .grids()
            .fold(self.word().to_owned(), |line, grid| line + " " + &answer::packed(grid));
        if let Self::Unique(_, Some(Spare { redundant, undecided })) = self {
            line += &format!(" {} redundant", redundant.len());
            if !undecided.is_empty() {
                line += &format!(", {} undecided", undecided.len());
            }
        }
        line
    }

    fn fields(&self) -> Fields {
        let cited = |clues: &[Cited]| -> Value {
            clues.iter().map(|(line, clue)| json!({ "line": line, "clue": clue })).collect()
        };
        let mut fields = vec![("status", json!(self.word()))];
        fields.extend(["grid", "other"].into_iter().zip(self.grids().map(answer::rows)));
        match self {
            Self::Unique(_, Some(Spare { redundant, undecided })) => {
                fields.extend([("redundant", cited(redundant)), ("undecided", cited(undecided))]);
            }
            Self::None(Culprits { lines, minimal, .. }) => {
                fields.extend([("conflict", json!(lines)), ("minimal", json!(minimal))]);
            }
            _ => {}
        }
        fields
    }

    fn diagnostic(&self) -> Option<&Failure> {
        match self {
            Self::None(Culprits { failure, .. }) | Self::Unknown(_, failure) => Some(failure),
            Self::Unique(..) | Self::Multiple(..) => None,
        }
    }
}

/// Both grids, with a star on each digit that the other lacks there.
fn compare(first: &Grid, second: &Grid) -> String {
    let board = first.board();
    let differs = |cell| first[cell] != second[cell];
    let [left, right] = [first, second].map(|grid| {
        board.tabulate(|cell| format!("{}{}", if differs(cell) { "*" } else { "" }, grid[cell]))
    });
    let width = left.lines().map(|line| line.chars().count()).max().unwrap_or(0);
    let grids = if width <= NARROW_GRID {
        left.lines().zip(right.lines()).map(|(a, b)| format!("{a:width$}   {b}")).join("\n")
    } else {
        format!("{left}\n{right}")
    };
    let cells = counted(board.cells().filter(|&cell| differs(cell)).count() as u64, "cell");
    format!("multiple: these two solutions differ in {cells}, marked *\n{grids}")
}
