//! Clues in cells, in cages, at corners and outside the grid.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use serde_json::Value;

use super::constraint::{self as kind, Constraint};
use super::places;
use crate::board::{Cell, ORTHOGONAL};
use crate::diagnostic::Error;
use crate::formats::draft::{Draft, STRAIGHT, derived};
use crate::formats::{json, sketch};
use crate::rules;

/// Adds every constraint of maximum or of minimum cells.
///
/// Our rule exempts a neighbour that has the same mark. The app does so only within one constraint,
/// so neighbours from two constraints are compared besides.
pub fn extremes(draft: &mut Draft, constraints: &[Constraint], of: i64) -> Result<(), Error> {
    let read = |constraint: &Constraint| {
        let cells = places::cells(draft.board(), &constraint.fields["cells"]);
        cells.map_err(|error| json::within(&constraint.name(), error))
    };
    let sets: Vec<Vec<Cell>> =
        constraints.iter().filter(|c| c.kind == of).map(read).try_collect()?;
    let marked: FxHashSet<&Cell> = sets.iter().flatten().collect();
    for cells in &sets {
        draft.add(
            if of == kind::MAXIMUM { &rules::LOCAL_MAXIMUM } else { &rules::LOCAL_MINIMUM },
            &[],
            cells,
        );
        let own: FxHashSet<&Cell> = cells.iter().collect();
        for &cell in cells {
            for other in draft.board().around(cell, ORTHOGONAL) {
                if marked.contains(&other) && !own.contains(&other) {
                    let pair = if of == kind::MAXIMUM { [cell, other] } else { [other, cell] };
                    draft.add(&rules::GREATER, &[], &pair);
                }
            }
        }
    }
    draft.check_size()
}

pub fn killer(draft: &mut Draft, cage: &Value) -> Result<(), Error> {
    let cells = places::cells(draft.board(), &cage["cells"])?;
    let sum = draft.clue_number(&cage["value"], &cells);
    derived::cage(draft, sum, &cells);
    Ok(())
}

pub fn look_and_say(draft: &mut Draft, cage: &Value) -> Result<(), Error> {
    let cells = places::cells(draft.board(), &cage["cells"])?;
    derived::look_and_say(draft, &json::text(&cage["value"]), &cells)
}

/// All the cells of a group hold one digit.
pub fn clones(draft: &mut Draft, group: &Value) -> Result<(), Error> {
    let cells = places::cells(draft.board(), group)?;
    draft.add_compared(&rules::CLONE, cells.into_iter().map(|cell| vec![cell]).collect());
    Ok(())
}

pub fn quadruple(draft: &mut Draft, clue: &Value) -> Result<(), Error> {
    let cells = places::corner(draft.board(), &clue["corner"])?;
    draft.add_quadruple(&json::each(&clue["digits"], json::number)?, &cells);
    Ok(())
}

/// Adds a clue outside the grid. Only a little killer or an X-sum can point along a diagonal.
pub fn outside(draft: &mut Draft, constraint: Constraint, clue: &Value) -> Result<(), Error> {
    if json::is_empty(&clue["value"]) {
        return Ok(());
    }
    let (rule, may_slant) = match constraint.kind {
        kind::LITTLE_KILLER => (&rules::LITTLE_KILLER, true),
        kind::SANDWICH => (&rules::SANDWICH, false),
        kind::XSUM => (&rules::XSUM, true),
        kind::SKYSCRAPER => (&rules::SKYSCRAPER, false),
        _ => (&rules::NUMBERED_ROOM, false),
    };
    let steps = match json::optional_number(&clue["diagonal"])?.filter(|_| may_slant) {
        Some(1) => &[(-1, 1), (1, -1)],
        Some(-1) => &[(1, 1), (-1, -1)],
        None | Some(0) => STRAIGHT,
        _ => return Err(json::unexpected("1 or -1 for the diagonal", &clue["diagonal"])),
    };
    let Some(cells) = draft.seen_from(places::outer(draft.board(), &clue["outerCell"])?, steps)
    else {
        let item = sketch::item("", clue, &|key, id| places::spell(draft.board(), key, id));
        draft.unknown.add(format!("{}, where it points at no line", constraint.name()), item);
        return Ok(());
    };
    let Some(number) = draft.clue_number(&clue["value"], &cells) else { return Ok(()) };
    let digits = draft.board().digits;
    // The crusts are the lowest and the highest digit, also on a line that need not hold them.
    if constraint.kind == kind::SANDWICH && cells.len() < digits.count() {
        let arguments = format!("{number} between {} {}", digits.low, digits.high);
        draft.spec.add_groups(rule.keyword, arguments, vec![cells]);
    } else {
        draft.add(rule, &[number], &cells);
    }
    Ok(())
}
