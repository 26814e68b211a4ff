//! Pictures: what they show, what they say, and the commands that write them.

use itertools::Itertools;
use roxmltree::{Document, Node};
use sudokuc::rules::RULES;
use sudokuc::{Cell, Grid, Picture, Puzzle};

use crate::examples;
use crate::support::Sandbox;

const SMALL: &str = "givens {\n1 2 3 4\n3 4 1 2\n2 . 4 3\n4 3 . .\n}";
const BLUE: &str = "#1a5fd0";

/// Asserts that a picture is well-formed and has only finite numbers.
fn checked(picture: Picture) -> String {
    let svg = picture.to_string();
    for node in Document::parse(&svg).unwrap().descendants() {
        for value in node.attributes().map(|attribute| attribute.value()) {
            assert!(
                value == "indefinite" || !(value.contains("NaN") || value.contains("inf")),
                "{value}"
            );
        }
    }
    svg
}

fn draw(source: &str) -> String {
    checked(Picture::new(&Puzzle::parse(source).unwrap()))
}

/// The lines of text whose elements pass a test.
fn texts_where(svg: &str, test: impl Fn(&Node) -> bool) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let lines = document.descendants().filter(|node| node.has_tag_name("text")).filter(test);
    lines
        .map(|line| line.descendants().filter(Node::is_text).filter_map(|t| t.text()).collect())
        .collect()
}

fn texts(svg: &str) -> Vec<String> {
    texts_where(svg, |_| true)
}

fn solved_digits(svg: &str) -> String {
    texts_where(svg, |text| text.attribute("fill") == Some(BLUE)).concat()
}

/// The statements that a picture writes out.
fn quoted(source: &str) -> String {
    texts_where(&draw(source), |text| text.has_attribute("font-family")).join(" ")
}

#[test]
fn snapshots() {
    let areas = "title \"Areas\"\nauthor \"A. Setter\"\ngrid 4\ncage 6: r1c1 r1c2 r2c1\n\
                 contains 1 2: r3-4c3-4\nodd r1c4\ndistinct r2c3 r3c2\nblack r4c1 r4c2\ngiven 3: r2c2";
    insta::assert_snapshot!("areas", draw(areas));
    let lines = "grid 4\nthermo r1c1..r1c3\narrow r4c1: r3c2 r3c3\nrenban r2c4..r4c4\n\
                 little_killer 5: r2c1 r1c2\nsandwich 0: col4";
    insta::assert_snapshot!("lines", draw(lines));
}

#[test]
fn every_rule_shows_and_looks_like_no_other() {
    let pictures = RULES.iter().map(|rule| draw(rule.example.statement));
    assert!(pictures.chain([draw("grid 9")]).all_unique());
}

#[test]
fn every_rule_draws_on_awkward_cells() {
    let lists =
        ["r1c1", "r5c5", "r1c1 r1c1", "r1c1 r9c9", "r2c2 r2c2 r2c2", "r1c1 r3c2 r1c1", "box5"];
    let mut drawn = 0;
    for (rule, cells) in RULES.iter().cartesian_product(lists) {
        let statement = rule.example.statement;
        let head = statement.split_inclusive(':').next().filter(|head| head.ends_with(':'));
        let source = format!("{} {}", head.unwrap_or(rule.keyword), [cells; 12].join(" | "));
        if let Ok(puzzle) = Puzzle::parse(&source) {
            checked(Picture::new(&puzzle));
            drawn += 1;
        }
    }
    assert!(drawn > 150, "{drawn}");
}

#[test]
fn every_example_draws_the_same_twice() {
    for (path, puzzle) in examples::all() {
        assert_eq!(checked(Picture::new(&puzzle)), draw(puzzle.source()), "{}", path.display());
    }
}

#[test]
fn boards_of_every_size_have_their_digits() {
    assert_eq!(texts(&draw("grid 1")), [""; 0]);
    assert_eq!(texts(&draw("grid 64\ngiven 64: r64c64")), ["64"]);
    assert_eq!(texts(&draw("grid 4\ndigits 0..3\ngiven 0: r1c1")), ["0", "Digits: 0 to 3."]);
    assert_eq!(texts(&draw("grid 2x8\nbox none")), ["Digits: 1 to 8."]);
}

#[test]
fn users_text_stays_text() {
    for (written, shown) in [
        ("</title><script>alert(1)</script>", "</title><script>alert(1)</script>"),
        ("a &amp; b & c ]]> <!--", "a &amp; b & c ]]> <!--"),
        ("\\\" onload='x' \\\\", "\" onload='x' \\"),
        ("a\u{1}b\u{1b}c\u{7f}d\u{ffff}", "a b c d\u{fffd}"),
        ("数独 🧩", "数独 🧩"),
    ] {
        let svg = draw(&format!("title \"{written}\"\nauthor \"{written}\"\ngrid 9"));
        assert_eq!(texts(&svg), [shown.to_owned(), format!("by {shown}")]);
    }
}

