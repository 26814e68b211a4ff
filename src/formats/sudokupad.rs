//! SudokuPad's own two formats: `scl`, which is mostly drawings, and `scf`, a run-length classic.

use serde_json::Value;

use super::draft::Draft;
use super::json;
use crate::board::Cell;
use crate::diagnostic::Error;
use crate::diagnostic::shorten;

/// A character of `scf` covers at most six of the 81 cells.
pub const SHORTEST_SCF: usize = 14;

/// Keys that hold settings of the site, or that are read before the others.
const NO_RULE: [&str; 10] = [
    "id",
    "cells",
    "regions",
    "cellSize",
    "settings",
    "source",
    "videos",
    "foglight",
    "fogofwar",
    "triggereffect",
];

pub fn read(puzzle: &Value) -> Result<Draft, Error> {
    let mut draft = grid(&puzzle["cells"]).map_err(|error| json::within("`cells`", error))?;
    let regions = json::each(&puzzle["regions"], |region| cells(&draft, region));
    draft.add_regions(regions.map_err(|error| json::within("`regions`", error))?);
    for (key, value) in puzzle.as_object().into_iter().flatten() {
        if !json::is_empty(value) && !NO_RULE.contains(&key.as_str()) {
            let place = |error| json::within(&format!("`{}`", shorten(key)), error);
            field(&mut draft, key, value).map_err(place)?;
        }
    }
    Ok(draft)
}

fn grid(rows: &Value) -> Result<Draft, Error> {
    let (height, width) = (json::list(rows)?.len(), json::list(&rows[0])?.len());
    let mut draft = Draft::new(height as i64, width as i64, None)?;
    let mut marked = 0;
    for cell in draft.board().cells() {
        let fields = &rows[cell.row][cell.column];
        if let Some(digit) = draft.clue_number(&fields["value"]) {
            draft.spec.give(cell, digit);
        }
        let marks = ["pencilMarks", "centremarks", "candidates"];
        marked += usize::from(marks.iter().any(|&key| !json::is_empty(&fields[key])));
    }
    draft.add_drawings(marked, "pencilled cell");
    Ok(draft)
}

fn field(draft: &mut Draft, key: &str, value: &Value) -> Result<(), Error> {
    match key {
        "title" | "author" | "rules" | "solution" => draft.set_metadata(key, value),
        "metadata" | "metaData" => {
            for (name, value) in value.as_object().into_iter().flatten() {
                match name.as_str() {
                    "antiknight" | "antiking"
                        if json::text(value) != "false" && !json::is_empty(value) =>
                    {
                        draft.state(name, "")
                    }
                    "norowcol" if !json::is_empty(value) => {
                        draft.unknown.push("rows and columns that may repeat digits".into())
                    }
                    _ => draft.set_metadata(name, value),
                }
            }
        }
        "cages" => cages(draft, json::list(value)?)?,
        "diagonal+" => draft.state("diagonal", "anti"),
        "diagonal-" => draft.state("diagonal", "main"),
        "windoku" => draft.state("windoku", ""),
        "global" => {
            for name in json::list(value)?.iter().map(json::text) {
                match name.as_str() {
                    "antiknight" | "antiking" => draft.state(&name, ""),
                    // The others make exceptions for dots and letters, which are only drawn.
                    _ => draft.drawings.push(format!("the rule `{}`", shorten(&name))),
                }
            }
        }
        "lines" | "arrows" | "overlays" | "underlays" => {
            let count = json::list(value)?.iter().filter(|item| !json::is_empty(item)).count();
            draft.add_drawings(count, key.trim_end_matches('s'));
        }
        _ => draft.unknown.push(format!("the key `{}`", shorten(key))),
    }
    Ok(())
}

fn cages(draft: &mut Draft, cages: &[Value]) -> Result<(), Error> {
    let (mut guessed, mut drawn) = (0, 0);
    for cage in cages {
        if draft.take_metadata(&json::text(&cage["value"])) || json::is_empty(&cage["cells"]) {
            continue;
        }
        let mut cells = cells(draft, &cage["cells"])?;
        cells.sort();
        let is_hidden = !json::is_empty(&cage["hidden"]) || cage["style"] == "extraregion";
        let sum = draft.clue_number(&cage["value"]);
        match (cage["unique"].as_bool(), sum) {
            (Some(true), None) if draft.board().houses().any(|house| house.1 == cells) => {}
            (Some(true), None) if is_hidden => draft.add("distinct", &[], &cells),
            (Some(true), _) => draft.add("cage", sum.as_slice(), &cells),
            (Some(false), Some(sum)) if !json::is_empty(&cage["sum"]) => {
                draft.add("sum", &[sum], &cells)
            }
            (None, Some(sum)) => {
                draft.add("cage", &[sum], &cells);
                guessed += 1;
            }
            _ => drawn += 1,
        }
    }
    draft.add_drawings(drawn, "cosmetic cage");
    if guessed > 0 {
        draft.drawings.push("what the numbered cages mean (they are taken as killer cages)".into());
    }
    Ok(())
}

/// A list of `[row, column]`, both from 0.
fn cells(draft: &Draft, places: &Value) -> Result<Vec<Cell>, Error> {
    let board = draft.board();
    let cell = |place: &Value| {
        Ok(Cell::new(json::index(&place[0], board.rows)?, json::index(&place[1], board.columns)?))
    };
    // The compact notation writes an empty list as it writes an empty object.
    if json::is_empty(places) { Ok(vec![]) } else { json::each(places, cell) }
}

/// A character's index in `0-9A-Za-x` is a digit (0 for a blank) plus ten for each blank after it.
pub fn read_scf(code: &str) -> Result<Draft, Error> {
    let damaged = || Error::new("this `scf` link is damaged or cut short");
    let mut draft = Draft::classic(9)?;
    let (mut characters, mut filled) = (code.chars(), 0);
    while filled < 81 {
        let index = match characters.next().ok_or_else(damaged)? {
            c @ 'a'..='x' => c as u32 - 'a' as u32 + 36,
            c => c.to_digit(36).filter(|_| !c.is_lowercase()).ok_or_else(damaged)?,
        };
        if index % 10 > 0 {
            draft.spec.give(draft.board().cell(filled), i64::from(index % 10));
        }
        filled += 1 + index as usize / 10;
    }
    // A text runs to the next `*`, and `**` is a star in it.
    let options = characters.as_str().replace("**", "\0");
    let mut options = options.chars();
    while let Some(option) = options.next() {
        let mut text =
            || options.by_ref().take_while(|&c| c != '*').collect::<String>().replace('\0', "*");
        match option {
            '*' => {}
            'x' => draft.state("diagonal", ""),
            'w' => draft.state("windoku", ""),
            't' => draft.spec.title = text(),
            'a' => draft.spec.author = text(),
            _ => return Err(damaged()),
        }
    }
    if filled == 81 { Ok(draft) } else { Err(damaged()) }
}
