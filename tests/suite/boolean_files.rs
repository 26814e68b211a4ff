//! What CNF and OPB files say besides their constraints.

use itertools::{Itertools, iproduct};

use crate::support::Sandbox;

fn compile(source: &str, format: &str) -> String {
    Sandbox::new().pipe(source, &["compile", "-", "--format", format]).exits(0).out
}

#[test]
fn a_title_or_an_author_stays_a_comment() {
    let texts = [
        "--plain=1 --seed=7",
        "a\\n1 0\\np cnf 1 1",
        "a\u{b}\u{c}\u{85}\u{2028}1 0",
        "p show 1 0",
        "ind 1 0",
        "#variable= 1 #constraint= 1",
        "; min: +1 x1 ;",
    ];
    for (format, mark) in [("cnf", "c "), ("opb", "* ")] {
        let plain = compile("grid 2", format);
        for text in texts {
            let file = compile(&format!("grid 2\ntitle \"{text}\"\nauthor \"{text}\""), format);
            let is_own = |line: &&str| {
                ["Title: ", "Author: "].iter().any(|key| line.starts_with(&format!("{mark}{key}")))
            };
            let lines = file.split_terminator(|c: char| c.is_control() || c == '\u{2028}');
            let (own, rest): (Vec<_>, Vec<_>) = lines.partition(is_own);
            assert_eq!((own.len(), rest), (2, plain.lines().collect_vec()), "{text}");
            // CaDiCaL reads options from comments.
            assert!(format == "opb" || !own.concat().contains('-'), "{own:?}");
        }
    }
}

#[test]
fn the_header_has_the_formula_of_the_numbering() {
    let boards = [
        ("grid 4", 4, 4, 1),
        ("grid 2x3\nbox none\ndigits 0..4", 3, 5, 0),
        ("grid 2\ndigits 20..22", 2, 3, 20),
    ];
    for ((board, columns, count, low), format) in iproduct!(boards, ["cnf", "opb"]) {
        let file = compile(board, format);
        let formula = file.split(['(', ')']).find(|part| part.contains("*R")).unwrap();
        let value = |r: i64, c: i64, d: i64| {
            let signed = formula.replace("minus ", "+ -").replace("plus", "+");
            let factor = |word: &str| match word {
                "R" => r,
                "C" => c,
                "D" => d,
                number => number.parse().unwrap(),
            };
            signed
                .split(" + ")
                .map(|term| term.split('*').map(factor).product::<i64>())
                .sum::<i64>()
        };
        for (r, c, d) in iproduct!(1..=2, 1..=columns, low..low + count) {
            let number = ((r - 1) * columns + c - 1) * count + d - low + 1;
            assert_eq!(value(r, c, d), number, "{formula}");
        }
    }
}

#[test]
fn an_objective_goes_into_opb_and_is_refused_in_cnf() {
    let source = "grid 2\nmaximize r1c1";
    assert!(compile(source, "opb").contains("\nmin: -1 x1 -2 x2 ;\n"));
    let sandbox = Sandbox::new().with("p.sudoku", source);
    let run = sandbox.run(&["compile", "p.sudoku", "-o", "m.cnf"]).exits(2);
    run.says("cannot state an objective").says("write OPB").says("--solver cadical");
    assert_eq!(sandbox.files(), ["p.sudoku"]);
}
