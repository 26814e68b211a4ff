//! A document: its board, its cells, and each constraint in turn.

use itertools::Itertools;
use serde_json::Value;

use super::constraint::{self as kind, Constraint};
use super::{dots, lines, marks, places};
use crate::board::Digits;
use crate::diagnostic::{Error, shorten};
use crate::formats::draft::{Draft, derived};
use crate::formats::{json, sketch};
use crate::rules;

/// The highest digit of a custom board that states none, whatever its size.
const CUSTOM_HIGHEST: i64 = 9;

/// The patterns by which a correct digit usually clears fog: its cell, and the eight around it.
const USUAL_FOG: [i64; 3] = [0, 1, 2];

/// Reads a document, or the puzzle in one. Old versions call the puzzle `sudoku`.
pub fn read(document: &Value) -> Result<Draft, Error> {
    let mut puzzle = ["puzzle", "sudoku"].iter().find_map(|key| document.get(key));
    let version = json::text(&document["formatVersion"]);
    let upgraded = puzzle.filter(|_| version == "1.0.0").map(without_zeros);
    puzzle = upgraded.as_ref().or(puzzle);
    let puzzle = puzzle.unwrap_or(document);

    let mut draft = board(puzzle)?;
    if !version.is_empty() && !version.starts_with("1.") {
        draft
            .unknown
            .add(format!("what is new in version {} of the format", shorten(&version)), "");
    }
    for (key, name) in [("name", "title"), ("author", "author"), ("comment", "rules")] {
        draft.set_metadata(name, &puzzle[key]);
    }
    cells(&mut draft, puzzle).map_err(|error| json::within("`cells`", error))?;
    let constraints = enforced(&mut draft, &puzzle["constraints"])?;
    if puzzle["type"] == "custom" && !constraints.iter().any(|c| c.kind == kind::ROWS_AND_COLUMNS) {
        draft.free_rows_and_columns();
    }
    let regions = regions(&mut draft, &constraints)?;
    for &constraint in &constraints {
        add(&mut draft, constraint, &regions).map_err(|e| json::within(&constraint.name(), e))?;
        draft.check_size()?;
    }
    marks::extremes(&mut draft, &constraints, kind::MAXIMUM)?;
    marks::extremes(&mut draft, &constraints, kind::MINIMUM)?;
    dots::add_all(&mut draft, &constraints)?;
    Ok(draft)
}

/// The first version wrote 0 for an empty cell, and for no clue on all but sandwiches.
fn without_zeros(puzzle: &Value) -> Value {
    fn items<'a>(value: &'a mut Value, key: &str) -> impl Iterator<Item = &'a mut Value> {
        value.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten()
    }
    let blank = |item: &mut Value| {
        if item["value"] == 0 {
            item["value"].take();
        }
    };
    let outside = [kind::LITTLE_KILLER, kind::XSUM, kind::SKYSCRAPER, kind::NUMBERED_ROOM];
    let mut puzzle = puzzle.clone();
    items(&mut puzzle, "cells").for_each(blank);
    items(&mut puzzle, "constraints")
        .filter(|constraint| outside.iter().any(|&kind| constraint["type"] == kind))
        .for_each(|constraint| items(constraint, "clues").for_each(blank));
    puzzle
}

/// The app leaves out each side that is 9, so one that is not stated follows from the cells.
fn board(puzzle: &Value) -> Result<Draft, Error> {
    let count = json::list(json::present(&puzzle["cells"], "a list of cells")?)?.len() as i64;
    let number = |key: &str| json::optional_number(&puzzle[key]);
    let (size, height) = (number("size")?, number("height")?);
    let across = |length: i64| count / length.max(1);
    let width = number("width")?.or(size).or(height.map(across)).unwrap_or(count.isqrt());
    let height = height.or(size).unwrap_or(across(width));
    let low = number("minDigit")?.unwrap_or(1);
    let unstated =
        if puzzle["type"] == "custom" { CUSTOM_HIGHEST } else { low + width.max(height) - 1 };
    let high = number("maxDigit")?.unwrap_or(unstated);
    let draft = Draft::new(height, width, Some(Digits { low, high }))?;
    if count != width * height {
        return Err(Error::new(format!("a {height}x{width} grid cannot have {count} cells")));
    }
    Ok(draft)
}

