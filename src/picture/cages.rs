//! Dashed cages and their corner labels.
//!
//! Cages that overlap differ in colour and inset. The pieces of a split cage all carry its label
//! and one letter.

use rustc_hash::FxHashMap;

use super::canvas::{Canvas, Lanes, Layer, SAMPLE, SAMPLE_CENTRE, Subject};
use super::geometry::{Area, CELL, Point, corner};
use super::palette::{INK, PAPER, tones};
use super::svg;
use super::text::Font;
use crate::board::Cell;
use crate::rules::shape::Colour;

const LABEL_SIZE: f64 = 15.0;
/// The side of a cell on which labels stand, as an index of `STEPS`.
const TOP: usize = 3;

#[derive(Default)]
pub struct Cages {
    lanes: Lanes<Cell, usize, 4>,
    labels: Vec<Label>,
    /// How many cages are in several pieces.
    pub split: usize,
}

struct Label {
    text: String,
    colour: &'static str,
    /// The cells on the top edge of its piece.
    places: Vec<Cell>,
}

impl Cages {
    pub fn cage(
        &mut self,
        canvas: &mut Canvas,
        subject: &mut Subject,
        cells: &[Cell],
        label: &str,
    ) {
        let area = Area::new(cells);
        let lane = self.lanes.take(cells, subject.clue);
        subject.unclear |= lane.is_none() || area.0.len() < cells.len();
        let Some(lane) = lane else { return };
        let others = [Colour::Red, Colour::Green, Colour::Lavender];
        let colour = lane.checked_sub(1).map_or(INK, |k| tones(others[k]).thin);
        let outline = svg::polygons(area.outline(5.5 + 3.0 * lane as f64)).stroke(colour, 1.2);
        canvas.add(Layer::Cages, outline.set("stroke-dasharray", "3.5 3.5"));

        let sample = svg::polygons(Area::new(&SAMPLE).outline(4.0)).stroke(INK, 3.0);
        let sample = [
            sample.set("stroke-dasharray", "8 10"),
            svg::label(SAMPLE_CENTRE, Font::Plain.fit(label, 38.0, 100.0), INK, label),
        ];
        subject.sample = Some(svg::group(sample));

        let (pieces, mut text) = (area.pieces(), label.to_owned());
        if pieces.len() > 1 {
            text += &letters(self.split);
            self.split += 1;
        }
        for piece in pieces.iter().filter(|_| !text.is_empty()) {
            let places = piece.0.iter().copied().filter(|&cell| piece.beside(cell, TOP).is_none());
            self.labels.push(Label { text: text.clone(), colour, places: places.collect() });
        }
    }

    /// Puts each label in the first corner with the least in it. `covered` has the width of
    /// whatever else stands on a cell's top left corner.
    pub fn finish(self, canvas: &mut Canvas, mut covered: FxHashMap<Cell, f64>) {
        for Label { text, colour, places } in self.labels {
            let used = |cell: &Cell| covered.get(cell).copied().unwrap_or(0.0);
            let Some(cell) = places.into_iter().min_by(|a, b| used(a).total_cmp(&used(b))) else {
                continue;
            };
            let size = Font::Plain.fit(&text, LABEL_SIZE, CELL - 10.0);
            let (width, height) = (size * Font::Plain.width(&text) + 3.0, LABEL_SIZE - 0.5);
            // A label that would run past the cell starts another row.
            let (mut row, mut left) = ((used(&cell) / CELL).floor(), used(&cell) % CELL);
            if left + width > CELL - 3.0 {
                (row, left) = (row + 1.0, 0.0);
            }
            covered.insert(cell, row * CELL + left + width + 1.0);
            let at = corner(cell) + Point::new(left + 2.5, row * height + 2.5);
            canvas
                .add(Layer::CageLabels, svg::rectangle(at, width, height).set("rx", 2).fill(PAPER));
            canvas.add(
                Layer::CageLabels,
                svg::label(at + Point::new(width, height) * 0.5, size, colour, &text),
            );
        }
    }
}

/// a, b, … z, aa, ab, …
fn letters(index: usize) -> String {
    let before = (index / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{before}{}", char::from(b'a' + (index % 26) as u8))
}
