//! SudokuPad's own two formats: `scl`, which is mostly drawings, and `scf`, a run-length classic.

pub mod compact;

use itertools::Itertools;
use serde_json::Value;

use super::draft::{Draft, derived};
use super::plain::words::base_62;
use super::{json, sketch};
use crate::board::Cell;
use crate::diagnostic::{Error, shorten};
use crate::rules;

/// A character of `scf` covers at most six of the 81 cells.
pub const SHORTEST_SCF: usize = 14;

/// Keys that hold settings of the site, or that are read before the others.
const NO_RULE: [&str; 8] =
    ["id", "cells", "regions", "cellSize", "settings", "source", "videos", "foglight"];

pub fn read(puzzle: &Value) -> Result<Draft, Error> {
    let mut draft = grid(&puzzle["cells"]).map_err(|error| json::within("`cells`", error))?;
    let regions = json::each(&puzzle["regions"], |region| cells(&draft, region));
    draft.add_regions(regions.map_err(|error| json::within("`regions`", error))?);
    // An empty list is fog with no cell lit.
    if let Some(lit) = puzzle.get("foglight").filter(|lit| !lit.is_null()) {
        draft.add_fog(cells(&draft, lit).map_err(|error| json::within("`foglight`", error))?);
    }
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
    if json::list(rows)?.iter().any(|row| row.as_array().is_none_or(|row| row.len() != width)) {
        return Err(Error::new(format!("expected {width} cells in each row")));
    }
    for cell in draft.board().cells() {
        let fields = &rows[cell.row][cell.column];
        if let Some(digit) = draft.clue_number(&fields["value"], &[cell]) {
            draft.spec.give(cell, digit);
        }
        let marks =
            ["pencilMarks", "centremarks", "candidates"].map(|key| json::text(&fields[key]));
        if marks.iter().any(|marks| !marks.is_empty()) {
            let marks = marks.iter().flat_map(|marks| marks.lines()).join(" ");
            draft.drawings.count("pencilled cell", format!("{marks}: {cell}"));
        }
    }
    Ok(draft)
}

fn field(draft: &mut Draft, key: &str, value: &Value) -> Result<(), Error> {
    match key {
        "title" | "author" | "rules" | "solution" => draft.set_metadata(key, value),
        "metadata" | "metaData" => draft.set_all_metadata(value),
        "cages" => json::list(value)?.iter().try_for_each(|item| cage(draft, item))?,
        "fogofwar" => draft.add_lamps(cells(draft, value)?),
        "triggereffect" => draft.skip_fog_triggers(),
        "diagonal+" => draft.state(&rules::DIAGONAL, "anti"),
        "diagonal-" => draft.state(&rules::DIAGONAL, "main"),
        "windoku" => draft.state(&rules::WINDOKU, ""),
        "global" => {
            for name in json::list(value)?.iter().map(json::text) {
                match name.as_str() {
                    "antiknight" | "antiking" => draft.set_metadata(&name, &true.into()),
                    // The others make exceptions for dots and letters, which are only drawn.
                    _ => draft.drawings.add(format!("the rule `{}`", shorten(&name)), ""),
                }
            }
        }
        "lines" | "arrows" | "overlays" | "underlays" => {
            for item in json::list(value)?.iter().filter(|item| !json::is_empty(item)) {
                draft.drawings.count(key.trim_end_matches('s'), sketch::item(key, item, &spell));
            }
        }
        _ => {
            for item in json::items(value) {
                let name = format!("the key `{}`", shorten(key));
                draft.unknown.add(name, sketch::item(key, item, &spell));
            }
        }
    }
    Ok(())
}

fn cage(draft: &mut Draft, cage: &Value) -> Result<(), Error> {
    draft.check_size()?;
    let listed = |draft: &Draft| cells(draft, &cage["cells"]);
    if draft.take_cage(cage, listed)? || json::is_empty(&cage["cells"]) {
        return Ok(());
    }
    let cells = listed(draft)?.into_iter().sorted().collect_vec();
    let is_hidden = !json::is_empty(&cage["hidden"]) || cage["style"] == "extraregion";
    let sum = draft.clue_number(&cage["value"], &cells);
    let sketch = || sketch::item("cages", cage, &spell);
    match (cage["unique"].as_bool(), sum) {
        (Some(true), None) if draft.board().houses().any(|house| house.1 == cells) => {}
        (Some(true), None) if is_hidden => draft.add(&rules::DISTINCT, &[], &cells),
        (Some(true), _) => derived::cage(draft, sum, &cells),
        (Some(false), Some(sum)) if !json::is_empty(&cage["sum"]) => {
            draft.add(&rules::SUM, &[sum], &cells)
        }
        (None, Some(1..)) => {
            derived::cage(draft, sum, &cells);
            let name = "what the numbered cages mean (they are taken as killer cages)";
            draft.drawings.add(name, sketch());
        }
        _ => draft.drawings.count("cosmetic cage", sketch()),
    }
    Ok(())
}

/// A place in words, by the key that it is under. A cell is its top left corner.
fn spell(key: &str, place: &Value) -> Option<String> {
    match key {
        "cells" | "cell" => {
            let (row, column) = (json::number(&place[0]).ok()?, json::number(&place[1]).ok()?);
            Some(format!("r{}c{}", row + 1, column + 1))
        }
        _ => sketch::point(&place[0], &place[1]),
    }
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
        let index = characters.next().and_then(base_62).filter(|&k| k < 60).ok_or_else(damaged)?;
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
            'x' => draft.state(&rules::DIAGONAL, ""),
            'w' => draft.state(&rules::WINDOKU, ""),
            't' => draft.spec.title = text(),
            'a' => draft.spec.author = text(),
            _ => return Err(damaged()),
        }
    }
    if filled == 81 { Ok(draft) } else { Err(damaged()) }
}
