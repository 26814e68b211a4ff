//! Puzzles as SVG pictures.
//!
//! Rules draw themselves through stock shapes. `scene` hands each shape to its painter, and this
//! file sets the board on a page, between its title and its legend.

mod cages;
mod canvas;
mod digits;
mod dots;
mod frame;
mod geometry;
mod legend;
mod lines;
mod outside;
mod palette;
mod route;
mod scene;
mod svg;
mod symbols;
mod text;
mod tints;

use std::fmt::{self, Display};

use crate::board::{Cell, Grid};
use crate::diagnostic::Errors;
use crate::puzzle::Puzzle;
use geometry::{CELL, Point};
use palette::{FADED, INK, PAPER};
use svg::Element;
use text::Font;

/// The space around the page, and between its parts, before text is scaled.
const MARGIN: f64 = 18.0;
/// The least width of a title or legend.
const TEXT_WIDTH: f64 = 6.0 * CELL;
/// A board wider than this many cells gets larger text and smaller cells.
const FULL_SIZE: f64 = 12.0;

/// A picture of a puzzle. It prints as a self-contained SVG document, the same bytes every time.
///
/// ```
/// let puzzle = sudokuc::Puzzle::parse("grid 4\nthermo r1c1..r1c3")?;
/// let svg = sudokuc::Picture::new(&puzzle).to_string();
/// assert!(svg.starts_with("<svg"));
/// # Ok::<(), sudokuc::Errors>(())
/// ```
#[derive(Clone, Debug)]
pub struct Picture {
    puzzle: Puzzle,
    solution: Option<Grid>,
    order: Option<Vec<Cell>>,
}

impl Picture {
    /// The puzzle with its clues alone.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.clone(), solution: None, order: None }
    }

    /// The puzzle with a solution in another colour. Fails if the grid is not a solution.
    pub fn solved(puzzle: &Puzzle, solution: &Grid) -> Result<Self, Errors> {
        puzzle.verify(solution)?;
        Ok(Self { solution: Some(solution.clone()), ..Self::new(puzzle) })
    }

    /// Makes the solution fill in cell by cell, over and over. Cells not listed come last.
    pub fn animated(self, order: &[Cell]) -> Self {
        Self { order: Some(order.into()), ..self }
    }

    /// The title and author, centred on x = 0 from y = 0 down, and their height.
    fn heading(&self, width: f64) -> (Vec<Element>, f64) {
        let author = self.puzzle.author.as_ref().filter(|name| !name.trim().is_empty());
        let parts = [
            (self.puzzle.title.clone(), Font::Bold, 24.0, INK),
            (author.map(|name| format!("by {name}")), Font::Plain, 15.0, FADED),
        ];
        let (mut lines, mut height) = (Vec::new(), 0.0);
        for (text, font, size, colour) in parts {
            for text in font.wrap(&text.unwrap_or_default(), width / size) {
                let line = svg::label(Point::new(0.0, height + 0.6 * size), size, colour, &text);
                lines.push(if font == Font::Bold { line.bold() } else { line });
                height += 1.25 * size;
            }
        }
        (lines, height)
    }

    /// The parts from top to bottom, and the size of the page.
    fn page(&self, scale: f64) -> (Vec<Element>, Point) {
        let (canvas, legend) =
            scene::paint(&self.puzzle, self.solution.as_ref(), self.order.as_deref());
        let (extent, margin) = (canvas.most - canvas.least, MARGIN * scale);
        let has_text =
            !legend.is_empty() || self.puzzle.title.is_some() || self.puzzle.author.is_some();
        let width = if has_text { extent.x.max(TEXT_WIDTH * scale) } else { extent.x };
        let (mut parts, mut top) = (Vec::new(), margin);
        let mut add = |part: Element, elements: Vec<Element>, origin: Point, scale, height: f64| {
            if !elements.is_empty() {
                parts.push(part.placed(origin + Point::new(margin, top), scale).children(elements));
                top += height * scale + margin;
            }
        };
        let (heading, height) = self.heading(width / scale);
        let centred = || Element::new("g").set("text-anchor", "middle");
        add(centred(), heading, Point::new(width / 2.0, 0.0), scale, height - 6.0);
        let origin = Point::new((width - extent.x) / 2.0, 0.0) - canvas.least;
        add(centred(), canvas.into_elements().collect(), origin, 1.0, extent.y);
        let (captions, height) = legend.lay_out(width / scale);
        add(Element::new("g"), captions, Point::new(0.0, -3.0 * scale), scale, height - 10.0);
        (parts, Point::new(width + 2.0 * margin, top))
    }
}

impl Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.puzzle.board();
        let excess = (board.columns as f64 / FULL_SIZE).max(1.0);
        // A quarter at a time, so that the scale prints exactly.
        let scale = (4.0 * excess).round() / 4.0;
        let (parts, size) = self.page(scale);
        let shown = size * (1.0 / excess.sqrt());
        let title = Element::new("title").text(self.puzzle.title.as_deref().unwrap_or("Sudoku"));
        // A ground of its own keeps the picture readable on a dark page.
        let paper =
            svg::rectangle(Point::default(), size.x, size.y).number("rx", 8.0 * scale).fill(PAPER);
        let document = Element::new("svg")
            .set("xmlns", "http://www.w3.org/2000/svg")
            .set("viewBox", format_args!("0 0 {size}"))
            .number("width", shown.x.round())
            .number("height", shown.y.round())
            .set("role", "img")
            .set("font-family", "Helvetica, Arial, sans-serif")
            .set("stroke-linecap", "round")
            .set("stroke-linejoin", "round")
            .fill("none");
        writeln!(f, "{}", document.children([title, paper].into_iter().chain(parts)))
    }
}
