//! What each command prints for one puzzle, and its exit status.

use std::collections::BTreeSet;

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::support::Sandbox;

const UNIQUE: &str = "grid 4\ngivens {\n  12.4\n  3...\n  ..4.\n  ...1\n}\ncage 3: r1c1 r1c2\n";
const TWO: &str = "givens {\n  1234\n  3412\n  .1.3\n  .3.1\n}\n";
const CLASH: &str = "grid 4\ngiven 4: r4c4\ncage 3: r1c1 r1c2\nodd r3c3\ngiven 2: r1c4\n";

fn solution() -> Value {
    json!([[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]])
}

fn sandbox() -> Sandbox {
    Sandbox::new()
        .with("unique.sudoku", UNIQUE)
        .with("two.sudoku", TWO)
        .with("clash.sudoku", CLASH)
        .with("empty4.sudoku", "grid 4")
        .with("empty9.sudoku", "grid 9")
}

#[test]
fn transcripts() {
    let sandbox = sandbox();
    let transcript = |line: &str| {
        let run = sandbox.run(&line.split(' ').collect::<Vec<_>>());
        format!("$ sudokuc {line}\n{}{}[exit {}]\n\n", run.out, run.err, run.status)
    };
    let lines = [
        "solve unique.sudoku",
        "solve unique.sudoku --brief",
        "solve unique.sudoku --all",
        "solve clash.sudoku",
        "check unique.sudoku",
        "check unique.sudoku --redundant",
        "check clash.sudoku",
        "check unique.sudoku clash.sudoku missing.sudoku",
        "solve unique.sudoku clash.sudoku --full",
        "count empty4.sudoku",
        "count empty4.sudoku --limit 100",
        "count unique.sudoku two.sudoku clash.sudoku",
        "candidates two.sudoku",
        "candidates clash.sudoku",
        "compile unique.sudoku -o model.lp --formulation textbook",
        "compile clash.sudoku -o model.lp",
        "compile unique.sudoku -o model.txt",
        "compile unique.sudoku -o model.lp --format mps",
        "rules cage",
        "rules thermos",
    ];
    assert_snapshot!(lines.map(transcript).concat());
}

#[test]
fn solve_as_json() {
    let answer = sandbox().run(&["solve", "unique.sudoku", "--json"]).exits(0).json();
    assert_eq!((&answer["status"], &answer["grid"]), (&json!("solved"), &solution()));
    assert!(answer["seconds"].is_f64());
    let answer = sandbox().run(&["solve", "clash.sudoku", "--json"]).exits(1).json();
    assert_eq!(answer["status"], "none");
    let answer = sandbox().pipe("cage 3:", &["solve", "-", "--json"]).exits(2).json();
    assert_eq!(answer["status"], "error");
}

#[test]
fn solve_lists_every_solution_once() {
    let run = sandbox().run(&["solve", "empty4.sudoku", "--all", "--brief"]).exits(0);
    assert_eq!(run.out.lines().count(), 288);
    assert_eq!(run.out.lines().collect::<BTreeSet<_>>().len(), 288);
    assert_eq!(run.err, "288 solutions\n");

    let run = sandbox().run(&["solve", "empty9.sudoku", "--limit", "3", "--json"]).exits(0);
    assert_eq!((run.json_lines().len(), run.err.as_str()), (3, "at least 3 solutions\n"));
    sandbox().run(&["solve", "clash.sudoku", "--all"]).exits(1).says("no grid satisfies");
}

#[test]
fn only_solve_heeds_an_objective() {
    let puzzle = format!("{TWO}maximize 10 * r3c1 + 1\n");
    let run = Sandbox::new().pipe(&puzzle, &["solve", "-"]).exits(0);
    assert!(run.out.ends_with("\nobjective 41, proved best\n"), "{}", run.out);
    let answer = Sandbox::new().pipe(&puzzle, &["solve", "-", "--json"]).json();
    assert_eq!((&answer["objective"], &answer["proved_best"]), (&json!(41), &json!(true)));
    assert_eq!(Sandbox::new().pipe(&puzzle, &["count", "-"]).out, "2\n");
    assert_eq!(
        Sandbox::new().pipe(&puzzle, &["check", "-", "--json"]).json()["status"],
        "multiple"
    );
}

#[test]
fn check_marks_where_two_solutions_differ() {
    let run = sandbox().run(&["check", "two.sudoku"]).exits(1);
    let lines: Vec<&str> = run.out.lines().collect();
    assert_eq!(lines[0], "multiple: these two solutions differ in 4 cells, marked *");
    assert_eq!(lines[2], "│  1  2 │  3  4 │   │  1  2 │  3  4 │");
    let halves: BTreeSet<&str> = lines[5].split("   ").collect();
    assert_eq!(halves, BTreeSet::from(["│ *2  1 │ *4  3 │", "│ *4  1 │ *2  3 │"]));

    let answer = sandbox().run(&["check", "two.sudoku", "--json"]).exits(1).json();
    assert_eq!(answer["status"], "multiple");
    assert_eq!(answer["grid"][2][0].as_i64().unwrap() + answer["other"][2][0].as_i64().unwrap(), 6);
}

