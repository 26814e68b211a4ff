//! Writing `.sudoku` text that a person would be glad to edit.
//!
//! Text from elsewhere enters only as a string or a comment, and each is written so that it cannot
//! end its line. All else is keywords, numbers and cells.

mod maps;
mod statement;

use std::collections::BTreeSet;
use std::fmt::{self, Display};

use itertools::Itertools;

use crate::board::{Board, Cell, Digits};
use crate::puzzle::Puzzle;
use crate::rules::{Descriptor, Value};
use statement::{Statement, WIDTH};

/// A puzzle under construction. It prints as a `.sudoku` text, which [`Puzzle::parse`] checks.
///
/// Givens become a map, and so do cages where they fit one. Like statements are merged.
///
/// ```
/// use sudokuc::{Cell, Puzzle, Spec};
///
/// let template = Puzzle::parse("grid 4\ndiagonal")?;
/// let mut spec = Spec::extending(&template);
/// spec.add("white", &[], &[Cell::new(0, 0), Cell::new(0, 1)]);
/// spec.add("cage", &[7], &[Cell::new(3, 0), Cell::new(3, 1)]);
/// assert_eq!(spec.to_string(), "grid 4\ndiagonal\n\nwhite r1c1 r1c2\n\ncage 7: r4c1 r4c2\n");
/// # Ok::<(), sudokuc::Errors>(())
/// ```
#[derive(Clone, Debug)]
pub struct Spec {
    pub(crate) title: String,
    pub(crate) author: String,
    /// The rules in the setter's words.
    pub(crate) rules: String,
    /// The cells that are lit, if there is fog.
    pub(crate) fog: Option<BTreeSet<Cell>>,
    pub(crate) board: Board,
    /// The text that states the board, and whatever else it has.
    template: Option<String>,
    comments: Vec<String>,
    givens: Vec<Option<i64>>,
    /// The name and the body of each rule of the puzzle's own.
    definitions: Vec<(String, String)>,
    statements: Vec<Statement>,
    /// The statements and the cells that they list.
    pub(crate) size: usize,
}

impl Spec {
    /// A board with no clues.
    pub fn new(board: Board) -> Self {
        Self {
            title: String::new(),
            author: String::new(),
            rules: String::new(),
            fog: None,
            givens: vec![None; board.size()],
            board,
            template: None,
            comments: vec![],
            definitions: vec![],
            statements: vec![],
            size: 0,
        }
    }

    /// A puzzle's text as it is, with more clues to come below it.
    pub fn extending(template: &Puzzle) -> Self {
        Self { template: Some(template.source().into()), ..Self::new((**template.board()).clone()) }
    }

    /// Adds a paragraph of comment at the top. It may be any text.
    pub fn comment(&mut self, text: &str) {
        self.comments.push(text.into());
    }

    /// Adds a given. The cell must be on the board.
    pub fn give(&mut self, cell: Cell, digit: i64) {
        let slot = &mut self.givens[self.board.index(cell)];
        if self.board.digits.contains(digit) && slot.is_none_or(|other| other == digit) {
            *slot = Some(digit);
        } else {
            self.add(crate::rules::GIVEN.keyword, &[digit], &[cell]);
        }
    }

    /// Adds `keyword numbers: cells`.
    pub fn add(&mut self, keyword: &str, numbers: &[i64], cells: &[Cell]) {
        self.add_groups(keyword, numbers.iter().join(" "), vec![cells.to_vec()]);
    }

    /// Adds `keyword arguments: cells | cells`.
    pub(crate) fn add_groups(&mut self, keyword: &str, arguments: String, groups: Vec<Vec<Cell>>) {
        self.size += 1 + groups.iter().map(Vec::len).sum::<usize>();
        self.statements.push(Statement { keyword: keyword.into(), arguments, groups });
    }

