//! Marks between two cells, and the rule that all such marks are given.

use super::args::Args;
use super::descriptor::{Descriptor, Family, Reading, Rule, example};
use super::shape::{Dot, Shape};
use super::signature::{Cells, Parameter, Signature};
use crate::board::{Cell, Grid, ORTHOGONAL};
use crate::constraint::Constraints;

pub const WHITE: Descriptor = Descriptor {
    keyword: "white",
    family: Family::Pair,
    signature: Signature::new(&[Parameter::or("difference", 0, |_| 1)], Cells::Pair),
    help: "The digits differ by 1, or by the difference given.",
    example: example("white r1c1 r1c2", "r1c1 r1c2", "4 5", "4 6"),
    read: |args| Marked::read(Mark::White(args.number()), args),
};

pub const BLACK: Descriptor = Descriptor {
    keyword: "black",
    family: Family::Pair,
    signature: Signature::new(&[Parameter::or("ratio", 1, |_| 2)], Cells::Pair),
    help: "One digit is twice the other, or the ratio given times the other.",
    example: example("black r1c1 r1c2", "r1c1 r1c2", "6 3", "6 2"),
    read: |args| Marked::read(Mark::Black(args.number()), args),
};

pub const X: Descriptor = Descriptor {
    keyword: "x",
    family: Family::Pair,
    signature: Signature::new(&[], Cells::Pair),
    help: "The digits sum to 10.",
    example: example("x r1c1 r1c2", "r1c1 r1c2", "3 7", "3 6"),
    read: |args| Marked::read(Mark::X, args),
};

pub const V: Descriptor = Descriptor {
    keyword: "v",
    family: Family::Pair,
    signature: Signature::new(&[], Cells::Pair),
    help: "The digits sum to 5.",
    example: example("v r1c1 r1c2", "r1c1 r1c2", "1 4", "1 3"),
    read: |args| Marked::read(Mark::V, args),
};

pub const GREATER: Descriptor = Descriptor {
    keyword: "greater",
    family: Family::Pair,
    signature: Signature::new(&[], Cells::Pair),
    help: "The first digit is greater than the second.",
    example: example("greater r1c1 r1c2", "r1c1 r1c2", "7 2", "2 7"),
    read: |args| Marked::read(Mark::Greater, args),
};

pub const NEGATIVE: Descriptor = Descriptor {
    keyword: "negative",
    family: Family::Grid,
    signature: Signature::new(&[Parameter::Words(&["white", "black", "x", "v"])], Cells::None),
    help: "Orthogonal neighbours that carry no mark of that family (the dots, or X and V) \
           satisfy none of the relations named.",
    example: example("negative x v", "r1c1 r1c2", "3 6", "3 7"),
    read: Negative::read,
};

#[derive(Clone, Copy, Debug)]
enum Mark {
    White(i64),
    Black(i64),
    X,
    V,
    Greater,
}

impl Mark {
    fn holds(self, a: i64, b: i64) -> bool {
        match self {
            Self::White(difference) => (a - b).abs() == difference,
            Self::Black(ratio) => a.max(b) == ratio * a.min(b),
            Self::X => a + b == 10,
            Self::V => a + b == 5,
            Self::Greater => a > b,
        }
    }

    /// The same relation for the encodings, stated apart so that `holds` checks it.
    fn relates(self, a: i64, b: i64) -> bool {
        match self {
            Self::White(difference) => b == a + difference || b == a - difference,
            Self::Black(ratio) => b == ratio * a || a == ratio * b,
            Self::X => b == 10 - a,
            Self::V => b == 5 - a,
            Self::Greater => b < a,
        }
    }
}

#[derive(Debug)]
struct Marked(Mark, [Cell; 2]);

impl Marked {
    fn read(mark: Mark, args: &Args) -> Reading {
        let cells = args.cells();
        Ok(Box::new(Self(mark, [cells[0], cells[1]])))
    }
}

impl Rule for Marked {
    fn holds(&self, grid: &Grid) -> bool {
        self.0.holds(grid[self.1[0]], grid[self.1[1]])
    }

    fn lower(&self, into: &mut Constraints) {
        into.pairs([self.1], |a, b| self.0.relates(a, b));
    }

    fn draw(&self) -> Vec<Shape> {
        let (dot, label) = match self.0 {
            Mark::White(1) => (Dot::White, String::new()),
            Mark::White(difference) => (Dot::White, difference.to_string()),
            Mark::Black(2) => (Dot::Black, String::new()),
            Mark::Black(ratio) => (Dot::Black, ratio.to_string()),
            Mark::X => (Dot::Letter, "X".into()),
            Mark::V => (Dot::Letter, "V".into()),
            Mark::Greater => (Dot::Greater, String::new()),
        };
        let legend = match dot {
            Dot::Greater => Some(Shape::legend("Sign", "it points at the smaller digit.")),
            _ if label.is_empty() => None,
            Dot::White => Some(Shape::legend("White dot", "a number in it is the difference.")),
            Dot::Black => Some(Shape::legend("Black dot", "a number in it is the ratio.")),
            Dot::Letter => None,
        };
        [Shape::Dot(self.1, dot, label)].into_iter().chain(legend).collect()
    }
}

/// For each family of marks: the relations that are ruled out, and the pairs that carry no mark.
#[derive(Debug)]
struct Negative(Vec<(Vec<Mark>, Vec<[Cell; 2]>)>);

impl Negative {
    fn read(args: &Args) -> Reading {
        let mut families = Vec::new();
        for family in [
            [("white", Mark::White(1)), ("black", Mark::Black(2))],
            [("x", Mark::X), ("v", Mark::V)],
        ] {
            let marks: Vec<Mark> =
                family.iter().filter(|m| args.words.contains(&m.0)).map(|m| m.1).collect();
            let mut pairs = args.board.pairs(ORTHOGONAL);
            pairs.retain(|&[a, b]| {
                !family.iter().any(|(keyword, _)| args.are_joined(keyword, a, b))
            });
            families.extend((!marks.is_empty()).then_some((marks, pairs)));
        }
        Ok(Box::new(Self(families)))
    }
}

impl Rule for Negative {
    fn holds(&self, grid: &Grid) -> bool {
        self.0.iter().all(|(marks, pairs)| {
            !pairs.iter().any(|&[a, b]| marks.iter().any(|mark| mark.holds(grid[a], grid[b])))
        })
    }

    fn lower(&self, into: &mut Constraints) {
        for (marks, pairs) in &self.0 {
            into.pairs(pairs.iter().copied(), |a, b| marks.iter().all(|mark| !mark.relates(a, b)));
        }
    }

    fn draw(&self) -> Vec<Shape> {
        let legend = |mark: &Mark| match mark {
            Mark::White(_) => Shape::legend("No dot", "the neighbours do not differ by 1."),
            Mark::Black(_) => Shape::legend("No dot", "neither neighbour is twice the other."),
            Mark::X => Shape::legend("No X or V", "the neighbours do not sum to 10."),
            _ => Shape::legend("No X or V", "the neighbours do not sum to 5."),
        };
        self.0.iter().flat_map(|(marks, _)| marks).map(legend).collect()
    }
}