/// Values that are not given are the setter's work, and a whole grid of them is the solution.
/// Colours and pencil marks are a part of the puzzle only if the setter shows them to players.
fn cells(draft: &mut Draft, puzzle: &Value) -> Result<(), Error> {
    let shown = &puzzle["export"]["sudokuPad"];
    let mut values = Vec::new();
    for (cell, fields) in draft.board().cells().zip(json::list(&puzzle["cells"])?) {
        let value = json::optional_number(&fields["value"])?;
        let is_given = json::flag(&fields["given"])?;
        match value {
            Some(digit) if is_given => draft.spec.give(cell, digit),
            Some(_) => draft.entered += 1,
            None => {}
        }
        let has = |key: &str| fields[key].as_i64().is_some_and(|mask| mask != 0);
        if shown["showColorMarks"] == true && has("colors") {
            draft.drawings.count("coloured cell", cell.to_string());
        }
        let is_pencilled = value.is_some() || has("candidates") || has("cornerPencilMarks");
        if shown["showDigits"] == true && is_pencilled && !is_given {
            draft.drawings.count("pencilled cell", cell.to_string());
        }
        values.push(value);
    }
    if draft.entered > 0 && values.iter().all(Option::is_some) {
        draft.solution = values;
    }
    Ok(())
}

/// The constraints that are switched on, without the rules that are only drawn.
fn enforced<'a>(draft: &mut Draft, list: &'a Value) -> Result<Vec<Constraint<'a>>, Error> {
    let mut constraints = Vec::new();
    for fields in json::list(json::present(list, "a list of constraints")?)? {
        let number =
            json::number(&fields["type"]).map_err(|e| json::within("a constraint's `type`", e));
        let constraint = Constraint { kind: number?, fields };
        let is_no_rule = matches!(
            constraint.kind,
            kind::GIVENS | kind::COSMETIC_LINE
                ..=kind::COSMETIC_SYMBOL | kind::FOG_LIGHTS | kind::FOG_TRIGGERS
        );
        if json::flag(&fields["disabled"])? {
            continue;
        } else if is_no_rule || !json::flag(&fields["solverIgnored"])? {
            constraints.push(constraint);
        } else {
            let name = format!("{}, which is only drawn", constraint.name());
            constraint.skip(&name, &draft.spec.board, &mut draft.drawings);
        }
    }
    Ok(constraints)
}

/// Adds each set of regions, and returns the labels of the last, to which other rules refer.
fn regions(draft: &mut Draft, constraints: &[Constraint]) -> Result<Vec<Option<i64>>, Error> {
    let mut last = None;
    for constraint in constraints.iter().rev().filter(|c| c.kind == kind::REGIONS) {
        let label = |id: &Value| Ok(json::optional_number(id)?.filter(|&id| id >= 0));
        let labels = json::each(&constraint.fields["regions"], label).and_then(|labels| {
            let is_whole = labels.len() == draft.board().size();
            is_whole.then_some(labels).ok_or_else(|| Error::new("expected a region for each cell"))
        });
        let labels = labels.map_err(|error| json::within(&constraint.name(), error))?;
        draft.add_regions(draft.grouped(labels.iter().copied()));
        draft.check_size()?;
        last.get_or_insert(labels);
    }
    Ok(last.filter(|labels| labels.iter().any(Option::is_some)).unwrap_or_default())
}

