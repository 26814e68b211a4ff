//! `generate`, in the library and as a command.

use itertools::Itertools;
use sudokuc::{
    Budget, Cell, Clues, Engine, GenerateError, Generated, Generator, Level, Puzzle, Settings,
    Symmetry, Verdict,
};

use crate::support::Sandbox;

const OWN_RULE: &str = "grid 6\nrule parity(line) {\n  for a, b in steps(line): require (a + b) % 2 = 1\n}\n\
                        parity r1c1..r5c5\nrequire r1c6 + r6c1 = 2 * r3c4";

const TEMPLATES: [&str; 9] = [
    "grid 1",
    "grid 4",
    "grid 9",
    "grid 4x6\nbox 2x3",
    "grid 6\ndigits 0..5",
    "grid 4\ndigits 1..6",
    "grid 6\ndiagonal\nthermo r1c2..r1c4\nsandwich 5: row3",
    "regions {\n a a a b\n a c c b\n d c c b\n d d d b\n}",
    OWN_RULE,
];

const SYMMETRIES: [Symmetry; 3] = [Symmetry::Rotate, Symmetry::Mirror, Symmetry::Diagonal];

fn with_clues(clues: Clues) -> Settings {
    Settings { clues, ..Settings::default() }
}

/// Three puzzles, each of which keeps the template and has just the solution claimed.
fn made(template: &str, settings: Settings) -> Vec<Generated> {
    let parsed = Puzzle::parse(template).unwrap();
    let mut generator = Generator::new(&parsed, settings);
    let one = |number| {
        let made = generator.generate(1, number).unwrap();
        let verdict = Engine::new(&made.puzzle).check(Budget::UNLIMITED);
        assert_eq!(verdict, Verdict::Unique(made.solution.clone()), "{}", made.puzzle.source());
        assert!(made.puzzle.source().contains(template));
        made
    };
    (1..=3).map(one).collect()
}

fn cells_of(puzzle: &Puzzle, keyword: &str) -> Vec<Vec<Cell>> {
    let clauses = puzzle.clues().iter().map(|clue| &clue.clause);
    clauses.filter(|it| it.keyword == keyword).map(|it| it.cells().to_vec()).collect()
}

fn image(symmetry: Symmetry, side: usize, Cell { row, column }: Cell) -> Cell {
    match symmetry {
        Symmetry::None => Cell::new(row, column),
        Symmetry::Rotate => Cell::new(side - 1 - row, side - 1 - column),
        Symmetry::Mirror => Cell::new(row, side - 1 - column),
        Symmetry::Diagonal => Cell::new(column, row),
    }
}

#[test]
fn every_kind_of_clue_makes_every_template_unique_with_no_spare_given() {
    for (template, clues) in
        itertools::iproduct!(TEMPLATES, [Clues::Givens, Clues::Killer, Clues::Kropki])
    {
        for Generated { puzzle, solution, undecided } in made(template, with_clues(clues)) {
            let spare =
                puzzle.redundant(&solution, Budget::work(200 * puzzle.clues().len() as u64)).clues;
            let is_given = |&clue: &usize| puzzle.clues()[clue].clause.keyword == "given";
            assert!(undecided == 0 && !spare.iter().any(is_given), "{}", puzzle.source());
        }
    }
}

#[test]
fn symmetric_givens_are_minimal_by_groups() {
    let empty = Puzzle::parse("grid 9").unwrap();
    let mut engine = Engine::new(&empty);
    for symmetry in SYMMETRIES {
        for made in made("grid 9", Settings { symmetry, ..Settings::default() }) {
            let givens = cells_of(&made.puzzle, "given").concat();
            for &cell in &givens {
                let group = [cell, image(symmetry, 9, cell)];
                assert!(givens.contains(&group[1]));
                let rest = givens.iter().filter(|cell| !group.contains(cell));
                engine.set_givens(&rest.map(|&cell| (cell, made.solution[cell])).collect_vec());
                assert!(matches!(engine.check(Budget::UNLIMITED), Verdict::Multiple(..)));
            }
        }
    }
}

