//! Grids as `sudokuc` prints them, and as people type them.

use std::sync::Arc;

use itertools::Itertools;

use super::answer::Grids;
use crate::board::{Board, Grid};
use crate::model::decode::DecodeError::{self, Malformed, NoGrid, OtherBoard};
use crate::model::decode::{Columns, Decoded};
use crate::puzzle::Puzzle;
use crate::puzzle::maps;
use crate::syntax::map::Map;

impl Puzzle {
    /// Reads solutions from a solver's file, from the text or JSON of an [answer](super::Answer), or
    /// from a plain grid of digits. Each one satisfies every rule.
    pub fn read_solutions(
        &self,
        text: &str,
        columns: Option<&Columns>,
    ) -> Result<Vec<Grid>, DecodeError> {
        let grids = match self.decode(text, columns) {
            Ok(Decoded { grid, others, .. }) => return Ok([vec![grid], others].concat()),
            Err(DecodeError::Unrecognised) => grids(text, self.board())?,
            Err(error) => return Err(error),
        };
        grids.iter().try_for_each(|grid| self.verify(grid)).map_err(DecodeError::Broken)?;
        Ok(grids)
    }
}

/// The grids in a text, of which there is at least one.
fn grids(text: &str, board: &Arc<Board>) -> Result<Vec<Grid>, DecodeError> {
    let text = text.trim_start_matches('\u{feff}').trim_start();
    let grids = if text.starts_with('{') {
        from_json(text, board)?
    } else if text.contains('│') {
        // The rows are the lines with a border and a digit; any others are borders and remarks.
        let is_row =
            |line: &&str| line.contains('│') && line.contains(|c: char| c.is_ascii_digit());
        let rows = text.split(['\n', '\r']).filter(is_row).collect_vec();
        rows.chunks(board.rows).map(|rows| from_picture(&rows.join("\n"), board)).try_collect()?
    } else {
        vec![from_picture(text, board)?]
    };
    if grids.is_empty() { Err(Malformed("it has no grid".into())) } else { Ok(grids) }
}

fn from_json(text: &str, board: &Arc<Board>) -> Result<Vec<Grid>, DecodeError> {
    let answers: Vec<Grids<Vec<Vec<i64>>>> =
        serde_json::Deserializer::from_str(text).into_iter().try_collect()?;
    let grid = |rows: &Vec<Vec<i64>>| {
        let shaped = rows.iter().map(Vec::len).eq((0..board.rows).map(|row| board.row(row).len()));
        Grid::new(board.clone(), rows.concat()).filter(|_| shaped).ok_or_else(|| {
            let Board { rows, columns, digits, .. } = **board;
            OtherBoard(format!("the puzzle is {rows}x{columns}, with the digits {digits}"))
        })
    };
    answers.iter().flat_map(Grids::iter).map(grid).collect()
}

fn from_picture(text: &str, board: &Arc<Board>) -> Result<Grid, DecodeError> {
    let unreadable = |error: crate::Error| Malformed(error.message);
    let marks = Map::new(text, text).marks((board.rows, board.columns)).map_err(unreadable)?;
    let digit = |(mark, cell)| {
        let digit = maps::digit(mark, board.digits).map_err(unreadable)?;
        digit.ok_or_else(|| NoGrid(format!("{cell} is blank")))
    };
    let digits = marks.into_iter().zip(board.cells()).map(digit).try_collect()?;
    Ok(Grid::new(board.clone(), digits).expect("each digit was checked"))
}