    /// Defines `rule name(cells) { body }` once, and returns the name, numbered if it was taken.
    pub(crate) fn define(&mut self, name: &str, body: &str) -> String {
        if let Some((name, _)) = self.definitions.iter().find(|known| known.1 == body) {
            return name.clone();
        }
        let is_taken = self.definitions.iter().any(|known| known.0 == name);
        let name = if is_taken {
            format!("{name}_no_{}", self.definitions.len() + 1)
        } else {
            name.into()
        };
        self.definitions.push((name.clone(), body.into()));
        name
    }

    /// The cells of each statement that uses the rule.
    pub(crate) fn cells_of(&self, rule: &Descriptor) -> impl Iterator<Item = &[Cell]> {
        let statements = self.statements.iter().filter(move |s| s.keyword == rule.keyword);
        statements.flat_map(|statement| &statement.groups).map(Vec::as_slice)
    }

    fn header(&self) -> String {
        let Board { rows, columns, digits, box_shape, ref regions, .. } = self.board;
        let mut lines = Vec::new();
        for (keyword, text) in [("title", self.title.trim()), ("author", self.author.trim())] {
            if !text.is_empty() {
                lines.push(format!("{keyword} {}", Value::Text(on_one_line(text))));
            }
        }
        let is_square = rows == columns;
        lines.push(if is_square {
            format!("grid {rows}")
        } else {
            format!("grid {rows}x{columns}")
        });
        if digits != (Digits { low: 1, high: rows.max(columns) as i64 }) {
            lines.push(format!("digits {digits}"));
        }
        let unstated = if regions.is_empty() {
            is_square.then(|| Board::default_box(rows))
        } else {
            Some(None)
        };
        if unstated != Some(box_shape) {
            lines.push(box_shape.map_or("box none".into(), |(r, c)| format!("box {r}x{c}")));
        }
        lines.extend((!regions.is_empty()).then(|| maps::regions(&self.board)));
        lines.join("\n")
    }
}

impl Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let comments = self.comments.iter().map(|text| comment(text)).join("\n#\n");
        let header = self.template.as_ref().map_or_else(|| self.header(), |t| t.trim_end().into());
        let mut paragraphs = vec![comments, header, rules_text(&self.rules)];
        let define =
            |(name, body): &(String, String)| format!("rule {name}(cells) {{\n  {body}\n}}");
        paragraphs.extend(self.definitions.iter().map(define));

        let mut statements = self.statements.clone();
        statements.extend(self.fog.iter().map(|lit| Statement {
            keyword: "fog".into(),
            arguments: String::new(),
            groups: vec![lit.iter().copied().collect()],
        }));
        let killer = maps::killer(&self.board, &mut statements);
        paragraphs.extend(statement::paragraphs(statements, &self.board));
        paragraphs.extend(killer);
        paragraphs.extend(maps::givens(&self.board, &self.givens));
        writeln!(f, "{}", paragraphs.iter().filter(|text| !text.is_empty()).format("\n\n"))
    }
}

/// Text without the characters that end a line, drive a terminal or reorder what an editor shows.
fn on_one_line(text: &str) -> String {
    let is_layout = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(|c: char| c.is_control() || is_layout(c), " ")
}

/// The `rules` statement, with a string for each line, or nothing if there are no words.
fn rules_text(text: &str) -> String {
    let string = |line: &str| Value::Text(on_one_line(line).trim_end().into());
    let strings = text.trim().lines().map(string).join(",\n  ");
    if strings.is_empty() { strings } else { format!("rules {strings}") }
}

fn comment(text: &str) -> String {
    let mut lines = Vec::new();
    for paragraph in text.trim().lines() {
        let mut line = String::from("#");
        for word in on_one_line(paragraph).split_whitespace() {
            if line.len() > 1 && line.len() + 1 + word.len() > WIDTH {
                lines.push(std::mem::replace(&mut line, "#".into()));
            }
            line.extend([" ", word]);
        }
        lines.push(line);
    }
    lines.join("\n")
}
