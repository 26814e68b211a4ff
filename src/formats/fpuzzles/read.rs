//! The JSON of f-puzzles, with the keys that its solver's user scripts add.

use itertools::Itertools;
use serde_json::Value;

use crate::board::{Board, Cell};
use crate::diagnostic::Error;
use crate::diagnostic::shorten;
use crate::formats::derived::{self, Relation};
use crate::formats::draft::{Draft, STRAIGHT};
use crate::formats::fpuzzles::keys::{self, CELLS, FLAGS, INDEXERS, LINES, OUTSIDE};
use crate::formats::json;

/// Keys that hold settings of the site, or that are read before or after the others.
const NO_RULE: [&str; 11] = [
    "size",
    "grid",
    "negative",
    "nonconsecutive",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
    "fogofwar",
    "foglight",
    "triggereffect",
];

/// A drawing with one of these fields only shows a constraint that is there as data too.
const SHOWS_A_CONSTRAINT: [&str; 4] =
    ["fromConstraint", "isNewConstraint", "isLLConstraint", "fromRangskSolver"];

pub fn read(puzzle: &Value) -> Result<Draft, Error> {
    let side = json::number(&puzzle["size"]).map_err(|error| json::within("`size`", error))?;
    let mut draft = Draft::new(side, side, None)?;
    grid(&mut draft, &puzzle["grid"]).map_err(|error| json::within("`grid`", error))?;
    for (key, value) in puzzle.as_object().into_iter().flatten() {
        if !json::is_empty(value) && !NO_RULE.contains(&key.as_str()) {
            let place = |error| json::within(&format!("`{}`", shorten(key)), error);
            field(&mut draft, key, value).map_err(place)?;
        }
    }
    negatives(&mut draft, puzzle)?;
    Ok(draft)
}

fn grid(draft: &mut Draft, rows: &Value) -> Result<(), Error> {
    let side = draft.board().rows;
    let is_row = |row: &Value| row.as_array().is_some_and(|row| row.len() == side);
    if !is_row(rows) || !json::list(rows)?.iter().all(is_row) {
        return Err(Error::new(format!("expected {side} rows of {side} cells")));
    }
    let (height, width) = Board::default_box(side).unwrap_or((1, side));
    let (mut regions, mut coloured) = (Vec::new(), 0);
    for cell in draft.board().cells() {
        let fields = &rows[cell.row][cell.column];
        if json::flag(&fields["given"])? && !json::is_empty(&fields["value"]) {
            draft.spec.give(cell, json::number(&fields["value"])?);
        }
        if !json::is_empty(&fields["givenPencilMarks"]) {
            draft.restrict(cell, &json::each(&fields["givenPencilMarks"], json::number)?);
        }
        regions.push(match fields.get("region") {
            None => Some((cell.row / height * height + cell.column / width) as i64),
            Some(region) => json::optional_number(region)?,
        });
        coloured +=
            usize::from(!json::is_empty(&fields["c"]) || !json::is_empty(&fields["cArray"]));
    }
    draft.add_regions(draft.grouped(regions));
    draft.add_drawings(coloured, "coloured cell");
    Ok(())
}

fn field(draft: &mut Draft, key: &str, value: &Value) -> Result<(), Error> {
    if let Some((_, keyword, word)) = FLAGS.iter().find(|flag| flag.0 == key) {
        json::flag(value)?;
        draft.state(keyword, word);
        return Ok(());
    }
    match key {
        "title" | "author" | "ruleset" | "solution" => draft.set_metadata(key, value),
        "metadata" => {
            let fields = value.as_object().into_iter().flatten();
            fields.for_each(|(name, value)| draft.set_metadata(name, value));
        }
        "line" | "cage" | "circle" | "rectangle" | "text" => {
            let mut count = 0;
            for item in json::list(value)? {
                let is_shown = SHOWS_A_CONSTRAINT.iter().any(|&key| !json::is_empty(&item[key]));
                let is_metadata = key == "cage" && draft.take_metadata(&json::text(&item["value"]));
                count += usize::from(!is_shown && !is_metadata);
            }
            draft.add_drawings(count, &format!("cosmetic {key}"));
        }
        _ => {
            let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
            for item in items {
                draft.check_size()?;
                if !constraint(draft, key, item)? {
                    draft.unknown.push(format!("the constraint `{}`", shorten(key)));
                    break;
                }
            }
        }
    }
    Ok(())
}

/// Reads one item of a key, and says whether the key is known.
fn constraint(draft: &mut Draft, key: &str, item: &Value) -> Result<bool, Error> {
    let find = |table| keys::meaning(table, key);
    if let Some(keyword) = find(&LINES) {
        let number = json::optional_number(&item["value"])?;
        if key == "lockout" && number.is_none() && draft.board().rows != 9 {
            return Ok(false);
        }
        for cells in lines(draft, item)? {
            draft.add(keyword, number.as_slice(), &cells);
        }
    } else if let Some(keyword) = find(&CELLS) {
        draft.add(keyword, &[], &[cell(draft, &item["cell"])?]);
    } else if let Some(kind) = find(&INDEXERS) {
        draft.add_index(kind, cells(draft, &item["cells"])?);
    } else if let Some(keyword) = find(&OUTSIDE) {
        outside(draft, keyword, item, STRAIGHT)?;
    } else {
        return other_constraint(draft, key, item);
    }
    Ok(true)
}

