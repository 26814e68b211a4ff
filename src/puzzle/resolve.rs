//! Turning listed items into cells and arguments, on a known board.

use crate::board::{Board, Cell};
use crate::diagnostic::{Code, Error, Span, shorten};
use crate::rules::{Clause, Group, Value};
use crate::syntax::ast::{Cells, Item, ItemKind};

/// The cells that one item names.
pub fn expand(cells: Cells, span: Span, board: &Board) -> Result<Vec<Cell>, Error> {
    let index = |number: i64, count: usize, what: &str| {
        let found = usize::try_from(number - 1).ok().filter(|&index| index < count);
        found.ok_or_else(|| {
            let help = match count {
                0 => "this grid has no boxes or regions".into(),
                _ => format!("they count from 1 to {count}"),
            };
            let error = Error::at(span, format!("there is no {what} {number}"));
            error.with_code(Code::OffBoard).help(help)
        })
    };
    let cell = |(row, column)| {
        Ok(Cell::new(index(row, board.rows, "row")?, index(column, board.columns, "column")?))
    };
    Ok(match cells {
        Cells::One(row, column) => vec![cell((row, column))?],
        Cells::Run(start, end) => {
            let (start, end) = (cell(start)?, cell(end)?);
            start.run_to(end).ok_or_else(|| crooked(start, end, span))?.collect()
        }
        Cells::Rectangle(rows, columns) => {
            let (first, last) = (cell((rows.0, columns.0))?, cell((rows.1, columns.1))?);
            if first.row > last.row || first.column > last.column {
                let error = Error::at(span, "a rectangle's ranges go from low to high");
                return Err(error.help(format!(
                    "for cells in the other order, write a run: `{first}..{last}`"
                )));
            }
            let cells = itertools::iproduct!(first.row..=last.row, first.column..=last.column);
            cells.map(|(row, column)| Cell::new(row, column)).collect()
        }
        Cells::Row(number) => board.row(index(number, board.rows, "row")?).to_vec(),
        Cells::Column(number) => board.column(index(number, board.columns, "column")?).to_vec(),
        Cells::Box(number) => board.blocks()[index(number, board.blocks().len(), "box")?].clone(),
    })
}

fn crooked(start: Cell, end: Cell, span: Span) -> Error {
    let sorted = |a: usize, b: usize| format!("{}-{}", a.min(b) + 1, a.max(b) + 1);
    let corner = Cell::new(start.row, end.column);
    let next =
        Cell::new(if end.row > start.row { start.row + 1 } else { start.row - 1 }, end.column);
    let tail = if next == end { end.to_string() } else { format!("{next}..{end}") };
    Error::at(span, "a run must be straight or diagonal").help(format!(
        "a line that bends is written `{start}..{corner} {tail}`, and a rectangle `r{}c{}`",
        sorted(start.row, end.row),
        sorted(start.column, end.column),
    ))
}

/// The cells of a list.
pub fn group(items: &[Item], source: &str, board: &Board) -> Result<Group, Error> {
    let mut group =
        Group { cells: Vec::with_capacity(items.len()), spans: Vec::with_capacity(items.len()) };
    for item in items {
        let span = Span::of(item.text, source);
        let ItemKind::Cells(cells) = item.kind else {
            return Err(Error::at(
                span,
                format!("expected a cell, found `{}`", shorten(item.text)),
            )
            .help(
                "cells are written `r1c1`, `row1`, `col1` or `box1`; arguments go before the colon",
            ));
        };
        group.cells.extend(expand(cells, span, board)?);
        group.spans.resize(group.cells.len(), span);
        if group.cells.len() > crate::limits::LISTED_CELLS {
            return Err(too_many(span));
        }
    }
    Ok(group)
}

pub fn too_many(span: Span) -> Error {
    let most = crate::limits::LISTED_CELLS;
    Error::at(span, format!("the statements up to here list more than {most} cells and numbers"))
        .with_code(Code::Limit)
}

/// The values of a list. A range of digits and a run of cells give one value per member.
pub fn arguments(items: &[Item], source: &str, board: &Board) -> Result<Vec<(Value, Span)>, Error> {
    let mut values = Vec::with_capacity(items.len());
    for item in items {
        let span = Span::of(item.text, source);
        let mut push = |value| values.push((value, span));
        match &item.kind {
            ItemKind::Number(number) => push(Value::Number(*number)),
            ItemKind::Word => push(Value::Word(item.text.to_lowercase())),
            ItemKind::Text(text) => push(Value::Text(text.clone())),
            ItemKind::Tuple(numbers) => push(Value::Tuple(numbers.clone())),
            ItemKind::Cells(cells) => {
                expand(*cells, span, board)?.into_iter().map(Value::Cell).for_each(push)
            }
            ItemKind::Range(low, high) if (0..64).contains(&(high - low)) => {
                (*low..=*high).map(Value::Number).for_each(push);
            }
            ItemKind::Range(..) => {
                return Err(Error::at(span, "a range rises, and has at most 64 numbers"));
            }
            ItemKind::Size(..) => return Err(Error::at(span, "only `grid` and `box` take a size")),
            ItemKind::Expression(_) => unreachable!("expressions are evaluated, not listed"),
        }
        if values.len() > crate::limits::LISTED_CELLS {
            return Err(too_many(span));
        }
    }
    Ok(values)
}

/// The size of a clause, apart from the cells that it lists. A grid-wide rule lists none, but keeps
/// some for every cell of the board.
pub fn weight(clause: &Clause, board: &Board) -> usize {
    let size = |(value, _): &(Value, Span)| match value {
        Value::Tuple(digits) => digits.len(),
        Value::Text(text) => text.len(),
        _ => 1,
    };
    let implied = if clause.groups.is_empty() { 8 * board.size() } else { 1 };
    implied + clause.arguments.iter().map(size).sum::<usize>()
}
