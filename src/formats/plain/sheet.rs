//! The grids that a run of rows makes.
//!
//! Rows are never run together to make up a count: a row with a cell too few, above one with a
//! cell too many, is an error.

use std::cmp::Reverse;
use std::iter;

use itertools::Itertools;

use super::alphabet::{self, FirstDigit};
use super::lines::Row;
use super::marks;
use super::words::is_square;
use crate::board::Board;
use crate::diagnostic::{Error, Span};
use crate::formats::draft::{Draft, Drafts};
use crate::limits;
use crate::syntax::frame::Frame;
use crate::syntax::map::Map;

/// The sides that a spreadsheet with one empty column more is taken to have.
const USUAL_SIDES: [usize; 6] = [4, 6, 9, 12, 16, 25];

/// How many cells a row has, and whether they are its characters or its words.
#[derive(Clone, Copy)]
struct Shape {
    side: usize,
    is_packed: bool,
}

/// Each grid is read only when it is asked for, since a file may have very many.
pub fn read<'a>(mut rows: Vec<Row<'a>>, text: &'a str, first: Option<FirstDigit>) -> Drafts<'a> {
    let grid = move |rows: &[Row], side: usize| {
        grid(rows, side, text, first).map_err(|error| match error.labels.is_empty() {
            true => error.label(place(rows, text), ""),
            false => error,
        })
    };
    let has_empty_fields = fill_empty_fields(&mut rows);
    let shape = Shape::of(&rows);
    if shape.side > limits::SIDE || sure(&rows).count() == 1 && rows.len() < shape.side {
        let rows = rows.into_iter().filter(|row| !row.is_doubtful).map(|row| [row]);
        return Box::new(rows.map(move |row| grid(&row, whole_side(&row, text)?)));
    }
    shape.drop_numbered_headings(&mut rows);
    shape.settle_doubtful_rows(&mut rows, has_empty_fields);
    if let Err(error) = shape.check_count(&rows, text) {
        // Where blank lines part whole grids, a damaged one takes no other with it.
        let paragraphs =
            rows.split_inclusive(|row| row.ends_paragraph).map(<[Row]>::to_vec).collect_vec();
        let is_grid = |rows: &Vec<Row>| 2 * rows.len() > Shape::of(rows).side.max(4);
        if paragraphs.len() > 1 && paragraphs.iter().all(is_grid) {
            return Box::new(paragraphs.into_iter().flat_map(move |rows| read(rows, text, first)));
        }
        return Box::new(iter::once(Err(error)));
    }
    let (side, starts) = (shape.side, (0..rows.len()).step_by(shape.side));
    Box::new(starts.map(move |start| grid(&rows[start..][..side], side)))
}

fn grid(rows: &[Row], side: usize, text: &str, first: Option<FirstDigit>) -> Result<Draft, Error> {
    let (words, body) = (rows.iter().map(|row| row.words.clone()).collect(), place(rows, text));
    let marks = Map::from_rows(words, &text[body.start..body.end], text).marks((side, side))?;
    if has_labels(&marks, side) {
        return Err(Error::new("this grid has labels on its rows and columns").help("delete them"));
    }
    let mut draft = marks::read(&marks, side, text, first)?;
    draft.set_houses(boxes(&marks, side, text)?, vec![]);
    Ok(draft)
}

/// Whether the first row and the first column count up, from an empty corner.
fn has_labels(marks: &[&str], side: usize) -> bool {
    let value = |mark: &&str| mark.parse().or_else(|_| u8::from_str_radix(mark, 36)).ok();
    let counts_up = |step: usize| {
        let mut labels = marks.iter().step_by(step).take(side).skip(1).map(value).tuple_windows();
        labels.all(|(a, b)| a.is_some() && b.and_then(|b| b.checked_sub(1)) == a)
    };
    side > 4 && marks[0].is_empty() && counts_up(1) && counts_up(side)
}

/// The default boxes if the frame allows them, and otherwise the squarest that it does.
fn boxes(marks: &[&str], side: usize, text: &str) -> Result<Option<(usize, usize)>, Error> {
    let (drawn, spaced) = (Frame::drawn(marks, side, text), Frame::spaced(marks, side, text));
    if drawn.fits((side, side)) {
        // Spaces may only ease the reading, unless they mark out boxes in both directions.
        let shows_boxes = spaced.band * spaced.stack == side && spaced.band.min(spaced.stack) > 1;
        return Ok(shows_boxes.then_some((spaced.band, spaced.stack)).or(Board::default_box(side)));
    }
    let shapes =
        (2..side).filter(|&rows| side.is_multiple_of(rows)).map(|rows| (rows, side / rows));
    let squarest = shapes.filter(|&shape| drawn.fits(shape)).min_by_key(|shape| shape.0 + shape.1);
    squarest.map(Some).ok_or_else(|| {
        Error::new(format!("the frame of this grid does not draw boxes of {side} cells"))
            .help("put its lines between boxes. Other regions are written as a `regions` map")
    })
}

/// The rows that cannot be mere decoration.
fn sure<'r, 'a>(rows: &'r [Row<'a>]) -> impl Iterator<Item = &'r Row<'a>> {
    rows.iter().filter(|row| !row.is_doubtful)
}

pub fn place(rows: &[Row], text: &str) -> Span {
    let spans = rows.iter().map(|row| Span::of(row.text.trim(), text));
    spans.reduce(Span::to).unwrap_or_default()
}

