//! X-sums.

use super::{Descriptor, Family, Rule, example};
use crate::board::{Cell, Digits, Grid};
use crate::constraint::{Constraint, Constraints, Count, Diagram, MOST_EDGES};
use crate::shape::Shape;

pub const XSUM: Descriptor = Descriptor {
    keyword: "xsum",
    family: Family::Outside,
    usage: "xsum SUM: CELLS",
    help: "The first cell holds X, and the first X cells have the sum.",
    example: example("xsum 12: row1", "r1c1..r1c3", "3 4 5", "3 4 6"),
    read: |args| Ok(Box::new(XSum { total: args.number("a sum")?, cells: args.cells(1)? })),
};

#[derive(Debug)]
struct XSum {
    total: i64,
    cells: Vec<Cell>,
}

impl XSum {
    /// The state is how many cells are still to be added, and what they must make.
    fn diagram(&self, digits: Digits) -> Option<Diagram> {
        let length = self.cells.len();
        let steps = |position, &(left, rest): &(i64, i64), out: &mut Vec<_>| {
            if position > 0 && left == 0 {
                return out.push((digits.all(), (0, 0)));
            }
            for digit in digits.iter() {
                let (left, rest) = (if position == 0 { digit } else { left } - 1, rest - digit);
                if (0..length as i64).contains(&left)
                    && (left * digits.low..=left * digits.high).contains(&rest)
                {
                    out.push((digits.only(digit), (left, rest)));
                }
            }
        };
        Diagram::unroll(length, (0, self.total), steps, |&state| state == (0, 0), MOST_EDGES)
    }

    /// The compact form: the flag of the Nth cell is `[X >= N]`.
    fn lower_with_flags(&self, into: &mut Constraints) {
        let (digits, first) = (into.digits(), self.cells[0]);
        into.within(first, digits.between(1, self.cells.len() as i64));
        let flags: Vec<_> = self.cells.iter().map(|_| into.helper(0, 1)).collect();
        for (place, &flag) in (1..).zip(&flags) {
            let terms =
                vec![(into.var(first), digits.between(place, digits.high), 1), (flag, 0b10, -1)];
            into.push(Constraint::Count(Count { terms, range: 0..=0 }));
        }
        into.flagged_sum(&self.cells, &flags, self.total);
    }
}

impl Rule for XSum {
    fn holds(&self, grid: &Grid) -> bool {
        let counted = self.cells.get(..grid[self.cells[0]] as usize);
        counted.is_some_and(|cells| !cells.is_empty() && grid.sum(cells) == self.total)
    }

    fn lower(&self, into: &mut Constraints) {
        let digits = into.digits();
        match into.shared("xsum", &[self.cells.len() as i64, self.total], || self.diagram(digits)) {
            None => self.lower_with_flags(into),
            diagram => into.path(into.vars(&self.cells), diagram),
        }
    }

    fn draw(&self) -> Vec<Shape> {
        let meaning = "if the first cell holds X, the clue is the sum of the first X cells.";
        vec![Shape::Outside(self.cells.clone(), self.total), Shape::legend("X-sum", meaning)]
    }
}