#[test]
fn check_gives_the_lines_of_a_conflict() {
    let answer = sandbox().run(&["check", "clash.sudoku", "--json"]).exits(1).json();
    assert_eq!(answer["status"], "none");
    assert_eq!((&answer["conflict"], &answer["minimal"]), (&json!([3, 5]), &json!(true)));
}

#[test]
fn check_lists_redundant_clues() {
    let answer = sandbox().run(&["check", "unique.sudoku", "--redundant", "--json"]).json();
    let cage = json!({ "line": 8, "clue": "cage 3: r1c1 r1c2" });
    assert!(answer["redundant"].as_array().unwrap().contains(&cage));
    let run = Sandbox::new().pipe("grid 2\ngiven 1: r1c1", &["check", "-", "--redundant"]);
    assert!(run.exits(0).out.ends_with("every clue is needed\n"));
}

#[test]
fn a_count_says_whether_it_is_exact() {
    let count = |arguments: &[&str], status| {
        let answer =
            sandbox().run(&[&["count", "--json"], arguments].concat()).exits(status).json();
        (answer["count"].as_u64().unwrap(), answer["exact"].as_bool().unwrap())
    };
    assert_eq!(count(&["empty4.sudoku", "--limit", "288"], 0), (288, true));
    assert_eq!(count(&["empty4.sudoku", "--limit", "287"], 0), (287, false));
    assert_eq!(count(&["clash.sudoku"], 1), (0, true));
    assert!(!count(&["empty9.sudoku", "--time-limit", "0.01"], 3).1);
}

#[test]
fn a_time_limit_gives_no_answer() {
    for command in ["solve", "check", "candidates"] {
        let run = Sandbox::new().pipe("grid 64", &[command, "-", "--json", "--time-limit", "1e-9"]);
        assert_eq!(run.exits(3).says("the time limit was reached").json()["status"], "unknown");
    }
    let run =
        sandbox().run(&["solve", "empty9.sudoku", "--all", "--brief", "--time-limit", "0.01"]);
    assert!(run.exits(3).out.ends_with("unknown\n"));
}

#[test]
fn candidates_are_those_of_some_solution() {
    let answer = sandbox().run(&["candidates", "two.sudoku", "--json"]).exits(0).json();
    assert_eq!(answer["candidates"][2], json!([[2, 4], [1], [2, 4], [3]]));
    let wide = "grid 1x2\nbox none\ndigits 1..12\ncandidates 1 2 5 6 7 12: r1c1\ngiven 10: r1c2";
    assert!(Sandbox::new().pipe(wide, &["candidates", "-"]).out.contains("│ 1,2,5-7,12 "));
}

#[test]
fn compile_takes_the_format_from_the_name_or_the_option() {
    let sandbox = sandbox();
    let lp = sandbox.run(&["compile", "unique.sudoku"]).exits(0).out;
    let mps = sandbox.run(&["compile", "unique.sudoku", "--format", "mps"]).exits(0).out;
    assert!(lp.ends_with("End\n") && mps.ends_with("ENDATA\n"));
    for (name, model) in [("m.lp", &lp), ("m.mps", &mps)] {
        assert_eq!(sandbox.run(&["compile", "unique.sudoku", "-o", name]).exits(0).out, "");
        assert_eq!(&sandbox.read(name), model);
    }
    sandbox.run(&["compile", "unique.sudoku", "-o", "m.txt", "--format", "mps"]).exits(0);
    assert_eq!(sandbox.read("m.txt"), mps);
    for name in ["m", "m.LP", "m.lp.old", "m.sudoku"] {
        sandbox.run(&["compile", "unique.sudoku", "-o", name]).exits(2).says("in lower case");
    }
}

#[test]
fn compile_writes_a_contradiction_only_when_told_to() {
    let sandbox = sandbox().with("m.lp", "old");
    sandbox.run(&["compile", "clash.sudoku", "-o", "m.lp"]).exits(1);
    assert_eq!(sandbox.read("m.lp"), "old");
    assert_eq!(sandbox.run(&["compile", "clash.sudoku"]).exits(1).out, "");
    sandbox.run(&["compile", "clash.sudoku", "-o", "m.lp", "--allow-infeasible"]).exits(0);
    assert!(sandbox.read("m.lp").ends_with("End\n"));
}

