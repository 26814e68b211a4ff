//! The solutions of CNF and OPB files, as a solver finds them in the written text.

use std::process::Command;

use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use itertools::{Itertools, iproduct};
use sudokuc::{Board, Budget, Format, Formulation, Grid, Model, Options, Puzzle};

use crate::support::{Run, Sandbox};

/// The variables of a solution that are true, in ascending order.
type Truths = Vec<usize>;

/// The strong and the textbook formulation, with and without presolve.
pub fn every_model() -> impl Iterator<Item = Options> {
    super::judge::every_model().filter(|options| options.formulation != Formulation::Integer)
}

pub fn text(puzzle: &Puzzle, options: &Options, format: Format) -> String {
    let mut bytes = Vec::new();
    let model = Model::compile_for(puzzle, options, format, Budget::UNLIMITED);
    model
        .unwrap_or_else(|error| panic!("{error}\n{}", puzzle.source()))
        .write(format, &mut bytes)
        .unwrap();
    String::from_utf8(bytes).unwrap()
}

/// By the numbering that the manual promises.
fn truths(grid: &Grid) -> Truths {
    let digits = grid.board().digits;
    let number = |(cell, digit)| cell * digits.count() + (digit - digits.low) as usize + 1;
    grid.digits().iter().copied().enumerate().map(number).collect()
}

/// The number of variables that a file names for model counters. They must be the board's.
fn shown(text: &str, board: &Board) -> usize {
    let count = board.size() * board.digits.count();
    let listed = text.lines().filter_map(|line| line.get(2..)?.strip_prefix("p show "));
    let numbers = listed.map(|list| list.strip_suffix(" 0").unwrap()).join(" ");
    assert_eq!(numbers, (1..=count).join(" "));
    count
}

/// Every model of the puzzle has just these solutions, and loses just those that it excludes.
pub fn assert_exact(puzzle: &Puzzle, solutions: &[Grid], format: Format) {
    // Every other one of the first few, which is the only one if the puzzle is unique.
    let some = solutions.iter().step_by(2).take(3).cloned().collect_vec();
    let exclusions = [vec![], some].into_iter().dedup().collect_vec();
    for (options, exclude) in iproduct!(every_model(), exclusions) {
        let kept = solutions.iter().filter(|grid| !exclude.contains(grid));
        let expected = kept.map(truths).sorted().collect_vec();
        let options = Options { exclude, ..options };
        let text = text(puzzle, &options, format);
        let (shown, most) = (shown(&text, puzzle.board()), expected.len() + 1);
        let mut found = match format {
            Format::Cnf => Clauses::read(&text).solutions(shown, most),
            _ => clasp(&text, shown, &["--quiet=0", "--project", &format!("--models={most}")]),
        };
        found.sort();
        let stray = found.iter().find(|it| expected.binary_search(it).is_err());
        assert!(
            found == expected,
            "{} solutions, not {}; not a solution: {stray:?}\n{}",
            found.len(),
            expected.len(),
            about(puzzle, &options)
        );
    }
}

/// The optimum of every OPB model is one of these grids.
pub fn assert_optimum(puzzle: &Puzzle, best: &[Grid]) {
    for options in every_model() {
        let text = text(puzzle, &options, Format::Opb);
        let found = clasp(&text, shown(&text, puzzle.board()), &["--quiet=1"]).pop();
        let is_best = |grid| Some(truths(grid)) == found;
        assert!(best.iter().any(is_best), "{found:?} is not best\n{}", about(puzzle, &options));
    }
}

/// Whether the CNF can be satisfied with the cells fixed to a grid.
pub fn admits(puzzle: &Puzzle, options: &Options, grid: &Grid) -> bool {
    let mut clauses = Clauses::read(&text(puzzle, options, Format::Cnf));
    let fixed = truths(grid).into_iter().map(|number| clauses.literal(number as i32)).collect_vec();
    clauses.0.solve_limited(&fixed) == lbool::TRUE
}

fn about(puzzle: &Puzzle, Options { formulation, presolve, exclude }: &Options) -> String {
    let (excluded, source) = (exclude.len(), puzzle.source());
    format!("{formulation:?}, presolve {presolve}, {excluded} excluded:\n{source}")
}

struct Clauses(BasicSolver);

impl Clauses {
    /// Reads DIMACS, and is as strict about its header as the strictest solvers.
    fn read(text: &str) -> Self {
        let mut lines = text.lines().filter(|line| !line.starts_with("c "));
        let numbers = |line: &str| line.split(' ').map(|it| it.parse().unwrap()).collect_vec();
        let header: Vec<i32> = numbers(lines.next().unwrap().strip_prefix("p cnf ").unwrap());
        let [variables, count] = header[..] else { panic!("the header has {header:?}") };
        assert_eq!(lines.clone().count(), count as usize);
        let mut clauses = Self(BasicSolver::default());
        clauses.literal(variables);
        for mut clause in lines.map(numbers) {
            assert_eq!(clause.pop(), Some(0));
            assert!(clause.iter().all(|literal| (1..=variables).contains(&literal.abs())));
            clauses.add(clause);
        }
        clauses
    }

    fn literal(&mut self, literal: i32) -> Lit {
        Lit::new(self.0.var_of_int(literal.unsigned_abs() - 1), literal > 0)
    }

    fn add(&mut self, clause: impl IntoIterator<Item = i32>) {
        let mut clause = clause.into_iter().map(|literal| self.literal(literal)).collect();
        self.0.add_clause_reuse(&mut clause);
    }

    /// Up to `most` solutions that differ in the first `shown` variables.
    fn solutions(mut self, shown: usize, most: usize) -> Vec<Truths> {
        let mut found = Vec::new();
        while found.len() < most && self.0.solve_limited(&[]) == lbool::TRUE {
            let is_true = |&number: &usize| self.0.get_model()[number - 1] == lbool::TRUE;
            let truths = (1..=shown).filter(is_true).collect_vec();
            // Every variable takes part, so that a cell with a second digit would be found too.
            let sign = |number| if truths.binary_search(&number).is_ok() { -1 } else { 1 };
            self.add((1..=shown).map(|number| sign(number) * number as i32));
            found.push(truths);
        }
        found
    }
}

/// The answers that clasp prints for an OPB file.
fn clasp(text: &str, shown: usize, options: &[&str]) -> Vec<Truths> {
    let project = format!("\n* project x{}\n", (1..=shown).format(" x"));
    let folder = Sandbox::new().with("m.opb", text.replacen('\n', &project, 1));
    let mut clasp = Command::new("clasp");
    let run = Run::from(
        clasp.arg("--parse-ext").args(options).arg(folder.path("m.opb")).output().unwrap(),
    );
    assert!([10, 20, 30].contains(&run.status), "{run:?}\n{text}");
    let truths = |answer: &str| {
        let lines = answer.lines().filter_map(|line| line.strip_prefix("v "));
        let numbers = lines.flat_map(str::split_whitespace).filter_map(|it| it.strip_prefix('x'));
        numbers.map(|it| it.parse().unwrap()).filter(|&number| number <= shown).collect()
    };
    run.out.split("c Answer").skip(1).map(truths).collect()
}
