//! Pictures of the board: one mark per cell, row by row, spaced or packed.

use nom::branch::alt;
use nom::bytes::complete::take_till1;
use nom::character::complete::char;
use nom::combinator::{consumed, opt, value};
use nom::multi::many0;
use nom::sequence::{separated_pair, terminated};
use nom::{Finish, Parser};

use super::token::{blank, expected, is_newline, is_space, natural, space};
use crate::diagnostic::{Code, Error, Span};
use crate::limits;

/// The rows of a picture, before it is known whether `12` is one mark or two.
pub struct Map<'a> {
    source: &'a str,
    body: &'a str,
    /// The words of each row.
    rows: Vec<Vec<&'a str>>,
}

/// The lines of a text, which end in LF, CRLF or CR.
pub fn split_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().flat_map(|line| line.split('\r'))
}

/// The text without spaces of any kind at its ends.
pub fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

/// The lines of a block, without comments.
pub fn lines(body: &str) -> impl Iterator<Item = &str> {
    body.split(is_newline).map(|line| line.split('#').next().unwrap_or(line))
}

fn is_gap(c: char) -> bool {
    is_space(c) || matches!(c, ',' | '|' | '│' | '┃' | '║')
}

/// The words of a line. Spaces, commas and bars only separate them.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_gap).filter(|word| !word.is_empty())
}

/// The words of a line of digits, which the punctuation of programs and spreadsheets separates too.
pub fn grid_words(line: &str) -> impl Iterator<Item = &str> {
    let is_punctuation =
        |c| matches!(c, ';' | '/' | '"' | '\'' | '(' | ')' | '[' | ']' | '{' | '}');
    line.split(move |c| is_gap(c) || is_punctuation(c)).filter(|word| !word.is_empty())
}

fn is_stroke(c: char) -> bool {
    matches!(c, '-' | '+' | '─'..='╿')
}

/// Whether a line among rows of digits only draws a border. A long stroke may have any corners.
pub fn is_ruled(line: &str) -> bool {
    let characters = || grid_words(line).flat_map(str::chars);
    let is_frame = |c| is_stroke(c) || matches!(c, '*' | '=' | ':' | '.');
    characters().all(is_stroke)
        || characters().all(is_frame) && (line.contains("---") || line.contains("==="))
}

fn characters(word: &str) -> impl Iterator<Item = &str> {
    word.split_inclusive(|_| true)
}

impl<'a> Map<'a> {
    /// Reads `body`, a slice of `source`, as a picture of digits.
    pub fn new(body: &'a str, source: &'a str) -> Self {
        let rows = lines(body).filter(|line| !is_ruled(line));
        Self::from_rows(rows.map(|line| grid_words(line).collect()).collect(), body, source)
    }

    /// Likewise, as a picture of labels, which may be any punctuation.
    pub fn of_labels(body: &'a str, source: &'a str) -> Self {
        let rows = lines(body).filter(|line| !words(line).flat_map(str::chars).all(is_stroke));
        Self::from_rows(rows.map(|line| words(line).collect()).collect(), body, source)
    }

    /// Takes rows that are split into words already. None of them is empty.
    pub fn from_rows(rows: Vec<Vec<&'a str>>, body: &'a str, source: &'a str) -> Self {
        Self { source, body, rows }
    }

    /// The rows and columns that the picture has, for a puzzle that does not state them.
    pub fn shape(&self) -> Result<(usize, usize), Error> {
        let Some(first) = self.rows.first() else {
            return Err(self.error("this map is empty"));
        };
        let height = self.rows.len();
        let (spaced, packed) = (first.len(), packed_width(first));
        let is_square = |count: &usize| count.isqrt() >= 4 && count.isqrt().pow(2) == *count;
        let spaced_fits = self.rows.iter().all(|row| row.len() == spaced);
        let packed_fits = self.rows.iter().all(|row| packed_width(row) == packed);
        let shape = match [spaced, packed].into_iter().find(is_square) {
            Some(count) if height == 1 => (count.isqrt(), count.isqrt()),
            _ if spaced == height && spaced_fits || packed == height => (height, height),
            _ if spaced == packed || spaced == 1 => (height, packed),
            _ if spaced_fits != packed_fits => (height, if spaced_fits { spaced } else { packed }),
            _ => {
                let error = self.error("the size of the grid cannot be told from this map");
                return Err(error.help(format!("state it, as in `grid {height}x{spaced}`")));
            }
        };
        if shape.0.max(shape.1) > limits::SIDE {
            return Err(self
                .error(format!("a grid has at most {} cells a side", limits::SIDE))
                .with_code(Code::Limit));
        }
        Ok(shape)
    }

    /// One mark per cell, in reading order. A single line may hold the whole board.
    pub fn marks(&self, (rows, columns): (usize, usize)) -> Result<Vec<&'a str>, Error> {
        let width = match self.rows.len() {
            height if height == rows => columns,
            1 => rows * columns,
            height => {
                return Err(self.error(format!("this map has {height} rows, and the grid {rows}")));
            }
        };
        let mut marks = Vec::with_capacity(rows * columns);
        // Where marks of two characters exist, a spaced row that lacks one must not pass as packed.
        let spaced_map =
            self.rows.iter().any(|row| row.len() == width && packed_width(row) > width);
        for row in &self.rows {
            if row.len() == width {
                marks.extend(row);
            } else if packed_width(row) == width && !spaced_map {
                marks.extend(row.iter().flat_map(|word| characters(word)));
            } else {
                let count = if spaced_map { row.len() } else { packed_width(row) };
                let span = self.span(row[0]).to(self.span(row[row.len() - 1]));
                let message = format!("this row has {count} cells, and the grid needs {width}");
                return Err(Error::at(span, message).help("write `.` for an empty cell"));
            }
        }
        Ok(marks)
    }

    fn span(&self, part: &str) -> Span {
        Span::of(part, self.source)
    }

    fn error(&self, message: impl Into<String>) -> Error {
        Error::at(self.span(self.body.trim()), message)
    }
}

/// The characters of a row.
pub fn packed_width(row: &[&str]) -> usize {
    row.iter().map(|word| word.chars().count()).sum()
}

/// A cage's label, its sum if it has one, and its place.
pub type Sum<'a> = (&'a str, Option<i64>, Span);

/// The `a=3 b=?` list below a killer map.
pub fn sums<'a>(text: &'a str, source: &str) -> Result<Vec<Sum<'a>>, Error> {
    let gap = || (blank, opt((char(','), blank)));
    let label = take_till1(|c: char| c.is_whitespace() || matches!(c, '=' | ',' | '#'));
    let total = alt((natural.map(Some), value(None, char('?'))));
    let sum = consumed(separated_pair(label, (space, char('='), space), total));
    let list = |text| match many0(terminated(sum, gap())).parse(text)? {
        ("", sums) => Ok(("", sums)),
        (rest, _) => expected("a sum such as `a=15`", rest),
    };
    let (_, sums) = list(text).finish().map_err(|mistake| mistake.into_error(source))?;
    Ok(sums
        .into_iter()
        .map(|(text, (label, total))| (label, total, Span::of(text, source)))
        .collect())
}
