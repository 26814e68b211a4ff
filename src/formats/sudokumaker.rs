//! The JSON of SudokuMaker, in which every rule has a type number and every place has an id.

use itertools::Itertools;
use serde_json::Value;

use super::derived::{self, Edges, Relation};
use super::draft::{Draft, STRAIGHT};
use super::json;
use crate::board::{Cell, Digits};
use crate::diagnostic::Error;
use crate::diagnostic::shorten;

const GIVENS: i64 = 0;
const DIFFERENCE: i64 = 200;
const RATIO: i64 = 201;
const SUM: i64 = 202;
const ROWS_AND_COLUMNS: i64 = 2003;

/// A constraint that is switched on, with its type.
type Constraint<'a> = (i64, &'a Value);

pub fn read(document: &Value) -> Result<Draft, Error> {
    let puzzle = &document["puzzle"];
    let mut draft = board(puzzle)?;
    for (key, name) in [("name", "title"), ("author", "author"), ("comment", "rules")] {
        draft.set_metadata(name, &puzzle[key]);
    }
    let (mut constraints, mut has_givens) = (Vec::new(), true);
    for constraint in json::list(json::present(&puzzle["constraints"], "a list of constraints")?)? {
        let kind = json::number(&constraint["type"])?;
        if json::flag(&constraint["disabled"])? {
            has_givens &= kind != GIVENS;
        } else if json::flag(&constraint["solverIgnored"])? {
            draft.drawings.push(format!("{}, which is only drawn", describe((kind, constraint))));
        } else {
            constraints.push((kind, constraint));
        }
    }
    values(&mut draft, json::list(&puzzle["cells"])?, has_givens)?;
    if puzzle["type"] == "custom" && !constraints.iter().any(|c| c.0 == ROWS_AND_COLUMNS) {
        draft.unknown.push("rows and columns that may repeat digits".into());
    }
    // Regions come first, since other rules depend on them.
    constraints.sort_by_key(|constraint| constraint.0 != 1);
    let place = |constraint, error| json::within(&describe(constraint), error);
    for &constraint in &constraints {
        rule(&mut draft, constraint).map_err(|error| place(constraint, error))?;
        draft.check_size()?;
    }
    negatives(&mut draft, &constraints)?;
    Ok(draft)
}

fn describe((kind, fields): Constraint) -> String {
    let what =
        if kind == 1000 { "the script".into() } else { format!("the constraint of type {kind}") };
    match [&fields["name"], &fields["definition"]["name"]].iter().find_map(|name| name.as_str()) {
        Some(name) => format!("{what} `{}`", shorten(name)),
        None => what,
    }
}

fn board(puzzle: &Value) -> Result<Draft, Error> {
    let count = json::list(json::present(&puzzle["cells"], "a list of cells")?)?.len() as i64;
    let number = |key: &str| json::optional_number(&puzzle[key]);
    let (size, height) = (number("size")?, number("height")?);
    let across = |length: i64| count / length.max(1);
    let width = number("width")?.or(size).or(height.map(across)).unwrap_or(count.isqrt());
    let height = height.or(size).unwrap_or(across(width));
    let low = number("minDigit")?.unwrap_or(1);
    let high = number("maxDigit")?.unwrap_or(low + width.max(height) - 1);
    let draft = Draft::new(height, width, Some(Digits { low, high }))?;
    if count != width * height {
        return Err(Error::new(format!("a {height}x{width} grid cannot have {count} cells")));
    }
    Ok(draft)
}

/// Values that are not given are play state. A whole grid of values is the setter's solution.
fn values(draft: &mut Draft, cells: &[Value], has_givens: bool) -> Result<(), Error> {
    let values: Vec<Option<i64>> =
        cells.iter().map(|cell| json::optional_number(&cell["value"])).try_collect()?;
    let mut all_given = true;
    for (cell, (fields, &value)) in draft.board().cells().zip(cells.iter().zip(&values)) {
        match value {
            Some(digit) if has_givens && json::flag(&fields["given"])? => {
                draft.spec.give(cell, digit)
            }
            _ => all_given = false,
        }
    }
    if !all_given && values.iter().all(Option::is_some) {
        draft.solution = values;
    }
    Ok(())
}

