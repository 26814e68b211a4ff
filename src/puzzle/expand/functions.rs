//! The lists and functions that every puzzle has.

use itertools::Itertools;

use super::expander::Expander;
use super::value::Value;
use crate::board::{Cell, DIAGONAL, KNIGHT, ORTHOGONAL};
use crate::constraint::expression::ground::{Fold, Operand, Operation};
use crate::diagnostic::Error;

type Made = Result<Value, Error>;
type BoardList = fn(&mut Expander) -> Made;
type Steps = &'static [(isize, isize)];

const KING: Steps = &[ORTHOGONAL[0], ORTHOGONAL[1], DIAGONAL[0], DIAGONAL[1]];

/// The lists that the board gives. A variable may take one of these names.
pub static LISTS: [(&str, BoardList); 11] = [
    ("digits", |e| {
        e.spend(e.board.digits.count()).map(|()| e.board.digits.iter().map(Value::known).collect())
    }),
    ("cells", |e| e.cells(&e.board.cells().collect_vec())),
    ("rows", |e| groups(e, (0..e.board.rows).map(|row| e.board.row(row)))),
    ("columns", |e| groups(e, (0..e.board.columns).map(|column| e.board.column(column)))),
    ("boxes", |e| groups(e, e.board.blocks())),
    ("regions", |e| groups(e, &e.board.regions)),
    ("houses", |e| groups(e, e.board.houses().map(|house| house.1))),
    ("squares", |e| groups(e, e.board.rectangles((2, 2), 0, (1, 1)))),
    ("neighbour_pairs", |e| groups(e, e.board.pairs(ORTHOGONAL))),
    ("king_pairs", |e| groups(e, e.board.pairs(KING))),
    ("knight_pairs", |e| groups(e, e.board.pairs(KNIGHT))),
];

/// A function, by what it takes.
#[derive(Clone, Copy)]
pub enum Function {
    /// Any number of numbers, and lists of them.
    Numbers(Fold),
    /// Any number of conditions, and lists of them.
    Conditions(Fold),
    /// Any number of lists, which it joins end to end.
    List(fn(&mut Expander, &[Value]) -> Made),
    /// One cell, and gives the next one in a direction.
    Step(isize, isize),
    /// One cell, and gives those that some steps reach.
    Around(Steps),
    /// One cell, and gives a number that says where it is.
    Place(fn(&Expander, Cell) -> Option<usize>),
    /// Just the arguments that are named.
    Fixed(&'static [&'static str], fn(&mut Expander, &[Value]) -> Made),
}

/// Every function.
pub static FUNCTIONS: [(&str, Function); 27] = [
    ("abs", Function::Fixed(&["number"], abs)),
    ("sum", Function::Numbers(Fold::Sum)),
    ("product", Function::Numbers(Fold::Product)),
    ("min", Function::Numbers(Fold::Min)),
    ("max", Function::Numbers(Fold::Max)),
    ("distinct", Function::Numbers(Fold::Distinct)),
    ("count_distinct", Function::Numbers(Fold::CountDistinct)),
    ("count", Function::Conditions(Fold::Sum)),
    ("all", Function::Conditions(Fold::All)),
    ("any", Function::Conditions(Fold::Any)),
    ("length", Function::List(|_, items| Ok(Value::known(items.len() as i64)))),
    ("steps", Function::List(|e, items| windows(e, items, 2))),
    ("pairs", Function::List(pairs)),
    ("windows", Function::Fixed(&["list", "size"], sized_windows)),
    ("cell", Function::Fixed(&["row", "column"], cell)),
    ("rectangle", Function::Fixed(&["corner", "opposite corner"], rectangle)),
    ("inside", Function::Fixed(&["cell", "cells"], inside)),
    ("above", Function::Step(-1, 0)),
    ("below", Function::Step(1, 0)),
    ("left", Function::Step(0, -1)),
    ("right", Function::Step(0, 1)),
    ("neighbours", Function::Around(ORTHOGONAL)),
    ("king_moves", Function::Around(KING)),
    ("knight_moves", Function::Around(KNIGHT)),
    ("row", Function::Place(|_, cell| Some(cell.row))),
    ("column", Function::Place(|_, cell| Some(cell.column))),
    (
        "box",
        Function::Place(|e, cell| {
            e.board.blocks().iter().position(|b| b.binary_search(&cell).is_ok())
        }),
    ),
];

/// The entry of a table with this name, in any case.
pub fn named<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table.iter().find(|entry| entry.0.eq_ignore_ascii_case(name)).map(|entry| entry.1)
}

