//! What each line of a plain file is: a row of a grid, whole puzzles, a heading or a border.

use itertools::Itertools;

use super::record::Record;
use super::words::{self, SMALL_CODE, SURE_CODE};
use super::{alphabet, codes, marks};
use crate::diagnostic::Span;
use crate::syntax::map;

pub enum Line<'a> {
    Row(Row<'a>),
    /// Puzzles on one line, or what is left of one.
    Record(&'a str),
    Heading(&'a str),
    /// A comment, or the code of a program around a row.
    Aside(&'a str),
    /// A blank line.
    Gap,
}

#[derive(Clone)]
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

    /// Whether it could be a number, a size, a date or a time that only labels a grid.
    pub fn is_label(&self) -> bool {
        // Nine digits may be a row, and sixteen a puzzle.
        let is_number = |part: &str| part.parse::<u64>().is_ok() && !matches!(part.len(), 9 | 16..);
        let is_stamp = |word: &&str| {
            let mut parts = word.trim_end_matches(['.', ':']).split(['-', '.', ':']);
            parts.by_ref().take(3).all(is_number) && parts.next().is_none()
        };
        let is_packed_row = self.words.len() == 3 && self.words.iter().all(|word| word.len() == 3);
        let is_short = self.packed_width() < 9 && !self.text.contains("..");
        self.words.len() <= 3 && (is_short || self.words.iter().all(is_stamp) && !is_packed_row)
    }

    /// Whether it has so many marks that the words among them cannot make it a heading.
    fn is_mostly_marks(&self) -> bool {
        let marks = self.words.iter().filter(|word| words::letters(word) == 0).collect_vec();
        let cells = marks.iter().filter(|word| word.len() <= 2 && !word.contains('=')).count();
        let is_packed = |word: &str| word.bytes().all(|c| c.is_ascii_digit() || c == b'.');
        let packed = marks.iter().filter(|word| is_packed(word));
        let is_row = |word: &&&str| {
            word.len() == 9 && word.matches(['0', '.']).count() > 3
                || word.len() >= 9 && word.contains("..")
        };
        cells >= 9 && 3 * cells > 2 * self.words.len()
            || packed.clone().any(is_row)
            || packed.map(|word| word.len()).sum::<usize>() >= SURE_CODE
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
    let shortest_code = shortest_code(text);
    let mut lines = Vec::new();
    // Whether the last row has one number a line, as a program may print it, and goes on.
    let mut is_open = false;
    // Whether this is the section in which SudoCue saves a player's progress.
    let mut is_progress = false;
    for raw in map::split_lines(text) {
        let (trimmed, comment) = words::split_comment(raw);
        is_progress = trimmed == "[State]" || is_progress && trimmed != "[Puzzle]";
        let is_lone = is_lone(trimmed);
        if is_progress {
            continue;
        } else if trimmed.is_empty() && !comment.is_empty() {
            lines.push(Line::Aside(comment));
            continue;
        } else if !(is_open && is_lone) && is_record(trimmed, shortest_code) {
            lines.push(Line::Record(map::trim(raw)));
            continue;
        }
        // Tabs at the ends are empty cells, so the line is not trimmed.
        let end = if comment.is_empty() { raw.len() } else { Span::of(comment, raw).start };
        let marks = inside_brackets(raw[..end].split("//").next().unwrap_or(raw));
        let Span { start, end } = Span::of(marks, raw);
        match lines.last_mut() {
            Some(Line::Row(row)) if is_open && is_lone => {
                row.text = &text[Span::of(row.text, text).start..Span::of(marks, text).end];
                row.words.extend(map::grid_words(marks));
            }
            _ if is_lone && trimmed.ends_with(',') => lines.push(Line::Row(Row::new(marks))),
            _ => {
                for piece in pieces(marks) {
                    lines.extend(classify(piece, trimmed, lines.last()));
                }
            }
        }
        let around = [&raw[..start], &raw[end..]].into_iter();
        lines.extend(around.filter(|aside| aside.contains(char::is_alphabetic)).map(Line::Aside));
        is_open = is_lone && trimmed.ends_with(',');
    }
    lines
}

/// Whether a line has no marks of a grid: it is a title, a date, or the names of columns.
pub fn is_heading(line: &str) -> bool {
    split(line).iter().all(|line| match line {
        Line::Heading(_) | Line::Aside(_) | Line::Gap => true,
        Line::Row(row) => row.is_doubtful || row.is_label(),
        Line::Record(_) => false,
    })
}

/// Whether a line has just one cell, as a program may print it.
fn is_lone(content: &str) -> bool {
    let mark = content.strip_suffix(',').unwrap_or(content).trim_matches('"');
    let number = mark.strip_suffix(".0").unwrap_or(mark);
    marks::is_blank(mark) && !mark.starts_with("00")
        || number.len() <= 2 && number.parse::<u8>().is_ok()
}

fn is_record(content: &str, shortest_code: usize) -> bool {
    words::has_code(content, shortest_code)
        || codes::killers(content).next().is_some()
        || map::grid_words(content).nth(3).is_none() && words::is_ruined(content)
}

/// The length from which a word is a whole puzzle. Lines of 16 or 25 characters are small puzzles if
/// most of them can be, and otherwise the rows of a large one.
pub fn shortest_code(text: &str) -> usize {
    let is_small = |line: &&str| {
        words::of(line).any(|word| matches!(word.len(), 16 | 25) && words::is_code(word))
            && !words::has_code(line, SURE_CODE)
    };
    let (mut puzzles, mut empty, mut others) = (0, 0, 0);
    for line in words::content(text).filter(is_small) {
        match Record::new(line, line).first_classic(None) {
            Some(word) if word.chars().all_equal() => empty += 1,
            Some(_) => puzzles += 1,
            None => others += 1,
        }
    }
    if puzzles > others || (empty, others) == (1, 0) { SMALL_CODE } else { SURE_CODE }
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
fn classify<'a>(marks: &'a str, whole: &'a str, above: Option<&Line>) -> Option<Line<'a>> {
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
    // Among triples, a short line is one that lacks a number.
    let follows_triple = matches!(above, Some(Line::Row(row)) if row.packed_width() == 3);
    let is_number = row
        .words
        .iter()
        .all(|word| word.parse::<u8>().is_ok() || word.len() == 3 && word.parse::<u16>().is_ok());
    let is_triple = is_number && (row.packed_width() == 3 || follows_triple);
    let is_short = row.packed_width() < 4 && row.words.len() < 3 && fields < 4 && !is_triple;
    let prose = row.words.iter().filter(|word| is_prose(word)).count();
    // One stray word among many marks is a mistake in a row, and not a heading.
    let is_words = prose > usize::from(row.words.len() >= 8) && !is_lettered(&row);
    Some(if is_short || (is_words || marks.contains('=')) && !row.is_mostly_marks() {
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
    let letters = words::letters(word);
    letters >= 2
        && 2 * letters >= word.chars().count()
        && !words::is_code(word)
        && !marks::is_blank(word)
}