fn rule(draft: &mut Draft, constraint: Constraint) -> Result<(), Error> {
    let (kind, fields) = constraint;
    let listed = |draft: &Draft| cells(draft, &fields["cells"]);
    match kind {
        GIVENS | 4000 | 4001 => {}
        ROWS_AND_COLUMNS if json::is_empty(&fields["areas"]) => {}
        1 => {
            let labels = json::each(&fields["regions"], json::optional_number)?;
            if labels.len() != draft.board().size() {
                return Err(Error::new("expected a region for each cell"));
            }
            draft.add_regions(draft.grouped(labels.into_iter().map(|l| l.filter(|&l| l >= 0))));
        }
        10 => draft.state("diagonal", "main"),
        11 => draft.state("diagonal", "anti"),
        12..=15 => draft.state(
            ["antiking", "antiknight", "disjoint", "nonconsecutive"][kind as usize - 12],
            "",
        ),
        16 => derived::global_classes(draft, &digit_sets(draft.board().digits, fields)?),
        100..=103 => {
            let keyword = ["even", "odd", "local_maximum", "local_minimum"][kind as usize - 100];
            draft.add(keyword, &[], &listed(draft)?);
        }
        DIFFERENCE | RATIO | SUM => dots(draft, constraint)?,
        300 => {
            let keyword = if json::flag(&fields["slow"])? { "slow_thermo" } else { "thermo" };
            lists(draft, &fields["thermometers"])?
                .iter()
                .for_each(|line| draft.add(keyword, &[], line));
        }
        301 | 304 => items(fields, "cages")?.iter().try_for_each(|item| cage(draft, kind, item))?,
        302 => {
            for group in lists(draft, &fields["groups"])? {
                draft.add_compared("clone", group.into_iter().map(|cell| vec![cell]).collect());
            }
        }
        303 => items(fields, "clues")?.iter().try_for_each(|clue| quadruple(draft, clue))?,
        305 => draft.add("distinct", &[], &listed(draft)?),
        400..=407 | 409 => {
            lists(draft, &fields["lines"])?
                .iter()
                .try_for_each(|cells| line(draft, constraint, cells))?;
        }
        408 => items(fields, "bulbsWithArrows")?.iter().try_for_each(|bulb| arrows(draft, bulb))?,
        500..=504 => {
            items(fields, "clues")?.iter().try_for_each(|clue| outside(draft, kind, clue))?
        }
        600 => draft.add_index("row", listed(draft)?),
        601 => draft.add_index("column", listed(draft)?),
        2000 => draft.add_drawings(json::list(&fields["lines"])?.len(), "cosmetic line"),
        2001 => {
            let cages = json::list(&fields["cages"])?.iter();
            let count =
                cages.filter(|cage| !draft.take_metadata(&json::text(&cage["value"]))).count();
            draft.add_drawings(count, "cosmetic cage");
        }
        2002 => draft.add_drawings(json::list(&fields["symbols"])?.len(), "cosmetic symbol"),
        _ => draft.unknown.push(describe(constraint)),
    }
    Ok(())
}

fn dots(draft: &mut Draft, (kind, fields): Constraint) -> Result<(), Error> {
    for clue in json::list(&fields["clues"])? {
        let pair = edge(draft, &clue["edge"])?;
        match (kind, json::optional_number(&clue["value"])?) {
            (DIFFERENCE, value) => draft.add("white", value.as_slice(), &pair),
            (RATIO, value) => draft.add("black", value.as_slice(), &pair),
            (_, Some(10)) => draft.add("x", &[], &pair),
            (_, Some(5)) => draft.add("v", &[], &pair),
            _ => draft.add("sum", &[json::number(&clue["value"])?], &pair),
        }
    }
    Ok(())
}

/// A negative spares the edges of its own dots, and those of the dots that are set to override it.
fn negatives(draft: &mut Draft, constraints: &[Constraint]) -> Result<(), Error> {
    for (kind, relation, overrides) in [
        (DIFFERENCE, Relation::Difference, "overrideNegativeDifferences"),
        (RATIO, Relation::Ratio, "overrideNegativeRatios"),
        (SUM, Relation::Sum, ""),
    ] {
        let (mut values, mut spared) = (Vec::new(), Edges::default());
        for &(other, fields) in constraints {
            if other == kind {
                values.extend(json::each(&fields["negative"], json::number)?);
            }
            if other == kind || fields[overrides] == true {
                spared.extend(json::each(&fields["clues"], |clue| edge(draft, &clue["edge"]))?);
            }
        }
        if !values.is_empty() {
            derived::forbid(draft, relation, &values, &spared);
        }
    }
    Ok(())
}

fn cage(draft: &mut Draft, kind: i64, cage: &Value) -> Result<(), Error> {
    draft.check_size()?;
    let cells = cells(draft, &cage["cells"])?;
    if kind == 304 {
        return derived::look_and_say(draft, &json::text(&cage["value"]), &cells);
    }
    let sum = draft.clue_number(&cage["value"]).filter(|&sum| sum != 0);
    draft.add("cage", sum.as_slice(), &cells);
    Ok(())
}

fn quadruple(draft: &mut Draft, clue: &Value) -> Result<(), Error> {
    let (id, across) = (json::number(&clue["corner"])?, draft.board().columns as i64 + 1);
    let around = [(0, 0), (0, 1), (1, 0), (1, 1)].iter();
    let cells =
        around.filter_map(|(down, right)| draft.cell(id / across + down, id % across + right));
    let (cells, digits) = (cells.collect_vec(), json::each(&clue["digits"], json::number)?);
    if id < 0 || cells.is_empty() {
        return Err(json::unexpected("a corner of the grid", &clue["corner"]));
    }
    if !digits.is_empty() {
        draft.add("contains", &digits, &cells);
    }
    Ok(())
}

