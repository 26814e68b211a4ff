//! Rules that make cells hold the same digits as other cells.

use itertools::Itertools;

use super::descriptor::{Descriptor, Family, Rule, example};
use super::shape::{Colour, Shape};
use super::signature::{Cells, Signature};
use crate::board::{Cell, Grid};
use crate::constraint::{Constraint, Constraints, Count};

pub const SAME: Descriptor = Descriptor {
    keyword: "same",
    family: Family::Set,
    signature: Signature::new(&[], Cells::Groups { equal: true }),
    help: "Every group holds the same digits, as often, in any order.",
    example: example("same r1c1 r1c2 | r5c5 r5c6", "r1c1 r1c2 r5c5 r5c6", "1 2 2 1", "1 4 2 3"),
    read: |args| Ok(Box::new(Same { groups: args.groups(), in_order: false })),
};

pub const CLONE: Descriptor = Descriptor {
    keyword: "clone",
    family: Family::Set,
    signature: Signature::new(&[], Cells::Groups { equal: true }),
    help: "The groups agree cell by cell.",
    example: example("clone r1c1 r1c2 | r5c5 r5c6", "r1c1 r1c2 r5c5 r5c6", "1 2 1 2", "1 2 2 1"),
    read: |args| Ok(Box::new(Same { groups: args.groups(), in_order: true })),
};

pub const PALINDROME: Descriptor = Descriptor {
    keyword: "palindrome",
    family: Family::Line,
    signature: Signature::new(&[], Cells::line(2)),
    help: "The line reads the same both ways.",
    example: example("palindrome r2c3..r4c5", "r2c3..r4c5", "1 2 1", "1 2 3"),
    read: |args| Ok(Box::new(Palindrome(args.cells()))),
};

#[derive(Debug)]
struct Same {
    groups: Vec<Vec<Cell>>,
    in_order: bool,
}

impl Rule for Same {
    fn holds(&self, grid: &Grid) -> bool {
        let mut held: Vec<_> = self.groups.iter().map(|group| grid.at(group)).collect();
        if !self.in_order {
            held.iter_mut().for_each(|digits| digits.sort_unstable());
        }
        held.iter().all_equal()
    }

    fn lower(&self, into: &mut Constraints) {
        let digits = into.digits();
        for (first, second) in self.groups.iter().tuple_windows() {
            if self.in_order || first.len() == 1 {
                into.pairs(first.iter().zip(second).map(|(&a, &b)| [a, b]), |a, b| a == b);
                continue;
            }
            for digit in digits.iter() {
                let signed = first.iter().map(|c| (c, 1)).chain(second.iter().map(|c| (c, -1)));
                let terms = signed.map(|(&cell, sign)| (into.var(cell), digits.only(digit), sign));
                into.push(Constraint::Count(Count { terms: terms.collect(), range: 0..=0 }));
            }
        }
    }

    fn draw(&self) -> Vec<Shape> {
        let groups = Shape::Groups(self.groups.clone());
        if !self.in_order {
            let meaning = "the groups of one colour hold the same digits, in any order.";
            return vec![groups, Shape::legend("Same digits", meaning)];
        }
        // Colour pairs the cells only if each group is the first one, shifted.
        let shifted = |group: &Vec<Cell>| {
            self.groups[0].iter().zip(group).map(|(a, &b)| a.step_to(b)).all_equal()
        };
        let caption = (!self.groups.iter().all(shifted)).then_some(Shape::Caption);
        let legend = Shape::legend("Clones", "the groups of one colour agree cell by cell.");
        [groups, legend].into_iter().chain(caption).collect()
    }
}

#[derive(Debug)]
struct Palindrome(Vec<Cell>);

impl Rule for Palindrome {
    fn holds(&self, grid: &Grid) -> bool {
        let digits = grid.at(&self.0);
        digits.iter().eq(digits.iter().rev())
    }

    fn lower(&self, into: &mut Constraints) {
        let mirrored = self.0.iter().zip(self.0.iter().rev()).take(self.0.len() / 2);
        into.pairs(mirrored.map(|(&a, &b)| [a, b]), |a, b| a == b);
    }

    fn draw(&self) -> Vec<Shape> {
        vec![
            Shape::Line(self.0.clone(), Colour::Grey),
            Shape::legend("Palindrome", "the line reads the same both ways."),
        ]
    }
}
