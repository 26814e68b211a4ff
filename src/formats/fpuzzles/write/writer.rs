//! The JSON and the rules text, as far as they are written.

use serde_json::{Value as Json, json};

use crate::board::{Board, Cell};
use crate::formats::fpuzzles::keys::Key;
use crate::puzzle::Puzzle;

pub const NO_SUCH_RULE: &str = "it has no such rule";

pub struct Writer<'a> {
    pub puzzle: &'a Puzzle,
    pub board: &'a Board,
    pub json: Json,
    /// The paragraphs of the rules text.
    pub rules: Vec<String>,
}

impl<'a> Writer<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let board = &**puzzle.board();
        Self { puzzle, board, json: json!({ "size": board.rows }), rules: vec![] }
    }

    /// Adds an item of a key, and explains the key.
    pub fn add(&mut self, key: &Key, item: Json) {
        self.push(key.name, item);
        self.say(key.legend);
    }

    pub fn push(&mut self, key: &str, item: Json) {
        match &mut self.json[key] {
            Json::Array(items) => items.push(item),
            missing => *missing = json!([item]),
        }
    }

    pub fn say(&mut self, sentence: &str) {
        self.rules.push(sentence.into());
    }
}

/// The sites keep a clue's value as a string.
pub fn with_value(mut item: Json, value: Option<impl ToString>) -> Json {
    value.into_iter().for_each(|value| item["value"] = value.to_string().into());
    item
}

pub fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string().to_uppercase()).collect()
}
