//! Rules in which a digit points at a place.

use itertools::Itertools;

use super::args::Args;
use super::descriptor::{Descriptor, Family, Reading, Rule, example};
use super::shape::{Colour, Shape};
use super::signature::{Cells, Parameter, Signature};
use crate::board::{Cell, Grid};
use crate::constraint::{Constraint, Constraints, Count};

pub const INDEX: Descriptor = Descriptor {
    keyword: "index",
    family: Family::Set,
    signature: Signature::new(&[Parameter::Word(&["column", "row", "box"])], Cells::EACH),
    help: "With `column`, if rRcC holds V then rRcV holds C. With `row`, rVcC holds R. With \
           `box`, if position P of a box holds V then position V of that box holds P.",
    example: example("index column: r1c1", "r1c1 r1c5", "5 1", "5 2"),
    read: index,
};

pub const NUMBERED_ROOM: Descriptor = Descriptor {
    keyword: "numbered_room",
    family: Family::Outside,
    signature: Signature::new(&[Parameter::Digit], Cells::line(1)),
    help: "The first cell holds N, and the Nth cell holds the digit.",
    example: example("numbered_room 3: row5", "r5c1 r5c4", "4 3", "4 2"),
    read: |args| {
        let (digit, line) = (args.digits[0], args.cells());
        let meaning = "if the first cell holds N, the Nth cell holds the clue.";
        let shapes =
            vec![Shape::Outside(line.clone(), digit), Shape::legend("Numbered room", meaning)];
        let pointer = Pointer { cell: line[0], distinct: args.board.all_see(&line), line, digit };
        Ok(Box::new(Pointers { pointers: vec![pointer], shapes }))
    },
};

/// If `cell` holds N, the Nth cell of `line` holds `digit`.
#[derive(Debug)]
struct Pointer {
    cell: Cell,
    line: Vec<Cell>,
    digit: i64,
    /// Whether the board makes the line's cells differ.
    distinct: bool,
}

#[derive(Debug)]
struct Pointers {
    pointers: Vec<Pointer>,
    shapes: Vec<Shape>,
}

fn index(args: &Args) -> Reading {
    let kind = args.words[0];
    let (cells, board): (Vec<Cell>, _) = (args.cells().into_iter().unique().collect(), args.board);
    let mut pointers = Vec::new();
    for &cell in &cells {
        let line = match kind {
            "column" => Some(board.row(cell.row)),
            "row" => Some(board.column(cell.column)),
            _ => board.blocks().iter().map(Vec::as_slice).find(|block| block.contains(&cell)),
        };
        let line = line.ok_or_else(|| args.error(format!("needs {cell} to be in a box")))?.to_vec();
        let digit = line.iter().take_while(|&&other| other != cell).count() as i64 + 1;
        pointers.push(Pointer { cell, distinct: board.all_see(&line), line, digit });
    }
    let (colour, name, place, house) = match kind {
        "column" => (Colour::Red, "Column index", "column", "row"),
        "row" => (Colour::Green, "Row index", "row", "column"),
        _ => (Colour::Blue, "Box index", "position", "box"),
    };
    let meaning = format!("a V in {place} N puts an N in {place} V of the same {house}.");
    let shapes = vec![Shape::Shade(cells, colour), Shape::legend(name, meaning)];
    Ok(Box::new(Pointers { pointers, shapes }))
}

impl Rule for Pointers {
    fn holds(&self, grid: &Grid) -> bool {
        self.pointers.iter().all(|Pointer { cell, line, digit, .. }| {
            let place = usize::try_from(grid[*cell] - 1).ok().and_then(|place| line.get(place));
            place.is_some_and(|&target| grid[target] == *digit)
        })
    }

    /// `[cell = N] <= [Nth = digit]`. In a line of distinct cells the digit has one place, so these
    /// are equations.
    fn lower(&self, into: &mut Constraints) {
        let digits = into.digits();
        for Pointer { cell, line, digit, distinct } in &self.pointers {
            into.within(*cell, digits.between(1, line.len() as i64));
            for (place, &target) in (1..).zip(line) {
                let terms = vec![
                    (into.var(*cell), digits.only(place), 1),
                    (into.var(target), digits.only(*digit), -1),
                ];
                into.push(Constraint::Count(Count {
                    terms,
                    range: if *distinct { 0..=0 } else { -1..=0 },
                }));
            }
        }
    }

    fn draw(&self) -> Vec<Shape> {
        self.shapes.clone()
    }
}
