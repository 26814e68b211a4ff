//! The JSON of f-puzzles, which SudokuPad reads too.
//!
//! Rules that only the solver's user script knows are written twice, as that script does: as data,
//! and as a drawing for players. The rules text says what every mark means.

mod lines;
mod marks;

use itertools::Itertools;
use rustc_hash::FxHashSet;
use serde_json::{Value as Json, json};

use super::keys;
use crate::board::{Board, Cell, Digits};
use crate::diagnostic::{Error, Errors};
use crate::engine::Budget;
use crate::formats::export::{Written, each_clue, numbers};
use crate::puzzle::Puzzle;
use crate::rules::{Clause, Value};
use crate::solve::{Engine, Verdict};

/// Guesses for finding the solution, with which the sites can check a player's answer.
const SOLUTION_WORK: u64 = 100_000;

const FOG: &str = "A correct digit clears the fog around it.";

const NO_SUCH_RULE: &str = "it has no such rule";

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
    each_clue(puzzle, site, |clause| writer.clue(clause))?;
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
    puzzle.clues().iter().for_each(|clue| _ = writer.clue(&clue.clause));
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

struct Writer<'a> {
    puzzle: &'a Puzzle,
    board: &'a Board,
    json: Json,
    /// The paragraphs of the rules text.
    rules: Vec<String>,
}

impl<'a> Writer<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        let board = &**puzzle.board();
        let mut writer = Self { puzzle, board, json: json!({ "size": board.rows }), rules: vec![] };
        writer.grid();
        if let Some(lit) = &puzzle.fog {
            writer.json["foglight"] = names(lit).into();
            if puzzle.rules.as_ref().is_none_or(|text| text.contains(FOG)) {
                writer.say(FOG);
            }
        }
        writer
    }

    fn push(&mut self, key: &str, item: Json) {
        match &mut self.json[key] {
            Json::Array(items) => items.push(item),
            missing => *missing = json!([item]),
        }
    }

    fn say(&mut self, sentence: &str) {
        self.rules.push(sentence.into());
    }

    fn grid(&mut self) {
        let (board, blocks) = (self.board, self.board.block_of_each_cell());
        let is_default =
            board.box_shape.is_some() && board.box_shape == Board::default_box(board.rows);
        let cell =
            |block: &Option<usize>| if is_default { json!({}) } else { json!({ "region": block }) };
        self.json["grid"] =
            blocks.chunks(board.columns).map(|row| Json::from_iter(row.iter().map(cell))).collect();
        self.say(match (board.boxes.is_empty(), board.regions.is_empty()) {
            (false, _) => "Normal sudoku rules apply.",
            (true, false) => "No digit repeats in a row, a column or a region.",
            (true, true) => "No digit repeats in a row or a column.",
        });
        if !board.boxes.is_empty() {
            board.regions.iter().for_each(|region| self.extra_region(region));
        }
    }

    fn clue(&mut self, clause: &Clause) -> Written {
        let (keyword, cells, numbers) = (clause.keyword, clause.cells(), numbers(clause));
        let number = numbers.first().copied();
        match keyword {
            "given" => cells.iter().try_for_each(|&cell| self.given(cell, numbers[0])),
            "candidates" => cells.iter().try_for_each(|&cell| self.candidates(cell, &numbers)),
            "odd" | "even" | "local_minimum" | "local_maximum" => self.symbols(keyword, cells),
            "cage" | "sum" | "little_killer" => self.sum(keyword, number, cells),
            "sandwich" | "xsum" | "skyscraper" => self.outside(keyword, &numbers, cells),
            "white" | "black" | "x" | "v" => self.dot(keyword, number, cells),
            "greater" => self.line("thermo", None, &[cells[1], cells[0]]),
            "contains" => self.quadruple(&numbers, cells),
            "clone" | "same" => self.clones(clause),
            "arrow" => self.arrow(clause),
            "index" => self.index(&words(clause).concat(), cells),
            "distinct" => {
                self.extra_region(cells);
                Ok(())
            }
            _ if cells.is_empty() => self.grid_wide(keyword, &words(clause)),
            _ => self.line(keyword, number, cells),
        }
    }

    fn grid_wide(&mut self, keyword: &str, words: &[&str]) -> Written {
        for (key, rule, argument) in keys::FLAGS {
            if rule == keyword && words.iter().all(|&word| word == argument) {
                self.json[key] = true.into();
            }
        }
        match keyword {
            "diagonal" => self.say("No digit repeats on a marked diagonal."),
            "antiknight" => self.say("Cells that are a knight's move apart differ."),
            "antiking" => self.say("Cells that are a king's move apart differ."),
            "disjoint" => self.say("Cells at the same position in their boxes differ."),
            "windoku" => self.board.windows().iter().for_each(|window| self.extra_region(window)),
            "nonconsecutive" => {
                if self.clauses("white").chain(self.clauses("black")).next().is_some() {
                    return Err(
                        "there, a dot is an exception to this rule, as with `negative white`",
                    );
                }
                self.json["nonconsecutive"] = true.into();
                self.say("Cells that share an edge are not consecutive.");
            }
            "negative" => return words.iter().try_for_each(|word| self.negative(word)),
            _ => return Err(NO_SUCH_RULE),
        }
        Ok(())
    }

    fn clauses(&self, keyword: &'static str) -> impl Iterator<Item = &Clause> {
        self.puzzle.clues().iter().map(|clue| &clue.clause).filter(move |c| c.keyword == keyword)
    }

    fn negative(&mut self, mark: &str) -> Written {
        let is_named = |mark| self.clauses("negative").any(|clause| words(clause).contains(&mark));
        let (name, sentence) = match mark {
            "white" if self.clauses("white").chain(self.clauses("black")).next().is_none() => {
                return self.grid_wide("nonconsecutive", &[]);
            }
            "white" => {
                self.json["nonconsecutive"] = true.into();
                self.say("Neighbours with no dot between them are not consecutive.");
                return Ok(());
            }
            "black" if self.clauses("black").all(|dot| numbers(dot).iter().all(|&n| n == 2)) => {
                ("ratio", "Of neighbours with no dot between them, neither is twice the other.")
            }
            "black" => return Err("there, it would rule out the other ratios that dots have too"),
            _ if is_named("x") && is_named("v") => {
                ("xv", "Neighbours with no X or V between them do not sum to 10 or 5.")
            }
            _ => return Err("it has this rule only for X and V together"),
        };
        if !self.json["negative"].as_array().is_some_and(|names| names.contains(&name.into())) {
            self.push("negative", name.into());
        }
        self.say(sentence);
        Ok(())
    }
}

fn words(clause: &Clause) -> Vec<&str> {
    let arguments = clause.arguments.iter();
    arguments
        .filter_map(
            |(value, _)| if let Value::Word(word) = value { Some(word.as_str()) } else { None },
        )
        .collect()
}

/// The sites keep a clue's value as a string.
fn with_value(mut item: Json, value: Option<impl ToString>) -> Json {
    value.into_iter().for_each(|value| item["value"] = value.to_string().into());
    item
}

fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string().to_uppercase()).collect()
}
