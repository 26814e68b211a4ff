//! Lines through cells: broad ones, thermometers, arrows, and links between two symbols.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::canvas::{Canvas, Lanes, Layer, SAMPLE, Subject};
use super::geometry::{Point, centre};
use super::palette::{PAPER, Palette, tones};
use super::route::Route;
use super::svg;
use crate::board::Cell;
use crate::rules::shape::{Colour, End};

/// The radius of an arrow's circle, and of the ring on the end of a link.
const RING: f64 = 23.5;
const DIAMOND: f64 = 27.0;
const THIN: f64 = 2.6;
/// Lines that run together lie one on the other, each narrower than the last.
const BROAD: [f64; 3] = [13.0, 7.0, 2.5];
/// Arrows that meet differ in colour, and all but the first run off centre.
const ARROWS: [(Colour, Point); 5] = [
    (Colour::Grey, Point::new(0.0, 0.0)),
    (Colour::Teal, Point::new(7.0, 3.5)),
    (Colour::Brown, Point::new(-7.0, -3.5)),
    (Colour::Lavender, Point::new(-3.5, 7.0)),
    (Colour::Orange, Point::new(3.5, -7.0)),
];

/// Two cells that follow each other on a line, the lower first.
type Step = (Cell, Cell);

/// What a thin line belongs to. Lines of one owner may meet without changing colour.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Thin {
    /// One clue.
    Link(usize),
    /// The pill with these ends, so that its arrows may branch.
    Arrow((Cell, Cell)),
}

#[derive(Default)]
pub struct Lines {
    broad_colours: Palette<usize>,
    broad_cells: Lanes<Cell, usize, 1>,
    broad_steps: Lanes<Step, usize, { BROAD.len() }>,
    /// Thermometers of one kind that share a bulb are one, with branches.
    thermo_cells: Lanes<Cell, (usize, Cell), 1>,
    thermo_steps: Lanes<Step, (usize, Cell), 1>,
    link_colours: Palette<usize>,
    /// Each kind has its own lanes, since colour already tells two kinds apart where they meet.
    link_cells: Lanes<(Cell, usize), usize, 1>,
    thin_cells: Lanes<Cell, Thin, { ARROWS.len() }>,
    pills: Lanes<Cell, (Cell, Cell), 1>,
    drawn_pills: FxHashSet<Vec<Cell>>,
}

impl Lines {
    pub fn broad(
        &mut self,
        canvas: &mut Canvas,
        subject: &mut Subject,
        cells: &[Cell],
        wish: Colour,
    ) {
        let colour = self.broad_colours.colour(subject.kind, wish);
        let (Some(colour), Some(lane)) =
            (colour, self.broad_steps.take(&steps(cells), subject.clue))
        else {
            return subject.unclear = true;
        };
        subject.unclear |= lane > 0 || !is_simple(cells);
        let (colour, route) = (tones(colour).broad, Route::new(cells));
        if self.broad_cells.meets_another(cells, subject.clue) {
            canvas.add(Layer::BroadLines, route.casing(BROAD[lane]));
        }
        canvas.add(Layer::BroadLines, route.draw(colour, BROAD[lane]));
        subject.sample = Some(Route::new(&SAMPLE).trimmed(-15.0, -15.0).draw(colour, 20.0));
    }

    pub fn thermo(
        &mut self,
        canvas: &mut Canvas,
        subject: &mut Subject,
        cells: &[Cell],
        colour: Colour,
    ) {
        const STEM: f64 = 19.0;
        let (owner, colour) = ((subject.kind, cells[0]), tones(colour).broad);
        let thermo = |cells: &[Cell]| {
            svg::group([
                Route::new(cells).draw(colour, STEM),
                svg::circle(centre(cells[0]), 22.0).fill(colour),
            ])
        };
        subject.unclear |=
            self.thermo_steps.meets_another(&steps(cells), owner) || !is_simple(cells);
        if self.thermo_cells.meets_another(cells, owner) {
            canvas.add(Layer::Thermos, Route::new(cells).casing(STEM));
        }
        canvas.add(Layer::Thermos, thermo(cells));
        subject.sample = Some(thermo(&SAMPLE));
    }

