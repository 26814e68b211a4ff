//! Writing puzzles: specs for editing, and links and lines that come back as they went.

use std::fs;
use std::ops::ControlFlow;

use itertools::Itertools;
use serde_json::{Value, json};
use sudokuc::export::Target;
use sudokuc::{Budget, Cell, Engine, Puzzle, Spec, rules};

use crate::formats::{SOLUTION, fpuzzles, load, means, solutions, sudokumaker, sudokupad};
use crate::support::Sandbox;

#[test]
fn a_spec_is_laid_out_for_editing() {
    let mut spec = Spec::extending(&Puzzle::parse("# mine\ngrid 4").unwrap());
    let cells = |places: &[usize]| places.iter().map(|k| Cell::new(k / 4, k % 4)).collect_vec();
    spec.add("cage", &[], &cells(&[4, 5, 8, 9]));
    spec.add("odd", &[], &cells(&[15]));
    spec.add("white", &[], &cells(&[0, 1]));
    spec.add("cage", &[10], &cells(&[3, 2, 1, 0]));
    spec.add("thermo", &[], &cells(&[14, 10, 6, 7]));
    spec.add("odd", &[], &cells(&[12]));
    spec.add("white", &[], &cells(&[2, 3]));
    let statements = "odd r4c1 r4c4\n\nwhite r1c1 r1c2 | r1c3 r1c4\n\nthermo r4c3..r2c3 r2c4";
    let killer = "killer {\n  a a a a\n  b b . .\n  b b . .\n  . . . .\n\n  a=10 b=?\n}";
    assert_eq!(spec.to_string(), format!("# mine\ngrid 4\n\n{statements}\n\n{killer}\n"));
}

#[test]
fn convert_keeps_a_native_file_as_it_is() {
    let text = "# mine\ngrid 4\nrule low(c) {\n  require sum(c) < 4  # why not\n}\nlow r1c1 r1c2\n";
    assert_eq!(Sandbox::new().pipe(text, &["convert", "-"]).exits(0).out, text);
}

/// The puzzle after a trip through a format, if the format can express it.
fn round_trip(puzzle: &Puzzle, target: Target) -> Option<Puzzle> {
    let text =
        target.write(puzzle).inspect_err(|e| assert!(e.to_string().contains("cannot express")));
    Some(load(&text.ok()?).unwrap().puzzle)
}

#[test]
fn every_rule_comes_back_from_a_link_or_is_refused() {
    let mut refused = Vec::new();
    for rule in rules::RULES {
        let puzzle = Puzzle::parse(rule.example.statement).unwrap();
        let Some(back) = round_trip(&puzzle, Target::Fpuzzles) else {
            refused.push(rule.keyword);
            continue;
        };
        let cells = Puzzle::parse(&format!("palindrome {0} {0}", rule.example.cells)).unwrap();
        for (digits, is_allowed) in [(rule.example.allows, true), (rule.example.forbids, false)] {
            let digits = digits.split(' ').map(|digit| digit.parse().unwrap());
            let mut engine = Engine::new(&back);
            engine.set_givens(
                &cells.clues()[0].clause.cells().iter().copied().zip(digits).collect_vec(),
            );
            let mut found = false;
            engine.solutions(Budget::UNLIMITED, |grid| {
                found = puzzle.verify(&grid).is_ok();
                assert!(found, "{} came back as\n{}", rule.keyword, back.source());
                ControlFlow::Break(())
            });
            assert_eq!(found, is_allowed, "{} came back as\n{}", rule.keyword, back.source());
        }
    }
    let sets = "antitaxicab global_entropy sum counting_circles same equal_sum table";
    assert_eq!(refused.join(" "), format!("{sets} regex hidden_skyscraper numbered_room"));
}

