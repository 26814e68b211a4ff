//! Every real solver on each format that it reads. `tests/run` installs them.

use std::process::Command;

use itertools::{Itertools, iproduct};
use serde_json::Value;
use sudokuc::solve::external::{External, Known, Program};
use sudokuc::solve::{self, Answer, Claim, Query, Solver};
use sudokuc::{Budget, Engine, Grid, Puzzle};

use crate::support::{Run, Sandbox};

const KILLER: &str = include_str!("../../examples/killer.sudoku");

/// Starts at 0, which solvers leave out of their files, and needs flows and digit sets.
const SMALL: &str = "title \"End\"
grid 4
digits 0..3
cage 4: r1c1 r1c2
thermo r2c1 r3c1 r4c2
sum 4: r1c4 r2c3 r4c1
";

/// This has no solution, which only a search shows.
const IMPOSSIBLE: &str = "grid 4\nantiking";

const OBJECTIVES: [&str; 2] = [
    "grid 4\ncage 5: r1c1 r2c1\nmaximize 7 + r1c1 * r4c4 - abs(r2c2 - r3c3) + 2 * sum(r1c4..r4c1)",
    "grid 4\ndigits 0..3\nminimize 100000 * (r1c1 + 1) + 10 * r2c3 - r3c2 - 50",
];

fn solve(source: &str, arguments: &[&str]) -> Run {
    Sandbox::new().pipe(source, &[&["solve", "-", "--json"], arguments].concat())
}

fn assert_agrees_with_the_engine(known: Known) {
    let solver = &known.name().replace('-', "").to_lowercase();
    let formats = known.formats().iter().map(|it| format!("{it:?}").to_lowercase()).collect_vec();
    for format in &formats {
        let has_integers = ["lp", "mps"].contains(&format.as_str());
        for formulation in
            ["strong", "textbook"].into_iter().chain(has_integers.then_some("integer"))
        {
            assert_answers_small_puzzles(&[
                "--solver",
                solver,
                "--format",
                format,
                "--formulation",
                formulation,
            ]);
        }
        let arguments =
            ["--solver", solver, "--format", format, "--presolve", "--time-limit", "600"];
        assert_eq!(solve(KILLER, &arguments).exits(0).json()["grid"], killer_grid());
        assert_eq!(solve(IMPOSSIBLE, &arguments).exits(1).json()["status"], "none");
    }
    let all =
        |arguments: &[&str]| solve(SMALL, &[&["--all"], arguments].concat()).json_lines().len();
    assert_eq!(all(&["--solver", solver]), all(&[]));
    let unknown = ["--solver", solver, "--solver-option", "no_such_option=1"];
    solve(SMALL, &unknown).exits(2).says("refuses an option");
}

fn assert_answers_small_puzzles(arguments: &[&str]) {
    assert_eq!(solve(SMALL, arguments).exits(0).json()["status"], "solved");
    assert_eq!(solve(IMPOSSIBLE, arguments).exits(1).json()["status"], "none");
    for source in OBJECTIVES {
        let (ours, theirs) = (solve(source, &[]).json(), solve(source, arguments).exits(0).json());
        assert!(ours["objective"].is_i64() && ours["objective"] == theirs["objective"], "{theirs}");
        assert_eq!(theirs["proved_best"], true, "{arguments:?}");
    }
}

fn killer_grid() -> Value {
    solve(KILLER, &[]).exits(0).json()["grid"].clone()
}

#[test]
#[ignore = "needs cbc"]
fn cbc_agrees_with_the_engine() {
    assert_agrees_with_the_engine(Known::Cbc);
}

#[test]
#[ignore = "needs glpsol"]
fn glpk_agrees_with_the_engine() {
    assert_agrees_with_the_engine(Known::Glpk);
}

#[test]
#[ignore = "needs highs or highspy"]
fn highs_agrees_with_the_engine() {
    assert_agrees_with_the_engine(Known::Highs);
}

#[test]
#[ignore = "needs scip or pyscipopt"]
fn scip_agrees_with_the_engine() {
    assert_agrees_with_the_engine(Known::Scip);
}

