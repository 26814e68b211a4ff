//! The statements that are only for players: `rules` and `fog`. They change no solution.

use std::collections::BTreeSet;

use super::{header, resolve};
use crate::board::{Board, Cell};
use crate::diagnostic::{Error, Span};
use crate::syntax::ast::{Call, ItemKind};

/// Each keyword, with how it is written. None is reserved: a puzzle's own rule may have its name.
const USAGE: [(&str, &str); 2] = [
    ("rules", "`rules \"…\"`, with a string for each line"),
    ("fog", "`fog` and the cells that are lit"),
];

/// The keyword in lower case and how it is written, if it is one of these.
pub fn usage(keyword: &str) -> Option<(&'static str, &'static str)> {
    USAGE.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(keyword))
}

/// What the statements say. Each adds to those before it.
#[derive(Default)]
pub struct ForPlayers {
    lines: Vec<String>,
    lit: Option<BTreeSet<Cell>>,
}

impl ForPlayers {
    pub fn read(&mut self, call: &Call, source: &str, board: &Board) -> Result<(), Error> {
        let Some((keyword, usage)) = usage(call.keyword) else { return Ok(()) };
        let misuse = || header::misuse(keyword, usage, Span::of(call.text, source));
        match (keyword, &call.arguments[..], &call.groups[..]) {
            ("rules", lines @ [_, ..], []) => lines.iter().try_for_each(|line| {
                let ItemKind::Text(text) = &line.kind else { return Err(misuse()) };
                self.lines.push(text.clone());
                Ok(())
            }),
            ("fog", [], groups) => {
                let lit = self.lit.get_or_insert_default();
                for items in groups {
                    lit.extend(resolve::group(items, source, board)?.cells);
                }
                Ok(())
            }
            _ => Err(misuse()),
        }
    }

    /// The rules text and the cells that are lit, each if it is stated.
    pub fn finish(self) -> (Option<String>, Option<Vec<Cell>>) {
        ((!self.lines.is_empty()).then(|| self.lines.join("\n")), self.lit.map(Vec::from_iter))
    }
}
