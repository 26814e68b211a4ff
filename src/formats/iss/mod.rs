//! The strings of the Interactive Sudoku Solver: items such as `.Cage~7~R1C1~R1C2`.

mod items;

use itertools::Itertools;

use super::draft::Draft;
use super::plain::words::content;
use super::plain::{self, Options, Record};
use crate::board::Digits;
use crate::diagnostic::Error;
use crate::diagnostic::shorten;
use items::number;

/// A type's name, which is empty for givens, and its arguments.
type Item<'a> = (&'a str, Vec<&'a str>);

/// Whether a line starts a string. A grid may start with `.` too, but has no `~` and no long words.
pub fn starts(line: &str) -> bool {
    let is_name = |name: &str| {
        let is_word =
            name.starts_with(char::is_uppercase) && name.chars().all(|c| c.is_ascii_alphabetic());
        is_word && name.chars().filter(|&c| c.is_lowercase() && c != 'x').count() >= 3
    };
    let first = line.strip_prefix('.').and_then(|rest| rest.split(['.', ' ']).next());
    first.is_some_and(|name| line.contains('~') || is_name(name))
}

pub fn read(string: &str) -> Result<Draft, Error> {
    read_onto(None, string)
}

/// Reads a file: its strings together, and the one-line code that may stand apart from them.
pub fn read_text(text: &str, options: &Options) -> Result<Draft, Error> {
    let (mut string, mut base, mut goes_on) = (String::new(), None, false);
    for line in content(text) {
        goes_on = starts(line) || line.contains('~') || goes_on && !line.is_empty();
        if goes_on {
            string += line;
        } else if !plain::is_heading(line) {
            for code in Record::new(line, text).drafts(options.first_digit) {
                if base.replace(code?).is_some() {
                    let message = "a constraint string may go with one grid, and here are two";
                    return Err(Error::new(message));
                }
            }
        }
    }
    read_onto(base, &string)
}

fn read_onto(base: Option<Draft>, string: &str) -> Result<Draft, Error> {
    let string: String = string.split_whitespace().collect();
    let Some(string) = string.strip_prefix('.') else {
        return Err(Error::new(format!(
            "expected `.` and a constraint, found `{}`",
            shorten(&string)
        )));
    };
    let mut unknown = Vec::new();
    let items = enforced(string, &mut unknown)?;
    let mut draft = match base {
        Some(_) if items.iter().any(|item| is_layout(item.0)) => {
            return Err(Error::new(
                "the board is stated twice: by a grid, and by a constraint string",
            ));
        }
        Some(draft) => draft,
        None => board(&items)?,
    };
    draft.unknown.extend(unknown);
    for (name, arguments) in items.iter().filter(|item| !is_layout(item.0)) {
        if items::add(&mut draft, name, arguments).is_none() {
            return Err(unreadable(name, arguments));
        }
        draft.check_size()?;
    }
    Ok(draft)
}

fn is_layout(name: &str) -> bool {
    matches!(name, "Shape" | "RegionSize" | "NoBoxes" | "Jigsaw")
}

fn unreadable(name: &str, arguments: &[&str]) -> Error {
    let item = format!(".{name}~{}", arguments.join("~"));
    Error::new(format!(
        "`{}` does not have the arguments of its constraint on this grid",
        shorten(&item)
    ))
}

/// The items that must hold, which leaves out those inside an `Or` or a `Replicate`.
fn enforced<'a>(string: &'a str, unknown: &mut Vec<String>) -> Result<Vec<Item<'a>>, Error> {
    // Each open group, and whether its items are left out.
    let (mut items, mut open) = (Vec::new(), Vec::new());
    for item in string.split('.').filter(|item| !item.is_empty()) {
        let mut parts = item.split('~');
        let (name, is_left_out) = (parts.next().unwrap_or(""), open.last() == Some(&true));
        match name {
            "End" => _ = open.pop().ok_or_else(|| Error::new("this `.End` closes nothing"))?,
            "And" | "Container" => open.push(is_left_out),
            "Or" | "Replicate" => {
                unknown.push(format!("the constraint `{name}`"));
                open.push(true);
            }
            _ if is_left_out => {}
            _ => items.push((name, parts.collect())),
        }
    }
    if open.is_empty() { Ok(items) } else { Err(Error::new("an `.End` is missing")) }
}

fn board(items: &[Item]) -> Result<Draft, Error> {
    let all =
        |name| items.iter().filter(move |item| item.0 == name).map(|item| &item.1[..]).unique();
    let only = |name| {
        all(name).at_most_one().map_err(|_| Error::new(format!("`.{name}` is stated twice")))
    };
    let mut draft = match only("Shape")? {
        None => Draft::new(9, 9, None)?,
        Some(arguments) => {
            let (rows, columns, digits) =
                shape(arguments).ok_or_else(|| unreadable("Shape", arguments))?;
            Draft::new(rows, columns, digits)?
        }
    };
    let (rows, columns) = (draft.board().rows, draft.board().columns);
    let size = match only("RegionSize")? {
        None => rows.max(columns),
        Some(arguments) => usize::from(
            arguments.concat().parse::<u8>().map_err(|_| unreadable("RegionSize", arguments))?,
        ),
    };
    // The squarest box of that size which tiles the grid, lying flat if it can.
    let boxes = (2..=size.isqrt()).rev().filter(|small| size % small == 0);
    let mut boxes = boxes.flat_map(|small| [(small, size / small), (size / small, small)]);
    let tiling = boxes.find(|(height, width)| rows % height == 0 && columns % width == 0);
    draft.set_houses(tiling.filter(|_| all("NoBoxes").next().is_none()), vec![]);

    for arguments in all("Jigsaw") {
        let layout = arguments.last().filter(|layout| layout.chars().count() == rows * columns);
        let layout = layout.ok_or_else(|| unreadable("Jigsaw", arguments))?;
        // The cells that are in no piece share a label, and so make one region of another size.
        let mut regions = draft.grouped(layout.chars().map(Some));
        let sizes = rows.max(columns)..=draft.board().digits.count();
        regions.retain(|region| sizes.contains(&region.len()));
        if draft.board().regions.is_empty() {
            draft.set_houses(draft.board().box_shape, regions);
        } else {
            draft.add_regions(regions);
        }
    }
    Ok(draft)
}

/// `6x6`, then perhaps the number of digits or their range.
fn shape(arguments: &[&str]) -> Option<(i64, i64, Option<Digits>)> {
    let (size, range) = match *arguments {
        [] => ("9x9", None),
        [size] => (size, None),
        [size, range] => (size, Some(range.split_once('-').unwrap_or(("1", range)))),
        _ => return None,
    };
    let (rows, columns) = size.split_once('x')?;
    let digits = match range {
        Some((low, high)) => Some(Digits { low: number(low)?, high: number(high)? }),
        None => None,
    };
    Some((number(rows)?, number(columns)?, digits))
}
