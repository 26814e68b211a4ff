//! Reading solution files. They are written here, so no solver is needed.

use itertools::{Itertools, iproduct};
use serde_json::json;
use sudokuc::{Columns, DecodeError, Format, Model, Options, Puzzle};

use crate::support::Sandbox;

const PUZZLE: &str = "grid 4\ncage 5: r1c1 r1c2\n";
const GRID: [i64; 16] = [2, 3, 4, 1, 4, 1, 2, 3, 1, 2, 3, 4, 3, 4, 1, 2];
const OTHER: [i64; 16] = [3, 2, 4, 1, 4, 1, 3, 2, 1, 3, 2, 4, 2, 4, 1, 3];

/// One line for each `x_R_C_D` of a grid, from a pattern with `{i}` (from 0), `{j}` (from 1),
/// `{name}` and `{value}`. A pattern that starts with `?` is only for those that are 1.
fn lines_of(grid: &[i64], pattern: &str) -> String {
    let line = |(i, (r, c, d)): (usize, (usize, usize, i64))| {
        let value = u8::from(grid[4 * (r - 1) + c - 1] == d);
        (value == 1 || !pattern.starts_with('?')).then(|| {
            pattern
                .trim_start_matches('?')
                .replace("{i}", &i.to_string())
                .replace("{j}", &(i + 1).to_string())
                .replace("{name}", &format!("x_{r}_{c}_{d}"))
                .replace("{value}", &value.to_string())
        })
    };
    iproduct!(1..=4, 1..=4, 1..=4).enumerate().filter_map(line).join("\n")
}

fn lines(pattern: &str) -> String {
    lines_of(&GRID, pattern)
}

fn cbc(status: &str) -> String {
    format!("{status} - objective value 0.00000000\n{}\n", lines("?  {i} {name}   1   0"))
}

fn highs(status: &str, objective: i64) -> String {
    format!(
        "Model status\n{status}\n\n# Primal solution values\nFeasible\nObjective {objective}\n\
         # Columns 64\n{}\n# Rows 1\nx_9_9_9 0.5\n\n# Dual solution values\nNone\n",
        lines("{name} {value}")
    )
}

fn scip(status: &str) -> String {
    format!("solution status: {status}\nobjective value:  0\n{}\n", lines("?{name}  1 \t(obj:0)"))
}

