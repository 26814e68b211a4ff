//! Rules that limit the digits of each cell by itself.

use super::args::Args;
use super::descriptor::{Descriptor, Family, Reading, Rule, example};
use super::shape::{Shape, Symbol};
use super::signature::{Cells, Parameter, Signature};
use crate::board::{Cell, Grid};
use crate::constraint::Constraints;

pub const GIVEN: Descriptor = Descriptor {
    keyword: "given",
    family: Family::Set,
    signature: Signature::new(&[Parameter::Digit], Cells::EACH),
    help: "Each cell holds the digit.",
    example: example("given 5: r1c1", "r1c1", "5", "4"),
    read: |args| Candidates::read(args.digits.clone(), Look::Given, args),
};

pub const CANDIDATES: Descriptor = Descriptor {
    keyword: "candidates",
    family: Family::Set,
    signature: Signature::new(&[Parameter::Digits], Cells::EACH),
    help: "Each cell holds one of the digits.",
    example: example("candidates 1 3 5: r1c1", "r1c1", "3", "4"),
    read: |args| Candidates::read(args.digits.clone(), Look::Marks, args),
};

pub const ODD: Descriptor = Descriptor {
    keyword: "odd",
    family: Family::Set,
    signature: Signature::new(&[], Cells::EACH),
    help: "Each cell holds an odd digit.",
    example: example("odd r1c1", "r1c1", "3", "4"),
    read: |args| Candidates::parity(args, 1, Symbol::Disc),
};

pub const EVEN: Descriptor = Descriptor {
    keyword: "even",
    family: Family::Set,
    signature: Signature::new(&[], Cells::EACH),
    help: "Each cell holds an even digit.",
    example: example("even r1c1", "r1c1", "4", "3"),
    read: |args| Candidates::parity(args, 0, Symbol::Square),
};

#[derive(Debug)]
struct Candidates {
    digits: Vec<i64>,
    look: Look,
    cells: Vec<Cell>,
}

#[derive(Debug)]
enum Look {
    Given,
    Marks,
    Symbol(Symbol),
}

impl Candidates {
    fn read(digits: Vec<i64>, look: Look, args: &Args) -> Reading {
        Ok(Box::new(Self { digits, look, cells: args.cells() }))
    }

    fn parity(args: &Args, remainder: i64, symbol: Symbol) -> Reading {
        let digits = args.board.digits.iter().filter(|digit| digit % 2 == remainder).collect();
        Self::read(digits, Look::Symbol(symbol), args)
    }
}

impl Rule for Candidates {
    fn holds(&self, grid: &Grid) -> bool {
        self.cells.iter().all(|&cell| self.digits.contains(&grid[cell]))
    }

    fn lower(&self, into: &mut Constraints) {
        let set = into.digits().set_of(&self.digits);
        self.cells.iter().for_each(|&cell| into.within(cell, set));
    }

    fn draw(&self) -> Vec<Shape> {
        let cells = self.cells.clone();
        vec![match self.look {
            Look::Given => Shape::Given(cells, self.digits[0]),
            Look::Marks => Shape::Candidates(cells, self.digits.clone()),
            Look::Symbol(symbol) => Shape::Symbols(cells, symbol),
        }]
    }
}
