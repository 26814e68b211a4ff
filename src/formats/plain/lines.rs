//! What each line of a plain file is: a row of a grid, a whole puzzle, a heading or nothing.

use itertools::Itertools;

use super::marks;
use crate::diagnostic::Span;
use crate::formats::line::{self, SHORTEST_CODE};
use crate::formats::{alphabet, codes, content, significant};
use crate::syntax::map;

pub enum Line<'a> {
    Row(Row<'a>),
    /// A puzzle on one line.
    Code(&'a str),
    Heading(&'a str),
    /// A blank line.
    Gap,
}

pub struct Row<'a> {
    /// The line without the code or comment around its marks.
    pub text: &'a str,
    pub words: Vec<&'a str>,
    /// It may be an empty row or a decoration: `---------`, or the `,,,,` of a spreadsheet.
    pub is_doubtful: bool,
    /// Whether a blank line follows.
    pub ends_paragraph: bool,
}

impl<'a> Row<'a> {
    fn new(text: &'a str) -> Self {
        Self {
            text,
            words: map::grid_words(text).collect(),
            is_doubtful: false,
            ends_paragraph: false,
        }
    }

    pub fn packed_width(&self) -> usize {
        map::packed_width(&self.words)
    }

    /// The cells of a spreadsheet's or a table's row, some of them empty.
    pub fn fields(&self) -> Option<Vec<&'a str>> {
        let separator = [',', ';', '\t', '|', '│'].into_iter().find(|&c| self.text.contains(c))?;
        let framed =
            map::trim(self.text).strip_prefix(separator).and_then(|t| t.strip_suffix(separator));
        let inner = framed.filter(|_| matches!(separator, '|' | '│')).unwrap_or(self.text);
        let word = |field: &'a str| {
            Some(map::grid_words(field).at_most_one().ok()?.unwrap_or(&field[..0]))
        };
        inner.split(separator).map(word).collect()
    }
}

pub fn split(text: &str) -> Vec<Line<'_>> {
    // What follows this heading is a player's progress.
    let text = text.split("[State]").next().unwrap_or(text);
    let shortest_code = if are_small_codes(text) { 16 } else { SHORTEST_CODE };
    let mut lines = Vec::new();
    // Whether the last row has one number a line, as a program may print it, and goes on.
    let mut is_open = false;
    for raw in map::split_lines(text) {
        let Some(trimmed) = significant(raw) else { continue };
        let longest = line::longest_words(trimmed).first().copied().unwrap_or("");
        let is_code =
            longest.chars().count() >= shortest_code && !is_prose(longest) && !is_stroke(longest);
        if is_code || codes::is_killer(trimmed) {
            lines.push(Line::Code(trimmed));
            continue;
        }
        // Tabs at the ends are empty cells, so the line is not trimmed.
        let marks = inside_brackets(
            ["#", "//"].iter().fold(raw, |line, start| line.split(start).next().unwrap_or(line)),
        );
        let is_lone = trimmed.strip_suffix(',').unwrap_or(trimmed).parse::<u8>().is_ok();
        match lines.last_mut() {
            Some(Line::Row(row)) if is_open && is_lone => {
                row.text = &text[Span::of(row.text, text).start..Span::of(marks, text).end];
                row.words.extend(map::grid_words(marks));
            }
            _ if is_lone && trimmed.ends_with(',') => lines.push(Line::Row(Row::new(marks))),
            _ => {
                lines.extend(pieces(marks).into_iter().filter_map(|piece| classify(piece, trimmed)))
            }
        }
        is_open = is_lone && trimmed.ends_with(',');
    }
    lines
}

