//! The way that a line takes through its cells.

use itertools::Itertools;

use super::geometry::{CELL, Point, centre};
use super::palette::PAPER;
use super::svg::{self, Element};
use crate::board::Cell;

/// The way through some cells. Between two that do not touch, it is a dotted bow.
pub struct Route {
    cells: Vec<Cell>,
    points: Vec<Point>,
}

impl Route {
    pub fn new(cells: &[Cell]) -> Self {
        Self { cells: cells.into(), points: cells.iter().copied().map(centre).collect() }
    }

    pub fn shifted(mut self, by: Point) -> Self {
        self.points.iter_mut().for_each(|point| *point = *point + by);
        self
    }

    /// The unit vectors from the first and from the last point to the one next to it.
    fn leaving(&self) -> [Point; 2] {
        let last = self.points.len() - 1;
        [(0, 1.min(last)), (last, last.saturating_sub(1))]
            .map(|(end, next)| (self.points[next] - self.points[end]).unit())
    }

    /// Moves the first point along the route until it is no longer inside a symbol on its cell.
    ///
    /// `covers` takes a point relative to the centre of that cell.
    pub fn clear_of(mut self, covers: impl Fn(Point) -> bool) -> Self {
        let (middle, step) = (centre(self.cells[0]), self.leaving()[0] * 0.5);
        let mut points = (0..2 * CELL as usize).map(|k| self.points[0] + step * k as f64);
        self.points[0] = points.find(|&point| !covers(point - middle)).unwrap_or(middle);
        self
    }

    pub fn reversed(mut self) -> Self {
        self.cells.reverse();
        self.points.reverse();
        self
    }

    /// Moves the ends inwards, or outwards for a negative length.
    pub fn trimmed(mut self, start: f64, end: f64) -> Self {
        let ([first_way, last_way], last) = (self.leaving(), self.points.len() - 1);
        self.points[0] = self.points[0] + first_way * start;
        self.points[last] = self.points[last] + last_way * end;
        self
    }

    /// The stretches between the jumps. One of a single cell has its point twice, and shows as a dot.
    fn stretches(&self) -> impl Iterator<Item = Vec<Point>> {
        let mut points = self.points.iter().copied();
        self.cells.chunk_by(|a, b| a.touches(*b)).map(move |cells| {
            let stretch = points.by_ref().take(cells.len()).collect_vec();
            if cells.len() == 1 { stretch.repeat(2) } else { stretch }
        })
    }

    pub fn draw(&self, colour: &str, width: f64) -> Element {
        let solid = svg::polylines(self.stretches()).stroke(colour, width);
        let ends = self.stretches().map(|stretch| (stretch[0], stretch[stretch.len() - 1]));
        let jumps = ends.tuple_windows().map(|((_, from), (to, _))| {
            dotted(svg::bow(from, bulge(from, to), to), colour, width.min(4.0))
        });
        let jumps = jumps.collect_vec();
        if jumps.is_empty() { solid } else { svg::group(jumps).child(solid) }
    }

    /// A rim of paper, which sets a line off from one that it crosses.
    pub fn casing(&self, width: f64) -> Element {
        svg::polylines(self.stretches()).stroke(PAPER, width + 4.0)
    }

    /// An arrowhead on the last point.
    pub fn head(&self, length: f64) -> Element {
        svg::chevron(
            self.points[self.points.len() - 1],
            self.leaving()[1] * -1.0,
            length,
            0.8 * length,
        )
    }

    /// A dotted line with an arrowhead, for cells that the eye would not take to be meant.
    pub fn trail(&self, colour: &str) -> Element {
        svg::group([
            dotted(svg::polylines([&self.points]), colour, 2.0),
            self.head(7.0).stroke(colour, 2.0),
        ])
    }
}

/// The middle of a bow between two points, clear of the cell centres on the straight way.
pub fn bulge(from: Point, to: Point) -> Point {
    from.halfway(to) - (to - from).unit().turned() * 24.0
}

pub fn dotted(line: Element, colour: &str, width: f64) -> Element {
    line.stroke(colour, width)
        .set("stroke-dasharray", format_args!("0.1 {}", svg::Rounded(2.2 * width)))
}
