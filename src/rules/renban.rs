//! Lines whose digits are all consecutive, or never are.

use itertools::Itertools;

use super::descriptor::{Descriptor, Family, Rule, example};
use super::shape::{Colour, Shape};
use super::signature::{Cells, Signature};
use crate::board::{Cell, Grid};
use crate::constraint::{Constraints, MOST_SETS, subsets};

pub const RENBAN: Descriptor = Descriptor {
    keyword: "renban",
    family: Family::Line,
    signature: Signature::new(&[], Cells::distinct_line(1)),
    help: "The digits differ and form a run, in any order.",
    example: example("renban r1c1..r1c3", "r1c1..r1c3", "4 6 5", "4 7 5"),
    read: |args| Ok(Box::new(Renban(args.cells()))),
};

pub const NABNER: Descriptor = Descriptor {
    keyword: "nabner",
    family: Family::Line,
    signature: Signature::new(&[], Cells::distinct_line(1)),
    help: "No two digits on the line are equal or consecutive.",
    example: example("nabner r1c1..r1c3", "r1c1..r1c3", "4 8 2", "4 8 3"),
    read: |args| Ok(Box::new(Nabner(args.cells()))),
};

#[derive(Debug)]
struct Renban(Vec<Cell>);

impl Rule for Renban {
    fn holds(&self, grid: &Grid) -> bool {
        grid.at(&self.0).into_iter().sorted().tuple_windows().all(|(a, b)| b == a + 1)
    }

    fn lower(&self, into: &mut Constraints) {
        let (digits, length) = (into.digits(), self.0.len() as i64);
        let starts = digits.low..=digits.high + 1 - length;
        into.sets(&self.0, starts.map(|start| digits.between(start, start + length - 1)).collect());
    }

    fn draw(&self) -> Vec<Shape> {
        vec![
            Shape::Line(self.0.clone(), Colour::Pink),
            Shape::legend("Renban", "the line holds a run of consecutive digits, in any order."),
        ]
    }
}

#[derive(Debug)]
struct Nabner(Vec<Cell>);

impl Rule for Nabner {
    fn holds(&self, grid: &Grid) -> bool {
        grid.at(&self.0).into_iter().sorted().tuple_windows().all(|(a, b)| b > a + 1)
    }

    fn lower(&self, into: &mut Constraints) {
        let digits = into.digits();
        if let Some(sets) = subsets(digits.all(), self.0.len(), 2, MOST_SETS) {
            return into.sets(&self.0, sets);
        }
        into.distinct(&self.0);
        digits
            .iter()
            .for_each(|digit| into.count(&self.0, digits.between(digit, digit + 1), 0..=1));
    }

    fn draw(&self) -> Vec<Shape> {
        vec![
            Shape::Line(self.0.clone(), Colour::Yellow),
            Shape::legend("Nabner", "no two digits on the line are equal or consecutive."),
        ]
    }
}
