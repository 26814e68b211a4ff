//! Expressions with every loop, list and name written out, and what they mean.
//!
//! The meaning is plain arithmetic on one grid. It shares no code with the lowering, which it is
//! there to check.

use itertools::Itertools;

use crate::board::{Cell, Grid};
use crate::diagnostic::{Code, Error};
use crate::limits;
use crate::syntax::ast::Comparison;

/// A whole number, or the lack of one. A condition is 0 or 1, and never lacks a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Number(i64),
    /// What lies off the board or past the end of a list, and the quotient by zero.
    Nothing,
    /// A cell's digit. The cells of a line are numbered in its order, which the lowering keeps.
    Cell(Cell, u32),
    /// The result of an earlier operation.
    Result(usize),
}

pub const FALSE: Operand = Operand::Number(0);
pub const TRUE: Operand = Operand::Number(1);

/// Arithmetic on nothing gives nothing, and a comparison with nothing is false.
#[derive(Debug)]
pub enum Operation {
    Negate(Operand),
    Abs(Operand),
    Not(Operand),
    /// Euclidean, as is the remainder.
    Divide(Operand, Operand),
    Remainder(Operand, Operand),
    Compare(Comparison, Operand, Operand),
    Fold(Fold, Vec<Member>),
    /// The item at a place, counted from 1.
    Pick(Operand, Vec<Operand>),
    /// The second if the first holds, and else the third.
    Choose(Operand, Operand, Operand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fold {
    Sum,
    Product,
    Min,
    Max,
    All,
    Any,
    /// Whether no value repeats.
    Distinct,
    /// The number of different values.
    CountDistinct,
}

/// A value that takes part in a fold when a condition holds.
#[derive(Clone, Copy, Debug)]
pub struct Member {
    pub when: Operand,
    pub value: Operand,
}

impl From<Operand> for Member {
    fn from(value: Operand) -> Self {
        Self { when: TRUE, value }
    }
}

impl Operation {
    pub fn operands(&self) -> Vec<Operand> {
        match *self {
            Self::Negate(a) | Self::Abs(a) | Self::Not(a) => vec![a],
            Self::Divide(a, b) | Self::Remainder(a, b) | Self::Compare(_, a, b) => vec![a, b],
            Self::Fold(_, ref members) => members.iter().flat_map(|m| [m.when, m.value]).collect(),
            Self::Pick(place, ref items) => [&[place], &items[..]].concat(),
            Self::Choose(a, b, c) => vec![a, b, c],
        }
    }

    fn value(&self, of: impl Fn(Operand) -> Option<i64>) -> Option<i64> {
        match *self {
            Self::Negate(a) => Some(-of(a)?),
            Self::Abs(a) => Some(of(a)?.abs()),
            Self::Not(a) => Some(1 - of(a)?),
            Self::Divide(a, b) => of(a)?.checked_div_euclid(of(b)?),
            Self::Remainder(a, b) => of(a)?.checked_rem_euclid(of(b)?),
            Self::Compare(comparison, a, b) => {
                Some(of(a).zip(of(b)).is_some_and(|(a, b)| compare(comparison, a, b)).into())
            }
            Self::Fold(fold, ref members) => {
                let present = members.iter().filter(|member| of(member.when) == Some(1));
                match present.map(|member| of(member.value)).collect::<Option<Vec<i64>>>() {
                    Some(values) => fold.over(values.into_iter()),
                    None => (fold == Fold::Distinct).then_some(0),
                }
            }
            Self::Pick(place, ref items) => of(*items.get(usize::try_from(of(place)? - 1).ok()?)?),
            Self::Choose(condition, a, b) => of(if of(condition)? == 1 { a } else { b }),
        }
    }

    /// Whether its value is the same whatever the digits are, for a reason that is plain to see.
    fn is_settled(&self, operands: &[Operand]) -> bool {
        let has =
            |members: &[Member], value| members.iter().any(|m| (m.when, m.value) == (TRUE, value));
        operands.iter().all(|operand| matches!(operand, Operand::Number(_) | Operand::Nothing))
            || match self {
                Self::Fold(Fold::All, members) => has(members, FALSE),
                Self::Fold(Fold::Any, members) => has(members, TRUE),
                Self::Fold(_, members) => has(members, Operand::Nothing),
                Self::Pick(..) | Self::Choose(..) => false,
                _ => operands.contains(&Operand::Nothing),
            }
    }

    /// A bound on the size of its value and of each step towards it, given those of its operands.
    fn size(&self, of: impl Fn(Operand) -> i64) -> i64 {
        match *self {
            Self::Not(_) | Self::Compare(..) => 1,
            Self::Negate(a) | Self::Abs(a) | Self::Divide(a, _) | Self::Remainder(_, a) => of(a),
            Self::Fold(fold, ref members) => {
                let sizes = members.iter().map(|member| of(member.value));
                match fold {
                    Fold::Sum => sizes.fold(0, i64::saturating_add),
                    Fold::Product => sizes.map(|size| size.max(1)).fold(1, i64::saturating_mul),
                    Fold::Min | Fold::Max => sizes.max().unwrap_or(0),
                    Fold::All | Fold::Any | Fold::Distinct => 1,
                    Fold::CountDistinct => members.len() as i64,
                }
            }
            Self::Pick(_, ref items) => items.iter().map(|&item| of(item)).max().unwrap_or(0),
            Self::Choose(_, a, b) => of(a).max(of(b)),
        }
    }
}

fn compare(comparison: Comparison, a: i64, b: i64) -> bool {
    match comparison {
        Comparison::Equal => a == b,
        Comparison::Unequal => a != b,
        Comparison::Less => a < b,
        Comparison::AtMost => a <= b,
        Comparison::Greater => a > b,
        Comparison::AtLeast => a >= b,
    }
}

impl Fold {
    fn over(self, mut values: impl Iterator<Item = i64>) -> Option<i64> {
        match self {
            Self::Sum => Some(values.sum()),
            Self::Product => Some(values.product()),
            Self::Min => values.min(),
            Self::Max => values.max(),
            Self::All => Some(values.all(|value| value == 1).into()),
            Self::Any => Some(values.any(|value| value == 1).into()),
            Self::Distinct => Some(values.all_unique().into()),
            Self::CountDistinct => Some(values.unique().count() as i64),
        }
    }
}

/// The operations of one statement, each after those whose results it takes.
#[derive(Debug, Default)]
pub struct Ground {
    entries: Vec<Entry>,
}

#[derive(Debug)]
struct Entry {
    operation: Operation,
    size: i64,
    depth: usize,
}

impl Ground {
    /// The result of an operation on digits of at most `highest`, worked out at once if it can be.
    ///
    /// What could overflow is refused here, so no later arithmetic needs a check.
    pub fn add(&mut self, operation: Operation, highest: i64) -> Result<Operand, Error> {
        let size = operation.size(|operand| match operand {
            Operand::Number(number) => number.abs(),
            Operand::Nothing => 0,
            Operand::Cell(..) => highest,
            Operand::Result(index) => self.entries[index].size,
        });
        if size > limits::VALUE {
            return Err(Error::new(format!("this value may be larger than {:e}", limits::VALUE))
                .with_code(Code::Limit));
        }
        let operands = operation.operands();
        if operation.is_settled(&operands) {
            let value = operation.value(|operand| match operand {
                Operand::Number(number) => Some(number),
                Operand::Nothing => None,
                Operand::Cell(..) | Operand::Result(_) => Some(0),
            });
            return Ok(value.map_or(Operand::Nothing, Operand::Number));
        }
        let depth =
            |operand| if let Operand::Result(i) = operand { self.entries[i].depth } else { 0 };
        let depth = 1 + operands.into_iter().map(depth).max().unwrap_or(0);
        if depth > limits::OPERATION_DEPTH {
            let most = limits::OPERATION_DEPTH;
            return Err(Error::new(format!("this is more than {most} operations deep"))
                .with_code(Code::Limit));
        }
        self.entries.push(Entry { operation, size, depth });
        Ok(Operand::Result(self.entries.len() - 1))
    }

    pub fn operation(&self, index: usize) -> &Operation {
        &self.entries[index].operation
    }

    /// The value of every operand on a grid.
    pub fn on(&self, grid: &Grid) -> impl Fn(Operand) -> Option<i64> {
        let value = |results: &[Option<i64>], operand| match operand {
            Operand::Number(number) => Some(number),
            Operand::Nothing => None,
            Operand::Cell(cell, _) => Some(grid[cell]),
            Operand::Result(index) => results[index],
        };
        let mut results = Vec::with_capacity(self.entries.len());
        for entry in &self.entries {
            results.push(entry.operation.value(|operand| value(&results, operand)));
        }
        move |operand| value(&results, operand)
    }

    /// The cells that an operand reads, in reading order.
    pub fn cells(&self, operand: Operand) -> Vec<Cell> {
        let (mut cells, mut open) = (Vec::new(), vec![operand]);
        let mut seen = vec![false; self.entries.len()];
        while let Some(operand) = open.pop() {
            match operand {
                Operand::Cell(cell, _) => cells.push(cell),
                Operand::Result(index) if !std::mem::replace(&mut seen[index], true) => {
                    open.extend(self.operation(index).operands());
                }
                _ => {}
            }
        }
        cells.into_iter().sorted().dedup().collect()
    }
}
