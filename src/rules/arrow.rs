//! Lines that sum to the digits on their ends.

use super::descriptor::{Descriptor, Family, Rule, example};
use super::shape::{Colour, End, Shape};
use super::signature::{Cells, Parameter, Signature};
use crate::board::{Cell, Grid};
use crate::constraint::Constraints;

pub const ARROW: Descriptor = Descriptor {
    keyword: "arrow",
    family: Family::Line,
    signature: Signature::new(&[Parameter::Circle], Cells::line(1)),
    help: "The cells sum to the circle. Several cells before the colon are a pill, read as a \
           decimal number with its highest digit first.",
    example: example("arrow r1c1: r1c2 r1c3", "r1c1..r1c3", "5 2 3", "6 2 3"),
    read: |args| {
        let pill = args.circle.clone();
        if pill.len() > LONGEST_PILL {
            return Err(args.error(format!("takes a pill of at most {LONGEST_PILL} cells")));
        }
        Ok(Box::new(Arrow { pill, shaft: args.cells() }))
    },
};

pub const DOUBLE_ARROW: Descriptor = Descriptor {
    keyword: "double_arrow",
    family: Family::Line,
    signature: Signature::new(&[], Cells::line(3)),
    help: "The two ends have the same sum as the cells between them.",
    example: example("double_arrow r1c1..r1c4", "r1c1..r1c4", "1 2 3 4", "1 2 3 5"),
    read: |args| Ok(Box::new(DoubleArrow(args.cells()))),
};

/// Larger powers of ten would be lost in a solver's tolerances, and no shaft reaches them.
const LONGEST_PILL: usize = 6;

#[derive(Debug)]
struct Arrow {
    pill: Vec<Cell>,
    shaft: Vec<Cell>,
}

impl Rule for Arrow {
    fn holds(&self, grid: &Grid) -> bool {
        let pill = grid.at(&self.pill);
        pill[1..].iter().all(|&digit| digit <= 9)
            && pill.iter().fold(0, |number, digit| 10 * number + digit) == grid.sum(&self.shaft)
    }

    fn lower(&self, into: &mut Constraints) {
        if into.digits().high > 9 {
            self.pill[1..].iter().for_each(|&cell| into.within(cell, into.digits().between(0, 9)));
        }
        let pill = self.pill.iter().rev().zip(0..).map(|(&cell, place)| (cell, -10i64.pow(place)));
        into.weighted_sum(self.shaft.iter().map(|&cell| (cell, 1)).chain(pill), 0);
    }

    fn draw(&self) -> Vec<Shape> {
        vec![Shape::Arrow(self.pill.clone(), self.shaft.clone())]
    }
}

#[derive(Debug)]
struct DoubleArrow(Vec<Cell>);

impl Rule for DoubleArrow {
    fn holds(&self, grid: &Grid) -> bool {
        2 * (grid[self.0[0]] + grid[self.0[self.0.len() - 1]]) == grid.sum(&self.0)
    }

    fn lower(&self, into: &mut Constraints) {
        let last = self.0.len() - 1;
        into.difference(&self.0[1..last], &[self.0[0], self.0[last]], 0);
    }

    fn draw(&self) -> Vec<Shape> {
        vec![
            Shape::Link(self.0.clone(), End::Ring, Colour::Red),
            Shape::legend("Double arrow", "the line has the same sum as its two circles."),
        ]
    }
}
