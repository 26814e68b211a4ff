//! The boxes that a picture shows, by the lines or the spaces between its marks.
//!
//! Only the boldest gaps of a row part boxes, so a table with a bar between all its cells shows none.

use super::map::{grid_words, is_ruled, split_lines, trim};
use crate::diagnostic::Span;

/// The greatest steps at which all the cuts of a picture lie. Without cuts, they are its sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    /// Each cut across comes after a multiple of this many rows.
    pub band: usize,
    /// Each cut down comes after a multiple of this many columns.
    pub stack: usize,
}

impl Frame {
    /// The frame that bars and ruled lines draw. The marks are slices of `source`, row by row.
    pub fn drawn(marks: &[&str], columns: usize, source: &str) -> Self {
        Self::of(marks, columns, source, bar_weight, rule_weight)
    }

    /// The frame that wider spaces and blank lines suggest.
    pub fn spaced(marks: &[&str], columns: usize, source: &str) -> Self {
        let blank_lines = |gap: &str| split_lines(gap).filter(|line| trim(line).is_empty()).count();
        Self::of(marks, columns, source, str::len, |gap| blank_lines(inner_lines(gap)).min(1))
    }

    /// Whether every cut runs between boxes of this many rows and columns.
    pub fn fits(self, (rows, columns): (usize, usize)) -> bool {
        self.band.is_multiple_of(rows) && self.stack.is_multiple_of(columns)
    }

    fn of(
        marks: &[&str],
        columns: usize,
        source: &str,
        down: impl Fn(&str) -> usize,
        across: impl Fn(&str) -> usize,
    ) -> Self {
        let gap_before = |index: usize| {
            &source[Span::of(marks[index - 1], source).end..Span::of(marks[index], source).start]
        };
        let rows = marks.len() / columns;
        let step_in = |row| step(columns, |column| down(gap_before(row * columns + column)));
        let stack = (0..rows).map(step_in).fold(columns, gcd);
        let weight_above = |row| across(gap_before(row * columns));
        // One line below the first row only marks it as the head of a table.
        let is_head = (2..rows).all(|row| weight_above(row) == 0);
        Self { band: if is_head { rows } else { step(rows, weight_above) }, stack }
    }
}

/// The step at which the heaviest gaps of a line lie, given the weight of the gap before each cell.
fn step(cells: usize, weight: impl Fn(usize) -> usize) -> usize {
    let (mut heaviest, mut lightest, mut step) = (0, usize::MAX, cells);
    for cell in 1..cells {
        let weight = weight(cell);
        if weight >= heaviest {
            step = gcd(if weight > heaviest { cells } else { step }, cell);
        }
        (heaviest, lightest) = (heaviest.max(weight), lightest.min(weight));
    }
    if heaviest > lightest { step } else { cells }
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn bar_weight(gap: &str) -> usize {
    let weight = |c| usize::from(matches!(c, '|' | '│')) + 2 * usize::from(matches!(c, '┃' | '║'));
    gap.chars().map(weight).sum()
}

fn rule_weight(gap: &str) -> usize {
    let is_rule = |line: &&str| is_ruled(line) && grid_words(line).next().is_some();
    let lines = split_lines(inner_lines(gap)).map(|line| line.split('#').next().unwrap_or(line));
    let weight = |line: &str| 1 + usize::from(line.contains(['=', '═', '━']));
    lines.filter(is_rule).map(weight).max().unwrap_or(0)
}

/// The whole lines of a gap: not the end of the row above it, nor the start of the row below.
fn inner_lines(gap: &str) -> &str {
    let Some((first, last)) = gap.find(['\n', '\r']).zip(gap.rfind(['\n', '\r'])) else {
        return "";
    };
    let start = first + if gap[first..].starts_with("\r\n") { 2 } else { 1 };
    &gap[start..last + 1]
}