/// Whether the lines of 16 or 25 characters are a list of small puzzles, and not rows of a large one.
fn are_small_codes(text: &str) -> bool {
    let is_candidate = |text: &&str| {
        line::longest_words(text).first().is_some_and(|word| {
            matches!(word.len(), 16 | 25) && !is_prose(word) && !is_stroke(word)
        })
    };
    let (mut puzzles, mut empty, mut others) = (0, 0, 0);
    for text in content(text).filter(is_candidate) {
        match line::one_line(text) {
            Ok(Some(line)) if line.givens.is_empty() => empty += 1,
            Ok(_) => puzzles += 1,
            Err(_) => others += 1,
        }
    }
    puzzles > others || (empty, others) == (1, 0)
}

/// What a line of a matrix literal has inside its brackets. Any other line is left as it is.
fn inside_brackets(line: &str) -> &str {
    let value = match line.split_once('=') {
        Some((_, value)) if value.contains(['[', '{']) => value,
        _ => line,
    };
    let is_code = |outside: &str| outside.contains(char::is_alphabetic);
    let value = match value.split_once(['[', '{']) {
        Some((before, inside)) if is_code(before) => inside,
        _ => value,
    };
    match value.rsplit_once([']', '}']) {
        Some((inside, after)) if is_code(after) => inside,
        _ => value,
    }
}

/// The rows of a line, if it has several.
fn pieces(line: &str) -> Vec<&str> {
    let words = |piece: &&str| map::grid_words(piece).count();
    let pieces =
        line.split([']', '}', ')', ';', '/']).filter(|piece| words(piece) > 0).collect_vec();
    let are_rows = pieces.iter().filter(|piece| words(piece) >= 3).count() > 1;
    if are_rows && !line.contains(|c: char| c.is_alphabetic()) { pieces } else { vec![line] }
}

/// `None` for a line that only draws a border.
fn classify<'a>(marks: &'a str, whole: &'a str) -> Option<Line<'a>> {
    let mut row = Row::new(marks);
    let fields = row.fields().map_or(0, |fields| fields.len());
    if row.words.is_empty() {
        row.is_doubtful = true;
        return Some(if fields >= 4 { Line::Row(row) } else { Line::Gap });
    }
    let only_mark = row.words.iter().flat_map(|word| word.chars()).all_equal_value();
    if only_mark.is_ok_and(|mark| mark != '.' && alphabet::is_blank(mark)) {
        return Some(Line::Row(Row { is_doubtful: true, ..row }));
    }
    if map::is_ruled(marks) {
        return None;
    }
    let is_short = row.packed_width() < 4 && row.words.len() < 3 && fields < 4;
    let prose = row.words.iter().filter(|word| is_prose(word)).count();
    // One stray word among many marks is a mistake in a row, and not a heading.
    let is_words = prose > usize::from(row.words.len() >= 8) && !is_lettered(&row);
    Some(if is_short || is_words || marks.contains('=') {
        Line::Heading(whole)
    } else {
        Line::Row(row)
    })
}

/// Whether a row is the packed row of a grid in which letters may stand side by side.
fn is_lettered(row: &Row) -> bool {
    let text = row.words.concat();
    let letters = || text.chars().filter(|&c| c.is_alphabetic() && c != 'x');
    let in_range = letters().all(|c| c.to_digit(36).is_some_and(|k| k as usize - 10 < text.len()));
    let in_equal_parts = row.words.iter().map(|word| word.len()).all_equal();
    text.len() >= 9
        && in_range
        && in_equal_parts
        && letters().map(char::is_uppercase).all_equal()
        && letters().all_unique()
}

/// Whether a word is one of a language: mostly letters, and not the `x`s of blanks.
fn is_prose(word: &str) -> bool {
    let letters = word.chars().filter(|&c| c.is_alphabetic() && !matches!(c, 'x' | 'X')).count();
    let is_marks =
        word.is_ascii() && word.len() >= 16 && (word.len() >= SHORTEST_CODE || word.contains(".."));
    letters >= 2 && 2 * letters >= word.chars().count() && !is_marks && !marks::is_blank(word)
}

/// Whether a long word is a ruled line.
fn is_stroke(word: &str) -> bool {
    !word.contains(char::is_alphanumeric) && word.contains(|c| c != '.')
}
