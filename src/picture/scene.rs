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
use crate::puzzle::Puzzle;
use crate::shape::{Colour, Shape};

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
    };
    scene.board(puzzle.clues().len());
    for (index, clue) in puzzle.clues().iter().enumerate() {
        scene.draw(index, clue.clause.keyword, clue.draw(), || clue.clause.to_string());
    }
    let Scene { mut canvas, mut legend, painters } = scene;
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
    /// Draws the board, and says what its borders leave unsaid. Its regions count as clues from `first_clue` on.
    fn board(&mut self, first_clue: usize) {
        let board = self.canvas.board;
        frame::grid(&mut self.canvas);
        if board.digits.low != 1
            || board.rows != board.columns
            || board.digits.count() != board.rows
        {
            self.legend.kind("Digits", &format!("{} to {}.", board.digits.low, board.digits.high));
        }
        if !board.boxes.is_empty() && !board.regions.is_empty() {
            let kind =
                self.legend.kind("Regions", "no digit repeats inside one outline, nor in a box.");
            self.legend.illustrate(kind, frame::regions(&mut self.canvas));
        } else if !board.regions.is_empty() {
            let blocks = board.block_of_each_cell();
            let cells =
                board.cells().filter(|&cell| blocks[board.index(cell)].is_none()).collect_vec();
            if !cells.is_empty() {
                let legend =
                    Shape::legend("No region", "only their rows and columns bind these cells.");
                self.draw(
                    first_clue,
                    "",
                    vec![Shape::Shade(cells, Colour::Grey), legend],
                    String::new,
                );
            }
        }
        let split = board.regions.iter().filter(|cells| Area::new(cells).pieces().len() > 1);
        for (clue, cells) in (first_clue..).zip(split) {
            let legend = Shape::legend("Split regions", "the pieces of one colour are one region.");
            self.draw(clue, "", vec![Shape::Groups(vec![cells.clone()]), legend], || {
                Cell::spell(cells)
            });
        }
    }

    fn draw(
        &mut self,
        clue: usize,
        keyword: &str,
        shapes: Vec<Shape>,
        statement: impl FnOnce() -> String,
    ) {
        let mut kind = None;
        for shape in &shapes {
            if let Shape::Legend(name, meaning) = shape {
                kind = Some(self.legend.kind(name, meaning));
            }
        }
        let kind = kind.unwrap_or_else(|| self.legend.wordless_kind(keyword));
        let mut subject = Subject { clue, kind, ..Subject::default() };
        shapes
            .into_iter()
            .for_each(|shape| self.painters.draw(&mut self.canvas, &mut subject, shape));
        if let Some(sample) = subject.sample {
            self.legend.illustrate(kind, sample);
        }
        if subject.unclear {
            self.legend.quote(kind, statement());
        }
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
