//! The items that say what the board is, and the rules that follow from its usual boxes.

use itertools::Itertools;

use super::item::Item;
use super::places::number;
use crate::board::{Board, Digits};
use crate::diagnostic::Error;
use crate::formats::draft::{Draft, derived};
use crate::rules;

/// Whether an item is for [`read`].
pub fn owns(item: &Item) -> bool {
    matches!(item.name, "Shape" | "RegionSize" | "NoBoxes" | "Jigsaw")
}

pub fn read(items: &[Item]) -> Result<Draft, Error> {
    let (mut draft, is_raw) = match only(items, "Shape")? {
        None => (Draft::new(9, 9, None)?, false),
        Some(item) => shape(&item.arguments).ok_or_else(|| item.unreadable())??,
    };
    if is_raw {
        draft.free_rows_and_columns();
    }
    let (rows, columns) = (draft.board().rows, draft.board().columns);
    let size = region_size(items)?.unwrap_or(rows.max(columns));
    let has_boxes = !is_raw && all(items, "NoBoxes").next().is_none();
    draft.set_houses(tiling(draft.board(), size).filter(|_| has_boxes), vec![]);

    for item in all(items, "Jigsaw") {
        let layout = item.arguments.last().filter(|text| text.chars().count() == rows * columns);
        let mut regions = draft.grouped(layout.ok_or_else(|| item.unreadable())?.chars().map(Some));
        // The cells that are in no piece share a label, and so make one region of another size.
        let labels = regions.len();
        regions.retain(|region| region.len() == size && labels > 1);
        if labels > regions.len() + 1 {
            return Err(Error::new(format!("the pieces of this `.Jigsaw` need {size} cells each")));
        }
        if draft.board().regions.is_empty() {
            draft.set_houses(draft.board().box_shape, regions);
        } else {
            draft.add_regions(regions);
        }
        draft.check_size()?;
    }
    Ok(draft)
}

/// Adds `.Windoku` and `.DisjointSets`. They go by the boxes that the grid would have, also when it
/// has jigsaw pieces instead.
pub fn add_box_rules(draft: &mut Draft, items: &[Item]) -> Result<(), Error> {
    let (board, size) = (draft.board().clone(), region_size(items)?);
    if all(items, "DisjointSets").next().is_some()
        && let Some(shape) = tiling(&board, size.unwrap_or(board.rows.max(board.columns)))
    {
        derived::disjoint(draft, &board.rectangles(shape, 0, shape));
    }
    if all(items, "Windoku").next().is_some()
        && let Some(shape) = tiling(&board, size.unwrap_or(board.digits.count()))
    {
        let windows = board.rectangles(shape, 1, (shape.0 + 1, shape.1 + 1));
        if !windows.is_empty() && windows == board.windows() {
            draft.state(&rules::WINDOKU, "");
        } else {
            windows.iter().for_each(|window| draft.add(&rules::DISTINCT, &[], window));
        }
    }
    Ok(())
}

/// The items of a type, without repeats.
fn all<'a>(items: &'a [Item], name: &'a str) -> impl Iterator<Item = &'a Item<'a>> {
    items.iter().filter(move |item| item.name == name).unique_by(|item| &item.arguments)
}

fn only<'a>(items: &'a [Item], name: &'a str) -> Result<Option<&'a Item<'a>>, Error> {
    all(items, name).at_most_one().map_err(|_| Error::new(format!("`.{name}` is stated twice")))
}

fn region_size(items: &[Item]) -> Result<Option<usize>, Error> {
    let size = |item: &Item| item.arguments.concat().parse::<u8>().map_err(|_| item.unreadable());
    Ok(only(items, "RegionSize")?.map(size).transpose()?.map(usize::from))
}

/// The squarest box of that size which tiles the grid, lying flat if it can.
fn tiling(board: &Board, size: usize) -> Option<(usize, usize)> {
    let heights = (2..=size.isqrt()).rev().filter(|&small| size.is_multiple_of(small));
    let mut boxes = heights.flat_map(|small| [(small, size / small), (size / small, small)]);
    boxes.find(|&(height, width)| {
        board.rows.is_multiple_of(height) && board.columns.is_multiple_of(width)
    })
}

/// `6x6`, then perhaps the number of digits or their range, and whether the grid is `Raw`: without
/// any houses.
fn shape(arguments: &[&str]) -> Option<Result<(Draft, bool), Error>> {
    let (size, range, kind) = match *arguments {
        [] => ("9x9", "", "Sudoku"),
        [size] => (size, "", "Sudoku"),
        [size, range] => (size, range, "Sudoku"),
        [size, range, kind @ ("Sudoku" | "Raw")] => (size, range, kind),
        _ => return None,
    };
    let (rows, columns) = size.split_once('x')?;
    let digits = match range.split_once('-').unwrap_or(("1", range)) {
        _ if range.is_empty() => None,
        (low, high) => Some(Digits { low: number(low)?, high: number(high)? }),
    };
    Some(Draft::new(number(rows)?, number(columns)?, digits).map(|draft| (draft, kind == "Raw")))
}
