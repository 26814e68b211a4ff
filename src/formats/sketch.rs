//! One line of words for an item of JSON that was not read: its label, its colour and its cells.

use itertools::Itertools;
use serde_json::Value;

use super::json;
use crate::diagnostic::shorten;

/// The fields that tell one drawing from another, on any of the sites.
const LOOKS: [&str; 11] = [
    "value",
    "values",
    "digits",
    "text",
    "direction",
    "c",
    "color",
    "outlineC",
    "baseC",
    "backgroundColor",
    "fill",
];

/// Spells a value that is under some key, if in its format that is a place.
pub type Speller<'a> = &'a dyn Fn(&str, &Value) -> Option<String>;

/// An item that is under `key`, as in "12 #67F067: r1c1 r1c2 | r2c1 r2c2".
pub fn item(key: &str, item: &Value, spell: Speller) -> String {
    labelled(item, places(key, item, spell).join(" | "))
}

/// The label and the colours among `fields`, and then the places.
pub fn labelled(fields: &Value, places: String) -> String {
    let looks = LOOKS.iter().map(|&key| json::text(&fields[key]).replace('\n', " "));
    let looks = looks.filter(|text| !text.trim().is_empty()).map(|text| shorten(&text)).join(" ");
    [looks, places].iter().filter(|part| !part.is_empty()).join(": ")
}

/// Each place and each list of places, however deep in a value.
pub fn places(key: &str, value: &Value, spell: Speller) -> Vec<String> {
    if let Some(place) = spell(key, value) {
        return vec![place];
    }
    match value {
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, field)| places(key, field, spell)).collect()
        }
        Value::Array(items) => match items.iter().map(|item| spell(key, item)).collect() {
            Some::<Vec<String>>(list) if !list.is_empty() => vec![list.join(" ")],
            _ => items.iter().flat_map(|item| places(key, item, spell)).collect(),
        },
        _ => vec![],
    }
}

/// The cell that has a point, which is measured in cells from the top left corner of the grid. A
/// point on an edge or at a corner is the cells around it, as in `r1c1/r1c2`.
pub fn point(down: &Value, right: &Value) -> Option<String> {
    let touched = |value: &Value| {
        let at = value.as_f64().or_else(|| value.as_str()?.parse().ok())?;
        Some([at - 0.1, at + 0.1].map(|at| (at + 1.0).floor() as i64).into_iter().dedup())
    };
    let cells = touched(down)?.cartesian_product(touched(right)?);
    Some(cells.map(|(row, column)| format!("r{row}c{column}")).join("/"))
}
