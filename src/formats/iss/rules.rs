//! What each item means.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use itertools::Itertools;
use percent_encoding::percent_decode_str;

use super::item::Item;
use super::places::{cell, cells, diagonal, number, numbers, whole_line};
use crate::formats::draft::{Draft, derived};
use crate::rules::Value;

/// Each item that has no arguments, and its statement.
const GRID_WIDE: [(&str, &str, &str); 7] = [
    ("AntiKnight", "antiknight", ""),
    ("AntiKing", "antiking", ""),
    ("AntiTaxicab", "antitaxicab", ""),
    ("AntiConsecutive", "nonconsecutive", ""),
    ("GlobalEntropy", "global_entropy", ""),
    ("StrictKropki", "negative", "white black"),
    ("StrictXV", "negative", "x v"),
];

/// Each item that lists cells, its rule, and how many numbers come first.
const LISTS: [(&str, &str, usize); 14] = [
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
pub fn add(draft: &mut Draft, item: &Item) -> Option<()> {
    let (name, arguments) = (item.name, &item.arguments[..]);
    let find =
        |table: &[(&str, &'static str)]| table.iter().find(|row| row.0 == name).map(|row| row.1);
    if let Some(&(_, rule, words)) = GRID_WIDE.iter().find(|item| item.0 == name) {
        arguments.is_empty().then(|| draft.state(rule, words))
    } else if let Some(rule) = find(&PAIRS) {
        let cells = cells(draft, arguments)?.into_iter().unique().collect_vec();
        let edges =
            cells.into_iter().array_combinations().filter(|[a, b]| a.borders(*b)).collect_vec();
        (!edges.is_empty()).then(|| edges.iter().for_each(|pair| draft.add(rule, &[], pair)))
    } else if let Some(rule) = find(&TWO_ENDS) {
        let (line, clues) = arguments.split_first().filter(|(_, clues)| clues.len() <= 2)?;
        let mut cells = whole_line(draft, line)?;
        for clue in clues {
            if !clue.is_empty() {
                draft.add(rule, &[number(clue)?], &cells);
            }
            cells.reverse();
        }
        Some(())
    } else {
        add_other(draft, item)
    }
}

fn add_other(draft: &mut Draft, item: &Item) -> Option<()> {
    match (item.name, &item.arguments[..]) {
        ("" | "Given", givens) => {
            for given in givens {
                let (name, digits) = given.split_once('_')?;
                draft.restrict(cell(draft, name)?, &numbers(digits.split('_'))?);
            }
        }
        // The first is no rule, and the others are added with the boxes.
        ("SearchPriority", _) | ("Windoku" | "DisjointSets", []) => {}
        ("Diagonal", ["1"]) => draft.state("diagonal", "anti"),
        ("Diagonal", ["-1"]) => draft.state("diagonal", "main"),
        ("GlobalMod", []) => {
            derived::global_classes(draft, &derived::remainders(draft.board().digits, 3))
        }
        ("Cage", [sum, rest @ ..]) => {
            let sum = if sum.is_empty() { None } else { Some(number(sum)?) };
            derived::cage(draft, sum, &cells(draft, rest)?);
        }
        ("Sum", [sum, rest @ ..]) if sum.contains("_=_") => {
            let (total, weights) = sum.split_once("_=_")?;
            let weights =
                numbers(weights.split('_')).filter(|weights| weights.len() == rest.len())?;
            derived::weighted_sum(draft, number(total)?, &weights, &cells(draft, rest)?);
        }
        ("Whisper", line @ [first, ..]) if number(first).is_none() => {
            draft.add("whisper", &[5], &cells(draft, line)?)
        }
        // The ends differ whatever the gap.
        ("Lockout", [gap, rest @ ..]) => {
            draft.add("lockout", &[number(gap)?.max(1)], &cells(draft, rest)?)
        }
        // Unlike the other sites, it sets the ends against a sum of nothing.
        ("DoubleArrow", ends @ [_, _]) => draft.add("sum", &[0], &cells(draft, ends)?),
        // Here a repeated cell must differ from itself, so it cannot be a line drawn back over itself.
        ("Renban", line) if !cells(draft, line)?.iter().all_unique() => return None,
        ("RegionSumLine", line) if draft.board().blocks().is_empty() => _ = cells(draft, line)?,
        ("Arrow", [circle, rest @ ..]) => {
            draft.add_arrow(&[cell(draft, circle)?], &cells(draft, rest)?)
        }
        ("PillArrow", [size, rest @ ..]) => {
            let mut cells = cells(draft, rest)?;
            let (pill, shaft) = cells.split_at_mut_checked(size.parse().ok()?)?;
            shaft.first()?;
            pill.sort();
            draft.add_arrow(pill, shaft);
        }
        ("Quad", [corner, digits @ ..]) => {
            let square = draft.board().square(cell(draft, corner)?)?;
            draft.add_quadruple(&numbers(digits.iter().copied())?, &square);
        }
        ("ContainAtLeast", [digits, rest @ ..]) => {
            draft.add("contains", &numbers(digits.split('_'))?, &cells(draft, rest)?)
        }
        ("ContainExact", [digits, rest @ ..]) => {
            let (digits, cells) = (numbers(digits.split('_'))?, cells(draft, rest)?);
            for (times, digit) in digits.into_iter().sorted().dedup_with_count() {
                let is_digit = draft.board().digits.contains(digit);
                is_digit.then(|| derived::exactly(draft, times as i64, digit, &cells))?;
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
        ("EqualSum", parts) => {
            let groups = parts.split(|&word| word == "-").map(|part| cells(draft, part));
            draft.add_compared("equal_sum", groups.collect::<Option<_>>()?);
        }
        // Above 9, its letters are not ours.
        ("Regex", [pattern, rest @ ..]) if draft.board().digits.high <= 9 => {
            let lines = rest.split(|word| word.is_empty()).filter(|line| !line.is_empty());
            let lines = lines.map(|line| cells(draft, line)).collect::<Option<_>>()?;
            draft.spec.add_groups("regex", Value::Text(decoded(pattern)?).to_string(), lines);
        }
        ("Indexing", ["R", rest @ ..]) => draft.add_index("row", cells(draft, rest)?),
        ("Indexing", ["C", rest @ ..]) => draft.add_index("column", cells(draft, rest)?),
        ("Sandwich", [sum, line]) => {
            draft.add("sandwich", &[number(sum)?], &whole_line(draft, line)?)
        }
        ("LittleKiller", [sum, first]) => {
            draft.add("little_killer", &[number(sum)?], &diagonal(draft, cell(draft, first)?)?);
        }
        (name, arguments) => match LISTS.iter().find(|row| row.0 == name) {
            Some(&(_, rule, count)) => {
                let (leading, rest) = arguments.split_at_checked(count)?;
                draft.add(rule, &numbers(leading.iter().copied())?, &cells(draft, rest)?);
            }
            None => draft.unknown.add(item.kind(), item.sketch()),
        },
    }
    Some(())
}

/// A pattern is in base 64, or in older strings percent-encoded.
fn decoded(pattern: &str) -> Option<String> {
    if pattern.contains('%') {
        return Some(percent_decode_str(pattern).decode_utf8().ok()?.into());
    }
    String::from_utf8(URL_SAFE_NO_PAD.decode(pattern.trim_end_matches('=')).ok()?).ok()
}
