//! SVG elements, styled by attributes alone so that every viewer and editor agrees on them.

use std::fmt::{self, Display};

use itertools::Itertools;

use super::geometry::Point;

/// A number, printed to a hundredth.
pub struct Rounded(pub f64);

impl Display for Rounded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Adding zero turns -0 into 0.
        write!(f, "{}", (self.0 * 100.0).round() / 100.0 + 0.0)
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Rounded(self.x), Rounded(self.y))
    }
}

/// An element. Users' text enters only through [`Element::text`], which escapes it.
#[derive(Clone)]
pub struct Element {
    name: &'static str,
    attributes: String,
    content: String,
}

impl Element {
    pub fn new(name: &'static str) -> Self {
        Self { name, attributes: String::new(), content: String::new() }
    }

    pub fn set(mut self, attribute: &str, value: impl Display) -> Self {
        self.attributes += &format!(" {attribute}=\"{value}\"");
        self
    }

    pub fn number(self, attribute: &str, value: f64) -> Self {
        self.set(attribute, Rounded(value))
    }

    pub fn fill(self, colour: &str) -> Self {
        self.set("fill", colour)
    }

    pub fn stroke(self, colour: &str, width: f64) -> Self {
        self.set("stroke", colour).number("stroke-width", width)
    }

    pub fn bold(self) -> Self {
        self.set("font-weight", "bold")
    }

    /// Scales the element about the origin, then moves the origin to `at`.
    pub fn placed(self, at: Point, scale: f64) -> Self {
        self.set("transform", format_args!("translate({at}) scale({})", Rounded(scale)))
    }

    pub fn child(mut self, child: Self) -> Self {
        self.content += &child.to_string();
        self
    }

    /// Adds children, each on a line of its own.
    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.content += &format!("\n{}\n", children.into_iter().format("\n"));
        self
    }

    /// Adds text. Characters that XML cannot hold are replaced.
    pub fn text(mut self, text: &str) -> Self {
        for character in text.chars() {
            match character {
                '&' => self.content += "&amp;",
                '<' => self.content += "&lt;",
                '>' => self.content += "&gt;",
                '\u{fffe}' | '\u{ffff}' => self.content.push(char::REPLACEMENT_CHARACTER),
                _ if character.is_control() => self.content.push(' '),
                _ => self.content.push(character),
            }
        }
        self
    }
}

impl Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, attributes, content } = self;
        if content.is_empty() {
            write!(f, "<{name}{attributes}/>")
        } else {
            write!(f, "<{name}{attributes}>{content}</{name}>")
        }
    }
}

pub fn group(children: impl IntoIterator<Item = Element>) -> Element {
    children.into_iter().fold(Element::new("g"), Element::child)
}

pub fn circle(centre: Point, radius: f64) -> Element {
    Element::new("circle").number("cx", centre.x).number("cy", centre.y).number("r", radius)
}

pub fn rectangle(corner: Point, width: f64, height: f64) -> Element {
    let element = Element::new("rect").number("x", corner.x).number("y", corner.y);
    element.number("width", width).number("height", height)
}

pub fn square(centre: Point, radius: f64) -> Element {
    rectangle(centre - Point::new(radius, radius), 2.0 * radius, 2.0 * radius)
}

pub fn diamond(centre: Point, radius: f64) -> Element {
    polygons([Point::SIDES.map(|side| centre + side * radius)])
}

/// Open paths through some points.
pub fn polylines(lines: impl IntoIterator<Item = impl AsRef<[Point]>>) -> Element {
    path(lines, "")
}

/// Closed paths through some points.
pub fn polygons(rings: impl IntoIterator<Item = impl AsRef<[Point]>>) -> Element {
    path(rings, "Z")
}

fn path(parts: impl IntoIterator<Item = impl AsRef<[Point]>>, end: &str) -> Element {
    let mut parts =
        parts.into_iter().map(|part| format!("M{}{end}", part.as_ref().iter().format("L")));
    Element::new("path").set("d", parts.join(""))
}

/// A parabola from `start` to `end` whose middle is at `middle`.
pub fn bow(start: Point, middle: Point, end: Point) -> Element {
    let control = middle * 2.0 - start.halfway(end);
    Element::new("path").set("d", format_args!("M{start}Q{control} {end}"))
}

/// The two strokes of an arrowhead that points along `way`, a unit vector.
pub fn chevron(tip: Point, way: Point, length: f64, spread: f64) -> Element {
    let (back, side) = (tip - way * length, way.turned() * spread);
    polylines([[back + side, tip, back - side]])
}

/// An empty `text` whose digits and capitals are level with `at`.
///
/// The baseline is worked out here because viewers differ on `dominant-baseline`.
pub fn line_of_text(at: Point, size: f64) -> Element {
    let element = Element::new("text").number("x", at.x).number("y", at.y + 0.35 * size);
    element.number("font-size", size)
}

/// Text centred on a point.
pub fn label(at: Point, size: f64, colour: &str, text: &str) -> Element {
    line_of_text(at, size).fill(colour).text(text)
}
