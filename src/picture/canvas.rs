//! What the painters share: the layers that they draw on, and the means to keep out of each other's way.

use std::collections::BTreeMap;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::geometry::{CELL, Point, corner};
use super::svg::Element;
use crate::board::{Board, Cell};

/// From the bottom up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Tints,
    Pills,
    Symbols,
    Thermos,
    BroadLines,
    Grid,
    ThinLines,
    Cages,
    CageLabels,
    Borders,
    Marks,
    Digits,
}

/// The board and the clues around it.
pub struct Canvas<'a> {
    pub board: &'a Board,
    /// The top left corner of all that is drawn.
    pub least: Point,
    /// The bottom right corner of all that is drawn.
    pub most: Point,
    layers: BTreeMap<Layer, Vec<Element>>,
}

impl<'a> Canvas<'a> {
    pub fn new(board: &'a Board) -> Self {
        let most = corner(Cell::new(board.rows, board.columns));
        Self { board, least: Point::default(), most, layers: BTreeMap::new() }
    }

    pub fn add(&mut self, layer: Layer, element: Element) {
        self.layers.entry(layer).or_default().push(element);
    }

    /// Grows to hold a square around a point.
    pub fn make_room(&mut self, at: Point, radius: f64) {
        self.least = Point::new(self.least.x.min(at.x - radius), self.least.y.min(at.y - radius));
        self.most = Point::new(self.most.x.max(at.x + radius), self.most.y.max(at.y + radius));
    }

    pub fn into_elements(self) -> impl Iterator<Item = Element> {
        self.layers.into_values().flatten()
    }
}

/// The cells that a sample for the legend is drawn in.
pub const SAMPLE: [Cell; 2] = [Cell::new(0, 0), Cell::new(0, 1)];
/// The middle of those cells.
pub const SAMPLE_CENTRE: Point = Point::new(CELL, CELL / 2.0);

/// The clue that is being drawn, and what its painter has to tell the legend.
#[derive(Default)]
pub struct Subject {
    /// A number that no other clue has.
    pub clue: usize,
    /// The same for all clues that have one legend.
    pub kind: usize,
    /// How its kind looks.
    pub sample: Option<Element>,
    /// Whether the drawing leaves doubt, so that the statement must be written out.
    pub unclear: bool,
}

/// Sorts drawings into `N` lanes, so that two owners that share a place never share a lane.
pub struct Lanes<Place, Owner, const N: usize>(FxHashMap<Place, [Option<Owner>; N]>);

impl<Place, Owner, const N: usize> Default for Lanes<Place, Owner, N> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<Place: Copy + Eq + Hash, Owner: Copy + Eq, const N: usize> Lanes<Place, Owner, N> {
    /// Takes the first lane that no other owner has in any of the places.
    pub fn take(&mut self, places: &[Place], owner: Owner) -> Option<usize> {
        let lane = (0..N).find(|&lane| {
            places.iter().filter_map(|place| self.0.get(place)?[lane]).all(|other| other == owner)
        })?;
        for &place in places {
            self.0.entry(place).or_insert([None; N])[lane] = Some(owner);
        }
        Some(lane)
    }

    /// Takes each place that is free, and says whether another owner has any of the rest.
    pub fn meets_another(&mut self, places: &[Place], owner: Owner) -> bool {
        places.iter().filter(|&&place| self.take(&[place], owner).is_none()).count() > 0
    }
}
