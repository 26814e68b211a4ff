//! Links and solver strings: what they mean, and when they are refused.

use std::ops::ControlFlow;

use itertools::Itertools;
use serde_json::{Value, json};
use sudokuc::import::{self, Imported, Options};
use sudokuc::{Budget, Engine, Errors, Puzzle};

use crate::grids;
use crate::support::Sandbox;

pub const SOLUTION: [i64; 16] = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];

pub fn load(text: &str) -> Result<Imported, Errors> {
    import::translate(text, &Options::default()).remove(0)?.read(Budget::UNLIMITED)
}

fn packed(text: &str) -> String {
    lz_str::compress_to_base64(text)
}

pub fn solutions(puzzle: &Puzzle) -> Vec<Vec<i64>> {
    let mut all = Vec::new();
    assert!(
        Engine::new(puzzle)
            .solutions(Budget::UNLIMITED, |grid| {
                all.push(grid.digits().to_vec());
                ControlFlow::Continue(())
            })
            .is_proved()
    );
    all.into_iter().sorted().collect()
}

/// Asserts that a text has the solutions of a 4x4 with these statements, and that it has some.
#[track_caller]
pub fn means(text: &str, statements: &str) {
    let imported = load(text).unwrap_or_else(|errors| panic!("{text}: {errors}")).puzzle;
    let expected = solutions(&Puzzle::parse(&format!("grid 4\n{statements}")).unwrap());
    assert!(!expected.is_empty(), "{statements} has no solution");
    assert!(solutions(&imported) == expected, "{}\nis not\n{statements}", imported.source());
}

#[track_caller]
pub fn refused(text: &str, words: &str) {
    let errors = load(text).expect_err(text).to_string();
    assert!(errors.contains(words), "{errors}");
}

pub fn merged(mut base: Value, fields: Value) -> Value {
    base.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    base
}

/// An empty 4x4 of f-puzzles, with more keys.
pub fn fpuzzles(fields: Value) -> String {
    merged(json!({ "size": 4, "grid": vec![vec![json!({}); 4]; 4] }), fields).to_string()
}

/// A grid of f-puzzles whose givens leave only [`SOLUTION`].
pub fn settled() -> Value {
    let cell = |(index, digit): (usize, &i64)| json!({ "value": digit, "given": index % 5 != 0 });
    SOLUTION.iter().enumerate().map(cell).collect_vec().chunks(4).collect()
}

pub fn sudokumaker(fields: Value, constraints: Value) -> String {
    let boxes = json!({ "type": 1, "regions": [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3] });
    let constraints =
        [&[json!({ "type": 0 }), boxes], &constraints.as_array().unwrap()[..]].concat();
    let puzzle =
        merged(json!({ "cells": vec![json!({}); 16], "constraints": constraints }), fields);
    json!({ "formatVersion": "1.5.0", "puzzle": puzzle }).to_string()
}

