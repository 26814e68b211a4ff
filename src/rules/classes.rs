//! Rules that sort the digits into classes: by thirds, or by remainder.

use itertools::Itertools;

use super::descriptor::{Descriptor, Family, Rule, example};
use super::shape::{Colour, Shape};
use super::signature::{Cells, Parameter, Signature};
use crate::board::{Cell, Digits, Grid};
use crate::constraint::{Constraints, Diagram};

pub const ENTROPIC: Descriptor = Descriptor {
    keyword: "entropic",
    family: Family::Line,
    signature: Signature::new(&[], Cells::line(2)),
    help: "Any three cells in a row, or fewer on a short line, are from different thirds of the \
           digits: low, middle and high.",
    example: example("entropic r1c1..r1c4", "r1c1..r1c4", "1 5 9 2", "1 5 9 4"),
    read: |args| {
        Ok(Box::new(Cycle { modulus: None, digits: args.board.digits, cells: args.cells() }))
    },
};

pub const MODULAR: Descriptor = Descriptor {
    keyword: "modular",
    family: Family::Line,
    signature: Signature::new(&[Parameter::or("modulus", 2, |_| 3)], Cells::line(2)),
    help: "Any three cells in a row, or fewer on a short line, differ modulo 3. With another \
           modulus, that many cells do.",
    example: example("modular r1c1..r1c4", "r1c1..r1c4", "1 2 3 4", "1 2 3 5"),
    read: |args| {
        Ok(Box::new(Cycle { modulus: args.number, digits: args.board.digits, cells: args.cells() }))
    },
};

pub const GLOBAL_ENTROPY: Descriptor = Descriptor {
    keyword: "global_entropy",
    family: Family::Grid,
    signature: Signature::new(&[], Cells::None),
    help: "Every 2x2 square holds a low, a middle and a high digit. If the digits do not split \
           evenly, the middle third has the odd size.",
    example: example("global_entropy", "r1-2c1-2", "1 4 7 2", "1 4 5 2"),
    read: |args| match args.board.digits.count() {
        3.. => Ok(Box::new(GlobalEntropy(args.board.digits))),
        _ => Err(args.error("needs at least three digits")),
    },
};

#[derive(Debug)]
struct Cycle {
    /// `None` for thirds.
    modulus: Option<i64>,
    digits: Digits,
    cells: Vec<Cell>,
}

/// The sets of the low, the middle and the high digits.
fn thirds(digits: Digits) -> [u64; 3] {
    let outer = (digits.count() as f64 / 3.0).round() as i64;
    let low = digits.between(digits.low, digits.low + outer - 1);
    let high = digits.between(digits.high - outer + 1, digits.high);
    [low, digits.all() & !low & !high, high]
}

/// As in "1–3, 4–6, 7–9".
fn spell_thirds(digits: Digits) -> String {
    let ends = |set| digits.of(set).take(1).chain(digits.of(set).skip(1).last()).join("–");
    thirds(digits).into_iter().filter(|&set| set != 0).map(ends).join(", ")
}

impl Rule for Cycle {
    fn holds(&self, grid: &Grid) -> bool {
        let class =
            |d: &i64| self.modulus.map_or(grid.board().digits.third(*d), |modulus| d % modulus);
        let width = self.cells.len().min(self.modulus.unwrap_or(3) as usize);
        grid.at(&self.cells).windows(width).all(|window| window.iter().map(class).all_unique())
    }

    /// A full window holds each class once, so the classes repeat along the line with that period,
    /// and only the first window has to be counted.
    fn lower(&self, into: &mut Constraints) {
        let (digits, period) = (into.digits(), self.modulus.unwrap_or(3));
        let classes = match self.modulus {
            None => thirds(digits).to_vec(),
            Some(_) => (digits.iter().take(period as usize))
                .map(|first| digits.such_that(|digit| (digit - first) % period == 0))
                .collect(),
        };
        let (window, later) = self.cells.split_at(self.cells.len().min(period as usize));
        let least = i64::from(window.len() >= classes.len());
        classes.iter().for_each(|&class| into.count(window, class, least..=1));
        let alike =
            |a, b| classes.iter().any(|c| c & digits.only(a) != 0 && c & digits.only(b) != 0);
        into.pairs(self.cells.iter().zip(later).map(|(&a, &b)| [a, b]), alike);
    }

    fn draw(&self) -> Vec<Shape> {
        let (colour, name, meaning) = match self.modulus {
            None => (
                Colour::Orange,
                "Entropic",
                format!(
                    "any 3 cells in a row on the line take one digit each from {}.",
                    spell_thirds(self.digits)
                ),
            ),
            Some(n) => (
                Colour::Teal,
                "Modular",
                format!("any {n} cells in a row on the line differ modulo {n}."),
            ),
        };
        vec![Shape::Line(self.cells.clone(), colour), Shape::legend(name, meaning)]
    }
}

#[derive(Debug)]
struct GlobalEntropy(Digits);

impl Rule for GlobalEntropy {
    fn holds(&self, grid: &Grid) -> bool {
        let board = grid.board();
        let thirds = |square: &Vec<Cell>| {
            square.iter().map(|&c| board.digits.third(grid[c])).unique().count()
        };
        board.rectangles((2, 2), 0, (1, 1)).iter().all(|square| thirds(square) == 3)
    }

    /// The state is the set of the thirds seen so far.
    fn lower(&self, into: &mut Constraints) {
        let classes = thirds(into.digits());
        let steps = |_, &seen: &u8, out: &mut Vec<_>| {
            out.extend((0..3).map(|k| (classes[k], seen | 1 << k)))
        };
        let build = || Diagram::unroll(4, 0, steps, |&seen| seen == 0b111, usize::MAX);
        let diagram = into.shared("global_entropy", &[], build);
        for square in into.board().rectangles((2, 2), 0, (1, 1)) {
            into.path(into.vars(&square), diagram.clone());
        }
    }

    fn draw(&self) -> Vec<Shape> {
        let meaning =
            format!("every 2x2 square has a digit from each of {}.", spell_thirds(self.0));
        vec![Shape::legend("Global entropy", meaning)]
    }
}