#[test]
fn a_templates_givens_stay_and_get_their_images() {
    let settings = Settings { symmetry: Symmetry::Rotate, ..Settings::default() };
    for made in
        made("grid 6\ngivens {\n123...\n......\n......\n......\n......\n......\n}", settings)
    {
        let givens = cells_of(&made.puzzle, "given").concat();
        assert!(givens.iter().all_unique() && made.solution.digits().starts_with(&[1, 2, 3]));
        assert!(givens.iter().all(|&cell| givens.contains(&image(Symmetry::Rotate, 6, cell))));
    }
}

#[test]
fn a_killer_is_a_cover_of_connected_cages_without_givens() {
    for symmetry in [Symmetry::None].into_iter().chain(SYMMETRIES) {
        for made in made("grid 9", Settings { symmetry, ..with_clues(Clues::Killer) }) {
            let cages = cells_of(&made.puzzle, "cage");
            assert_eq!(cages.len(), made.puzzle.clues().len());
            assert!(cages.concat().into_iter().sorted().eq(made.puzzle.board().cells()));
            for cage in &cages {
                let mut reached = vec![cage[0]];
                let joins = |reached: &[Cell], cell: &Cell| {
                    !reached.contains(cell) && reached.iter().any(|it| it.borders(*cell))
                };
                while let Some(&next) = cage.iter().find(|cell| joins(&reached, cell)) {
                    reached.push(next);
                }
                assert!(cage.len() > 1 && reached.len() == cage.len(), "{}", made.puzzle.source());
                let image = cage.iter().map(|&cell| image(symmetry, 9, cell)).sorted().collect();
                assert!(cages.contains(&image), "{}", made.puzzle.source());
            }
        }
    }
}

#[test]
fn a_killer_leaves_the_templates_cages_alone() {
    for made in made("grid 6\ncage 10: r1-2c1-2", with_clues(Clues::Killer)) {
        let caged = cells_of(&made.puzzle, "cage").concat();
        assert!(caged.into_iter().sorted().eq(made.puzzle.board().cells()));
    }
}

#[test]
fn a_kropki_has_every_dot_once() {
    for made in made("grid 6\nblack r1c2 r1c1", with_clues(Clues::Kropki)) {
        assert!(made.puzzle.source().contains("\nnegative white black\n"));
        let dots = [cells_of(&made.puzzle, "white"), cells_of(&made.puzzle, "black")].concat();
        assert!(dots.iter().map(|dot| dot.iter().sorted().collect_vec()).all_unique());
    }
}

#[test]
fn each_level_is_the_one_that_rate_gives() {
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme];
    for (level, clues) in itertools::iproduct!(levels, [Clues::Givens, Clues::Killer]) {
        for made in made("grid 9", Settings { level: Some(level), ..with_clues(clues) }) {
            assert_eq!(made.puzzle.rate(Budget::UNLIMITED).unwrap().level, level);
        }
    }
}

#[test]
fn a_puzzle_does_not_depend_on_those_made_before_it() {
    for (template, clues) in [("grid 9\ndiagonal", Clues::Givens), (OWN_RULE, Clues::Killer)] {
        let parsed = Puzzle::parse(template).unwrap();
        let alone = Generator::new(&parsed, with_clues(clues)).generate(1, 3).unwrap();
        assert_eq!(alone.puzzle.source(), made(template, with_clues(clues))[2].puzzle.source());
    }
}

#[test]
fn what_cannot_be_made_has_a_reason() {
    let error = |template, settings| {
        Generator::new(&Puzzle::parse(template).unwrap(), settings).generate(1, 1).unwrap_err()
    };
    assert_eq!(error("grid 4\nnonconsecutive", Settings::default()), GenerateError::NoSolution);
    let diagonal = Settings { symmetry: Symmetry::Diagonal, ..Settings::default() };
    assert_eq!(error("grid 4x6\nbox 2x3", diagonal), GenerateError::NotSquare);
    let extreme = Settings { level: Some(Level::Extreme), ..Settings::default() };
    let message = error("grid 4", extreme).to_string();
    assert_eq!(message, "no extreme puzzle was found in 5000 attempts, only easy");
}

