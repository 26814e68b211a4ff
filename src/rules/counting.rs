//! Rules about how often digits appear.

use itertools::Itertools;

use super::descriptor::{Descriptor, Family, Rule, example};
use super::shape::Shape;
use super::signature::{Cells, Parameter, Repeats, Signature};
use crate::board::{Cell, Grid};
use crate::constraint::{Constraint, Constraints, Count, Sum, UNBOUNDED};

pub const CONTAINS: Descriptor = Descriptor {
    keyword: "contains",
    family: Family::Set,
    signature: Signature::new(&[Parameter::Digits], Cells::set(Repeats::Refused)),
    help: "The digits appear in the cells, each at least as often as it is listed. On a 2x2 \
           square this is a quadruple.",
    example: example("contains 1 4: r1-2c1-2", "r1-2c1-2", "1 2 3 4", "1 2 3 5"),
    read: |args| Ok(Box::new(Contains { digits: args.digits.clone(), cells: args.cells() })),
};

pub const COUNTING_CIRCLES: Descriptor = Descriptor {
    keyword: "counting_circles",
    family: Family::Set,
    signature: Signature::new(&[], Cells::set(Repeats::Refused)),
    help: "A digit in these cells says how many of them hold it. Each statement is a set of its \
           own.",
    example: example("counting_circles r1c1 r4c4 r7c7", "r1c1 r4c4 r7c7", "2 1 2", "2 1 3"),
    read: |args| Ok(Box::new(CountingCircles(args.cells()))),
};

#[derive(Debug)]
struct Contains {
    digits: Vec<i64>,
    cells: Vec<Cell>,
}

impl Rule for Contains {
    fn holds(&self, grid: &Grid) -> bool {
        let times = |digits: &[i64], digit| digits.iter().filter(|&&other| other == digit).count();
        let held = grid.at(&self.cells);
        self.digits.iter().all(|&digit| times(&held, digit) >= times(&self.digits, digit))
    }

    fn lower(&self, into: &mut Constraints) {
        let digits = into.digits();
        for (times, &digit) in self.digits.iter().sorted().dedup_with_count() {
            into.count(&self.cells, digits.only(digit), times as i64..=UNBOUNDED);
        }
        // The sum of those rows, which tells when the other digits have no room left.
        into.count(&self.cells, digits.set_of(&self.digits), self.digits.len() as i64..=UNBOUNDED);
    }

    fn draw(&self) -> Vec<Shape> {
        if let [a, b, c, d] = self.cells.iter().copied().sorted().collect_vec()[..]
            && [b, c, d].map(|cell| a.step_to(cell)) == [(0, 1), (1, 0), (1, 1)]
        {
            return vec![Shape::Quadruple(d, self.digits.clone())];
        }
        vec![
            Shape::Cage(self.cells.clone(), format!("{{{}}}", self.digits.iter().format(","))),
            Shape::legend(
                "Contains",
                "the digits in braces appear in the cage. Digits may repeat.",
            ),
        ]
    }
}

#[derive(Debug)]
struct CountingCircles(Vec<Cell>);

impl Rule for CountingCircles {
    fn holds(&self, grid: &Grid) -> bool {
        grid.at(&self.0)
            .into_iter()
            .counts()
            .into_iter()
            .all(|(digit, times)| digit == times as i64)
    }

    /// With a helper `used` of 0 or 1 per digit d: `count(d) = d · used`, and so `Σ d · used` is the
    /// number of circles.
    fn lower(&self, into: &mut Constraints) {
        let (digits, circles) = (into.digits(), self.0.len() as i64);
        let possible = digits.between(1, circles);
        self.0.iter().for_each(|&cell| into.within(cell, possible));
        let mut total = Vec::new();
        for digit in digits.of(possible) {
            let used = into.helper(0, 1);
            let holders = self.0.iter().map(|&cell| (into.var(cell), digits.only(digit), 1));
            let terms = holders.chain([(used, 0b10, -digit)]).collect();
            into.push(Constraint::Count(Count { terms, range: 0..=0 }));
            total.push((used, digit));
        }
        into.push(Constraint::Sum(Sum::new(total, circles..=circles)));
    }

    fn draw(&self) -> Vec<Shape> {
        let meaning = "a digit in a circle says how many circles of that colour hold it.";
        vec![Shape::Rings(self.0.clone()), Shape::legend("Counting circles", meaning)]
    }
}