#[test]
fn a_long_title_wraps() {
    let lines = texts(&draw(&format!("title \"{}\"\ngrid 4", "W".repeat(100))));
    assert_eq!(lines.concat().len(), 100);
    assert!(lines.iter().all(|line| line.len() <= 15), "{lines:?}");
}

#[test]
fn clear_drawings_need_no_statement() {
    for source in [
        "cage 10: r1c1 r1c2\ncage 11: r1c2 r1c3",
        "thermo r1c1..r1c4 | r1c1 r1c2 r2c2",
        "arrow r1c1: r1c2 r1c3 | r1c2 r2c3",
        "renban r2c1..r2c3 | r1c2..r3c2",
        "sandwich 5: row1\nxsum 20: row1\nlittle_killer 9: r1c1..r9c9",
        "little_killer 5: r9c9",
        "clone r1c1 r1c2 | r5c5 r5c6",
    ] {
        assert_eq!(quoted(source), "", "{source}");
    }
}

#[test]
fn a_drawing_that_leaves_doubt_is_written_out() {
    for statement in [
        "white r1c1 r5c5",
        "black 3: r1c1 r2c2 | r4c4 r4c6",
        "thermo r1c1 r1c2 r5c5",
        "zipper r1c1 r1c2 r2c2 r2c1 r1c1",
        "arrow r1c2 r1c1: r2c1..r2c3",
        "sum 9: r1c1 r1c1 r1c2",
        "sandwich 5: r3c3..r3c7",
        "xsum 9: r1c1..r1c5",
        "clone r1c1 r1c2 | r5c6 r5c5",
        "equal_sum r1c1 r1c2 | r1c2 r1c3",
        "table (1 2) (3 4): r1c1 r1c2",
    ] {
        assert_eq!(quoted(statement), statement);
    }
    assert_eq!(quoted("given 1: r1c1\ngiven 2: r1c1"), "given 2: r1c1");
}

#[test]
fn rules_of_ones_own_are_written_out_with_their_definitions() {
    let lines = [
        "rule under(n: cells) { require sum(cells) < n }",
        "under 9: r1c1 r1c2",
        "maximize r1c1",
        "for a in row9: require a != 0",
        "for a in row9: require a != 10",
    ];
    assert_eq!(quoted(&lines.join("\n")), lines.join(" "));
    assert!(texts(&draw(&lines.join("\n"))).contains(&"9*".into()));
}

#[test]
fn built_in_rules_inside_a_definition_keep_their_captions() {
    let shown = texts(&draw("rule both(line) {\nrenban line\nwhisper 2: line\n}\nboth r1c1..r1c4"));
    let names = shown.iter().filter_map(|line| Some(line.split_once(": ")?.0)).collect_vec();
    // The two lines run together, so the whisper is written out beside the definition too.
    assert_eq!(names, ["Renban", "both", "whisper 2", "Whisper", "whisper 2"]);
}

#[test]
fn clues_that_find_no_room_are_written_out() {
    let cages = (2..=6).map(|column| format!("cage r1c1..r1c{column}")).join("\n");
    assert_eq!(quoted(&cages), "cage r1c1..r1c6");
    let tints = (1..=11).map(|row| format!("distinct r{row}c1 r{row}c2")).join("\n");
    assert_eq!(quoted(&format!("grid 12\n{tints}")), "distinct r11c1 r11c2");
}

#[test]
fn each_kind_has_one_caption_and_its_own_colour() {
    let svg = draw("whisper 4: r1c1 r1c2 | r2c1 r2c2\nwhisper 3: r3c1 r3c2");
    let caption = |gap| format!("Whisper: neighbours on the line differ by at least {gap}.");
    assert_eq!(texts(&svg), [caption(4), caption(3)]);
    let document = Document::parse(&svg).unwrap();
    let lines = document.descendants().filter(|node| node.attribute("stroke-width") == Some("13"));
    let colours = lines.map(|line| line.attribute("stroke")).collect_vec();
    assert!(matches!(colours[..], [a, b, c] if a == b && b != c), "{colours:?}");
}

#[test]
fn the_pieces_of_a_cage_share_a_letter() {
    let shown = texts(&draw("cage 9: r1c1 r3c3\ncage r5c5 r7c7"));
    assert_eq!(shown[..4], ["9a", "9a", "b", "b"]);
    assert!(shown[4].starts_with("Split cages:"));
}

