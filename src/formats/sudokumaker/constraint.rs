//! One entry of a puzzle's `constraints`: its type and its fields.

use serde_json::Value;

use super::places;
use crate::board::Board;
use crate::diagnostic::{Error, shorten};
use crate::formats::draft::Unread;
use crate::formats::{json, sketch};

pub const GIVENS: i64 = 0;
pub const REGIONS: i64 = 1;
pub const MAIN_DIAGONAL: i64 = 10;
pub const ANTIDIAGONAL: i64 = 11;
pub const ANTIKING: i64 = 12;
pub const ANTIKNIGHT: i64 = 13;
pub const DISJOINT: i64 = 14;
pub const NONCONSECUTIVE: i64 = 15;
pub const GLOBAL_ENTROPY: i64 = 16;
pub const EVEN: i64 = 100;
pub const ODD: i64 = 101;
pub const MAXIMUM: i64 = 102;
pub const MINIMUM: i64 = 103;
pub const DIFFERENCE: i64 = 200;
pub const RATIO: i64 = 201;
pub const XV: i64 = 202;
pub const THERMOMETER: i64 = 300;
pub const KILLER: i64 = 301;
pub const CLONE: i64 = 302;
pub const QUADRUPLE: i64 = 303;
pub const LOOK_AND_SAY: i64 = 304;
pub const DIFFERENT: i64 = 305;
pub const COUNTING_CIRCLES: i64 = 306;
pub const RENBAN: i64 = 400;
pub const WHISPER: i64 = 401;
pub const PALINDROME: i64 = 402;
pub const BETWEEN: i64 = 403;
pub const REGION_SUM: i64 = 404;
pub const SEQUENCE: i64 = 405;
pub const ENTROPY: i64 = 406;
pub const LOCKOUT: i64 = 407;
pub const ARROW: i64 = 408;
pub const DOUBLE_ARROW: i64 = 409;
pub const LITTLE_KILLER: i64 = 500;
pub const SANDWICH: i64 = 501;
pub const XSUM: i64 = 502;
pub const SKYSCRAPER: i64 = 503;
pub const NUMBERED_ROOM: i64 = 504;
pub const ROW_INDEXER: i64 = 600;
pub const COLUMN_INDEXER: i64 = 601;
pub const SCRIPT: i64 = 1000;
pub const COSMETIC_LINE: i64 = 2000;
pub const COSMETIC_CAGE: i64 = 2001;
pub const COSMETIC_SYMBOL: i64 = 2002;
pub const ROWS_AND_COLUMNS: i64 = 2003;
pub const FOG_LIGHTS: i64 = 4000;
pub const FOG_TRIGGERS: i64 = 4001;

/// The fields that list a constraint's items. A script has them in its `input`.
const LISTS: [&str; 6] = ["lines", "cages", "clues", "thermometers", "bulbsWithArrows", "groups"];

#[derive(Clone, Copy)]
pub struct Constraint<'a> {
    pub kind: i64,
    pub fields: &'a Value,
}

impl<'a> Constraint<'a> {
    /// What a message calls it.
    pub fn name(self) -> String {
        let what = match self.kind {
            SCRIPT => "the script".into(),
            kind => format!("the constraint of type {kind}"),
        };
        match self.fields["name"].as_str().or(self.fields["definition"]["name"].as_str()) {
            Some(name) => format!("{what} `{}`", shorten(name)),
            None => what,
        }
    }

    /// The items of a list that must be there.
    pub fn items(self, key: &str) -> Result<&'a [Value], Error> {
        json::list(json::present(&self.fields[key], &format!("a list of `{key}`"))?)
    }

    /// Lists each of its items as not read, under a name.
    pub fn skip(self, name: &str, board: &Board, unread: &mut Unread) {
        self.sketches(board).into_iter().for_each(|item| unread.add(name, item));
    }

    /// A line of words for each of its items, or one for the whole.
    pub fn sketches(self, board: &Board) -> Vec<String> {
        let fields = self.fields.get("input").unwrap_or(self.fields);
        let spell = |key: &str, value: &Value| places::spell(board, key, value);
        // The `groups` of a global rule are sets of digits.
        let list = LISTS.iter().find_map(|&key| Some((key, fields[key].as_array()?)));
        match list.filter(|_| self.kind != GLOBAL_ENTROPY) {
            Some((key, items)) if !items.is_empty() => {
                let sketch = |item| sketch::item(key, item, &spell);
                items.iter().map(|item| sketch::labelled(&fields["style"], sketch(item))).collect()
            }
            _ => vec![sketch::item("cells", &fields["cells"], &spell)],
        }
    }
}
