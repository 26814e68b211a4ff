//! What an import cannot read: rules, drawings and words. None of it is dropped in silence.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::formats::{SOLUTION, fpuzzles, load, refused, settled, sudokumaker, sudokupad};
use crate::support::Sandbox;

/// Asserts that a puzzle is refused with these words, and that the converted text has that line.
#[track_caller]
fn is_listed(text: &str, words: &str, line: &str) {
    let sandbox = Sandbox::new().with("puzzle", text);
    sandbox.run(&["solve", "puzzle"]).exits(2).says(words).says("--ignore-unknown");
    let converted =
        sandbox.run(&["convert", "puzzle", "--ignore-unknown"]).exits(0).says(words).out;
    assert!(converted.contains("# Not read: ") && converted.lines().contains(&line), "{converted}");
    sandbox.pipe(&converted, &["solve", "-"]).exits(0);
    let model = sandbox.run(&["compile", "puzzle", "--ignore-unknown"]).exits(0).out;
    assert!(model.contains("\\ Not read: "), "{model}");
}

#[test]
fn each_item_of_fpuzzles_is_listed_with_its_cells() {
    let lines = json!([
        { "lines": [["R1C1", "R1C2"]] },
        { "lines": [["R3C1", "R4C2"], ["R3C1", "R2C2"]], "value": "7" },
    ]);
    let label = json!([{ "cells": ["R1C1"], "value": "<3" }]);
    let broken = "# Not read: the stored solution, which breaks these rules";
    for (fields, words, line) in [
        (json!({ "wormhole": lines }), "the constraint `wormhole`", "# - 7: r3c1 r4c2 | r3c1 r2c2"),
        (json!({ "line": lines }), "several solutions: 2 cosmetic lines", "# - r1c1 r1c2"),
        (json!({ "killercage": label }), "the label `<3`", "# - r1c1"),
        (
            json!({ "cage": [{ "cells": ["R2C2"], "value": "A:B" }] }),
            "1 cosmetic cage",
            "# - A:B: r2c2",
        ),
        (
            json!({ "negative": ["x"] }),
            "negative constraint",
            "# Not read: the negative constraint `x`",
        ),
        (json!({ "solution": SOLUTION, "diagonal-": true }), "stored with the puzzle", broken),
        (json!({ "cage": [{ "value": "solution: 11.............." }] }), "stored with the", broken),
    ] {
        is_listed(&fpuzzles(fields), words, line);
    }
}

#[test]
fn each_item_of_sudokumaker_is_listed_with_its_cells() {
    let groups = json!({ "groups": [{ "cells": [0, 5], "value": "3" }, { "cells": [15] }] });
    let points = json!([[{ "x": 0.5, "y": 1.5 }, { "x": 2, "y": 1.5 }]]);
    for (constraint, words, line) in [
        (
            json!({ "type": 1000, "definition": { "name": "Ropes" }, "input": groups }),
            "the script `Ropes`",
            "# - 3: r1c1 r2c2",
        ),
        (json!({ "type": 777, "cells": [1, 2] }), "the constraint of type 777", "# - r1c2 r1c3"),
        (
            json!({ "type": 200, "solverIgnored": true, "clues": [{ "edge": 1, "value": 2 }] }),
            "which is only drawn",
            "# - 2: r1c1/r1c2",
        ),
        (
            json!({ "type": 406, "groups": [6, 12], "lines": [[0, 1]] }),
            "groups of digits overlap",
            "# - r1c1 r1c2",
        ),
        (
            json!({ "type": 503, "clues": [{ "outerCell": 35, "value": 2 }] }),
            "points at no line",
            "# - 2: r5c5",
        ),
        (
            json!({ "type": 2000, "lines": points, "style": { "color": "#f00" } }),
            "1 cosmetic line",
            "# - #f00: r2c1 r2c2/r2c3",
        ),
        (
            json!({ "type": 2002, "params": [{}, { "text": "Q" }], "symbols": [[3.5, 0.5, 1]] }),
            "1 cosmetic symbol",
            "# - Q: r1c4",
        ),
    ] {
        is_listed(&sudokumaker(json!({}), json!([constraint])), words, line);
    }
    let free = "rows and columns that may repeat digits";
    is_listed(
        &sudokumaker(json!({ "type": "custom" }), json!([])),
        free,
        &format!("# Not read: {free}"),
    );
}

#[test]
fn each_item_of_sudokupad_and_of_a_string_is_listed_with_its_cells() {
    let line = json!([{ "wayPoints": [[0.5, 0.5], [0.5, 3.5]], "color": "#0f0" }]);
    is_listed(&sudokupad(json!({ "lines": line })), "1 line", "# - #0f0: r1c1 r1c4");
    for (items, words, line) in [
        (
            ".Or.~R1C1_1.And.Sum~3~R1C1~R1C2.End.End",
            "`Or`",
            "# - R1C1_1; And; Sum 3 r1c1 r1c2; End",
        ),
        (".SumLine~5~R1C1~R1C2.SumLine~5~R3C1~R3C2", "`SumLine`", "# - 5 r3c1 r3c2"),
        (".Var~A.Sum~5~R1C1~VA", "`Sum` on cells beside the grid", "# - 5 r1c1 VA"),
    ] {
        is_listed(&format!(".Shape~4x4{items}"), words, line);
    }
}

