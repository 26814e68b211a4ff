//! Solvers that are missing, crash, hang or lie, played by shell scripts.
#![cfg(unix)]

use std::fs;
use std::io::{self, BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Output, Stdio};

use serde_json::json;

use crate::support::{Run, Sandbox};

/// Shell commands that print the puzzle's one solution, and a grid that breaks its given.
const RIGHT: &str = "printf 'x_1_1_2 1\\nx_1_2_1 1\\nx_2_1_1 1\\nx_2_2_2 1\\n'";
const WRONG: &str = "printf 'x_1_1_1 1\\nx_1_2_2 1\\nx_2_1_2 1\\nx_2_2_1 1\\n'";

/// A folder with a puzzle, a `PATH` of mocks, and a temporary folder with an awkward name.
struct Bench(Sandbox);

const TEMPORARY: &str = "-t $(m) 'p";

impl Bench {
    fn new() -> Self {
        let sandbox = Sandbox::new().with("p.sudoku", "grid 2\ngiven 2: r1c1");
        fs::create_dir(sandbox.path("bin")).unwrap();
        fs::create_dir(sandbox.path(TEMPORARY)).unwrap();
        Self(sandbox)
    }

    /// Puts a script on `PATH`. In it, `$HERE` is the folder.
    fn with(self, program: &str, script: &str) -> Self {
        self.0.write("script", format!("#!/bin/sh\nPATH=/usr/bin:/bin\n{script}\n"));
        // Another process writes it: a file that any thread's child holds open cannot be run.
        let mut install = Command::new("install");
        install.args(["script", &format!("bin/{program}")]).current_dir(self.0.path(""));
        assert!(install.status().unwrap().success());
        self
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.0.command(&[&["solve", "p.sudoku", "--json"], arguments].concat());
        command.env("PATH", self.0.path("bin")).env("TMPDIR", self.0.path(TEMPORARY));
        command.env("HERE", self.0.path(""));
        command
    }

    fn solve(&self, arguments: &[&str]) -> Run {
        let run = self.command(arguments).output().unwrap().into();
        self.assert_tidy();
        run
    }

    fn assert_tidy(&self) {
        assert_eq!(fs::read_dir(self.0.path(TEMPORARY)).unwrap().count(), 0);
    }

    /// Runs a mock that hangs, as does a child of it, and then calls `then` with sudokuc's process
    /// id. It returns only when all three are gone: they hold a pipe open, which is read to its end.
    fn hang(self, arguments: &[&str], then: impl FnOnce(u32)) -> Output {
        let bench = self.with("mock", "trap '' INT TERM; sleep 999 & echo started >&9; sleep 999");
        let sudokuc = bench.command(&[MOCK, arguments].concat());
        let (pipe, writer) = io::pipe().unwrap();
        // The shell only moves the pipe to a descriptor that every descendant inherits.
        // `env` undoes any `nohup` that the tests run under.
        let child = Command::new("/usr/bin/env")
            .args(cfg!(target_os = "linux").then_some("--default-signal=HUP"))
            .arg("/bin/sh")
            .args(["-c", "exec \"$0\" \"$@\" 9>&0 </dev/null"])
            .arg(sudokuc.get_program())
            .args(sudokuc.get_args())
            .envs(sudokuc.get_envs().filter_map(|(name, value)| Some((name, value?))))
            .current_dir(bench.0.path(""))
            .stdin(writer)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(pipe).lines();
        lines.next();
        then(child.id());
        assert_eq!(lines.count(), 0);
        let output = child.wait_with_output().unwrap();
        bench.assert_tidy();
        output
    }
}

const MOCK: &[&str] = &["--solver-command", "mock {model} {solution}"];

fn run_mock(script: &str) -> Run {
    Bench::new().with("mock", script).solve(MOCK)
}

