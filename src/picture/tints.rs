//! Tinted cells. A cell with several tints shows them as stripes.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::canvas::{Canvas, Lanes, Layer, SAMPLE, Subject};
use super::geometry::{Area, CELL, Point, corner};
use super::palette::{Palette, tones};
use super::svg::{self, Element};
use crate::board::Cell;
use crate::rules::shape::Colour;

#[derive(Default)]
pub struct Tints {
    /// A tint belongs to a kind, or to one clue of a kind.
    palette: Palette<(usize, Option<usize>)>,
    lanes: Lanes<Cell, usize, 5>,
    of_cell: BTreeMap<Cell, Vec<Colour>>,
    of_kind: BTreeMap<usize, Vec<Colour>>,
}

impl Tints {
    pub fn shade(&mut self, subject: &mut Subject, cells: &[Cell], wish: Colour) {
        let colour = self.palette.colour((subject.kind, None), wish);
        self.tint(subject, cells, colour);
    }

    /// Each group has an outline, further in where it overlaps another clue's. Several groups are
    /// told apart only if each is in one piece and they share no cell.
    pub fn groups(&mut self, canvas: &mut Canvas, subject: &mut Subject, groups: &[Vec<Cell>]) {
        let colour = self.palette.colour((subject.kind, Some(subject.clue)), Colour::Grey);
        let cells = groups.concat();
        self.tint(subject, &cells, colour);
        let areas = groups.iter().map(|group| Area::new(group));
        let apart = cells.iter().all_unique() && areas.clone().all(|area| area.pieces().len() == 1);
        subject.unclear |= groups.len() > 1 && !apart;
        if let (Some(colour), Some(lane)) = (colour, self.lanes.take(&cells, subject.clue)) {
            let rings = areas.flat_map(|area| area.outline(2.5 + 3.5 * lane as f64));
            canvas.add(Layer::Symbols, svg::polygons(rings).stroke(tones(colour).broad, 3.0));
        }
    }

    fn tint(&mut self, subject: &mut Subject, cells: &[Cell], colour: Option<Colour>) {
        let Some(colour) = colour else { return subject.unclear = true };
        let note = |colours: &mut Vec<Colour>| {
            if !colours.contains(&colour) {
                colours.push(colour);
            }
        };
        cells.iter().for_each(|&cell| note(self.of_cell.entry(cell).or_default()));
        let of_kind = self.of_kind.entry(subject.kind).or_default();
        note(of_kind);
        let edge =
            svg::polygons(Area::new(&SAMPLE).outline(1.0)).stroke(tones(Colour::Grey).thin, 2.0);
        subject.sample =
            Some(svg::group(stripes(corner(SAMPLE[0]), 2.0 * CELL, of_kind).chain([edge])));
    }

    pub fn finish(self, canvas: &mut Canvas) {
        for (cell, colours) in self.of_cell {
            stripes(corner(cell), CELL, &colours)
                .for_each(|stripe| canvas.add(Layer::Tints, stripe));
        }
    }
}

fn stripes(corner: Point, width: f64, colours: &[Colour]) -> impl Iterator<Item = Element> {
    let width = width / colours.len() as f64;
    colours.iter().enumerate().map(move |(k, &colour)| {
        let corner = corner + Point::new(k as f64 * width, 0.0);
        svg::rectangle(corner, width, CELL).fill(tones(colour).tint)
    })
}