#[test]
#[ignore = "needs gurobi_cl or gurobipy"]
fn gurobi_agrees_with_the_engine() {
    assert_agrees_with_the_engine(Known::Gurobi);
}

#[test]
#[ignore = "needs cadical"]
fn cadical_agrees_with_the_engine() {
    assert_agrees_with_the_engine(Known::Cadical);
}

#[test]
#[ignore = "needs kissat"]
fn kissat_agrees_with_the_engine() {
    assert_agrees_with_the_engine(Known::Kissat);
}

#[test]
#[ignore = "needs ortools"]
fn cp_sat_agrees_with_the_engine() {
    assert_agrees_with_the_engine(Known::CpSat);
}

#[test]
#[ignore = "needs minisat and clasp"]
fn commands_that_read_cnf_or_opb_agree_with_the_engine() {
    for (format, command) in
        [("cnf", "minisat {model} {solution}"), ("cnf", "clasp {model}"), ("opb", "clasp {model}")]
    {
        assert_answers_small_puzzles(&["--format", format, "--solver-command", command]);
    }
}

#[test]
#[ignore = "needs cadical, kissat and ortools"]
fn solvers_that_learn_clauses_prove_the_killer_unique() {
    for (solver, name) in [("auto", "CaDiCaL"), ("kissat", "Kissat"), ("cpsat", "CP-SAT")] {
        let run = Sandbox::new().pipe(KILLER, &["check", "-", "--json", "--solver", solver]);
        let answer = run.exits(0).json();
        assert_eq!((&answer["grid"], &answer["proved_by"]), (&killer_grid(), &name.into()));
    }
}

/// Runs a solver as a person would.
fn by_hand(sandbox: &Sandbox, program: &str, arguments: &[&str]) {
    let output = Command::new(program).args(arguments).current_dir(sandbox.path("")).output();
    Run::from(output.unwrap()).exits(0);
}

#[test]
#[ignore = "needs gurobipy"]
fn gurobi_solves_the_killer_and_proves_it_unique() {
    const SCRIPT: &str = "import sys, gurobipy
model = gurobipy.read(sys.argv[1])
model.optimize()
for name in sys.argv[2:]: model.write(name)";
    for model in ["killer.lp", "killer.mps"] {
        let sandbox = Sandbox::new().with("killer.sudoku", KILLER);
        let decode = |file| sandbox.run(&["decode", "killer.sudoku", file, "--json"]);
        sandbox.run(&["compile", "killer.sudoku", "-o", model]).exits(0);
        by_hand(&sandbox, "python3", &["-c", SCRIPT, model, "first.sol", "first.json"]);
        assert_eq!(decode("first.sol").exits(0).json()["grid"], killer_grid());
        assert_eq!(decode("first.json").exits(0).json()["grid"], killer_grid());

        sandbox.run(&["compile", "killer.sudoku", "-o", model, "--exclude", "first.sol"]).exits(0);
        by_hand(&sandbox, "python3", &["-c", SCRIPT, model, "second.json"]);
        assert_eq!(decode("second.json").exits(1).json()["status"], "none");
    }
}

#[test]
#[ignore = "needs cbc, glpsol and highspy"]
fn every_style_of_solution_file_decodes() {
    const SCRIPT: &str = "import sys, highspy
solver = highspy.Highs()
solver.readModel(sys.argv[1])
solver.run()
for style in range(-1, 5): solver.writeSolution(f'highs{style}.sol', style)";
    for (model, formulation) in iproduct!(["m.lp", "m.mps"], ["strong", "integer"]) {
        let sandbox = Sandbox::new().with("p.sudoku", format!("{SMALL}maximize r3c2 - r1c3"));
        sandbox.run(&["compile", "p.sudoku", "-o", model, "--formulation", formulation]).exits(0);
        by_hand(&sandbox, "python3", &["-c", SCRIPT, model]);
        let format = if model == "m.lp" { "--lp" } else { "--freemps" };
        by_hand(&sandbox, "glpsol", &[format, model, "-o", "report.sol", "-w", "raw.sol"]);
        for style in ["normal", "integer", "special", "rows", "all", "csv"] {
            let file = format!("cbc-{style}.sol");
            by_hand(
                &sandbox,
                "cbc",
                &[model, "-solve", "-printingOptions", style, "-solution", &file],
            );
        }
        let best = sandbox.run(&["solve", "p.sudoku", "--json"]).json()["objective"].clone();
        let files =
            Vec::from_iter(sandbox.files().into_iter().filter(|file| file.ends_with(".sol")));
        assert_eq!(files.len(), 14);
        for file in files {
            let run = sandbox.run(&["decode", "p.sudoku", &file, "--model", model, "--json"]);
            let answer = run.exits(0).json();
            let found = (&answer["objective"], answer.get("notes"));
            assert_eq!(found, (&best, None), "{file} of {model}, {formulation}");
        }
    }
}

