//! Errors as a user sees them. Each snapshot has sources, each followed by what is said about it.

use insta::assert_snapshot;

use crate::support::{Run, Sandbox};

fn check(source: &str) -> Run {
    Sandbox::new().with("p.sudoku", source).run(&["check", "p.sudoku"])
}

fn shown(status: i32, sources: &[&str]) -> String {
    let show = |source: &&str| format!("{source}\n----\n{}====\n", check(source).exits(status).err);
    sources.iter().map(show).collect()
}

#[test]
fn json_gives_each_error_a_code() {
    let deep = format!("require {}1{} = 1", "(".repeat(500), ")".repeat(500));
    for (statement, code) in [
        ("cage 3: r1c1 @", "syntax"),
        ("diagonl", "unknown_keyword"),
        ("require total = 3", "unknown_name"),
        ("white r1c1", "usage"),
        ("same r1c1", "usage"),
        ("require row1 + 1 = 3", "expression"),
        ("rule odd_one(c) { require row1 = c }\nodd_one r1c1", "expression"),
        ("box 3x3", "board"),
        ("givens {\n1...\n....\n}", "map"),
        ("cage 3: r1c1 r5c2", "off_board"),
        ("for c in row1: white c r9c9", "off_board"),
        ("given 7: r1c1", "not_a_digit"),
        ("givens {\n7...\n....\n....\n....\n}", "not_a_digit"),
        ("cage 3: r1c1 r1c1", "repeated"),
        ("grid 4", "repeated"),
        ("sum 99999999999999999999: r1c1", "limit"),
        ("digits 1..999", "limit"),
        (&deep, "limit"),
    ] {
        let sandbox = Sandbox::new().with("p.sudoku", format!("title \"T\"\ngrid 4\n{statement}"));
        let answer = sandbox.run(&["solve", "p.sudoku", "--json"]).exits(2).json();
        assert_eq!(answer["codes"], serde_json::json!([code]), "{statement}: {answer}");
    }
}

#[test]
fn json_tells_a_missing_file_from_a_damaged_import() {
    let row = "1.".repeat(40) + ".";
    let sandbox = Sandbox::new().with("list.txt", format!("{row}\n{}\n", &row[..70]));
    for (input, code) in [
        ("none.sudoku", "io"),
        ("https://f-puzzles.com/?load=N4Ig", "import"),
        ("list.txt", "import"),
    ] {
        let answers = sandbox.run(&["solve", input, "--json"]).exits(2).json_lines();
        assert_eq!(answers.last().unwrap()["codes"], serde_json::json!([code]), "{input}");
    }
}

#[test]
fn near_misses() {
    assert_snapshot!(shown(
        2,
        &[
            "diagonl",
            "cage 15 r1c1 r1c2",
            "thermo r1c1-r1c5",
            "thermo r1c1..r2c5",
            "candidates 135: r1c1",
            "given {\n  1...\n  ....\n  ....\n  ....\n}",
        ]
    ));
}

#[test]
fn broken_syntax() {
    assert_snapshot!(shown(
        2,
        &[
            "# only a comment",
            "cage 3:",
            "title \"open",
            "givens {\n  1234",
            "cage 3: r1c1 @",
            "require (r1c1 + = 3"
        ]
    ));
}

#[test]
fn cells_and_arguments() {
    assert_snapshot!(shown(
        2,
        &[
            "grid 4\ncage 3: r1c1 r5c2",
            "cage 3: r0c1 r1c2",
            "cage 10: r1c1 r1c2 r1c1",
            "given 12: r1c1",
            "white r1c1",
            "sum r1c1 r1c2",
            "diagonal mian",
            "distinct box10",
        ]
    ));
}

#[test]
fn boards_and_maps() {
    assert_snapshot!(shown(
        2,
        &[
            "grid 6\ndiagonal\ngrid 9",
            "grid 65",
            "grid 6\nbox 4",
            "grid 4x6",
            "givens {\n  1234\n  12.\n  ....\n  ....\n}",
            "killer {\n  aabb\n  ....\n  ....\n  ....\n  a=3\n}",
        ]
    ));
}

#[test]
fn several_errors_in_one_run() {
    assert_snapshot!(shown(
        2,
        &["grid 6\nantinight\ncage 7 r1c1 r1c2\nodd r1c1\nrenban r6c6 r7c7"]
    ));
}

#[test]
fn clashes() {
    assert_snapshot!(shown(
        1,
        &[
            "givens {\n  1 . . 1\n  . 2 . .\n  . . . .\n  . . . .\n}",
            "cage 2: r1c1 r1c2",
            "little_killer 19: r1c2 r2c1",
            "sandwich 13: row2\nodd r9c9\nsandwich 17: r2c9..r2c1",
            "grid 4\nthermo r1c1..r1c3\n\n\n\n\n\ngiven 3: r1c1",
        ]
    ));
}

#[test]
fn line_breaks_change_no_diagnostic() {
    let source = "grid 4\n\ncage 3: r1c1 r9c9\nthermo";
    for line_break in ["\r\n", "\r"] {
        assert_eq!(check(&source.replace('\n', line_break)).err, check(source).err);
    }
}

#[test]
fn a_long_line_is_cut_around_the_error() {
    let cells = "r1c1 ".repeat(20_000);
    let run = check(&format!("sum 9: {cells}r1c99 {cells}")).exits(2).says("p.sudoku:1:100008");
    assert!(run.err.contains("r1c1 r1c99 r1c1") && run.err.len() < 1000, "{}", run.err);
}

#[test]
fn colour_follows_the_environment() {
    let sandbox = Sandbox::new().with("p.sudoku", "diagonl");
    let has_colour = |variables: &[(&str, &str)]| {
        let mut command = sandbox.command(&["check", "p.sudoku"]);
        command.env_clear().envs(variables.iter().copied());
        command.output().unwrap().stderr.contains(&0x1b)
    };
    assert!(!has_colour(&[]));
    assert!(has_colour(&[("CLICOLOR_FORCE", "1")]));
    assert!(!has_colour(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}
