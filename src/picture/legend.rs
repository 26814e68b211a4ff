//! The captions below the board: one for each kind of clue that needs words.

use rustc_hash::FxHashMap;

use super::geometry::{CELL, Point};
use super::palette::{FADED, INK};
use super::svg::{self, Element};
use super::text::Font;

const SIZE: f64 = 15.0;
const CODE_SIZE: f64 = 12.5;
const LEADING: f64 = 1.35;
/// How much a sample shrinks.
const SAMPLE_SCALE: f64 = 0.3;

#[derive(Default)]
pub struct Legend {
    entries: Vec<Entry>,
    kinds: FxHashMap<(String, String), usize>,
}

#[derive(Default)]
struct Entry {
    /// Empty for a kind that needs no words.
    name: String,
    meaning: String,
    sample: Option<Element>,
    statements: Vec<String>,
}

impl Legend {
    /// The index of the caption with this name and meaning, which is added if it is new.
    pub fn kind(&mut self, name: &str, meaning: &str) -> usize {
        *self.kinds.entry((name.into(), meaning.into())).or_insert_with(|| {
            self.entries.push(Entry {
                name: name.into(),
                meaning: meaning.into(),
                ..Entry::default()
            });
            self.entries.len() - 1
        })
    }

    /// The kind of a rule that needs no words. It is listed only for its statements.
    pub fn wordless_kind(&mut self, keyword: &str) -> usize {
        self.kind("", keyword)
    }

    pub fn illustrate(&mut self, kind: usize, sample: Element) {
        self.entries[kind].sample = Some(sample);
    }

    /// Writes source text out.
    pub fn quote(&mut self, kind: usize, source: String) {
        self.entries[kind].statements.push(source);
    }

    /// Writes a built-in rule out. If the one before has the same arguments, the two are joined by `|`.
    pub fn quote_built_in(&mut self, kind: usize, statement: String) {
        let statements = &mut self.entries[kind].statements;
        let (head, cells) = statement.split_at(statement.find(": ").map_or(0, |colon| colon + 2));
        match statements.last_mut().filter(|last| !head.is_empty() && last.starts_with(head)) {
            Some(last) => last.extend([" | ", cells]),
            None => statements.push(statement),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.iter().all(|entry| entry.name.is_empty() && entry.statements.is_empty())
    }

    /// The captions in a column from the origin down, and their height.
    pub fn lay_out(self, width: f64) -> (Vec<Element>, f64) {
        let (mut worded, bare): (Vec<_>, Vec<_>) =
            self.entries.into_iter().partition(|entry| !entry.name.is_empty());
        // Words alone come first, then samples, then whatever has statements.
        worded.sort_by_key(|entry| match entry.statements[..] {
            [] => usize::from(entry.sample.is_some()),
            _ => 2,
        });
        let statements: Vec<_> = bare.into_iter().flat_map(|entry| entry.statements).collect();
        if !statements.is_empty() {
            let (name, meaning) = ("Also".into(), "these statements hold.".into());
            worded.push(Entry { name, meaning, sample: None, statements });
        }
        let has_samples = worded.iter().any(|entry| entry.sample.is_some());
        let left = if has_samples { 2.0 * CELL * SAMPLE_SCALE + 10.0 } else { 0.0 };
        let mut column = Column { elements: Vec::new(), left, width, height: 0.0 };
        for entry in worded {
            column.elements.extend(entry.sample.map(|sample| {
                svg::group([sample.set("text-anchor", "middle")])
                    .placed(Point::new(0.0, column.height + 1.0), SAMPLE_SCALE)
            }));
            column.prose(&entry.name, &entry.meaning);
            entry.statements.iter().for_each(|statement| column.code(statement));
            column.height += 5.0;
        }
        (column.elements, column.height)
    }
}

struct Column {
    elements: Vec<Element>,
    left: f64,
    width: f64,
    height: f64,
}

impl Column {
    /// The next line, still empty.
    fn line(&mut self, indent: f64, size: f64) -> Element {
        self.height += LEADING * size;
        svg::line_of_text(Point::new(self.left + indent, self.height - LEADING * size / 2.0), size)
    }

    fn prose(&mut self, name: &str, meaning: &str) {
        let name = format!("{name}:");
        let room =
            (self.width - self.left) / SIZE - (Font::Bold.width(&name) - Font::Plain.width(&name));
        for (k, text) in Font::Plain.wrap(&format!("{name} {meaning}"), room).iter().enumerate() {
            let line = self.line(0.0, SIZE).fill(INK);
            self.elements.push(match text.strip_prefix(&name).filter(|_| k == 0) {
                Some(rest) => line.child(Element::new("tspan").bold().text(&name)).text(rest),
                None => line.text(text),
            });
        }
    }

    /// Source text, with its own line breaks and indents. The rest of a long line is indented further.
    fn code(&mut self, source: &str) {
        let space = Font::Code.width(" ") * CODE_SIZE;
        for written in source.split(['\n', '\r']) {
            let indent =
                space * written.chars().take(12).take_while(|c| c.is_whitespace()).count() as f64;
            let room = (self.width - self.left - indent - 2.0 * space) / CODE_SIZE;
            for (k, text) in Font::Code.wrap(written, room).iter().enumerate() {
                let line = self.line(indent + if k == 0 { 0.0 } else { 2.0 * space }, CODE_SIZE);
                self.elements.push(
                    line.set("font-family", "Menlo, Consolas, monospace").fill(FADED).text(text),
                );
            }
        }
    }
}
