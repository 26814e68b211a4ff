//! Lists of puzzles: their order, their spelling, and streams that start or end early.

use std::io::{BufRead, BufReader, Read, Write};

use insta::assert_snapshot;
use itertools::Itertools;
use serde_json::json;

use crate::support::Sandbox;

/// The `k`th of 81 different full grids: shifted rows, with the digits renamed.
pub fn solution(k: usize) -> String {
    let digit = |cell: usize| {
        let (row, column) = (cell / 9, cell % 9);
        let (plain, swapped) = ((3 * row + row / 3 + column + k) % 9, k / 9 % 9);
        1 + if plain == 0 {
            swapped
        } else if plain == swapped {
            0
        } else {
            plain
        }
    };
    (0..81).map(digit).join("")
}

/// That grid without its diagonal, which leaves one blank in each row.
pub fn puzzle(k: usize) -> String {
    solution(k)
        .char_indices()
        .map(|(cell, digit)| if cell % 10 == 0 { '.' } else { digit })
        .collect()
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|k| line(k) + "\n").collect()
}

#[test]
fn answers_keep_the_order_of_the_input() {
    let sandbox = Sandbox::new().with("list.txt", lines(3000, puzzle));
    for jobs in ["1", "2", "7"] {
        let run = sandbox.run(&["solve", "list.txt", "--jobs", jobs]).exits(0);
        assert!(run.out == lines(3000, solution) && run.err.is_empty(), "with {jobs} jobs");
    }
    let run = sandbox.pipe(&lines(3000, puzzle), &["check", "-"]).exits(0);
    assert!(run.out == lines(3000, |k| format!("unique {}", solution(k))));
}

#[test]
fn a_list_is_read_however_it_was_saved() {
    let (list, solved) = (lines(3, puzzle), lines(3, solution));
    let utf16 = format!("\u{feff}{list}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants: [Vec<u8>; 11] = [
        list.replace('\n', "\r\n").into(),
        list.replace('\n', "\r").into(),
        list.replace('\n', "\n\n  \n").into(),
        list.replace('\n', "  7.2 hard\n").into(),
        list.replace('.', "0").into(),
        list.trim_end().into(),
        format!("\u{feff}{list}").into(),
        format!("# three puzzles\n{list}# the end").into(),
        format!("Three easy ones, 2024-01-31\n\n{list}").into(),
        format!("quizzes,solutions\n{}", lines(3, |k| puzzle(k) + "," + &solution(k))).into(),
        utf16,
    ];
    for (index, bytes) in variants.into_iter().enumerate() {
        let run = Sandbox::new().with("list.txt", bytes).run(&["solve", "list.txt"]);
        assert_eq!(run.exits(0).out, solved, "variant {index}");
    }
}

#[test]
fn a_list_may_mix_sizes() {
    let list = format!("{}\n12.43.....4....1\n{}\n", puzzle(0), ".".repeat(36));
    let run = Sandbox::new().pipe(&list, &["count", "-", "--limit", "5"]).exits(0);
    assert_eq!(run.out, "1\n1\nat least 5\n");
    let run = Sandbox::new().pipe(&lines(40, |_| "12.43.....4....1".into()), &["solve", "-"]);
    assert_eq!(run.exits(0).out, lines(40, |_| "1234341221434321".into()));
}

#[test]
fn a_bad_line_is_reported_and_the_rest_go_on() {
    let (short, stranger) = (&puzzle(1)[1..], puzzle(2).replacen('.', "q", 1));
    let clash = puzzle(3).replacen('.', &solution(3)[1..2], 1);
    let list = format!("{short}\n# a comment\n{}\n{stranger}\n{clash}\n{}\n", puzzle(0), puzzle(4));
    let sandbox = Sandbox::new().with("list.txt", list);
    let run = sandbox.run(&["check", "list.txt"]).exits(2);
    assert_snapshot!(run.out + &run.err);

    let answers = sandbox.run(&["check", "list.txt", "--json"]).exits(2).json_lines();
    let found: Vec<_> = answers.iter().map(|a| json!([a["line"], a["status"]])).collect();
    let expected = json!([[1, "error"], [3, "unique"], [4, "error"], [5, "none"], [6, "unique"]]);
    assert_eq!(json!(found), expected);
    assert_eq!(answers[3]["conflict"], json!([5]));
    sandbox.run(&["check", "list.txt", "--full"]).exits(2).says("no grid satisfies these 2 clues");
}

