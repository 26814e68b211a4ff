//! What the sites store beside the clues: names, the rules text, the solution and fog.

use serde_json::Value;

use super::Draft;
use crate::board::{Cell, DIAGONAL, ORTHOGONAL};
use crate::diagnostic::Error;
use crate::formats::json;
use crate::rules;

impl Draft {
    /// Takes one field of SudokuPad's metadata. No other name than these has a rule in it.
    pub fn set_metadata(&mut self, name: &str, value: &Value) {
        let text = json::text(value);
        let is_on = !json::is_empty(value) && text != "false";
        match name {
            "title" => self.spec.title = text,
            "author" => self.spec.author = text,
            // A link may have the same text in two places.
            "rules" | "ruleset" if self.prose.strip_suffix('\n') != Some(&text) => {
                self.prose.extend([&text, "\n"])
            }
            "solution" => self.set_solution(value),
            "antiknight" if is_on => self.state(&rules::ANTIKNIGHT, ""),
            "antiking" if is_on => self.state(&rules::ANTIKING, ""),
            "norowcol" if is_on => self.free_rows_and_columns(),
            _ => {}
        }
    }

    /// Takes each field of an object of metadata.
    pub fn set_all_metadata(&mut self, fields: &Value) {
        let fields = fields.as_object().into_iter().flatten();
        fields.for_each(|(name, value)| self.set_metadata(name, value));
    }

    /// Takes a cage that SudokuPad does not draw, and says whether it was one. Its label is
    /// metadata, such as `title: Six pack`, or it lights cells in the fog.
    pub fn take_cage(
        &mut self,
        cage: &Value,
        cells: impl FnOnce(&Self) -> Result<Vec<Cell>, Error>,
    ) -> Result<bool, Error> {
        let label = json::text(&cage["value"]);
        match (label.trim(), label.split_once(':')) {
            ("FOGLIGHT", _) => self.add_fog(cells(self)?),
            ("FOW", _) => self.add_lamps(cells(self)?),
            (_, Some((name, text))) if is_hidden(cage, name, text) => {
                self.set_metadata(&name.to_lowercase(), &text.trim().into())
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Fogs the board, but for these cells and any that were lit before.
    pub fn add_fog(&mut self, lit: Vec<Cell>) {
        self.spec.fog.get_or_insert_default().extend(lit);
    }

    /// Likewise, with the eight cells around each lit too.
    pub fn add_lamps(&mut self, lamps: Vec<Cell>) {
        let steps = [ORTHOGONAL, DIAGONAL].concat();
        let around = lamps.iter().flat_map(|&lamp| self.board().around(lamp, &steps));
        self.add_fog(around.chain(lamps.iter().copied()).collect());
    }

    /// Notes that the setter chose which cells a digit clears, which `fog` cannot say.
    pub fn skip_fog_triggers(&mut self) {
        self.remarks.push("the setter's own way of clearing the fog is not kept".into());
    }

    pub fn free_rows_and_columns(&mut self) {
        self.unknown.add("rows and columns that may repeat digits", "");
    }

    /// A list, or a string with commas or a character for each cell. Sites store 0 for a blank.
    fn set_solution(&mut self, value: &Value) {
        let digits: Vec<Option<i64>> = match value {
            Value::Array(items) => items.iter().map(|item| json::number(item).ok()).collect(),
            Value::String(text) if text.contains(',') => {
                text.split(',').map(|word| word.trim().parse().ok()).collect()
            }
            _ => json::text(value).chars().map(|c| c.to_digit(10).map(i64::from)).collect(),
        };
        if digits.len() == self.board().size() {
            self.solution = digits.into_iter().map(|digit| digit.filter(|&d| d != 0)).collect();
        }
    }
}

/// Whether a cage labelled `name:text` is metadata. Players do see a label such as `A:B`.
fn is_hidden(cage: &Value, name: &str, text: &str) -> bool {
    let is_word = |letter: fn(&u8) -> bool| !name.is_empty() && name.as_bytes().iter().all(letter);
    (is_word(u8::is_ascii_lowercase) && text.starts_with(' '))
        || (is_word(u8::is_ascii_alphabetic) && json::is_empty(&cage["cells"]))
}
