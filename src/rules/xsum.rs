//! X-sums.

use super::descriptor::{Descriptor, Family, Rule, example};
use super::shape::Shape;
use super::signature::{Cells, Parameter, Signature};
use crate::board::{Cell, Digits, Grid};
use crate::constraint::{
    Constraint, Constraints, Count, Diagram, MOST_EDGES, MOST_SETS, sets_summing_to,
};

pub const XSUM: Descriptor = Descriptor {
    keyword: "xsum",
    family: Family::Outside,
    signature: Signature::new(&[Parameter::number("sum")], Cells::line(1)),
    help: "The first cell holds X, and the first X cells have the sum.",
    example: example("xsum 12: row1", "r1c1..r1c3", "3 4 5", "3 4 6"),
    read: |args| Ok(Box::new(XSum { total: args.number(), cells: args.cells() })),
};

#[derive(Debug)]
struct XSum {
    total: i64,
    cells: Vec<Cell>,
}

impl XSum {
    /// For distinct cells. The first step guesses X and the set of the other digits that are added.
    /// The state is then the set that those cells draw from, how many are left, and the set for the rest.
    fn diagram(&self, digits: Digits) -> Option<Diagram> {
        // A first digit of 0 adds no cells, not even its own.
        let zero = digits.only(0);
        let mut cases =
            Vec::from_iter((self.total == 0).then_some((zero, (0, 0, digits.all() & !zero))));
        for x in digits.of(digits.between(1, self.cells.len() as i64)) {
            let (pool, left) = (digits.all() & !digits.only(x), x as usize - 1);
            let sets =
                sets_summing_to(digits, pool, left, self.total - x, MOST_SETS - cases.len())?;
            cases.extend(sets.into_iter().map(|set| (digits.only(x), (set, left, pool & !set))));
        }
        let steps = |position, &(added, left, rest): &(u64, usize, u64), out: &mut Vec<_>| match (
            position, left,
        ) {
            (0, _) => out.extend_from_slice(&cases),
            (_, 0) => out.push((rest, (0, 0, rest))),
            _ => out.push((added, (added, left - 1, rest))),
        };
        Diagram::unroll(self.cells.len(), (0, 0, 0), steps, |_| true, MOST_EDGES)
    }

    /// The compact form: the flag of the Nth cell is `[X >= N]`.
    fn lower_with_flags(&self, into: &mut Constraints) {
        let (digits, first) = (into.digits(), self.cells[0]);
        into.within(first, digits.between(0, self.cells.len() as i64));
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
        counted.is_some_and(|cells| grid.sum(cells) == self.total)
    }

    fn lower(&self, into: &mut Constraints) {
        let digits = into.digits();
        let key = [self.cells.len() as i64, self.total];
        match into
            .board()
            .all_see(&self.cells)
            .then(|| into.shared("xsum", &key, || self.diagram(digits)))
            .flatten()
        {
            None => self.lower_with_flags(into),
            diagram => into.path(into.vars(&self.cells), diagram),
        }
    }

    fn draw(&self) -> Vec<Shape> {
        let meaning = "if the first cell holds X, the clue is the sum of the first X cells.";
        vec![Shape::Outside(self.cells.clone(), self.total), Shape::legend("X-sum", meaning)]
    }
}