#[test]
#[ignore = "needs cadical and dratify"]
fn a_checker_verifies_the_proof_of_uniqueness() {
    const SCRIPT: &str = "import sys, dratify
formula = dratify.parse_dimacs(open(sys.argv[1]).read())
result = dratify.check_proof(formula, open('proof.drat').read())
assert (result.ok and result.reached_empty) == (sys.argv[1] == 'rest.cnf')";
    let sandbox = Sandbox::new().with("p.sudoku", KILLER);
    sandbox.write("first.txt", sandbox.run(&["solve", "p.sudoku"]).exits(0).out);
    sandbox.run(&["compile", "p.sudoku", "-o", "all.cnf"]).exits(0);
    sandbox.run(&["compile", "p.sudoku", "--exclude", "first.txt", "-o", "rest.cnf"]).exits(0);
    let mut cadical = Command::new("cadical");
    cadical.args(["-q", "--no-binary", "rest.cnf", "proof.drat"]).current_dir(sandbox.path(""));
    Run::from(cadical.output().unwrap()).exits(20);
    // The same proof must fail for the model that still has the solution.
    for model in ["rest.cnf", "all.cnf"] {
        by_hand(&sandbox, "python3", &["-c", SCRIPT, model]);
    }
}

/// A solver that cannot optimise, so that the bound is tightened for it.
struct Satisfier(External);

impl Solver for Satisfier {
    fn puzzle(&self) -> &Puzzle {
        self.0.puzzle()
    }

    fn find(&mut self, query: &Query, budget: &Budget) -> Result<Grid, Claim> {
        self.0.find(query, budget)
    }
}

#[test]
#[ignore = "needs glpsol"]
fn another_solver_answers_every_question() {
    let all = || Budget::UNLIMITED;
    let solvers = |source: &str| {
        let puzzle = Puzzle::parse(source).unwrap();
        (
            Engine::new(&puzzle),
            Satisfier(External::new(&puzzle, Program::Known(Known::Glpk, vec![]))),
        )
    };
    let (mut engine, mut glpk) = solvers(SMALL);
    assert_eq!(solve::count(&mut glpk, None, all()).text(), engine.count(None, all()).text());
    assert_eq!(solve::candidates(&mut glpk, all()).digits, engine.candidates(all()).digits);

    let (mut engine, mut glpk) = solvers(OBJECTIVES[0]);
    let [ours, theirs] =
        [solve::solve(&mut engine, &[], all()), solve::solve(&mut glpk, &[], all())];
    assert_eq!(theirs.claim(), &Claim::Proved { by: "GLPK" });
    assert_eq!(theirs.text().lines().last(), ours.text().lines().last());

    let (_, mut glpk) = solvers("grid 4\nodd r1c1\nantiking\ngiven 2: r4c4");
    assert_eq!(solve::conflict(&mut glpk, all()).unwrap().clues, [1]);

    let (mut engine, mut glpk) = solvers("grid 2\ngiven 1: r1c1\nthermo r1c1 r1c2\neven r1c2");
    let solution = engine.solve(all());
    assert_eq!(solve::redundant(&mut glpk, solution.grid().unwrap(), all()).clues, [0, 1, 2]);
}
