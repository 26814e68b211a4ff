//! The three pictures of the board: `givens`, `regions` and `killer`.

use crate::board::{Board, Cell, Digits};
use crate::diagnostic::{Code, Error, Span, shorten};
use crate::rules::{CAGE, Clause, GIVEN, Group, Value};
use crate::syntax::ast::{Block, Statement};
use crate::syntax::frame::Frame;
use crate::syntax::map::{self, Map};

pub const KEYWORDS: [&str; 3] = ["givens", "regions", "killer"];

/// A block's picture, and the text after it: a killer's sums start at the first word before a `=`.
pub fn split<'a>(block: Block<'a>, source: &'a str) -> (Map<'a>, &'a str) {
    let label = map::lines(block.body).find_map(|line| map::words(line.split_once('=')?.0).last());
    let end = match label {
        Some(label) if block.keyword.eq_ignore_ascii_case("killer") => {
            Span::of(label, block.body).start
        }
        _ => block.body.len(),
    };
    let read = if block.keyword.eq_ignore_ascii_case("givens") { Map::new } else { Map::of_labels };
    (read(&block.body[..end], source), &block.body[end..])
}

fn is_blank(mark: &str) -> bool {
    matches!(mark, "." | "_")
}

/// One `given` clause for each digit of the map.
pub fn givens(
    block: Block,
    source: &str,
    board: &Board,
    errors: &mut Vec<Error>,
) -> Result<Vec<Clause>, Error> {
    let marks = split(block, source).0.marks((board.rows, board.columns))?;
    errors.extend(wrong_frame(&marks, block, source, board));
    let mut clauses = Vec::with_capacity(marks.len());
    for (cell, mark) in board.cells().zip(marks) {
        let span = Span::of(mark, source);
        match digit(mark, board.digits) {
            Ok(None) => {}
            Ok(Some(digit)) => clauses.push(Clause {
                keyword: GIVEN.keyword,
                own: None,
                arguments: vec![(Value::Number(digit), span)],
                groups: vec![Group { cells: vec![cell], spans: vec![span] }],
                span,
            }),
            Err(error) => errors.push(error.label(span, "")),
        }
    }
    Ok(clauses)
}

/// The error for a frame that shows other boxes than the board has. Beside regions it may show those.
fn wrong_frame(marks: &[&str], block: Block, source: &str, board: &Board) -> Option<Error> {
    let (rows, columns) = board.box_shape.filter(|_| board.regions.is_empty())?;
    (!Frame::drawn(marks, board.columns, source).fits((rows, columns))).then(|| {
        let message = format!("the frame of this map cuts through the {rows}x{columns} boxes");
        Error::at(Span::of(block.keyword, source), message)
            .help("state the boxes that it draws, as in `box 3x2`, or move its lines")
    })
}

/// The digit that a mark stands for, or `None` for a blank. Letters go on from A = 10.
pub fn digit(mark: &str, digits: Digits) -> Result<Option<i64>, Error> {
    if is_blank(mark) {
        return Ok(None);
    }
    let radix = if mark.len() == 1 && digits.high > 9 { 36 } else { 10 };
    let number = i64::from_str_radix(mark, radix).ok().filter(|_| !mark.starts_with(['+', '-']));
    match number {
        Some(number) if digits.contains(number) => Ok(Some(number)),
        Some(0) => Ok(None),
        _ => Err(Error::new(format!("`{}` is not a digit of this puzzle", shorten(mark)))
            .with_code(Code::NotADigit)
            .help(format!("the digits are {digits}, and `.` is an empty cell"))),
    }
}

/// The cells of each label, in the order of their first cells.
pub fn labelled(
    map: &Map,
    shape: (usize, usize),
    source: &str,
) -> Result<Vec<(String, Group)>, Error> {
    let mut groups: Vec<(String, Group)> = Vec::new();
    let mut places = rustc_hash::FxHashMap::default();
    for (index, mark) in map.marks(shape)?.into_iter().enumerate().filter(|m| !is_blank(m.1)) {
        let place = *places.entry(mark.to_lowercase()).or_insert_with_key(|label| {
            groups.push((label.clone(), Group::default()));
            groups.len() - 1
        });
        groups[place].1.cells.push(Cell::new(index / shape.1, index % shape.1));
        groups[place].1.spans.push(Span::of(mark, source));
    }
    Ok(groups)
}

/// A warning if a map of labels has one in two spellings, which its setter may take for two labels.
pub fn mixed_case(statement: &Statement, source: &str) -> Option<Error> {
    let Statement::Block(block) = statement else { return None };
    let map = (!block.keyword.eq_ignore_ascii_case("givens")).then(|| split(*block, source).0)?;
    let mut spellings = rustc_hash::FxHashMap::default();
    map.marks(map.shape().ok()?).ok()?.into_iter().find_map(|mark| {
        let first =
            Some(*spellings.entry(mark.to_lowercase()).or_insert(mark)).filter(|&f| f != mark)?;
        let error =
            Error::new(format!("`{}` and `{}` are one label", shorten(first), shorten(mark)));
        let error = error.label(Span::of(first, source), "").label(Span::of(mark, source), "");
        Some(error.help("case does not matter; a second label may be longer, as in `a2`").warning())
    })
}

/// One `cage` clause for each label of the map.
pub fn killer(
    block: Block,
    source: &str,
    board: &Board,
    errors: &mut Vec<Error>,
) -> Result<Vec<Clause>, Error> {
    let (map, sums) = split(block, source);
    let mut cages = labelled(&map, (board.rows, board.columns), source)?;
    let mut clauses: Vec<(String, Clause)> = Vec::new();
    for (label, total, span) in map::sums(sums, source)? {
        let label = label.to_lowercase();
        if let Some(place) = cages.iter().position(|cage| cage.0 == label) {
            let arguments = total.iter().map(|&total| (Value::Number(total), span)).collect();
            let groups = vec![cages.remove(place).1];
            clauses.push((
                label,
                Clause { keyword: CAGE.keyword, arguments, groups, span, own: None },
            ));
        } else if let Some((_, first)) = clauses.iter().find(|clause| clause.0 == label) {
            let message = format!("cage `{}` has two sums", shorten(&label));
            let error = Error::twice(first.span, span, message);
            errors.push(error.help(
                "upper and lower case are the same label; a label may be longer, as in `a2`",
            ));
        } else {
            errors.push(Error::at(span, format!("the map has no cage `{}`", shorten(&label))));
        }
        if errors.len() > crate::limits::ERRORS {
            break;
        }
    }
    errors.extend(cages.iter().map(|(label, cage)| {
        let label = shorten(label);
        Error::at(cage.spans[0], format!("cage `{label}` has no sum"))
            .help(format!("add `{label}=SUM` below the map, or `{label}=?` if it has none"))
    }));
    Ok(clauses.into_iter().map(|(_, clause)| clause).collect())
}