fn fpuzzles_cases() -> Vec<(String, &'static str)> {
    let line = json!([{ "lines": [["R1C1", "R1C2", "R1C3"]] }]);
    let mut grid = json!(vec![vec![json!({}); 4]; 4]);
    grid[0] = json!([{ "value": "2", "given": true }, { "value": 3 }, { "givenPencilMarks": [1, 3] }, { "centerPencilMarks": [1] }]);
    let mut loose = json!(vec![vec![json!({}); 4]; 4]);
    for (row, column) in [(0, 2), (0, 3), (1, 2), (1, 3)] {
        loose[row][column] = json!({ "region": null });
    }
    let cases = [
        (json!({ "grid": grid }), "given 2: r1c1\ncandidates 1 3: r1c3"),
        (json!({ "diagonal+": true, "diagonal-": false }), "distinct r4c1..r1c4"),
        (
            json!({ "killercage": [{ "cells": ["R1C2", "R2C3"], "value": "4" }, { "cells": ["R3C1", "R4C3"] }] }),
            "cage 4: r1c2 r2c3\ncage r3c1 r4c3",
        ),
        (json!({ "thermometer": line }), "thermo r1c1..r1c3"),
        (json!({ "whispers": line }), "whisper 2: r1c1..r1c3"),
        (
            json!({ "renban": [{ "lines": [["R1C1", "R1C2", "R1C1", "R2C1"]] }] }),
            "renban r1c1 r1c2 r2c1",
        ),
        (
            json!({ "arrow": [{ "cells": ["R1C1"], "lines": [["R1C1", "R1C2", "R2C3"]] }] }),
            "arrow r1c1: r1c2 r2c3",
        ),
        (
            json!({ "littlekillersum": [{ "cell": "R5C1", "direction": "UR", "value": "5" }] }),
            "sum 5: r4c2..r2c4",
        ),
        (
            json!({ "sandwichsum": [{ "cell": "R0C2", "value": "0" }, { "cell": "R1C0" }] }),
            "sandwich 0: col2",
        ),
        (json!({ "xsum": [{ "cell": "R2C5", "value": 5 }] }), "xsum 5: r2c4..r2c1"),
        (
            json!({ "xv": [{ "cells": ["R1C1", "R1C2"], "value": "v" }, { "cells": ["R2C1", "R2C2"] }] }),
            "v r1c1 r1c2",
        ),
        (json!({ "clone": [{ "cells": ["R1C1"], "cloneCells": ["R3C2"] }] }), "clone r1c1 | r3c2"),
        (json!({ "doublearrow": [{ "lines": [["R1C1", "R1C2"]] }] }), ""),
        (json!({ "littlekillersum": [{ "cell": "R5C1", "direction": "UR", "value": "0" }] }), ""),
        (json!({ "metadata": { "antiknight": true } }), "antiknight"),
        (
            json!({ "grid": loose, "regionsumline": [{ "lines": [["R1C1", "R1C3", "R2C2", "R3C3"]] }] }),
            "regions {\naa..\naa..\nbbcc\nbbcc\n}\nequal_sum r1c1 r2c2 | r3c3",
        ),
        (json!({ "rowindexer": [{ "cells": ["R2C1"] }] }), "index row: r2c1"),
        (
            json!({ "ratio": [{ "cells": ["R1C1", "R1C2"], "value": "4" }], "negative": ["foglight"] }),
            "black 4: r1c1 r1c2",
        ),
    ];
    cases.into_iter().map(|(fields, statements)| (fpuzzles(fields), statements)).collect()
}

#[test]
fn fpuzzles_means_what_its_solver_means() {
    fpuzzles_cases().iter().for_each(|(json, statements)| means(json, statements));
}

#[test]
fn rows_stand_in_for_the_boxes_that_a_prime_side_lacks() {
    let line = json!([{ "lines": [["R1C1", "R1C2", "R2C2"]] }]);
    let grid = vec![vec![json!({}); 3]; 3];
    let json = json!({ "size": 3, "grid": grid, "regionsumline": line });
    let expected = Puzzle::parse("grid 3\nrequire r1c1 + r1c2 = r2c2").unwrap();
    assert_eq!(solutions(&load(&json.to_string()).unwrap().puzzle), solutions(&expected));
}

/// A SudokuPad drawing of an empty 4x4 with boxes, with more keys.
pub fn sudokupad(fields: Value) -> String {
    let square = |[r, c]: [usize; 2]| [[r, c], [r, c + 1], [r + 1, c], [r + 1, c + 1]];
    let regions = [[0, 0], [0, 2], [2, 0], [2, 2]].map(square);
    merged(json!({ "cells": vec![vec![json!({}); 4]; 4], "regions": regions }), fields).to_string()
}

#[test]
fn sudokupad_means_what_its_site_means() {
    let cage = |value: &str| json!([{ "cells": [[0, 1], [1, 2]], "value": value, "unique": true }]);
    means(&sudokupad(json!({ "cages": cage("4") })), "cage 4: r1c2 r2c3");
    means(&sudokupad(json!({ "cages": cage("0") })), "cage r1c2 r2c3");
    means(&sudokupad(json!({ "metadata": { "antiknight": true } })), "antiknight");
    means(&sudokupad(json!({ "cages": [{ "value": "antiknight: true" }] })), "antiknight");
    means(&sudokupad(json!({ "cages": [{ "value": "antiking: false" }] })), "");
    refused(&sudokupad(json!({ "cages": cage("A:B") })), "the label `A:B`");
    refused(&sudokupad(json!({ "cells": [[{}, {}], [{}, {}, {}]] })), "2 cells in each row");
}

#[test]
fn a_negative_spares_the_edges_that_have_marks() {
    let clauses = |json: &str| {
        load(json).unwrap().puzzle.clues().iter().map(|c| c.clause.to_string()).join("\n")
    };
    let dot = json!([{ "cells": ["R1C1", "R1C2"], "value": "4" }]);
    assert_eq!(clauses(&fpuzzles(json!({ "nonconsecutive": true }))), "nonconsecutive");
    assert_eq!(
        clauses(&fpuzzles(json!({ "nonconsecutive": true, "ratio": dot }))),
        "negative white\nblack 4: r1c1 r1c2"
    );
}

