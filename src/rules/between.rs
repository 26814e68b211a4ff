//! Lines whose two ends bound the digits between them.

use super::descriptor::{Descriptor, Family, Rule, example};
use super::shape::{Colour, End, Shape};
use super::signature::{Cells, Parameter, Signature};
use crate::board::{Cell, Grid};
use crate::constraint::{Constraints, Diagram};
use crate::limits;

pub const BETWEEN: Descriptor = Descriptor {
    keyword: "between",
    family: Family::Line,
    signature: Signature::new(&[], Cells::line(3)),
    help: "The inner digits lie strictly between those on the ends.",
    example: example("between r1c1..r1c3", "r1c1..r1c3", "7 4 2", "7 8 2"),
    read: |args| Ok(Box::new(Ends { lockout: None, cells: args.cells() })),
};

pub const LOCKOUT: Descriptor = Descriptor {
    keyword: "lockout",
    family: Family::Line,
    signature: Signature::new(&[Parameter::or("difference", 0, |_| 4)], Cells::line(2)),
    help: "The ends differ by at least the difference, 4 by default, and the inner digits lie \
           strictly outside them.",
    example: example("lockout r1c1..r1c3", "r1c1..r1c3", "7 8 2", "7 4 2"),
    read: |args| Ok(Box::new(Ends { lockout: args.number, cells: args.cells() })),
};

#[derive(Debug)]
struct Ends {
    /// The least difference of a lockout line's ends; `None` for a between line.
    lockout: Option<i64>,
    cells: Vec<Cell>,
}

impl Rule for Ends {
    fn holds(&self, grid: &Grid) -> bool {
        let [a, inner @ .., b] = &grid.at(&self.cells)[..] else { return false };
        let (low, high) = (a.min(b), a.max(b));
        match self.lockout {
            Some(gap) => high - low >= gap && inner.iter().all(|digit| digit < low || digit > high),
            None => inner.iter().all(|digit| low < digit && digit < high),
        }
    }

    /// The diagram reads both ends first. Its state is then the set that the inner cells draw from.
    fn lower(&self, into: &mut Constraints) {
        let (digits, length) = (into.digits(), self.cells.len());
        let inner = |low: i64, high: i64| match self.lockout {
            Some(gap) => (high - low >= gap).then(|| digits.all() & !digits.between(low, high)),
            None => Some(digits.between(low + 1, high - 1)),
        };
        let steps = |position, &set: &u64, out: &mut Vec<_>| match position {
            0 => out.extend(digits.iter().map(|a| (digits.only(a), digits.only(a)))),
            1 => out.extend(
                itertools::iproduct!(digits.of(set), digits.iter())
                    .filter_map(|(a, b)| Some((digits.only(b), inner(a.min(b), a.max(b))?))),
            ),
            _ => out.push((set, set)),
        };
        let key = [length as i64, self.lockout.unwrap_or(-1)];
        let build = || Diagram::unroll(length, 0, steps, |_| true, limits::CONSTRAINT_SIZE);
        let diagram = into.shared("between", &key, build);
        let mut vars = into.vars(&self.cells);
        vars.rotate_right(1);
        into.path(vars, diagram);
    }

    fn draw(&self) -> Vec<Shape> {
        match self.lockout {
            Some(gap) => {
                let meaning = format!(
                    "the diamonds differ by at least {gap}, and the digits on the line lie strictly \
                     outside their range."
                );
                vec![
                    Shape::Link(self.cells.clone(), End::Diamond, Colour::Blue),
                    Shape::legend("Lockout", meaning),
                ]
            }
            None => vec![
                Shape::Link(self.cells.clone(), End::Ring, Colour::Grey),
                Shape::legend(
                    "Between",
                    "the digits on the line lie strictly between its circles.",
                ),
            ],
        }
    }
}