#[test]
fn a_huge_line_is_one_bad_line() {
    let list = format!("{}\n{}\n{}\n", puzzle(0), "7".repeat(5 << 20), puzzle(1));
    let run = Sandbox::new().pipe(&list, &["solve", "-"]).exits(2).says("<stdin>:2:");
    assert_eq!(run.out, format!("{}\nerror\n{}\n", solution(0), solution(1)));
    assert!(run.err.len() < 2000);
}

#[test]
fn several_inputs_are_named_and_give_the_highest_status() {
    let sandbox = Sandbox::new()
        .with("list.txt", lines(2, puzzle))
        .with("none.sudoku", "grid 4\nsum 1: r1c1 r1c2")
        .with("empty.sudoku", "grid 4");
    let run = sandbox.run(&["count", "empty.sudoku", "list.txt", "none.sudoku"]).exits(1);
    assert_eq!(run.out, "empty.sudoku: 288\nlist.txt:1: 1\nlist.txt:2: 1\nnone.sudoku: 0\n");
    let run = sandbox.run(&["count", "missing.sudoku", "none.sudoku", "empty.sudoku"]).exits(2);
    assert_eq!(run.out, "missing.sudoku: error\nnone.sudoku: 0\nempty.sudoku: 288\n");
}

#[test]
fn one_line_in_a_file_or_pasted_gets_a_full_answer() {
    let sandbox = Sandbox::new().with("one.txt", puzzle(0) + "\n");
    for input in ["one.txt", &puzzle(0)] {
        assert!(sandbox.run(&["solve", input]).exits(0).out.contains("│ 1 2 3 │ 4 5 6 │ 7 8 9 │"));
    }
    assert_eq!(sandbox.pipe(&puzzle(0), &["solve", "-"]).exits(0).out, lines(1, solution));
}

#[test]
fn rows_of_a_large_grid_are_not_a_list_of_small_ones() {
    let rows = lines(16, |row| format!("{:.<16}", if row == 0 { "123456789ABCDEFG" } else { "" }));
    for text in [rows.clone(), format!("givens {{\n{rows}}}\n")] {
        let answer = Sandbox::new().pipe(&text, &["solve", "-", "--json"]).exits(0).json();
        assert_eq!(answer["grid"][0][15], 16);
    }
}

#[test]
fn each_line_is_answered_before_the_next_is_written() {
    for jobs in ["1", "3"] {
        let sandbox = Sandbox::new();
        let mut child = sandbox.command(&["solve", "-", "--jobs", jobs]).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for k in 0..100 {
            write!(input, "{}\r\n", puzzle(k)).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), solution(k));
        }
        drop(input);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    let sandbox = Sandbox::new().with("empty.sudoku", "grid 9");
    for inputs in [&["empty.sudoku"][..], &["empty.sudoku", "empty.sudoku"]] {
        let mut child = sandbox.command(&[&["solve", "--all"], inputs].concat()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &[][..]));
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_whole_lines() {
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;

    let sandbox = Sandbox::new().with("list.txt", lines(20_000, puzzle));
    let mut child = sandbox.command(&["solve", "list.txt"]).spawn().unwrap();
    let (mut stdout, mut out) = (child.stdout.take().unwrap(), vec![0; 10_000]);
    stdout.read_exact(&mut out).unwrap();
    // TERM takes the same path as INT, which a shell may have told this process to ignore.
    let kill = format!("kill -TERM {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert_eq!(child.wait().unwrap().signal(), Some(15));
    stdout.read_to_end(&mut out).unwrap();
    assert!(out == lines(out.len() / 82, solution).as_bytes());
}
