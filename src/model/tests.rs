//! Every file that is written says what the model does, to a reader that shares no code with it.

use std::collections::BTreeMap;
use std::ops::Range;

use itertools::{Itertools, iproduct};
use lp_parser_rs::model::{self as read, Coefficient, ComparisonOp, Constraint, VariableKind};
use lp_parser_rs::problem::LpProblem;

use super::compile::Body;
use super::mip::program::{Program, Sense, Term};
use super::{Format, Formulation, Model, Options};
use crate::rules::RULES;
use crate::{Budget, Engine, Puzzle};

/// The non-zero coefficients, by variable.
type Terms = BTreeMap<String, f64>;

#[derive(Debug, PartialEq)]
struct Meaning {
    objective: Terms,
    rows: Vec<(String, Terms, Sense, f64)>,
    /// Whether each is an integer, and its bounds.
    columns: BTreeMap<String, (bool, f64, f64)>,
}

fn intended(program: &Program) -> Meaning {
    let name = |name: &Range<u32>| String::from_utf8(program.name(name).into()).unwrap();
    let terms = |terms: &[Term]| {
        let named = |&(column, k): &Term| (name(&program.columns[column as usize].name), k as f64);
        assert!(terms.iter().map(|term| term.0).all_unique(), "a variable is twice in a row");
        terms.iter().filter(|term| term.1 != 0).map(named).collect()
    };
    let rows = program.rows.iter();
    let columns = program.columns.iter();
    let meaning = Meaning {
        objective: terms(&program.objective),
        rows: rows
            .map(|r| (name(&r.name), terms(program.terms(r)), r.sense, r.bound as f64))
            .collect(),
        columns: columns
            .map(|c| (name(&c.name), (c.is_integer, c.low as f64, c.high as f64)))
            .collect(),
    };
    assert_eq!(meaning.columns.len(), program.columns.len(), "two columns have one name");
    meaning
}

fn understood(problem: &LpProblem) -> Meaning {
    assert_eq!(problem.sense, read::Sense::Minimize);
    let name = |id| problem.resolve(id).to_owned();
    let terms = |terms: &[Coefficient]| {
        terms.iter().filter(|term| term.value != 0.0).map(|t| (name(t.name), t.value)).collect()
    };
    let row = |constraint: &Constraint| {
        let Constraint::Standard { name: id, coefficients, operator, rhs, .. } = constraint else {
            panic!("{constraint:?} is not a row")
        };
        let sense = match operator {
            ComparisonOp::LTE | ComparisonOp::LT => Sense::AtMost,
            ComparisonOp::EQ => Sense::Equal,
            ComparisonOp::GTE | ComparisonOp::GT => Sense::AtLeast,
        };
        (name(*id), terms(coefficients), sense, *rhs)
    };
    let column = |variable: &read::Variable| {
        let (kind, bounds) = (variable.kind, variable.bounds);
        let (low, high) = (bounds.lower.unwrap_or(0.0), bounds.effective_upper(kind));
        (name(variable.name), (kind != VariableKind::Continuous, low, high))
    };
    Meaning {
        objective: terms(&problem.objectives.values().exactly_one().ok().unwrap().coefficients),
        rows: problem.constraints.values().map(row).collect(),
        columns: problem.variables.values().map(column).collect(),
    }
}

/// What the strictest solvers ask of a model, and what `decode` relies on.
fn assert_portable(meaning: &Meaning) {
    for name in meaning.rows.iter().map(|row| &row.0).chain(meaning.columns.keys()) {
        let bytes = name.as_bytes();
        let plain = bytes.iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
        let numeric = matches!(bytes, [b'0'..=b'9' | b'_', ..] | [b'e', b'0'..=b'9', ..]);
        let reserved = name.starts_with("inf") || name.starts_with("nan");
        assert!(plain && !numeric && !reserved && name.len() <= 100, "the name `{name}`");
    }
    let used: rustc_hash::FxHashSet<_> = meaning.rows.iter().flat_map(|row| row.1.keys()).collect();
    for (name, &(is_integer, low, high)) in &meaning.columns {
        assert!(used.contains(name), "`{name}` is in no row");
        assert!(low <= high && is_integer != name.starts_with("f_"), "the column `{name}`");
    }
}

fn assert_reads_back(source: &str) {
    let puzzle = Puzzle::parse(source).unwrap();
    let formulations = [Formulation::Strong, Formulation::Textbook, Formulation::Integer];
    let exclude = Vec::from_iter(Engine::new(&puzzle).solve(Budget::work(10_000)).grid().cloned());
    for (formulation, presolve) in iproduct!(formulations, [false, true]) {
        let options = Options { formulation, presolve, exclude: exclude.clone() };
        let model = Model::compile(&puzzle, &options).unwrap();
        let Body::Rows(program) = &model.body else { panic!("it is compiled to rows") };
        let meaning = intended(program);
        assert_portable(&meaning);
        for format in [Format::Lp, Format::Mps] {
            let mut bytes = Vec::new();
            model.write(format, &mut bytes).unwrap();
            let text = String::from_utf8(bytes).unwrap();
            let parse = if format == Format::Lp { LpProblem::parse } else { LpProblem::parse_mps };
            let same = understood(&parse(&text).unwrap()) == meaning;
            assert!(same, "{format:?}, {formulation:?}, presolve {presolve}:\n{source}");
        }
    }
}

#[test]
fn the_example_of_every_rule_reads_back() {
    // A few at a time, since most of each model is the board.
    let statements = RULES.iter().map(|rule| rule.example.statement);
    statements.chunks(3).into_iter().for_each(|mut some| assert_reads_back(&some.join("\n")));
}

#[test]
fn odd_puzzles_read_back() {
    for source in [
        "grid 1",
        "grid 2\ngiven 1: r1c1",
        "grid 4\ngiven 1: r1c1 r1c2",
        "grid 4\ncage 99: r1c1 r1c2",
        "grid 2x3\ndigits 0..5\nbox none\nsum 0: r1c1 r2c2",
        "grid 4\ntitle \"End \\\\ ENDATA * é\"\nauthor \"Subject To\"",
        "grid 4\nrequire r1c1 * r2c2 - r3c3 < 0 or r4c4 % 2 = 1\nmaximize 3 - r1c1 * (r4c4 - 3)",
        "grid 4\nrule infant(line) {\nrequire sum(line) = 5\n}\ninfant r1c1 r2c3",
        "grid 4\nrule _9(line) {\nrequire sum(line) = 5\n}\n_9 r1c1 r2c3",
        "grid 4\nrule E1(line) {\nrequire sum(line) = 5\n}\nE1 r1c1 r2c3",
    ] {
        assert_reads_back(source);
    }
}
