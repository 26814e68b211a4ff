//! Diagnostics, as a user sees them. Each line of a snapshot's source has a mistake of its own.

use miette::{GraphicalReportHandler, GraphicalTheme, Report};
use sudokuc::Puzzle;

use super::refusal;

/// Every error of the source, drawn in its place.
fn rendered(source: &str) -> String {
    let handler = GraphicalReportHandler::new_themed(GraphicalTheme::unicode_nocolor());
    let handler = handler.with_width(100);
    let mut text = String::new();
    for error in Puzzle::parse(source).unwrap_err().0 {
        let report = Report::new(error).with_source_code(source.to_owned());
        handler.render_report(&mut text, &*report).unwrap();
    }
    text
}

macro_rules! snapshot {
    ($text:expr) => {
        insta::with_settings!({ omit_expression => true }, { insta::assert_snapshot!($text) })
    };
}

#[test]
fn near_misses_in_statements() {
    snapshot!(rendered(
        r#"diagonl
cage 15 r1c1 r1c2
thermo r1c1-r1c5
thermo r1c1..r3c5
candidates 135: r1c1
cage 10: r1c1 r1c2 r1c1
white r1c1 r10c1
  r1c3 r1c4
5 3 . . 7 . . . .
title “Curly”
author "Unfinished
cage 3:
same r1c1 r1c2
givens 123
kiler { a }"#
    ));
}

#[test]
fn habits_from_elsewhere_get_the_right_spelling() {
    for (source, fix) in [
        ("anti-knight", "did you mean `antiknight`?"),
        ("Non Consecutive # no neighbours", "did you mean `nonconsecutive`?"),
        ("little killer 5: r1c2 r2c1", "did you mean `little_killer`?"),
        ("x-sum 5: row1", "did you mean `xsum`?"),
        ("region sum line r1c1..r1c5", "did you mean `region_sum`?"),
        ("german_whispers r1c1 r1c2", "did you mean `whisper`?"),
        ("kropki r1c1 r1c2", "did you mean `white` or `black`?"),
        ("for s in squares: quadruple 1: s", "did you mean `contains`?"),
        ("size 6", "did you mean `grid`?"),
        ("killer 7: r1c1 r1c2", "`cage 7: r1c1 r1c2`"),
        ("thermo A1 A2", "needs a cell here, not `a1`"),
        ("given r1c1 = 5", "as in `given 5: r1c1`"),
        ("grid 6*6", "`grid 6x8`"),
        ("r1c1 = 5", "a condition starts with `require`"),
        ("for c in row1: c > 1", "a condition starts with `require`"),
        ("require r1c1 mod 2 = 0", "write `%`"),
        ("require !(r1c1 = 2)", "write `not`"),
        ("require r1c1 ^ 2 = 4", "write `a * a`"),
        ("diagonal // both", "a comment starts with `#`"),
    ] {
        let text = rendered(source);
        assert!(text.contains(fix) && text.matches('×').count() == 1, "{text}");
    }
}

#[test]
fn mistakes_in_the_board() {
    let sources = [
        "# only a comment",
        "grid 6\ndigits 1..6\ngrid 9",
        "grid 6x8",
        "box 2x2",
        "digits 1..8",
        "grid 65",
        "givens {\n1...\n",
    ];
    snapshot!(sources.map(rendered).concat());
}

#[test]
fn mistakes_in_expressions() {
    snapshot!(rendered(
        "require r1c1 == 5
requier r1c1 + r1c2 = 3
require (r1c1 + r1c2 = 3
require sum(r1-3c4-6) = 45
require 2r1c2 = 4
require r1c1 in [1, 2]
require r1c1
require row1 = 45
require count(row1) = 3
require summ(row1) = abs(1, 2)
require sum(row1[1..r1c1]) = 20
require product(cells) = 1
for c in cells: require c != right(c) + 1
for a, b in knight_pair: require a < b
for a, b in cells: require a < b
for c in cells if c > 5: odd c
for i in 1..3: cage i + 1: r1c1
maximize r1c1
minimize r1c2"
    ));
}

#[test]
fn mistakes_in_rules() {
    snapshot!(rendered(
        r#"rule cage(line) { }
rule unused(line) { require sum(lien) = 3 }
rule product(total, group) { require product(group) = total }
product 24: r1c1 r1c2
rule gap(least: a, b) { require abs(a - b) >= least }
gap 2: r1c1..r1c3
rule GAP { }
rule again(line) { again line }
again r1c1
rule twice(line) { cage line line }
twice r1c1 r1c2
for c in cells: grid 9
let n = 3
regex "1(2": r1c1 r1c2
regex "10": r1c1 r1c2
regex "1;2": r1c1 r1c2"#
    ));
}

#[test]
fn a_mistake_causes_no_others() {
    for source in [
        "gird 12\ncage 3: r12c1 r12c2",
        "grid 12x\ngiven 12: r12c1",
        "rule f(a) {\n  require a =\n  require a > 1\n}\nf r1c1",
        "rule f(a) { require b = 1 }\nf r1c1\nfor c in cells: f c",
        "require (r1c1 +\n  * 2 =\n  3)\ndiagonal",
        "thermo r1c1-r1c2,\n  r2c2 |\n  r3c3 r4c4",
        "for c in cells +:\n  require c > 1",
        "for c in cells: cage 3: c c",
    ] {
        assert_eq!(refusal(source).lines().count(), 1, "{source}\n{}", refusal(source));
    }
}

#[test]
fn what_the_lowering_cannot_state_is_refused() {
    assert!(refusal("maximize 1 / (r1c1 - r5c5)").contains("may have no value"));
}
