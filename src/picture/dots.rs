//! Marks where cells meet: dots, letters and signs between two, and quadruples between four.

use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::canvas::{Canvas, Layer, SAMPLE_CENTRE, Subject};
use super::geometry::{Point, centre, corner};
use super::palette::{FADED, INK, PAPER, tones};
use super::route::{bulge, dotted};
use super::svg::{self, Element};
use super::text::Font;
use crate::board::Cell;
use crate::rules::shape::{Colour, Dot};

/// The radius of a quadruple's circle.
const QUADRUPLE: f64 = 17.0;
/// How many marks fit side by side on one edge.
const PER_EDGE: usize = 3;

#[derive(Default)]
pub struct Dots {
    /// The marks at each midpoint of two cells. The key is twice that point, so that it is whole.
    marks: BTreeMap<(usize, usize), Vec<Mark>>,
    quadruples: FxHashMap<Cell, f64>,
}

struct Mark {
    cells: [Cell; 2],
    dot: Dot,
    label: String,
}

impl Dots {
    pub fn dot(&mut self, subject: &mut Subject, cells: [Cell; 2], dot: Dot, label: String) {
        let [a, b] = cells;
        let sample = mark(Point::default(), Point::SIDES[0], dot, &label);
        subject.sample = Some(svg::group([sample]).placed(SAMPLE_CENTRE, 2.6));
        let here = self.marks.entry((a.row + b.row, a.column + b.column)).or_default();
        let fits = a != b && here.len() < PER_EDGE;
        subject.unclear |= !fits || !share_an_edge(cells);
        here.extend(fits.then_some(Mark { cells, dot, label }));
    }

    pub fn quadruple(
        &mut self,
        canvas: &mut Canvas,
        subject: &mut Subject,
        cell: Cell,
        digits: &[i64],
    ) {
        if digits.len() > 4 || self.quadruples.insert(cell, QUADRUPLE - 1.0).is_some() {
            return subject.unclear = true;
        }
        let at = corner(cell);
        canvas.add(Layer::Marks, svg::circle(at, QUADRUPLE).fill(PAPER).stroke(INK, 1.4));
        let rows = digits.chunks(2).map(|row| row.iter().join(" ")).collect_vec();
        let (size, room) = if rows.len() == 1 { (15.0, 28.0) } else { (13.0, 22.0) };
        let size = rows.iter().fold(size, |size, row| Font::Plain.fit(row, size, room));
        for (k, row) in rows.iter().enumerate() {
            let at = at + Point::new(0.0, size * 0.95 * from_middle(k, rows.len()));
            canvas.add(Layer::Marks, svg::label(at, size, INK, row));
        }
    }

    /// Draws the marks, and returns how far each quadruple reaches into the cell below and right of it.
    pub fn finish(self, canvas: &mut Canvas) -> FxHashMap<Cell, f64> {
        for marks in self.marks.values() {
            for (k, Mark { cells, dot, label }) in marks.iter().enumerate() {
                let at = self.place(*cells, 19.0 * from_middle(k, marks.len()));
                if !share_an_edge(*cells) {
                    let ends = cells.map(|cell| centre(cell).towards(at, 20.0));
                    canvas
                        .add(Layer::ThinLines, dotted(svg::bow(ends[0], at, ends[1]), FADED, 1.6));
                    ends.iter().for_each(|&end| {
                        canvas.add(Layer::ThinLines, svg::circle(end, 2.2).fill(FADED))
                    });
                }
                let way = (centre(cells[1]) - centre(cells[0])).unit();
                canvas.add(Layer::Marks, mark(at, way, *dot, label));
            }
        }
        self.quadruples
    }

    /// Where a mark between two cells goes, some way aside from their middle.
    fn place(&self, [a, b]: [Cell; 2], aside: f64) -> Point {
        let [low, high] = [a.min(b), a.max(b)].map(centre);
        if a.touches(b) && !share_an_edge([a, b]) {
            let at_corner = Cell::new(a.row.max(b.row), a.column.max(b.column));
            let down =
                if self.quadruples.contains_key(&at_corner) { QUADRUPLE + 10.0 } else { 0.0 };
            return corner(at_corner) + Point::new(aside, down);
        }
        let middle = if a.touches(b) { low.halfway(high) } else { bulge(low, high) };
        middle + (high - low).unit().turned() * aside
    }
}

fn share_an_edge([a, b]: [Cell; 2]) -> bool {
    a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1
}

/// How far the `k`th of `count` things in a row is from their middle.
pub fn from_middle(k: usize, count: usize) -> f64 {
    k as f64 - (count - 1) as f64 / 2.0
}

/// `way` leads from the first cell to the second.
fn mark(at: Point, way: Point, dot: Dot, label: &str) -> Element {
    let disc = |fill, text| {
        let disc =
            svg::circle(at, if label.is_empty() { 7.0 } else { 9.0 }).fill(fill).stroke(INK, 1.5);
        if label.is_empty() {
            return disc;
        }
        svg::group([disc, svg::label(at, Font::Bold.fit(label, 13.0, 16.0), text, label).bold()])
    };
    let clearing = svg::circle(at, 9.0).fill(PAPER);
    match dot {
        Dot::White => disc(PAPER, INK),
        Dot::Black => disc(INK, PAPER),
        Dot::Letter => svg::group([clearing, svg::label(at, 18.0, INK, label).bold()]),
        // Wide and coloured, so that one that points down is not taken for a V.
        Dot::Greater => svg::group([
            clearing,
            svg::chevron(at + way * 3.5, way, 7.0, 7.5).stroke(tones(Colour::Red).thin, 2.4),
        ]),
    }
}
