//! Writing puzzles: specs for editing, and links and lines that come back as they went.

use std::fs;
use std::ops::ControlFlow;

use itertools::Itertools;
use sudokuc::export::Target;
use sudokuc::{Budget, Cell, Engine, Puzzle, Spec, rules};

use crate::formats::{load, means, solutions};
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
        ("maximize r1c1", "fpuzzles", "an objective"),
    ] {
        assert_eq!(
            Sandbox::new().pipe(text, &["convert", "-", "--to", format]).exits(2).says(words).out,
            ""
        );
    }
}
