//! The strings of the Interactive Sudoku Solver: items such as `.Cage~7~R1C1~R1C2`.

use itertools::Itertools;

use super::draft::Draft;
use super::{Options, codes, content, derived, plain};
use crate::board::{Cell, Digits};
use crate::error::Error;
use crate::syntax::shorten;

/// Each item that has no arguments, and its statement.
const GRID_WIDE: [(&str, &str, &str); 9] = [
    ("AntiKnight", "antiknight", ""),
    ("AntiKing", "antiking", ""),
    ("AntiTaxicab", "antitaxicab", ""),
    ("AntiConsecutive", "nonconsecutive", ""),
    ("DisjointSets", "disjoint", ""),
    ("Windoku", "windoku", ""),
    ("GlobalEntropy", "global_entropy", ""),
    ("StrictKropki", "negative", "white black"),
    ("StrictXV", "negative", "x v"),
];

/// Each item that lists cells, its rule, and how many numbers come first.
const LISTS: [(&str, &str, usize); 15] = [
    ("AllDifferent", "distinct", 0),
    ("Between", "between", 0),
    ("CountingCircles", "counting_circles", 0),
    ("DoubleArrow", "double_arrow", 0),
    ("Entropic", "entropic", 0),
    ("Palindrome", "palindrome", 0),
    ("RegionSumLine", "region_sum", 0),
    ("Renban", "renban", 0),
    ("Thermo", "thermo", 0),
    ("Zipper", "zipper", 0),
    ("Lockout", "lockout", 1),
    ("Lunchbox", "sandwich", 1),
    ("Modular", "modular", 1),
    ("Sum", "sum", 1),
    ("Whisper", "whisper", 1),
];

/// Items that put a mark between every two of their cells that are neighbours.
const PAIRS: [(&str, &str); 5] = [
    ("WhiteDot", "white"),
    ("BlackDot", "black"),
    ("X", "x"),
    ("V", "v"),
    ("GreaterThan", "greater"),
];

