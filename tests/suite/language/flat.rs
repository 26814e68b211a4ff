//! A built-in rule inside a `for` or a `rule` is seen by every stage, as if it were written out.

use sudokuc::export::Target;
use sudokuc::{Format, Model, Options, Puzzle};

use super::{clues, parse};
use crate::support::Sandbox;

const LOOPED: &str = "grid 6\nfor c in (r2c1, r5c3): cage 9: c right(c)";

fn lp(puzzle: &Puzzle) -> String {
    let mut text = Vec::new();
    Model::compile(puzzle, &Options::default()).unwrap().write(Format::Lp, &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn rules_come_before_the_conditions_of_their_statement() {
    assert_eq!(clues(LOOPED), ["cage 9: r2c1 r2c2", "cage 9: r5c3 r5c4"]);
    let source = "rule up(a, b) {\n require a + 2 < b\n odd a\n}\n\nup r1c1 r1c2";
    assert_eq!(clues(source), ["odd r1c1", "up r1c1 r1c2"]);
    let puzzle = parse(source);
    assert!(puzzle.clues().iter().all(|clue| puzzle.line(clue.clause.span) == 6));
    let keywords = puzzle.clues().iter().map(|clue| Some(clue.rule()?.keyword));
    assert_eq!(keywords.collect::<Vec<_>>(), [Some("odd"), None]);
}

#[test]
fn a_loop_is_exported_like_its_statements() {
    let link = |source| Target::Fpuzzles.write(&parse(source)).unwrap();
    assert_eq!(link(LOOPED), link("grid 6\ncage 9: r2c1 r2c2 | r5c3 r5c4"));
}

#[test]
fn generating_leaves_looped_clues_alone() {
    for (template, kind) in
        [(LOOPED, "killer"), ("grid 6\nfor c in col2: white c right(c)", "kropki")]
    {
        let sandbox = Sandbox::new().with("t.sudoku", template);
        let run = sandbox.run(&["generate", "t.sudoku", "--clues", kind, "--seed", "3"]);
        let (before, after) = (parse(template), parse(&run.out));
        let (old, new) = after.clues().split_at(before.clues().len());
        assert!(!new.is_empty());
        for (old, new) in itertools::iproduct!(old, new) {
            let shared = old.clause.cells().iter().filter(|c| new.clause.cells().contains(c));
            assert!(shared.count() < if kind == "killer" { 1 } else { 2 }, "{}", run.out);
        }
    }
}

#[test]
fn rows_tell_apart_the_cages_of_one_line() {
    let map = parse("grid 4\nkiller {\n p p q q\n . . . .\n . . . .\n . . . .\n p=4 q=6\n}");
    for (puzzle, names) in [
        (map, [" cage_line7_r1c1_1:", " cage_line7_r1c3_1:"]),
        (parse(LOOPED), [" cage_line2_r2c1_1:", " cage_line2_r5c3_1:"]),
    ] {
        assert!(names.iter().all(|name| lp(&puzzle).contains(name)), "{}", lp(&puzzle));
    }
}