fn links() -> Vec<String> {
    let fp =
        packed(&fpuzzles(json!({ "killercage": [{ "cells": ["R1C1", "R1C2"], "value": "3" }] })));
    let sm = sudokumaker(
        json!({}),
        json!([{ "type": 301, "cages": [{ "cells": [0, 1], "value": 3 }] }]),
    );
    let boxes = "[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]";
    let cages = r"{ce:[[0,0],[0,1]],v:3,unique:t,c:00ff00},{v:'title: Ann\'s, {a}'}";
    let scl = packed(&format!("{{ce:[[,,,],[,,,],[,,,],[,,,]],re:[{boxes}],ca:[{cages}]}}"));
    let wrapped = fp.as_bytes().chunks(60).map(String::from_utf8_lossy).join("\r\n");
    vec![
        format!("https://www.f-puzzles.com/?load={fp}"),
        format!(
            "f-puzzles.com/?load={}",
            fp.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D")
        ),
        format!("https://f-puzzles.com/?load={}", fp.replace('+', " ")),
        format!("My puzzle\n\nhttps://f-puzzles.com/?load={wrapped}\n\nEnjoy it!"),
        format!("[InternetShortcut]\r\nURL=https://f-puzzles.com/?load={fp}\r\n"),
        format!("Try [this one](https://sudokupad.app/fpuzzles{fp}?setting-nogrid=1)."),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuz{fp}"),
        format!("fpuz{fp}"),
        format!("https://sudokupad.app/puzzle/scl{scl}"),
        format!(
            "https://sudokumaker.app/?puzzle={}",
            lz_str::compress_to_encoded_uri_component(sm.as_str())
        ),
        "https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Shape%7E4x4.Cage~3~R1C1~R1C2".into(),
        "# a comment\n.Shape~4x4\n\n.Cage~3~R1C1\n  ~R1C2".into(),
    ]
}

#[test]
fn a_link_is_read_however_it_arrives() {
    links().iter().for_each(|link| means(link, "cage 3: r1c1 r1c2"));
    assert_eq!(load(&links()[8]).unwrap().puzzle.title.unwrap(), "Ann's, {a}");
    let count =
        Sandbox::new().run(&["count", &links()[0], ".Shape~4x4", "--json"]).exits(0).json_lines();
    assert_eq!([&count[0]["count"], &count[1]["count"]], [48, 288]);
}

#[test]
fn a_file_may_mix_links_and_classics() {
    let text = format!("{0}\n1234000000000000\n{0}", links()[0]);
    let counts = Sandbox::new().pipe(&text, &["count", "-", "--json"]).exits(0).json_lines();
    assert_eq!(counts.iter().map(|answer| &answer["count"]).collect_vec(), [48, 12, 48]);
}

#[test]
fn folded_slashes_are_put_back() {
    let with_title =
        |k: u32| fpuzzles(json!({ "title": format!("{k} \u{ffff}\u{fffe}"), "grid": settled() }));
    let folded = (0..50)
        .map(with_title)
        .filter(|json| packed(json).contains("//") && !packed(json).contains("///"));
    let json = folded.into_iter().next().unwrap();
    let link = format!("https://f-puzzles.com/?load={}", packed(&json).replace("//", "/"));
    assert_eq!(load(&link).unwrap().puzzle.source(), load(&json).unwrap().puzzle.source());
}

#[test]
fn codes_on_one_line() {
    let clauses = |text: &str| {
        load(text).unwrap().puzzle.clues().iter().map(|c| c.clause.to_string()).collect_vec()
    };
    let rows = (1..=9).map(|row| format!("cage 45: r{row}c1..r{row}c9")).collect_vec();
    assert_eq!(clauses(&"j<<<<<<<<".repeat(9)), rows);
    let sumocue = (0..81).map(|cell| if cell < 9 { 45 * 256 } else { cell }).join(":");
    assert_eq!(clauses(&format!("3x3:d:k:{sumocue}:")), ["diagonal", &rows[0]]);
    assert_eq!(clauses(&format!("1.3......{}", "123456789".repeat(80))), ["candidates 1 3: r1c1"]);
    let scf = format!("https://sudokupad.app/scft{}K*xtTwo**Star*", "o".repeat(12));
    assert_eq!(clauses(&scf), ["diagonal", "given 5: r1c1"]);
    assert_eq!(load(&scf).unwrap().puzzle.title.unwrap(), "Two*Star");
    for gap in ["", " "] {
        let givens = format!("6{}", ".".repeat(35));
        let puzzle =
            load(&format!("{givens}{gap}111112122222333334344444555556566666")).unwrap().puzzle;
        assert_eq!(
            (puzzle.board().boxes.len(), puzzle.board().regions.len(), puzzle.clues().len()),
            (0, 6, 1)
        );
    }
    refused(&format!("><{}", &"j<<<<<<<<".repeat(9)[2..]), "points round in a circle");
}