#[test]
fn a_command_gets_its_words_without_a_shell() {
    let script = format!(
        "grep -q ^ROWS \"$1\" && echo \"$3|$4|$5\" >\"$HERE/got\"; {RIGHT} >\"${{2#out=}}\""
    );
    let bench = Bench::new().with("mock", &script);
    let command = "mock {model} out={solution} '$HOME; a b' * {seconds}";
    let run = bench.solve(&["--solver-command", command, "--format", "mps", "--time-limit", "600"]);
    assert_eq!(run.exits(0).json()["grid"], json!([[2, 1], [1, 2]]));
    assert!(bench.0.read("got").starts_with("$HOME; a b|*|"));
}

#[test]
fn without_a_solution_placeholder_standard_output_is_read() {
    let bench = Bench::new().with("mock", &format!("echo chatter >&2; {RIGHT}"));
    let run = bench.solve(&["--solver-command", "mock {model}", "--solver-log"]).exits(0);
    assert_eq!(run.says("chatter").json()["grid"], json!([[2, 1], [1, 2]]));
}

#[test]
fn a_bad_command_is_refused() {
    let solve = |command| Bench::new().solve(&["--solver-command", command]);
    solve("").exits(2).says("needs {model}");
    solve("mock '{model}").exits(2).says("quote is not closed");
    solve("mock {model} > {solution}").exits(2).says("no shell");
    solve("mock {model} {seconds}").exits(2).says("--time-limit");
    solve("absent {model}").exits(3).says("cannot run `absent`");
}

#[test]
fn a_failure_shows_the_end_of_the_log() {
    run_mock("seq 100000; echo no licence; exit 4")
        .exits(3)
        .says("exit status 4")
        .says("no licence");
    run_mock("exit 0").exits(3).says("ended without writing a solution");
    run_mock(&format!("{RIGHT} >\"$2\"; kill -SEGV $$")).exits(3).says("crashed");
}

#[test]
fn a_lie_gives_no_grid() {
    let run = run_mock(&format!("{WRONG} >\"$2\"")).exits(3).says("breaks this `given`");
    assert_eq!((&run.json()["status"], run.json().get("grid")), (&json!("unknown"), None));
    run_mock("echo 'x_1_1_2 0.5' >\"$2\"").exits(3).says("relaxation");
    run_mock("echo 'Model status' >\"$2\"").exits(3).says("truncated");
}

#[test]
fn a_file_from_an_earlier_run_is_never_read() {
    let bench =
        Bench::new().with("cbc", &format!("{RIGHT} | tee \"$HERE/solution.sol\" >solution.sol"));
    bench.solve(&["--solver", "cbc"]).exits(0);
    bench.with("cbc", "exit 0").solve(&["--solver", "cbc"]).exits(3).says("without writing");
}

#[test]
fn infeasible_after_the_time_limit_is_no_proof() {
    let script = "sleep 0.5; echo 'Integer infeasible - objective value 0' >solution.sol";
    let bench = Bench::new().with("cbc", script);
    // With an objective, the solver is left to finish by itself.
    bench.0.write("p.sudoku", "grid 2\nmaximize r1c1");
    bench.solve(&["--solver", "cbc", "--time-limit", "0.4"]).exits(3).says("time limit");
    assert_eq!(bench.solve(&["--solver", "cbc"]).exits(1).json()["status"], "none");
}

#[test]
fn the_time_limit_ends_a_solver_and_its_children() {
    Run::from(Bench::new().hang(&["--time-limit", "0.5"], |_| ())).exits(3).says("time limit");
}