/// If no mark is a blank, then the empty fields are: makes them words, and says whether it did.
fn fill_empty_fields(rows: &mut [Row]) -> bool {
    let is_packed = |word: &str| {
        word.contains("..") || word.len() > 2 && word.bytes().all(|c| c.is_ascii_digit())
    };
    if sure(rows).flat_map(|row| &row.words).any(|word| marks::is_blank(word) || is_packed(word)) {
        return false;
    }
    let is_stroke = |row: &Row| row.is_doubtful && !row.words.is_empty();
    let fields: Option<Vec<Vec<&str>>> =
        rows.iter().filter(|row| !is_stroke(row)).map(Row::fields).collect();
    let Some(mut fields) = fields else { return false };
    if fields.iter().all(|row| row.last() == Some(&"") && USUAL_SIDES.contains(&(row.len() - 1))) {
        fields.iter_mut().for_each(|row| _ = row.pop());
    }
    rows.iter_mut()
        .filter(|row| !is_stroke(row))
        .zip(fields)
        .for_each(|(row, fields)| row.words = fields);
    true
}

/// The side of a puzzle that has all its cells on one row.
fn whole_side(row: &[Row], text: &str) -> Result<usize, Error> {
    let (words, packed) = (&row[0].words, row[0].packed_width());
    let is_grid = |&count: &usize| is_square(count) && (4..=limits::SIDE).contains(&count.isqrt());
    let in_equal_parts = words.iter().map(|word| word.chars().count()).all_equal();
    let count =
        [Some(words.len()), in_equal_parts.then_some(packed)].into_iter().flatten().find(is_grid);
    count.map(usize::isqrt).ok_or_else(|| {
        let message = match in_equal_parts {
            true => format!("this puzzle has {packed} cells"),
            false => {
                format!("these {} parts make neither rows of one length nor a square", words.len())
            }
        };
        Error::at(place(row, text), message).help("a 9x9 has 81 cells, with `.` for an empty one")
    })
}

impl Shape {
    /// Reads the rows both as packed and as spaced. The better reading is the one that has enough
    /// rows for whole grids, else the one on whose width more rows agree, else the squarer one.
    fn of(rows: &[Row]) -> Self {
        let reading = |is_packed: bool| {
            let widths = sure(rows).map(|row| Self { side: 0, is_packed }.width(row)).counts();
            let (agreeing, side) =
                widths.into_iter().map(|(side, rows)| (rows, side)).max().unwrap_or((0, 0));
            let makes_grids = side >= 4 && rows.len() / side * side >= agreeing;
            let rank = (makes_grids, side >= 4, agreeing, Reverse(side.abs_diff(rows.len())));
            (rank, Self { side: side.max(1), is_packed })
        };
        std::cmp::max_by_key(reading(true), reading(false), |reading| reading.0).1
    }

    fn width(self, row: &Row) -> usize {
        if self.is_packed { row.packed_width() } else { row.words.len() }
    }

    /// Drops the lines of another width that stand between whole grids, such as dates.
    fn drop_numbered_headings(self, rows: &mut Vec<Row>) {
        let is_stray = |row: &Row| !row.is_doubtful && self.width(row) != self.side;
        let (mut above, mut strays) = (0, 0);
        for row in sure(rows) {
            (above, strays) = if is_stray(row) { (above, strays + 1) } else { (above + 1, 0) };
            if strays > 2 || strays > 0 && (above % self.side != 0 || !row.is_label()) {
                return;
            }
        }
        if above % self.side == 0 {
            rows.retain(|row| !is_stray(row));
        }
    }

    /// A doubtful line is a row if rows are missing, and it is as wide as one, and its mark is a
    /// blank in the other rows.
    fn settle_doubtful_rows(self, rows: &mut Vec<Row>, has_empty_fields: bool) {
        let are_missing = !sure(rows).count().is_multiple_of(self.side);
        let words = sure(rows).flat_map(|row| &row.words).filter(|word| **word != "-1");
        let blanks = words
            .flat_map(|word| word.chars())
            .filter(|&c| alphabet::is_blank(c))
            .unique()
            .collect_vec();
        rows.retain(|row| {
            let is_empty_row = match row.words.iter().find_map(|word| word.chars().next()) {
                Some('-') => are_missing && blanks.contains(&'-'),
                Some(mark) => blanks.contains(&mark),
                None => are_missing && has_empty_fields,
            };
            !row.is_doubtful || is_empty_row && self.width(row) == self.side
        });
        // If all the empty rows of a spreadsheet come last, the grid has as many as it needs.
        let filled = sure(rows).count();
        if has_empty_fields && rows[filled..].iter().all(|row| row.is_doubtful) {
            rows.truncate(filled.next_multiple_of(self.side));
        }
    }

    /// The rows must make whole grids, and where blank lines part several, each must end at one.
    fn check_count(self, rows: &[Row], text: &str) -> Result<(), Error> {
        let side = self.side;
        let is_parted = rows.iter().rev().skip(1).any(|row| row.ends_paragraph);
        let ends_well = |grid: &[Row]| grid[grid.len() - 1].ends_paragraph || !is_parted;
        if rows.len().is_multiple_of(side)
            && side >= 4
            && rows.chunks(side).rev().skip(1).all(ends_well)
        {
            return Ok(());
        }
        if let Some(row) = rows.iter().position(|row| self.width(row) != side) {
            let message = format!(
                "this row has {} cells, and the others have {side}",
                self.width(&rows[row])
            );
            return Err(Error::at(place(&rows[row..=row], text), message)
                .help("write `.` for an empty cell"));
        }
        let message = format!("this grid has {} rows of {side} cells", rows.len());
        Err(Error::at(place(rows, text), message)
            .help("a plain grid is square, from 4x4 up, and has no labels on its rows or columns"))
    }
}
