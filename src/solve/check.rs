//! Is there exactly one solution? If not, why not?

use itertools::Itertools;
use serde::Serialize;

use super::answer::{self, Answer, Grids, Status};
use super::claim::Claim;
use super::conflict::{self, Conflict};
use super::query::Query;
use super::redundant::{self, Redundancy};
use super::solver::Solver;
use crate::board::Grid;
use crate::diagnostic::{counted, printable};
use crate::engine::Budget;
use crate::puzzle::Puzzle;

/// Two grids stand side by side if each is at most this wide.
const NARROW_GRID: usize = 78;

/// The built-in engine's answer to "is there exactly one solution?".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Yes: this one.
    Unique(Grid),
    /// No: here are two.
    Multiple(Grid, Grid),
    /// No: there is none.
    None,
    /// The budget ran out, perhaps after one solution was found.
    OutOfBudget(Option<Grid>),
}

/// Any solver's answer to "is there exactly one solution?", with the clues that were looked into.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Check {
    status: Status,
    /// Up to two solutions.
    #[serde(flatten)]
    pub grids: Grids,
    /// How well it is known that there are no other solutions.
    #[serde(flatten)]
    pub claim: Claim,
    #[serde(flatten)]
    clash: Option<Clash>,
    #[serde(flatten)]
    spare: Option<Spare>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Clash {
    #[serde(rename = "conflict")]
    lines: Vec<usize>,
    clues: Vec<Cited>,
    /// The clues' names, which their rows have in a model.
    names: Vec<String>,
    #[serde(serialize_with = "Claim::as_flag")]
    minimal: Claim,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Spare {
    redundant: Vec<Cited>,
    undecided: Vec<Cited>,
}

/// A clue as a statement, and the line that it comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Cited {
    clue: String,
    line: usize,
}

/// Decides whether there is exactly one solution.
pub fn check(solver: &mut dyn Solver, budget: Budget) -> Check {
    let (grids, claim) = solver.find_two(&Query::default(), &budget);
    let status = match (grids.len(), claim.is_proved()) {
        (0, true) => Status::None,
        (1, true) => Status::Unique,
        (0 | 1, false) => Status::Unknown,
        _ => Status::Multiple,
    };
    let mut grids = grids.into_iter();
    Check { status, grids: Grids::new(grids.next(), grids.next()), claim, clash: None, spare: None }
}

impl Check {
    /// If there is no solution, looks for the clues that contradict one another, and adds them.
    pub fn add_conflict(&mut self, solver: &mut dyn Solver, budget: Budget) -> Option<Conflict> {
        let conflict =
            (self.status == Status::None).then(|| conflict::of_refuted(solver, budget))?;
        let clues = cite(solver.puzzle(), &conflict.clues);
        let lines = clues.iter().map(|clue| clue.line).sorted().dedup().collect();
        let names = conflict.clues.iter().map(|&clue| solver.puzzle().clue_name(clue)).collect();
        self.clash = Some(Clash { lines, clues, names, minimal: conflict.minimal.clone() });
        Some(conflict)
    }

    /// If there is exactly one, looks for the clues that can go, and adds them.
    pub fn add_redundancy(
        &mut self,
        solver: &mut dyn Solver,
        budget: Budget,
    ) -> Option<Redundancy> {
        let solution = self.grids.grid.as_ref().filter(|_| self.status == Status::Unique)?;
        let found = redundant::redundant(solver, solution, budget);
        let cite = |clues| cite(solver.puzzle(), clues);
        self.spare =
            Some(Spare { redundant: cite(&found.clues), undecided: cite(&found.undecided) });
        Some(found)
    }

    /// Says that all of the puzzle stands on one line of a list. With no solution, that line is a
    /// conflict, though not known to be a minimal one.
    pub fn place_on_line(&mut self, line: usize) {
        if self.status == Status::None {
            let whole = Clash { lines: vec![], clues: vec![], names: vec![], minimal: Claim::Open };
            let clash = self.clash.get_or_insert(whole);
            clash.lines = vec![line];
            clash.clues.iter_mut().for_each(|clue| clue.line = line);
        }
        if let Some(Spare { redundant, undecided }) = &mut self.spare {
            redundant.iter_mut().chain(undecided).for_each(|clue| clue.line = line);
        }
    }

    pub(super) fn into_verdict(self) -> Verdict {
        match (self.grids.grid, self.grids.other, self.claim.is_proved()) {
            (Some(first), Some(second), _) => Verdict::Multiple(first, second),
            (first, _, false) => Verdict::OutOfBudget(first),
            (Some(only), _, true) => Verdict::Unique(only),
            (None, _, true) => Verdict::None,
        }
    }
}

fn cite(puzzle: &Puzzle, clues: &[usize]) -> Vec<Cited> {
    let clauses = clues.iter().map(|&clue| &puzzle.clues()[clue].clause);
    clauses
        .map(|clause| Cited { clue: clause.to_string(), line: puzzle.line(clause.span) })
        .collect()
}

impl Answer for Check {
    fn status(&self) -> Status {
        self.status
    }

    fn text(&self) -> String {
        match (&self.grids.grid, &self.grids.other, &self.spare) {
            (None, ..) => self.status.to_string(),
            (Some(first), Some(second), _) => compare(first, second),
            (Some(grid), ..) if self.status == Status::Unknown => {
                format!("unknown: here is one solution, and there may be more\n{grid}")
            }
            (Some(grid), _, None) => format!("unique\n{grid}"),
            (Some(grid), _, Some(spare)) => format!("unique\n{grid}\n{}", spare.text()),
        }
    }

    fn line(&self) -> String {
        let add = |line: String, grid| line + " " + &answer::packed(grid);
        let mut line = self.grids.iter().fold(self.status.to_string(), add);
        if let Some(Spare { redundant, undecided }) = &self.spare {
            line += &format!(" {} redundant", redundant.len());
            if !undecided.is_empty() {
                line += &format!(", {} undecided", undecided.len());
            }
        }
        line
    }
}

impl Spare {
    fn text(&self) -> String {
        let list = |(clues, heading): (&Vec<Cited>, &str)| {
            let entry =
                |Cited { line, clue }: &Cited| format!("  line {line}: {}", printable(clue));
            let (count, entries) =
                (counted(clues.len(), "clue"), clues.iter().map(entry).join("\n"));
            (!clues.is_empty()).then(|| format!("{count} {heading}:\n{entries}"))
        };
        let lists = [
            (&self.redundant, "can go, each on its own"),
            (&self.undecided, "could not be tested within the time limit"),
        ];
        match lists.into_iter().filter_map(list).join("\n") {
            text if text.is_empty() => "every clue is needed".into(),
            text => text,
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
    let cells = counted(board.cells().filter(|&cell| differs(cell)).count(), "cell");
    format!("multiple: these two solutions differ in {cells}, marked *\n{grids}")
}