fn other_constraint(draft: &mut Draft, key: &str, item: &Value) -> Result<bool, Error> {
    let listed = |draft: &Draft| cells(draft, &item["cells"]);
    match key {
        "killercage" => {
            let sum = draft.clue_number(&item["value"]).filter(|&sum| sum != 0);
            draft.add("cage", sum.as_slice(), &listed(draft)?);
        }
        "extraregion" => draft.add("distinct", &[], &listed(draft)?),
        "difference" | "ratio" => {
            let keyword = if key == "ratio" { "black" } else { "white" };
            draft.add(keyword, json::optional_number(&item["value"])?.as_slice(), &listed(draft)?);
        }
        "xv" => match json::text(&item["value"]).trim().to_lowercase().as_str() {
            "" => {}
            keyword @ ("x" | "v") => draft.add(keyword, &[], &listed(draft)?),
            _ => return Err(json::unexpected("X or V", &item["value"])),
        },
        "quadruple" => match json::each(&item["values"], json::number)? {
            digits if digits.is_empty() => {}
            digits => draft.add("contains", &digits, &listed(draft)?),
        },
        "clone" => {
            draft.add_compared("clone", vec![listed(draft)?, cells(draft, &item["cloneCells"])?])
        }
        "arrow" => {
            let pill = listed(draft)?;
            for line in lines(draft, item)? {
                draft.add_arrow(&pill, line.get(1..).unwrap_or(&[]));
            }
        }
        "littlekillersum" => {
            let step = match json::text(&item["direction"]).trim().to_uppercase().as_str() {
                "UL" => (-1, -1),
                "UR" => (-1, 1),
                "DL" => (1, -1),
                "DR" => (1, 1),
                _ => return Err(json::unexpected("UL, UR, DL or DR", &item["direction"])),
            };
            outside(draft, "little_killer", item, &[step])?;
        }
        _ => return Ok(false),
    }
    Ok(true)
}

fn outside(
    draft: &mut Draft,
    keyword: &str,
    item: &Value,
    steps: &[(isize, isize)],
) -> Result<(), Error> {
    let Some(number) = draft.clue_number(&item["value"]) else { return Ok(()) };
    let cells = place(&item["cell"]).and_then(|place| draft.seen_from(place, steps));
    let cells = cells.ok_or_else(|| json::unexpected("a cell outside the grid", &item["cell"]))?;
    draft.add(keyword, &[number], &cells);
    Ok(())
}

/// The rules about the pairs that have no mark, once all marks are known.
fn negatives(draft: &mut Draft, puzzle: &Value) -> Result<(), Error> {
    let dots = derived::marked(draft, &["white", "black"]);
    if json::flag(&puzzle["nonconsecutive"])? {
        derived::forbid(draft, Relation::Difference, &[1], &dots);
    }
    for name in json::list(&puzzle["negative"])?.iter().map(json::text).unique() {
        match name.as_str() {
            "foglight" => {}
            "xv" => draft.state("negative", "x v"),
            "ratio" => {
                let ratio = |dot: &Value| Ok(json::optional_number(&dot["value"])?.unwrap_or(2));
                let ratios = json::each(&puzzle["ratio"], ratio)?.into_iter().sorted().dedup();
                let ratios: Vec<i64> = ratios.pad_using(1, |_| 2).collect();
                derived::forbid(draft, Relation::Ratio, &ratios, &dots);
            }
            other => draft.unknown.push(format!("the negative constraint `{}`", shorten(other))),
        }
    }
    Ok(())
}

/// The row and column of `R3C10`, which may be just outside the grid.
fn place(name: &Value) -> Option<(i64, i64)> {
    let (row, column) = name.as_str()?.trim().strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    Some((row.parse::<u8>().ok()?.into(), column.parse::<u8>().ok()?.into()))
}

fn cell(draft: &Draft, name: &Value) -> Result<Cell, Error> {
    let cell = place(name).and_then(|(row, column)| draft.cell(row, column));
    cell.ok_or_else(|| json::unexpected("a cell of the grid", name))
}

/// A list of cells, which must be there.
fn cells(draft: &Draft, names: &Value) -> Result<Vec<Cell>, Error> {
    json::each(json::present(names, "a list of cells")?, |name| cell(draft, name))
}

fn lines(draft: &Draft, item: &Value) -> Result<Vec<Vec<Cell>>, Error> {
    json::each(json::present(&item["lines"], "a list of lines")?, |line| cells(draft, line))
}