impl Function {
    /// The names of its arguments, unless it takes any number of them.
    pub fn parameters(self) -> Option<&'static [&'static str]> {
        match self {
            Self::Numbers(_) | Self::Conditions(_) | Self::List(_) => None,
            Self::Step(..) | Self::Around(_) | Self::Place(_) => Some(&["cell"]),
            Self::Fixed(parameters, _) => Some(parameters),
        }
    }

    pub(super) fn apply(self, e: &mut Expander, arguments: &[Value]) -> Made {
        match self {
            Self::Numbers(fold) => {
                let members = e.members(arguments, Value::number)?;
                let result = e.operate(Operation::Fold(fold, members))?;
                Ok(if fold == Fold::Distinct {
                    Value::Condition(result)
                } else {
                    Value::Number(result)
                })
            }
            Self::Conditions(fold) => {
                let members = e.members(arguments, Value::condition).map_err(|error| {
                    error.help("give it conditions, as in `count(c > 5 for c in row1)`")
                })?;
                let result = e.operate(Operation::Fold(fold, members))?;
                Ok(if fold == Fold::Sum { Value::Number(result) } else { Value::Condition(result) })
            }
            Self::List(apply) => e.joined(arguments).and_then(|list| apply(e, list.items()?)),
            Self::Step(down, right) => {
                let next = arguments[0].cell()?.and_then(|cell| e.board.step(cell, (down, right)));
                Ok(next.map(|cell| e.cell(cell)).unwrap_or_else(|| e.stray()))
            }
            Self::Around(steps) => {
                let cells = arguments[0].cell()?.map(|cell| e.board.around(cell, steps));
                e.cells(&cells.unwrap_or_default())
            }
            Self::Place(place) => {
                e.spend(e.board.blocks().len() / 4)?;
                let index = arguments[0].cell()?.and_then(|cell| place(e, cell));
                Ok(index.map_or(Value::NOTHING, |index| Value::known(index as i64 + 1)))
            }
            Self::Fixed(_, apply) => apply(e, arguments),
        }
    }
}

fn groups(e: &mut Expander, groups: impl IntoIterator<Item: AsRef<[Cell]>>) -> Made {
    groups.into_iter().map(|cells| e.cells(cells.as_ref())).collect()
}

fn abs(e: &mut Expander, arguments: &[Value]) -> Made {
    e.operate(Operation::Abs(arguments[0].number()?)).map(Value::Number)
}

fn pairs(e: &mut Expander, items: &[Value]) -> Made {
    e.spend(items.len().saturating_pow(2))?;
    let pair = |(i, first): (usize, &Value)| {
        let first = first.clone();
        items[i + 1..].iter().map(move |second| Value::from_iter([first.clone(), second.clone()]))
    };
    Ok(items.iter().enumerate().flat_map(pair).collect())
}

fn windows(e: &mut Expander, items: &[Value], size: usize) -> Made {
    e.made.is_ordered = true;
    e.spend(items.windows(size).len().saturating_mul(size))?;
    Ok(items.windows(size).map(|window| Value::List(window.into())).collect())
}

fn sized_windows(e: &mut Expander, arguments: &[Value]) -> Made {
    match usize::try_from(arguments[1].fixed()?) {
        Ok(size @ 1..) => windows(e, arguments[0].items()?, size),
        _ => Err(Error::new("a window holds at least one item")),
    }
}

/// The row and the column may both depend on digits.
fn cell(e: &mut Expander, arguments: &[Value]) -> Made {
    let (row, column, board) = (arguments[0].number()?, arguments[1].number()?, e.board);
    let in_row = |e: &mut Expander, row: usize| match column {
        Operand::Number(column) => Ok(match usize::try_from(column - 1) {
            Ok(column) if column < board.columns => e.cell(Cell::new(row, column)),
            _ => e.stray(),
        }),
        _ => e.cells(board.row(row)).and_then(|cells| e.pick(cells.items()?, column)),
    };
    match row {
        Operand::Number(row) => match usize::try_from(row - 1) {
            Ok(row) if row < board.rows => in_row(e, row),
            _ => Ok(e.stray()),
        },
        _ => {
            let choices: Vec<Value> = (0..board.rows).map(|row| in_row(e, row)).try_collect()?;
            e.pick(&choices, row)
        }
    }
}

/// Whether a cell is one of some cells. It compares places, where `in` compares digits.
fn inside(e: &mut Expander, arguments: &[Value]) -> Made {
    let (cell, mut places) = (arguments[0].cell()?, Vec::new());
    for member in e.members(&arguments[1..], Value::number)? {
        if Value::Number(member.value).cell()? == cell && cell.is_some() {
            places.push(member.when);
        }
    }
    e.fold(Fold::Any, places).map(Value::Condition)
}

fn rectangle(e: &mut Expander, arguments: &[Value]) -> Made {
    let corner = |value: &Value| value.cell()?.ok_or_else(|| value.is_not("a cell"));
    let (a, b) = (corner(&arguments[0])?, corner(&arguments[1])?);
    let between = |a: usize, b: usize| a.min(b)..=a.max(b);
    let cells = between(a.row, b.row).cartesian_product(between(a.column, b.column));
    e.cells(&cells.map(|(row, column)| Cell::new(row, column)).collect_vec())
}
