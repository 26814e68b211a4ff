//! The SAT and pseudo-Boolean competitions: a status after `s`, literals after `v`, and objective
//! values after `o`, among any other lines. MiniSat's file is the same without the letters.

use super::lines::Lines;
use super::reader::{Format, Reading};
use crate::model::decode::DecodeError;
use crate::model::decode::report::{Point, Report, Status, number};

pub const TEXT: Format = Format { opens, read: |lines, _| read(lines) };

/// A CNF model, whose clauses could pass for values.
pub const MODEL: Format = Format {
    opens: |line| line.starts_with("p cnf "),
    read: |_, _| Err(DecodeError::Unrecognised),
};

pub fn is_comment(line: &str) -> bool {
    tagged(line, 'c').is_some()
}

fn opens(line: &str) -> bool {
    // Without a letter or a status, only negations tell literals from a row of a grid.
    let counts_up =
        || line.contains('-') && words(line).map(variable).take(3).eq([1, 2, 3].map(Some));
    status(line).is_some()
        || tagged(line, 's').is_some_and(|cut| STATUSES.iter().any(|(it, _)| it.starts_with(cut)))
        || tagged(line, 'o').is_some_and(|value| value.parse::<i64>().is_ok())
        || tagged(line, 'v').is_some_and(are_literals)
        || counts_up()
}

/// What follows the letter that a line starts with.
fn tagged(line: &str, letter: char) -> Option<&str> {
    let rest = line.strip_prefix([letter, letter.to_ascii_uppercase()])?;
    (rest.is_empty() || rest.starts_with([' ', '\t'])).then(|| rest.trim_ascii_start())
}

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Optimal,
    Satisfiable,
    Unsatisfiable,
    Unknown,
}

const STATUSES: [(&str, Verdict); 7] = [
    ("OPTIMUM FOUND", Verdict::Optimal),
    ("SATISFIABLE", Verdict::Satisfiable),
    ("UNSATISFIABLE", Verdict::Unsatisfiable),
    ("UNKNOWN", Verdict::Unknown),
    ("INDETERMINATE", Verdict::Unknown),
    ("TIMEOUT", Verdict::Unknown),
    ("UNSUPPORTED", Verdict::Unknown),
];

fn status(line: &str) -> Option<Verdict> {
    match line {
        // MiniSat's file, and the end of its log.
        "SAT" | "SATISFIABLE" => Some(Verdict::Satisfiable),
        "UNSAT" | "UNSATISFIABLE" => Some(Verdict::Unsatisfiable),
        // CaDiCaL has its status in a comment.
        "INDET" | "INDETERMINATE" | "c UNKNOWN" => Some(Verdict::Unknown),
        _ => {
            let words = tagged(line, 's')?;
            STATUSES.iter().find(|(it, _)| it.eq_ignore_ascii_case(words)).map(|it| it.1)
        }
    }
}

/// Scripts print lists with commas and brackets.
fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t', ',', '[', ']']).filter(|word| !word.is_empty())
}

/// The number in a literal such as `-7` or `x7`.
fn variable(literal: &str) -> Option<usize> {
    number(literal.strip_prefix(['-', '~']).unwrap_or(literal))
}

/// It goes by the characters alone, so that a bad literal is reported and not skipped.
fn are_literals(line: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    line.contains(is_digit) && line.chars().all(|c| is_digit(c) || "-~xX \t,[]".contains(c))
}

/// The lists of literals in a file. A solver that enumerates or optimises may print many.
#[derive(Default)]
struct Answers<'a> {
    points: Vec<Point<'a>>,
    /// Whether more literals may belong to the last list.
    is_open: bool,
}

impl<'a> Answers<'a> {
    fn add(&mut self, literal: &'a str) -> Option<()> {
        if variable(literal)? == 0 {
            self.is_open = false;
            return Some(());
        }
        let name = literal.trim_start_matches(['-', '~']);
        // No 0 ends a pseudo-Boolean list, so the next shows only by starting again.
        if !self.is_open || self.points.last()?[0].0 == name {
            self.points.push(Point::new());
        }
        self.is_open = true;
        self.points.last_mut()?.push((name.into(), f64::from(name == literal)));
        Some(())
    }

    /// Drops a last literal that is out of order, and so has lost some digits with the file's end.
    fn drop_stump(&mut self) {
        let mut all = self.points.iter().flatten().rev().map(|(name, _)| number(name));
        if self.is_open && all.next() <= all.next() {
            self.points.last_mut().map(Point::pop);
            self.points.pop_if(|point| point.is_empty());
        }
    }
}

fn read(mut lines: Lines) -> Reading {
    let (mut answers, mut verdicts, mut objective) = (Answers::default(), Vec::new(), None);
    let ends_in_word = lines.rest().ends_with(|c: char| c.is_ascii_digit());
    while let Some(line) = lines.next() {
        // A line without its `v` is MiniSat's, or the rest of one that was wrapped.
        let is_bare = || (answers.is_open || answers.points.is_empty()) && are_literals(line);
        if let Some(literals) = tagged(line, 'v').or_else(|| is_bare().then_some(line)) {
            words(literals).try_for_each(|word| answers.add(word)).ok_or_else(|| lines.fault())?;
        } else if let Some(verdict) = status(line) {
            verdicts.push(verdict);
            answers.is_open = false;
        } else if let Some(value) = tagged(line, 'o') {
            objective = Some(lines.number(value)?);
            answers.is_open = false;
        } else if tagged(line, 's').is_some_and(|words| !words.starts_with("SOLUTIONS")) {
            return Err(lines.fault());
        }
    }
    if ends_in_word {
        answers.drop_stump();
    }
    let Answers { mut points, is_open } = answers;
    // Each answer improves on the one before.
    if objective.is_some() {
        points.reverse();
    }
    let status = overall(&verdicts, points.len())?;
    Ok(Report { status, points, objective, whole: !is_open, numbered: true })
}

/// The status of a file with these status lines and so many answers.
fn overall(verdicts: &[Verdict], answers: usize) -> Result<Status, DecodeError> {
    use Verdict::*;
    let is_solved = |verdict: &&Verdict| matches!(verdict, Optimal | Satisfiable);
    if verdicts.iter().filter(is_solved).count() > answers {
        return Err(DecodeError::no_values());
    }
    Ok(match verdicts {
        [Optimal] => Status::Optimal,
        [Unsatisfiable] => Status::Infeasible,
        [Unknown, ..] if answers == 0 => Status::Stopped("unknown".into()),
        // A solver that enumerates ends with "unsatisfiable".
        [earlier @ .., _] if earlier.contains(&Unsatisfiable) => return Err(DecodeError::joined()),
        _ => Status::Unstated,
    })
}