fn line(draft: &mut Draft, (kind, fields): Constraint, cells: &[Cell]) -> Result<(), Error> {
    draft.check_size()?;
    match kind {
        400 => draft.add("renban", &[], cells),
        401 => {
            draft.add("whisper", json::optional_number(&fields["minDifference"])?.as_slice(), cells)
        }
        402 => draft.add("palindrome", &[], cells),
        403 => draft.add("between", &[], cells),
        404 if json::flag(&fields["singleRegionTotals"])? => {
            let (board, blocks) = (draft.board(), draft.board().block_of_each_cell());
            let parts = cells.iter().copied().into_group_map_by(|&cell| blocks[board.index(cell)]);
            draft.add_compared("equal_sum", parts.into_values().sorted().collect());
        }
        404 => draft.add("region_sum", &[], cells),
        405 => derived::sequence(draft, cells),
        406 => derived::class_line(draft, &digit_sets(draft.board().digits, fields)?, cells),
        407 => draft.add("lockout", &[], cells),
        _ => draft.add("double_arrow", &[], cells),
    }
    Ok(())
}

fn arrows(draft: &mut Draft, bulb: &Value) -> Result<(), Error> {
    let mut pill = cells(draft, &bulb["bulbCells"])?;
    pill.reverse();
    for arrow in lists(draft, &bulb["arrows"])? {
        let starts_in_bulb = arrow.first().is_some_and(|first| pill.contains(first));
        draft.add_arrow(&pill, &arrow[usize::from(starts_in_bulb)..]);
    }
    Ok(())
}

fn outside(draft: &mut Draft, kind: i64, clue: &Value) -> Result<(), Error> {
    draft.check_size()?;
    let Some(number) = draft.clue_number(&clue["value"]) else { return Ok(()) };
    let (id, across) = (json::number(&clue["outerCell"])?, draft.board().columns as i64 + 2);
    let steps = match json::optional_number(&clue["diagonal"])? {
        Some(1) => &[(-1, 1), (1, -1)],
        Some(-1) => &[(1, 1), (-1, -1)],
        None if kind != 500 => STRAIGHT,
        _ => return Err(json::unexpected("1 or -1 for the diagonal", &clue["diagonal"])),
    };
    let cells = draft.seen_from((id / across, id % across), steps);
    let cells =
        cells.ok_or_else(|| json::unexpected("a cell outside the grid", &clue["outerCell"]))?;
    let digits = draft.board().digits;
    match ["little_killer", "sandwich", "xsum", "skyscraper", "numbered_room"][kind as usize - 500]
    {
        "sandwich" if cells.len() < digits.count() => {
            let arguments = format!("{number} between {} {}", digits.low, digits.high);
            draft.spec.add_groups("sandwich", arguments, vec![cells]);
        }
        keyword => draft.add(keyword, &[number], &cells),
    }
    Ok(())
}

/// The sets of `groups`, each a mask with bit d for the digit d. They must share out the digits.
fn digit_sets(digits: Digits, fields: &Value) -> Result<Vec<Vec<i64>>, Error> {
    let members = |mask: i64| digits.iter().filter(|&d| d < 63 && mask >> d & 1 == 1).collect_vec();
    let sets = json::each(&fields["groups"], |mask| json::number(mask).map(members))?;
    if sets.iter().any(Vec::is_empty) || !sets.iter().flatten().copied().sorted().eq(digits.iter())
    {
        return Err(json::unexpected("groups that have each digit once", &fields["groups"]));
    }
    Ok(sets)
}

/// In rows of ids, the even ones are the edges left of the cells and the odd ones are those below.
fn edge(draft: &Draft, id: &Value) -> Result<[Cell; 2], Error> {
    let (number, width) = (json::number(id)?, draft.board().columns as i64);
    let (row, column) = (number / width / 2 + 1, number % width + 1);
    let ends = match number / width % 2 {
        0 => draft.cell(row, column - 1).zip(draft.cell(row, column)),
        _ => draft.cell(row, column).zip(draft.cell(row + 1, column)),
    };
    let ends = ends.filter(|_| number >= 0).map(Into::into);
    ends.ok_or_else(|| json::unexpected("an edge between two cells", id))
}

fn items<'a>(fields: &'a Value, key: &str) -> Result<&'a [Value], Error> {
    json::list(json::present(&fields[key], &format!("a list of `{key}`"))?)
}

fn cells(draft: &Draft, ids: &Value) -> Result<Vec<Cell>, Error> {
    let board = draft.board();
    json::each(json::present(ids, "a list of cells")?, |id| {
        Ok(board.cell(json::index(id, board.size())?))
    })
}

fn lists(draft: &Draft, lists: &Value) -> Result<Vec<Vec<Cell>>, Error> {
    json::each(json::present(lists, "lists of cells")?, |ids| cells(draft, ids))
}