#[test]
fn every_example_keeps_its_solutions_in_every_format_that_can_express_it() {
    let folders = ["examples", "examples/variants"]
        .map(|name| format!("{}/{name}", env!("CARGO_MANIFEST_DIR")));
    let files = folders
        .iter()
        .flat_map(|folder| fs::read_dir(folder).unwrap())
        .map(|entry| entry.unwrap().path());
    let mut trips = 0;
    for path in files.filter(|path| path.extension().is_some_and(|extension| extension == "sudoku"))
    {
        let puzzle = Puzzle::parse(&fs::read_to_string(&path).unwrap()).unwrap();
        for back in [Target::Line, Target::Fpuzzles, Target::SudokuPad]
            .iter()
            .filter_map(|&t| round_trip(&puzzle, t))
        {
            assert_eq!(solutions(&back), solutions(&puzzle), "{}", path.display());
            trips += 1;
        }
    }
    assert!(trips >= 20, "{trips}");
}

#[test]
fn boards_come_back_from_links() {
    for board in [
        "box none",
        "box 1x4",
        "regions {\naaab\ncabb\nccdb\ncddd\n}",
        "box 2\nregions {\n.aa.\n.aa.\n....\n....\n}",
    ] {
        means(
            &Target::SudokuPad.write(&Puzzle::parse(&format!("grid 4\n{board}")).unwrap()).unwrap(),
            board,
        );
    }
}

#[test]
fn an_export_refuses_what_would_change_its_meaning() {
    for (text, format, words) in [
        ("cage 3: r1c1 r1c2", "line", "one line cannot express this `cage`"),
        ("grid 6\nbox 3x2", "line", "cannot express this board"),
        ("digits 0..8", "fpuzzles", "cannot express this board"),
        ("nonconsecutive\nblack r1c1 r1c2", "fpuzzles", "a dot is an exception"),
        ("negative x", "fpuzzles", "only for X and V together"),
        ("sum 9: r1c1 r5c6", "sudokupad", "cannot express this `sum`"),
        ("white r1c1 r1c3", "sudokupad", "share an edge"),
        ("require r1c1 > 3", "sudokupad", "cannot express this `require`"),
        (
            "grid 4\nregions {\naa..\naa..\n....\n....\n}\nregion_sum r1c2 r1c3",
            "fpuzzles",
            "in no region",
        ),
        ("maximize r1c1", "fpuzzles", "an objective"),
    ] {
        assert_eq!(
            Sandbox::new().pipe(text, &["convert", "-", "--to", format]).exits(2).says(words).out,
            ""
        );
    }
}

/// The JSON in the link that a puzzle becomes.
fn exported(puzzle: &Puzzle) -> Value {
    let link = Target::Fpuzzles.write(puzzle).unwrap();
    let units = lz_str::decompress_from_base64(link.trim().split_once('=').unwrap().1).unwrap();
    serde_json::from_str(&String::from_utf16(&units).unwrap()).unwrap()
}

#[test]
fn a_link_that_is_written_again_keeps_its_rules_text_and_fog() {
    let words = "Say \"cheese\" \\ # 1\n\n  See sudokupad.app/abc";
    let given = |index: usize| json!({ "value": SOLUTION[index], "given": true });
    let cells = (0..16).map(given).collect_vec();
    let rows = cells.chunks(4).collect_vec();
    let lights = json!([{ "type": 4000, "cells": [15, 0, 1] }, { "type": 4000, "cells": [4, 5] }]);
    let lamp = json!([{ "cells": [[0, 0]], "value": "FOW" }]);
    for site in [
        fpuzzles(
            json!({ "grid": rows, "ruleset": words, "fogofwar": ["R1C1"], "foglight": ["R4C4"] }),
        ),
        sudokumaker(json!({ "cells": cells, "comment": words }), lights),
        sudokupad(
            json!({ "cells": rows, "metadata": { "rules": words }, "cages": lamp, "foglight": [[3, 3]] }),
        ),
    ] {
        let converted = Sandbox::new().pipe(&site, &["convert", "-"]).exits(0).out;
        assert!(sudokuc::import::is_native(&converted), "{converted}");
        let json = exported(&Puzzle::parse(&converted).unwrap());
        assert_eq!(json["ruleset"], words);
        assert_eq!(json["foglight"], json!(["R1C1", "R1C2", "R2C1", "R2C2", "R4C4"]));
    }
}

