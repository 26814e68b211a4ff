//! Rules that add sets of distinct cells all over the board.

use itertools::Itertools;

use super::args::Args;
use super::descriptor::{Descriptor, Family, Reading, Rule, example};
use super::shape::{Colour, Shape};
use super::signature::{Cells, Parameter, Signature};
use crate::board::{self, Cell, Grid};
use crate::constraint::Constraints;

pub const DIAGONAL: Descriptor = Descriptor {
    keyword: "diagonal",
    family: Family::Grid,
    signature: Signature::new(&[Parameter::OptionalWord(&["main", "anti"])], Cells::None),
    help: "No digit repeats on either diagonal. `main` is only the one from r1c1, and `anti` \
           only the other.",
    example: example("diagonal", "r1c1 r5c5", "1 2", "1 1"),
    read: diagonal,
};

pub const WINDOKU: Descriptor = Descriptor {
    keyword: "windoku",
    family: Family::Grid,
    signature: Signature::new(&[], Cells::None),
    help: "No digit repeats in the box-shaped windows that are one cell in from the edge and \
           one cell apart.",
    example: example("windoku", "r2c2 r4c4", "1 2", "1 1"),
    read: windoku,
};

pub const DISJOINT: Descriptor = Descriptor {
    keyword: "disjoint",
    family: Family::Grid,
    signature: Signature::new(&[], Cells::None),
    help: "Cells at the same position in their boxes differ.",
    example: example("disjoint", "r1c1 r4c4", "1 2", "1 1"),
    read: disjoint,
};

pub const ANTIKNIGHT: Descriptor = Descriptor {
    keyword: "antiknight",
    family: Family::Grid,
    signature: Signature::new(&[], Cells::None),
    help: "Cells that are a knight's move apart differ.",
    example: example("antiknight", "r1c3 r2c5", "1 2", "1 1"),
    read: |args| apart(args.board.pairs(board::KNIGHT), "Anti-knight", "knight"),
};

pub const ANTIKING: Descriptor = Descriptor {
    keyword: "antiking",
    family: Family::Grid,
    signature: Signature::new(&[], Cells::None),
    help: "Cells that are a king's move apart differ.",
    example: example("antiking", "r3c3 r4c4", "1 2", "1 1"),
    read: |args| {
        let pairs = [args.board.pairs(board::DIAGONAL), args.board.pairs_apart(board::ORTHOGONAL)];
        apart(pairs.concat(), "Anti-king", "king")
    },
};

#[derive(Debug)]
struct Houses {
    houses: Vec<Vec<Cell>>,
    shapes: Vec<Shape>,
}

fn diagonal(args: &Args) -> Reading {
    let (which, side) = (args.words.first().copied(), args.board.rows);
    if side != args.board.columns {
        return Err(args.error("needs a square grid").help("`distinct` takes any run of cells"));
    }
    let mut houses: Vec<Vec<Cell>> = Vec::new();
    if which != Some("anti") {
        houses.push((0..side).map(|k| Cell::new(k, k)).collect());
    }
    if which != Some("main") {
        houses.push((0..side).map(|k| Cell::new(k, side - 1 - k)).collect());
    }
    let shapes = houses.iter().map(|cells| Shape::Diagonal(cells[0], cells[side - 1])).collect();
    Ok(Box::new(Houses { houses, shapes }))
}

fn windoku(args: &Args) -> Reading {
    args.board.box_shape.ok_or_else(|| args.error("needs boxes"))?;
    let houses = args.board.windows();
    if houses.is_empty() {
        return Err(args.error("has no room for a window on this grid"));
    }
    let legend = Shape::legend("Windoku", "no digit repeats in a shaded window.");
    Ok(Box::new(Houses {
        shapes: vec![Shape::Shade(houses.concat(), Colour::Grey), legend],
        houses,
    }))
}

fn disjoint(args: &Args) -> Reading {
    let blocks = args.board.blocks();
    let size = blocks.iter().map(Vec::len).all_equal_value();
    let size = size.map_err(|_| args.error("needs boxes, or regions of one size"))?;
    if blocks.len() > args.board.digits.count() {
        return Err(args.error("needs at least as many digits as there are boxes"));
    }
    let houses = (0..size).map(|k| blocks.iter().map(|block| block[k]).collect()).collect();
    let legend = Shape::legend("Disjoint", "cells at the same position in their boxes differ.");
    Ok(Box::new(Houses { houses, shapes: vec![legend] }))
}

fn apart(pairs: Vec<[Cell; 2]>, name: &str, piece: &str) -> Reading {
    let houses = pairs.into_iter().map(Vec::from).collect();
    let legend = Shape::legend(name, format!("cells a {piece}'s move apart differ."));
    Ok(Box::new(Houses { houses, shapes: vec![legend] }))
}

impl Rule for Houses {
    fn holds(&self, grid: &Grid) -> bool {
        self.houses.iter().all(|cells| grid.distinct(cells))
    }

    fn lower(&self, into: &mut Constraints) {
        self.houses.iter().for_each(|cells| into.distinct(cells));
    }

    fn draw(&self) -> Vec<Shape> {
        self.shapes.clone()
    }
}