fn notes(fields: Value) -> String {
    load(&fpuzzles(fields)).unwrap().notes.iter().join("\n")
}

#[test]
fn a_drawing_matters_only_if_the_puzzle_needs_more_rules() {
    let line = json!([{ "lines": [["R1C1", "R1C2"]], "fromConstraint": "Renban" }]);
    assert!(notes(json!({ "grid": settled(), "line": line })).contains("1 cosmetic line"));
    assert_eq!(notes(json!({ "line": line, "renban": line, "solution": vec![0; 16] })), "");
    refused(&fpuzzles(json!({ "line": line })), "1 cosmetic line");
}

#[test]
fn words_that_may_be_rules_need_a_proof_or_the_option() {
    for words in [
        "Corners are odd.",
        "Normal sudoku rules apply.\nCorners are odd.",
        "Normal sudoku rules do not apply.",
        "Digits may repeat in a box.",
        "Each row, column and diagonal contains the digits 1 to 4.",
        "Place the digits 0-3 in each row, column and box.",
        "対角線にも同じ数字は入りません。",
        "♞",
        // An export says this, but only of a puzzle that has the rule.
        "Cells that are a knight's move apart differ.",
    ] {
        assert_eq!(notes(json!({ "grid": settled(), "ruleset": words })), "");
        refused(&fpuzzles(json!({ "ruleset": words })), "rules in words cannot be read");
        refused(&sudokumaker(json!({ "comment": words }), json!([])), "has several solutions");
        refused(&sudokupad(json!({ "metadata": { "rules": words } })), "has several solutions");
    }
    let text = fpuzzles(json!({ "ruleset": "Corners are odd." }));
    is_listed(&text, "Corners are odd.", "# Not read: the rules that are only in words");
    refused(&fpuzzles(json!({ "ruleset": "Queens!", "antiking": true })), "has no solution");
}

#[test]
fn words_beside_a_link_or_a_string_may_be_rules_too() {
    let payload = lz_str::compress_to_base64(fpuzzles(json!({})).as_str());
    for puzzle in [format!("https://f-puzzles.com/?load={payload}"), ".Shape~4x4".into()] {
        assert!(load(&format!("Puzzle 7\n\n{puzzle}\n\nEnjoy!")).unwrap().notes.is_empty());
        refused(&format!("Anti-king edition\n\n{puzzle}"), "rules in words");
        refused(
            &format!("{puzzle}\n\nAlso, the four corners are all different."),
            "rules in words",
        );
    }
}

#[test]
fn nothing_above_json_is_dropped() {
    let json = fpuzzles(json!({}));
    refused(&format!("Anti-king edition\n{json}"), "rules in words");
    let text = format!("1234000000000000\n{json}");
    let counts = Sandbox::new().pipe(&text, &["count", "-", "--json"]).exits(0).json_lines();
    assert_eq!(counts.iter().map(|answer| &answer["count"]).collect_vec(), [12, 288]);
}

#[test]
fn the_standard_rules_and_our_own_words_need_no_proof() {
    for words in [
        "• Normal 4×4 Sudoku rules apply",
        "Place the digits 1–4 once in every row, column, and 2x2 box.\r\n\r\nStandard rules.",
        "Fill each empty cell with a digit from 1 to 4. Digits must not repeat in a row, column or box.",
    ] {
        assert_eq!(notes(json!({ "ruleset": words })), "");
    }
    let words = "Classic sudoku.\n\nCells that are a knight's move apart differ.";
    assert_eq!(notes(json!({ "ruleset": words, "antiknight": true })), "");
}

#[test]
fn entered_digits_are_counted_if_the_puzzle_lacks_givens() {
    let mut grid = json!(vec![vec![json!({}); 4]; 4]);
    grid[0] =
        json!([{ "value": 1 }, { "value": "2" }, { "value": 3, "given": true }, { "value": 0 }]);
    assert_eq!(notes(json!({ "grid": grid })), "2 entered digits were not taken as givens");
    assert_eq!(notes(json!({ "grid": settled() })), "");
}

#[test]
fn fog_that_clears_in_another_way_gets_a_note() {
    let notes = |patterns: Value| {
        let json = sudokumaker(json!({}), json!([{ "type": 4001, "patterns": patterns }]));
        load(&json).unwrap().notes.iter().join("")
    };
    assert_eq!(notes(json!([0, 2, 1])), "");
    assert_eq!(notes(json!([0, 4])), "the setter's own way of clearing the fog is not kept");
}
