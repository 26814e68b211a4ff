//! Lines and arrows.

use itertools::Itertools;
use serde_json::json;

use super::writer::{Writer, names, with_value};
use crate::board::Cell;
use crate::formats::expressing::Written;
use crate::formats::fpuzzles::keys::{self, Drawing, Ends, Key};
use crate::rules::{self, Clause};

/// Writes a line as data, and as a drawing if it needs one.
pub fn line(
    writer: &mut Writer,
    key: &Key,
    (mut drawing, ends): (Option<Drawing>, Ends),
    number: Option<i64>,
    cells: &[Cell],
) -> Written {
    let default = key.rule.signature.default_number(writer.board.digits);
    let gap = number.or(default).filter(|_| key.rule == &rules::WHISPER);
    let paragraph = match gap {
        Some(gap) if Some(gap) == default => {
            format!("{}: Neighbours differ by at least {gap}.", key.legend)
        }
        Some(gap) => {
            // The user script deletes each drawing that has one of its names, and draws only the
            // default gap and the one below it again. Under any other name, the drawing stays.
            let name = if Some(gap + 1) == default { "Dutch Whispers" } else { "Other Whispers" };
            drawing = Some((name, "#FF9A00"));
            let first = cells[0];
            format!("Orange line: On the one from {first}, neighbours differ by at least {gap}.")
        }
        None => format!(
            "{}: {}",
            key.legend,
            meaning(writer, key, number.or(default) == default, cells)?
        ),
    };
    writer.say(&paragraph);
    writer.push(key.name, with_value(json!({ "lines": [names(cells)] }), gap));
    drawing.into_iter().for_each(|drawing| draw(writer, drawing, ends, cells));
    Ok(())
}

/// What a line means on the sites, unless that is not what this one means.
fn meaning(
    writer: &Writer,
    key: &Key,
    is_default: bool,
    cells: &[Cell],
) -> Result<&'static str, &'static str> {
    let (rule, board) = (key.rule, writer.board);
    let is_loose = |cell| !board.blocks().iter().any(|block| block.contains(cell));
    if rule == &rules::MODULAR {
        is_default
            .then_some("Any three cells in a row differ modulo 3.")
            .ok_or("its modulus is always 3")
    } else if rule == &rules::LOCKOUT {
        (is_default && board.rows == 9)
            .then_some("The ends differ by 4 or more, and the other digits lie outside them.")
            .ok_or("it has this rule only on a 9x9, with ends that differ by 4")
    } else if rule == &rules::REGION_SUM && cells.iter().any(is_loose) {
        Err("there, cells that are in no region do not count")
    } else {
        Ok(rule.help)
    }
}

fn draw(writer: &mut Writer, (name, colour): Drawing, ends: Ends, cells: &[Cell]) {
    let line = json!({ "lines": [names(cells)], "outlineC": colour, "width": 0.25, "fromConstraint": name });
    writer.push("line", line);
    let (ends, fill) = match ends {
        Ends::Plain => return,
        Ends::Bulb => (vec![cells[0]], colour),
        Ends::Rings => (vec![cells[0], cells[cells.len() - 1]], "#FFFFFF"),
    };
    for end in names(&ends) {
        let circle = json!({
            "cells": [end], "baseC": fill, "outlineC": colour,
            "width": 0.8, "height": 0.8, "fromConstraint": name,
        });
        writer.push("circle", circle);
    }
}

/// A thermometer of two cells.
pub fn greater(writer: &mut Writer, clause: &Clause) -> Written {
    let rising = [clause.cells()[1], clause.cells()[0]];
    line(writer, keys::only(&rules::THERMO), (None, Ends::Plain), None, &rising)
}

/// The line starts on the cell of the pill that is nearest to the shaft.
pub fn arrow(writer: &mut Writer, key: &Key, clause: &Clause) -> Written {
    let pill = clause.arguments.iter().filter_map(|argument| argument.0.as_cell()).collect_vec();
    let shaft = clause.cells();
    if !pill.is_sorted() {
        return Err("there, a pill is read from the left or from the top");
    }
    let distance =
        |cell: &&Cell| cell.row.abs_diff(shaft[0].row) + cell.column.abs_diff(shaft[0].column);
    let line = pill.iter().min_by_key(distance).into_iter().chain(shaft).copied().collect_vec();
    writer.add(key, json!({ "cells": names(&pill), "lines": [names(&line)] }));
    Ok(())
}
