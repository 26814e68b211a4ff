//! Text that is damaged or enormous gets an error at a place in it, and never a panic or a hang.

use fastrand::Rng;
use sudokuc::Puzzle;

use super::refusal;
use crate::examples;

#[test]
fn what_expands_too_far_is_refused() {
    let lets =
        |line: &str| format!("rule f(a) {{\n{}require sum(a) = 3\n}}\nf r1c1", line.repeat(90));
    let doubling = (0..30).map(|i| format!("rule f{i} {{\nf{0}\nf{0}\n}}\n", i + 1));
    let nested = (0..40).map(|i| format!("rule f{i} {{ f{} }}\n", i + 1));
    for (source, reason) in [
        (
            "for a in cells: for b in cells: for c in cells: for d in cells: require a > 0".into(),
            "steps to write out",
        ),
        ("require sum(1..1000000000000) = 1".into(), "steps to write out"),
        ("grid 64\nfor i in 1..100000: antiknight".into(), "steps to write out"),
        (doubling.collect::<String>() + "rule f30 {}\nf0", "steps to write out"),
        (lets("let a = (a | a)\n"), "steps to write out"),
        (lets("let a = a * a % 7 + 1\n"), "operations deep"),
        (lets("let a = a * a\n"), "larger than"),
        (lets("let a = a\nlet b = a\n"), "names in use"),
        (nested.collect::<String>() + "rule f40 {}\nf0", "nested more than"),
        (format!("require {}1 = 1", "r1c1 / ".repeat(10_000)), "operations deep"),
        (format!("require {}", "(".repeat(10_000)), "nested more than"),
        (format!("require {}1 = 1", "not ".repeat(10_000)), "nested more than"),
        (format!("require row1{} = 1", "[1]".repeat(10_000)), "nested more than"),
        (format!("{}require 1 = 1", "for a in 1: ".repeat(10_000)), "nested more than"),
        (
            "require distinct(a + b for a in cells for b in cells) or r1c1 = 1".into(),
            "into constraints",
        ),
        ("regex \".*1.{30}\": row1".into(), "too large"),
        ("regex \"((.{99}){99}){99}\": row1".into(), "too large"),
    ] {
        let message = refusal(&source);
        assert!(message.contains(reason), "{message}\n{source:.200}");
    }
}

#[test]
fn a_long_chain_is_not_a_deep_one() {
    let source =
        format!("require {}r1c2 > 5{}", "r1c1 + ".repeat(10_000), " or r1c1 = 2".repeat(10_000));
    assert_eq!(Puzzle::parse(&source).unwrap().clues().len(), 1);
}

#[test]
fn damaged_examples_never_panic() {
    let examples = examples::all();
    let sources: Vec<Vec<char>> = examples
        .iter()
        .map(|(_, puzzle)| puzzle.source().lines().filter(|line| !line.starts_with('#')))
        .map(|lines| lines.flat_map(|line| line.chars().chain(['\n'])).collect())
        .collect();
    let strays = [
        "0",
        "-",
        "99",
        "999999999999",
        "(",
        ")",
        "{",
        "}",
        "[",
        "|",
        ":",
        "\"",
        "#",
        "\r",
        "é",
        "..",
        " ",
    ];
    let (rng, mut accepted) = (&mut Rng::with_seed(3), 0);
    for _ in 0..5000 {
        let [mut text, other] = [(); 2].map(|()| sources[rng.usize(..sources.len())].clone());
        for _ in 0..rng.u8(1..=2) {
            // The rules come first, and the maps after them.
            let (at, from) = (rng.usize(..text.len().min(300)), rng.usize(..other.len().min(300)));
            let end = text.len().min(at + rng.usize(..3));
            let patch: Vec<char> = match rng.bool() {
                true => strays[rng.usize(..strays.len())].chars().collect(),
                false => other[from..].iter().copied().take(rng.usize(..12)).collect(),
            };
            text.splice(at..end, patch);
        }
        let text: String = text.into_iter().collect();
        match Puzzle::parse(&text) {
            Ok(_) => accepted += 1,
            Err(errors) => {
                let mut labels = errors.0.iter().flat_map(|error| &error.labels).peekable();
                assert!(labels.peek().is_some(), "{errors}\n{text}");
                assert!(labels.all(|(span, _)| text.get(span.start..span.end).is_some()), "{text}");
            }
        }
    }
    assert!((100..4000).contains(&accepted), "{accepted}");
}
