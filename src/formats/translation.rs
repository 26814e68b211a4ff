//! From a draft to a puzzle, unless a rule may have been lost on the way.

use itertools::Itertools;

use super::draft::{Draft, Unread};
use super::{fpuzzles, prose};
use crate::board::Grid;
use crate::diagnostic::{Code, Error, Errors};
use crate::engine::Budget;
use crate::puzzle::Puzzle;
use crate::solve::{Engine, Outcome, Verdict};

/// Guesses for the proof that words and drawings hide no rule, without which the puzzle is refused.
const PROOF_WORK: u64 = 200_000;

/// Guesses for the checks on which no acceptance depends.
const GLANCE_WORK: u64 = 20_000;

/// The most that a message lists of skipped items, and quotes of a rules text.
const LISTED: usize = 12;
const QUOTED_CHARACTERS: usize = 2000;

/// One puzzle of another format, written in this language.
#[derive(Clone, Debug)]
pub struct Translation {
    text: String,
    prose: String,
    solution: Vec<Option<i64>>,
    unknown: Vec<String>,
    drawings: Vec<String>,
    entered: usize,
    remarks: Vec<String>,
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
        let Draft {
            mut spec, mut prose, aside, solution, unknown, drawings, entered, remarks, ..
        } = draft;
        let remarks = remarks.into_iter().unique().collect_vec();
        let comments = itertools::chain!(
            comments(&unknown),
            comments(&drawings),
            remarks.iter().map(|remark| format!("Note: {remark}"))
        );
        comments.for_each(|text| spec.comment(&text));
        spec.rules.clone_from(&prose);
        if !aside.is_empty() {
            spec.comment(&aside);
            prose += &aside;
        }
        let (text, unknown, drawings) = (spec.to_string(), unknown.names(), drawings.names());
        Self { text, prose, solution, unknown, drawings, entered, remarks, ignore_unknown }
    }

    /// The `.sudoku` text, which the errors of [`read`](Self::read) point into.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The puzzle, unless it may not be the setter's.
    ///
    /// It is refused if it has a rule that is not known, or a stored solution that breaks the
    /// rules as read. It is also refused if it has drawings, or words that may be rules, while the
    /// rules as read are not proved to have one solution. That proof has a work limit of its own,
    /// which `budget` can only shorten.
    pub fn read(&self, budget: Budget) -> Result<Imported, Errors> {
        let mut notes = self.remarks.iter().map(Error::new).collect_vec();
        if !self.unknown.is_empty() {
            let message =
                format!("the puzzle has rules that cannot be read: {}", list(&self.unknown));
            notes.push(self.refuse(Error::new(message))?);
        }
        let mut puzzle = Puzzle::parse(&self.text)?;
        // What only the puzzle can show to be missing, and so is not yet in its text.
        let mut missing = Vec::new();
        if let Some(error) = self.broken_solution(&puzzle, &budget) {
            notes.push(self.refuse(self.with_prose(error))?);
            missing.push("the stored solution, which breaks these rules");
        }
        let has_words =
            prose::may_have_rules(&self.prose, puzzle.board(), || fpuzzles::explain(&puzzle));
        if self.weigh(&puzzle, has_words, &budget, &mut notes)? && has_words {
            missing.push("the rules that are only in words");
        }
        if !missing.is_empty() {
            let comments = missing.iter().map(|what| format!("# Not read: {what}\n")).join("");
            puzzle = Puzzle::parse(&format!("{}\n{comments}", self.text))?;
        }
        let missing = missing.into_iter().map(String::from);
        puzzle.unread = self.unknown.iter().chain(&self.drawings).cloned().chain(missing).collect();
        Ok(Imported { puzzle, notes: notes.into_iter().map(Error::warning).collect() })
    }

    /// Drawings, words and entered digits matter only if the puzzle needs more than was read to have
    /// one solution. Says whether it does.
    fn weigh(
        &self,
        puzzle: &Puzzle,
        has_words: bool,
        budget: &Budget,
        notes: &mut Vec<Error>,
    ) -> Result<bool, Error> {
        let may_lack_rules = has_words || !self.drawings.is_empty();
        if !may_lack_rules && self.entered == 0 {
            return Ok(false);
        }
        let drawings = list(&self.drawings);
        let work = if may_lack_rules { PROOF_WORK } else { GLANCE_WORK };
        let Some(doubt) = doubt(puzzle, budget.and_work(work)) else {
            let message =
                "the puzzle has exactly one solution without the drawings that cannot be read";
            notes.extend(
                (!drawings.is_empty()).then(|| Error::new(format!("{message}: {drawings}"))),
            );
            return Ok(false);
        };
        if may_lack_rules {
            let message = match drawings.as_str() {
                "" => format!("rules in words cannot be read, and without them the puzzle {doubt}"),
                _ => format!(
                    "the puzzle has drawings that cannot be read, and without them it {doubt}: {drawings}"
                ),
            };
            notes.push(self.refuse(self.with_prose(Error::new(message)))?);
        }
        notes.extend(match self.entered {
            0 => None,
            1 => Some(Error::new("1 entered digit was not taken as a given")),
            count => Some(Error::new(format!("{count} entered digits were not taken as givens"))),
        });
        Ok(true)
    }

    /// A reason to refuse the puzzle, which is only a note if unknown rules are to be ignored.
    fn refuse(&self, error: Error) -> Result<Error, Error> {
        if self.ignore_unknown { Ok(error) } else { Err(error.with_code(Code::UnreadRules)) }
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
        (engine.solve(budget.and_work(GLANCE_WORK)) == Outcome::None).then_some(error)
    }

    fn with_prose(&self, error: Error) -> Error {
        let words = self.prose.split_whitespace().join(" ");
        let quoted: String = words.chars().take(QUOTED_CHARACTERS).collect();
        let cut = if quoted.len() < words.len() { "…" } else { "" };
        if quoted.is_empty() { error } else { error.help(format!("The rules say: {quoted}{cut}")) }
    }
}

/// A paragraph for each kind that was not read, with a line for each of its items.
fn comments(unread: &Unread) -> impl Iterator<Item = String> {
    unread.kinds().map(|(name, items)| {
        format!("Not read: {name}{}", items.iter().map(|item| format!("\n- {item}")).join(""))
    })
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
