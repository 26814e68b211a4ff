//! SudokuPad's compact notation: JSON with bare words, single quotes, short keys and no `{}`.

use std::iter::Peekable;
use std::str::Chars;

use serde_json::Value;

/// The short keys that matter to the rules, or say where a drawing is and how it looks.
const KEYS: [(&str, &str); 16] = [
    ("ce", "cells"),
    ("cs", "cellSize"),
    ("re", "regions"),
    ("ca", "cages"),
    ("v", "value"),
    ("vd", "videos"),
    ("l", "lines"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("t", "title"),
    ("wp", "wayPoints"),
    ("ct", "center"),
    ("te", "text"),
    ("c", "color"),
    ("c2", "backgroundColor"),
];

/// Reads JSON or the compact notation. Bare numbers and colours become strings.
pub fn parse(text: &str) -> Option<Value> {
    serde_json::from_str(text).or_else(|_| serde_json::from_str(&to_json(text))).ok()
}

fn to_json(text: &str) -> String {
    let mut json = String::new();
    let mut input = text.chars().peekable();
    while let Some(c) = input.next() {
        match c {
            ',' if json.ends_with(['[', ',']) => json += "{},",
            ']' if json.ends_with(',') => json += "{}]",
            '{' | '}' | '[' | ']' | ',' | ':' => json.push(c),
            '\'' | '"' => copy_string(c, &mut input, &mut json),
            _ if c.is_whitespace() => {}
            _ => {
                let mut word = String::from(c);
                word.extend(std::iter::from_fn(|| input.next_if(|&c| !"{}[],:".contains(c))));
                json += &bare(word.trim(), input.peek() == Some(&':')).to_string();
            }
        }
    }
    json
}

fn bare(word: &str, is_key: bool) -> Value {
    match word {
        _ if is_key => KEYS.iter().find(|key| key.0 == word).map_or(word, |key| key.1).into(),
        "t" | "true" => true.into(),
        "f" | "false" => false.into(),
        "null" => Value::Null,
        _ => word.into(),
    }
}

fn copy_string(quote: char, input: &mut Peekable<Chars>, json: &mut String) {
    json.push('"');
    while let Some(c) = input.next().filter(|&c| c != quote) {
        match c {
            '"' => *json += "\\\"",
            '\\' if input.next_if_eq(&'\'').is_some() => json.push('\''),
            '\\' => json.extend(std::iter::once(c).chain(input.next())),
            _ => json.push(c),
        }
    }
    json.push('"');
}
