//! The JSON of f-puzzles, with the keys that its solver's user scripts add.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use serde_json::Value;

use crate::board::{Board, Cell};
use crate::diagnostic::{Error, shorten};
use crate::formats::draft::derived::{self, Relation};
use crate::formats::draft::{Draft, STRAIGHT};
use crate::formats::fpuzzles::keys::{self, Form, Key};
use crate::formats::plain::words;
use crate::formats::{json, sketch};
use crate::rules::{self, Descriptor};

/// Keys that hold settings of the site, or that are read before or after the others.
const NO_RULE: [&str; 9] = [
    "size",
    "grid",
    "negative",
    "nonconsecutive",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
    "foglight",
];

/// The keys of drawings, which the site gives no meaning.
const COSMETIC: [&str; 5] = ["line", "cage", "circle", "rectangle", "text"];

/// A drawing with one of these fields was made to show a constraint.
const SHOWS_A_CONSTRAINT: [&str; 4] =
    ["fromConstraint", "isNewConstraint", "isLLConstraint", "fromRangskSolver"];

pub fn read(puzzle: &Value) -> Result<Draft, Error> {
    let side = json::number(&puzzle["size"]).map_err(|error| json::within("`size`", error))?;
    let mut draft = Draft::new(side, side, None)?;
    grid(&mut draft, &puzzle["grid"]).map_err(|error| json::within("`grid`", error))?;
    // Where there are no boxes, the site takes the rows for them.
    let needs_blocks = ["regionsumline", "boxindexer", "disjointgroups"];
    if draft.board().blocks().is_empty()
        && puzzle["grid"][0][0].get("region") != Some(&Value::Null)
        && needs_blocks.iter().any(|&key| !json::is_empty(&puzzle[key]))
    {
        draft.set_houses(Some((1, draft.board().columns)), vec![]);
    }
    let fields = puzzle.as_object().into_iter().flatten();
    let fields =
        fields.filter(|(key, value)| !json::is_empty(value) && !NO_RULE.contains(&&***key));
    let data = fields.clone().filter(|(key, _)| !COSMETIC.contains(&&***key));
    let clued = data.flat_map(|(_, value)| named_places(value)).collect();
    for (key, value) in fields {
        let read = if COSMETIC.contains(&key.as_str()) {
            cosmetics(&mut draft, key, value, &clued)
        } else {
            field(&mut draft, key, value)
        };
        read.map_err(|error| json::within(&format!("`{}`", shorten(key)), error))?;
    }
    // An empty list is fog with no cell lit.
    if let Some(lit) = puzzle.get("foglight").filter(|lit| lit.is_array()) {
        draft.add_fog(cells(&draft, lit).map_err(|error| json::within("`foglight`", error))?);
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
    let mut regions = Vec::new();
    for cell in draft.board().cells() {
        let fields = &rows[cell.row][cell.column];
        let (value, marks) = (&fields["value"], &fields["givenPencilMarks"]);
        let has_value = !json::is_empty(value) && *value != 0;
        if json::flag(&fields["given"])? && has_value {
            draft.spec.give(cell, json::number(value)?);
        } else {
            draft.entered += usize::from(has_value);
            if !json::is_empty(marks) {
                draft.restrict(cell, &json::each(marks, json::number)?);
            }
        }
        regions.push(match fields.get("region") {
            None => Some((cell.row / height * height + cell.column / width) as i64),
            Some(region) => json::optional_number(region)?,
        });
        if !json::is_empty(&fields["c"]) || !json::is_empty(&fields["cArray"]) {
            let colours = serde_json::json!({ "c": [fields["c"], fields["cArray"]] });
            draft.drawings.count("coloured cell", sketch::labelled(&colours, cell.to_string()));
        }
    }
    draft.add_regions(draft.grouped(regions));
    Ok(())
}

/// Notes the drawings of a key, but for those that only show a constraint which is there as data.
/// `clued` has the places that such data name.
fn cosmetics(
    draft: &mut Draft,
    key: &str,
    items: &Value,
    clued: &FxHashSet<(i64, i64)>,
) -> Result<(), Error> {
    for item in json::list(items)? {
        let shows_data = SHOWS_A_CONSTRAINT.iter().any(|&key| !json::is_empty(&item[key]))
            && named_places(item).iter().all(|place| clued.contains(place));
        let listed = |draft: &Draft| cells(draft, &item["cells"]);
        if !(shows_data || (key == "cage" && draft.take_cage(item, listed)?)) {
            draft.drawings.count(format!("cosmetic {key}"), sketch::item(key, item, &spell));
        }
    }
    Ok(())
}

fn field(draft: &mut Draft, key: &str, value: &Value) -> Result<(), Error> {
    match key {
        "title" | "author" | "ruleset" | "solution" => draft.set_metadata(key, value),
        "metadata" => draft.set_all_metadata(value),
        "fogofwar" => draft.add_lamps(cells(draft, value)?),
        "triggereffect" => draft.skip_fog_triggers(),
        _ => {
            // A lockout line has a gap that we know only on a 9x9.
            let is_known = |key: &&Key, item: &Value| {
                key.rule != &rules::LOCKOUT
                    || draft.board().rows == 9
                    || !json::is_empty(&item["value"])
            };
            let items = json::items(value).iter();
            let items = items.map(|item| (keys::named(key).find(|key| is_known(key, item)), item));
            for (known, item) in items.collect_vec() {
                draft.check_size()?;
                match known {
                    Some(key) => constraint(draft, key, item)?,
                    None => {
                        let name = format!("the constraint `{}`", shorten(key));
                        draft.unknown.add(name, sketch::item(key, item, &spell));
                    }
                }
            }
        }
    }
    Ok(())
}

/// Reads one item of a key.
fn constraint(draft: &mut Draft, key: &Key, item: &Value) -> Result<(), Error> {
    let (rule, value) = (key.rule, &item["value"]);
    let listed = |draft: &Draft| cells(draft, &item["cells"]);
    match key.form {
        Form::Switch => json::flag(item).map(|_| draft.state(rule, key.word))?,
        Form::Cell => draft.add(rule, &[], &[cell(draft, &item["cell"])?]),
        Form::Region => draft.add(rule, &[], &listed(draft)?),
        Form::Indexer(_) => draft.add_index(key.word, listed(draft)?),
        Form::Cage => {
            let cells = listed(draft)?;
            let sum = draft.clue_number(value, &cells);
            derived::cage(draft, sum, &cells);
        }
        Form::Dot => draft.add(rule, json::optional_number(value)?.as_slice(), &listed(draft)?),
        Form::Letter if json::is_empty(value) => {}
        Form::Letter => {
            let is_meant =
                |key: &&Key| key.rule.keyword.eq_ignore_ascii_case(json::text(value).trim());
            let key = keys::named(key.name).find(is_meant);
            draft.add(
                key.ok_or_else(|| json::unexpected("X or V", value))?.rule,
                &[],
                &listed(draft)?,
            );
        }
        Form::Quadruple => {
            draft.add_quadruple(&json::each(&item["values"], json::number)?, &listed(draft)?)
        }
        Form::Clone => {
            draft.add_compared(rule, vec![listed(draft)?, cells(draft, &item["cloneCells"])?])
        }
        Form::Arrow => {
            let pill = listed(draft)?;
            for line in lines(draft, item)? {
                draft.add_arrow(&pill, line.get(1..).unwrap_or(&[]));
            }
        }
        Form::Line(..) => {
            for mut line in lines(draft, item)? {
                if rule == &rules::REGION_SUM {
                    // The site's solver passes over cells that are in no region.
                    line.retain(|cell| draft.board().blocks().iter().any(|it| it.contains(cell)));
                }
                draft.add(rule, json::optional_number(value)?.as_slice(), &line);
            }
        }
        Form::Set(_) => {
            for line in lines(draft, item)? {
                draft.add(rule, &[], &line.into_iter().unique().collect_vec());
            }
        }
        Form::Outside(_) => outside(draft, rule, item, STRAIGHT)?,
        // No digits have the sum 0, and the site's solver takes it for no clue.
        Form::Diagonal if json::number(value) == Ok(0) => {}
        Form::Diagonal => outside(draft, rule, item, &[direction(&item["direction"])?])?,
    }
    Ok(())
}

fn direction(name: &Value) -> Result<(isize, isize), Error> {
    match json::text(name).trim().to_uppercase().as_str() {
        "UL" => Ok((-1, -1)),
        "UR" => Ok((-1, 1)),
        "DL" => Ok((1, -1)),
        "DR" => Ok((1, 1)),
        _ => Err(json::unexpected("UL, UR, DL or DR", name)),
    }
}

fn outside(
    draft: &mut Draft,
    rule: &Descriptor,
    item: &Value,
    steps: &[(isize, isize)],
) -> Result<(), Error> {
    if json::is_empty(&item["value"]) {
        return Ok(());
    }
    let cells = place(&item["cell"]).and_then(|place| draft.seen_from(place, steps));
    let cells = cells.ok_or_else(|| json::unexpected("a cell outside the grid", &item["cell"]))?;
    if let Some(number) = draft.clue_number(&item["value"], &cells) {
        draft.add(rule, &[number], &cells);
    }
    Ok(())
}

/// The rules about the pairs that have no mark, once all marks are known.
fn negatives(draft: &mut Draft, puzzle: &Value) -> Result<(), Error> {
    let dots = derived::marked(draft, [&rules::WHITE, &rules::BLACK]);
    if json::flag(&puzzle["nonconsecutive"])? {
        derived::forbid(draft, Relation::Difference, &[1], &dots);
    }
    for name in json::list(&puzzle["negative"])?.iter().map(json::text).unique() {
        match name.as_str() {
            "foglight" => draft.skip_fog_triggers(),
            "xv" => draft.state(&rules::NEGATIVE, "x v"),
            "ratio" => {
                let ratio = |dot: &Value| Ok(json::optional_number(&dot["value"])?.unwrap_or(2));
                let ratios = json::each(&puzzle["ratio"], ratio)?.into_iter().sorted().dedup();
                let ratios: Vec<i64> = ratios.pad_using(1, |_| 2).collect();
                derived::forbid(draft, Relation::Ratio, &ratios, &dots);
            }
            other => draft.unknown.add(format!("the negative constraint `{}`", shorten(other)), ""),
        }
    }
    Ok(())
}

/// The row and column of `R3C10`, which may be just outside the grid.
fn place(name: &Value) -> Option<(i64, i64)> {
    words::place(name.as_str()?.trim())
}

/// Every place that a value names, however deep.
fn named_places(value: &Value) -> Vec<(i64, i64)> {
    match value {
        Value::Array(items) => items.iter().flat_map(named_places).collect(),
        Value::Object(fields) => fields.values().flat_map(named_places).collect(),
        _ => place(value).into_iter().collect(),
    }
}

fn spell(_key: &str, name: &Value) -> Option<String> {
    place(name).map(|(row, column)| format!("r{row}c{column}"))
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
