//! Lines and arrows.

use itertools::Itertools;
use serde_json::json;

use super::keys::{self, LINES};
use super::{NO_SUCH_RULE, Writer, names, with_value};
use crate::board::Cell;
use crate::formats::export::Written;
use crate::rules::{self, Clause, Value};

/// How a line looks: in words, and then, if the sites do not draw it themselves, the name by which
/// the solver's user script knows it and its colour.
fn look(keyword: &str) -> (&'static str, Option<(&'static str, &'static str)>) {
    match keyword {
        "thermo" => ("Grey thermometer", None),
        "palindrome" => ("Grey line", None),
        "between" => ("Grey line between circles", None),
        "slow_thermo" => ("Blue thermometer", Some(("Slow Thermometer", "#6495ED"))),
        "renban" => ("Pink line", Some(("Renban", "#F067F0"))),
        "whisper" => ("Green line", Some(("German Whispers", "#67F067"))),
        "region_sum" => ("Light blue line", Some(("Region Sum Line", "#2ECBFF"))),
        "entropic" => ("Peach line", Some(("Entropic Line", "#FFCCAA"))),
        "modular" => ("Teal line", Some(("Modular Line", "#33BBBB"))),
        "zipper" => ("Lavender line", Some(("Zipper Line", "#CDB1EC"))),
        "nabner" => ("Yellow line", Some(("Nabner", "#C9C883"))),
        "double_arrow" => ("Red line between circles", Some(("Double Arrow", "#C54B8B"))),
        _ => ("Brown line between circles", Some(("Lockout", "#B08968"))),
    }
}

impl Writer<'_> {
    pub(super) fn line(&mut self, keyword: &str, number: Option<i64>, cells: &[Cell]) -> Written {
        let key = keys::key(&LINES, keyword).ok_or(NO_SUCH_RULE)?;
        let half = self.board.rows.div_ceil(2) as i64;
        let gap = (keyword == "whisper").then(|| number.unwrap_or(half));
        let (mut name, mut drawing) = look(keyword);
        let meaning = match (keyword, gap) {
            ("modular", _) if number.is_some_and(|modulus| modulus != 3) => {
                return Err("its modulus is always 3");
            }
            ("lockout", _) if number.is_some_and(|gap| gap != 4) || self.board.rows != 9 => {
                return Err("it has this rule only on a 9x9, with ends that differ by 4");
            }
            ("modular", _) => "Any three cells in a row differ modulo 3.".into(),
            ("lockout", _) => {
                "The ends differ by 4 or more, and the other digits lie outside them.".into()
            }
            (_, Some(gap)) if gap == half => format!("Neighbours differ by at least {gap}."),
            (_, Some(gap)) => {
                // The user script deletes each drawing that has one of its names, and draws only
                // whispers of these two gaps again. Under any other name, the drawing stays.
                let kind = if gap == half - 1 { "Dutch Whispers" } else { "Other Whispers" };
                (name, drawing) = ("Orange line", Some((kind, "#FF9A00")));
                format!("On the one from {}, neighbours differ by at least {gap}.", cells[0])
            }
            _ => rules::find(keyword).ok_or(NO_SUCH_RULE)?.help.into(),
        };
        self.say(&format!("{name}: {meaning}"));
        self.push(key, with_value(json!({ "lines": [names(cells)] }), gap));
        drawing.into_iter().for_each(|drawing| self.draw(keyword, drawing, cells));
        Ok(())
    }

    fn draw(&mut self, keyword: &str, (name, colour): (&str, &str), cells: &[Cell]) {
        self.push("line", json!({ "lines": [names(cells)], "outlineC": colour, "width": 0.25, "fromConstraint": name }));
        let (ends, fill) = match keyword {
            "slow_thermo" => (vec![cells[0]], colour),
            "double_arrow" | "lockout" => (vec![cells[0], cells[cells.len() - 1]], "#FFFFFF"),
            _ => return,
        };
        for end in names(&ends) {
            let circle = json!({
                "cells": [end], "baseC": fill, "outlineC": colour,
                "width": 0.8, "height": 0.8, "fromConstraint": name,
            });
            self.push("circle", circle);
        }
    }

    /// The line starts on the cell of the pill that is nearest to the shaft.
    pub(super) fn arrow(&mut self, clause: &Clause) -> Written {
        let cell = |(value, _): &(Value, _)| {
            if let Value::Cell(cell) = value { Some(*cell) } else { None }
        };
        let (pill, shaft) =
            (clause.arguments.iter().filter_map(cell).collect_vec(), clause.cells());
        if !pill.is_sorted() {
            return Err("there, a pill is read from the left or from the top");
        }
        let distance =
            |cell: &&Cell| cell.row.abs_diff(shaft[0].row) + cell.column.abs_diff(shaft[0].column);
        let line = pill.iter().min_by_key(distance).into_iter().chain(shaft).copied().collect_vec();
        self.push("arrow", json!({ "cells": names(&pill), "lines": [names(&line)] }));
        self.say("The digits along an arrow sum to the number in its circle or pill.");
        Ok(())
    }
}