#[test]
fn a_seed_gives_the_same_lines_for_any_jobs_and_count() {
    let run = |more: &[&str]| Sandbox::new().run(&[&["generate"], more].concat()).exits(0);
    let lines = run(&["--seed=5", "--count=30", "--jobs=1"]).out;
    assert!(lines.lines().all_unique() && lines.lines().map(str::len).eq([81; 30]));
    assert_eq!(run(&["--seed=5", "--count=30", "--jobs=3"]).out, lines);
    assert_eq!(run(&["--seed=5", "--to=line"]).out, lines[..82]);
    assert_ne!(run(&["--seed=6", "--to=line"]).out, lines[..82]);

    let unseeded = run(&[]);
    let seed = unseeded.err.trim().strip_prefix("seed ").unwrap();
    assert_eq!(run(&["--seed", seed]).out, unseeded.out);
}

#[test]
fn puzzles_go_to_a_file_or_a_folder() {
    let sandbox = Sandbox::new().with("six.sudoku", "\u{feff}grid 6\r\ndiagonal # both");
    let run =
        |more: &[&str]| sandbox.run(&[&["generate", "six.sudoku", "--seed=4"], more].concat());
    assert_eq!(run(&["-o", "one.sudoku"]).exits(0).out, "");
    run(&["--count=10", "-o", "book/"]).exits(0);
    assert_eq!(sandbox.read("book/4-01.sudoku"), sandbox.read("one.sudoku"));
    sandbox.run(&["check", "one.sudoku", "book/4-10.sudoku"]).exits(0);
    run(&["--count=3", "--clues=killer", "--to=sudokupad", "-o", "links.txt"]).exits(0);
    assert_eq!(sandbox.run(&["check", "links.txt", "--json"]).exits(0).json_lines().len(), 3);

    run(&["--count=2", "-o", "two.sudoku"]).exits(2).says("holds one puzzle");
    run(&["--to=line", "-o", "line.txt"]).exits(2).says("cannot express this `diagonal`");
    run(&["-o", "six.sudoku"]).exits(2).says("is also an input");
    let again = ["generate", "book/4-01.sudoku", "--seed=4", "-n10", "--force", "-o", "book"];
    sandbox.run(&again).exits(2).says("is also an input");
    run(&["-o", "missing/one.sudoku"]).exits(2).says("there is no folder missing");
    assert_eq!(sandbox.files(), ["book", "links.txt", "one.sudoku", "six.sudoku"]);
}

#[test]
fn the_status_tells_failures_apart() {
    let run = |template, more: &[&str]| {
        Sandbox::new().pipe(template, &[&["generate", "-"], more].concat())
    };
    run("given 5: r1c1 r1c2", &[]).exits(1).says("no grid satisfies");
    run("grid 4x6\nbox 2x3", &["--symmetry=diagonal"]).exits(2).says("needs a square grid");
    run("grid 4", &["--level=hard"]).exits(3).says("no hard puzzle was found");
}

#[test]
#[ignore = "needs cbc"]
fn a_solver_finds_no_second_solution() {
    let kinds = [
        ("grid 9", "--symmetry=none"),
        ("grid 9", "--symmetry=rotate"),
        ("grid 9", "--level=expert"),
        ("grid 9", "--clues=kropki"),
        ("grid 6", "--clues=killer"),
        ("grid 9", "--clues=killer --level=medium"),
        ("grid 16", "--level=easy"),
        (OWN_RULE, "--clues=givens"),
    ];
    for ((template, options), seed) in itertools::iproduct!(kinds, ["1", "2", "3"]) {
        let sandbox = Sandbox::new();
        let generate = ["generate", "-", "-o", "new.sudoku", "--seed", seed];
        sandbox
            .pipe(template, &generate.into_iter().chain(options.split(' ')).collect_vec())
            .exits(0);
        let solve = ["solve", "new.sudoku", "--solver", "cbc", "--json"];
        sandbox.write("grid.json", sandbox.run(&solve).exits(0).out);
        let second = sandbox.run(&[&solve[..], &["--exclude", "grid.json"]].concat());
        assert_eq!(second.exits(1).json()["status"], "none", "{options} {seed}");
    }
}
