//! Rules that split cells into parts with one sum.

use itertools::Itertools;

use super::args::Args;
use super::descriptor::{Descriptor, Family, Reading, Rule, example};
use super::shape::{Colour, Shape};
use super::signature::{Cells, Signature};
use crate::board::{Cell, Grid};
use crate::constraint::{Constraint, Constraints, Sum};

pub const EQUAL_SUM: Descriptor = Descriptor {
    keyword: "equal_sum",
    family: Family::Set,
    signature: Signature::new(&[], Cells::Groups { equal: false }),
    help: "Every group has the same sum.",
    example: example("equal_sum r1c1 r1c2 | r5c5", "r1c1 r1c2 r5c5", "1 2 3", "1 2 4"),
    read: |args| {
        let parts = args.groups();
        let legend = Shape::legend("Equal sums", "the groups of one colour have the same sum.");
        Ok(Box::new(EqualSum { shapes: vec![Shape::Groups(parts.clone()), legend], parts }))
    },
};

pub const ZIPPER: Descriptor = Descriptor {
    keyword: "zipper",
    family: Family::Line,
    signature: Signature::new(&[], Cells::line(2)),
    help: "Cells that are equally far from the middle have one sum. A middle cell holds that \
           sum.",
    example: example("zipper r1c1..r1c5", "r1c1..r1c5", "1 2 7 5 6", "1 2 7 4 6"),
    read: zipper,
};

pub const REGION_SUM: Descriptor = Descriptor {
    keyword: "region_sum",
    family: Family::Line,
    signature: Signature::new(&[], Cells::line(2)),
    help: "Each stretch of the line inside one box or region has the same sum.",
    example: example("region_sum r1c2..r1c4", "r1c2..r1c4", "1 2 3", "1 2 4"),
    read: region_sum,
};

#[derive(Debug)]
struct EqualSum {
    parts: Vec<Vec<Cell>>,
    shapes: Vec<Shape>,
}

fn zipper(args: &Args) -> Reading {
    let line = args.cells();
    let (half, last) = (line.len() / 2, line.len() - 1);
    let middle = (line.len() % 2 == 1).then(|| vec![line[half]]);
    let parts =
        middle.into_iter().chain((0..half).map(|i| vec![line[i], line[last - i]])).collect();
    let meaning =
        "cells equally far from the middle of the line have one sum. A middle cell holds it.";
    let shapes = vec![Shape::Line(line, Colour::Lavender), Shape::legend("Zipper", meaning)];
    Ok(Box::new(EqualSum { parts, shapes }))
}

fn region_sum(args: &Args) -> Reading {
    let (line, board) = (args.cells(), args.board);
    if board.blocks().is_empty() {
        return Err(args.error("needs boxes or regions"));
    }
    let blocks = board.block_of_each_cell();
    let stretches = line.chunk_by(|&a, &b| blocks[board.index(a)] == blocks[board.index(b)]);
    let parts = stretches.map(Vec::from).collect();
    let meaning = "the thick borders cut the line into stretches with the same sum.";
    let shapes = vec![Shape::Line(line, Colour::Blue), Shape::legend("Region sum", meaning)];
    Ok(Box::new(EqualSum { parts, shapes }))
}

impl Rule for EqualSum {
    fn holds(&self, grid: &Grid) -> bool {
        self.parts.iter().map(|part| grid.sum(part)).all_equal()
    }

    /// Every part equals one total: a part of one cell if there is one, or else a helper. Where the
    /// total has too many values for a helper, the shortest part stands in for it.
    fn lower(&self, into: &mut Constraints) {
        let mut parts: Vec<&[Cell]> = self.parts.iter().map(Vec::as_slice).collect();
        parts.sort_by_key(|part| part.len());
        let (shortest, longest) = (parts[0].len() as i64, parts[parts.len() - 1].len() as i64);
        let (low, high) = (longest * into.digits().low, shortest * into.digits().high);
        if parts.len() <= 2 || shortest == 1 || !(0..64).contains(&(high - low)) {
            return parts[1..].iter().for_each(|part| into.difference(part, parts[0], 0));
        }
        let total = into.helper(low, high);
        for part in parts {
            let terms = into.vars(part).into_iter().map(|var| (var, 1)).chain([(total, -1)]);
            into.push(Constraint::Sum(Sum::new(terms, 0..=0)));
        }
    }

    fn draw(&self) -> Vec<Shape> {
        self.shapes.clone()
    }
}