fn add(draft: &mut Draft, constraint: Constraint, regions: &[Option<i64>]) -> Result<(), Error> {
    let fields = constraint.fields;
    let cells = |draft: &Draft| places::cells(draft.board(), &fields["cells"]);
    let mut each = |key, add: &dyn Fn(&mut Draft, &Value) -> Result<(), Error>| {
        let mut items = constraint.items(key)?.iter();
        items.try_for_each(|item| add(draft, item).and_then(|()| draft.check_size()))
    };
    match constraint.kind {
        kind::KILLER => each("cages", &marks::killer)?,
        kind::LOOK_AND_SAY => each("cages", &marks::look_and_say)?,
        kind::CLONE => each("groups", &marks::clones)?,
        kind::QUADRUPLE => each("clues", &marks::quadruple)?,
        kind::ARROW => each("bulbsWithArrows", &lines::arrows)?,
        kind::LITTLE_KILLER..=kind::NUMBERED_ROOM => {
            each("clues", &|draft, clue| marks::outside(draft, constraint, clue))?
        }
        kind::THERMOMETER | kind::RENBAN..=kind::LOCKOUT | kind::DOUBLE_ARROW => {
            lines::add(draft, constraint, regions)?
        }
        kind::MAIN_DIAGONAL => draft.state(&rules::DIAGONAL, "main"),
        kind::ANTIDIAGONAL => draft.state(&rules::DIAGONAL, "anti"),
        kind::ANTIKING => draft.state(&rules::ANTIKING, ""),
        kind::ANTIKNIGHT => draft.state(&rules::ANTIKNIGHT, ""),
        kind::DISJOINT => disjoint(draft, regions)?,
        kind::GLOBAL_ENTROPY => {
            if let Some(classes) = lines::classes(draft, constraint)? {
                derived::global_classes(draft, &classes);
            }
        }
        kind::EVEN => draft.add(&rules::EVEN, &[], &cells(draft)?),
        kind::ODD => draft.add(&rules::ODD, &[], &cells(draft)?),
        kind::DIFFERENT => draft.add(&rules::DISTINCT, &[], &cells(draft)?),
        kind::COUNTING_CIRCLES => draft.add(&rules::COUNTING_CIRCLES, &[], &cells(draft)?),
        kind::ROW_INDEXER => draft.add_index("row", cells(draft)?),
        kind::COLUMN_INDEXER => draft.add_index("column", cells(draft)?),
        kind::COSMETIC_LINE..=kind::COSMETIC_SYMBOL => cosmetics(draft, constraint)?,
        kind::FOG_LIGHTS | kind::FOG_TRIGGERS => fog(draft, constraint)?,
        // These are read with the board, or together with all the others of their kind.
        kind::GIVENS | kind::REGIONS | kind::MAXIMUM | kind::MINIMUM => {}
        kind::NONCONSECUTIVE | kind::DIFFERENCE | kind::RATIO | kind::XV => {}
        kind::ROWS_AND_COLUMNS if json::is_empty(&fields["areas"]) => {}
        _ => constraint.skip(&constraint.name(), &draft.spec.board, &mut draft.unknown),
    }
    Ok(())
}

fn disjoint(draft: &mut Draft, regions: &[Option<i64>]) -> Result<(), Error> {
    let regions = draft.grouped(regions.iter().copied());
    if regions.iter().map(Vec::len).all_equal_value().is_err() {
        return Err(Error::new("disjoint groups need regions of one size"));
    }
    derived::disjoint(draft, &regions);
    Ok(())
}

fn cosmetics(draft: &mut Draft, constraint: Constraint) -> Result<(), Error> {
    let fields = constraint.fields;
    if constraint.kind == kind::COSMETIC_SYMBOL {
        // A symbol is x, y, and which of the constraint's looks it has.
        for symbol in json::list(&fields["symbols"])? {
            let look = &fields["params"][symbol[2].as_u64().unwrap_or(0) as usize];
            let place = sketch::point(&symbol[1], &symbol[0]).unwrap_or_default();
            draft.drawings.count("cosmetic symbol", sketch::labelled(look, place));
        }
        return Ok(());
    }
    let is_cage = constraint.kind == kind::COSMETIC_CAGE;
    let (key, noun) = if is_cage { ("cages", "cosmetic cage") } else { ("lines", "cosmetic line") };
    for (item, sketch) in json::list(&fields[key])?.iter().zip(constraint.sketches(draft.board())) {
        if !(is_cage && draft.take_cage(item, |d| places::cells(d.board(), &item["cells"]))?) {
            draft.drawings.count(noun, sketch);
        }
    }
    Ok(())
}

/// Before version 1.5.0, the lights had the triggers too.
fn fog(draft: &mut Draft, Constraint { kind, fields }: Constraint) -> Result<(), Error> {
    let lit = fields.get("cells").map(|ids| places::cells(draft.board(), ids)).transpose()?;
    draft.add_fog(lit.unwrap_or_default());
    let patterns = json::each(&fields["patterns"], json::number)?.into_iter().sorted();
    let has_triggers = ["triggers", "overrides"].iter().any(|&key| !json::is_empty(&fields[key]));
    if has_triggers || (kind == kind::FOG_TRIGGERS && !patterns.eq(USUAL_FOG)) {
        draft.skip_fog_triggers();
    }
    Ok(())
}