#[test]
fn marks_are_explained_once_below_the_rules_text() {
    let text = "grid 4\nfog\nrules \"Normal sudoku rules apply, twice over.\"\nodd r1c1";
    let first = exported(&Puzzle::parse(text).unwrap());
    let ruleset = "Normal sudoku rules apply, twice over.\n\nA grey circle holds an odd digit.";
    assert_eq!((&first["ruleset"], &first["foglight"]), (&json!(ruleset), &json!([])));
    let again = Sandbox::new().pipe(&first.to_string(), &["convert", "-", "--ignore-unknown"]);
    assert_eq!(exported(&Puzzle::parse(&again.exits(0).out).unwrap()), first);
}

#[test]
fn what_an_export_says_is_no_rule_in_words() {
    for statements in [
        "fog r1c1",
        "clone r1c1 | r2c3 | r3c2",
        "same r1c1 | r2c3",
        "candidates 1: r1c1\ncandidates 1 2 3 4: r1c2",
        "whisper 3: r1c1 r1c2\nwhisper 1: r3c1 r3c2\ngreater r4c3 r4c4",
    ] {
        let puzzle = Puzzle::parse(&format!("grid 4\n{statements}")).unwrap();
        means(&Target::Fpuzzles.write(&puzzle).unwrap(), statements);
    }
    let negative = Puzzle::parse("negative white").unwrap();
    assert!(round_trip(&negative, Target::Fpuzzles).is_some());
}

#[test]
fn a_whisper_that_the_user_script_lacks_is_drawn_under_a_name_that_it_leaves_alone() {
    let text = (3..=6).map(|gap| format!("whisper {gap}: r{gap}c1 r{gap}c2")).join("\n");
    let json = exported(&Puzzle::parse(&text).unwrap());
    let field = |key: &str, field: &str| {
        json[key].as_array().unwrap().iter().map(|item| item[field].as_str().unwrap()).join(", ")
    };
    assert_eq!(field("whispers", "value"), "3, 4, 5, 6");
    let names = "Other Whispers, Dutch Whispers, German Whispers, Other Whispers";
    assert_eq!(field("line", "fromConstraint"), names);
}

#[test]
fn rules_and_fog_change_no_model_and_give_way_to_a_rule_of_that_name() {
    let model = |text: &str| Sandbox::new().pipe(text, &["compile", "-"]).exits(0).out;
    let plain = "grid 4\ncage 3: r1c1 r1c2\n";
    let shown =
        format!("{plain}RULES \"a\",\n  \"\" \"b\"\nfog r2c2 row1\nrules \"c\"\nfog r1c1\n");
    assert_eq!(model(&shown), model(plain));
    let puzzle = Puzzle::parse(&shown).unwrap();
    assert_eq!(puzzle.rules.unwrap(), "a\n\nb\nc");
    assert_eq!(puzzle.fog.unwrap().iter().join(" "), "r1c1 r1c2 r1c3 r1c4 r2c2");

    let own = "grid 4\nfog r1c1\nrules\nrule fog(c) { odd c }\nrule rules { given 3: r1c1 }";
    let puzzle = Puzzle::parse(own).unwrap();
    assert_eq!((solutions(&puzzle).len(), puzzle.rules, puzzle.fog), (72, None, None));

    for (text, words) in [
        ("rules r1c1", "this is not how `rules` is written"),
        ("rules \"open", "no closing quote"),
        ("fog 3: r1c1", "this is not how `fog` is written"),
        ("grid 4\nfog r5c1", "there is no row 5"),
    ] {
        assert!(Puzzle::parse(text).unwrap_err().to_string().contains(words), "{text}");
    }
}

#[test]
fn one_line_says_what_it_has_no_place_for() {
    let run = Sandbox::new().pipe("grid 4\nfog\ngiven 3: r1c2", &["convert", "-", "--to", "line"]);
    assert_eq!(run.exits(0).says("no place for a rules text or for fog").out, ".3..............\n");
}
