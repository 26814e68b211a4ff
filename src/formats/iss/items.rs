//! What each item means.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use itertools::Itertools;

use crate::board::Cell;
use crate::diagnostic::shorten;
use crate::formats::derived;
use crate::formats::draft::Draft;
use crate::rules::Value;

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

/// Adds one item. `None` if its arguments are wrong.
pub fn add(draft: &mut Draft, name: &str, arguments: &[&str]) -> Option<()> {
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
        add_other(draft, name, arguments)
    }
}

fn add_other(draft: &mut Draft, name: &str, arguments: &[&str]) -> Option<()> {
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
                draft
                    .board()
                    .digits
                    .contains(digit)
                    .then(|| derived::exactly(draft, times as i64, digit, &cells))?;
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
        // Above 9, its letters are not ours.
        ("Regex", [pattern, rest @ ..]) if draft.board().digits.high <= 9 => {
            let pattern =
                String::from_utf8(URL_SAFE_NO_PAD.decode(pattern.trim_end_matches('=')).ok()?)
                    .ok()?;
            let lines = rest.split(|word| word.is_empty()).filter(|line| !line.is_empty());
            let lines = lines.map(|line| cells(draft, line)).collect::<Option<_>>()?;
            draft.spec.add_groups("regex", Value::Text(pattern).to_string(), lines);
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

pub fn number(text: &str) -> Option<i64> {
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
