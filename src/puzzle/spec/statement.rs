//! Statements as a person would lay them out: like with like, merged, and with short cell lists.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::board::{Board, Cell};
use crate::rules::{self, Family, Order};

/// Lines are broken, where the language allows it, to stay within this many characters.
pub const WIDTH: usize = 96;

/// `keyword arguments: cells | cells`.
#[derive(Clone, Debug)]
pub struct Statement {
    pub keyword: String,
    pub arguments: String,
    pub groups: Vec<Vec<Cell>>,
}

/// The grid-wide rules, and then a paragraph for each other keyword in the order of first use.
pub fn paragraphs(statements: Vec<Statement>, board: &Board) -> Vec<String> {
    let mut paragraphs = vec![Vec::new()];
    let mut places = FxHashMap::default();
    for statement in merged(statements) {
        let place = match statement.family() {
            Some(Family::Grid) => 0,
            _ => *places.entry(statement.keyword.clone()).or_insert_with(|| {
                paragraphs.push(Vec::new());
                paragraphs.len() - 1
            }),
        };
        paragraphs[place].push(statement.spell(board));
    }
    paragraphs.iter().map(|lines| lines.iter().unique().join("\n")).collect()
}

fn merged(statements: Vec<Statement>) -> Vec<Statement> {
    let mut merged: Vec<Statement> = Vec::new();
    let mut places = FxHashMap::default();
    for statement in statements {
        if statement.merges() {
            let key = (statement.keyword.clone(), statement.arguments.clone());
            let place = *places.entry(key).or_insert(merged.len());
            if let Some(earlier) = merged.get_mut(place) {
                earlier.groups.extend(statement.groups);
                continue;
            }
        }
        merged.push(statement);
    }
    for statement in merged.iter_mut().filter(|statement| statement.order() == Order::Cellwise) {
        statement.groups = vec![statement.groups.concat()];
    }
    merged
}

impl Statement {
    fn family(&self) -> Option<Family> {
        rules::find(&self.keyword).map(|rule| rule.family)
    }

    /// What the order of its cells means. In a rule of the puzzle's own, it may mean anything.
    fn order(&self) -> Order {
        rules::find(&self.keyword).map_or(Order::Kept, |rule| rule.signature.order())
    }

    /// Whether it reads better joined to others with its keyword and arguments.
    fn merges(&self) -> bool {
        let is_short = matches!(self.family(), Some(Family::Pair) | None);
        let shares_circle = self.keyword == rules::ARROW.keyword;
        !self.groups.is_empty() && (is_short || shares_circle || self.order() == Order::Cellwise)
    }

    fn spell(&self, board: &Board) -> String {
        let mut text = self.keyword.clone();
        let groups: Vec<String> =
            self.groups.iter().filter(|g| !g.is_empty()).map(|g| self.list(g, board)).collect();
        if !self.arguments.is_empty() {
            text.extend([" ", &self.arguments, if groups.is_empty() { "" } else { ":" }]);
        }
        // A statement goes on after a trailing `|` or `,`.
        let mut line_start = 0;
        for (index, group) in groups.iter().enumerate() {
            if index > 0 {
                text += " |";
            }
            for (place, word) in group.split(' ').enumerate() {
                let ahead = if place == 0 { group.len() } else { word.len() };
                if index + place > 0 && text.len() - line_start + ahead + 3 > WIDTH {
                    text += if place == 0 { "\n" } else { ",\n" };
                    line_start = text.len();
                    text += " ";
                }
                text.extend([" ", word]);
            }
        }
        text
    }

    fn list(&self, cells: &[Cell], board: &Board) -> String {
        if self.order() == Order::Kept {
            return in_order(cells, board);
        }
        let by_rows: Vec<Cell> = cells.iter().copied().sorted().collect();
        let by_columns: Vec<Cell> =
            cells.iter().copied().sorted_by_key(|c| (c.column, c.row)).collect();
        let spellings = [in_order(&by_rows, board), in_order(&by_columns, board)];
        rectangle(&by_rows).into_iter().chain(spellings).min_by_key(String::len).unwrap_or_default()
    }
}

/// Runs, with `row3` and `col5` for whole lines.
fn in_order(cells: &[Cell], board: &Board) -> String {
    let whole_line = |chunk: &[Cell]| {
        let Cell { row, column } = *chunk.first()?;
        let as_row = (chunk == board.row(row)).then(|| format!("row{}", row + 1));
        as_row.or_else(|| (chunk == board.column(column)).then(|| format!("col{}", column + 1)))
    };
    let lines = |length| cells.chunks(length).map(whole_line).collect::<Option<Vec<_>>>();
    lines(board.columns)
        .or_else(|| lines(board.rows))
        .map_or_else(|| Cell::spell(cells), |l| l.join(" "))
}

/// `r1-2c4-6`, if the cells are those of a rectangle, in reading order.
fn rectangle(cells: &[Cell]) -> Option<String> {
    let (first, last) = (cells.first()?, cells.last()?);
    let inside = itertools::iproduct!(first.row..=last.row, first.column..=last.column);
    let is_wide = first.row < last.row && first.column < last.column;
    (is_wide && inside.map(|(row, column)| Cell::new(row, column)).eq(cells.iter().copied())).then(
        || format!("r{}-{}c{}-{}", first.row + 1, last.row + 1, first.column + 1, last.column + 1),
    )
}
