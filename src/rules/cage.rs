//! Cells that differ, or have a known sum, or both.

use itertools::Itertools;

use super::args::Args;
use super::descriptor::{Descriptor, Family, Reading, Rule, example};
use super::shape::Shape;
use super::signature::{Absent, Cells, Parameter, Repeats, Signature};
use crate::board::{Cell, Grid};
use crate::constraint::Constraints;

pub const CAGE: Descriptor = Descriptor {
    keyword: "cage",
    family: Family::Set,
    signature: Signature::new(
        &[Parameter::Number { name: "sum", least: 0, absent: Absent::Allowed }],
        Cells::set(Repeats::Distinct),
    ),
    help: "The digits differ, and have the sum if one is given. The cells need not be \
           connected, and cages may overlap.",
    example: example("cage 7: r1c1 r1c2", "r1c1 r1c2", "3 4", "3 5"),
    read: |args| {
        let (total, cells) = (args.number, args.cells());
        let shapes = vec![Shape::Cage(cells.clone(), total.iter().join(""))];
        Ok(Box::new(Cage { total, cells, distinct: true, shapes }))
    },
};

pub const SUM: Descriptor = Descriptor {
    keyword: "sum",
    family: Family::Set,
    signature: Signature::new(&[Parameter::number("sum")], Cells::set(Repeats::Allowed)),
    help: "The digits have the sum, and may repeat. A cell that is listed twice counts twice.",
    example: example("sum 4: r3c3 r4c4", "r3c3 r4c4", "2 2", "2 3"),
    read: |args| {
        Cage::sum(args, |cells, total| {
            let legend = Shape::legend("Sum", "the digits in a cage marked Σ may repeat.");
            vec![Shape::Cage(cells, format!("Σ{total}")), legend]
        })
    },
};

pub const DISTINCT: Descriptor = Descriptor {
    keyword: "distinct",
    family: Family::Set,
    signature: Signature::new(&[], Cells::set(Repeats::Distinct)),
    help: "The digits differ, as in an extra region.",
    example: example("distinct r1c1 r5c5 r9c9", "r1c1 r9c9", "1 2", "1 1"),
    read: |args| {
        let cells = args.cells();
        let shapes = vec![
            Shape::Groups(vec![cells.clone()]),
            Shape::legend("Extra region", "no digit repeats in the cells of one colour."),
        ];
        Ok(Box::new(Cage { total: None, cells, distinct: true, shapes }))
    },
};

pub const LITTLE_KILLER: Descriptor = Descriptor {
    keyword: "little_killer",
    family: Family::Outside,
    signature: Signature::new(&[Parameter::number("sum")], Cells::line(1)),
    help: "The digits along the diagonal have the sum, and may repeat.",
    example: example("little_killer 8: r1c3..r3c1", "r1c3..r3c1", "1 2 5", "1 2 6"),
    read: |args| Cage::sum(args, |cells, total| vec![Shape::Ray(cells, total)]),
};

#[derive(Debug)]
struct Cage {
    total: Option<i64>,
    cells: Vec<Cell>,
    distinct: bool,
    shapes: Vec<Shape>,
}

impl Cage {
    fn sum(args: &Args, draw: fn(Vec<Cell>, i64) -> Vec<Shape>) -> Reading {
        let (total, cells) = (args.number(), args.cells());
        let shapes = draw(cells.clone(), total);
        Ok(Box::new(Self { total: Some(total), cells, distinct: false, shapes }))
    }
}

impl Rule for Cage {
    fn holds(&self, grid: &Grid) -> bool {
        (!self.distinct || grid.distinct(&self.cells))
            && self.total.is_none_or(|total| grid.sum(&self.cells) == total)
    }

    fn lower(&self, into: &mut Constraints) {
        if self.distinct {
            into.distinct(&self.cells);
        }
        if let Some(total) = self.total {
            into.difference(&self.cells, &[], total);
        }
    }

    fn draw(&self) -> Vec<Shape> {
        self.shapes.clone()
    }
}