#[test]
fn what_cannot_be_read_says_why() {
    refused("https://f-puzzles.com/?id=abcd1234", "only a short id");
    refused("https://sudokupad.app/scl0123456", "only a short id");
    refused(&links()[0][..90], "damaged or cut short");
    refused(
        &fpuzzles(json!({ "odd": [{ "cell": "R5C1" }] })),
        "in `odd`: expected a cell of the grid",
    );
    refused(&fpuzzles(json!({ "renban": [{}] })), "expected a list of lines");
    refused(&fpuzzles(json!({ "size": 1000 })), "from 1 to 64 cells a side");
    refused(".Cage~7~R1C1~RaC1", "does not have the arguments");
    refused(
        &format!(".NoBoxes{}", ".And.Sandwich~5~R1.End".repeat(30_000)),
        "more than 200000 cells",
    );
    let bomb = packed(&"a".repeat(sudokuc::limits::SOURCE_BYTES + 1));
    refused(&format!("https://f-puzzles.com/?load={bomb}"), "expands to more than 4 MiB");
}

#[test]
fn foreign_text_cannot_become_a_statement() {
    for end in ["\n", "\r", "\r\n", "\u{85}", "\u{2028}", "\"\n", "\\\"\n", "\\"] {
        let text = format!("a{end}given 1: r1c1{end}# \\");
        let json = fpuzzles(json!({ "title": text, "author": text, "ruleset": text, &text: true }));
        let options = Options { ignore_unknown: true, ..Options::default() };
        let translation = import::translate(&json, &options).remove(0).unwrap();
        let puzzle = translation.read(Budget::UNLIMITED).unwrap().puzzle;
        assert!(puzzle.rules.as_ref().unwrap().contains("given 1: r1c1"));
        assert!(puzzle.clues().is_empty() && puzzle.title.unwrap().contains("given 1: r1c1"));
    }
}

#[test]
fn mutated_inputs_never_panic() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut below = |bound: usize| rng.usize(..bound);
    let documents =
        fpuzzles_cases().into_iter().chain(crate::sudokumaker::cases()).map(|case| case.0);
    let strings = crate::iss::CASES.iter().map(|case| format!(".Shape~4x4{}", case.0));
    let codes = [
        "j<<<<<<<<".repeat(9),
        format!("3x3::k:{}", "2305:".repeat(81)),
        "(1,2,3),\n(2,3,4)".into(),
    ];
    let seeds =
        itertools::chain!(documents, strings, codes, links(), grids::spellings()).collect_vec();
    let pieces = [
        "", "0", "1", "9", "-1", "65", "1e30", "é", "│", "\n", "\n\n", ",", ".", "~", "[", "]",
        "\"", " ", "null", "x", "-", "R",
    ];
    let (mut accepted, mut rejected) = (0, 0);
    for _ in 0..12_000 {
        let mut text = seeds[below(seeds.len())].chars().collect_vec();
        for _ in 0..=below(3) {
            let start = below(text.len() + 1);
            let end = text.len().min(start + [0, 1, 1, 1, 9, 200][below(6)]);
            text.splice(start..end, pieces[below(pieces.len())].chars());
        }
        let text: String = text.into_iter().collect();
        let options =
            Options { triples: Some(import::TripleOrder::DigitLast), ..Options::default() };
        for read in import::translate(&text, &options) {
            let labels = read.as_ref().err().into_iter().flat_map(|error| &error.labels);
            labels.for_each(|(span, _)| {
                assert!(text.get(span.start..span.end).is_some(), "{text:?}")
            });
            match read.is_ok_and(|translation| translation.read(Budget::work(100)).is_ok()) {
                true => accepted += 1,
                false => rejected += 1,
            }
        }
    }
    assert!(accepted > 500 && rejected > 500, "{accepted} and {rejected}");
}
