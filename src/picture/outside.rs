//! Numbers outside the board.
//!
//! Each kind of clue has its own frame and colour, and clues at one place stand one behind the
//! other. A clue that does not cross the board in a straight line gets a dotted trail.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::canvas::{Canvas, Layer, SAMPLE_CENTRE, Subject};
use super::geometry::{CELL, Point, centre};
use super::palette::{COLOURS, INK, PAPER, tones};
use super::route::Route;
use super::svg::{self, Element};
use super::text::Font;
use crate::board::{Board, Cell};

/// The distance between two clues at one place.
const DEPTH: f64 = 42.0;
/// How many clues may stand at one place.
const PER_PLACE: usize = 6;

/// Rows down and columns right.
type Step = (isize, isize);

#[derive(Default)]
pub struct Outside {
    /// The kinds of clue that have no arrow. A kind's index here is its *style*, which decides its
    /// frame and colour.
    kinds: Vec<usize>,
    /// The clues at each place: the row and column one step before their first cell.
    places: BTreeMap<Step, Vec<Clue>>,
}

struct Clue {
    first: Cell,
    way: Step,
    text: String,
    style: usize,
    has_arrow: bool,
}

impl Outside {
    pub fn clue(
        &mut self,
        canvas: &mut Canvas,
        subject: &mut Subject,
        cells: &[Cell],
        number: i64,
        is_ray: bool,
    ) {
        let (board, first) = (canvas.board, cells[0]);
        let way = heading(board, cells, is_ray);
        let is_slanted = way.0 != 0 && way.1 != 0;
        let place = (first.row as isize - way.0, first.column as isize - way.1);
        let style = if is_ray { Some(0) } else { self.style(subject.kind) };
        let here = self.places.entry(place).or_default();
        let Some(style) = style.filter(|_| here.len() < PER_PLACE) else {
            return subject.unclear = true;
        };
        let text = number.to_string();
        subject.sample =
            Some(framed(Point::default(), style, &text, 26.0).placed(SAMPLE_CENTRE, 1.9));
        here.push(Clue { first, way, text, style, has_arrow: is_ray || is_slanted });

        let across = std::iter::successors(Some(first), |&cell| board.step(cell, way));
        let crosses =
            board.step(first, (-way.0, -way.1)).is_none() && across.eq(cells.iter().copied());
        if !crosses {
            canvas.add(Layer::ThinLines, Route::new(cells).trail(colour(style)));
        }
        subject.unclear |= !crosses || (is_slanted && !is_ray);
    }

    fn style(&mut self, kind: usize) -> Option<usize> {
        if !self.kinds.contains(&kind) && self.kinds.len() < COLOURS.len() {
            self.kinds.push(kind);
        }
        self.kinds.iter().position(|&other| other == kind)
    }

    pub fn finish(self, canvas: &mut Canvas) {
        let beyond =
            |at: isize, side: usize| isize::from(at >= side as isize) - isize::from(at < 0);
        for ((row, column), mut clues) in self.places {
            let out = (beyond(row, canvas.board.rows), beyond(column, canvas.board.columns));
            if out == (0, 0) {
                clues.iter().enumerate().for_each(|(k, clue)| clue.draw_inside(canvas, k));
                continue;
            }
            // Two arrows that slant apart fit side by side, next to the board.
            clues.sort_by_key(|clue| (!clue.is_slanted(), !clue.has_arrow));
            let paired = matches!(&clues[..], [a, b, ..] if a.is_slanted() && b.is_slanted() && a.way != b.way);
            let mut depth = 0.0;
            for (k, clue) in clues.iter().enumerate() {
                let shares = paired && k < 2;
                let depth_taken = clue.draw_outside(canvas, Point::of_step(out), depth, shares);
                depth += if shares && k == 0 { 0.0 } else { depth_taken };
            }
        }
    }
}

impl Clue {
    fn is_slanted(&self) -> bool {
        self.way.0 != 0 && self.way.1 != 0
    }

    /// Where the cells' line enters the first of them.
    fn entry(&self) -> Point {
        centre(self.first) - Point::of_step(self.way) * (CELL / 2.0)
    }

    /// A small tag on the border of the first cell, for the `k`th clue there.
    fn draw_inside(&self, canvas: &mut Canvas, k: usize) {
        let at = self.entry() + Point::of_step(self.way).unit().turned() * (22.0 * k as f64);
        let ground = svg::circle(Point::default(), 19.0).fill(PAPER);
        let tag = svg::group([ground, framed(Point::default(), self.style, &self.text, 26.0)]);
        canvas.add(Layer::Marks, tag.placed(at, 0.6));
        canvas.make_room(at, 12.0);
    }

    /// Draws the clue `depth` further out than its own place, and returns the depth that it takes.
    fn draw_outside(&self, canvas: &mut Canvas, out: Point, depth: f64, shares: bool) -> f64 {
        let (entry, step) = (self.entry() + out * depth, Point::of_step(self.way));
        let (back, size, arrow) = match (self.has_arrow, self.is_slanted()) {
            (false, _) => (step * 25.0, 26.0, 0.0),
            (true, false) => (step * 38.0, 22.0, 19.0),
            (true, true) if shares => (step * 15.0 - out * 11.0, 19.0, 17.0),
            (true, true) => (step * 27.0, 22.0, 23.0),
        };
        canvas.add(Layer::Marks, framed(entry - back, self.style, &self.text, size));
        canvas.make_room(entry - back, 17.0);
        if self.has_arrow {
            let way = step.unit();
            let (tail, tip) = (entry - way * arrow, entry - way * 6.0);
            let arrow =
                svg::group([svg::polylines([[tail, tip]]), svg::chevron(tip, way, 5.5, 4.0)]);
            canvas.add(Layer::Marks, arrow.stroke(colour(self.style), 1.8));
        }
        if self.has_arrow && !self.is_slanted() { DEPTH + 12.0 } else { DEPTH }
    }
}

/// The step from the clue to its first cell.
fn heading(board: &Board, cells: &[Cell], is_ray: bool) -> Step {
    if let [first, second, ..] = *cells
        && first != second
    {
        let (down, right) = first.step_to(second);
        return (down.signum(), right.signum());
    }
    // One cell has no direction. Prefer one that comes from off the board, then a slanted one for a
    // ray and a straight one otherwise, then one that leaves the board again after the cell.
    let ways = itertools::iproduct!([1, 0, -1], [1, 0, -1]).filter(|&way| way != (0, 0));
    let flaws = |&(down, right): &Step| {
        let on_board = |step| board.step(cells[0], step).is_some();
        (on_board((-down, -right)), (down != 0 && right != 0) != is_ray, on_board((down, right)))
    };
    ways.sorted_by_key(flaws).next().unwrap_or((0, 1))
}

fn colour(style: usize) -> &'static str {
    if style == 0 { INK } else { tones(COLOURS[style]).thin }
}

/// A number in the frame of its style. The first style has none.
fn framed(at: Point, style: usize, text: &str, size: f64) -> Element {
    let colour = colour(style);
    let frame = match style {
        0 => {
            return svg::group([svg::label(
                at,
                Font::Plain.fit(text, size, 1.5 * size),
                colour,
                text,
            )]);
        }
        _ if style % 3 == 1 => svg::circle(at, 17.0),
        _ if style % 3 == 2 => svg::square(at, 15.5),
        _ => svg::diamond(at, 20.0),
    };
    svg::group([
        frame.stroke(colour, 1.6),
        svg::label(at, Font::Plain.fit(text, 21.0, 24.0), colour, text),
    ])
}
