//! What each item means.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use itertools::Itertools;
use percent_encoding::percent_decode_str;

use super::item::Item;
use super::places::{cell, cells, diagonal, number, numbers, whole_line};
use crate::formats::draft::{Draft, derived};
use crate::rules::{self, Cells, Descriptor, Value};

/// The items that are one of our rules, with the words of its statement. The rule's signature says
/// what their arguments are.
const ITEMS: [(&str, &Descriptor, &str); 30] = [
    ("AntiKnight", &rules::ANTIKNIGHT, ""),
    ("AntiKing", &rules::ANTIKING, ""),
    ("AntiTaxicab", &rules::ANTITAXICAB, ""),
    ("AntiConsecutive", &rules::NONCONSECUTIVE, ""),
    ("GlobalEntropy", &rules::GLOBAL_ENTROPY, ""),
    ("StrictKropki", &rules::NEGATIVE, "white black"),
    ("StrictXV", &rules::NEGATIVE, "x v"),
    ("WhiteDot", &rules::WHITE, ""),
    ("BlackDot", &rules::BLACK, ""),
    ("X", &rules::X, ""),
    ("V", &rules::V, ""),
    ("GreaterThan", &rules::GREATER, ""),
    ("AllDifferent", &rules::DISTINCT, ""),
    ("Between", &rules::BETWEEN, ""),
    ("CountingCircles", &rules::COUNTING_CIRCLES, ""),
    ("DoubleArrow", &rules::DOUBLE_ARROW, ""),
    ("Entropic", &rules::ENTROPIC, ""),
    ("Palindrome", &rules::PALINDROME, ""),
    ("RegionSumLine", &rules::REGION_SUM, ""),
    ("Renban", &rules::RENBAN, ""),
    ("Thermo", &rules::THERMO, ""),
    ("Zipper", &rules::ZIPPER, ""),
    ("Lunchbox", &rules::SANDWICH, ""),
    ("Modular", &rules::MODULAR, ""),
    ("Sum", &rules::SUM, ""),
    ("Whisper", &rules::WHISPER, ""),
    ("XSum", &rules::XSUM, ""),
    ("Skyscraper", &rules::SKYSCRAPER, ""),
    ("HiddenSkyscraper", &rules::HIDDEN_SKYSCRAPER, ""),
    ("NumberedRoom", &rules::NUMBERED_ROOM, ""),
];

/// Adds one item. `None` if its arguments are wrong.
pub fn add(draft: &mut Draft, item: &Item) -> Option<()> {
    match (item.name, &item.arguments[..]) {
        ("" | "Given", givens) => {
            for given in givens {
                let (name, digits) = given.split_once('_')?;
                draft.restrict(cell(draft, name)?, &numbers(digits.split('_'))?);
            }
        }
        // The first is no rule, and the others are added with the boxes.
        ("SearchPriority", _) | ("Windoku" | "DisjointSets", []) => {}
        ("Diagonal", ["1"]) => draft.state(&rules::DIAGONAL, "anti"),
        ("Diagonal", ["-1"]) => draft.state(&rules::DIAGONAL, "main"),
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
            draft.add(&rules::WHISPER, &[5], &cells(draft, line)?)
        }
        // One cell cannot be both ends.
        ("Lockout", [_, _]) | ("DoubleArrow", [_]) => return None,
        // The ends differ whatever the gap.
        ("Lockout", [gap, rest @ ..]) => {
            draft.add(&rules::LOCKOUT, &[number(gap)?.max(1)], &cells(draft, rest)?)
        }
        // Unlike the other sites, it sets the ends against a sum of nothing.
        ("DoubleArrow", ends @ [_, _]) => draft.add(&rules::SUM, &[0], &cells(draft, ends)?),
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
            draft.add(&rules::CONTAINS, &numbers(digits.split('_'))?, &cells(draft, rest)?)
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
            draft.add_compared(&rules::SAME, groups);
        }
        ("EqualSum", parts) => {
            let groups = parts.split(|&word| word == "-").map(|part| cells(draft, part));
            draft.add_compared(&rules::EQUAL_SUM, groups.collect::<Option<_>>()?);
        }
        // Above 9, its letters are not ours.
        ("Regex", [pattern, rest @ ..]) if draft.board().digits.high <= 9 => {
            let lines = rest.split(|word| word.is_empty()).filter(|line| !line.is_empty());
            let lines = lines.map(|line| cells(draft, line)).collect::<Option<_>>()?;
            draft.spec.add_groups(
                rules::REGEX.keyword,
                Value::Text(decoded(pattern)?).to_string(),
                lines,
            );
        }
        ("Indexing", ["R", rest @ ..]) => draft.add_index("row", cells(draft, rest)?),
        ("Indexing", ["C", rest @ ..]) => draft.add_index("column", cells(draft, rest)?),
        ("Sandwich", [sum, line]) => {
            draft.add(&rules::SANDWICH, &[number(sum)?], &whole_line(draft, line)?)
        }
        ("LittleKiller", [sum, first]) => {
            draft.add(
                &rules::LITTLE_KILLER,
                &[number(sum)?],
                &diagonal(draft, cell(draft, first)?)?,
            );
        }
        (name, _) => match ITEMS.iter().find(|row| row.0 == name) {
            Some(&(_, rule, words)) => add_rule(draft, item, rule, words)?,
            None => draft.unknown.add(item.kind(), item.sketch()),
        },
    }
    Some(())
}

fn add_rule(draft: &mut Draft, item: &Item, rule: &Descriptor, words: &str) -> Option<()> {
    let arguments = &item.arguments[..];
    match rule.signature.cells {
        Cells::None => arguments.is_empty().then(|| draft.state(rule, words))?,
        // A mark lies between every two of the cells that are neighbours.
        Cells::Pair => {
            let pairs = cells(draft, arguments)?.into_iter().unique().array_combinations();
            let edges = pairs.filter(|[a, b]| a.borders(*b)).collect_vec();
            edges.first()?;
            edges.iter().for_each(|pair| draft.add(rule, &[], pair));
        }
        _ if item.has_two_ends() => {
            let (line, clues) = arguments.split_first().filter(|(_, clues)| clues.len() <= 2)?;
            let mut cells = whole_line(draft, line)?;
            for clue in clues {
                if !clue.is_empty() {
                    draft.add(rule, &[number(clue)?], &cells);
                }
                cells.reverse();
            }
        }
        // The cells come after the rule's number, if it has one.
        _ => {
            let has_number = !rule.signature.parameters.is_empty();
            let (leading, rest) = arguments.split_at_checked(has_number.into())?;
            draft.add(rule, &numbers(leading.iter().copied())?, &cells(draft, rest)?);
        }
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