#[test]
fn a_signal_ends_a_solver_and_its_children() {
    // Ctrl-C, what `kill` sends by default, and a hang-up.
    for signal in [2, 15].into_iter().chain(cfg!(target_os = "linux").then_some(1)) {
        let send = |id| {
            let kill = Command::new("sh").args(["-c", &format!("kill -{signal} {id}")]).status();
            assert!(kill.unwrap().success());
        };
        let output = Bench::new().hang(&[], send);
        assert_eq!(output.status.signal(), Some(signal));
        assert!(output.stdout.starts_with(br#"{"status":"unknown""#));
    }
}

#[test]
fn a_missing_solver_gets_its_install_command() {
    let commands = [
        ("cbc", "apt install coinor-cbc"),
        ("glpk", "apt install glpk-utils"),
        ("highs", "pip install highspy"),
        ("scip", "pip install pyscipopt"),
        ("gurobi", "pip install gurobipy"),
        ("cadical", "apt install cadical"),
        ("kissat", "brew install kissat"),
        ("cpsat", "pip install 'ortools"),
        ("auto", "no solver for this model is installed"),
        ("auto", "apt install cadical"),
    ];
    for bench in [Bench::new(), Bench::new().with("python3", "exit 127")] {
        for (solver, command) in commands {
            bench.solve(&["--solver", solver]).exits(3).says(command);
        }
    }
}

#[test]
fn the_users_options_replace_ours() {
    let script = format!("cp settings.prm \"$HERE\"; {RIGHT} >solution.sol");
    let bench = Bench::new().with("scip", &script);
    bench.solve(&["--solver", "scip"]).exits(0);
    assert_eq!(bench.0.read("settings.prm"), "emphasis: cpsolver\n");
    let options = ["--solver-option", "emphasis=easycip", "--solver-option", "limits/nodes=9"];
    bench.solve(&[&["--solver", "scip"], &options[..]].concat()).exits(0);
    assert_eq!(bench.0.read("settings.prm"), "emphasis: easycip\nlimits/nodes = 9\n");
    bench.solve(&["--solver", "scip", "--solver-option", "a=1\nb=2"]).exits(2).says("NAME=VALUE");
}

#[test]
fn scip_keeps_its_lp_for_an_objective() {
    let script = format!("cp settings.prm \"$HERE\"; {RIGHT} >solution.sol");
    let bench = Bench::new().with("scip", &script);
    bench.0.write("p.sudoku", "grid 2\nmaximize r1c1");
    bench.solve(&["--solver", "scip"]).exits(0);
    assert_eq!(bench.0.read("settings.prm"), "emphasis: default\n");
}

#[test]
fn an_older_solver_runs_without_the_tuning_that_it_lacks() {
    let refuse = "grep rins settings.prm && echo 'getOptionIndex: Option is unknown' && exit 255";
    let bench = Bench::new().with("highs", &format!("{refuse}\n{RIGHT} >solution.sol"));
    bench.solve(&["--solver", "highs"]).exits(0);
    bench
        .solve(&["--solver", "highs", "--solver-option", "rins=1"])
        .exits(2)
        .says("refuses an option");
}

/// Writes that there is no solution, as CBC does.
const INFEASIBLE: &str = "echo 'Infeasible - objective value 0'";

#[test]
fn only_a_run_with_harmless_settings_is_taken_at_its_word() {
    let bench = Bench::new().with("cbc", &format!("{INFEASIBLE} >solution.sol"));
    let with = |option| bench.solve(&["--solver", "cbc", "--solver-option", option]);
    assert_eq!(with("randomseed=3").exits(1).json()["proved_by"], "CBC");
    for option in ["cutoff=-5", "seconds=1", "rand=3"] {
        let answer = with(option).exits(3).says("the built-in engine finds one").json();
        assert_eq!(
            (&answer["status"], &answer["reported"]),
            (&json!("unknown"), &json!("refuted"))
        );
    }
    run_mock(&format!("{INFEASIBLE} >\"$2\"")).exits(3).says("the built-in engine finds one");
}

#[test]
fn a_commands_second_run_proves_uniqueness_only_if_the_engine_agrees() {
    let script = format!("if grep -q exclude \"$1\"; then {INFEASIBLE}; else {RIGHT}; fi");
    let bench = Bench::new().with("mock", &script);
    let ask = |question: &[&str]| {
        let more = ["p.sudoku", "--json", "--solver-command", "bin/mock {model}"];
        bench.0.run(&[question, &more].concat())
    };
    let answer = ask(&["check"]).exits(0).json();
    assert_eq!((&answer["status"], &answer["proved_by"]), (&json!("unique"), &json!("engine")));
    bench.0.write("p.sudoku", "grid 2");
    assert_eq!(ask(&["check"]).exits(3).json()["status"], "unknown");
    ask(&["solve", "--all"]).exits(3).says("at least 1 solution");
}

#[test]
fn an_optimum_under_unknown_settings_is_not_proved() {
    let values = "0 x_1_1_2 1 0\\n1 x_1_2_1 1 0\\n2 x_2_1_1 1 0\\n3 x_2_2_2 1 0\\n";
    let script = format!("printf 'Optimal - objective value 2\\n{values}' >solution.sol");
    let bench = Bench::new().with("cbc", &script);
    let proved = |objective: &str, options: &[&str]| {
        bench.0.write("p.sudoku", format!("grid 2\n{objective}"));
        bench.solve(&[&["--solver", "cbc"], options].concat()).exits(0).json()["proved_best"]
            == true
    };
    assert!(proved("minimize r1c1", &[]));
    assert!(!proved("minimize r1c1", &["--solver-option", "increment=30"]));
    assert!(proved("maximize r1c1", &["--solver-option", "increment=30"]));
    // A solver's tolerances are wider than 1 at this size.
    assert!(!proved("minimize 900000 * r1c1", &[]));
}

#[test]
fn a_refusal_in_the_words_of_cbcs_development_version_is_seen() {
    let bench = Bench::new().with("cbc", "echo 'Unrecognized parameter - nosuch'; exit 1");
    bench.solve(&["--solver", "cbc", "--solver-option", "nosuch=1"]).exits(2).says("refuses");
}

#[test]
fn a_solver_is_found_on_a_relative_path() {
    let bench = Bench::new().with("cbc", &format!("{RIGHT} >solution.sol"));
    Run::from(bench.command(&["--solver", "cbc"]).env("PATH", "bin").output().unwrap()).exits(0);
}

#[test]
fn a_python_stub_that_fails_is_passed_over() {
    let bench = Bench::new().with("python3", "echo 'Python was not found'; exit 49");
    bench.solve(&["--solver", "highs"]).exits(3).says("HiGHS is not installed");
    bench.with("python", &format!("{RIGHT} >solution.sol")).solve(&["--solver", "highs"]).exits(0);
}

#[test]
fn a_backslash_escapes_only_what_needs_it() {
    let bench =
        Bench::new().with("mock", &format!("shift; printf '%s|' \"$@\" >\"$HERE/got\"; {RIGHT}"));
    let command = r#"mock {model} C:\tools\cbc.exe "\\host\a b\c" a\ b \" '\' "" "\$1""#;
    bench.solve(&["--solver-command", command]).exits(0);
    assert_eq!(bench.0.read("got"), r#"C:\tools\cbc.exe|\\host\a b\c|a b|"|\||$1|"#);
}

/// What a SAT solver prints for the puzzle's one solution, and for the other grid of its board.
const SAT: &str = "echo c a banner; echo s SATISFIABLE; echo v -1 2 3 -4 5 -6 -7 8 0; exit 10";
const OTHER_SAT: &str = "echo s SATISFIABLE; echo v 1 -2 -3 4 -5 6 7 -8 0; exit 10";

#[test]
fn a_sat_solver_gets_its_options_in_its_own_spelling() {
    let bench = Bench::new().with("cadical", &format!("echo \"$@\" >\"$HERE/got\"; {SAT}"));
    let options = ["seed=3", "unsat", "c=100"].map(|option| ["--solver-option", option]).concat();
    bench
        .solve(&[&["--solver", "cadical", "--solver-log"], &options[..]].concat())
        .exits(0)
        .says("a banner");
    assert!(bench.0.read("got").ends_with("--seed=3 --unsat -c 100 model.cnf\n"));
}

#[test]
fn a_sat_solver_that_fails_or_lies_gives_no_answer() {
    let run = |script| Bench::new().with("kissat", script).solve(&["--solver", "kissat"]).exits(3);
    run("echo out of memory; exit 1").says("exit status 1").says("out of memory");
    run("echo c a banner").says("without writing");
    run("echo s UNKNOWN").says("stopped before");
    run("echo s SATISFIABLE; echo v -1 2 3").says("truncated");
    run("printf 's UNSATISFIABLE\\n\\377'").says("not UTF-8");
    run("echo s UNSATISFIABLE; kill -SEGV $$").says("crashed");
    run(OTHER_SAT).says("breaks this `given`");
}

#[test]
fn a_harmless_option_cannot_carry_another() {
    let bench = Bench::new().with("python3", "echo 'status: INFEASIBLE' >response.txt");
    let with = |option| bench.solve(&["--solver", "cpsat", "--solver-option", option]);
    assert_eq!(with("random_seed=3").exits(1).json()["proved_by"], "CP-SAT");
    with("random_seed=3,absolute_gap_limit:9").exits(3).says("the built-in engine finds one");
}

#[test]
fn a_format_that_a_solver_cannot_read_is_refused() {
    for (solver, format, words) in [
        ("cbc", "cnf", "CBC cannot read CNF; it reads LP, MPS"),
        ("cadical", "opb", "CaDiCaL cannot read OPB; it reads CNF"),
        ("cpsat", "lp", "CP-SAT cannot read LP; it reads CNF, OPB"),
    ] {
        Bench::new().solve(&["--solver", solver, "--format", format]).exits(2).says(words);
    }
}

#[test]
fn tightening_keeps_the_best_grid_so_far() {
    let solve = |later: &str, more: &[&str]| {
        let script = format!("if mkdir \"$HERE/once\" 2>/dev/null; then {OTHER_SAT}; fi; {later}");
        let bench = Bench::new().with("cadical", &script);
        bench.0.write("p.sudoku", "grid 2\nmaximize r1c1");
        let answer = bench.solve(&[&["--solver", "cadical"], more].concat()).exits(0).json();
        assert_eq!(answer["objective"], 1);
        answer
    };
    assert_eq!(solve("sleep 999", &["--time-limit", "2"])["proved_best"], false);
    assert_eq!(solve("exit 4", &[])["notes"], json!(["`cadical` failed with exit status 4"]));
    assert_eq!(solve("echo s UNSATISFIABLE", &[])["proved_by"], "CaDiCaL");
    assert_eq!(solve("echo s UNSATISFIABLE", &["--solver-option", "x"])["reported"], "refuted");
}

#[test]
fn auto_takes_the_best_solver_that_is_installed_and_says_which() {
    let chosen = |bench: &Bench, more: &[&str]| {
        let run = bench.solve(&[&["--solver", "auto"], more].concat());
        let name = run.json()["solver"].as_str().unwrap().to_owned();
        run.says(&format!("`--solver {name}`"));
        name
    };
    let bench = Bench::new().with("cbc", "exit 1");
    assert_eq!(chosen(&bench, &[]), "cbc");
    let bench = bench.with("python3", "test \"$3\" = ortools");
    assert_eq!(chosen(&bench, &[]), "cpsat");
    let bench = bench.with("kissat", SAT);
    assert_eq!(chosen(&bench, &[]), "kissat");
    let bench = bench.with("cadical", SAT);
    assert_eq!(chosen(&bench, &[]), "cadical");
    assert_eq!(chosen(&bench, &["--format", "opb"]), "cpsat");
    assert_eq!(chosen(&bench, &["--formulation", "integer"]), "cbc");
    bench.solve(&["--solver", "auto", "--solver-option", "seed=1"]).exits(2).says("name one");

    bench.0.write("p.sudoku", "grid 2\nmaximize r1c1");
    assert_eq!(chosen(&bench, &[]), "cpsat");
    // Only CNF takes such a coefficient.
    bench.0.write("p.sudoku", "grid 2\nmaximize 30000000 * r1c1 + r1c2");
    assert_eq!(chosen(&bench, &[]), "cadical");
    assert_eq!(chosen(&bench, &["--limit", "1"]), "cadical");
}

#[test]
fn a_mip_solver_that_runs_out_of_time_names_the_way_out() {
    let bench = Bench::new().with("cbc", "sleep 999").with("cadical", "sleep 999");
    let late = |solver| bench.solve(&["--solver", solver, "--time-limit", "0.1"]).exits(3);
    late("cbc").says("time limit").says("`--solver auto`");
    assert!(!late("cadical").says("time limit").err.contains("auto"));
}
