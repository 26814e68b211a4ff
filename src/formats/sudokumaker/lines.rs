//! Lines, arrows, and the sets of digits that entropy is about.

use itertools::Itertools;
use serde_json::Value;

use super::constraint::{self as kind, Constraint};
use super::places;
use crate::board::Cell;
use crate::diagnostic::Error;
use crate::formats::draft::{Draft, derived};
use crate::formats::json;
use crate::rules;

/// The gap of a whisper that states none, on a grid of any size.
const WHISPER_GAP: i64 = 5;

/// Adds the lines of a constraint. `regions` has a label or none for each cell, if there are any.
pub fn add(
    draft: &mut Draft,
    constraint: Constraint,
    regions: &[Option<i64>],
) -> Result<(), Error> {
    let fields = constraint.fields;
    let key = if constraint.kind == kind::THERMOMETER { "thermometers" } else { "lines" };
    let lines = places::lists(draft.board(), &fields[key])?;
    let (rule, number) = match constraint.kind {
        kind::THERMOMETER if json::flag(&fields["slow"])? => (&rules::SLOW_THERMO, None),
        kind::THERMOMETER => (&rules::THERMO, None),
        kind::WHISPER => {
            let gap = json::optional_number(&fields["minDifference"])?;
            (&rules::WHISPER, gap.or(Some(WHISPER_GAP)))
        }
        kind::PALINDROME => (&rules::PALINDROME, None),
        kind::BETWEEN => (&rules::BETWEEN, None),
        kind::LOCKOUT => (&rules::LOCKOUT, Some(draft.board().digits.count() as i64 / 2)),
        kind::RENBAN => {
            let sets = connected(draft, &lines)?;
            sets.iter().for_each(|cells| draft.add(&rules::RENBAN, &[], cells));
            return Ok(());
        }
        kind::SEQUENCE => {
            lines.iter().for_each(|line| derived::sequence(draft, line));
            return Ok(());
        }
        kind::ENTROPY => return entropy(draft, constraint, &lines),
        kind::REGION_SUM => {
            return region_sums(draft, &lines, regions, json::flag(&fields["singleRegionTotals"])?);
        }
        _ => (&rules::DOUBLE_ARROW, None),
    };
    lines.iter().for_each(|line| draft.add(rule, number.as_slice(), line));
    Ok(())
}

/// The sets of cells that the lines connect. Cells are in the order in which the lines reach them.
fn connected(draft: &mut Draft, lines: &[impl AsRef<[Cell]>]) -> Result<Vec<Vec<Cell>>, Error> {
    draft.spend(draft.board().size())?;
    let board = draft.board();
    // Each cell points towards the one that stands for its set.
    let mut towards = (0..board.size()).collect_vec();
    let root = |towards: &mut [usize], cell: Cell| {
        let mut at = board.index(cell);
        while towards[at] != at {
            towards[at] = towards[towards[at]];
            at = towards[at];
        }
        at
    };
    for (&a, &b) in lines.iter().flat_map(|line| line.as_ref().iter().tuple_windows()) {
        let (a, b) = (root(&mut towards, a), root(&mut towards, b));
        towards[b] = a;
    }
    let cells = lines.iter().flat_map(AsRef::as_ref).copied().unique();
    let sets = cells.into_group_map_by(|&cell| root(&mut towards, cell));
    Ok(sets.into_values().sorted().collect())
}

/// Lines that share a cell are one figure. Region borders cut it into parts that have one sum, and
/// with `single_totals` all that it has in one region is one part.
fn region_sums(
    draft: &mut Draft,
    lines: &[Vec<Cell>],
    regions: &[Option<i64>],
    single_totals: bool,
) -> Result<(), Error> {
    if regions.is_empty() {
        return Ok(());
    }
    let board = draft.board().clone();
    let region = |cell: &Cell| regions[board.index(*cell)];
    let stretches = lines.iter().flat_map(|line| line.chunk_by(|a, b| region(a) == region(b)));
    let pieces = connected(draft, &stretches.collect_vec())?;
    for figure in connected(draft, lines)? {
        let parts = if single_totals {
            figure.iter().copied().into_group_map_by(region).into_values().sorted().collect()
        } else {
            pieces.iter().filter(|piece| figure.contains(&piece[0])).cloned().collect()
        };
        derived::region_sum(draft, &figure, parts);
    }
    Ok(())
}

fn entropy(draft: &mut Draft, constraint: Constraint, lines: &[Vec<Cell>]) -> Result<(), Error> {
    let Some(classes) = classes(draft, constraint)? else { return Ok(()) };
    for line in lines {
        draft.check_size()?;
        derived::class_line(draft, &classes, line);
    }
    Ok(())
}

/// The sets of `groups`, each a mask with bit d for the digit d, unless there are none.
///
/// They may leave digits out. The app gives no meaning to sets that overlap or are empty.
pub fn classes(draft: &mut Draft, constraint: Constraint) -> Result<Option<Vec<Vec<i64>>>, Error> {
    let digits = draft.board().digits;
    let members = |mask: i64| digits.iter().filter(|&d| d < 63 && mask >> d & 1 == 1).collect_vec();
    let sets = json::each(&constraint.fields["groups"], |mask| json::number(mask).map(members))?;
    if sets.iter().any(Vec::is_empty) || !sets.iter().flatten().all_unique() {
        let name = format!("{}, whose groups of digits overlap or are empty", constraint.name());
        constraint.skip(&name, &draft.spec.board, &mut draft.unknown);
        return Ok(None);
    }
    Ok(Some(sets).filter(|sets| !sets.is_empty()))
}

/// A pill is read in reading order, however it was drawn. Each arrow starts on a cell of it.
pub fn arrows(draft: &mut Draft, bulb: &Value) -> Result<(), Error> {
    let board = draft.board();
    let pill = places::cells(board, &bulb["bulbCells"])?.into_iter().sorted().collect_vec();
    for arrow in places::lists(board, &bulb["arrows"])? {
        draft.add_arrow(&pill, arrow.get(1..).unwrap_or(&[]));
    }
    Ok(())
}
