//! Rules of one's own must give constraints as good as the built-in rules give.

use std::sync::Arc;

use itertools::Itertools;

use crate::Puzzle;
use crate::constraint::{Constraint, Origin};

/// The constraints of the clues.
fn constraints(source: &str) -> Vec<Constraint> {
    let all = Puzzle::parse(source).unwrap().system.constraints.clone().into_iter();
    all.filter(|(origin, _)| matches!(origin, Origin::Clue(_))).map(|entry| entry.1).collect()
}

/// The kinds of those constraints, as in `2 Pair, 1 Sum`.
fn kinds(source: &str) -> String {
    let kind =
        |constraint: &Constraint| format!("{constraint:?}").split('(').next().map(String::from);
    let runs = constraints(source).iter().filter_map(kind).dedup_with_count().collect_vec();
    runs.iter().map(|(count, kind)| format!("{count} {kind}")).join(", ")
}

#[test]
fn a_rule_written_by_hand_gives_the_constraints_of_the_built_in_one() {
    for (built_in, by_hand) in [
        ("whisper r3c5..r1c3 r2c2", "for a, b in steps(r3c5..r1c3, r2c2): require abs(a - b) >= 5"),
        (
            "whisper r2c1 r1c1 r1c2 r2c1",
            "for a, b in steps(r2c1 r1c1 r1c2 r2c1): require abs(b - a) > 4",
        ),
        (
            "whisper r1c3..r1c1",
            "require all(max(a, b) - min(a, b) >= 5 for a, b in steps(r1c3..r1c1))",
        ),
        ("thermo r9c1..r6c4", "for a, b in steps(r9c1..r6c4): require b > a"),
        ("thermo r1c3..r1c1", "require r1c3 < r1c2 < r1c1"),
        ("black r1c2 r1c1", "require r1c2 = 2 * r1c1 or r1c1 = 2 * r1c2"),
        ("palindrome r1c1..r4c4", "require r1c1 = r4c4 and r2c2 = r3c3"),
        ("antiknight", "for a, b in knight_pairs: require a != b"),
        ("nonconsecutive", "for a, b in neighbour_pairs: require abs(a - b) != 1"),
        ("sum 20: r1c4..r4c1", "require sum(r1c4..r4c1) = 20"),
        ("sum 20: r1c1 r1c1 r5c5", "require 4 * r1c1 + 2 * r5c5 - 40 = 0"),
        ("cage 7: r1c1 r1c2", "require distinct(r1c1, r1c2) and r1c1 + r1c2 = 7"),
        ("odd r1c1 r2c2", "for c in (r1c1, r2c2): require c % 2 = 1"),
        ("candidates 1 2 3 7: r1c1", "require r1c1 in (1..3, 7)"),
        ("cage 9: r1c1 r1c2 | r5c5 r5c6", "for a in (r1c1, r5c5): cage 9: a right(a)"),
    ] {
        let (expected, made) = (constraints(built_in), constraints(by_hand));
        assert_eq!(format!("{made:?}"), format!("{expected:?}"), "{by_hand}");
    }
}

#[test]
fn each_shape_of_condition_takes_its_own_kind_of_constraint() {
    for (source, expected) in [
        ("require r1c1 + r1c2 = 2 * r5c5", "1 Sum"),
        ("require 10 <= sum(box1[1..4]) <= 15", "1 Sum"),
        ("require sum(r1c1..r4c4) in 10..15", "1 Sum"),
        ("require not sum(r1c1..r4c4) > 15", "1 Sum"),
        (
            "require count(c % 2 = 1 for c in r1c1..r4c4) = count(c % 2 = 0 for c in r1c1..r4c4)",
            "1 Count",
        ),
        ("require sum(c * c for c in r1c1..r4c4 if c != 5) = 50", "1 Count"),
        ("require r5c5 = 5 => r4c5 = 1 or r6c5 = 9", "1 Count"),
        ("for a, b in knight_pairs: require a + b != 5 and a + b != 15", "224 Pair"),
        ("require product(box1[1..6]) = 20160", "1 Path"),
        ("require row1[r5c5] = 3", "1 Path"),
        ("require cell(r1c1, r1c2) = 5", "1 Path"),
        ("require r1c1 > 0", ""),
    ] {
        assert_eq!(kinds(source), expected, "{source}");
    }
}

#[test]
fn equal_relations_are_shared() {
    let made = constraints("for a, b in steps(row1): require if row(a) = 1 then a < b else b > a");
    let relation = |constraint| {
        if let Constraint::Pair(_, relation) = constraint { Some(relation) } else { None }
    };
    let relations = made.into_iter().filter_map(relation).collect_vec();
    assert_eq!(relations.len(), 8);
    assert!(relations.iter().all(|other| Arc::ptr_eq(other, &relations[0])));
}

#[test]
fn a_running_total_is_one_diagram_with_a_state_for_each_remainder() {
    let source = "rule ten_line(line) {
        for i in 1..length(line): require sum(line[1..i - 1]) % 10 + line[i] <= 10
        require sum(line) % 10 = 0
    }
    ten_line r1c1..r9c9";
    let [Constraint::Pair(..), Constraint::Path(cells, diagram)] = &constraints(source)[..] else {
        panic!("{}", kinds(source));
    };
    assert_eq!(cells.len(), 9);
    assert!(diagram.layers.iter().flatten().all(|edge| edge.from < 10));
}
