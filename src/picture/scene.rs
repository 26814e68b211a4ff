//! Hands each clue's shapes to their painters, and gathers the legend.

use itertools::Itertools;

use super::cages::Cages;
use super::canvas::{Canvas, Subject};
use super::digits::Digits;
use super::dots::Dots;
use super::frame;
use super::geometry::Area;
use super::legend::Legend;
use super::lines::Lines;
use super::outside::Outside;
use super::symbols::Symbols;
use super::tints::Tints;
use crate::board::{Cell, Grid};
use crate::puzzle::{Clue, Puzzle};
use crate::rules::shape::{Colour, Shape};

/// Draws a puzzle. For `solution` and `order`, see [`Digits::finish`].
pub fn paint<'a>(
    puzzle: &'a Puzzle,
    solution: Option<&Grid>,
    order: Option<&[Cell]>,
) -> (Canvas<'a>, Legend) {
    let mut scene = Scene {
        canvas: Canvas::new(puzzle.board()),
        legend: Legend::default(),
        painters: Painters::default(),
        drawings: 0,
    };
    scene.board();
    for (name, text) in puzzle.definitions.iter() {
        let kind = scene.draw("", vec![Shape::own_rule(name)]).kind;
        scene.legend.quote(kind, text.clone());
    }
    puzzle.clues().iter().for_each(|clue| scene.clue(clue));
    if let Some(text) = puzzle.objective_text() {
        let kind = scene.legend.kind("Goal", "find the best grid.");
        scene.legend.quote(kind, text.into());
    }
    let Scene { mut canvas, mut legend, painters, .. } = scene;
    if painters.cages.split > 0 {
        legend.kind("Split cages", "the pieces that carry the same letter are one cage.");
    }
    painters.tints.finish(&mut canvas);
    painters.symbols.finish(&mut canvas);
    let covered = painters.dots.finish(&mut canvas);
    painters.cages.finish(&mut canvas, covered);
    painters.outside.finish(&mut canvas);
    painters.digits.finish(&mut canvas, solution, order);
    (canvas, legend)
}

struct Scene<'a> {
    canvas: Canvas<'a>,
    legend: Legend,
    painters: Painters,
    drawings: usize,
}

#[derive(Default)]
struct Painters {
    tints: Tints,
    symbols: Symbols,
    lines: Lines,
    cages: Cages,
    dots: Dots,
    outside: Outside,
    digits: Digits,
}

impl Scene<'_> {
    /// Draws the board, with captions for unusual digits and regions.
    fn board(&mut self) {
        let board = self.canvas.board;
        frame::grid(&mut self.canvas);
        let (low, high) = (board.digits.low, board.digits.high);
        if low != 1 || [board.rows, board.columns] != [high as usize; 2] {
            self.legend.kind("Digits", &format!("{low} to {high}."));
        }
        if !board.regions.is_empty() {
            self.regions();
        }
    }

    fn regions(&mut self) {
        let board = self.canvas.board;
        let blocks = board.block_of_each_cell();
        let free = board.cells().filter(|&cell| blocks[board.index(cell)].is_none()).collect_vec();
        if !board.boxes.is_empty() {
            let kind = self.legend.kind("Regions", "no digit repeats in one, nor in a box.");
            self.legend.illustrate(kind, frame::regions(&mut self.canvas));
        } else if !free.is_empty() {
            let legend =
                Shape::legend("No region", "only their rows and columns bind these cells.");
            self.draw("", vec![Shape::Shade(free, Colour::Grey), legend]);
        }
        for cells in board.regions.iter().filter(|cells| Area::new(cells).pieces().len() > 1) {
            let legend = Shape::legend("Split regions", "the pieces of one colour are one region.");
            let drawn = self.draw("", vec![Shape::Groups(vec![cells.clone()]), legend]);
            if drawn.unclear {
                self.legend.quote(drawn.kind, Cell::spell(cells));
            }
        }
    }

    /// Draws a clue, and writes it out if the drawing is not clear by itself.
    fn clue(&mut self, clue: &Clue) {
        let Subject { kind, unclear, .. } = self.draw(clue.clause.keyword, clue.draw());
        match clue.rule() {
            _ if !unclear => {}
            Some(_) => self.legend.quote_built_in(kind, clue.clause.to_string()),
            None => self.legend.quote(kind, clue.clause.to_string()),
        }
    }

    /// Draws the shapes of one rule, and lists its captions. Rules with the same last caption are of
    /// one *kind*, which has one colour and one sample.
    fn draw(&mut self, keyword: &str, shapes: Vec<Shape>) -> Subject {
        let mut kind = None;
        for shape in &shapes {
            if let Shape::Legend(name, meaning) = shape {
                kind = Some(self.legend.kind(name, meaning));
            }
        }
        let kind = kind.unwrap_or_else(|| self.legend.wordless_kind(keyword));
        self.drawings += 1;
        let mut subject = Subject { clue: self.drawings, kind, ..Subject::default() };
        for shape in shapes {
            self.painters.draw(&mut self.canvas, &mut subject, shape);
        }
        if let Some(sample) = subject.sample.take() {
            self.legend.illustrate(kind, sample);
        }
        subject
    }
}

impl Painters {
    fn draw(&mut self, canvas: &mut Canvas, subject: &mut Subject, shape: Shape) {
        match shape {
            Shape::Given(cells, digit) => self.digits.given(subject, &cells, digit),
            Shape::Candidates(cells, digits) => {
                self.digits.candidates(subject, &cells, canvas.board.digits.set_of(&digits))
            }
            Shape::Symbols(cells, symbol) => self.symbols.symbols(subject, &cells, symbol),
            Shape::Rings(cells) => self.symbols.rings(canvas, subject, &cells),
            Shape::Cage(cells, label) => self.cages.cage(canvas, subject, &cells, &label),
            Shape::Shade(cells, colour) => self.tints.shade(subject, &cells, colour),
            Shape::Groups(groups) => self.tints.groups(canvas, subject, &groups),
            Shape::Diagonal(first, last) => frame::diagonal(canvas, first, last),
            Shape::Line(cells, colour) => self.lines.broad(canvas, subject, &cells, colour),
            Shape::Link(cells, end, colour) => {
                self.lines.link(canvas, subject, &cells, end, colour)
            }
            Shape::Thermo(cells, colour) => self.lines.thermo(canvas, subject, &cells, colour),
            Shape::Arrow(pill, shaft) => self.lines.arrow(canvas, subject, &pill, &shaft),
            Shape::Dot(cells, dot, label) => self.dots.dot(subject, cells, dot, label),
            Shape::Quadruple(cell, digits) => self.dots.quadruple(canvas, subject, cell, &digits),
            Shape::Outside(cells, number) => {
                self.outside.clue(canvas, subject, &cells, number, false)
            }
            Shape::Ray(cells, number) => self.outside.clue(canvas, subject, &cells, number, true),
            Shape::Legend(..) => {}
            Shape::Caption => subject.unclear = true,
        }
    }
}
