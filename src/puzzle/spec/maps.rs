//! The three pictures of the board.

use itertools::Itertools;

use super::statement::Statement;
use crate::board::{Board, Cell};
use crate::rules::CAGE;

/// The sums on one line below a killer map.
const SUMS_PER_LINE: usize = 10;

pub fn givens(board: &Board, givens: &[Option<i64>]) -> Option<String> {
    let mark = |given: &Option<i64>| given.map_or(".".into(), |digit| digit.to_string());
    givens.iter().any(Option::is_some).then(|| {
        let marks: Vec<String> = givens.iter().map(mark).collect();
        format!("givens {{\n{}}}", picture(&marks, board.columns, board.box_shape))
    })
}

pub fn regions(board: &Board) -> String {
    let marks = labelled(board, board.regions.iter().map(Vec::as_slice));
    format!("regions {{\n{}}}", picture(&marks, board.columns, None))
}

/// Takes the cages out of `statements`, if they do not overlap and cover half of the board.
pub fn killer(board: &Board, statements: &mut Vec<Statement>) -> Option<String> {
    let is_cage = |statement: &Statement| statement.keyword == CAGE.keyword;
    let cells = || statements.iter().filter(|s| is_cage(s)).flat_map(|cage| &cage.groups[0]);
    let none_is_empty = !statements.iter().any(|s| is_cage(s) && s.groups[0].is_empty());
    if 2 * cells().count() < board.size() || !cells().all_unique() || !none_is_empty {
        return None;
    }
    let mut cages: Vec<Statement> = statements.extract_if(.., |s| is_cage(s)).collect();
    cages.sort_by_key(|cage| cage.groups[0].iter().min().copied());

    let marks = labelled(board, cages.iter().map(|cage| &cage.groups[0][..]));
    let mut text = format!("killer {{\n{}\n", picture(&marks, board.columns, None));
    for sums in &cages.iter().enumerate().chunks(SUMS_PER_LINE) {
        let sums = sums.map(|(index, Statement { arguments: sum, .. })| {
            format!("{}={}", label(index), if sum.is_empty() { "?" } else { sum })
        });
        text += &format!("  {}\n", sums.format(" "));
    }
    Some(text + "}")
}

/// `a` to `z`, then `a2` to `z2`, and so on.
fn label(index: usize) -> String {
    let letter = char::from(b'a' + (index % 26) as u8);
    if index < 26 { letter.into() } else { format!("{letter}{}", index / 26 + 1) }
}

fn labelled<'a>(board: &Board, groups: impl Iterator<Item = &'a [Cell]>) -> Vec<String> {
    let mut marks = vec![String::from("."); board.size()];
    for (index, cells) in groups.enumerate() {
        cells.iter().for_each(|&cell| marks[board.index(cell)] = label(index));
    }
    marks
}

/// Indented rows of marks in columns, with rules between the boxes.
fn picture(marks: &[String], columns: usize, box_shape: Option<(usize, usize)>) -> String {
    let width = marks.iter().map(String::len).max().unwrap_or(1);
    let (band, stack) = box_shape.unwrap_or((marks.len(), columns));
    let mut text = String::new();
    for (index, row) in marks.chunks(columns).enumerate() {
        let part = |part: &[String]| part.iter().map(|mark| format!("{mark:>width$}")).join(" ");
        let line = row.chunks(stack).map(part).join(" | ");
        if index > 0 && index % band == 0 {
            let rule: String = line.chars().map(|c| if c == '|' { '+' } else { '-' }).collect();
            text.extend(["  ", &rule, "\n"]);
        }
        text.extend(["  ", &line, "\n"]);
    }
    text
}
