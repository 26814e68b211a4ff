//! Rules between a cell and the cells around it.

use itertools::Itertools;

use super::args::Args;
use super::descriptor::{Descriptor, Family, Reading, Rule, example};
use super::shape::{Shape, Symbol};
use super::signature::{Cells, Signature};
use crate::board::{Cell, Grid, ORTHOGONAL};
use crate::constraint::{Constraint, Constraints, Count};

pub const ANTITAXICAB: Descriptor = Descriptor {
    keyword: "antitaxicab",
    family: Family::Grid,
    signature: Signature::new(&[], Cells::None),
    help: "No two cells that hold the digit d are exactly d orthogonal steps apart.",
    example: example("antitaxicab", "r3c3 r4c4", "3 3", "2 2"),
    read: |_| Ok(Box::new(AntiTaxicab)),
};

pub const NONCONSECUTIVE: Descriptor = Descriptor {
    keyword: "nonconsecutive",
    family: Family::Grid,
    signature: Signature::new(&[], Cells::None),
    help: "Orthogonal neighbours do not differ by 1.",
    example: example("nonconsecutive", "r1c1 r1c2", "4 6", "4 5"),
    read: |_| Ok(Box::new(Nonconsecutive)),
};

pub const LOCAL_MINIMUM: Descriptor = Descriptor {
    keyword: "local_minimum",
    family: Family::Set,
    signature: Signature::new(&[], Cells::EACH),
    help: "Each cell is below its orthogonal neighbours, except those that are a \
           `local_minimum` too.",
    example: example("local_minimum r2c2", "r2c2 r2c3", "3 4", "4 3"),
    read: |args| Extreme::read(args, true),
};

pub const LOCAL_MAXIMUM: Descriptor = Descriptor {
    keyword: "local_maximum",
    family: Family::Set,
    signature: Signature::new(&[], Cells::EACH),
    help: "Each cell is above its orthogonal neighbours, except those that are a \
           `local_maximum` too.",
    example: example("local_maximum r2c2", "r2c2 r2c3", "7 6", "6 7"),
    read: |args| Extreme::read(args, false),
};

/// The number of pairs grows with the distance, so higher digits get a compact form.
const FARTHEST_PAIRS: i64 = 16;

#[derive(Debug)]
struct AntiTaxicab;

impl Rule for AntiTaxicab {
    fn holds(&self, grid: &Grid) -> bool {
        let steps = |a: Cell, b: Cell| a.row.abs_diff(b.row) + a.column.abs_diff(b.column);
        let mut pairs = grid.board().cells().array_combinations();
        !pairs.any(|[a, b]| grid[a] == grid[b] && grid[a] == steps(a, b) as i64)
    }

    fn lower(&self, into: &mut Constraints) {
        let board = into.board();
        for digit in board.digits.iter().filter(|&d| d < (board.rows + board.columns) as i64) {
            let (far, differ) = (digit as isize, |a, b| a != digit || b != digit);
            let straight = if far > 0 { board.pairs_apart(&[(0, far), (far, 0)]) } else { vec![] };
            into.pairs(straight, differ);
            let steps: Vec<_> =
                (1..far).flat_map(|down| [(down, far - down), (down, down - far)]).collect();
            if digit <= FARTHEST_PAIRS {
                into.pairs(board.pairs(&steps), differ);
                continue;
            }
            // One row for a cell and all k that are this far below it: `k·[cell] + Σ [other] <= k`.
            let set = board.digits.only(digit);
            for cell in board.cells() {
                let others = steps.iter().filter_map(|&step| board.step(cell, step));
                let mut terms: Vec<_> = others.map(|other| (into.var(other), set, 1)).collect();
                let most = terms.len() as i64;
                if most > 0 {
                    terms.push((into.var(cell), set, most));
                    into.push(Constraint::Count(Count { terms, range: 0..=most }));
                }
            }
        }
    }

    fn draw(&self) -> Vec<Shape> {
        let meaning = "two cells that hold N are never exactly N orthogonal steps apart.";
        vec![Shape::legend("Anti-taxicab", meaning)]
    }
}

#[derive(Debug)]
struct Nonconsecutive;

impl Rule for Nonconsecutive {
    fn holds(&self, grid: &Grid) -> bool {
        grid.board().pairs(ORTHOGONAL).iter().all(|&[a, b]| grid[a].abs_diff(grid[b]) != 1)
    }

    fn lower(&self, into: &mut Constraints) {
        into.pairs(into.board().pairs(ORTHOGONAL), |a, b| a != b + 1 && b != a + 1);
    }

    fn draw(&self) -> Vec<Shape> {
        vec![Shape::legend("Non-consecutive", "orthogonal neighbours do not differ by 1.")]
    }
}

#[derive(Debug)]
struct Extreme {
    cells: Vec<Cell>,
    is_minimum: bool,
    /// The lower cell of each pair comes first.
    pairs: Vec<[Cell; 2]>,
}

impl Extreme {
    fn read(args: &Args, is_minimum: bool) -> Reading {
        let cells: Vec<Cell> = args.cells().into_iter().unique().collect();
        let mut pairs = Vec::new();
        for &cell in &cells {
            let around = args.board.around(cell, ORTHOGONAL).into_iter();
            let unmarked = around.filter(|&other| !args.is_marked(other));
            pairs.extend(
                unmarked.map(|other| if is_minimum { [cell, other] } else { [other, cell] }),
            );
        }
        Ok(Box::new(Self { cells, is_minimum, pairs }))
    }
}

impl Rule for Extreme {
    fn holds(&self, grid: &Grid) -> bool {
        self.pairs.iter().all(|&[low, high]| grid[low] < grid[high])
    }

    fn lower(&self, into: &mut Constraints) {
        into.pairs(self.pairs.iter().copied(), |low, high| low < high);
    }

    fn draw(&self) -> Vec<Shape> {
        let (symbol, name, side) = match self.is_minimum {
            true => (Symbol::Low, "Minimum", "below"),
            false => (Symbol::High, "Maximum", "above"),
        };
        let meaning = format!("the digit is {side} the neighbours on its marked sides.");
        vec![Shape::Symbols(self.cells.clone(), symbol), Shape::legend(name, meaning)]
    }
}
