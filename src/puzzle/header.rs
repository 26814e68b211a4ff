//! The statements that say what the board is, and whose puzzle it is.

use super::maps;
use crate::board::{Board, Cell, Digits};
use crate::diagnostic::{Code, Error, Span};
use crate::limits;
use crate::syntax::ast::{Block, Call, ItemKind, Statement};

/// Each keyword, with how it is written.
const USAGE: [(&str, &str); 5] = [
    ("title", "`title \"…\"`"),
    ("author", "`author \"…\"`"),
    ("grid", "`grid 9` or `grid 6x8`"),
    ("digits", "`digits 0..8`"),
    ("box", "`box 3`, `box 2x3` or `box none`"),
];

type Stated<T> = Option<(T, Span)>;

/// What is stated, and where.
#[derive(Default)]
pub struct Header<'a> {
    pub title: Stated<String>,
    pub author: Stated<String>,
    grid: Stated<(usize, usize)>,
    digits: Stated<Digits>,
    boxes: Stated<Option<(usize, usize)>>,
    regions: Stated<Block<'a>>,
    first_map: Option<Block<'a>>,
}

/// Whether a statement belongs to the header, and so makes no clue.
pub fn owns(statement: &Statement) -> bool {
    match statement {
        Statement::Call(call) => usage(call.keyword).is_some(),
        Statement::Block(block) => block.keyword.eq_ignore_ascii_case("regions"),
        _ => false,
    }
}

/// A keyword of the header, in lower case, and how it is written.
pub fn usage(keyword: &str) -> Option<(&'static str, &'static str)> {
    USAGE.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(keyword))
}

/// The error for a statement that does not have the form of its keyword.
pub fn misuse(keyword: &str, usage: &str, span: Span) -> Error {
    let error = Error::at(span, format!("this is not how `{keyword}` is written"));
    error.with_code(Code::Usage).help(format!("write {usage}"))
}

fn set<T>(slot: &mut Stated<T>, value: T, span: Span, keyword: &str) -> Result<(), Error> {
    if let Some((_, first)) = slot {
        let error = Error::twice(*first, span, format!("`{keyword}` is stated twice"));
        return Err(error.help("keep one"));
    }
    *slot = Some((value, span));
    Ok(())
}

impl<'a> Header<'a> {
    /// Takes what a statement says about the board, if anything.
    pub fn read(&mut self, statement: &Statement<'a>, source: &str) -> Result<(), Error> {
        match statement {
            Statement::Call(call) => self.read_call(call, Span::of(call.text, source)),
            Statement::Block(block) => {
                if maps::KEYWORDS.iter().any(|known| known.eq_ignore_ascii_case(block.keyword)) {
                    self.first_map.get_or_insert(*block);
                }
                if owns(statement) {
                    set(&mut self.regions, *block, Span::of(block.keyword, source), "regions")?;
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn read_call(&mut self, call: &Call, span: Span) -> Result<(), Error> {
        let Some((keyword, usage)) = usage(call.keyword) else { return Ok(()) };
        let misuse = || misuse(keyword, usage, span);
        let ([item], []) = (&call.arguments[..], &call.groups[..]) else { return Err(misuse()) };
        let size = || {
            let (ItemKind::Size(rows, columns) | ItemKind::Number(rows @ columns)) = item.kind
            else {
                return Err(misuse());
            };
            if ![rows, columns].iter().all(|side| (1..=limits::SIDE as i64).contains(side)) {
                let message = format!("a {keyword} has from 1 to {} cells a side", limits::SIDE);
                return Err(Error::at(span, message).with_code(Code::Limit));
            }
            Ok((rows as usize, columns as usize))
        };
        match (keyword, &item.kind) {
            ("title", ItemKind::Text(text)) => set(&mut self.title, text.clone(), span, keyword),
            ("author", ItemKind::Text(text)) => set(&mut self.author, text.clone(), span, keyword),
            ("grid", _) => set(&mut self.grid, size()?, span, keyword),
            ("box", _) if item.text.eq_ignore_ascii_case("none") => {
                set(&mut self.boxes, None, span, keyword)
            }
            ("box", _) => set(&mut self.boxes, Some(size()?), span, keyword),
            ("digits", &ItemKind::Range(low, high)) => {
                if low < 0
                    || high > limits::DIGIT
                    || !(0..limits::SIDE as i64).contains(&(high - low))
                {
                    let (most, top) = (limits::SIDE, limits::DIGIT);
                    let message =
                        format!("the digits are a rising range of at most {most}, within 0..{top}");
                    return Err(Error::at(span, message).with_code(Code::Limit));
                }
                set(&mut self.digits, Digits { low, high }, span, keyword)
            }
            _ => Err(misuse()),
        }
    }

    /// The board, with defaults for all that is not stated.
    pub fn board(&self, source: &str) -> Result<Board, Error> {
        let (shape, span) = match (self.grid, self.first_map) {
            (Some(stated), _) => stated,
            (None, Some(block)) => {
                (maps::split(block, source).0.shape()?, Span::of(block.keyword, source))
            }
            (None, None) => ((9, 9), Span::default()),
        };
        let side = shape.0.max(shape.1);
        let digits = match self.digits {
            None => Digits { low: 1, high: side as i64 },
            Some((digits, _)) if digits.count() >= side => digits,
            Some((digits, span)) => {
                let message =
                    format!("{} digits cannot fill a line of {side} cells", digits.count());
                return Err(Error::at(span, message).help("state more digits, or a smaller `grid`"));
            }
        };
        let boxes = self.box_shape(shape, span, digits)?;
        Ok(Board::new(shape, digits, boxes, self.jigsaw(shape, digits, source)?))
    }

    fn box_shape(
        &self,
        grid: (usize, usize),
        grid_span: Span,
        digits: Digits,
    ) -> Result<Option<(usize, usize)>, Error> {
        let (rows, columns) = grid;
        match self.boxes {
            None if self.regions.is_some() => Ok(None),
            None if rows == columns => Ok(Board::default_box(rows)),
            None => {
                Err(Error::at(grid_span, format!("a {rows}x{columns} grid has no default box"))
                    .help("add a `box` statement, such as `box 2x3` or `box none`"))
            }
            Some((Some((height, width)), span)) if rows % height != 0 || columns % width != 0 => {
                Err(Error::at(
                    span,
                    format!("{height}x{width} boxes do not tile a {rows}x{columns} grid"),
                )
                .help("a box is rows x columns, and each must divide that side of the grid"))
            }
            Some((Some((height, width)), span)) if height * width > digits.count() => {
                Err(too_large("box", height * width, digits, span))
            }
            Some((shape, _)) => Ok(shape),
        }
    }

    fn jigsaw(
        &self,
        shape: (usize, usize),
        digits: Digits,
        source: &str,
    ) -> Result<Vec<Vec<Cell>>, Error> {
        let Some((block, _)) = self.regions else { return Ok(vec![]) };
        let regions = maps::labelled(&maps::split(block, source).0, shape, source)?;
        match regions.iter().find(|(_, region)| region.cells.len() > digits.count()) {
            Some((_, region)) => {
                Err(too_large("region", region.cells.len(), digits, region.spans[0]))
            }
            None => Ok(regions.into_iter().map(|(_, region)| region.cells).collect()),
        }
    }
}

fn too_large(what: &str, cells: usize, digits: Digits, span: Span) -> Error {
    Error::at(
        span,
        format!("this {what} has {cells} cells, and there are {} digits", digits.count()),
    )
}
