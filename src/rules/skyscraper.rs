//! Rules that read the digits as the heights of buildings.

use super::descriptor::{Descriptor, Family, Rule, example};
use super::shape::Shape;
use super::signature::{Cells, Parameter, Signature};
use crate::board::{Cell, Grid};
use crate::constraint::{Constraints, Diagram};
use crate::limits;

pub const SKYSCRAPER: Descriptor = Descriptor {
    keyword: "skyscraper",
    family: Family::Outside,
    signature: Signature::new(&[Parameter::number("count")], Cells::line(1)),
    help: "That many digits exceed 0 and all the digits before them.",
    example: example("skyscraper 2: row1", "r1c1..r1c3", "5 3 9", "3 5 9"),
    read: |args| Ok(Box::new(Skyscraper { seen: args.number(), cells: args.cells() })),
};

pub const HIDDEN_SKYSCRAPER: Descriptor = Descriptor {
    keyword: "hidden_skyscraper",
    family: Family::Outside,
    signature: Signature::new(&[Parameter::Digit], Cells::line(2)),
    help: "The digit is the first that is lower than one before it.",
    example: example("hidden_skyscraper 6: row1", "r1c1..r1c3", "2 8 6", "8 2 6"),
    read: |args| Ok(Box::new(Hidden { digit: args.digits[0], cells: args.cells() })),
};

#[derive(Debug)]
struct Skyscraper {
    seen: i64,
    cells: Vec<Cell>,
}

impl Rule for Skyscraper {
    fn holds(&self, grid: &Grid) -> bool {
        let digits = grid.at(&self.cells);
        let visible =
            |&i: &usize| digits[i] > 0 && digits[..i].iter().all(|&before| before < digits[i]);
        (0..digits.len()).filter(visible).count() as i64 == self.seen
    }

    /// The state is the tallest building so far, and how many more must be seen.
    fn lower(&self, into: &mut Constraints) {
        let (digits, length, distinct) =
            (into.digits(), self.cells.len(), into.board().all_see(&self.cells));
        let steps = |position: usize, &(tallest, left): &(i64, i64), out: &mut Vec<_>| {
            // The tallest of k distinct buildings is at least the kth digit.
            let least = if distinct { digits.low + position as i64 } else { 0 };
            if tallest >= least {
                let repeats = !distinct || tallest == 0;
                out.push((digits.between(0, tallest - i64::from(!repeats)), (tallest, left)));
            }
            if left > 0 {
                let taller = digits.between(least.max(tallest + 1), digits.high + 1 - left);
                out.extend(digits.of(taller).map(|digit| (digits.only(digit), (digit, left - 1))));
            }
        };
        let build = || {
            Diagram::unroll(length, (0, self.seen), steps, |s| s.1 == 0, limits::CONSTRAINT_SIZE)
        };
        let diagram =
            into.shared("skyscraper", &[length as i64, self.seen, distinct.into()], build);
        into.path(into.vars(&self.cells), diagram);
    }

    fn draw(&self) -> Vec<Shape> {
        let meaning = "the clue counts the digits that are higher than 0 and all before them.";
        vec![Shape::Outside(self.cells.clone(), self.seen), Shape::legend("Skyscraper", meaning)]
    }
}

#[derive(Debug)]
struct Hidden {
    digit: i64,
    cells: Vec<Cell>,
}

impl Rule for Hidden {
    fn holds(&self, grid: &Grid) -> bool {
        let digits = grid.at(&self.cells);
        digits.windows(2).find(|pair| pair[1] < pair[0]).is_some_and(|pair| pair[1] == self.digit)
    }

    /// The state is the last digit while they rise, and `None` once the hidden one is found.
    fn lower(&self, into: &mut Constraints) {
        let (digits, length, distinct) =
            (into.digits(), self.cells.len(), into.board().all_see(&self.cells));
        let others = if distinct { digits.all() & !digits.only(self.digit) } else { digits.all() };
        let steps = |_, &last: &Option<i64>, out: &mut Vec<_>| {
            let Some(last) = last else { return out.push((others, None)) };
            if last > self.digit {
                out.push((digits.only(self.digit), None));
            }
            let rising = others & digits.between(last + i64::from(distinct), digits.high);
            out.extend(digits.of(rising).map(|digit| (digits.only(digit), Some(digit))));
        };
        let build =
            || Diagram::unroll(length, Some(-1), steps, Option::is_none, limits::CONSTRAINT_SIZE);
        let diagram =
            into.shared("hidden_skyscraper", &[length as i64, self.digit, distinct.into()], build);
        into.path(into.vars(&self.cells), diagram);
    }

    fn draw(&self) -> Vec<Shape> {
        let meaning = "the clue is the first digit that is lower than one before it.";
        vec![
            Shape::Outside(self.cells.clone(), self.digit),
            Shape::legend("Hidden skyscraper", meaning),
        ]
    }
}
