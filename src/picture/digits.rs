//! The digits in the cells: givens, candidates, and a solution that may fill in over time.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::canvas::{Canvas, Layer, Subject};
use super::dots::from_middle;
use super::geometry::{Point, centre};
use super::palette::{FADED, INK, SOLVED};
use super::svg::{self, Element, Rounded};
use super::text::Font;
use crate::board::{Cell, Grid};

/// Seconds from one digit to the next, unless all of them would take more than `LONGEST`.
const PACE: f64 = 0.25;
const LONGEST: f64 = 15.0;
/// Seconds for which the empty and the full grid stand still.
const PAUSES: [f64; 2] = [1.0, 4.0];

#[derive(Default)]
pub struct Digits {
    givens: BTreeMap<Cell, i64>,
    /// Sets of digits.
    candidates: BTreeMap<Cell, u64>,
}

impl Digits {
    pub fn given(&mut self, subject: &mut Subject, cells: &[Cell], digit: i64) {
        for &cell in cells {
            subject.unclear |= *self.givens.entry(cell).or_insert(digit) != digit;
        }
    }

    pub fn candidates(&mut self, subject: &mut Subject, cells: &[Cell], set: u64) {
        for &cell in cells {
            let left = self.candidates.entry(cell).or_insert(set);
            *left &= set;
            subject.unclear |= *left == 0;
        }
    }

    /// With an `order`, the solution appears cell by cell. Cells that it leaves out come last.
    pub fn finish(self, canvas: &mut Canvas, solution: Option<&Grid>, order: Option<&[Cell]>) {
        let board = canvas.board;
        let size = Font::Plain.fit(&board.digits.high.to_string(), 36.0, 40.0);
        let digit =
            |cell, colour, digit: i64| svg::label(centre(cell), size, colour, &digit.to_string());
        for (&cell, &given) in &self.givens {
            canvas.add(Layer::Digits, digit(cell, INK, given));
        }
        let all = order.unwrap_or_default().iter().copied().chain(board.cells());
        let on_board = |cell: &Cell| board.contains(*cell);
        let open = all
            .filter(on_board)
            .unique()
            .filter(|cell| !self.givens.contains_key(cell))
            .collect_vec();
        for (turn, &cell) in open.iter().enumerate() {
            let marks = self
                .candidates
                .get(&cell)
                .map(|&set| marks(cell, &board.digits.of(set).collect_vec()));
            let solved = solution.map(|grid| digit(cell, SOLVED, grid[cell]));
            let shown = match (solved, order) {
                (None, _) => [marks, None],
                (solved, None) => [None, solved],
                // Without animation, a viewer shows the attributes as written: the full grid.
                (Some(solved), Some(_)) => [
                    marks.map(|marks| {
                        marks.set("opacity", 0).child(fade(turn, open.len(), "1;1;0;0"))
                    }),
                    Some(solved.child(fade(turn, open.len(), "0;0;1;1"))),
                ],
            };
            shown.into_iter().flatten().for_each(|element| canvas.add(Layer::Digits, element));
        }
    }
}

/// Small digits, in as many rows as lets them be largest.
fn marks(cell: Cell, digits: &[i64]) -> Element {
    let layout = |per_row: usize| {
        let rows = digits.chunks(per_row).map(|row| row.iter().join(" ")).collect_vec();
        let size = f64::min(15.0, 33.0 / rows.len() as f64);
        (rows.iter().fold(size, |size, row| Font::Plain.fit(row, size, 48.0)), rows)
    };
    let layouts = (1..=digits.len()).map(|rows| digits.len().div_ceil(rows)).dedup().map(layout);
    let (size, rows) = layouts.min_by(|a, b| b.0.total_cmp(&a.0)).unwrap_or_default();
    svg::group(rows.iter().enumerate().map(|(k, row)| {
        let at = centre(cell) + Point::new(0.0, 3.0 + size * from_middle(k, rows.len()));
        svg::label(at, size, FADED, row)
    }))
}

/// A looping change of opacity that takes place in one turn of several.
fn fade(turn: usize, turns: usize, values: &str) -> Element {
    let pace = PACE.min(LONGEST / turns as f64);
    let whole = PAUSES[0] + pace * turns as f64 + PAUSES[1];
    let [start, end] = [turn, turn + 1].map(|turn| (PAUSES[0] + pace * turn as f64) / whole);
    Element::new("animate")
        .set("attributeName", "opacity")
        .set("values", values)
        .set("keyTimes", format_args!("0;{start:.5};{end:.5};1"))
        .set("dur", format_args!("{}s", Rounded(whole)))
        .set("repeatCount", "indefinite")
}
