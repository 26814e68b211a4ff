//! From a draft to a puzzle, unless a rule may have been lost on the way.

use itertools::Itertools;

use super::draft::Draft;
use crate::board::Grid;
use crate::diagnostic::{Error, Errors};
use crate::engine::Budget;
use crate::puzzle::Puzzle;
use crate::solve::{Answer, Engine, Status, Verdict};

/// Guesses for the proof that drawings were decoration, without which the puzzle is refused.
const PROOF_WORK: u64 = 200_000;

/// Guesses for the checks on which only a note depends.
const GLANCE_WORK: u64 = 20_000;

/// The most that a message lists of skipped items, and quotes of a rules text.
const LISTED: usize = 12;
const QUOTED_CHARACTERS: usize = 2000;

const OVERRIDE: &str =
    "`sudokuc convert --ignore-unknown` writes the rest, to which the missing rules can be added";

/// One puzzle of another format, written in this language.
#[derive(Clone, Debug)]
pub struct Translation {
    text: String,
    prose: String,
    solution: Vec<Option<i64>>,
    unknown: Vec<String>,
    drawings: Vec<String>,
    ignore_unknown: bool,
}

/// A translation that was accepted.
#[derive(Debug)]
pub struct Imported {
    /// The puzzle. Its source is the translation.
    pub puzzle: Puzzle,
    /// What its user must be told: which parts were not read.
    pub notes: Vec<Error>,
}

impl Translation {
    pub(super) fn new(draft: Draft, ignore_unknown: bool) -> Self {
        let Draft { mut spec, prose, solution, unknown, drawings } = draft;
        let once = |items: Vec<String>| items.into_iter().unique().collect_vec();
        let (unknown, drawings) = (once(unknown), once(drawings));
        if !prose.trim().is_empty() {
            spec.comment(&prose);
        }
        let skipped =
            unknown.iter().chain(&drawings).map(|item| format!("Not read: {item}")).join("\n");
        if !skipped.is_empty() {
            spec.comment(&skipped);
        }
        let prose = if is_boilerplate(&prose) { String::new() } else { prose };
        Self { text: spec.to_string(), prose, solution, unknown, drawings, ignore_unknown }
    }

    /// The `.sudoku` text, which the errors of [`read`](Self::read) point into.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The puzzle, unless it may not be the setter's.
    ///
    /// It is refused if it has a rule that is not known, or a stored solution that breaks the
    /// rules as read, or drawings while the rules as read are not proved to have one solution.
    /// That proof has a work limit of its own, which `budget` can only shorten.
    pub fn read(&self, budget: Budget) -> Result<Imported, Errors> {
        let mut notes = Vec::new();
        let mut refuse = |error: Error| {
            if !self.ignore_unknown {
                let advice = error
                    .help
                    .as_ref()
                    .map_or(OVERRIDE.into(), |help| format!("{OVERRIDE}. {help}"));
                return Err(error.help(advice));
            }
            notes.push(error);
            Ok(())
        };
        if !self.unknown.is_empty() {
            refuse(Error::new(format!(
                "the puzzle has rules that cannot be read: {}",
                list(&self.unknown)
            )))?;
        }
        let mut puzzle = Puzzle::parse(&self.text)?;
        if let Some(error) = self.broken_solution(&puzzle, &budget) {
            refuse(self.with_prose(error))?;
            puzzle = Puzzle::parse(&format!(
                "{}\n# Not read: the stored solution, which breaks these rules\n",
                self.text
            ))?;
        }
        let drawings = list(&self.drawings);
        if !self.drawings.is_empty() {
            match doubt(&puzzle, budget.and_work(PROOF_WORK)) {
                Some(doubt) => refuse(self.with_prose(Error::new(format!(
                    "the puzzle has drawings that cannot be read, and without them it {doubt}: {drawings}"
                ))))?,
                None => notes.push(Error::new(format!(
                    "the puzzle has exactly one solution without the drawings that cannot be read: {drawings}"
                ))),
            }
        } else if !self.prose.is_empty()
            && let Some(doubt) = doubt(&puzzle, budget.and_work(GLANCE_WORK))
        {
            let message =
                format!("rules in words cannot be read, and without them the puzzle {doubt}");
            notes.push(self.with_prose(Error::new(message)));
        }
        Ok(Imported { puzzle, notes })
    }

    /// The error for a stored solution that the puzzle does not allow.
    fn broken_solution(&self, puzzle: &Puzzle, budget: &Budget) -> Option<Error> {
        let board = puzzle.board();
        let digits =
            board.cells().zip(&self.solution).filter_map(|(cell, digit)| Some((cell, (*digit)?)));
        let digits = digits.collect_vec();
        let error =
            Error::new("the solution stored with the puzzle breaks the rules as they were read");
        if digits.iter().any(|&(_, digit)| !board.digits.contains(digit)) {
            return Some(Error::new(format!("{error}: its digits are not {}", board.digits)));
        }
        if let Some(grid) = Grid::new(board.clone(), digits.iter().map(|given| given.1).collect()) {
            let first = puzzle.verify(&grid).err()?.0.swap_remove(0);
            return Some(Error { message: format!("{error}: {first}"), ..first });
        }
        digits.first()?;
        let mut engine = Engine::new(puzzle);
        engine.set_givens(&digits);
        (engine.solve(budget.and_work(GLANCE_WORK)).status() == Status::None).then_some(error)
    }

    fn with_prose(&self, error: Error) -> Error {
        let words = self.prose.split_whitespace().join(" ");
        let quoted: String = words.chars().take(QUOTED_CHARACTERS).collect();
        let cut = if quoted.len() < words.len() { "…" } else { "" };
        if quoted.is_empty() { error } else { error.help(format!("The rules say: {quoted}{cut}")) }
    }
}

/// How a puzzle falls short of having exactly one solution, if it does.
fn doubt(puzzle: &Puzzle, budget: Budget) -> Option<&'static str> {
    match Engine::new(puzzle).check(budget) {
        Verdict::Unique(_) => None,
        Verdict::Multiple(..) => Some("has several solutions"),
        Verdict::None => Some("has no solution"),
        Verdict::OutOfBudget(_) => Some("was not proved to have exactly one solution"),
    }
}

fn list(items: &[String]) -> String {
    let more = (items.len() > LISTED).then(|| format!("{} more", items.len() - LISTED));
    items.iter().take(LISTED).chain(&more).join(", ")
}

/// Whether a rules text says only that the puzzle is a Sudoku.
fn is_boilerplate(prose: &str) -> bool {
    let words = prose.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let usual = ["normal", "standard", "classic", "sudoku", "rules", "apply"];
    words.map(str::to_lowercase).all(|word| usual.contains(&word.as_str()))
}
