//! Sandwich sums.

use itertools::Itertools;

use super::args::Args;
use super::descriptor::{Descriptor, Family, Reading, Rule, example};
use super::shape::Shape;
use super::signature::{Cells, Parameter, Signature};
use crate::board::{Cell, Digits, Grid};
use crate::constraint::{Constraints, Diagram, MOST_EDGES, MOST_SETS, sets_summing_to};
use crate::limits;

pub const SANDWICH: Descriptor = Descriptor {
    keyword: "sandwich",
    family: Family::Outside,
    signature: Signature::new(
        &[Parameter::number("sum"), Parameter::DigitsAfter("between")],
        Cells::distinct_line(2),
    ),
    help: "The digits differ, and those between the lowest and the highest have the sum. With \
           `between`, those two digits are the crusts instead.",
    example: example("sandwich 8: row1", "r1c1..r1c4", "1 3 5 9", "1 3 4 9"),
    read: Sandwich::read,
};

#[derive(Debug)]
struct Sandwich {
    total: i64,
    crusts: Option<[i64; 2]>,
    cells: Vec<Cell>,
}

/// The sets that the two crusts, the filling, and the cells outside the crusts draw from.
#[derive(Clone, Copy)]
struct Case {
    crusts: u64,
    filling: u64,
    outside: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Phase {
    Before,
    /// With the number of cells of the filling so far, where that is counted.
    Inside(u32),
    After,
}

impl Sandwich {
    fn read(args: &Args) -> Reading {
        let (total, crusts) = (args.number(), args.digits[..].try_into().ok());
        if crusts.is_some_and(|[a, b]: [i64; 2]| a == b) {
            return Err(args.error("needs two different digits as its crusts"));
        }
        Ok(Box::new(Self { total, crusts, cells: args.cells() }))
    }

    /// One case for each pair of digits that can be the crusts.
    fn crust_cases(&self, digits: Digits) -> Vec<Case> {
        let case = |crusts: [i64; 2], pool: u64| {
            let crusts = digits.set_of(&crusts);
            Case { crusts, filling: pool & !crusts, outside: pool & !crusts }
        };
        match self.crusts {
            Some(crusts) => vec![case(crusts, digits.all())],
            None => (digits.iter().array_combinations())
                .filter(|[low, high]| high - low + 1 >= self.cells.len() as i64)
                .map(|[low, high]| case([low, high], digits.between(low, high)))
                .collect(),
        }
    }

    /// Those cases, split by the exact set of the filling, unless there are too many.
    fn filling_cases(&self, digits: Digits) -> Option<Vec<Case>> {
        let mut cases = Vec::new();
        for Case { crusts, filling: pool, .. } in self.crust_cases(digits) {
            for size in 0..=self.cells.len() - 2 {
                let sets =
                    sets_summing_to(digits, pool, size, self.total, MOST_SETS - cases.len())?;
                cases.extend(sets.iter().map(|&filling| Case {
                    crusts,
                    filling,
                    outside: pool & !filling,
                }));
            }
        }
        Some(cases)
    }

    /// The compact form: a flag after each cell says whether it is in the filling.
    fn lower_with_flags(&self, into: &mut Constraints) {
        let cases = self.crust_cases(into.digits());
        let steps = |position: usize,
                     &(case, phase, flag): &(Option<usize>, Phase, bool),
                     out: &mut Vec<_>| {
            if position % 2 == 1 {
                return out.push((1 << u32::from(flag), (case, phase, false)));
            }
            for k in case.map_or(0..cases.len(), |k| k..k + 1) {
                for (set, next) in cases[k].steps(phase, false) {
                    out.push((set, (Some(k), next, next == phase && phase == Phase::Inside(0))));
                }
            }
        };
        let (length, start) = (2 * self.cells.len(), (None, Phase::Before, false));
        let diagram =
            Diagram::unroll(length, start, steps, |s| s.1 == Phase::After, limits::CONSTRAINT_SIZE);
        let flags: Vec<_> = self.cells.iter().map(|_| into.helper(0, 1)).collect();
        into.path(into.vars(&self.cells).into_iter().interleave(flags.clone()).collect(), diagram);
        into.flagged_sum(&self.cells, &flags, self.total);
    }
}

impl Case {
    /// With `exact`, the filling takes as many cells as it has digits. They differ, so it takes them all.
    fn steps(self, phase: Phase, exact: bool) -> [(u64, Phase); 2] {
        let when = |allowed: bool, set| if allowed { set } else { 0 };
        match phase {
            Phase::Before => [(self.outside, Phase::Before), (self.crusts, Phase::Inside(0))],
            Phase::Inside(taken) => {
                let full = taken == self.filling.count_ones();
                [
                    (when(!exact || !full, self.filling), Phase::Inside(taken + u32::from(exact))),
                    (when(!exact || full, self.crusts), Phase::After),
                ]
            }
            Phase::After => [(self.outside, Phase::After), (0, Phase::After)],
        }
    }
}

impl Rule for Sandwich {
    fn holds(&self, grid: &Grid) -> bool {
        let digits = grid.at(&self.cells);
        let extremes =
            digits.iter().fold([i64::MAX, 0], |[low, high], &d| [low.min(d), high.max(d)]);
        let places =
            self.crusts.unwrap_or(extremes).map(|crust| digits.iter().position(|&d| d == crust));
        let [Some(i), Some(j)] = places else { return false };
        grid.distinct(&self.cells)
            && digits[i.min(j) + 1..i.max(j)].iter().sum::<i64>() == self.total
    }

    /// The diagram guesses a case at the first cell, and then only has to find the crusts.
    fn lower(&self, into: &mut Constraints) {
        let (digits, length) = (into.digits(), self.cells.len());
        if !into.board().all_see(&self.cells) {
            into.distinct(&self.cells);
        }
        let [a, b] = self.crusts.unwrap_or([-1, -1]);
        let diagram = into.shared("sandwich", &[length as i64, self.total, a, b], || {
            let cases = self.filling_cases(digits)?;
            let steps = |_, &(case, phase): &(Option<usize>, Phase), out: &mut Vec<_>| {
                for k in case.map_or(0..cases.len(), |k| k..k + 1) {
                    out.extend(
                        cases[k].steps(phase, true).map(|(set, next)| (set, (Some(k), next))),
                    );
                }
            };
            Diagram::unroll(
                length,
                (None, Phase::Before),
                steps,
                |s| s.1 == Phase::After,
                MOST_EDGES,
            )
        });
        match diagram {
            Some(_) => into.path(into.vars(&self.cells), diagram),
            None => self.lower_with_flags(into),
        }
    }

    fn draw(&self) -> Vec<Shape> {
        let crusts = match self.crusts {
            Some([a, b]) => format!("the {a} and the {b}"),
            None => "the lowest and the highest".into(),
        };
        let meaning = format!("the clue is the sum of the digits between {crusts}.");
        vec![Shape::Outside(self.cells.clone(), self.total), Shape::legend("Sandwich", meaning)]
    }
}
