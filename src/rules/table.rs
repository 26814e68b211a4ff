//! A rule given by listing what it allows.

use itertools::Itertools;

use super::descriptor::{Descriptor, Family, Rule, example};
use super::shape::Shape;
use super::signature::{Cells, Parameter, Signature};
use crate::board::{Cell, Grid};
use crate::constraint::{Constraints, Diagram};
use crate::limits;

pub const TABLE: Descriptor = Descriptor {
    keyword: "table",
    family: Family::Set,
    signature: Signature::new(&[Parameter::Tuples], Cells::line(1)),
    help: "The cells, in order, hold one of the tuples.",
    example: example("table (1 3) (3 1): r1c1 r1c2", "r1c1 r1c2", "3 1", "3 2"),
    read: |args| {
        let tuples = args.tuples.iter().cloned().sorted().collect();
        Ok(Box::new(Table { tuples, cells: args.cells() }))
    },
};

#[derive(Debug)]
struct Table {
    /// Sorted, so that the tuples with one prefix stand together.
    tuples: Vec<Vec<i64>>,
    cells: Vec<Cell>,
}

impl Rule for Table {
    fn holds(&self, grid: &Grid) -> bool {
        self.tuples.contains(&grid.at(&self.cells))
    }

    /// The state is the range of the tuples that start with the digits read so far.
    fn lower(&self, into: &mut Constraints) {
        if let [a, b] = self.cells[..] {
            let listed =
                |a, b| self.tuples.binary_search_by(|tuple| tuple[..].cmp(&[a, b])).is_ok();
            return into.pairs([[a, b]], listed);
        }
        let digits = into.digits();
        let steps = |position: usize, &(mut start, end): &(usize, usize), out: &mut Vec<_>| {
            for run in self.tuples[start..end].chunk_by(|a, b| a[position] == b[position]) {
                out.push((digits.only(run[0][position]), (start, start + run.len())));
                start += run.len();
            }
        };
        let all = (0, self.tuples.len());
        let diagram =
            Diagram::unroll(self.cells.len(), all, steps, |_| true, limits::CONSTRAINT_SIZE);
        into.path(into.vars(&self.cells), diagram.map(Diagram::reduced));
    }

    fn draw(&self) -> Vec<Shape> {
        vec![
            Shape::legend("Table", "each list of cells, in order, holds one of its tuples."),
            Shape::Caption,
        ]
    }
}