    pub fn link(
        &mut self,
        canvas: &mut Canvas,
        subject: &mut Subject,
        cells: &[Cell],
        end: End,
        wish: Colour,
    ) {
        let colour = self.link_colours.colour(subject.kind, wish);
        let inner = &cells[1..cells.len() - 1];
        let lane = self.thin_cells.take(inner, Thin::Link(subject.clue));
        let (Some(colour), Some(lane)) = (colour, lane) else { return subject.unclear = true };
        let inner = inner.iter().map(|&cell| (cell, subject.kind)).collect_vec();
        subject.unclear |= self.link_cells.meets_another(&inner, subject.clue) || !is_simple(cells);
        let colour = tones(colour).thin;
        let covers = if end == End::Ring { in_ring } else { in_diamond };
        let link = |cells: &[Cell], shift, width| {
            let route =
                Route::new(cells).shifted(shift).clear_of(covers).reversed().clear_of(covers);
            let ends = [cells[0], cells[cells.len() - 1]].map(|cell| match end {
                End::Ring => svg::circle(centre(cell), RING).stroke(colour, width),
                End::Diamond => svg::diamond(centre(cell), DIAMOND).stroke(colour, width),
            });
            svg::group(ends).child(route.draw(colour, width))
        };
        canvas.add(Layer::ThinLines, link(cells, ARROWS[lane].1, THIN));
        subject.sample = Some(link(&SAMPLE, Point::default(), 5.0));
    }

    pub fn arrow(
        &mut self,
        canvas: &mut Canvas,
        subject: &mut Subject,
        pill: &[Cell],
        shaft: &[Cell],
    ) {
        let owner = (pill[0], pill[pill.len() - 1]);
        let Some(lane) = self.thin_cells.take(shaft, Thin::Arrow(owner)) else {
            return subject.unclear = true;
        };
        let (colour, shift) = (tones(ARROWS[lane].0).thin, ARROWS[lane].1);
        let distance = |cell: &&Cell| {
            cell.row.abs_diff(shaft[0].row).pow(2) + cell.column.abs_diff(shaft[0].column).pow(2)
        };
        let start = pill.iter().min_by_key(distance).unwrap_or(&pill[0]);
        let cells = [&[*start], shaft].concat();
        let reads_forwards = [(0, 1), (1, 0)]
            .iter()
            .any(|&way| pill.windows(2).all(|pair| pair[0].step_to(pair[1]) == way));
        subject.unclear |=
            !is_simple(&cells) || !reads_forwards || shaft.iter().any(|cell| pill.contains(cell));
        subject.unclear |= self.pills.meets_another(pill, owner);

        if self.drawn_pills.insert(pill.into()) {
            draw_pill(canvas, pill);
        }
        let route = Route::new(&cells).shifted(shift).clear_of(in_ring).trimmed(0.0, 11.0);
        canvas.add(Layer::ThinLines, route.draw(colour, THIN));
        canvas.add(Layer::ThinLines, route.head(10.0).stroke(colour, THIN));
    }
}

fn draw_pill(canvas: &mut Canvas, pill: &[Cell]) {
    let rim = tones(Colour::Grey).thin;
    if let [cell] = pill {
        canvas.add(Layer::ThinLines, svg::circle(centre(*cell), RING).stroke(rim, THIN));
    } else {
        let route = Route::new(pill);
        canvas.add(Layer::Pills, route.draw(rim, 2.0 * RING + THIN));
        canvas.add(Layer::Pills, route.draw(PAPER, 2.0 * RING - THIN));
    }
}

fn steps(cells: &[Cell]) -> Vec<Step> {
    cells.iter().tuple_windows().map(|(&a, &b)| (a.min(b), a.max(b))).collect()
}

/// Whether the eye can follow a line: it never jumps, and never comes back to a cell.
fn is_simple(cells: &[Cell]) -> bool {
    cells.windows(2).all(|pair| pair[0].touches(pair[1])) && cells.iter().all_unique()
}

fn in_ring(point: Point) -> bool {
    point.x * point.x + point.y * point.y < RING * RING
}

fn in_diamond(point: Point) -> bool {
    point.x.abs() + point.y.abs() < DIAMOND
}