/// Items with a row or column, and a clue for each end of it.
const TWO_ENDS: [(&str, &str); 4] = [
    ("XSum", "xsum"),
    ("Skyscraper", "skyscraper"),
    ("HiddenSkyscraper", "hidden_skyscraper"),
    ("NumberedRoom", "numbered_room"),
];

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
            let code =
                codes::read(line, options.first_digit).map_err(|e| plain::placed(e, line, text))?;
            if base.replace(code).is_some() {
                return Err(Error::new(
                    "a constraint string may go with one grid, and here are two",
                ));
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
        if rule(&mut draft, name, arguments).is_none() {
            return Err(unreadable(name, arguments));
        }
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

/// Adds one item. `None` if its arguments are wrong.
fn rule(draft: &mut Draft, name: &str, arguments: &[&str]) -> Option<()> {
    let find =
        |table: &[(&str, &'static str)]| table.iter().find(|row| row.0 == name).map(|row| row.1);
    if let Some((_, keyword, words)) = GRID_WIDE.iter().find(|item| item.0 == name) {
        arguments.is_empty().then(|| draft.state(keyword, words))
    } else if let Some(keyword) = find(&PAIRS) {
        let cells = cells(draft, arguments)?.into_iter().unique().collect_vec();
        let edges =
            cells.into_iter().array_combinations().filter(|[a, b]| a.borders(*b)).collect_vec();
        (!edges.is_empty()).then(|| edges.iter().for_each(|pair| draft.add(keyword, &[], pair)))
    } else if let Some(keyword) = find(&TWO_ENDS) {
        let (line, clues) = arguments.split_first().filter(|(_, clues)| clues.len() <= 2)?;
        let mut cells = whole_line(draft, line)?;
        for clue in clues {
            if !clue.is_empty() {
                draft.add(keyword, &[number(clue)?], &cells);
            }
            cells.reverse();
        }
        Some(())
    } else {
        other_rule(draft, name, arguments)
    }
}

fn other_rule(draft: &mut Draft, name: &str, arguments: &[&str]) -> Option<()> {
    match (name, arguments) {
        ("" | "Given", _) => {
            for given in arguments {
                let (name, digits) = given.split_once('_')?;
                draft.restrict(cell(draft, name)?, &numbers(digits.split('_'))?);
            }
        }
        ("SearchPriority", _) => {}
        ("Diagonal", ["1"]) => draft.state("diagonal", "anti"),
        ("Diagonal", ["-1"]) => draft.state("diagonal", "main"),
        ("GlobalMod", []) => {
            derived::global_classes(draft, &derived::remainders(draft.board().digits, 3))
        }
        ("Cage", [sum, rest @ ..]) => {
            draft.add(
                "cage",
                Some(number(sum)?).filter(|&sum| sum != 0).as_slice(),
                &cells(draft, rest)?,
            );
        }
        ("Sum", [sum, rest @ ..]) if sum.contains("_=_") => {
            let (total, weights) = sum.split_once("_=_")?;
            let weights =
                numbers(weights.split('_')).filter(|weights| weights.len() == rest.len())?;
            derived::weighted_sum(draft, number(total)?, &weights, &cells(draft, rest)?);
        }
        ("Whisper", [first, ..]) if number(first).is_none() => {
            draft.add("whisper", &[5], &cells(draft, arguments)?)
        }
        ("Arrow", [circle, rest @ ..]) => {
            draft.add_arrow(&[cell(draft, circle)?], &cells(draft, rest)?)
        }
        ("PillArrow", [size, rest @ ..]) => {
            let mut cells = cells(draft, rest)?;
            let (pill, shaft) = cells.split_at_mut_checked(size.parse().ok()?)?;
            pill.sort();
            draft.add_arrow(pill, shaft);
        }
        ("Quad", [corner, rest @ ..]) => {
            draft.add(
                "contains",
                &numbers(rest.iter().copied())?,
                &draft.board().square(cell(draft, corner)?)?,
            );
        }
        ("ContainAtLeast", [digits, rest @ ..]) => {
            draft.add("contains", &numbers(digits.split('_'))?, &cells(draft, rest)?)
        }
        ("ContainExact", [digits, rest @ ..]) => {
            let (digits, cells) = (numbers(digits.split('_'))?, cells(draft, rest)?);
            for (times, digit) in digits.into_iter().sorted().dedup_with_count() {
                derived::exactly(draft, times as i64, digit, &cells);
            }
        }
        ("LookAndSay", [clue, rest @ ..]) => {
            derived::look_and_say(draft, clue, &cells(draft, rest)?).ok()?
        }
        ("SameValues", [count, rest @ ..]) => {
            let count: usize = count.parse().ok().filter(|&n| n > 0 && rest.len() % n == 0)?;
            let groups = cells(draft, rest)?.chunks(rest.len() / count).map(Vec::from).collect();
            draft.add_compared("same", groups);
        }
        ("EqualSum", _) => {
            let groups = arguments.split(|&word| word == "-").map(|part| cells(draft, part));
            draft.add_compared("equal_sum", groups.collect::<Option<_>>()?);
        }
        ("Indexing", ["R", rest @ ..]) => draft.add_index("row", cells(draft, rest)?),
        ("Indexing", ["C", rest @ ..]) => draft.add_index("column", cells(draft, rest)?),
        ("Sandwich", [sum, line]) => {
            draft.add("sandwich", &[number(sum)?], &whole_line(draft, line)?)
        }
        ("LittleKiller", [sum, first]) => {
            draft.add("little_killer", &[number(sum)?], &diagonal(draft, cell(draft, first)?)?);
        }
        _ => match LISTS.iter().find(|item| item.0 == name) {
            Some(&(_, keyword, count)) => {
                let (leading, rest) = arguments.split_at_checked(count)?;
                draft.add(keyword, &numbers(leading.iter().copied())?, &cells(draft, rest)?);
            }
            None => draft.unknown.push(format!("the constraint `{}`", shorten(name))),
        },
    }
    Some(())
}

fn number(text: &str) -> Option<i64> {
    text.parse::<i32>().ok().map(i64::from)
}

fn numbers<'a>(texts: impl Iterator<Item = &'a str>) -> Option<Vec<i64>> {
    texts.map(number).collect()
}

/// One character, in base 17.
fn coordinate(text: &str) -> Option<i64> {
    text.chars().exactly_one().ok()?.to_digit(17).map(i64::from)
}

fn cell(draft: &Draft, name: &str) -> Option<Cell> {
    let (row, column) = name.strip_prefix('R')?.split_at_checked(1)?;
    draft.cell(coordinate(row)?, coordinate(column.strip_prefix('C')?)?)
}

/// One cell or more.
fn cells(draft: &Draft, names: &[&str]) -> Option<Vec<Cell>> {
    names.first()?;
    names.iter().map(|name| cell(draft, name)).collect()
}

/// `R3` or `C5`, from the left or the top.
fn whole_line(draft: &Draft, name: &str) -> Option<Vec<Cell>> {
    match name.split_at_checked(1)? {
        ("R", row) => Some(draft.board().ray(draft.cell(coordinate(row)?, 1)?, (0, 1))),
        ("C", column) => Some(draft.board().ray(draft.cell(1, coordinate(column)?)?, (1, 0))),
        _ => None,
    }
}

/// A little killer's direction follows from the side that it starts on.
fn diagonal(draft: &Draft, first: Cell) -> Option<Vec<Cell>> {
    let board = draft.board();
    let sides = [
        (first.column == 0, (1, 1)),
        (first.row == 0, (1, -1)),
        (first.column + 1 == board.columns, (-1, -1)),
        (first.row + 1 == board.rows, (-1, 1)),
    ];
    sides.iter().find(|side| side.0).map(|side| draft.board().ray(first, side.1))
}