#[test]
fn a_cell_shows_the_candidates_that_all_statements_allow() {
    assert_eq!(texts(&draw("candidates 1 2 3: r1c1\ncandidates 4 3 2: r1c1")), ["2 3"]);
}

#[test]
fn only_a_solution_is_drawn_as_one() {
    let puzzle = Puzzle::parse(SMALL).unwrap();
    let grid = Grid::new(puzzle.board().clone(), vec![1; 16]).unwrap();
    assert!(Picture::solved(&puzzle, &grid).is_err());
}

#[test]
fn an_animation_follows_its_order() {
    let puzzle = Puzzle::parse(SMALL).unwrap();
    let digits = vec![1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
    let grid = Grid::new(puzzle.board().clone(), digits).unwrap();
    let order = [Cell::new(0, 0), Cell::new(3, 2), Cell::new(9, 9)];
    let svg = checked(Picture::solved(&puzzle, &grid).unwrap().animated(&order));
    let document = Document::parse(&svg).unwrap();
    let turns = document.descendants().filter_map(|node| {
        let start = node.attribute("keyTimes")?.split(';').nth(1)?;
        Some((start, node.parent()?.attribute("x")?))
    });
    assert_eq!(turns.sorted().map(|turn| turn.1).collect_vec(), ["150", "90", "210"]);
}

#[test]
fn render_writes_the_puzzle_or_its_solution() {
    let sandbox = Sandbox::new().with("p.sudoku", SMALL);
    assert_eq!(sandbox.run(&["render", "p.sudoku"]).exits(0).out, draw(SMALL));
    let run = sandbox.run(&["render", "p.sudoku", "--solution", "-o", "p.svg"]).exits(0);
    assert_eq!(
        (run.out + &run.err, solved_digits(&sandbox.read("p.svg"))),
        ("".into(), "121".into())
    );
    let animated = sandbox.run(&["render", "p.sudoku", "--animate"]).exits(0).out;
    assert_eq!(animated.matches("<animate ").count(), 3);
}

#[test]
fn render_says_when_there_is_not_one_solution() {
    let sandbox = Sandbox::new();
    sandbox.pipe("grid 4", &["render", "-", "--solution"]).exits(0).says("several solutions");
    let broken = "grid 4\ngiven 1: r1c1 r1c2";
    sandbox.pipe(broken, &["render", "-", "--solution", "-o", "p.svg"]).exits(1);
    assert!(sandbox.files().is_empty());
    assert_eq!(texts(&sandbox.pipe(broken, &["render", "-"]).exits(0).out), ["1", "1"]);
}

#[test]
fn solve_and_decode_draw_what_render_does() {
    let rows = ["1234", "3412", "2143", "4321"];
    let ones = (0..16)
        .map(|k| format!("x_{}_{}_{} 1\n", k / 4 + 1, k % 4 + 1, &rows[k / 4][k % 4..][..1]));
    let solution = format!("# Objective value = 0\n{}", ones.collect::<String>());
    let sandbox = Sandbox::new().with("p.sudoku", SMALL).with("p.sol", solution);
    let expected = sandbox.run(&["render", "p.sudoku", "--solution"]).exits(0).out;
    let grid = sandbox.run(&["solve", "p.sudoku"]).exits(0).out;
    assert_eq!(sandbox.run(&["solve", "p.sudoku", "--picture", "a.svg"]).exits(0).out, grid);
    assert_eq!(
        sandbox.run(&["decode", "p.sudoku", "p.sol", "--picture", "b.svg"]).exits(0).out,
        grid
    );
    assert_eq!([sandbox.read("a.svg"), sandbox.read("b.svg")], [expected.as_str(); 2]);
}

#[test]
fn a_picture_that_cannot_be_made_is_refused() {
    let sandbox =
        Sandbox::new().with("p.sudoku", SMALL).with("none.sudoku", "grid 4\ncage 2: r1c1 r1c2");
    sandbox.run(&["render", "p.sudoku", "-o", "p.png"]).exits(2).says("name the file p.svg");
    sandbox.run(&["render", "p.sudoku", "-o", "p.sudoku"]).exits(2).says("also an input");
    sandbox.run(&["solve", "p.sudoku", "--picture", "-"]).exits(2).says("needs a file");
    sandbox
        .run(&["solve", "p.sudoku", "p.sudoku", "--picture", "p.svg"])
        .exits(2)
        .says("one puzzle");
    sandbox.run(&["solve", "p.sudoku", "--all", "--picture", "p.svg"]).exits(2).says("--all");
    sandbox.run(&["solve", "none.sudoku", "--picture", "p.svg"]).exits(1);
    assert_eq!(sandbox.files(), ["none.sudoku", "p.sudoku"]);
}
