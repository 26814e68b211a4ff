//! The JSON of f-puzzles, which SudokuPad reads too.
//!
//! Rules that only the solver's user script knows are written twice, as that script does: as data,
//! and as a drawing for players. The rules text says what every mark means.

mod grid;
mod lines;
mod marks;
mod writer;

use itertools::Itertools;
use rustc_hash::FxHashSet;
use serde_json::{Value as Json, json};

use super::keys::{self, Ends, Form, Key};
use crate::board::Digits;
use crate::diagnostic::{Error, Errors};
use crate::engine::Budget;
use crate::formats::expressing::{Written, each_clue};
use crate::puzzle::{Clue, Puzzle};
use crate::rules::{self, Clause, Descriptor};
use crate::solve::{Engine, Verdict};
use writer::{NO_SUCH_RULE, Writer, names};

/// Guesses for finding the solution, with which the sites can check a player's answer.
const SOLUTION_WORK: u64 = 100_000;

type Write = fn(&mut Writer, &Clause) -> Written;

/// The rules that have no key of their own, and how each is written all the same.
const WITHOUT_A_KEY: [(&Descriptor, Write); 8] = [
    (&rules::GIVEN, grid::given),
    (&rules::CANDIDATES, grid::candidates),
    (&rules::WINDOKU, grid::windoku),
    (&rules::NONCONSECUTIVE, grid::nonconsecutive),
    (&rules::NEGATIVE, grid::negative),
    (&rules::SUM, marks::sum),
    (&rules::SAME, marks::same),
    (&rules::GREATER, lines::greater),
];

pub fn write(puzzle: &Puzzle, site: &str) -> Result<Json, Errors> {
    let board = &**puzzle.board();
    let side = board.rows;
    if !(3..=16).contains(&side)
        || board.columns != side
        || board.digits != (Digits { low: 1, high: side as i64 })
    {
        return Err(Error::new(format!("{site} cannot express this board"))
            .help("it has square grids from 3x3 to 16x16, whose digits run from 1 to the side")
            .into());
    }
    let mut writer = Writer::new(puzzle);
    grid::board(&mut writer);
    each_clue(puzzle, site, |it| clue(&mut writer, it))?;
    let Writer { mut json, rules, .. } = writer;
    json["ruleset"] = rules_text(puzzle.rules.as_deref(), &rules).into();
    for (key, text) in [("title", &puzzle.title), ("author", &puzzle.author)] {
        text.iter().for_each(|text| json[key] = text.as_str().into());
    }
    if let Verdict::Unique(grid) = Engine::new(puzzle).check(Budget::work(SOLUTION_WORK)) {
        json["solution"] = grid.digits().into();
    }
    Ok(json)
}

/// The paragraphs with which a link would explain the puzzle's rules, as far as it can have them.
pub fn explain(puzzle: &Puzzle) -> Vec<String> {
    let mut writer = Writer::new(puzzle);
    grid::board(&mut writer);
    puzzle.clues().iter().for_each(|it| _ = clue(&mut writer, it));
    writer.rules
}

/// The setter's words, and then each paragraph that they lack. The setter's words stand in for the
/// first, which is about the houses. The others stay, since some rules have no mark to go by.
fn rules_text(setters: Option<&str>, paragraphs: &[String]) -> String {
    let Some(setters) = setters else { return paragraphs.iter().unique().join("\n\n") };
    let said: FxHashSet<&str> = setters.lines().collect();
    let unsaid = paragraphs[1..].iter().map(String::as_str).filter(|text| !said.contains(text));
    std::iter::once(setters).chain(unsaid.unique()).join("\n\n")
}

fn clue(writer: &mut Writer, clue: &Clue) -> Written {
    let (rule, words) = (clue.rule().ok_or(NO_SUCH_RULE)?, clue.clause.words());
    if let Some((_, write)) = WITHOUT_A_KEY.iter().find(|row| row.0 == rule) {
        return write(writer, &clue.clause);
    }
    let mut keys = keys::of(rule, &words).peekable();
    keys.peek().ok_or(NO_SUCH_RULE)?;
    keys.try_for_each(|key| item(writer, key, &clue.clause))
}

fn item(writer: &mut Writer, key: &Key, clause: &Clause) -> Written {
    let (cells, number) = (clause.cells(), clause.numbers().pop());
    match key.form {
        Form::Switch => {
            writer.json[key.name] = true.into();
            writer.say(key.legend);
        }
        Form::Cell => names(cells).iter().for_each(|cell| writer.add(key, json!({ "cell": cell }))),
        Form::Region => writer.add(key, json!({ "cells": names(cells) })),
        Form::Indexer(drawing) => marks::indexer(writer, key, drawing, cells),
        Form::Cage => marks::cage(writer, clause)?,
        Form::Dot => marks::dot(writer, key, number, cells)?,
        Form::Letter => marks::dot(writer, key, Some(key.rule.keyword.to_uppercase()), cells)?,
        Form::Quadruple => marks::quadruple(writer, key, clause)?,
        Form::Clone => marks::clones(writer, clause)?,
        Form::Arrow => lines::arrow(writer, key, clause)?,
        Form::Line(drawing, ends) => lines::line(writer, key, (drawing, ends), number, cells)?,
        Form::Set(drawing) => lines::line(writer, key, (Some(drawing), Ends::Plain), None, cells)?,
        Form::Outside(frame) => marks::outside(writer, key, frame, clause)?,
        Form::Diagonal => marks::sum(writer, clause)?,
    }
    Ok(())
}