fn gurobi(info: &str) -> String {
    let variables = lines(r#"?{ "VarName": "{name}", "X": 1}"#).replace('\n', ", ");
    format!(r#"{{ "SolutionInfo": {{ {info} }}, "Vars": [ {variables}]}}"#)
}

fn cplex(status: u32, grid: &[i64]) -> String {
    format!(
        "<CPLEXSolution version=\"1.2\">\n<header\n solutionStatusValue=\"{status}\"\n \
         solutionStatusString=\"some words\"/>\n<variables>\n{}\n</variables>\n</CPLEXSolution>\n",
        lines_of(grid, r#"<variable name="{name}" index="{i}" value="{value}"/>"#)
    )
}

fn glpk_raw(state: &str) -> String {
    format!("c Problem:\nc\ns mip 1 64 {state} 0\ni 1 1\n{}\ne o f\n", lines("j {j} {value}"))
}

/// `GRID` in every format that names its variables.
fn named_files() -> Vec<String> {
    vec![
        cbc("Optimal"),
        cbc("Optimal").replacen('\n', "\n 0 v_1_1 0.5 0\n** 1 x_1_1_1 7 0\n", 1),
        format!("name,solution\n{}\n", lines("{name},{value}")),
        highs("Optimal", 0),
        format!(
            "Model status\nOptimal\n\n# Primal solution values\nFeasible\nObjective 0\n# Columns -16\n{}\n",
            lines("?{name} 1 {i}")
        ),
        format!(
            "Columns\n Index Status Lower Upper Primal Dual Type Name\n{}\nRows\n\n\
             Model status: Optimal\n\nObjective value: 0\n",
            lines("  {i}   0  1  {value}   Integer  {name}")
        ),
        format!(
            "Problem:\nRows: 1\nColumns: 65 (65 integer)\nStatus: INTEGER OPTIMAL\n\
             Objective: obj = 0 (MINimum)\n\n No. Column name Activity\n--- ---\n{}\n\
             65 a_name_that_is_too_long\n   *  3  0  9\n\nEnd of output\n",
            lines("  {j} {name}  *  {value}  0  1")
        ),
        scip("optimal solution found"),
        format!("# Objective value = 0\n{}\n", lines("{name} {value}.0e+00")),
        gurobi(r#""Status": 2"#),
        gurobi(r#""Status": 2"#).replace(": 1}", ": \"1\"}"),
        format!("<?xml version=\"1.0\"?>\n{}", cplex(101, &GRID)),
        format!("NAME  sudoku\n{}\nENDATA\n", lines("  C {name}  {value}")),
        format!(
            "  1,\"row  \",\"E\",\"SB\",1,0\n{}\n",
            lines(" {j},\"{name}  \",\"C\",\"SB\",{value},0")
        ),
        format!(
            "Problem Statistics\nColumns Section\n{}\n",
            lines(" C  {j} {name} SB {value}.000 .000")
        ),
        format!(
            "\nValue of objective function: 0\n\nActual values of the variables:\n{}\n",
            lines("{name}    {value}")
        ),
        format!("=obj= 0\n{}\n", lines("?{name} 1")),
        lines("{name} = {value}.0"),
    ]
}

/// `GRID` in every format that only numbers its variables.
fn numbered_files() -> Vec<String> {
    vec![
        glpk_raw("o"),
        format!("s bas 1 64 f f 0\ni 1 s 1 0\n{}\ne o f\n", lines("j {j} b {value} 0")),
        format!(
            "Optimal - objective value 0\n\tint intIndicesV[]={{\n{} }};\n\tdouble intSolnV[]={{\n{} }};\n",
            lines("?{i}").replace('\n', " ,"),
            ["1."; 16].join(" ,")
        ),
        format!(
            "64 1 : Number of columns and rows\nT Primal solution\nColumns\n{}\nRows\n1\n",
            lines("{value} ")
        ),
    ]
}

/// A literal for each variable of a grid, with two that only help, in lines that start with `start`.
fn literals(grid: &[i64], start: &str, prefix: &str) -> String {
    let values = lines_of(grid, "{value}") + "\n1\n0";
    let literal = |(value, j)| format!("{}{prefix}{j}", if value == "1" { "" } else { "-" });
    let all = values.lines().zip(1..).map(literal).collect_vec();
    all.chunks(20).map(|line| format!("{start}{}", line.join(" "))).join("\n")
}

fn sat(grid: &[i64]) -> String {
    format!("s SATISFIABLE\n{} 0\n", literals(grid, "v ", ""))
}

fn pseudo_boolean(status: &str) -> String {
    format!("o 7\no -3\n{}\ns {status}\n", literals(&GRID, "v ", "x"))
}

fn cp_sat(status: &str) -> String {
    format!("status: {status}\n{}\nobjective_value: 4\nwall_time: 1\n", lines("solution: {value}"))
}

/// `GRID` in every format that has the fixed numbers of CNF and OPB.
fn boolean_files() -> Vec<String> {
    vec![
        sat(&GRID),
        sat(&GRID).replace("\nv -21", "\nc a remark\nv -21") + "c\nc 0.1 seconds\nreal 0m0.1s\n",
        sat(&GRID).replace("\nv ", "\n").replacen('\n', "\nv ", 1),
        sat(&GRID).to_lowercase(),
        format!("c Answer: 1\n{} 0\ns SATISFIABLE\n", literals(&GRID, "v ", "")),
        format!("s SATISFIABLE\nv {} 0\n", lines("?{j}").replace('\n', " ")),
        format!("SAT\n{} 0\n", literals(&GRID, "", "").replace('\n', " ")),
        format!("[{}]\n", literals(&GRID, "", "").replace([' ', '\n'], ", ")),
        pseudo_boolean("OPTIMUM FOUND"),
        format!("s SATISFIABLE\n{}\n", literals(&GRID, "v ", "x")),
        format!("objective value: 0\n{}\nx70 1 (obj:0)\n", lines("?x{j}  1 \t(obj:0)")),
        format!("# Objective value = 0\n{}\n", lines("x{j} {value}")),
    ]
}

fn all_files() -> Vec<String> {
    [named_files(), numbered_files(), boolean_files(), vec![cp_sat("OPTIMAL")]].concat()
}

fn model(source: &str, format: Format) -> String {
    let (puzzle, mut text) = (Puzzle::parse(source).unwrap(), Vec::new());
    let options = Options { formulation: sudokuc::Formulation::Textbook, ..Options::default() };
    Model::compile(&puzzle, &options).unwrap().write(format, &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

fn decode(source: &str, text: &str) -> Result<Vec<i64>, DecodeError> {
    let columns = Columns::parse(&model(PUZZLE, Format::Lp)).unwrap();
    Ok(Puzzle::parse(source).unwrap().decode(text, Some(&columns))?.grid.digits().to_vec())
}

#[test]
fn reads_every_format_however_it_was_saved() {
    for file in all_files() {
        let variants = [
            file.clone(),
            file.trim_end().into(),
            file.replace('\n', "\r\n"),
            file.replace('\n', "\r"),
            file.replace('\n', "  \n\n"),
            file.replace(' ', "\u{a0}"),
            format!("\u{feff}{file}"),
            format!("Run 3\n\n{file}"),
        ];
        for text in variants {
            assert_eq!(decode(PUZZLE, &text), Ok(GRID.into()), "\n{text}");
        }
    }
}

#[test]
fn a_file_cut_anywhere_is_refused_or_still_has_the_whole_grid() {
    let puzzle = Puzzle::parse(PUZZLE).unwrap();
    let columns = Columns::parse(&model(PUZZLE, Format::Mps)).unwrap();
    for file in all_files() {
        for length in file.len() / 3..file.len() {
            match puzzle.decode(&file[..length], Some(&columns)) {
                Ok(decoded) => assert_eq!(decoded.grid.digits(), GRID),
                Err(DecodeError::Malformed(why)) => assert!(why.contains("truncated"), "{why}"),
                Err(error) => assert_eq!(error, DecodeError::Truncated, "\n{}", &file[..length]),
            }
        }
    }
}

#[test]
fn damaged_files_never_give_a_wrong_grid() {
    const JUNK: &[&str] =
        &["", "-", "é", "\n", "nan", "1e999", "18446744073709551615", "{", "<", "\""];
    let puzzle = Puzzle::parse(PUZZLE).unwrap();
    let columns = Columns::parse(&model(PUZZLE, Format::Lp)).unwrap();
    let mut rng = fastrand::Rng::with_seed(1);
    for (file, _) in iproduct!(all_files(), 0..300) {
        let reach = if rng.bool() { file.len().min(120) } else { file.len() };
        let start = rng.usize(..reach);
        let mut text = file.clone();
        text.replace_range(
            start..file.len().min(start + rng.usize(..6)),
            rng.choice(JUNK).unwrap(),
        );
        if let Ok(grids) = puzzle.read_solutions(&text, Some(&columns)) {
            assert_eq!(grids[0].digits(), GRID, "\n{text}");
        }
    }
}

/// `SUDOKUC_SEED` gives other files.
#[test]
fn shuffled_answers_of_sat_solvers_give_only_the_grids_in_them() {
    const WORDS: &str =
        "0 -0 x0 -x ~x3 65 -99999999999999999999 v o s c SAT UNSAT [ ] status: solution:";
    let puzzle = Puzzle::parse(PUZZLE).unwrap();
    let files =
        [boolean_files(), vec![cp_sat("OPTIMAL"), sat(&OTHER), "s UNKNOWN\n".into()]].concat();
    let seed = std::env::var("SUDOKUC_SEED").map_or(0, |seed| seed.parse().unwrap_or(1));
    let (mut rng, mut read) = (fastrand::Rng::with_seed(seed), 0);
    for _ in 0..10_000 {
        let text: String = (0..rng.usize(1..=2)).map(|_| &**rng.choice(&files).unwrap()).collect();
        let mut words = text.split_inclusive([' ', '\n']).collect_vec();
        for _ in 0..rng.usize(..4) {
            let [a, b] = [(); 2].map(|()| rng.usize(..words.len()));
            match rng.u8(..4) {
                0 => words.swap(a, b),
                1 => words.truncate(a + 1),
                2 => words[a] = rng.choice(["", "\n"]).unwrap(),
                _ => words[a] = rng.choice(WORDS.split_inclusive(' ').collect_vec()).unwrap(),
            }
        }
        let text = words.concat();
        for grid in puzzle.read_solutions(&text, None).unwrap_or_default() {
            assert!([GRID, OTHER].iter().any(|it| it == grid.digits()), "\n{text}");
            read += 1;
        }
    }
    assert!(read > 1000, "{read}");
}

#[test]
fn the_status_comes_before_the_values() {
    let infeasible = [
        cbc("Infeasible"),
        cbc("Integer infeasible"),
        highs("Infeasible", 0),
        "solution status: infeasible\nno solution available\n".into(),
        gurobi(r#""Status": 3"#),
        cplex(103, &GRID),
        glpk_raw("n"),
        "\nThis problem is infeasible\n".into(),
        "=infeas=\n".into(),
        "c a banner\n".repeat(500) + "s UNSATISFIABLE\nc exit 20\n",
        "UNSAT\n".into(),
        cp_sat("INFEASIBLE"),
    ];
    for file in infeasible {
        assert_eq!(decode(PUZZLE, &file), Err(DecodeError::Infeasible), "\n{file}");
    }
    let stopped = [
        cbc("Stopped on time (no integer solution - continuous used)"),
        cbc("Stopped on iterations") + " 99 y_1 0.5 0\n",
        "Model status\nTime limit reached\n\n# Primal solution values\nNone\n".into(),
        "solution status: time limit reached\nno solution available\n".into(),
        r#"{ "SolutionInfo": { "Status": 9, "SolCount": 0}}"#.into(),
        glpk_raw("u"),
        "Timeout\n".into(),
        "s UNKNOWN\n".into(),
        "c a banner\nc UNKNOWN\n".into(),
        "o 5\ns UNKNOWN\n".into(),
        "INDET\n".into(),
        cp_sat("UNKNOWN"),
        "num_booleans: 64\nwall_time: 1\n".into(),
    ];
    for file in stopped {
        assert!(matches!(decode(PUZZLE, &file), Err(DecodeError::Stopped(_))), "\n{file}");
    }
    assert!(matches!(decode(PUZZLE, &cbc("\x1b[1mInfeasible")), Err(DecodeError::Malformed(_))));
    assert_eq!(decode(PUZZLE, "ENDATA\n"), Err(DecodeError::Empty));
    assert_eq!(decode(PUZZLE, " \n"), Err(DecodeError::Empty));
    assert_eq!(decode(PUZZLE, "c a banner\nc\nc solving\n"), Err(DecodeError::Empty));
    assert_eq!(decode(PUZZLE, "c a banner\ns UNSAT"), Err(DecodeError::Truncated));
}

#[test]
fn reads_what_the_solver_says_of_its_objective() {
    let cases = [
        (cbc("Optimal"), true, Some(0.0)),
        (cbc("Optimal (within gap tolerance)"), false, Some(0.0)),
        (cbc("Stopped on time"), false, Some(0.0)),
        (highs("Optimal", -10_000), true, Some(-10_000.0)),
        (highs("Time limit reached", 3), false, Some(3.0)),
        (scip("optimal solution found"), true, Some(0.0)),
        (scip("gap limit reached"), false, Some(0.0)),
        (gurobi(r#""Status": 2, "ObjVal": 50000"#), true, Some(50_000.0)),
        (cplex(101, &GRID).replace("<header", "<header objectiveValue=\"4\""), true, Some(4.0)),
        (cplex(102, &GRID), false, None),
        (lines("{name} {value}"), false, None),
        (sat(&GRID), false, None),
        (pseudo_boolean("OPTIMUM FOUND"), true, Some(-3.0)),
        (pseudo_boolean("SATISFIABLE"), false, Some(-3.0)),
        (cp_sat("OPTIMAL"), true, Some(4.0)),
        (cp_sat("FEASIBLE"), false, Some(4.0)),
    ];
    for (file, optimal, objective) in cases {
        let decoded = Puzzle::parse(PUZZLE).unwrap().decode(&file, None).unwrap();
        assert_eq!((decoded.reports_optimal, decoded.objective), (optimal, objective), "\n{file}");
    }
}

#[test]
fn renamed_columns_are_not_taken_for_a_truncated_file() {
    let foreign = |name: &str| Err(DecodeError::ForeignNames(name.into()));
    assert_eq!(decode(PUZZLE, &cbc("Optimal").replace("x_", "C")), foreign("C1_1_2"));
    assert_eq!(decode(PUZZLE, &highs("Optimal", 0).replace("x_4_4_2", "c61")), foreign("c61"));
    assert_eq!(decode(PUZZLE, &cbc("Optimal").replace("x_", "X_")), Ok(GRID.into()));
}

#[test]
fn joined_files_lose_no_grid_in_silence() {
    for file in [highs("Optimal", 0), glpk_raw("o"), cbc("Optimal"), scip("gap limit reached")] {
        assert!(matches!(decode(PUZZLE, &file.repeat(2)), Err(DecodeError::Malformed(_))));
    }
}

#[test]
fn every_answer_of_a_sat_solver_is_kept() {
    let grids = |text: String| {
        let grids = Puzzle::parse(PUZZLE).unwrap().read_solutions(&text, None)?;
        Ok(grids.iter().map(|grid| grid.digits().to_vec()).collect_vec())
    };
    let both = Ok(vec![GRID.to_vec(), OTHER.to_vec()]);
    let [first, second] = [GRID, OTHER].map(|grid| literals(&grid, "v ", "x"));
    assert_eq!(grids(sat(&GRID) + &sat(&OTHER) + "s UNSATISFIABLE\n"), both);
    assert_eq!(grids(format!("{first}\nc another\n{second}\ns SATISFIABLE\n")), both);
    assert_eq!(grids(format!("o 2\n{second}\no 1\n{first}\ns OPTIMUM FOUND\n")), both);
    let pool = format!("additional_solutions {{\n{}\n}}\n", lines_of(&OTHER, "  values: {value}"));
    assert_eq!(grids(cp_sat("OPTIMAL") + &pool), both);
    for text in [format!("s UNSATISFIABLE\n{}", sat(&GRID)), cp_sat("OPTIMAL").repeat(2)] {
        assert!(matches!(grids(text), Err(DecodeError::Malformed(why)) if why.contains("joined")));
    }
}

#[test]
fn numbers_count_rows_then_columns_then_digits() {
    let board = "grid 2x3\ndigits 0..3\nbox none";
    assert_eq!(decode(board, "v 4 5 10 13 19 24 0\n"), Ok(vec![3, 0, 1, 0, 2, 3]));
}

#[test]
fn only_our_integer_variables_must_be_integers() {
    let with = |line: &str| decode(PUZZLE, &format!("{}\n{line}\n", lines("?{name} 0.9999999")));
    assert_eq!(with("f_1 0.5\ny_1 -1e-9\nslack 0.5\nz_1 0.25\nx_mean 2.5"), Ok(GRID.into()));
    for (name, value) in [("y_1", 0.5), ("x_1_1_1", 0.01), ("w_2", f64::INFINITY)] {
        let expected = DecodeError::Fractional { name: name.into(), value };
        assert_eq!(with(&format!("{name} {value}")), Err(expected));
    }
    assert_eq!(with("x_1_1_1 1"), Err(DecodeError::NoGrid("r1c1 holds both 2 and 1".into())));
    assert_eq!(with("v_1_1 3"), Err(DecodeError::NoGrid("r1c1 holds both 2 and 3".into())));
}

#[test]
fn an_integer_that_is_left_out_is_zero() {
    let board = "grid 3\ndigits 0..2";
    let file = "v_1_2 1\nv_1_3 2\nv_2_1 2\nv_2_3 1\nv_3_1 1\nv_3_2 2\nx_3_2_2 1\n";
    assert_eq!(decode(board, file), Ok(vec![0, 1, 2, 2, 0, 1, 1, 2, 0]));
    assert_eq!(decode(board, &file[..32]), Err(DecodeError::Truncated));
    // A binary for the digit 0 is 1 like any other, so it is never left out.
    assert_eq!(
        decode("grid 1x2\ndigits 0..1\nbox none", "x_1_1_1 1\n"),
        Err(DecodeError::Truncated)
    );
}

#[test]
fn tells_another_board_from_a_truncated_file() {
    for (file, other) in iproduct!(boolean_files(), ["grid 3", "grid 6", "grid 9"]) {
        assert!(matches!(decode(other, &file), Err(DecodeError::OtherBoard(_))), "{other}\n{file}");
    }
    for (file, other) in iproduct!(named_files(), ["grid 3", "grid 6", "grid 4\ndigits 0..3"]) {
        assert!(matches!(decode(other, &file), Err(DecodeError::OtherBoard(_))), "{other}\n{file}");
    }
}

#[test]
fn reads_grids_to_exclude_in_every_form() {
    let jigsaw = "regions {\na a a b\nc a b b\nc c d b\nc d d d\n}";
    for source in [PUZZLE, jigsaw, "grid 16", "grid 6\ndigits 0..5", "grid 2x3\nbox none"] {
        let sandbox = Sandbox::new().with("p.sudoku", source);
        let answer = sandbox.run(&["solve", "p.sudoku", "--json"]);
        let rows: Vec<Vec<u32>> = serde_json::from_value(answer.json()["grid"].clone()).unwrap();
        let letter = |&digit: &u32| char::from_digit(digit, 36).unwrap();
        let forms = [
            sandbox.run(&["solve", "p.sudoku"]).out + "objective 3, proved best\n",
            sandbox.run(&["solve", "p.sudoku"]).out.replace('\n', "\r"),
            rows.iter().map(|row| row.iter().join(", ")).join("\r\n"),
            rows.concat().iter().map(letter).collect(),
            answer.out,
        ];
        for text in forms {
            let grids = Puzzle::parse(source).unwrap().read_solutions(&text, None).unwrap();
            let digits = grids.iter().flat_map(|grid| grid.digits()).map(|&digit| digit as u32);
            assert_eq!(digits.collect_vec(), rows.concat(), "\n{text}");
        }
    }
    let read = |text| Puzzle::parse(PUZZLE).unwrap().read_solutions(text, None);
    assert!(matches!(read("1234 3412 2143 4321"), Err(DecodeError::Broken(_))));
    assert_eq!(read("2341 4123 1234 341."), Err(DecodeError::NoGrid("r4c4 is blank".into())));
}

#[test]
fn the_command_prints_each_grid_of_a_pool_once() {
    let solutions = [&GRID, &GRID, &OTHER].map(|grid| cplex(128, grid)).concat();
    let pool = format!("<CPLEXSolutions>\n{solutions}</CPLEXSolutions>\n");
    let sandbox = Sandbox::new().with("p.sudoku", PUZZLE);
    let answer = sandbox.pipe(&pool, &["decode", "p.sudoku", "-", "--json"]).exits(0).json();
    let rows = |grid: [i64; 16]| json!(grid.chunks(4).collect_vec());
    assert_eq!(answer, json!({ "status": "solved", "grid": rows(GRID), "others": [rows(OTHER)] }));
    let text = sandbox.pipe(&pool, &["decode", "p.sudoku", "-"]).exits(0).out;
    assert!(text.contains("│ 2 3 │ 4 1 │") && text.contains("│ 3 2 │ 4 1 │"), "{text}");
}

#[test]
fn the_command_has_a_message_and_a_status_for_each_refusal() {
    let sandbox = Sandbox::new().with("p.sudoku", PUZZLE);
    let another = lines_of(&[1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1], "{name} {value}");
    let cases = [
        (cbc("Infeasible"), 1, "none", "reports that its model is infeasible"),
        (glpk_raw("u"), 3, "unknown", "stopped before it found a solution"),
        (lines("{name} 0.25"), 3, "unknown", "relaxation"),
        (cbc("Optimal")[..200].into(), 2, "unknown", "truncated"),
        (another, 1, "unknown", "p.sudoku:2:1"),
        (
            lines("{name} {value}").replace("x_1_1_1 0", "x_1_1_1 ?"),
            2,
            "unknown",
            "line 1 is `x_1_1_1 ?`",
        ),
        (glpk_raw("o"), 2, "unknown", "--model FILE"),
        (model(PUZZLE, Format::Lp), 2, "unknown", "not a solution file"),
        (model(PUZZLE, Format::Mps), 2, "unknown", "not a solution file"),
        (model(PUZZLE, Format::Cnf), 2, "unknown", "not a solution file"),
        (model(PUZZLE, Format::Opb), 2, "unknown", "not a solution file"),
        ("s UNSATISFIABLE\n".into(), 1, "none", "the puzzle itself has several solutions"),
        ("s UNKNOWN\n".into(), 3, "unknown", "stopped before it found a solution"),
        ("s SATISFIABLE\n".into(), 2, "unknown", "has no values"),
        (sat(&GRID).replace(" -30", " 3o"), 2, "unknown", "line 3 is"),
    ];
    for (file, exit, status, words) in cases {
        let run =
            sandbox.pipe(&file, &["decode", "p.sudoku", "-", "--json"]).exits(exit).says(words);
        assert_eq!((&run.json()["status"], run.json().get("grid")), (&json!(status), None));
    }
}

#[test]
fn the_command_takes_names_from_the_model() {
    let sandbox = Sandbox::new().with("p.sudoku", PUZZLE).with("s.raw", glpk_raw("o"));
    let with_model =
        |text: &str| sandbox.pipe(text, &["decode", "p.sudoku", "s.raw", "--model", "-"]);
    assert!(with_model(&model(PUZZLE, Format::Mps)).exits(0).out.contains("│ 2 3 │ 4 1 │"));
    with_model(&model("grid 3", Format::Lp)).exits(2).says("has 27 variables, and the solution 64");
    with_model(PUZZLE).exits(2).says("not an LP or MPS model");
}

#[test]
fn an_objective_renumbers_the_columns_of_lp_and_not_of_mps() {
    let source = "grid 1x2\nbox none\nmaximize r1c2";
    let raw = "s mip 1 4 o 0\nj 1 1\nj 2 0\nj 3 0\nj 4 1\ne o f\n";
    let digits = |format| {
        let columns = Columns::parse(&model(source, format)).unwrap();
        Puzzle::parse(source).unwrap().decode(raw, Some(&columns)).unwrap().grid.digits().to_vec()
    };
    assert_eq!((digits(Format::Mps), digits(Format::Lp)), (vec![1, 2], vec![2, 1]));
}