#[test]
fn compile_excludes_what_solve_printed() {
    let sandbox = sandbox();
    sandbox.write("grid.txt", sandbox.run(&["solve", "unique.sudoku"]).out);
    let rows = |more: &[&str]| {
        let run = sandbox.run(&[&["compile", "two.sudoku"], more].concat()).exits(0);
        run.err.split(' ').nth(2).unwrap().parse::<usize>().unwrap()
    };
    assert_eq!(rows(&["--exclude", "grid.txt"]), rows(&[]) + 1);
    let run = sandbox.pipe("grid 4\ngiven 2: r1c1", &["compile", "-", "--exclude", "grid.txt"]);
    run.exits(2).says("cannot exclude grid.txt");
}

#[test]
fn bad_usage_is_refused() {
    for arguments in [
        &["solve"][..],
        &["solve", "unique.sudoku", "--time-limit", "0"],
        &["solve", "unique.sudoku", "--time-limit", "NaN"],
        &["solve", "unique.sudoku", "--jobs", "0"],
        &["solve", "unique.sudoku", "--presolve"],
        &["solve", "unique.sudoku", "--exclude", "unique.sudoku"],
        &["check", "unique.sudoku", "--formulation", "integer"],
        &["count", "unique.sudoku", "--limit", "0"],
        &["manual", "nothing"],
    ] {
        assert_eq!(sandbox().run(arguments).exits(2).out, "");
    }
    sandbox().run(&["solve", "unique.sudoku", "--time-limit", "1e300"]).exits(0);
}

#[test]
fn the_rule_reference_is_current() {
    let reference = Sandbox::new().run(&["rules", "--markdown"]).exits(0).out;
    let current = reference == include_str!("../../docs/rules.md");
    assert!(current, "run `cargo run -- rules --markdown > docs/rules.md`");
    let list = Sandbox::new().run(&["rules"]).exits(0).out;
    for rule in sudokuc::rules::RULES {
        assert!(
            list.contains(&rule.usage()) && reference.contains(&rule.usage()),
            "{}",
            rule.keyword
        );
    }
}

#[test]
fn every_command_has_examples_a_man_page_completions_and_docs() {
    let sandbox = Sandbox::new();
    let help = sandbox.run(&["--help"]).exits(0).out;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let names = names.filter_map(|line| line.split_whitespace().next());
    let names: Vec<&str> = names.filter(|name| *name != "help").collect();
    assert!(names.contains(&"compile"));
    let completions = sandbox.run(&["completions", "bash"]).exits(0).out;
    for name in names {
        let example = format!("  sudokuc {name}");
        assert!(sandbox.run(&[name, "--help"]).exits(0).out.contains(&example), "{name}");
        assert!(sandbox.run(&["manual", name]).exits(0).out.contains(".SH SYNOPSIS"), "{name}");
        assert!(completions.contains(&format!("sudokuc,{name})")), "{name}");
        assert!(include_str!("../../docs/commands.md").contains(&format!("`{name}")), "{name}");
    }
}

#[test]
#[ignore = "needs cbc"]
fn a_solver_gives_the_engines_answers() {
    let sandbox = sandbox().with("best.sudoku", format!("{TWO}maximize r3c1"));
    let run =
        |arguments: &[&str]| sandbox.run(&[arguments, &["--solver", "cbc", "--json"]].concat());
    assert_eq!(run(&["solve", "unique.sudoku"]).exits(0).json()["grid"], solution());
    assert_eq!(run(&["solve", "best.sudoku", "--format", "mps"]).json()["objective"], 4);
    assert_eq!(run(&["solve", "two.sudoku", "--all"]).exits(0).json_lines().len(), 2);
    assert_eq!(run(&["check", "unique.sudoku"]).exits(0).json()["status"], "unique");
    assert_eq!(run(&["check", "best.sudoku"]).exits(1).json()["status"], "multiple");
    assert_eq!(run(&["check", "clash.sudoku"]).exits(1).json()["conflict"], json!([3, 5]));

    sandbox.write("grid.json", sandbox.run(&["solve", "unique.sudoku", "--json"]).out);
    let other = run(&["solve", "two.sudoku", "--exclude", "grid.json"]).exits(0).json();
    assert_eq!(other["grid"][2], json!([4, 1, 2, 3]));
    run(&["solve", "unique.sudoku", "--exclude", "grid.json"]).exits(1).says("no other solution");
}

#[cfg(unix)]
#[test]
fn a_solver_that_repeats_an_excluded_grid_proves_nothing() {
    let sandbox = Sandbox::new().with("fixed.sol", "x_1_1_1 1\nx_1_2_2 1\nx_2_1_2 1\nx_2_2_1 1\n");
    let fixed = sandbox.path("fixed.sol");
    let command = format!("sh -c 'cp \"$1\" \"$2\"' {{model}} '{}' {{solution}}", fixed.display());
    let run = sandbox.pipe("grid 2", &["check", "-", "--json", "--solver-command", &command]);
    assert_eq!(run.exits(3).says("a grid that its model excludes").json()["status"], "unknown");
}
