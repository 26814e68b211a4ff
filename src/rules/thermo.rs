//! Lines on which each digit limits the next.

use super::descriptor::{Descriptor, Family, Rule, example};
use super::shape::{Colour, Shape};
use super::signature::{Cells, Parameter, Signature};
use crate::board::{Cell, Digits, Grid};
use crate::constraint::Constraints;

pub const THERMO: Descriptor = Descriptor {
    keyword: "thermo",
    family: Family::Line,
    signature: Signature::new(&[], Cells::distinct_line(2)),
    help: "The digits rise from the first cell, the bulb.",
    example: example("thermo r1c1..r1c3", "r1c1..r1c3", "1 4 6", "1 6 4"),
    read: |args| Ok(Box::new(Thermo { rise: 1, cells: args.cells() })),
};

pub const SLOW_THERMO: Descriptor = Descriptor {
    keyword: "slow_thermo",
    family: Family::Line,
    signature: Signature::new(&[], Cells::line(2)),
    help: "The digits never fall from the first cell, the bulb.",
    example: example("slow_thermo r3c3..r5c5", "r3c3..r5c5", "2 2 3", "2 1 3"),
    read: |args| Ok(Box::new(Thermo { rise: 0, cells: args.cells() })),
};

pub const WHISPER: Descriptor = Descriptor {
    keyword: "whisper",
    family: Family::Line,
    signature: Signature::new(&[Parameter::or("difference", 1, half)], Cells::line(2)),
    help: "Neighbours on the line differ by at least the difference. The default is half the \
           number of digits, rounded up.",
    example: example("whisper r1c1..r1c3", "r1c1..r1c3", "1 7 2", "1 7 3"),
    read: |args| {
        let (gap, half) = (args.number(), half(args.board.digits));
        Ok(Box::new(Whisper { gap, half, cells: args.cells() }))
    },
};

/// Half the number of digits, rounded up.
fn half(digits: Digits) -> i64 {
    digits.count().div_ceil(2) as i64
}

#[derive(Debug)]
struct Thermo {
    /// The least step up.
    rise: i64,
    cells: Vec<Cell>,
}

impl Rule for Thermo {
    fn holds(&self, grid: &Grid) -> bool {
        grid.at(&self.cells).windows(2).all(|pair| pair[1] - pair[0] >= self.rise)
    }

    fn lower(&self, into: &mut Constraints) {
        into.pairs(self.cells.windows(2).map(|w| [w[0], w[1]]), |a, b| a + self.rise <= b);
    }

    fn draw(&self) -> Vec<Shape> {
        match self.rise {
            0 => vec![
                Shape::Thermo(self.cells.clone(), Colour::Teal),
                Shape::legend("Slow thermometer", "the digits never fall from the bulb."),
            ],
            _ => vec![Shape::Thermo(self.cells.clone(), Colour::Grey)],
        }
    }
}

#[derive(Debug)]
struct Whisper {
    gap: i64,
    /// The gap of a German whisper.
    half: i64,
    cells: Vec<Cell>,
}

impl Rule for Whisper {
    fn holds(&self, grid: &Grid) -> bool {
        grid.at(&self.cells).windows(2).all(|pair| (pair[1] - pair[0]).abs() >= self.gap)
    }

    fn lower(&self, into: &mut Constraints) {
        let far = |a, b| a + self.gap <= b || b + self.gap <= a;
        into.pairs(self.cells.windows(2).map(|w| [w[0], w[1]]), far);
    }

    fn draw(&self) -> Vec<Shape> {
        let colour = if self.gap == self.half { Colour::Green } else { Colour::Orange };
        let meaning = format!("neighbours on the line differ by at least {}.", self.gap);
        vec![Shape::Line(self.cells.clone(), colour), Shape::legend("Whisper", meaning)]
    }
}
