//! Clues between cells, around them, and outside the grid.

use itertools::Itertools;
use serde_json::json;

use super::writer::{NO_SUCH_RULE, Writer, names, with_value};
use crate::board::{Board, Cell, DIAGONAL, ORTHOGONAL};
use crate::formats::expressing::Written;
use crate::formats::fpuzzles::keys::{self, Drawing, Key};
use crate::rules::{self, Clause};

const NO_SUCH_SUM: &str =
    "it has sums only in cages, whose digits differ, and along whole diagonals";

/// The sites take a sum of 0 for none.
pub fn cage(writer: &mut Writer, clause: &Clause) -> Written {
    let total = clause.numbers().pop();
    if total == Some(0) {
        return Err(NO_SUCH_SUM);
    }
    let item = with_value(json!({ "cells": names(clause.cells()) }), total);
    writer.add(keys::only(&rules::CAGE), item);
    Ok(())
}

/// A sum whose digits may repeat is a little killer, or a cage if the board makes them differ.
pub fn sum(writer: &mut Writer, clause: &Clause) -> Written {
    let (cells, total) = (clause.cells(), clause.numbers().pop());
    if let Some((clue, (down, right))) = entry(writer.board, cells, DIAGONAL)
        && total != Some(0)
    {
        let direction =
            [if down < 0 { "U" } else { "D" }, if right < 0 { "L" } else { "R" }].concat();
        let item = json!({ "cell": clue, "cells": names(cells), "direction": direction });
        writer.add(keys::only(&rules::LITTLE_KILLER), with_value(item, total));
        return Ok(());
    }
    let holds_all = |house: &[Cell]| cells.iter().all(|cell| house.contains(cell));
    let differ = cells.iter().all_unique() && writer.board.houses().any(|house| holds_all(house.1));
    if differ { cage(writer, clause) } else { Err(NO_SUCH_SUM) }
}

/// If the cells cross the board by one of the steps, forwards or backwards: the place outside that
/// they start from, and the step.
fn entry(
    board: &Board,
    cells: &[Cell],
    steps: &[(isize, isize)],
) -> Option<(String, (isize, isize))> {
    let first = *cells.first()?;
    let crosses = |&(down, right): &(isize, isize)| {
        board.step(first, (-down, -right)).is_none() && board.ray(first, (down, right)) == cells
    };
    let (down, right) =
        steps.iter().flat_map(|&(down, right)| [(down, right), (-down, -right)]).find(crosses)?;
    let (row, column) = (first.row as isize + 1 - down, first.column as isize + 1 - right);
    Some((format!("R{row}C{column}"), (down, right)))
}

pub fn outside(writer: &mut Writer, key: &Key, frame: Option<Drawing>, clause: &Clause) -> Written {
    let (clue, _) = entry(writer.board, clause.cells(), ORTHOGONAL)
        .ok_or("it has this clue only for a whole row or column")?;
    let numbers = clause.numbers();
    if !numbers[1..].iter().all(|&crust| crust == 1 || crust == writer.board.digits.high) {
        return Err("its crusts are always the lowest and the highest digit");
    }
    let value = numbers[0].to_string();
    writer.add(key, json!({ "cell": clue, "value": value }));
    if let Some((name, frame)) = frame {
        for (text, size) in [(frame, 1.2), (&value, 0.7)] {
            let item = json!({ "cells": [clue], "fontC": "#000000", "size": size, "fromConstraint": name });
            writer.push("text", with_value(item, Some(text)));
        }
    }
    Ok(())
}

pub fn dot(
    writer: &mut Writer,
    key: &Key,
    value: Option<impl ToString>,
    cells: &[Cell],
) -> Written {
    if !cells[0].borders(cells[1]) {
        return Err("it has this mark only between cells that share an edge");
    }
    writer.add(key, with_value(json!({ "cells": names(cells) }), value));
    Ok(())
}

pub fn quadruple(writer: &mut Writer, key: &Key, clause: &Clause) -> Written {
    let (digits, cells) = (clause.numbers(), clause.cells().iter().copied().sorted().collect_vec());
    if digits.len() > 4 || writer.board.square(cells[0]).as_ref() != Some(&cells) {
        return Err("it has this rule only for up to four digits on a 2x2 square");
    }
    writer.add(key, json!({ "cells": names(&cells), "values": digits }));
    Ok(())
}

pub fn clones(writer: &mut Writer, clause: &Clause) -> Written {
    let (key, cells) = (keys::only(&rules::CLONE), clause.cells());
    for copy in &clause.groups[1..] {
        writer.push(key.name, json!({ "cells": names(cells), "cloneCells": names(&copy.cells) }));
        // The sites shade all clones alike, so only words can say which cells go together.
        let pair = [cells, &copy.cells].map(|cells| cells.iter().join(" ")).join("; ");
        writer.say(&format!("{}: {pair}.", key.legend));
    }
    Ok(())
}

/// Groups of one cell each are clones.
pub fn same(writer: &mut Writer, clause: &Clause) -> Written {
    if clause.cells().len() == 1 { clones(writer, clause) } else { Err(NO_SUCH_RULE) }
}

pub fn indexer(writer: &mut Writer, key: &Key, (name, colour): Drawing, cells: &[Cell]) {
    let cells = names(cells);
    writer.add(key, json!({ "cells": cells }));
    let cage =
        json!({ "cells": cells, "outlineC": colour, "fontC": "#000000", "fromConstraint": name });
    writer.push("cage", cage);
}
