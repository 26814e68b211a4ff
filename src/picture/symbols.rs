//! Symbols that fill a cell, under its digit.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::canvas::{Canvas, Layer, SAMPLE_CENTRE, Subject};
use super::geometry::{CELL, Point, STEPS, centre};
use super::palette::{FADED, Palette, tones};
use super::svg::{self, Element};
use crate::board::Cell;
use crate::rules::shape::{Colour, Symbol};

#[derive(Default)]
pub struct Symbols {
    cells: BTreeMap<Symbol, BTreeSet<Cell>>,
    ring_colours: Palette<usize>,
    rings_in: FxHashMap<Cell, f64>,
}

impl Symbols {
    pub fn symbols(&mut self, subject: &mut Subject, cells: &[Cell], symbol: Symbol) {
        self.cells.entry(symbol).or_default().extend(cells);
        subject.sample = Some(svg::group(draw(symbol, SAMPLE_CENTRE, Point::SIDES, 4.0)));
    }

    /// Rings in one cell lie one inside the other.
    pub fn rings(&mut self, canvas: &mut Canvas, subject: &mut Subject, cells: &[Cell]) {
        let Some(colour) = self.ring_colours.colour(subject.clue, Colour::Orange) else {
            return subject.unclear = true;
        };
        let colour = tones(colour).thin;
        for &cell in cells {
            let before = self.rings_in.entry(cell).or_default();
            canvas.add(
                Layer::ThinLines,
                svg::circle(centre(cell), 26.0 - 2.5 * *before).stroke(colour, 2.0),
            );
            *before += 1.0;
        }
        subject.sample = Some(svg::circle(SAMPLE_CENTRE, 26.0).stroke(colour, 5.0));
    }

    pub fn finish(self, canvas: &mut Canvas) {
        for (&symbol, cells) in &self.cells {
            for &cell in cells {
                let is_open = |&step: &_| {
                    canvas.board.step(cell, step).is_some_and(|other| !cells.contains(&other))
                };
                let sides = STEPS.into_iter().filter(is_open).map(Point::of_step);
                let mut parts = draw(symbol, centre(cell), sides, 1.8).into_iter();
                parts.next().into_iter().for_each(|ground| canvas.add(Layer::Symbols, ground));
                parts.for_each(|mark| canvas.add(Layer::ThinLines, mark));
            }
        }
    }
}

/// The symbol's ground, then a mark for each of the sides if it has marks.
fn draw(
    symbol: Symbol,
    at: Point,
    sides: impl IntoIterator<Item = Point>,
    width: f64,
) -> Vec<Element> {
    const GROUND: &str = "#d9d9dc";
    let (tip, way) = match symbol {
        Symbol::Disc => return vec![svg::circle(at, 24.0).fill(GROUND)],
        Symbol::Square => return vec![svg::square(at, 22.0).fill(GROUND)],
        Symbol::Low => (20.5, -1.0),
        Symbol::High => (26.0, 1.0),
    };
    let marks = sides
        .into_iter()
        .map(|side| svg::chevron(at + side * tip, side * way, 5.5, 7.0).stroke(FADED, width));
    [svg::square(at, CELL / 2.0).fill(tones(Colour::Grey).tint)].into_iter().chain(marks).collect()
}
